package doublets_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/wordlist"
)

// TestCases runs every way of solving on inputs where published solutions go wrong.
func TestCases(t *testing.T) {
	text, err := os.ReadFile("testdata/cases/ladders.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Why, Begin, Target string
		Steps              int // null, for no ladder, reads as 0
		Count              int64
		Words              []string
	}
	if err := json.Unmarshal(text, &cases); err != nil || len(cases) == 0 {
		t.Fatal(len(cases), err)
	}
	for _, c := range cases {
		t.Run(c.Why, func(t *testing.T) {
			if got := doublets.MinSteps(c.Begin, c.Target, c.Words); got != c.Steps {
				t.Errorf("MinSteps = %d, want %d", got, c.Steps)
			}
			g, q := newGraph(t, c.Words, doublets.Options{}), doublets.Query{From: c.Begin, To: c.Target}
			checkCount(t, g, q, c.Steps, c.Count)
			for _, q.Strategy = range doublets.Strategies() {
				got, err := g.Solve(t.Context(), q)
				switch {
				case q.Strategy == doublets.Backtrack && c.Why == "exhaustive backtracking never finishes":
					if !errors.Is(err, doublets.ErrWorkLimit) || got.Proven {
						t.Errorf("backtrack: %+v, %v, want the work limit", got, err)
					}
				case errors.Is(err, doublets.ErrNoLadder) != (c.Count == 0),
					got.Ladder.Steps() != c.Steps && (got.Proven || q.Strategy != doublets.Greedy):
					t.Errorf("%s: %+v, %v, want %d steps", q.Strategy, got, err, c.Steps)
				}
			}
		})
	}
}

// unstated stands for a figure that a source does not give.
const unstated = -1

func checkCount(t *testing.T, g *doublets.Graph, q doublets.Query, steps int, count int64) {
	t.Helper()
	dag, err := g.Shortest(t.Context(), q)
	switch {
	case count == 0:
		if !errors.Is(err, doublets.ErrNoLadder) {
			t.Errorf("%s to %s: %v, want no ladder", q.From, q.To, err)
		}
	case err != nil:
		t.Errorf("%s to %s: %v", q.From, q.To, err)
	case steps != unstated && dag.Steps() != steps, count != unstated && dag.Count().Int64() != count:
		t.Errorf("%s to %s: %v ladders of %d steps, want %d of %d", q.From, q.To, dag.Count(), dag.Steps(), count, steps)
	}
}

func corpusGraph(t *testing.T, name string) *doublets.Graph {
	t.Helper()
	folder := os.Getenv("DOUBLETS_CORPUS")
	if folder == "" {
		t.Skip("DOUBLETS_CORPUS does not name the folder of public word lists")
	}
	list, err := wordlist.ReadFile(t.Context(), filepath.Join(folder, name), wordlist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return newGraph(t, list.Words, doublets.Options{Ranks: list.Ranks})
}

// TestPublishedLadders checks the results of Knuth's Stanford GraphBase, UNSW's
// COMP6771 and Rosetta Code.
func TestPublishedLadders(t *testing.T) {
	type result struct {
		from, to string
		steps    int
		count    int64
	}
	for name, results := range map[string][]result{
		"knuth-words.dat":      {{"chaos", "order", 12, unstated}, {"words", "graph", 7, unstated}, {"nodes", "graph", 9, unstated}, {"pound", "marks", 0, 0}},
		"comp6771-english.txt": {{"work", "play", unstated, 12}, {"awake", "sleep", unstated, 2}, {"airplane", "tricycle", 0, 0}},
		"unixdict.txt":         {{"boy", "man", 3, unstated}, {"girl", "lady", 7, unstated}, {"child", "adult", 0, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			g := corpusGraph(t, name)
			for _, r := range results {
				checkCount(t, g, doublets.Query{From: r.from, To: r.to}, r.steps, r.count)
			}
		})
	}
}

func TestKnuthsGraph(t *testing.T) {
	g := corpusGraph(t, "knuth-words.dat")
	want := doublets.Figures{Words: 5757, Edges: 14135, Components: 853, Largest: 4493, Isolated: 671}
	if stats, err := g.Stats(t.Context()); err != nil || stats.Figures != want {
		t.Errorf("Stats = %+v, %v, want %+v", stats.Figures, err, want)
	}
	if d, err := g.Longest(t.Context(), doublets.LongestQuery{}); err != nil || d.Ladder.Steps() != 29 || !d.Proven {
		t.Errorf("Longest = %+v, %v, want 29 steps", d, err)
	}
}

func TestMinStepsTakesLettersAsGiven(t *testing.T) {
	for _, c := range []struct {
		begin, target string
		words         []string
		want          int
	}{
		{"hit", "Hit", []string{"Hit"}, 1},
		{"hit", "hot", []string{"HOT"}, 0},
		{"a-b", "a\n ", []string{"a- ", "a\n ", ""}, 2},
		{"a\x00", "\xff\xfe", []string{"a\xfe", "\xff\xfe", "\xfd\xfd"}, 2},
		{"e\u0301a", "ea", []string{"ea"}, 1},
		{"🇰🇷a", "👩‍🚀a", []string{"👩‍🚀a"}, 1},
		{"", "", nil, 0},
		{"", "a", []string{"", "a"}, 0},
	} {
		if got := doublets.MinSteps(c.begin, c.target, c.words); got != c.want {
			t.Errorf("MinSteps(%q, %q, %q) = %d, want %d", c.begin, c.target, c.words, got, c.want)
		}
	}
}

// A single pass that keeps each word's best (worst, sum) would reach the rare
// word by way of the pair ranked 5 and 5, whose sum is not the smallest.
func TestRanksTakeTwoPasses(t *testing.T) {
	words := []string{"abaaaa", "abbaaa", "aabaaa", "baaaaa", "babaaa", "bbbaaa", "bbbbaa"}
	for _, reversed := range []bool{false, true} {
		g := newGraph(t, append(words, "aaaaaa"), doublets.Options{Ranks: []int{5, 5, 9, 1, 6, 9, 1, 1}})
		want := doublets.Ladder{"aaaaaa", "baaaaa", "babaaa", "bbbaaa", "bbbbaa"}
		if reversed {
			slices.Reverse(want)
		}
		if got, err := g.Solve(t.Context(), doublets.Query{From: want[0], To: want[4]}); err != nil || !slices.Equal(got.Ladder, want) {
			t.Errorf("%q, %v, want %q", got.Ladder, err, want)
		}
	}
}
