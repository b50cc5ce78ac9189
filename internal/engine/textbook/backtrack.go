package textbook

import (
	"slices"

	"github.com/doublets/doublets/internal/engine/graph"
)

// The limits are about a second of work, and some tens of megabytes.
const (
	backtrackLimit = 50_000_000
	untriedLimit   = 4_000_000
)

// Backtrack tries every ladder: it marks a node, descends, and unmarks the node
// on the way back. It is exact and exponential. Twelve words that are all
// neighbours hold over a billion paths, so it stops at a work limit.
//
// Its stack is the path itself, and a node is marked while it has a depth.
func Backtrack(s *Search) {
	t := s.newTree(s.from)
	path := &stack{tree: t}
	// untried holds, for each node of the path, a none and then the neighbours
	// that it has yet to try, the next one last.
	var untried []graph.Node
	enter := func(v graph.Node) {
		path.push(v)
		untried = append(untried, none)
		if v == s.to {
			s.emit(Found, v, t, path)
			s.keep(path.nodes)
			return
		}
		s.emit(Expanded, v, t, path)
		for _, u := range slices.Backward(s.neighbors(v, func(graph.Group) bool { return true }, t.unseen)) {
			untried = append(untried, u)
		}
	}
	for enter(s.from); len(untried) > 0 && s.running(); {
		next := untried[len(untried)-1]
		untried = untried[:len(untried)-1]
		switch {
		case next == none:
			v := path.pop()
			s.emit(Retreated, v, t, path)
			t.depth[v] = graph.Far
		case s.work+s.traced*eventCost > backtrackLimit || len(untried) > untriedLimit:
			s.err = graph.ErrWorkLimit
		default:
			t.attach(next, path.top())
			enter(next)
		}
	}
}
