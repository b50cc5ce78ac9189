package textbook

import (
	"iter"

	"github.com/doublets/doublets/internal/engine/graph"
)

// EventKind says what happened to a node.
type EventKind string

// The kinds of event, under the names that the public API gives them.
const (
	Queued    EventKind = "queue"   // put in the queue or on the stack
	Expanded  EventKind = "expand"  // taken, to look at its neighbours
	Found     EventKind = "found"   // it completes a ladder
	Pruned    EventKind = "prune"   // taken, but too deep to be of use
	Retreated EventKind = "retreat" // unmarked, on the way back
)

// Event is one move of a strategy.
type Event struct {
	Kind         EventKind
	Node, Parent graph.Node // Parent is negative for a root
	Depth        int
	Backward     bool // made by the side that spreads from the target
	// Waiting yields the queue or stack afterwards, the next node first, with
	// each node's priority. It is valid during the call only.
	Waiting iter.Seq2[graph.Node, int]
	Size    int // how many are waiting
}

// frontier is a queue or a stack, as a trace shows it.
type frontier interface {
	Len() int
	waiting(yield func(node graph.Node, priority int) bool)
}

// emit counts and traces an event. Untraced, it builds nothing.
func (s *Search) emit(kind EventKind, v graph.Node, t *tree, f frontier) {
	if kind == Expanded {
		s.Expanded++
	}
	if s.Trace != nil && s.err == nil {
		s.traced++
		s.err = s.Trace(Event{
			Kind: kind, Node: v, Parent: t.parent[v], Depth: int(t.depth[v]),
			Backward: t.depth[s.from] != 0, Waiting: f.waiting, Size: f.Len(),
		})
	}
}

// eventCost is the work that a traced event counts for, so that Backtrack
// prints some thousands of lines and not some millions.
const eventCost = 5000
