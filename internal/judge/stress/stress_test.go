package stress

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/judge/problem"
)

// A model is a solution that needs no process, so that a test can afford many seeds.
type model func(problem.Case) Reply

func (m model) Answer(ctx context.Context, c problem.Case, _ time.Duration) (Reply, error) {
	return m(c), ctx.Err()
}

func number(n int) Reply { return Reply{Got: strconv.Itoa(n)} }

func steps(c problem.Case) int { return doublets.MinSteps(c.Begin, c.Target, c.Words) }

// bestFirst takes the word nearest the target each time. It returns how many it took, and the steps that it found.
func bestFirst(c problem.Case) (taken, found int) {
	depth := map[string]int{c.Begin: 0}
	for open := []string{c.Begin}; len(open) > 0; taken++ {
		slices.SortStableFunc(open, func(a, b string) int { return problem.Apart(a, c.Target) - problem.Apart(b, c.Target) })
		word := open[0]
		if open = open[1:]; word == c.Target {
			return taken, depth[word]
		}
		for _, next := range c.Words {
			if _, seen := depth[next]; !seen && problem.Apart(word, next) == 1 {
				depth[next], open = depth[word]+1, append(open, next)
			}
		}
	}
	return 0, 0
}

// unless answers rightly, except with 99 where the fault applies.
func unless(fault func(problem.Case) bool) model {
	return func(c problem.Case) Reply {
		if fault(c) {
			return number(99)
		}
		return number(steps(c))
	}
}

func TestFaultsAreFoundAndShrunk(t *testing.T) {
	for name, test := range map[string]struct {
		solution model
		words    int // at most
	}{
		"counts the words taken": {func(c problem.Case) Reply { taken, _ := bestFirst(c); return number(taken) }, 6},
		"greedy":                 {func(c problem.Case) Reply { _, found := bestFirst(c); return number(found) }, 10},
		"out of reach":           {unless(func(c problem.Case) bool { return slices.Contains(c.Words, c.Target) && steps(c) == 0 }), 3},
		"listed start":           {unless(func(c problem.Case) bool { return slices.Contains(c.Words, c.Begin) }), 3},
		"25 steps":               {unless(func(c problem.Case) bool { return steps(c) >= 25 }), 25},
		"50 words":               {unless(func(c problem.Case) bool { return len(c.Words) == 50 }), 50},
		"the tenth letter":       {unless(func(c problem.Case) bool { return steps(c) > 0 && len(c.Begin) == 10 && c.Begin[9] != c.Target[9] }), 3},
	} {
		for seed := range uint64(5) {
			r, err := Run(t.Context(), test.solution, Options{Problem: problem.Programmers43163, Seed: seed, Cases: DefaultCases})
			if err != nil || r.Verdict != WrongAnswer || len(r.Case.Words) > test.words || r.Expected.Breach != "" {
				t.Errorf("%s, seed %d: %s on %d words, %s, %v", name, seed, r.Verdict, len(r.Case.Words), r.Case, err)
			} else if r.Expected.String() != strconv.Itoa(steps(r.Case)) || r.Reply != test.solution(r.Case) {
				t.Errorf("%s, seed %d: %s and %s are not the answers to %s", name, seed, r.Expected, r.Reply.Got, r.Case)
			}
		}
	}
}

func TestALongLadderShrinksInALargeList(t *testing.T) {
	capped := model(func(c problem.Case) Reply {
		if n := steps(c); n > 0 && n < 150 {
			return number(n + 1)
		}
		return number(0)
	})
	r, err := Run(t.Context(), capped, Options{Problem: problem.LeetCode127, Seed: 1, Cases: DefaultCases})
	if err != nil || r.Original != 5000 || len(r.Case.Words) != 150 {
		t.Errorf("shrank %d words to %d, %v; want 5000 to 150", r.Original, len(r.Case.Words), err)
	}
}

func TestTimingDoesNotChangeTheResult(t *testing.T) {
	erratic := model(func(c problem.Case) Reply {
		time.Sleep(rand.N(time.Millisecond))
		_, found := bestFirst(c)
		return number(found)
	})
	var first Result
	for i := range 4 {
		r, err := Run(t.Context(), erratic, Options{Problem: problem.Programmers43163, Seed: 5, Cases: DefaultCases})
		if i == 0 {
			first = r
		}
		if err != nil || r.Verdict != WrongAnswer || r.Cases != first.Cases || r.Case.String() != first.Case.String() {
			t.Fatalf("got %s after %d cases, %v; the first run gave %s after %d", r.Case, r.Cases, err, first.Case, first.Cases)
		}
	}
}

func TestShrinkingPastTimeoutsIsBounded(t *testing.T) {
	var stalls atomic.Int32
	hangs := diagnoser{tester: tester{solution: model(func(problem.Case) Reply {
		stalls.Add(1)
		return Reply{Failure: Timeout, Stalled: true}
	})}}
	failure := Result{Verdict: WrongAnswer, Case: Generate(problem.LeetCode127, 1, SmallCases+7)}
	r, err := hangs.shrink(t.Context(), failure, func(int) {})
	// Each stall that is counted may have had a queue of others running beside it.
	if n := int(stalls.Load()); err != nil || n > maxStalls*(2+4*runtime.GOMAXPROCS(0)) || r.Verdict != WrongAnswer {
		t.Errorf("got %s after %d timeouts, %v", r.Verdict, n, err)
	}
}

func TestInterruptedShrinkingKeepsItsCase(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := Run(ctx, unless(func(c problem.Case) bool { return steps(c) >= 25 }), Options{
		Problem: problem.Programmers43163, Cases: DefaultCases,
		Progress: func(p Progress) {
			if p.Shrinking {
				cancel()
			}
		},
	})
	if !errors.Is(err, context.Canceled) || r.Verdict != WrongAnswer || steps(r.Case) < 25 {
		t.Errorf("got %s on %s, %v", r.Verdict, r.Case, err)
	}
}

func TestAnInterruptedCaseGetsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	interrupted := model(func(problem.Case) Reply {
		cancel()
		return Reply{}
	})
	r, err := tester{solution: interrupted}.test(ctx, Generate(problem.LeetCode127, 1, 0))
	if !errors.Is(err, context.Canceled) || r.Verdict != "" {
		t.Errorf("got %q, %v", r.Verdict, err)
	}
}
