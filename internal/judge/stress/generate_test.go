package stress

import (
	"reflect"
	"slices"
	"testing"

	"github.com/doublets/doublets/internal/judge/paste"
	"github.com/doublets/doublets/internal/judge/problem"
)

func TestCasesAreLegalAndReadBack(t *testing.T) {
	for _, rules := range problem.All() {
		for seed := range uint64(2) {
			for i := range DefaultCases {
				c := Generate(rules, seed, i)
				if answer, err := c.Solve(t.Context()); err != nil || answer.Breach != "" {
					t.Fatalf("%s, seed %d, case %d: %s, %v", rules, seed, i, answer.Breach, err)
				}
				again, err := paste.Parse(c.String())
				if err != nil || len(again) != 1 || again[0].Problem != rules ||
					again[0].Begin != c.Begin || again[0].Target != c.Target || !slices.Equal(again[0].Words, c.Words) {
					t.Fatalf("%s reads back as %v, %v", c, again, err)
				}
			}
		}
	}
}

func TestSeedDecidesTheCases(t *testing.T) {
	first := Generate(problem.LeetCode127, 1, 50)
	if !reflect.DeepEqual(first, Generate(problem.LeetCode127, 1, 50)) || reflect.DeepEqual(first, Generate(problem.LeetCode127, 2, 50)) {
		t.Error("the cases must follow from the seed, and change with it")
	}
}

func TestDefaultRunCoversTheLimits(t *testing.T) {
	for _, rules := range problem.All() {
		limits := rules.Limits()
		seen := map[string]bool{}
		changes := map[[2]int]bool{} // by word length and position
		written := map[byte]bool{}
		for i := range DefaultCases {
			c := Generate(rules, 1, i)
			answer, _ := c.Solve(t.Context())
			for what, found := range map[string]bool{
				"a listed start":         slices.Contains(c.Words, c.Begin),
				"an unlisted target":     !slices.Contains(c.Words, c.Target),
				"a target out of reach":  slices.Contains(c.Words, c.Target) && answer.Ladder == nil,
				"one step":               len(answer.Ladder) == 2,
				"a detour":               len(answer.Ladder)-1 > problem.Apart(c.Begin, c.Target),
				"the shortest list":      len(c.Words) == limits.MinWords,
				"a ladder of every word": len(answer.Ladder)-1 == limits.MaxWords,
			} {
				seen[what] = seen[what] || found
			}
			for step := 1; step < len(answer.Ladder); step++ {
				for p, letter := range []byte(answer.Ladder[step]) {
					if letter != answer.Ladder[step-1][p] {
						changes[[2]int{len(c.Begin), p}], written[letter] = true, true
					}
				}
			}
		}
		for what, found := range seen {
			if !found {
				t.Errorf("%s: no case has %s", rules, what)
			}
		}
		positions := (limits.MinLength + limits.MaxLength) * (limits.MaxLength - limits.MinLength + 1) / 2
		if len(changes) != positions || len(written) != len(limits.Alphabet) {
			t.Errorf("%s: ladders change %d of %d positions, to %d letters of %s", rules, len(changes), positions, len(written), limits.Alphabet)
		}
	}
}

// The oracle takes every case from a grid of words that has room for any shape of so few.
func TestEveryTinyShapeIsRun(t *testing.T) {
	run := map[string]bool{}
	for _, id := range problem.All() {
		cases := tinyCases(id)
		for _, c := range cases {
			if answer, err := c.Solve(t.Context()); err != nil || answer.Breach != "" || len(cases) > DefaultCases {
				t.Fatalf("%s, of %d cases: %s, %v", c, len(cases), answer.Breach, err)
			}
			run[shapeKey(c)] = run[shapeKey(c)] || id == problem.LeetCode127
		}
	}
	var grid []string
	for i := range 4 * 4 * 4 {
		grid = append(grid, string([]byte{byte(i / 16), byte(i / 4 % 4), byte(i % 4)}))
	}
	begin := grid[0]
	for _, target := range grid[1:] {
		has := func(words ...string) bool {
			return run[shapeKey(problem.Case{Begin: begin, Target: target, Words: words})]
		}
		for _, x := range grid {
			for _, y := range grid {
				isThree := x != y && x != target && y != target
				if !has(x) || x != y && !has(x, y) || isThree && !has(x, target, y) && !has(y, target, x) {
					t.Fatalf("no tiny case has the shape of %q to %q over %q and %q", begin, target, x, y)
				}
			}
		}
	}
}
