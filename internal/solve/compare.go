package solve

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

// CompareCommand is doublets compare.
var CompareCommand = op.Command{
	Use:   "compare FROM TO",
	Short: "Run every search strategy on one pair",
	Long: `Run every search strategy on one pair, and show each one's ladder, its steps, and
how many words it expanded: took from its queue or stack before the target.`,
	Example: `  doublets compare cold warm
  doublets compare --case paste.txt`,
	Usual:   "case words",
	Formats: []string{"text", "json"},
	Request: func() op.Printer { return new(Compare) },
}

// Compare runs every named strategy on one pair.
type Compare struct{ Question }

// Params returns the parameters.
func (r *Compare) Params() []op.Param { return append(r.Question.Params(), r.caseParam()) }

// Comparison is the JSON of one strategy's search.
type Comparison struct {
	Strategy doublets.Strategy `json:"strategy"`
	Steps    *int              `json:"steps"`
	Ladder   doublets.Ladder   `json:"ladder"`
	Expanded int               `json:"expanded"`
	Proven   bool              `json:"proven"`
	Stopped  bool              `json:"stopped"`
}

// NewComparison describes what a strategy returned. It hands back the error only
// if that is neither "no ladder" nor a stopped search.
func NewComparison(q doublets.Query, solution doublets.Solution, err error) (Comparison, error) {
	answer, err := NewAnswer(q, solution, err)
	if op.Failed(err) {
		return Comparison{}, err
	}
	return Comparison{q.Strategy, answer.Steps, answer.Ladder, solution.Expanded, answer.Proven, err != nil}, nil
}

// Run returns the shortest ladder, and a row for each strategy. A strategy's own work limit
// is part of a whole result, so only the context stops it.
func (r *Compare) Run(ctx context.Context, c *catalog.Catalog) (shortest Solved, rows []Comparison, err error) {
	if err := r.validate(c); err != nil {
		return shortest, nil, err
	}
	g, unopened := r.graph(ctx, c)
	solve := func(q doublets.Query) (doublets.Solution, error) {
		if unopened != nil {
			return doublets.Solution{}, unopened
		}
		return g.Solve(ctx, q)
	}
	q := r.query()
	solution, err := solve(q)
	if shortest.Answer, err = NewAnswer(q, solution, err); op.Failed(err) {
		return shortest, nil, err
	}
	shortest.Remarks.NoteNames(g.List, solution.Ladder)
	for _, q.Strategy = range doublets.Strategies() {
		solution, err := solve(q)
		row, err := NewComparison(q, solution, err)
		if err != nil {
			return shortest, nil, err
		}
		rows = append(rows, row)
	}
	return shortest, rows, ctx.Err()
}

// Answer is the route of compare.
func (r *Compare) Answer(ctx context.Context, call *op.Call) (any, error) {
	_, rows, err := r.Run(ctx, call.Catalog)
	list := &op.Items{Complete: err == nil}
	for _, row := range rows {
		list.Items = append(list.Items, row)
	}
	return op.OrPartial(list, err)
}

// Print writes a row for each strategy.
func (r *Compare) Print(ctx context.Context, c *op.Console) error {
	return r.printEach(ctx, c, func(lists *catalog.Catalog) error {
		shortest, rows, stopped := r.Run(ctx, lists)
		switch {
		case op.Failed(stopped):
			return stopped
		case c.IsJSON():
			for _, row := range rows {
				_ = c.JSON(row) // The console keeps the error.
			}
		default:
			writeComparisons(c.Style, c, rows, shortest.Ladder)
		}
		if stopped == nil && shortest.IsNo() {
			return r.noLadder(ctx, c, lists, r.query(), shortest.Reason)
		} else if stopped == nil {
			c.Notes(shortest.Remarks.Notes()...)
		}
		return stopped
	})
}

// writeComparisons writes a table of strategies, and points out those that fall short.
func writeComparisons(s show.Style, w io.Writer, comparisons []Comparison, shortest doublets.Ladder) {
	rows := [][]string{{"strategy", "steps", "expanded", "ladder"}}
	for _, c := range comparisons {
		steps, ladder := "-", "none"
		if c.Ladder != nil {
			steps, ladder = show.Number(c.Ladder.Steps()), s.Across(c.Ladder)
		}
		var remarks []string
		if c.Stopped {
			remarks = append(remarks, "stopped at its limit, unproven")
		}
		if extra := c.Ladder.Steps() - shortest.Steps(); shortest != nil && extra > 0 {
			remarks = append(remarks, "not shortest: "+show.Plural(extra, "step")+" too long")
		} else if !c.Proven && !c.Stopped {
			remarks = append(remarks, "shortest, but it cannot prove that")
		}
		const longestShown = 40
		if len(c.Ladder) > longestShown && len(c.Ladder) > len(shortest) {
			ladder = s.Across(c.Ladder[:6]) + " …"
		}
		if remarks != nil {
			ladder += "  " + s.Bold("← "+strings.Join(remarks, "; "))
		}
		rows = append(rows, []string{string(c.Strategy), steps, show.Number(c.Expanded), ladder})
	}
	s.Table(w, "lrrl", rows)
	if shortest != nil {
		fmt.Fprintf(w, "\nA shortest ladder has %s.\n", show.Length(shortest))
	}
}
