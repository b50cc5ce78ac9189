package stress

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/doublets/doublets/internal/judge/problem"
)

// searchBy is a breadth-first search with its own idea of a step.
func searchBy(isStep func(a, b string) bool) model {
	return func(c problem.Case) Reply {
		depth := map[string]int{c.Begin: 0}
		for queue := []string{c.Begin}; len(queue) > 0; queue = queue[1:] {
			for _, next := range c.Words {
				if _, seen := depth[next]; !seen && isStep(queue[0], next) {
					depth[next], queue = depth[queue[0]]+1, append(queue, next)
				}
			}
		}
		return number(depth[c.Target])
	}
}

// onList is right, but on another list.
func onList(change func(c problem.Case) []string) model {
	return func(c problem.Case) Reply {
		c.Words = change(c)
		return number(steps(c))
	}
}

// zeroIf answers rightly, except with "no ladder" where the fault applies.
func zeroIf(fault func(problem.Case) bool) model {
	return onList(func(c problem.Case) []string {
		if fault(c) {
			return nil
		}
		return c.Words
	})
}

func withoutLetter(letter byte) model {
	return searchBy(func(a, b string) bool { return problem.Apart(a, b) == 1 && b[problem.FirstDifference(a, b)] != letter })
}

func cappedAt(most int) model { return zeroIf(func(c problem.Case) bool { return steps(c) > most }) }

// names returns what stress finds under several seeds, and what the samples show. A pass is "passed".
func names(t *testing.T, solution model) (bySeed []string, bySamples string) {
	t.Helper()
	name := func(v Verdict, f Finding) string {
		if f.Mistake != nil {
			return *f.Mistake
		} else if v == Passed {
			return string(v)
		}
		return ""
	}
	for seed := range uint64(2) {
		options := Options{Problem: problem.Programmers43163, Seed: seed, Cases: DefaultCases}
		r, err := Run(t.Context(), solution, options)
		if err != nil {
			t.Fatal(err)
		}
		bySeed = append(bySeed, name(r.Verdict, r.Report(options, "en").Finding))
	}
	samples := samplesOf(t, problem.Programmers43163)
	var answers []string
	for _, c := range samples.Cases {
		answers = append(answers, solution(problem.Case{Begin: c.Begin, Target: c.Target, Words: c.Words}).Got)
	}
	d, err := samples.Diagnose(strings.Join(answers, ","), "en")
	if err != nil {
		t.Fatal(err)
	}
	return bySeed, name(d.Verdict, d.Finding)
}

func TestEveryMissingLetterAndEveryCapIsNamed(t *testing.T) {
	check := func(want string, what any, solution model) {
		if bySeed, bySamples := names(t, solution); bySamples != want || !slices.Equal(slices.Compact(bySeed), []string{want}) {
			t.Errorf("%s of %v: stress says %q, and the samples %q", want, what, bySeed, bySamples)
		}
	}
	for letter := byte('a'); letter <= 'z'; letter++ {
		check("short-alphabet", string(letter), withoutLetter(letter))
	}
	for _, most := range []int{4, 5, 8, 9, 10, 20, 49} {
		check("depth-cap", most, cappedAt(most))
	}
	check("depth-cap", "the words' length", zeroIf(func(c problem.Case) bool { return steps(c) > len(c.Begin)+1 }))
	check("depth-cap", "the list's length", zeroIf(func(c problem.Case) bool { return steps(c) >= len(c.Words) }))
}

func TestOtherFaultsGetNoName(t *testing.T) {
	inRange := func(from, to int) model {
		return searchBy(func(a, b string) bool {
			end := min(to, len(a))
			return problem.Apart(a[from:end], b[from:end]) == 1
		})
	}
	for name, solution := range map[string]model{
		"two changes in a step":      searchBy(func(a, b string) bool { return problem.Apart(a, b) <= 2 }),
		"ignores the first position": inRange(1, 10),
		"compares five positions":    inRange(0, 5),
		"never changes the last":     searchBy(func(a, b string) bool { return problem.Apart(a, b) == 1 && a[len(a)-1] == b[len(b)-1] }),
		"only goes up":               searchBy(func(a, b string) bool { return problem.Apart(a, b) == 1 && a < b }),
		"ignores the first word":     onList(func(c problem.Case) []string { return c.Words[1:] }),
		"ignores the last word":      onList(func(c problem.Case) []string { return c.Words[:len(c.Words)-1] }),
		"reads twenty words":         onList(func(c problem.Case) []string { return c.Words[:min(20, len(c.Words))] }),
		"no listed start":            zeroIf(func(c problem.Case) bool { return slices.Contains(c.Words, c.Begin) }),
		"no single step":             zeroIf(func(c problem.Case) bool { return steps(c) == 1 }),
		"no long words":              zeroIf(func(c problem.Case) bool { return len(c.Begin) > 7 }),
		"no words of five letters":   zeroIf(func(c problem.Case) bool { return len(c.Begin) == 5 }),
		"no odd answer":              zeroIf(func(c problem.Case) bool { return steps(c)%2 == 1 }),
		"no detour":                  zeroIf(func(c problem.Case) bool { return steps(c) > problem.Apart(c.Begin, c.Target) }),
		"wants the target last":      zeroIf(func(c problem.Case) bool { return c.Words[len(c.Words)-1] != c.Target }),
		"a list of seven":            unless(func(c problem.Case) bool { return len(c.Words) == 7 }),
		"doubles":                    func(c problem.Case) Reply { return number(2 * steps(c)) },
		"wraps round":                func(c problem.Case) Reply { return number(steps(c) % 16) },
		"returns the list's length":  func(c problem.Case) Reply { return number(min(steps(c), 1) * len(c.Words)) },
		"returns a float":            func(c problem.Case) Reply { return Reply{Got: number(steps(c)).Got + ".0"} },
		"returns yes or no":          func(c problem.Case) Reply { return number(min(steps(c), 1)) },
		"one more at five steps":     func(c problem.Case) Reply { return number(steps(c) + map[int]int{5: 1}[steps(c)]) },
	} {
		bySeed, bySamples := names(t, solution)
		if !slices.Equal(slices.Compact(bySeed), []string{""}) || bySamples != "" && bySamples != "passed" {
			t.Errorf("%s: stress says %q, and the samples %q", name, bySeed, bySamples)
		}
	}
}

func TestSmallFailuresAreInCommonWords(t *testing.T) {
	countsTaken := model(func(c problem.Case) Reply { taken, _ := bestFirst(c); return number(taken) })
	for seed := range uint64(10) {
		r, err := Run(t.Context(), countsTaken, Options{Problem: problem.Programmers43163, Seed: seed, Cases: DefaultCases})
		common := commonWords(len(r.Case.Begin))
		isRare := func(word string) bool { return !slices.Contains(common, word) }
		if err != nil || r.Verdict != WrongAnswer || r.Reply != countsTaken(r.Case) || isRare(r.Case.Begin) || slices.ContainsFunc(r.Case.Words, isRare) {
			t.Errorf("seed %d: %s on %s, %v", seed, r.Verdict, r.Case, err)
		}
	}
}

// reusing is a solution whose reused process may behave otherwise than a fresh one.
type reusing struct {
	fresh, reused model
	freshRuns     atomic.Int32
}

func (r *reusing) Answer(ctx context.Context, c problem.Case, limit time.Duration) (Reply, error) {
	r.freshRuns.Add(1)
	return r.fresh.Answer(ctx, c, limit)
}

func (r *reusing) AnswerQuickly(ctx context.Context, c problem.Case, limit time.Duration) (Reply, error) {
	return r.reused.Answer(ctx, c, limit)
}

func TestOnlyAFreshProcessConvicts(t *testing.T) {
	right, wrong := cappedAt(99), cappedAt(2)
	for name, test := range map[string]struct {
		solution  *reusing
		verdict   Verdict
		freshRuns int32
	}{
		"right":             {&reusing{fresh: right, reused: right}, Passed, 0},
		"wrong":             {&reusing{fresh: wrong, reused: wrong}, WrongAnswer, 1},
		"wrong only reused": {&reusing{fresh: right, reused: wrong}, Passed, int32(2 + len(tinyCases(problem.Programmers43163)) + DefaultCases)},
	} {
		r, err := Run(t.Context(), test.solution, Options{Problem: problem.Programmers43163, Seed: 1, Cases: DefaultCases})
		if runs := test.solution.freshRuns.Load(); err != nil || r.Verdict != test.verdict || runs != test.freshRuns {
			t.Errorf("%s: %s after %d fresh runs, %v", name, r.Verdict, runs, err)
		}
	}
}

func TestTheCaseShownProvesTheMistakeNamed(t *testing.T) {
	withTarget := onList(func(c problem.Case) []string { return append(slices.Clip(c.Words), c.Target) })
	for want, test := range map[string]struct {
		solution model
		proves   func(r Result, got int) bool
	}{
		"counts-visits": { // and counts words
			func(c problem.Case) Reply { taken, found := bestFirst(c); return number(taken + min(found, 1)) },
			func(r Result, got int) bool { return got > len(r.Expected.Ladder) },
		},
		"no-ladder-value": { // and steps to an unlisted target
			func(c problem.Case) Reply { return Reply{Got: strings.Replace(" "+withTarget(c).Got, " 0", "99", 1)} },
			func(_ Result, got int) bool { return got == 99 },
		},
	} {
		for seed := range uint64(5) {
			r, err := Run(t.Context(), test.solution, Options{Problem: problem.Programmers43163, Seed: seed, Cases: DefaultCases})
			got, _ := r.Case.Problem.Steps(r.Reply.Got)
			if err != nil || r.Mistake == nil || r.Mistake.Code != want || !test.proves(r, got) {
				t.Errorf("%s, seed %d: got %d on %s, named %+v, %v", want, seed, got, r.Case, r.Mistake, err)
			}
		}
	}
}
