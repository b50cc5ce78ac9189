package solve

import (
	"context"
	"fmt"
	"io"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/solve/picture"
)

func isPicture(format string) bool { return format == "dot" || format == "svg" }

// Print answers the arguments, each case of --case, or each pair of --pairs.
func (r *Solve) Print(ctx context.Context, c *op.Console) error {
	if r.drawn = isPicture(c.Format); r.pairsFile != "" {
		return r.printPairs(ctx, c)
	}
	return r.printEach(ctx, c, func(lists *catalog.Catalog) error { return r.printOne(ctx, c, lists) })
}

func (r *Solve) printOne(ctx context.Context, c *op.Console, lists *catalog.Catalog) error {
	trace := tracer{Style: c.Style, Strategy: r.Strategy}
	r.onEvent = func(e doublets.Event) error {
		if c.IsJSON() {
			return c.JSON(NewEvent(e))
		}
		return trace.Write(c, e)
	}
	r.onLadder = func(a Answer) error { return printAnswer(c, a, func() string { return c.Across(a.Ladder) }) }
	solved, stopped := r.Run(ctx, lists)
	if op.Failed(stopped) {
		return stopped
	}
	if trace.started {
		fmt.Fprintln(c)
	}
	if err := r.printSolved(c, solved); err != nil {
		return err
	}
	if solved.IsNo() {
		return r.noLadder(ctx, c, lists, r.query(), solved.Reason)
	}
	c.Notes(solved.Remarks.Notes()...)
	if stopped == nil && !solved.Proven {
		c.Notes("unproven: greedy may have missed a shorter ladder; --strategy astar is exact")
	}
	return stopped
}

// printSolved ends the output. A pipe gets the ladder, or the count if there is one.
func (r *Solve) printSolved(c *op.Console, solved Solved) error {
	switch found := solved.Ladder != nil; {
	case found && c.Format == "svg":
		return picture.SVG(c, solved.Ladders)
	case found && c.Format == "dot":
		return picture.DOT(c, solved.Ladders)
	case found && r.listing() != "":
		if c.Terminal && !c.IsJSON() {
			listedTotal(c.Style, c, solved)
		}
	case c.IsJSON():
		return c.JSON(solved.Answer)
	case solved.Count != "" && !c.Terminal:
		fmt.Fprintln(c, solved.Count)
	case found:
		c.Ladder(c, solved.Ladder, qualifiers(solved.Answer))
	}
	return nil
}

// Answer is the route of solve.
func (r *Solve) Answer(ctx context.Context, call *op.Call) (any, error) {
	list := op.NewItems()
	r.drawn = isPicture(call.Format)
	r.onLadder = func(a Answer) error { return list.Add(a, a.Ladder) }
	r.onEvent = func(e doublets.Event) error {
		event := NewEvent(e)
		return list.Add(event, event.Frontier)
	}
	solved, err := r.Run(ctx, call.Catalog)
	list.Complete = !solved.Cut && err == nil
	switch listed := r.listing() != ""; {
	case op.Failed(err):
		return nil, err
	case r.Trace || listed && solved.Ladder == nil:
		list.Items = append(list.Items, solved.Answer)
		return list, nil
	case listed:
		return list, nil
	case call.Format == "dot" && solved.Ladders != nil:
		return op.NewDocument("text/vnd.graphviz; charset=utf-8", func(w io.Writer) error { return picture.DOT(w, solved.Ladders) })
	case call.Format == "svg" && solved.Ladders != nil:
		return op.NewDocument("image/svg+xml", func(w io.Writer) error { return picture.SVG(w, solved.Ladders) })
	}
	return solved.Answer, nil
}

func qualifiers(a Answer) (text string) {
	if a.Count != "" && a.Longer {
		text = "; " + show.Ladders(a.Count, "such")
	} else if a.Count != "" {
		text = "; " + show.ShortestLadders(a.Count)
	}
	if !a.Proven && a.Longer {
		text += "; the search was stopped"
	} else if !a.Proven {
		text += ", not proven shortest"
	}
	return text
}

// printAnswer writes one of many answers on a line. A person sees what text returns.
func printAnswer(c *op.Console, a Answer, text func() string) error {
	switch {
	case c.IsJSON():
		return c.JSON(a)
	case c.Terminal:
		c.WriteString(text())
	case a.Count != "":
		c.WriteString(a.Count)
	default:
		c.Write(show.AppendWords(c.AvailableBuffer(), a.Ladder))
	}
	return c.WriteByte('\n')
}

// pairLine returns what a person sees of an answer in a batch.
func pairLine(s show.Style, a Answer) string {
	switch {
	case a.Ladder != nil:
		return s.Across(a.Ladder) + "  " + s.Dim("("+show.Plural(a.Ladder.Steps(), "step")+qualifiers(a)+")")
	case a.Proven:
		return s.Dim(show.Terminal(a.From + " to " + a.To + ": no ladder, as " + because(s, a.From, a.To, a.Reason)))
	}
	return s.Dim(show.Terminal(a.From + " to " + a.To + ": stopped at the work limit"))
}

// listedTotal writes, for a person, how many ladders were listed and how many there are.
func listedTotal(s show.Style, w io.Writer, solved Solved) {
	summary := show.Plural(solved.Listed, "ladder")
	if !solved.Longer {
		summary = show.ShortestLadders(solved.Ladders.Count().String())
	}
	switch summary += " of " + show.Plural(solved.Ladder.Steps(), "step"); {
	case solved.Cut && solved.Longer:
		summary = "The first " + summary
	case solved.Cut:
		summary = "The first " + show.Number(solved.Listed) + " of " + summary
	}
	fmt.Fprintf(w, "\n%s\n", s.Bold(summary))
}
