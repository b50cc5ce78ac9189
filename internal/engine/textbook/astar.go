package textbook

import "github.com/doublets/doublets/internal/engine/graph"

// AStar is Greedy with the steps so far added to the priority (Hart, Nilsson and
// Raphael, 1968). No ladder through a node can be shorter than its priority, so
// when the target is taken, nothing left in the queue can beat it. A queued node
// that is reached by a shorter way is queued anew.
func AStar(s *Search) {
	t := s.newTree(s.from)
	bestFirst(s, t, func(v graph.Node) int { return int(t.depth[v]) + s.Bound(v) }, true)
}
