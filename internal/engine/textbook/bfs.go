package textbook

import "github.com/doublets/doublets/internal/engine/graph"

// BFS is breadth-first search (Moore, 1959). The queue holds nodes in order of
// depth, so the first way to reach a node is a shortest one. Time is linear in
// the edges.
func BFS(s *Search) {
	t := s.newTree(s.from)
	q := &queue{t, []graph.Node{s.from}}
	s.emit(Queued, s.from, t, q)
	for q.Len() > 0 && s.running() {
		v := q.pop()
		if v == s.to {
			s.emit(Found, v, t, q)
			s.keep(t.pathTo(v))
			return
		}
		s.emit(Expanded, v, t, q)
		for _, u := range s.nearer(t, v) {
			t.attach(u, v)
			q.push(u)
			s.emit(Queued, u, t, q)
		}
	}
}

// queue is first in, first out.
type queue struct {
	tree  *tree
	nodes []graph.Node
}

func (q *queue) Len() int          { return len(q.nodes) }
func (q *queue) push(v graph.Node) { q.nodes = append(q.nodes, v) }

func (q *queue) pop() graph.Node {
	v := q.nodes[0]
	q.nodes = q.nodes[1:]
	return v
}

func (q *queue) waiting(yield func(graph.Node, int) bool) {
	for _, v := range q.nodes {
		if !yield(v, int(q.tree.depth[v])) {
			return
		}
	}
}
