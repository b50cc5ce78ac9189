package doublets

import (
	"context"
	"errors"

	"github.com/doublets/doublets/internal/engine/graph"
	"github.com/doublets/doublets/internal/engine/index"
	"github.com/doublets/doublets/internal/engine/textbook"
)

// Strategy names a way to search. Auto is the fast one; the others are the
// textbook algorithms, there to be traced and compared.
type Strategy string

// The strategies.
const (
	Auto          Strategy = "auto"
	BFS           Strategy = "bfs"           // a queue
	Bidirectional Strategy = "bidirectional" // a queue from each end
	AStar         Strategy = "astar"         // a heap on steps so far plus a bound on the steps left
	Greedy        Strategy = "greedy"        // a heap on the bound alone; its ladder can be too long
	DFS           Strategy = "dfs"           // a stack, pruned by the least depth seen for each word
	Backtrack     Strategy = "backtrack"     // every path, up to a work limit
)

// Strategies returns the named strategies: all but [Auto].
func Strategies() []Strategy {
	return []Strategy{BFS, Bidirectional, AStar, Greedy, DFS, Backtrack}
}

func (s Strategy) search() textbook.Strategy {
	return map[Strategy]textbook.Strategy{
		"": textbook.Bidirectional, Auto: textbook.Bidirectional, Bidirectional: textbook.Bidirectional,
		BFS: textbook.BFS, AStar: textbook.AStar, Greedy: textbook.Greedy, DFS: textbook.DFS, Backtrack: textbook.Backtrack,
	}[s]
}

// EventKind says what a search did with a word.
type EventKind string

// The kinds of event.
const (
	EventQueue   EventKind = "queue"   // put it in the queue or on the stack
	EventExpand  EventKind = "expand"  // took it, to look at its neighbours
	EventFound   EventKind = "found"   // completed a ladder with it
	EventPrune   EventKind = "prune"   // took it, and dropped it as too deep
	EventRetreat EventKind = "retreat" // unmarked it on the way back
)

// Event is one move of a traced search.
type Event struct {
	Kind     EventKind
	Word     string
	Parent   string // the word that it was reached from; "" for an end
	Steps    int    // from the start, or from the target if Backward
	Backward bool   // made by the side that spreads from the target

	// Frontier is the queue or stack afterwards, the next word first. Of a long
	// one it holds the first 100 words or more; FrontierSize counts them all.
	Frontier     []Waiting
	FrontierSize int
}

const frontierShown = 100

// Waiting is a word in a queue or on a stack.
type Waiting struct {
	Word string
	// Priority is what AStar and Greedy order by. For the others it is the steps so far.
	Priority int
}

// solveTextbook answers a query with a named strategy or a trace.
func (g *Graph) solveTextbook(ctx context.Context, q Query, set *index.WordSet) (Solution, error) {
	wg, problem, err := g.problemFor(ctx, &q, set)
	if err != nil {
		return Solution{}, err
	}
	word := func(node graph.Node) string {
		switch spare := int(node) - wg.graph.Len(); {
		case node < 0:
			return ""
		case spare >= 0:
			return [...]string{q.From, q.To}[spare]
		}
		return wg.word(node)
	}
	input := textbook.Input{
		Problem: problem,
		MaxWork: q.MaxWork,
		Bound:   func(node graph.Node) int { return g.lexicon().Bound(word(node), q.To) },
	}
	if q.Trace != nil {
		input.Trace = func(e textbook.Event) error {
			return q.Trace(spellEvent(e, func(node graph.Node) string { return g.spell(word(node)) }))
		}
	}

	outcome, err := textbook.Run(ctx, wg.graph, q.Strategy.search(), input)
	if isAuto := q.Strategy == "" || q.Strategy == Auto; isAuto && (err == nil || errors.Is(err, graph.ErrNoPath)) {
		q.Trace = nil // watching must not change Auto's answer
		return g.Solve(ctx, q)
	}
	solution := Solution{Proven: outcome.Proven, Expanded: outcome.Expanded}
	if outcome.Found {
		solution.Ladder = wg.ladder(q.From, outcome.Path, q.To)
	}
	return solution, g.publicError(ctx, &q, err)
}

func spellEvent(e textbook.Event, word func(node graph.Node) string) Event {
	event := Event{
		Kind: EventKind(e.Kind), Word: word(e.Node), Parent: word(e.Parent), Steps: e.Depth, Backward: e.Backward,
		Frontier: make([]Waiting, 0, min(e.Size, frontierShown)), FrontierSize: e.Size,
	}
	for node, priority := range e.Waiting {
		if event.Frontier = append(event.Frontier, Waiting{word(node), priority}); len(event.Frontier) == frontierShown {
			break
		}
	}
	return event
}
