package doublets

import (
	"context"
	"errors"
	"slices"

	"github.com/doublets/doublets/internal/engine/graph"
	"github.com/doublets/doublets/internal/engine/index"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
)

// Query asks for a ladder between two words.
type Query struct {
	From, To string

	UnlistedTarget bool     // To need not be listed
	Common         bool     // the in-between words must be common
	Avoid          []string // words that the ladder must not hold

	// The fields below are for Solve, Hint and Ladders. Via and Steps cannot be
	// combined with a named Strategy or with Trace.

	Via   []string // words that the ladder must visit, in this order
	Steps int      // if not 0, exactly this many steps, shortest or not

	Strategy Strategy // default: Auto
	// MaxWork, if not 0, makes a named Strategy give up with ErrWorkLimit once it has looked at
	// this many neighbours. Unlike a deadline, it stops at the same place on every machine.
	MaxWork int
	// Trace, if not nil, is called with each event of the search. An error from it
	// stops the search and is returned. Auto is traced as Bidirectional.
	Trace func(Event) error

	shunned func(word string) bool // if not nil, the words that may not stand between the ends
}

func (q *Query) isRouted() bool   { return len(q.Via) > 0 || q.Steps != 0 }
func (q *Query) isTextbook() bool { return q.Trace != nil || q.Strategy != "" && q.Strategy != Auto }

func (g *Graph) noLadder(q *Query, reason Reason) error {
	return &NoLadderError{g.spell(q.From), g.spell(q.To), reason}
}

func (q *Query) validate() error {
	switch {
	case q.Steps < 0:
		return msg.Invalid("negative-steps", "Query.Steps is %d: it cannot be negative", q.Steps)
	case q.isRouted() && q.isTextbook():
		return msg.Invalid("route-with-strategy", "Query.Via and Steps have a search of their own: leave out Strategy and Trace")
	case q.isTextbook() && q.Strategy.search() == nil:
		return msg.Invalid("unknown-strategy", "unknown Query.Strategy %q: use Auto or one of %q", q.Strategy, Strategies())
	}
	return nil
}

// prepare validates a query, folds its words and settles what needs no search. It
// returns the set to search, or nil if the answer is the ladder of no steps.
func (g *Graph) prepare(ctx context.Context, q *Query) (*index.WordSet, error) {
	if err := q.validate(); err != nil {
		return nil, err
	}
	q.From, q.To = g.fold(q.From), g.fold(q.To)
	q.Via, q.Avoid = g.foldAll(q.Via), g.foldAll(q.Avoid)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case q.From == q.To:
		if q.Steps > 0 || slices.Contains(q.Avoid, q.From) || len(q.stops()) > 0 || len(q.Via) > 1 {
			return nil, g.noLadder(q, Constraints)
		}
		return nil, nil
	}

	length := letters.Count(q.From)
	set := g.lexicon().Set(length)
	_, listed := set.Find(q.To)
	switch {
	case listed:
	case g.lexicon().Empty() && (!q.UnlistedTarget || !g.lexicon().Adjacent(q.From, q.To)):
		return nil, g.noLadder(q, EmptyList)
	case !g.lexicon().AddRemove && letters.Count(q.To) != length:
		return nil, g.noLadder(q, LengthMismatch)
	case !q.UnlistedTarget:
		return nil, g.noLadder(q, TargetUnlisted)
	}
	if slices.Contains(q.Avoid, q.From) || slices.Contains(q.Avoid, q.To) {
		return nil, g.publicError(ctx, q, graph.ErrNoPath)
	}
	return set, nil
}

// stops returns the via-words, less a start at their head or a target at their end.
func (q *Query) stops() []string {
	stops := q.Via
	if len(stops) > 0 && stops[0] == q.From {
		stops = stops[1:]
	}
	if len(stops) > 0 && stops[len(stops)-1] == q.To {
		stops = stops[:len(stops)-1]
	}
	return stops
}

// publicError turns a search's error into this package's. Nil stays nil.
func (g *Graph) publicError(ctx context.Context, q *Query, err error) error {
	switch {
	case !errors.Is(err, graph.ErrNoPath):
		return err
	case !q.Common && len(q.Avoid) == 0 && q.shunned == nil && !q.isRouted():
		return g.noLadder(q, Disconnected)
	}
	if _, err := g.Solve(ctx, Query{From: q.From, To: q.To, UnlistedTarget: true}); err != nil {
		return err
	}
	return g.noLadder(q, Constraints)
}

// open returns the test for words that may stand between the ends, or nil if all may.
func (q *Query) open(set *index.WordSet) func(id graph.WordID) bool {
	if !q.Common && len(q.Avoid) == 0 && q.shunned == nil {
		return nil
	}
	common, shunned, avoided := q.Common, q.shunned, map[graph.WordID]bool{}
	for _, word := range q.Avoid {
		if id, listed := set.Find(word); listed {
			avoided[id] = true
		}
	}
	return func(id graph.WordID) bool {
		return (!common || set.Common(id)) && !avoided[id] && (shunned == nil || !shunned(set.Spelled(id)))
	}
}

// problemFor puts a prepared query in the terms of the searches.
func (g *Graph) problemFor(ctx context.Context, q *Query, set *index.WordSet) (wg wordGraph, p graph.Problem, err error) {
	if wg, err = newWordGraph(ctx, set); err != nil {
		return wg, p, err
	}
	if p.From, err = wg.end(ctx, q.From); err != nil {
		return wg, p, err
	}
	if open, words := q.open(set), wg.graph.Word; open != nil {
		p.Open = func(node graph.Node) bool { return open(words[node]) }
	}
	p.To, err = wg.end(ctx, q.To)
	p.Adjacent = g.lexicon().Adjacent(q.From, q.To)
	return wg, p, err
}
