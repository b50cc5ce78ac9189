package doublets_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/doublets/doublets"
)

var standardWords = []string{"hot", "dot", "dog", "lot", "log", "cog"}

func trace(t *testing.T, g *doublets.Graph, q doublets.Query) (events []doublets.Event, solution doublets.Solution) {
	t.Helper()
	q.Trace = func(e doublets.Event) error { events = append(events, e); return nil }
	solution, err := g.Solve(t.Context(), q)
	if err != nil && !errors.Is(err, doublets.ErrNoLadder) {
		t.Fatal(err)
	}
	return events, solution
}

func TestWordsExpandedOnTheStandardExample(t *testing.T) {
	g := newGraph(t, standardWords, doublets.Options{})
	for strategy, want := range map[doublets.Strategy]string{
		doublets.BFS:           "hit hot dot lot dog log",
		doublets.Bidirectional: "hit hot cog dog",
		doublets.Greedy:        "hit hot dot dog",
		doublets.AStar:         "hit hot dot lot dog log",
		doublets.DFS:           "hit hot dot dog lot",
		doublets.Backtrack:     "hit hot dot dog log lot lot log dog lot dot dog log log dog dot",
	} {
		events, solution := trace(t, g, doublets.Query{From: "hit", To: "cog", Strategy: strategy})
		var expanded []string
		for _, e := range events {
			if e.Kind == doublets.EventExpand {
				expanded = append(expanded, e.Word)
			}
		}
		if got := strings.Join(expanded, " "); got != want || solution.Expanded != len(expanded) || solution.Ladder.Steps() != 4 {
			t.Errorf("%s expands %s for %+v, want %s", strategy, got, solution, want)
		}
	}
}

func TestGreedyCanBeTooLong(t *testing.T) {
	g := newGraph(t, strings.Fields("bet but pet pub put rub"), doublets.Options{})
	for _, c := range []struct {
		from     string
		strategy doublets.Strategy
		want     string
		proven   bool
	}{
		{"jet", doublets.Greedy, "jet bet but put pub rub", false},
		{"jet", doublets.AStar, "jet pet put pub rub", true},
		{"pet", doublets.Greedy, "pet put pub rub", true}, // a step for each differing letter
	} {
		got, err := g.Solve(t.Context(), doublets.Query{From: c.from, To: "rub", Strategy: c.strategy})
		if err != nil || strings.Join(got.Ladder, " ") != c.want || got.Proven != c.proven {
			t.Errorf("%+v: %+v, %v", c, got, err)
		}
	}
}

// TestTracesAreTrue replays each trace on a model of the queue or stack.
func TestTracesAreTrue(t *testing.T) {
	forWorlds(t, 256, 9, func(t *testing.T, w world) {
		g, q := w.graph(t), w.query()
		for _, q.Strategy = range append(doublets.Strategies(), doublets.Auto) {
			events, traced := trace(t, g, q)
			if plain, _ := g.Solve(t.Context(), q); fmt.Sprint(plain) != fmt.Sprint(traced) {
				t.Errorf("%+v: %+v traced, %+v not", q, traced, plain)
			}
			fronts := map[bool][]doublets.Waiting{}
			for _, e := range events {
				before, holds := fronts[e.Backward], slices.ContainsFunc(e.Frontier, func(w doublets.Waiting) bool { return w.Word == e.Word })
				fronts[e.Backward] = e.Frontier
				isTrue := e.FrontierSize == len(e.Frontier) && (e.Parent == "" || w.adjacent(e.Parent, e.Word))
				switch {
				case e.Kind == doublets.EventQueue:
					isTrue = isTrue && holds
				case e.Kind == doublets.EventExpand && q.Strategy != doublets.Backtrack, e.Kind == doublets.EventRetreat:
					isTrue = isTrue && before[0].Word == e.Word && slices.Equal(before[1:], e.Frontier)
				}
				if !isTrue {
					t.Errorf("%+v: %+v after %v", q, e, before)
				}
			}
		}
	})
}

func TestATraceCanStopTheSearch(t *testing.T) {
	g, enough := newGraph(t, standardWords, doublets.Options{}), errors.New("enough")
	for _, strategy := range doublets.Strategies() {
		events := 0
		_, err := g.Solve(t.Context(), doublets.Query{From: "hit", To: "cog", Strategy: strategy, Trace: func(doublets.Event) error {
			events++
			return enough
		}})
		if !errors.Is(err, enough) || events != 1 {
			t.Errorf("%s: %v after %d events", strategy, err, events)
		}
	}
}

func TestLaddersThousandsOfStepsLong(t *testing.T) {
	words := staircase(20_000)
	g := newGraph(t, words, doublets.Options{})
	for _, strategy := range append(doublets.Strategies(), doublets.Auto) {
		got, err := g.Solve(t.Context(), doublets.Query{From: words[0], To: words[len(words)-1], Strategy: strategy})
		if err != nil || !slices.Equal(got.Ladder, words) {
			t.Errorf("%s: %d steps, %v", strategy, got.Ladder.Steps(), err)
		}
	}
}

func TestBacktrackKeepsItsBestAtTheLimit(t *testing.T) {
	o := newOracle(grid(1, 14), doublets.Options{})
	q := doublets.Query{From: o.words[0], To: o.words[13], Strategy: doublets.Backtrack}
	got, err := o.graph(t).Solve(t.Context(), q)
	if !errors.Is(err, doublets.ErrWorkLimit) || got.Proven || !o.legal(q, got.Ladder) {
		t.Errorf("%+v, %v, want a legal ladder and the work limit", got, err)
	}
}
