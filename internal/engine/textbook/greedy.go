package textbook

import "github.com/doublets/doublets/internal/engine/graph"

// Greedy is best-first search (Doran and Michie, 1966): it always takes the node
// that looks closest to the target, whatever it cost to get there. It finds a
// ladder if there is one, but knows it to be shortest only when it is as short
// as the bound allows.
func Greedy(s *Search) {
	t := s.newTree(s.from)
	bestFirst(s, t, s.Bound, false)
	s.mayBeLong = int(t.depth[s.to]) != s.Bound(s.from)
}

// bestFirst takes the node of lowest priority until that is the target.
func bestFirst(s *Search, t *tree, priority func(graph.Node) int, requeue bool) {
	q := &priorityQueue{priority: map[graph.Node]int{}}
	q.push(s.from, priority(s.from))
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
			if requeue || t.unseen(u) {
				t.attach(u, v)
				q.push(u, priority(u))
				s.emit(Queued, u, t, q)
			}
		}
	}
}
