package solve

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strconv"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

// Command is doublets solve.
var Command = op.Command{
	Use:   "solve FROM TO",
	Short: "Find a shortest ladder",
	Long: `Find a shortest ladder from FROM to TO, in the most familiar words that the list
allows. FROM need not be listed. Exits 1, and says why, if there is none.`,
	Example: `  doublets solve cold warm
  doublets solve cold warm --all --limit 5
  doublets solve black white --common --avoid slack
  doublets solve --pairs pairs.txt --words my-list.txt --format json
  doublets solve --case paste.txt --strategy bfs --trace
  doublets solve cold warm --format svg --output ladders.svg`,
	Usual:   "words common all count format",
	Formats: []string{"text", "json", "dot", "svg"},
	Request: func() op.Printer { return new(Solve) },
}

// Solve asks for a ladder, or for all the shortest ones.
type Solve struct {
	Question
	Via      []string
	Steps    *int
	Strategy doublets.Strategy

	// At most one of these is set.
	All, Count, Trace bool
	drawn             bool // the format is a picture of all shortest ladders

	Limit int // on the ladders to list; implies All

	// onLadder receives each ladder under All, and onEvent each event under Trace.
	onLadder func(Answer) error
	onEvent  func(doublets.Event) error

	pairsFile string // of --pairs
}

// Params returns the parameters.
func (r *Solve) Params() []op.Param {
	const maxRouteSteps = 1000
	r.Strategy = cmp.Or(r.Strategy, doublets.Auto)
	return append(r.Question.Params(),
		op.Switch("all", &r.All, "list every shortest ladder, or every one of --steps, alphabetically"),
		op.Number("limit", &r.Limit, op.MaxItems, "list only the first N of them"),
		op.Switch("count", &r.Count, "count those ladders without listing them"),
		op.Texts("via", &r.Via, "pass through `WORD`; repeat it for several, in order"),
		op.Whole("steps", op.Bounds{OnRoute: maxRouteSteps}, func(steps int) { r.Steps = &steps }, "find a ladder of exactly `N` steps, shortest or not"),
		op.Unfiltered(&r.Rules),
		op.Switch("trace", &r.Trace, "show the search, event by event"),
		op.Choice("strategy", &r.Strategy, "how to search", append([]doublets.Strategy{doublets.Auto}, doublets.Strategies()...)...),
		r.caseParam(),
		op.File("pairs", &r.pairsFile, "answer each pair of words in `FILE`, or - for standard input, a line each").InPlaceOfArgs("the words"),
	)
}

// listing returns the parameter that sends the ladders to onLadder, or "".
func (r *Solve) listing() string { return cmp.Or(op.If(r.All, "all"), op.If(r.Limit > 0, "limit")) }

// validateOptions checks all but the two ends, and cleans the via-words in place.
func (r *Solve) validateOptions(c *catalog.Catalog) (err error) {
	counted, drawn := op.If(r.Count, "count"), op.If(r.drawn, "format")
	everyLadder := cmp.Or(r.listing(), counted)
	routed := cmp.Or(op.If(len(r.Via) > 0, "via"), op.If(r.Steps != nil, "steps"))
	watched := cmp.Or(op.If(r.Trace, "trace"), op.If(r.Strategy != "" && r.Strategy != doublets.Auto, "strategy"))
	err = cmp.Or(
		op.RefuseTogether(drawn, cmp.Or(everyLadder, routed, watched), "a picture shows all shortest ladders"),
		op.RefuseTogether(everyLadder, watched, "the first is about many ladders, the second about one search"),
		op.RefuseTogether(everyLadder, op.If(len(r.Via) > 0 && r.Steps == nil, "via"), "ladders through a word are listed and counted only with --steps"),
		op.RefuseTogether(routed, watched, "--via and --steps have a search of their own"),
		op.RefuseTogether(r.listing(), counted, "one lists the ladders and the other counts them"),
	)
	if err == nil {
		r.Via, err = c.CleanLists("via", r.Via)
	}
	return err
}

func (r *Solve) query() doublets.Query { return r.queryBetween(r.From, r.To) }

func (r *Solve) queryBetween(from, to string) doublets.Query {
	q := r.Question.query()
	q.From, q.To, q.Via, q.Strategy = from, to, r.Via, r.Strategy
	if r.Steps != nil {
		q.Steps = *r.Steps
		if q.Steps == 0 && q.From != q.To {
			q.Steps = math.MaxInt // To the library 0 means any number, so ask for another that no ladder has.
		}
	}
	return q
}

// Answer is the JSON of solve.
type Answer struct {
	From   string          `json:"from"`
	To     string          `json:"to"`
	Steps  *int            `json:"steps"`
	Ladder doublets.Ladder `json:"ladder"`
	Proven bool            `json:"proven"`
	Reason doublets.Reason `json:"reason,omitempty"`
	Count  string          `json:"count,omitempty"`

	Longer bool `json:"-"` // the ladders that were counted or listed are not all the shortest ones
}

// NewAnswer describes what the library returned for a query of clean words. It
// hands back the error, unless that is a definite "no ladder".
func NewAnswer(q doublets.Query, solution doublets.Solution, err error) (Answer, error) {
	answer := Answer{From: q.From, To: q.To, Steps: show.Steps(solution.Ladder), Ladder: solution.Ladder, Proven: solution.Proven}
	if answer.Reason = op.ReasonOf(err); answer.Reason != "" {
		answer.Proven, err = true, nil
	} else if op.Stopped(err) {
		answer.Proven, answer.Reason = false, op.ReasonLimit
	}
	return answer, err
}

// IsNo reports whether it is proven that there is no ladder.
func (a Answer) IsNo() bool { return a.Ladder == nil && a.Proven }

// Solved is the result of a Solve.
type Solved struct {
	Answer
	Remarks Remarks
	// Ladders holds the ladders under All, Count or drawn, if they are the shortest ones.
	Ladders *doublets.DAG
	Listed  int  // the ladders that onLadder took
	Cut     bool // there were more ladders or events than were taken
}

// Run answers the request.
func (r *Solve) Run(ctx context.Context, c *catalog.Catalog) (Solved, error) {
	if err := cmp.Or(r.validateOptions(c), r.validate(c)); err != nil {
		return Solved{}, err
	}
	q := r.query()
	g, err := r.graph(ctx, c)
	if err != nil {
		answer, err := NewAnswer(q, doublets.Solution{}, err)
		return Solved{Answer: answer}, err
	}
	solved, err := r.search(ctx, g, q)
	if err == nil && r.listing() != "" && solved.Ladder != nil {
		err = r.listLadders(ctx, g, &solved)
	} else {
		solved.Remarks.NoteNames(g.List, solved.Ladder)
	}
	if solved.Ladder != nil {
		r.remark(ctx, c, g, &solved)
	}
	return solved, err
}

// search finds the answer to a query, and all its ladders if those are wanted.
func (r *Solve) search(ctx context.Context, g catalog.Graph, q doublets.Query) (solved Solved, err error) {
	var solution doublets.Solution
	switch {
	case r.listing() != "" || r.Count || r.drawn:
		solved.Ladders, solution, err = allShortest(ctx, g, q)
	case r.Trace:
		solution, solved.Cut, err = Traced(ctx, g.Graph, q, r.onEvent)
	default:
		solution, err = g.Solve(ctx, q)
	}
	longer := r.Steps != nil && solved.Ladders == nil
	count := "0"
	if r.Count && err == nil {
		count, err = countLadders(ctx, g, q, solved.Ladders)
	}
	if solved.Answer, err = NewAnswer(q, solution, err); r.Count && solved.Proven {
		solved.Count = count
	}
	solved.Longer = longer
	return solved, err
}

// allShortest solves a query, and returns all shortest ladders if those are the ones that it asks for.
func allShortest(ctx context.Context, g catalog.Graph, q doublets.Query) (*doublets.DAG, doublets.Solution, error) {
	free := q
	free.Steps, free.Via = 0, nil
	dag, err := g.Shortest(ctx, free)
	switch {
	case err != nil:
		return nil, doublets.Solution{}, err
	case q.Steps > 0 && (q.Steps != dag.Steps() || len(q.Via) > 0):
		solution, err := g.Solve(ctx, q)
		return nil, solution, err
	}
	return dag, doublets.Solution{Ladder: dag.Best(), Proven: true}, nil
}

// countLadders counts the shortest ladders if they are given, and else walks those of the query.
func countLadders(ctx context.Context, g catalog.Graph, q doublets.Query, shortest *doublets.DAG) (string, error) {
	if shortest != nil {
		return shortest.Count().String(), nil
	}
	count := 0
	for _, err := range g.Ladders(ctx, q) {
		if err != nil {
			return "", err
		}
		count++
	}
	return strconv.Itoa(count), nil
}

// listLadders hands the ladders to onLadder.
func (r *Solve) listLadders(ctx context.Context, g catalog.Graph, solved *Solved) error {
	ladders := g.Ladders(ctx, r.query())
	if shortest := solved.Ladders; shortest != nil {
		ladders = func(yield func(doublets.Ladder, error) bool) {
			shortest.All()(func(ladder doublets.Ladder) bool { return yield(ladder, ctx.Err()) })
		}
	}
	for ladder, err := range ladders {
		switch {
		case r.Limit > 0 && solved.Listed == r.Limit:
			err = op.ErrEnough
		case err != nil:
			solved.Answer, err = NewAnswer(r.query(), doublets.Solution{}, err)
		default:
			err = r.onLadder(Answer{From: r.From, To: r.To, Steps: solved.Steps, Ladder: ladder, Proven: true})
		}
		if solved.Cut = errors.Is(err, op.ErrEnough); solved.Cut {
			return nil
		} else if err != nil {
			return err
		}
		solved.Listed++
		solved.Remarks.NoteNames(g.List, ladder)
	}
	return nil
}
