//go:build !js

package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/doublets/doublets/internal/judge/problem"
	"github.com/doublets/doublets/internal/judge/runner"
	"github.com/doublets/doublets/internal/judge/stress"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text"
)

// StressCommand is doublets stress.
var StressCommand = op.Command{
	Use:   "stress [flags] FILE | -- COMMAND...",
	Short: "Find a small case on which your solution is wrong, and name the mistake",
	Long: `Run your solution on cases inside a judge's limits, and shrink the first that
it fails. If its answers show a known mistake, say which, and how to mend it.
Exits 1 if it finds a failure.

FILE is C++, Python, Java, JavaScript, TypeScript, Go, Kotlin, C#, Rust or
Ruby, just as you would submit it. For any other language, see doublets cases.
COMMAND reads three lines (begin, target, and the words with spaces between)
and prints its answer as its last line.

Your code runs with your rights. This is no sandbox: run only code that you trust.`,
	Example: stressExample,
	Usual:   "rules lang",
	Formats: []string{"text", "json"},
	Request: func() op.Printer { return new(Stress) },
}

const stressExample = `  doublets stress solution.py
  doublets stress Solution.java --cases 1000 --seed 7
  doublets stress --rules 127 -- swift ladder.swift`

// Stress asks for a case on which a solution on this machine fails.
type Stress struct {
	stress.Options
	Lang string

	seed      *uint64
	args      []string
	isCommand bool // args are a command, and not the solution's file
}

// Params returns the parameters.
func (r *Stress) Params() []op.Param {
	r.Cases, r.seed = stress.DefaultCases, new(uint64(1))
	setTimeout := func(text string) (err error) {
		if r.CaseTimeout, err = time.ParseDuration(text); err != nil || r.CaseTimeout <= 0 {
			return errors.New("--case-timeout must be more than 0: give a duration such as 10s")
		}
		return nil
	}
	return []op.Param{
		problemParam("rules", &r.Problem, "the function in FILE decides; for a command, 43163"), langParam(&r.Lang),
		op.Seed(&r.seed, "make the cases from seed `N` (default 1)"),
		op.Number("cases", &r.Cases, 0, fmt.Sprintf("run N cases (default %d)", r.Cases)),
		op.Func("case-timeout", "DURATION", setTimeout, "allow each case a `DURATION` such as 10s (default 2s, or 5s for over 1,000 words)"),
	}
}

// TakeArgs takes the solution's file, or a command. Any part of a command may name a
// file, as in sh -c "python3 sol.py" or --script=sol.py.
func (r *Stress) TakeArgs(args []string, dash int) ([]string, error) {
	r.args, r.isCommand = args, dash == 0
	switch {
	case dash < 0 && len(args) == 1:
		return args, nil
	case dash != 0 || len(args) == 0:
		return nil, msg.Invalid("", "stress takes one solution file, or a command after --; for example:\n%s", stressExample)
	}
	program, _ := exec.LookPath(args[0]) // If there is none, running it will say so.
	parts := strings.FieldsFunc(strings.Join(args, " "), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"'=;&|<>()`, r) })
	return slices.Concat(args, parts, []string{program}), nil
}

// Print writes the verdict.
func (r *Stress) Print(ctx context.Context, c *op.Console) error {
	r.Seed = *r.seed
	result, err := r.run(ctx, c)
	if err != nil && result.Verdict == stress.Passed && ctx.Err() != nil {
		c.Notef("interrupted after %s, with no failure so far", show.Plural(result.Cases, "case"))
	}
	if err != nil && (result.Verdict == "" || result.Verdict == stress.Passed) {
		return err
	}
	return cmp.Or(err, writeStress(c, result, r.Options, cmp.Or(r.Lang, c.Lang())))
}

func (r *Stress) run(ctx context.Context, c *op.Console) (stress.Result, error) {
	defer c.Status("")
	program, err := r.prepare(ctx, c)
	if err != nil {
		return stress.Result{}, err
	}
	r.Progress = func(p stress.Progress) {
		if p.Shrinking {
			c.Status(fmt.Sprintf("Case %d fails. Looking for the cause, and shrinking it: %s...", p.Passed+1, show.Plural(p.Words, "word")))
		} else {
			c.Status(fmt.Sprintf("Passed %d of %d cases...", p.Passed, r.Cases))
		}
	}
	r.Progress(stress.Progress{})
	result, err := stress.Run(ctx, program, r.Options)
	if left := program.Close(); left != nil {
		c.Status("")
		c.Notef("a temporary folder is left behind: %v", left)
	}
	return result, err
}

// prepare builds the solution, and settles which problem it is for.
func (r *Stress) prepare(ctx context.Context, c *op.Console) (*runner.Program, error) {
	if r.isCommand {
		r.Problem = cmp.Or(r.Problem, problem.Programmers43163)
		return runner.Command(r.args)
	}
	path := r.args[0]
	if err := runner.CheckName(path); err != nil {
		return nil, err
	}
	var code string
	err := c.ReadFile(ctx, path, "the solution", func(file io.Reader, name string) (err error) {
		code, err = text.ReadSource(ctx, file, name)
		return err
	})
	if err != nil {
		return nil, err
	}
	source, err := runner.NewSource(path, code, r.Problem)
	if err != nil {
		return nil, err
	}
	r.Problem = source.Problem
	c.Status(fmt.Sprintf("Building the %s solution...", source.Language()))
	return source.Build(ctx)
}
