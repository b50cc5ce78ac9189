package textbook

import (
	"github.com/doublets/doublets/internal/engine/flat"
	"github.com/doublets/doublets/internal/engine/graph"
)

// priorityQueue gives out the node of lowest priority, and of those the earliest queued.
// Priorities are small numbers, so a plain queue for each does the work of a heap.
type priorityQueue struct {
	queues   [][]graph.Node     // by priority
	lowest   int                // the queues before this one are empty
	priority map[graph.Node]int // of each waiting node; its entry in any other queue is stale
}

func (q *priorityQueue) Len() int { return len(q.priority) }

// push queues v. If v was queued before, its priority must be lower now.
func (q *priorityQueue) push(v graph.Node, priority int) {
	queue := flat.At(&q.queues, priority)
	*queue, q.priority[v], q.lowest = append(*queue, v), priority, min(q.lowest, priority)
}

func (q *priorityQueue) pop() graph.Node {
	for {
		for len(q.queues[q.lowest]) == 0 {
			q.lowest++
		}
		v := q.queues[q.lowest][0]
		if q.queues[q.lowest] = q.queues[q.lowest][1:]; q.holds(v, q.lowest) {
			delete(q.priority, v)
			return v
		}
	}
}

func (q *priorityQueue) holds(v graph.Node, priority int) bool {
	current, isWaiting := q.priority[v]
	return isWaiting && current == priority
}

func (q *priorityQueue) waiting(yield func(graph.Node, int) bool) {
	for priority := q.lowest; priority < len(q.queues); priority++ {
		for _, v := range q.queues[priority] {
			if q.holds(v, priority) && !yield(v, priority) {
				return
			}
		}
	}
}
