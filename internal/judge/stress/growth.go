package stress

import (
	"context"
	"fmt"
	"slices"

	"github.com/doublets/doublets/internal/judge/mistake"
	"github.com/doublets/doublets/internal/judge/problem"
)

// A Timing is how long a solution took on a list of so many words.
type Timing struct {
	Words   int     `json:"words"`
	Seconds float64 `json:"seconds"`
}

// isTooSlow reports whether the case ran the solution out of time or memory.
func (r Result) isTooSlow() bool { return r.Reply.Stalled && !r.Reply.Overprinted }

// growth times a solution on ever larger parts of a case that stalled it. It returns three sizes, each of
// which took at least twice as long as the one before, or nil if there are none, as in an endless loop.
func (t tester) growth(ctx context.Context, failure Result) ([]Timing, error) {
	if !failure.isTooSlow() || len(failure.Case.Words) <= fewWords {
		return nil, nil
	}
	t.options.CaseTimeout = failure.Allowed / 2
	part, least, most := partsOf(failure)
	// This run is not timed, as it may have to start a process.
	if _, err := t.test(ctx, part(least)); err != nil {
		return nil, err
	}
	var runs []Result
	for n := least; n < most; n += max(1, (n-least)/12) {
		r, err := t.test(ctx, part(n))
		if err != nil {
			return nil, err
		}
		if r.Reply.Failure != "" {
			break
		}
		if runs = append(runs, r); r.took > failure.Allowed/8 {
			break
		}
	}
	var timings []Timing
	for _, r := range slices.Backward(runs) {
		if seconds := r.took.Seconds(); timings == nil || len(timings) < 3 && r.took > 0 && 2*max(seconds, 0.001) <= timings[0].Seconds {
			timings = slices.Insert(timings, 0, Timing{len(r.Case.Words), float64(max(r.took.Milliseconds(), 1)) / 1000})
		}
	}
	// Times that are all far below the limit show only noise.
	if len(timings) < 3 || timings[2].Seconds < failure.Allowed.Seconds()/40 {
		return nil, nil
	}
	return timings, nil
}

// partsOf returns a function that cuts a case down to about n words of the same shape, and the range of n.
// A case that is mostly its ladder gets a shorter one. Any other keeps its ladder, and the words nearest its start.
func partsOf(r Result) (part func(n int) problem.Case, least, most int) {
	c, ladder := r.Case, r.Expected.Ladder
	if r.isMostlyLadder() {
		return func(n int) problem.Case {
			shorter := keepOnly(c, ladder[1:n+1])
			shorter.Target = ladder[n]
			return shorter
		}, c.Problem.Limits().MinWords + 1, len(ladder) - 1
	}
	order, left := []string{c.Begin}, c.Words
	for i := 0; i < len(order); i++ {
		var further []string
		for _, word := range left {
			if problem.Apart(order[i], word) == 1 {
				order = append(order, word)
			} else {
				further = append(further, word)
			}
		}
		left = further
	}
	core := append([]string{c.Target}, ladder...)
	rest := slices.DeleteFunc(append(order[1:], left...), func(word string) bool { return slices.Contains(core, word) })
	return func(n int) problem.Case { return keepOnly(c, slices.Concat(core, rest[:n])) }, 0, len(rest)
}

func (r Result) isMostlyLadder() bool { return 4*len(r.Expected.Ladder) > 3*len(r.Case.Words) }

// Shape describes a case that ran the solution out of time or memory. For any other result it is empty.
func (r Result) Shape() mistake.Text {
	if !r.isTooSlow() {
		return mistake.Text{}
	}
	c, steps := r.Case, len(r.Expected.Ladder)-1
	textf := func(english, korean string, args ...any) mistake.Text {
		return mistake.Text{English: fmt.Sprintf(english, args...), Korean: fmt.Sprintf(korean, args...)}
	}
	target := textf("a target out of reach", "도달할 수 없는 목표 단어")
	switch {
	case steps == 1:
		target = textf("a target one step away", "한 번에 닿는 목표 단어")
	case steps > 1:
		target = textf("a target %d steps away", "%d번 변환해야 닿는 목표 단어", steps)
	case !slices.Contains(c.Words, c.Target):
		target = textf("a target that is not listed", "목록에 없는 목표 단어")
	}
	list := textf("a list of %d words", "단어 %d개의 목록", len(c.Words))
	switch size, p := largestCrowd(c); {
	case len(c.Words) == 1:
		list = textf("a list of one word", "단어 하나뿐인 목록")
	case size > fewWords && size >= len(c.Words)-1:
		ordinals := []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
		list = textf("%[1]d words that all differ only in the %[2]s letter", "%[3]d번째 글자만 서로 다른 단어 %[1]d개", size, ordinals[p], p+1)
	case r.Mistake != nil && (r.Mistake.Code == "dead-ends" || r.Mistake.Code == "marks-late"):
		list = textf("a dead end at each end of the ladder, which forks and joins again %d times",
			"경로의 양쪽 끝에 달린, 갈라졌다 합쳐지기를 %d번 되풀이하는 막다른 길", deadEndForks)
	case size > fewWords:
		list = textf("%d words, in groups of up to %d that are all neighbours", "많게는 %[2]d개씩 서로 모두 이웃인 단어 %[1]d개", len(c.Words), size)
	case len(c.Words) > fewWords && r.isMostlyLadder():
		list = textf("%d words that make one long ladder", "하나의 긴 경로를 이루는 단어 %d개", len(c.Words))
	}
	return mistake.Text{English: list.English + ", and " + target.English, Korean: list.Korean + ", 그리고 " + target.Korean}
}

// largestCrowd returns the most listed words that differ only in one position, and that position.
func largestCrowd(c problem.Case) (size, position int) {
	crowds := map[string]int{}
	for _, word := range c.Words {
		for p := range len(word) {
			pattern := changed(word, p, '*')
			if crowds[pattern]++; crowds[pattern] > size {
				size, position = crowds[pattern], p
			}
		}
	}
	return size, position
}
