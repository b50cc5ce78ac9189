package doublets

import (
	"context"
	"iter"
	"math"

	"github.com/doublets/doublets/internal/engine/graph"
	"github.com/doublets/doublets/internal/engine/search"
	"github.com/doublets/doublets/internal/msg"
)

// Ladders yields, alphabetically, every ladder of exactly q.Steps steps, shortest
// or not. The query must have no named Strategy or Trace. Each ladder is the
// caller's to keep.
//
// If there is none, it yields a [*NoLadderError]. Their number grows exponentially
// with the steps, so after some seconds of work it yields [ErrWorkLimit]. An error is
// the last thing yielded. For the shortest ladders, [Graph.Shortest] has no such limit.
func (g *Graph) Ladders(ctx context.Context, q Query) iter.Seq2[Ladder, error] {
	return sequence(func(yield func(Ladder) bool) error { return g.eachLadder(ctx, q, yield) })
}

func (g *Graph) eachLadder(ctx context.Context, q Query, yield func(Ladder) bool) error {
	if q.isTextbook() {
		return msg.Invalid("not-for-ladders", "Query.Strategy and Trace are about one search: leave them out of a call to Ladders")
	}
	if q.Steps == 0 && g.fold(q.From) != g.fold(q.To) {
		q.Steps = math.MaxInt // No such ladder has either number of steps, but 0 would set no constraint.
	}
	set, err := g.prepare(ctx, &q)
	if err != nil {
		return err
	}
	if set == nil {
		yield(Ladder{g.spell(q.From)})
		return nil
	}
	wg, route, err := g.routeFor(ctx, &q, set)
	if err == nil {
		err = search.EachExact(ctx, wg.graph, route, q.Steps, func(path []graph.Node) bool {
			return yield(wg.ladder(q.From, path, q.To))
		})
	}
	return g.publicError(ctx, &q, err)
}
