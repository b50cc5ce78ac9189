package doublets_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/doublets/doublets"
)

func checkReason(t *testing.T, w world, q doublets.Query, err error) {
	t.Helper()
	no, ok := errors.AsType[*doublets.NoLadderError](err)
	if !ok || no.Reason != w.reason(q) || !errors.Is(err, doublets.ErrNoLadder) {
		t.Errorf("%+v: error %v, want no ladder: %s", q, err, w.reason(q))
	}
}

func TestNeighborsAndIslandsAgreeWithOracle(t *testing.T) {
	forWorlds(t, 512, 60, func(t *testing.T, w world) {
		g, word := w.graph(t), w.likelyListed()
		if got := g.Contains(word); got != slices.Contains(w.listed, word) {
			t.Errorf("Contains(%q) = %v", word, got)
		}
		if got, err := g.Neighbors(t.Context(), word); err != nil || !slices.Equal(got, w.neighbors(word)) {
			t.Errorf("Neighbors(%q) = %q, %v, want %q", word, got, err, w.neighbors(word))
		}
		want := len(w.distances(doublets.Query{From: word}))
		if got, err := g.Island(t.Context(), word); err != nil || got != want {
			t.Errorf("Island(%q) = %d, %v, want %d", word, got, err, want)
		}
	})
}

func TestShortestLaddersAgreeWithOracle(t *testing.T) {
	forWorlds(t, 1024, 70, func(t *testing.T, w world) {
		g := w.graph(t)
		for range 8 {
			q := w.query()
			want := w.shortest(q)
			solution, err := g.Solve(t.Context(), q)
			dag, dagErr := g.Shortest(t.Context(), q)
			if want == nil {
				checkReason(t, w, q, err)
				checkReason(t, w, q, dagErr)
				continue
			}
			if err != nil || dagErr != nil {
				t.Errorf("%+v: %v, %v, want %q", q, err, dagErr, want)
				return
			}
			if best := w.best(want); !slices.Equal(solution.Ladder, best) || !solution.Proven || !slices.Equal(dag.Best(), best) {
				t.Errorf("%+v: Solve = %+v, Best = %q, want %q", q, solution, dag.Best(), best)
			}
			checkDAG(t, dag, want)
		}
	})
}

func checkDAG(t *testing.T, dag *doublets.DAG, want []doublets.Ladder) {
	t.Helper()
	if got := slices.Collect(dag.All()); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("All = %q, want %q", got, want)
	}
	if dag.Count().Int64() != int64(len(want)) || dag.Steps() != want[0].Steps() {
		t.Errorf("%v ladders of %d steps, want %q", dag.Count(), dag.Steps(), want)
	}
	layers, edges := make([][]string, len(want[0])), map[doublets.Edge]int{}
	for _, ladder := range want {
		for i, word := range ladder {
			layers[i] = slices.Compact(slices.Sorted(slices.Values(append(layers[i], word))))
			if i > 0 {
				edges[doublets.Edge{From: ladder[i-1], To: word}] = 1
			}
		}
	}
	gotEdges := map[doublets.Edge]int{}
	for edge := range dag.Edges() {
		gotEdges[edge]++
	}
	if !slices.EqualFunc(dag.Layers(), layers, slices.Equal) || !maps.Equal(gotEdges, edges) {
		t.Errorf("layers %q and edges %v, want %q and %v", dag.Layers(), gotEdges, layers, edges)
	}
}

func TestStrategiesAgreeWithOracle(t *testing.T) {
	for _, strategy := range doublets.Strategies() {
		maxWords := 70
		if strategy == doublets.Backtrack {
			maxWords = 9
		}
		t.Run(string(strategy), func(t *testing.T) {
			forWorlds(t, 512, maxWords, func(t *testing.T, w world) {
				g := w.graph(t)
				for range 4 {
					q := w.query()
					q.Strategy = strategy
					want := w.shortest(q)
					got, err := g.Solve(t.Context(), q)
					switch {
					case want == nil:
						checkReason(t, w, q, err)
					case err != nil || !w.legal(q, got.Ladder):
						t.Errorf("%+v: %+v, %v, want one of %q", q, got, err, want)
					case !got.Proven && strategy != doublets.Greedy, got.Proven && len(got.Ladder) != len(want[0]):
						t.Errorf("%+v: %+v, want %d steps", q, got, want[0].Steps())
					}
				}
			})
		})
	}
}

func visitsInOrder(ladder doublets.Ladder, via []string) bool {
	for _, word := range via {
		i := slices.Index(ladder, word)
		if i < 0 {
			return false
		}
		ladder = ladder[i+1:]
	}
	return true
}

func TestConstraintsAgreeWithExhaustiveSearch(t *testing.T) {
	forWorlds(t, 2048, 10, func(t *testing.T, w world) {
		g := w.graph(t)
		for range 8 {
			q := w.query()
			for range w.IntN(4) {
				q.Via = append(q.Via, w.likelyListed())
			}
			q.Steps = w.IntN(2) * w.IntN(9)
			allowed := func(l doublets.Ladder) bool { return visitsInOrder(l, q.Via) && (q.Steps == 0 || l.Steps() == q.Steps) }
			want := w.ladders(q, func(l doublets.Ladder, word string) bool { return !slices.Contains(l, word) })
			want = slices.DeleteFunc(want, func(l doublets.Ladder) bool { return !allowed(l) })

			got, err := g.Solve(t.Context(), q)
			if len(want) == 0 {
				checkReason(t, w, q, err)
				continue
			}
			fewest := len(slices.MinFunc(want, func(a, b doublets.Ladder) int { return len(a) - len(b) }))
			best := w.best(slices.DeleteFunc(want, func(l doublets.Ladder) bool { return len(l) > fewest }))
			if err != nil || !w.legal(q, got.Ladder) || !allowed(got.Ladder) || q.Steps == 0 && !slices.Equal(got.Ladder, best) {
				t.Errorf("%+v: %+v, %v, want %q", q, got, err, best)
			}
		}
	})
}
