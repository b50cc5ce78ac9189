package textbook

import (
	"slices"

	"github.com/doublets/doublets/internal/engine/graph"
)

// firstDepthLimit is deep enough for a small example to finish in one pass.
const firstDepthLimit = 32

// DFS is depth-first search made exact. It remembers the least depth at which it
// has seen each node, and enters the node again only by a shorter way. So a node
// is entered at most once for each depth, where Backtrack enters it once for
// each path.
//
// Left alone, the first descent through a large list runs thousands deep, and
// all those depths must be corrected one by one. So it stops at a depth limit,
// doubled until it suffices. Time is at most the edges times the limit.
func DFS(s *Search) {
	for limit := int32(firstDepthLimit); ; limit *= 2 {
		if cut := descend(s, limit); s.Found || !cut || !s.running() {
			return
		}
	}
}

// descend finds the shortest ladder within limit steps, and reports whether the
// limit cut any branch short.
func descend(s *Search, limit int32) (cut bool) {
	t := s.newTree(s.from)
	st := &stack{t, []graph.Node{s.from}}
	s.emit(Queued, s.from, t, st)
	for st.Len() > 0 && s.running() {
		// Depths never fall towards the top of the stack, so no node on it can
		// be reached sooner before it is taken: no entry goes stale.
		switch v := st.pop(); {
		case v == s.to:
			s.emit(Found, v, t, st)
			s.keep(t.pathTo(v))
			limit = t.depth[v] - 1
		case t.depth[v] >= limit:
			cut = true
			s.emit(Pruned, v, t, st)
		default:
			s.emit(Expanded, v, t, st)
			for _, u := range slices.Backward(s.nearer(t, v)) {
				t.attach(u, v)
				st.push(u)
				s.emit(Queued, u, t, st)
			}
		}
	}
	return cut
}

// stack is last in, first out.
type stack struct {
	tree  *tree
	nodes []graph.Node
}

func (s *stack) Len() int          { return len(s.nodes) }
func (s *stack) push(v graph.Node) { s.nodes = append(s.nodes, v) }
func (s *stack) top() graph.Node   { return s.nodes[len(s.nodes)-1] }

func (s *stack) pop() graph.Node {
	v := s.top()
	s.nodes = s.nodes[:len(s.nodes)-1]
	return v
}

func (s *stack) waiting(yield func(graph.Node, int) bool) {
	for _, v := range slices.Backward(s.nodes) {
		if !yield(v, int(s.tree.depth[v])) {
			return
		}
	}
}
