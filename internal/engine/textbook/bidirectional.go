package textbook

import (
	"slices"

	"github.com/doublets/doublets/internal/engine/graph"
)

// Bidirectional runs a breadth-first search from each end (Pohl, 1971) and
// stops when they touch. A side always finishes its level before the other
// moves: taking turns word by word can meet on a ladder that is a step too long.
func Bidirectional(s *Search) {
	near := &queue{s.newTree(s.from), []graph.Node{s.from}}
	far := &queue{s.newTree(s.to), []graph.Node{s.to}}
	s.emit(Queued, s.from, near.tree, near)
	s.emit(Queued, s.to, far.tree, far)
	for near.Len() > 0 && s.running() {
		if far.Len() < near.Len() {
			near, far = far, near
		}
		if contact := advanceLevel(s, near, far.tree); contact != none {
			rest := far.tree.pathTo(far.tree.parent[contact])
			slices.Reverse(rest)
			ladder := append(near.tree.pathTo(contact), rest...)
			if ladder[0] != s.from {
				slices.Reverse(ladder)
			}
			s.keep(ladder)
			return
		}
	}
}

// advanceLevel expands the nodes now in q, and returns the first of their
// neighbours that the other side has seen, or none.
func advanceLevel(s *Search, q *queue, other *tree) graph.Node {
	t := q.tree
	for left := q.Len(); left > 0 && s.running(); left-- {
		v := q.pop()
		s.emit(Expanded, v, t, q)
		for _, u := range s.nearer(t, v) {
			t.attach(u, v)
			if !other.unseen(u) {
				s.emit(Found, u, t, q)
				return u
			}
			q.push(u)
			s.emit(Queued, u, t, q)
		}
	}
	return none
}
