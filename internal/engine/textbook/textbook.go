// Package textbook has six classic searches, a file each, written to be read and
// traced. Start with bfs.go. The engine's own search is in package search.
package textbook

import (
	"cmp"
	"context"
	"slices"

	"github.com/doublets/doublets/internal/engine/graph"
)

// A Strategy is one of the searches. It leaves its result in the Search.
type Strategy func(*Search)

// Input is a problem as the strategies take it.
type Input struct {
	graph.Problem
	// Bound returns at most the steps from a node to the target, and changes by
	// at most 1 along an edge.
	Bound func(node graph.Node) int
	Trace func(Event) error // or nil
	// MaxWork, if not 0, is how many neighbours may be looked at before the search gives up.
	MaxWork int
}

// Outcome is what a strategy found.
type Outcome struct {
	Path     []graph.Node // the in-between nodes
	Found    bool
	Proven   bool // no path is shorter
	Expanded int
}

// Search is what the strategies share: the graph with both ends in it, and the
// counting, tracing and stopping of their work.
type Search struct {
	Input
	Outcome
	ctx   context.Context
	graph *graph.Graph
	err   error

	mayBeLong bool // the strategy cannot tell that its ladder is shortest

	// from and to are the ends' nodes. An unlisted end takes a spare node: Len
	// for the start and Len+1 for the target.
	from, to graph.Node
	nearEnd  map[graph.Node][]graph.Node // the spare nodes next to each node
	work     int                         // neighbours looked at
	traced   int                         // events
	near     []graph.Node
}

// Run runs a strategy. With ErrWorkLimit or the context's error, the outcome
// holds the best path so far, if there is one.
func Run(ctx context.Context, g *graph.Graph, strategy Strategy, input Input) (Outcome, error) {
	s := &Search{Input: input, ctx: ctx, graph: g, nearEnd: map[graph.Node][]graph.Node{}}
	s.from, s.to = s.place(s.From, graph.Node(g.Len())), s.place(s.To, graph.Node(g.Len()+1))
	strategy(s)
	if s.err == nil && !s.Found {
		s.err = graph.ErrNoPath
	}
	s.Proven = s.err == nil && !s.mayBeLong
	return s.Outcome, s.err
}

// place returns the node of an end, which is the spare one if it is unlisted.
func (s *Search) place(end graph.End, spare graph.Node) graph.Node {
	if end.Node != graph.Unlisted {
		return end.Node
	}
	for _, v := range end.Near {
		s.nearEnd[v] = append(s.nearEnd[v], spare)
	}
	return spare
}

const none = -1

// tree records how a search has reached each node.
type tree struct {
	parent   []graph.Node
	depth    []int32
	openedAt []int32 // by large group: the least depth it was listed from
}

func (s *Search) newTree(root graph.Node) *tree {
	t := &tree{
		parent:   make([]graph.Node, s.graph.Len()+2),
		depth:    slices.Repeat([]int32{graph.Far}, s.graph.Len()+2),
		openedAt: slices.Repeat([]int32{graph.Far}, s.graph.Groups.Len()),
	}
	t.parent[root], t.depth[root] = none, 0
	return t
}

func (t *tree) attach(v, parent graph.Node) { t.parent[v], t.depth[v] = parent, t.depth[parent]+1 }
func (t *tree) unseen(v graph.Node) bool    { return t.depth[v] == graph.Far }

// pathTo returns the nodes from the root to v.
func (t *tree) pathTo(v graph.Node) []graph.Node {
	var path []graph.Node
	for ; v != none; v = t.parent[v] {
		path = append(path, v)
	}
	slices.Reverse(path)
	return path
}

// nearer returns, alphabetically, the neighbours that t would reach sooner by
// way of v than it has so far. The slice is valid until the next call.
func (s *Search) nearer(t *tree, v graph.Node) []graph.Node {
	depth := t.depth[v]
	// A group listed before from no deeper has nothing left to improve.
	opens := func(group graph.Group) bool {
		fresh := depth < t.openedAt[group]
		t.openedAt[group] = min(t.openedAt[group], depth)
		return fresh
	}
	return s.neighbors(v, opens, func(u graph.Node) bool { return depth+1 < t.depth[u] })
}

// neighbors returns, alphabetically, the wanted neighbours of v that a ladder
// may use. The slice is valid until the next call.
func (s *Search) neighbors(v graph.Node, opens func(graph.Group) bool, wanted func(graph.Node) bool) []graph.Node {
	g, near := s.graph, s.near[:0]
	near = append(near, s.nearEnd[v]...)
	switch spare := int(v) - g.Len(); {
	case spare < 0:
		near = append(near, g.Edges.At(v)...)
		for _, group := range g.GroupsOf(v) {
			if opens(group) {
				near = append(near, g.Groups.At(group)...)
			}
		}
	default:
		end, other := s.To, s.from
		if v == s.from {
			end, other = s.From, s.to
		}
		if near = append(near, end.Near...); s.Adjacent && int(other) >= g.Len() {
			near = append(near, other)
		}
	}
	s.work += len(near)
	s.near = slices.DeleteFunc(near, func(u graph.Node) bool {
		return u == v || !wanted(u) || u != s.from && u != s.to && !s.IsOpen(u)
	})
	slices.SortFunc(s.near, func(a, b graph.Node) int { return cmp.Compare(s.order(a), s.order(b)) })
	return s.near
}

// order sorts the nodes alphabetically, and the spare ones last.
func (s *Search) order(v graph.Node) graph.WordID {
	if int(v) >= s.graph.Len() {
		return graph.WordID(v)
	}
	return s.graph.Word[v]
}

// running reports whether the search may go on.
func (s *Search) running() bool {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err == nil && s.MaxWork > 0 && s.work > s.MaxWork {
		s.err = graph.ErrWorkLimit
	}
	return s.err == nil
}

// keep records a ladder, ends included, unless one as short is known.
func (s *Search) keep(ladder []graph.Node) {
	if path := ladder[1 : len(ladder)-1]; !s.Found || len(path) < len(s.Path) {
		s.Path, s.Found = slices.Clone(path), true
	}
}
