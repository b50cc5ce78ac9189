package cli

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
)

// command returns a job's command as cobra takes it.
func (a *app) command(spec op.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: spec.Use, Short: spec.Short, Long: spec.Long, Example: spec.Example,
		Annotations: map[string]string{usualNote: spec.Usual}, Args: cobra.ArbitraryArgs,
	}
	request := spec.Request()
	params, out := request.Params(), output{forPrograms: spec.ForPrograms}
	addParams(cmd, slices.Concat(params, out.params(spec.Formats))...)

	var list *listFlags
	if user, usesList := request.(op.ListUser); usesList {
		list = addListFlags(cmd, user.ListRules())
		params = append(params, list.fileParams()...)
		words := len(operandsOf(params))
		if _, takesAny := request.(op.ArgsTaker); takesAny {
			words = math.MaxInt
			// Between two words, -> and --> would otherwise be unknown flags.
			cmd.Flags().BoolP(">", ">", false, "")
			cmd.Flags().Lookup(">").Hidden = true
		}
		cmd.ValidArgsFunction = list.completeWords(words)
	}

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		paths, err := takeArgs(cmd, request, params, args)
		if err != nil {
			return err
		}
		if err := cmp.Or(out.chooseFormat(cmd, spec.Formats), a.protectInputs(out.path, params, paths)); err != nil {
			return err
		}
		console := op.Console{Style: a.outStyle, Host: a, Format: out.format}
		if list != nil {
			if list.timeLimit > 0 {
				var cancel context.CancelFunc
				a.ctx, cancel = context.WithTimeout(a.ctx, list.timeLimit)
				defer cancel()
			}
			config, err := a.catalogConfig(list)
			if err != nil {
				return err
			}
			console.Catalog, console.Digraphs = catalog.New(config), list.rules.Digraphs
		}
		return a.write(&out, console, request)
	}
	return cmd
}

// flagValue is a parameter as pflag takes it.
type flagValue struct{ param op.Param }

func (v flagValue) Set(text string) error { return v.param.Set(text) }
func (v flagValue) String() string        { return v.param.Default }
func (v flagValue) Type() string          { return v.param.Type }

// addParams gives a command a flag for each parameter that is no operand.
func addParams(cmd *cobra.Command, params ...op.Param) {
	for _, p := range params {
		if p.Operand {
			continue
		}
		if flag := cmd.Flags().VarPF(flagValue{p}, p.Name, "", p.Usage); p.Type == "bool" {
			flag.NoOptDefVal = "true"
		}
		if values := slices.Concat(p.Choices, p.Examples); values != nil {
			// This fails only for a flag that does not exist or is registered twice.
			_ = cmd.RegisterFlagCompletionFunc(p.Name, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
		}
	}
}

func operandsOf(params []op.Param) []op.Param {
	return slices.DeleteFunc(slices.Clone(params), func(p op.Param) bool { return !p.Operand })
}

// takeArgs gives the arguments to a request, and returns those that are paths.
func takeArgs(cmd *cobra.Command, request op.Request, params []op.Param, args []string) (paths []string, err error) {
	for _, p := range params {
		if p.Gives == "" || p.Paths()[0] == "" {
			continue
		}
		if len(args) > 0 {
			return nil, msg.Invalid("", "--%s gives %s: leave out %q", p.Name, p.Gives, args[0])
		}
		return nil, nil
	}
	if taker, ok := request.(op.ArgsTaker); ok {
		return taker.TakeArgs(args, cmd.ArgsLenAtDash())
	}
	operands := operandsOf(params)
	if err := takesWords(len(operands))(cmd, args); err != nil {
		return nil, err
	}
	for i, p := range operands {
		_ = p.Set(args[i]) // An operand takes any text.
	}
	return nil, nil
}

// takesWords accepts exactly n arguments.
func takesWords(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == n {
			return nil
		}
		wanted := [...]string{"no arguments", "one word", "two words"}[n]
		if n == 0 && cmd.Flags().Lookup("words") != nil {
			wanted += " (name a list with --words FILE)"
		}
		example, _, _ := strings.Cut(cmd.Example, "\n")
		return msg.Invalid("", "%s takes %s, but got %d; for example:\n%s", cmd.Name(), wanted, len(args), example)
	}
}
