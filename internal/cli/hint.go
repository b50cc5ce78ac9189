package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/render"
)

// hinter is one run of hint.
type hinter struct {
	*app
	list   listFlags
	out    outputFlags
	reveal bool
	avoid  []string
}

func (a *app) hintCommand() *cobra.Command {
	h := &hinter{app: a}
	cmd := &cobra.Command{
		Use:   "hint CURRENT TO",
		Short: "Say which letter to change next",
		Long: `Say which letter of CURRENT to change on a shortest way to TO, and how many steps
are left. The next word is given only with --reveal. Exits 1 if there is no way.`,
		Example: `  doublets hint cord warm
  doublets hint cord warm --reveal --avoid cold`,
		Args:              takesWords(2),
		ValidArgsFunction: completeWords(&h.list, 2),
		RunE:              h.run,
	}
	h.list.addTo(cmd)
	h.out.addTo(cmd, "text", "json")
	cmd.Flags().BoolVar(&h.reveal, "reveal", false, "give the next word too")
	cmd.Flags().StringArrayVar(&h.avoid, "avoid", nil, "do not lead through `WORD`, such as one already played; repeatable")
	return cmd
}

func (h *hinter) run(cmd *cobra.Command, args []string) error {
	ctx, cancel := h.list.context(cmd)
	defer cancel()
	ends, endsErr := cleanWords(args)
	avoid, avoidErr := cleanWords(h.list.splitWords(h.avoid))
	if err := cmp.Or(endsErr, avoidErr); err != nil {
		return err
	}
	// The word that the player stands on has been played, and bars no advice either.
	avoid = slices.DeleteFunc(avoid, func(word string) bool { return word == ends[0] })
	q := doublets.Query{From: ends[0], To: ends[1], Common: h.list.common, Avoid: avoid}
	return h.write(&h.out, func(o *output) error { return h.hint(ctx, o, q) })
}

func (h *hinter) hint(ctx context.Context, o *output, q doublets.Query) error {
	var hint doublets.Hint
	src, err := h.load(ctx, &h.list, h.list.forLadders(q.From, q.To))
	if err == nil {
		hint, err = src.graph.Hint(ctx, q)
	}
	if no, ok := errors.AsType[*doublets.NoLadderError](err); ok {
		if err := printNoHint(o, no.Reason); err != nil {
			return err
		}
		return h.noLadder(ctx, src, q, no.Reason)
	}
	switch {
	case render.Stopped(err):
		return cmp.Or(printNoHint(o, render.ReasonLimit), err)
	case err != nil:
		return err
	case o.isJSON():
		return o.json(render.NewHint(hint, h.reveal))
	}
	fmt.Fprintln(o, o.Advice(q.From, hint, h.reveal))
	return nil
}

func printNoHint(o *output, reason doublets.Reason) error {
	if !o.isJSON() {
		return nil
	}
	return cmp.Or(o.json(render.NoHint(reason)), o.Flush())
}
