package cli

import (
	"cmp"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/doublets/doublets/internal/judge"
	"github.com/doublets/doublets/internal/lists"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/setter"
	"github.com/doublets/doublets/internal/solve"
)

// version is set when a release archive is linked.
var version string

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version, "(devel)")
	}
	return cmp.Or(version, "(devel)")
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "doublets",
		Short: "Solve, make and grade word ladders",
		Long: `Doublets solves word ladders: it turns one word into another, a letter at a
time, with every rung in a word list. English and Korean lists are built in.

Exit codes: 0 an answer, 1 a definite no, 2 bad usage or input, 3 stopped at a limit.`,
		Example: `  doublets solve cold warm
  doublets solve 여름 겨울 --unit jamo
  doublets generate --number 7
  doublets stress solution.py
  doublets serve`,
		Version:       currentVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.Flags().Bool("version", false, "print the version") // cobra's own would take -v too
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetUsageFunc(writeUsage)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%s; see %s --help", err.Error(), cmd.CommandPath())
	})
	cobra.EnableCommandSorting = false
	for _, spec := range []op.Command{
		solve.Command, solve.NeighborsCommand, lists.WordsCommand,
		setter.Command, solve.CheckCommand, solve.HintCommand,
		solve.CompareCommand, judge.Command, judge.StressCommand, judge.CasesCommand,
		lists.StatsCommand, lists.LongestCommand, lists.ExportCommand,
	} {
		root.AddCommand(a.command(spec))
	}
	root.AddCommand(a.serveCommand())
	return root
}

// misplacedWords catches "doublets cold warm". That cannot be made to work,
// because check, hint and serve are words too.
func misplacedWords(root *cobra.Command, args []string) error {
	if len(args) < 2 || slices.Contains([]string{"help", "completion"}, args[0]) || strings.HasPrefix(args[0], "__") {
		return nil
	}
	if cmd, _, _ := root.Find(args); cmd != root {
		return nil
	}
	flags := quietApp().command(solve.Command).Flags()
	flags.SetOutput(io.Discard)
	if flags.Parse(args) != nil || flags.NArg() != 2 {
		return nil
	}
	quoted := make([]string, len(args))
	for i, arg := range args {
		if quoted[i] = arg; arg == "" || strings.ContainsAny(arg, " \t'\"\\$`&|;<>()*?[]{}#!~") {
			quoted[i] = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
	}
	return fmt.Errorf("%q is not a command; to find a ladder, run:\n  doublets solve %s", flags.Arg(0), strings.Join(quoted, " "))
}
