package cli

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/render"
)

func (a *app) compareCommand() *cobra.Command {
	var f questionFlags
	var out outputFlags
	cmd := &cobra.Command{
		Use:   "compare FROM TO",
		Short: "Run every search strategy on one pair",
		Long: `Run every search strategy on one pair, and show each one's ladder, its steps, and
how many words it expanded: took from its queue or stack before the target.`,
		Example: `  doublets compare cold warm
  doublets compare --case paste.txt`,
	}
	f.addTo(cmd)
	out.addTo(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, cancel := f.list.context(cmd)
		defer cancel()
		q, err := f.baseQuery()
		if err != nil {
			return err
		}
		questions, err := a.questions(ctx, &f, q, args)
		if err != nil {
			return err
		}
		return a.write(&out, func(o *output) error {
			return answerEach(ctx, o, questions, func(q question) error { return a.compare(ctx, o, &f.list, q) })
		})
	}
	return cmd
}

func (a *app) compare(ctx context.Context, o *output, list *listFlags, q question) error {
	s, err := a.load(ctx, list, q.need)
	if err != nil {
		return err
	}
	shortest, err := s.graph.Solve(ctx, q.Query)
	no, isNo := errors.AsType[*doublets.NoLadderError](err)
	if err != nil && !isNo {
		return err
	}
	var rows []render.Comparison
	for _, q.Strategy = range doublets.Strategies() {
		solution, err := s.graph.Solve(ctx, q.Query)
		row, err := render.NewComparison(q.Strategy, solution, err)
		if err == nil && o.isJSON() {
			err = o.json(row)
		}
		if err != nil {
			return err
		}
		rows = append(rows, row)
	}
	if !o.isJSON() {
		o.Comparisons(o, rows, shortest.Ladder)
	}
	if err := cmp.Or(o.Flush(), ctx.Err()); err != nil {
		return err
	}
	if isNo {
		return a.noLadder(ctx, s, q.Query, no.Reason)
	}
	a.noteNames(s, shortest.Ladder)
	return nil
}
