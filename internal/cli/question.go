package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/judge"
)

// questionFlags are how solve and compare are told what to ask.
type questionFlags struct {
	list           listFlags
	casePath       string
	unlistedTarget bool
	avoid          []string
}

func (f *questionFlags) addTo(cmd *cobra.Command) {
	f.list.addTo(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.casePath, "case", "", "take both words and the list from a judge's test case pasted in `FILE`, or - for standard input")
	flags.BoolVar(&f.unlistedTarget, "unlisted-target", false, "the target need not be in the list")
	flags.StringArrayVar(&f.avoid, "avoid", nil, "keep `WORD` out of the ladder; repeatable")
	cmd.ValidArgsFunction = completeWords(&f.list, 2)
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		for _, flag := range []string{"case", "pairs"} {
			if file, _ := flags.GetString(flag); file != "" && len(args) > 0 {
				return fmt.Errorf("--%s gives the words: leave out %q", flag, args[0])
			} else if file != "" {
				return refuseTogether(cmd, []string{"case"}, []string{"words", "lang", "pairs"}, "a case brings its own words and list")
			}
		}
		return takesWords(2)(cmd, args)
	}
}

// question is a query and the list to put it to.
type question struct {
	doublets.Query
	need need
}

// baseQuery returns the query, less its ends.
func (f *questionFlags) baseQuery() (q doublets.Query, err error) {
	q = doublets.Query{UnlistedTarget: f.unlistedTarget, Common: f.list.common}
	q.Avoid, err = f.typedWords(f.avoid)
	return q, err
}

// typedWords prepares the words of a flag. A pasted case keeps its capitals.
func (f *questionFlags) typedWords(typed []string) ([]string, error) {
	if typed = f.list.splitWords(typed); f.casePath != "" {
		return typed, nil
	}
	return cleanWords(typed)
}

// questions returns the one question of the arguments, or each case of the paste.
func (a *app) questions(ctx context.Context, f *questionFlags, q doublets.Query, args []string) ([]question, error) {
	if f.casePath == "" {
		ends, err := cleanWords(args)
		if err != nil {
			return nil, err
		}
		q.From, q.To = ends[0], ends[1]
		return []question{{q, f.list.forLadders(ends...)}}, nil
	}
	text, name, err := a.readText(ctx, f.casePath, "--case")
	if err != nil {
		return nil, err
	}
	cases, err := judge.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	questions := make([]question, len(cases))
	for i, c := range cases {
		q.From, q.To = c.Begin, c.Target
		questions[i] = question{q, need{pasted: append([]string{}, c.Words...)}}
	}
	return questions, nil
}

// answerEach answers the questions in turn, and returns the gravest outcome.
func answerEach(ctx context.Context, o *output, questions []question, answer func(question) error) (outcome error) {
	for i, q := range questions {
		if i > 0 && o.Terminal && o.format == "text" {
			fmt.Fprintln(o)
		}
		switch err := answer(q); {
		case err == nil:
		case errors.Is(err, errNo):
			outcome = cmp.Or(outcome, err)
		case errors.Is(err, doublets.ErrWorkLimit) && ctx.Err() == nil:
			outcome = err
		default:
			return err
		}
	}
	return outcome
}
