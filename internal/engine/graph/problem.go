package graph

import "errors"

// The ways in which a search ends without a proven ladder.
var (
	ErrNoPath    = errors.New("no path")
	ErrWorkLimit = errors.New("the search reached its work limit")
)

// Unlisted is the Node of an End that is not in the graph.
const Unlisted Node = -1

// End is the first or last word of a ladder.
type End struct {
	Node Node   // or Unlisted
	Near []Node // the nodes one step away, alphabetically, if the end is unlisted
}

// Problem asks for a ladder between two different words. Its answer is a path:
// the in-between nodes, without the ends.
type Problem struct {
	From, To End
	Adjacent bool // the ends are one step apart

	// Open reports whether a node may stand between the ends. Nil allows all.
	Open func(node Node) bool
}

// IsOpen reports whether v may stand between the ends.
func (p *Problem) IsOpen(v Node) bool { return p.Open == nil || p.Open(v) }

// AppendNear appends the nodes one step from an end.
func (g *Graph) AppendNear(dst []Node, end End) []Node {
	if end.Node == Unlisted {
		return append(dst, end.Near...)
	}
	return g.AppendNeighbors(dst, end.Node)
}
