package solve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

// Event is the JSON of one event of a search.
type Event struct {
	Event        doublets.EventKind `json:"event"`
	Word         string             `json:"word"`
	Parent       string             `json:"parent,omitempty"`
	Depth        int                `json:"depth"`
	Backward     bool               `json:"backward,omitempty"`
	Frontier     []string           `json:"frontier"`
	Priorities   []int              `json:"priorities"`
	FrontierSize int                `json:"frontier_size"`
}

// NewEvent returns the JSON of an event.
func NewEvent(e doublets.Event) Event {
	event := Event{e.Kind, e.Word, e.Parent, e.Steps, e.Backward, []string{}, []int{}, e.FrontierSize}
	for _, waiting := range e.Frontier {
		event.Frontier, event.Priorities = append(event.Frontier, waiting.Word), append(event.Priorities, waiting.Priority)
	}
	return event
}

// Traced hands the events of a search to onEvent. If that has had enough,
// the trace is cut, and the solution is still that of the whole search.
func Traced(ctx context.Context, g *doublets.Graph, q doublets.Query, onEvent func(doublets.Event) error) (_ doublets.Solution, cut bool, _ error) {
	traced := q
	traced.Trace = onEvent
	solution, err := g.Solve(ctx, traced)
	if cut = errors.Is(err, op.ErrEnough); cut {
		solution, err = g.Solve(ctx, q)
	}
	return solution, cut, err
}

// tracer writes a search for someone who is learning it: a line an event.
type tracer struct {
	Style    show.Style
	Strategy doublets.Strategy

	started bool
	taken   int
}

// traceTerms are how a trace speaks of one strategy.
type traceTerms struct {
	holder, put, take string
	first             string // the word that the holder shows first
	numbered          bool   // the order depends on a priority, so show it
	intro             string
}

func termsOf(strategy doublets.Strategy) traceTerms {
	switch strategy {
	case doublets.BFS:
		return traceTerms{"queue", "queue", "take", "next", false, "bfs takes the word that has waited longest, and queues its unseen neighbours."}
	case doublets.Greedy:
		return traceTerms{"heap", "queue", "take", "next", true, "greedy takes the word that looks closest to the target; (n) is its least steps left."}
	case doublets.AStar:
		return traceTerms{"heap", "queue", "take", "next", true, "astar takes the word with the lowest (n): its steps so far plus its least steps left."}
	case doublets.DFS:
		return traceTerms{"stack", "push", "take", "next", false, "dfs takes the newest word, and pushes each neighbour that it now reaches in fewer steps."}
	case doublets.Backtrack:
		return traceTerms{"path", "", "mark", "newest", false, "backtrack marks a word, tries each unmarked neighbour in turn, then unmarks it."}
	}
	return traceTerms{"queue", "queue", "take", "next", false, "bidirectional keeps a queue from each end, and takes a whole level of the shorter one."}
}

// Write writes one event.
func (t *tracer) Write(w io.Writer, e doublets.Event) error {
	terms, s := termsOf(t.Strategy), t.Style
	twoEnded := t.Strategy == doublets.Bidirectional || t.Strategy == doublets.Auto
	if !t.started {
		t.started = true
		fmt.Fprintf(w, "%s\nEach line ends with the %s afterwards, the %s word first.\n\n", terms.intro, terms.holder, terms.first)
	}
	word, steps := show.Terminal(e.Word), show.Plural(e.Steps, "step")
	number, action := "", ""
	switch e.Kind {
	case doublets.EventQueue:
		action = "  " + terms.put + " " + word
		if e.Parent == "" {
			action = terms.put + " " + word
		}
	case doublets.EventExpand:
		t.taken++
		number, action = show.Number(t.taken), s.Bold(terms.take+" "+word)+" at "+steps
	case doublets.EventFound:
		if action = s.Mark("reach "+word) + " at " + steps; twoEnded {
			action = s.Mark("meet at "+word) + ", seen by both"
		}
	case doublets.EventPrune:
		action = "drop " + word + ", too deep"
	case doublets.EventRetreat:
		action = "  unmark " + word
	}
	holder := terms.holder
	if e.Backward {
		holder = "target's queue"
	} else if twoEnded {
		holder = "start's queue"
	}
	_, err := fmt.Fprintf(w, "%4s  %s %s %s\n", number, show.Pad(action, show.Width(word)+22), s.Dim(holder+":"), terms.waiting(e))
	return err
}

func (terms traceTerms) waiting(e doublets.Event) string {
	const shown = 12
	var words []string
	for _, waiting := range e.Frontier[:min(len(e.Frontier), shown)] {
		word := show.Terminal(waiting.Word)
		if terms.numbered {
			word += fmt.Sprintf("(%d)", waiting.Priority)
		}
		words = append(words, word)
	}
	if more := e.FrontierSize - len(words); more > 0 {
		words = append(words, "and "+show.Number(more)+" more")
	}
	if words == nil {
		return "(empty)"
	}
	return strings.Join(words, " ")
}
