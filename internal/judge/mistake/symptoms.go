package mistake

// The mistakes in this file are known by their symptoms. Those in models.go are acted out.

import (
	"math"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/judge/problem"
)

func isRight(t *Trial) bool { return t.Right }

// withNumericAnswer returns the trials with a ladder, if the judge asks for a number.
func withNumericAnswer(trials []*Trial) []*Trial {
	return only(withLadder(trials), func(t *Trial) bool { return t.Problem != problem.LeetCode126 })
}

func isOutByOne(trials []*Trial) []*Trial {
	for _, offset := range []int{1, -1} {
		outByOne := func(t *Trial) bool { return t.counted && t.got == t.want+offset }
		if witnesses := failuresIf(withNumericAnswer(trials), outByOne); witnesses != nil {
			return witnesses
		}
	}
	return nil
}

// countsDeadEnds fits answers that are never too low, and are too high even where there is only one
// ladder, by no more than the other words in reach.
// Whether a solution counts the two ends shifts all its answers alike.
func countsDeadEnds(trials []*Trial) []*Trial {
	if sharesCounter(trials) != nil { // which has the same symptoms, and a closer fit
		return nil
	}
	for _, offset := range []int{0, 1, -1} {
		witnesses := failuresIf(withNumericAnswer(trials), func(t *Trial) bool {
			// On a cycle, a search that marks late takes some words more than once.
			return t.counted && t.got >= t.want+offset && (t.got <= t.reached+offset || !t.isTree())
		})
		witnesses = only(witnesses, func(t *Trial) bool { return t.got > t.want+offset })
		hasOneLadder := func(t *Trial) bool { return t.isTree() && !slices.Contains(t.Words, t.Begin) }
		// Dead ends add up. An answer that is never more than one too high has some other cause.
		isFarOut := func(t *Trial) bool { return t.got > t.want+offset+1 }
		if slices.ContainsFunc(witnesses, hasOneLadder) && slices.ContainsFunc(witnesses, isFarOut) {
			return witnesses
		}
	}
	return nil
}

// takesLongWay fits a solution whose every wrong answer is the length of a real ladder. One that takes
// "at most one change" for a step may also step from the begin word to its listed twin, which is no witness.
func takesLongWay(trials []*Trial) []*Trial {
	isLongWay := func(t *Trial) bool { return !t.gaveUp && t.got > t.want && t.hasLadderOf(t.got) }
	return only(failuresIf(withLadder(trials), func(t *Trial) bool {
		return t.Right || isLongWay(t) || !t.gaveUp && slices.Contains(t.Words, t.Begin) && t.hasLadderOf(t.got-1)
	}), isLongWay)
}

// hasLadderOf reports whether a ladder has just so many steps, or there are too many paths to tell.
func (g *graph) hasLadderOf(wanted int) (found bool) {
	toTarget := g.distances(g.target, func(u, _ int) bool { return u != 0 })
	sawAll := g.walkPaths(0, g.target, func(node, steps int) bool {
		found = found || node == g.target && steps == wanted
		return !found && toTarget[node] != none && steps+toTarget[node] <= wanted
	})
	return found || !sawAll
}

// needsThreeLetters fits a solution that is right at three letters, and at each greater length is wrong on most
// ladders that change the last position.
func needsThreeLetters(trials []*Trial) []*Trial {
	trials = withLadder(trials)
	hasThree := func(t *Trial) bool { return len(t.Begin) == 3 }
	rightOverWrong := map[int]int{} // by length
	for _, t := range trials {
		if length := len(t.Begin); length > 3 && t.Begin[length-1] != t.Target[length-1] {
			if t.Right {
				rightOverWrong[length]++
			} else {
				rightOverWrong[length]--
			}
		}
	}
	for _, balance := range rightOverWrong {
		if balance >= 0 {
			return nil
		}
	}
	if len(rightOverWrong) == 0 || !slices.ContainsFunc(trials, hasThree) {
		return nil
	}
	return failuresIf(trials, func(t *Trial) bool { return t.Right || !hasThree(t) })
}

// stopsAtDepth fits a solution that is right up to some number of steps,
// and past that gives no ladder or always the same number.
func stopsAtDepth(trials []*Trial) []*Trial {
	trials = withLadder(trials)
	right := only(trials, isRight)
	if !slices.ContainsFunc(right, func(t *Trial) bool { return t.want >= 2 }) {
		return nil
	}
	// The bound is a constant, or else is added to the length of the words or of the list.
	for _, bound := range []struct {
		base  func(*Trial) int
		least int
	}{
		{func(*Trial) int { return 0 }, 1},
		{func(t *Trial) int { return len(t.Begin) }, 3},
		{func(t *Trial) int { return len(t.Words) }, 3},
	} {
		deepest, longestList := math.MinInt, 0
		for _, t := range right {
			deepest, longestList = max(deepest, t.want-bound.base(t)), max(longestList, len(t.Words))
		}
		failures := failuresIf(trials, func(t *Trial) bool { return t.Right || t.want-bound.base(t) > deepest })
		// If every failure has a longer list than any success, it may be the list that is cut short.
		if len(failures) < bound.least || !slices.ContainsFunc(failures, func(t *Trial) bool { return min(len(t.Words), longLadder) <= longestList }) {
			continue
		}
		if witnesses := failuresIf(failures, func(t *Trial) bool { return t.gaveUp }); witnesses != nil {
			return witnesses
		}
		// The judges' own example takes four steps, so that number is likelier left from a call at the top level.
		const exampleSteps = 4
		return failuresIf(failures, func(t *Trial) bool {
			return t.claims(failures[0].got) && t.got != exampleSteps && deepest+bound.base(t) <= t.got && t.got < t.want
		})
	}
	return nil
}

// lacksLetter fits if there is a letter that no right answer needed, and whose lack explains each wrong one.
func lacksLetter(trials []*Trial) []*Trial {
	trials = withLadder(trials)
	if !slices.ContainsFunc(trials, isRight) {
		return nil
	}
	for _, missing := range unneededLetters(trials, false) {
		witnesses := failuresIf(trials, func(t *Trial) bool { return t.Right || t.claims(t.stepsWithout(missing, false)) })
		if len(witnesses) >= 2 {
			return witnesses
		}
	}
	// A search from both ends lacks the letter on whichever side it happens to come from. That is
	// so loose a fit that a few trials could give it by chance.
	const enoughTrials = 30
	for _, missing := range unneededLetters(trials, true) {
		witnesses := failuresIf(trials, func(t *Trial) bool {
			meetsIt := t.stepsWithout(missing, false) != t.want || strings.ContainsAny(t.Begin, string(missing))
			return t.Right || meetsIt && (t.gaveUp || t.got > t.want)
		})
		if witnesses != nil && len(trials) >= enoughTrials {
			return witnesses
		}
	}
	return nil
}

// unneededLetters returns each letter that no right answer needed, and then all of them together if they are few.
func unneededLetters(trials []*Trial, fromBothEnds bool) [][]byte {
	alphabet := trials[0].Problem.Limits().Alphabet
	var sets [][]byte
	for _, letter := range []byte(alphabet) {
		needsIt := func(t *Trial) bool { return t.Right && t.stepsWithout([]byte{letter}, fromBothEnds) != t.want }
		if !slices.ContainsFunc(trials, needsIt) {
			sets = append(sets, []byte{letter})
		}
	}
	if 1 < len(sets) && len(sets) <= len(alphabet)/8 {
		sets = append(sets, slices.Concat(sets...))
	}
	return sets
}

// stepsWithout returns the steps of a shortest ladder that writes none of these letters,
// except, if fromBothEnds, where the target has them.
func (t *Trial) stepsWithout(letters []byte, fromBothEnds bool) int {
	return t.distances(0, func(u, v int) bool {
		p := problem.FirstDifference(t.words[u], t.words[v])
		return !slices.Contains(letters, t.words[v][p]) || fromBothEnds && t.words[v][p] == t.Target[p]
	})[t.target]
}

// failsWithoutLadder fits a solution that is right wherever there is a ladder, and elsewhere ends with something else.
func failsWithoutLadder(trials []*Trial) []*Trial {
	failures := failuresIf(inTime(trials), func(t *Trial) bool { return t.Right || t.want == none && t.Ending != Exhausted })
	return only(failures, func(t *Trial) bool { return !t.steppedToUnlistedTarget() })
}

// stepsToUnlistedTarget fits a solution whose wrong answers would be right if the target were listed.
func stepsToUnlistedTarget(trials []*Trial) []*Trial {
	answered := only(inTime(trials), func(t *Trial) bool { return t.want != none || t.Ending != Exhausted })
	return failuresIf(answered, func(t *Trial) bool { return t.Right || t.steppedToUnlistedTarget() })
}

func (t *Trial) steppedToUnlistedTarget() bool {
	if t.target != none || !t.counted {
		return false
	}
	listed := newGraph(problem.Case{Begin: t.Begin, Target: t.Target, Words: append(slices.Clip(t.Words), t.Target)})
	steps := listed.distances(0, anyEdge)[listed.target]
	return steps != none && t.got == steps
}

// failsOnEqualEnds fits a solution that is right wherever a ladder takes a step, and wrong wherever it takes none.
func failsOnEqualEnds(trials []*Trial) []*Trial {
	return failuresIf(withLadder(trials), func(t *Trial) bool { return t.Right == (t.want != 0) })
}
