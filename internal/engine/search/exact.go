package search

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/doublets/doublets/internal/engine/flat"
	"github.com/doublets/doublets/internal/engine/graph"
)

// Exact returns the nodes of a path through the stops that makes a ladder of
// exactly so many steps.
//
// It backtracks, and before each step measures what is left of the graph. That
// is costly, but it never enters a node from which the target is too far or cut
// off, which is where a plain search spends its time.
func Exact(ctx context.Context, g *graph.Graph, r *Route, steps int) ([]graph.Node, error) {
	if steps <= len(r.Stops) || steps > g.Len()+1 {
		return nil, graph.ErrNoPath
	}
	switch shortest, err := Via(ctx, g, r); {
	case len(shortest) > 0 && len(shortest)+1 == steps: // it will do, even if Via was stopped
		return shortest, ctx.Err()
	case errors.Is(err, graph.ErrWorkLimit): // a longer ladder may still be easy to find
	case err != nil:
		return nil, err
	case steps == 1 && len(shortest) == 0:
		return nil, nil
	case len(shortest)+1 > steps:
		return nil, graph.ErrNoPath
	}
	s := newExactSearch(ctx, g, r)
	if s.parityForbids(steps) {
		return nil, graph.ErrNoPath
	}
	if err := s.extend(r.From, 0, steps, false); !errors.Is(err, errEnough) {
		return nil, cmp.Or(err, graph.ErrNoPath)
	}
	return s.path, nil
}

// EachExact yields the nodes of every path that Exact could return, alphabetically and
// in a slice that it reuses.
func EachExact(ctx context.Context, g *graph.Graph, r *Route, steps int, yield func([]graph.Node) bool) error {
	if _, err := Exact(ctx, g, r, steps); err != nil { // it has quicker ways to prove that there is none
		return err
	}
	s := newExactSearch(ctx, g, r)
	s.yield = yield
	if err := s.extend(r.From, 0, steps, false); !errors.Is(err, errEnough) {
		return err
	}
	return nil
}

var errEnough = errors.New("the caller has had enough")

// exactSearch is the state of the backtracking.
type exactSearch struct {
	*Route
	ctx       context.Context
	graph     *graph.Graph
	distances *graph.Distances
	used      []bool
	unused    func(graph.Node) bool
	path      []graph.Node
	work      int
	yield     func([]graph.Node) bool // nil if any one path will do
}

func newExactSearch(ctx context.Context, g *graph.Graph, r *Route) *exactSearch {
	s := &exactSearch{Route: r, ctx: ctx, graph: g, distances: graph.NewDistances(g), used: make([]bool, g.Len())}
	s.unused = func(v graph.Node) bool { return !s.used[v] && r.isFree(v) }
	return s
}

func (s *exactSearch) stopped() error {
	if s.work > s.graph.Tuning.RouteWorkLimit {
		return graph.ErrWorkLimit
	}
	return s.ctx.Err()
}

// parityForbids reports whether the graph around the ends has no odd cycle, so
// that all ladders are odd or all are even, and steps is of the other kind.
func (s *exactSearch) parityForbids(steps int) bool {
	open := func(v graph.Node) bool { return s.isFree(v) || slices.Contains(s.Stops, v) }
	s.distances.Measure(s.graph.AppendNear(nil, s.From), graph.Far, open)
	distance := s.distances.To
	var near []graph.Node
	for _, v := range s.distances.Reached {
		near = s.graph.AppendNeighbors(near[:0], v)
		if slices.ContainsFunc(near, func(u graph.Node) bool { return distance[u] == distance[v] }) {
			return false
		}
	}
	return !slices.ContainsFunc(s.graph.AppendNear(nil, s.To), func(v graph.Node) bool {
		return distance[v] != graph.Far && int(distance[v])%2 == steps%2
	})
}

// When paths are listed, their last tailSteps steps measure the distances to the target only once.
// Those go stale as the path uses up words, but so short a tail wastes little work on that.
const tailSteps = 5

// extend tries each way to complete the path from at, on the given leg, in exactly left
// steps. It stops at a path with errEnough, unless yield asks for more.
func (s *exactSearch) extend(at graph.End, leg, left int, inTail bool) error {
	if err := s.stopped(); err != nil {
		return err
	}
	if left == 1 { // the choices have made sure that the target is one step away
		if s.work += 8 * len(s.path); s.yield == nil || !s.yield(s.path) { // for what the caller does with it
			return errEnough
		}
		return nil
	}
	var choices []graph.Node
	if inTail {
		choices = s.graph.AppendNear(nil, at)
		s.work += len(choices)
		choices = slices.DeleteFunc(choices, func(v graph.Node) bool { return s.used[v] || int(s.distances.To[v]) > left-2 })
	} else {
		choices = s.choices(at, leg, left)
	}
	if s.yield != nil {
		inTail = leg == len(s.Stops) && left <= tailSteps
		slices.SortFunc(choices, s.graph.CompareWords)
	}
	for _, v := range choices {
		s.used[v], s.path = true, append(s.path, v)
		reached := leg < len(s.Stops) && v == s.Stops[leg]
		if err := s.extend(graph.End{Node: v}, leg+flat.Bit(reached), left-1, inTail); err != nil {
			return err
		}
		s.used[v], s.path = false, s.path[:len(s.path)-1]
	}
	return nil
}

// choices returns the nodes next to at from which left-1 steps could still
// finish the route, the most promising first.
func (s *exactSearch) choices(at graph.End, leg, left int) []graph.Node {
	room := len(s.Stops) - leg // at least as many as the nodes that the path can still take
	slack := left - 1          // the steps that this leg can take after the next one
	for later := len(s.Stops); later > leg && slack >= 0; later-- {
		room += s.measure(later, left)
		slack -= s.legLength(later)
	}
	if room += s.measure(leg, left); slack < 0 || room < left-1 {
		return nil
	}
	distance := func(v graph.Node) int {
		if leg < len(s.Stops) && v == s.Stops[leg] {
			return 0
		}
		return int(s.distances.To[v]) + 1
	}
	choices := slices.DeleteFunc(s.graph.AppendNear(nil, at), func(v graph.Node) bool { return distance(v) > slack })
	// Use up spare steps early, away from the few words that lead to the stop.
	slices.SortFunc(choices, func(a, b graph.Node) int {
		return cmp.Or(
			cmp.Compare(min(distance(b), safeDistance), min(distance(a), safeDistance)),
			cmp.Compare(s.rank(s.graph, a), s.rank(s.graph, b)),
			cmp.Compare(distance(b), distance(a)),
			s.graph.CompareWords(a, b))
	})
	return choices
}

// safeDistance is how far from a stop a path can wander without walling it in.
const safeDistance = 3

// measure finds the distances, through unused nodes, from the neighbours of a
// leg's last stop. It returns how many nodes lie within reach.
func (s *exactSearch) measure(leg, reach int) int {
	s.distances.Measure(s.graph.AppendNear(nil, s.stop(leg+1)), reach-2, s.unused)
	s.work += 4*len(s.distances.Reached) + 16
	return len(s.distances.Reached)
}

// legLength returns the fewest steps for the leg that was last measured.
func (s *exactSearch) legLength(leg int) int {
	if s.adjacent(s.graph, leg) {
		return 1
	}
	nearest := int32(graph.Far)
	for _, v := range s.graph.AppendNear(nil, s.stop(leg)) {
		nearest = min(nearest, s.distances.To[v])
	}
	return int(nearest) + 2
}
