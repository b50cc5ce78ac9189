package stress

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/doublets/doublets/internal/judge/problem"
)

// A searcher is a solution that times out after so many words taken, which needs no clock.
type searcher struct {
	depthFirst bool
	// marks is when it marks a word: "never", on "queueing" it, on "taking" it, at the end of its "level",
	// only along its own "path", or in a copy that also has its earlier "siblings".
	marks string
}

func (s searcher) answer(c problem.Case) Reply {
	type entry struct {
		word  string
		steps int
		seen  map[string]bool
	}
	const budget = 40_000
	near := map[string][]string{}
	depth, open, reached := map[string]int{}, []entry{{c.Begin, 0, map[string]bool{}}}, false
	for taken := 0; len(open) > 0 && (s.depthFirst || !reached); taken++ {
		if taken > budget || len(open) > budget {
			return Reply{Failure: Timeout, Stalled: true}
		}
		var from entry
		if last := len(open) - 1; s.depthFirst {
			from, open = open[last], open[:last]
		} else {
			from, open = open[0], open[1:]
		}
		if reached = from.word == c.Target; reached {
			continue
		}
		if _, known := near[from.word]; !known {
			near[from.word] = slices.DeleteFunc(slices.Clone(c.Words), func(word string) bool { return problem.Apart(word, from.word) != 1 })
		}
		from.seen[from.word] = s.marks == "taking" || s.marks == "path" || from.seen[from.word]
		before := len(open)
		for _, word := range near[from.word] {
			if depth[word] = cmp.Or(depth[word], from.steps+1); from.seen[word] || s.marks == "level" && depth[word] <= from.steps {
				continue
			}
			from.seen[word] = s.marks == "queueing" || s.marks == "siblings"
			next := entry{word, from.steps + 1, from.seen}
			if s.marks == "path" || s.marks == "siblings" {
				next.seen = maps.Clone(from.seen)
			}
			open = append(open, next)
		}
		if s.depthFirst {
			slices.Reverse(open[before:])
		}
	}
	// Only its time is in question, so it gives the right answer.
	answer, _ := c.Solve(context.Background())
	return Reply{Got: answer.String()}
}

func TestStallsAreNamedAndDescribed(t *testing.T) {
	const outOfReach = ", and a target out of reach"
	for _, test := range []struct {
		solution         searcher
		id               problem.ID
		want, shape      string
		eightCasesNameIt bool
	}{
		{searcher{false, "never"}, problem.Programmers43163, "no-visited", "a list of 3 words" + outOfReach, true},
		{searcher{true, "path"}, problem.Programmers43163, "every-path", "12 words that all differ only in the first letter" + outOfReach, true},
		{searcher{true, "siblings"}, problem.Programmers43163, "every-path", "25 words that all differ only in the first letter" + outOfReach, true},
		{searcher{false, "taking"}, problem.LeetCode127, "marks-late", "a dead end at each end", false},
		{searcher{false, "level"}, problem.LeetCode126, "dead-ends", "a dead end at each end", true},
	} {
		t.Run(test.solution.marks, func(t *testing.T) {
			t.Parallel()
			r, err := Run(t.Context(), model(test.solution.answer), Options{Problem: test.id, Seed: 1, Cases: DefaultCases, CaseTimeout: time.Hour})
			if err != nil || r.Verdict != Timeout || r.Mistake == nil || r.Mistake.Code != test.want || r.Allowed != time.Hour {
				t.Fatalf("got %s after %v on %.300s, named %+v, %v", r.Verdict, r.Allowed, r.Case, r.Mistake, err)
			}
			if shape := r.Shape(); !strings.HasPrefix(shape.English, test.shape) || strings.Contains(shape.Korean, "%!") {
				t.Errorf("the shape is %+v", shape)
			}
			if !test.eightCasesNameIt {
				return
			}
			samples := samplesOf(t, test.id)
			var answers []string
			for _, c := range samples.Cases {
				reply := test.solution.answer(problem.Case{Problem: test.id, Begin: c.Begin, Target: c.Target, Words: c.Words})
				answers = append(answers, cmp.Or(reply.Got, string(reply.Failure)))
			}
			if d, err := samples.Diagnose(strings.Join(answers, ","), "en"); err != nil || d.Found != r.Mistake {
				t.Errorf("the eight cases give %s, named %+v, %v", d.Verdict, d.Found, err)
			}
		})
	}
}

func TestASearchThatNeverGivesUpIsNamed(t *testing.T) {
	spins := model(func(c problem.Case) Reply {
		if steps(c) == 0 && slices.Contains(c.Words, c.Target) {
			return Reply{Failure: Timeout, Stalled: true}
		}
		return number(steps(c))
	})
	r, err := Run(t.Context(), spins, Options{Problem: problem.Programmers43163, Seed: 1, Cases: DefaultCases})
	if err != nil || r.Mistake == nil || r.Mistake.Code != "never-gives-up" {
		t.Errorf("got %s on %s, named %+v, %v", r.Verdict, r.Case, r.Mistake, err)
	}
}

// These two tests run on the fake clock of synctest, so they neither wait nor depend on the machine.

// sleeper takes a time on each case that depends on its list, and is right if it gets that long.
type sleeper func(problem.Case) time.Duration

func (s sleeper) Answer(ctx context.Context, c problem.Case, limit time.Duration) (Reply, error) {
	select {
	case <-ctx.Done():
	case <-time.After(min(s(c), limit)):
	}
	if s(c) > limit {
		return Reply{Failure: Timeout, Stalled: true}, ctx.Err()
	}
	return number(steps(c)), ctx.Err()
}

func TestGrowthIsShownOverThreeSizes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		doubles := sleeper(func(c problem.Case) time.Duration { return time.Millisecond << len(c.Words) })
		tester := tester{solution: doubles}
		failure, _ := tester.test(t.Context(), listed(problem.Programmers43163, "aaa", "zzz", alphabetAt("?aa", "bcdefghijklmn")+"zzz"))
		got, err := tester.growth(t.Context(), failure)
		if want := []Timing{{6, 0.064}, {7, 0.128}, {8, 0.256}}; err != nil || !slices.Equal(got, want) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	})
}

func TestAnEndlessLoopIsWaitedForInFullOnlyOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		loops := sleeper(func(c problem.Case) time.Duration {
			if (searcher{marks: "never"}).answer(c).Stalled {
				return time.Hour
			}
			return 0
		})
		start := time.Now()
		r, err := Run(t.Context(), loops, Options{Problem: problem.Programmers43163, Seed: 1, Cases: DefaultCases})
		if waited := time.Since(start); err != nil || r.Mistake == nil || r.Growth != nil || waited >= 2*shortTimeout {
			t.Errorf("waited %v for %+v, %v", waited, r, err)
		}
	})
}
