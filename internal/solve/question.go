// Package solve is the job of answering questions about given words: solve, compare,
// hint, check and neighbors, and the page's Solve view.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/judge"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
)

// Question is what Solve, Compare and Hint share: two words, and those to keep out.
type Question struct {
	catalog.Rules
	From, To       string
	Avoid          []string
	UnlistedTarget bool

	caseFile string // of --case
}

// Params returns the parameters.
func (q *Question) Params() []op.Param {
	return append(q.ends(), op.Texts("avoid", &q.Avoid, "keep `WORD` out of the ladder; repeatable"),
		op.Switch("unlisted-target", &q.UnlistedTarget, "the target need not be in the list"))
}

func (q *Question) ends() []op.Param {
	return []op.Param{op.Operand("from", &q.From, "the start, which need not be listed"), op.Operand("to", &q.To, "the target")}
}

// validate cleans the words in place.
func (q *Question) validate(c *catalog.Catalog) (err error) {
	if err := c.Clean(&q.From, &q.To); err != nil {
		return err
	}
	q.Avoid, err = c.CleanLists("avoid", q.Avoid)
	return err
}

func (q *Question) query() doublets.Query {
	return doublets.Query{From: q.From, To: q.To, Avoid: q.Avoid, UnlistedTarget: q.UnlistedTarget, Common: q.Common}
}

func (q *Question) graph(ctx context.Context, c *catalog.Catalog) (catalog.Graph, error) {
	return q.Open(ctx, c, q.narrowSelection())
}

// narrowSelection has the least that answers the question. Unless a step can change
// the length, one length is enough, even to tell that the two differ.
func (q *Question) narrowSelection() catalog.Selection { return q.Selection(q.To) }

func (q *Question) caseParam() op.Param {
	const usage = "take both words and the list from a judge's test case pasted in `FILE`, or - for standard input"
	return op.File("case", &q.caseFile, usage).InPlaceOfArgs("the words")
}

// printEach calls answer once, or else for each case of --case with its words filled
// in. It returns the gravest outcome.
func (q *Question) printEach(ctx context.Context, c *op.Console, answer func(*catalog.Catalog) error) (outcome error) {
	if q.caseFile == "" {
		return answer(c.Catalog)
	}
	if !c.Catalog.IsEmbedded() {
		return errCaseHasWords()
	}
	cases, _, err := judge.ReadCases(ctx, c, q.caseFile, "--case")
	if err != nil {
		return err
	}
	if isPicture(c.Format) && len(cases) > 1 {
		return msg.Invalid("", "%s holds %d cases, and a picture shows one: paste a single case", q.caseFile, len(cases))
	}
	for i, pasted := range cases {
		if i > 0 && c.Terminal && c.Format == "text" {
			fmt.Fprintln(c)
		}
		q.From, q.To = pasted.Begin, pasted.Target
		switch err := answer(c.Catalog.ForCase(pasted.Words)); {
		case err == nil:
		case errors.Is(err, op.ErrNo):
			outcome = cmp.Or(outcome, err)
		case errors.Is(err, doublets.ErrWorkLimit) && ctx.Err() == nil:
			outcome = err
		default:
			return err
		}
	}
	return outcome
}

func errCaseHasWords() error {
	return msg.Invalid("", "--case brings its own words and list: leave out --words and --pairs").About("case")
}
