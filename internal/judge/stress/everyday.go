package stress

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/judge/problem"
	"github.com/doublets/doublets/internal/labels"
	"github.com/doublets/doublets/wordlist/english"
)

const (
	maxEverydayWords = 12    // English has few larger shapes to offer
	spellingsPerKind = 4     // are tried for each word length, and each way of matching the shape
	spellingBudget   = 2_000 // words placed in the search for one spelling
)

// inEverydayWords returns a failure in common English words, if it finds some that make the
// same shape and the solution fails on them too. Otherwise it returns the failure as it is.
func (d *diagnoser) inEverydayWords(ctx context.Context, failure Result) (Result, error) {
	if isMadeOf(failure.Case, tinyWords) {
		return failure, nil
	}
	spellings := everydaySpellings(failure.Case, d.options.Seed)
	shown := failure
	err := d.testInOrder(ctx, len(spellings), func(i int) problem.Case { return spellings[i] }, func(r Result) bool {
		if d.shows(ctx, r, failure) {
			shown, shown.Mistake = r, failure.Mistake
			return false
		}
		return !r.Reply.Stalled
	})
	return shown, err
}

func isMadeOf(c problem.Case, words string) bool {
	return !slices.ContainsFunc(append([]string{c.Begin, c.Target}, c.Words...), func(word string) bool {
		return !slices.Contains(strings.Fields(words), word)
	})
}

// everydaySpellings returns a case in several sets of common words, the shortest words first.
func everydaySpellings(c problem.Case, seed uint64) []problem.Case {
	if len(c.Words) > maxEverydayWords || c.Problem == problem.LeetCode433 {
		return nil
	}
	var spellings []problem.Case
	random := rand.New(rand.NewPCG(seed, 0))
	for length := 3; length <= min(max(len(c.Begin), 3), 5); length++ {
		s := speller{shape: connectedOrder(c), common: commonWords(length)}
		// The first spellings keep every distance, on which a greedy search depends. The others are
		// easier to find, and keep only which words are a step apart, which is enough for most faults.
		for _, s.farthest = range []int{length, 2} {
			for range spellingsPerKind {
				random.Shuffle(len(s.common), func(i, j int) { s.common[i], s.common[j] = s.common[j], s.common[i] })
				s.budget = spellingBudget
				words := s.extend(nil, slices.Repeat([][]string{s.common}, len(s.shape)))
				if words == nil {
					break
				}
				spellings = append(spellings, respelled(c, func(word string) string { return words[slices.Index(s.shape, word)] }))
			}
		}
	}
	return spellings
}

// commonWords returns the everyday words of a length that a puzzle could have too.
func commonWords(length int) []string {
	list := english.OfLength(length)
	return list.Filter(func(i int) bool {
		return list.Common[i] && !labels.IsOffensive(list.Words[i]) && !labels.IsUnpleasant(list.Words[i])
	}).Words
}

// connectedOrder returns the distinct words of a case, each as near as can be to those before it.
func connectedOrder(c problem.Case) []string {
	order := []string{c.Begin}
	left := slices.DeleteFunc(append([]string{c.Target}, c.Words...), func(word string) bool { return word == c.Begin })
	distance := func(word string) int {
		return problem.Apart(word, slices.MinFunc(order, func(a, b string) int { return problem.Apart(word, a) - problem.Apart(word, b) }))
	}
	for len(left) > 0 {
		next := slices.MinFunc(left, func(a, b string) int { return distance(a) - distance(b) })
		order, left = append(order, next), slices.DeleteFunc(left, func(word string) bool { return word == next })
	}
	return order
}

// A speller finds common words that are as far from each other as those of a shape, by backtracking.
type speller struct {
	shape, common []string
	farthest      int // greater distances count as this one
	budget        int
}

// extend completes a spelling, given the words still possible for each place left, or returns nil.
func (s *speller) extend(chosen []string, possible [][]string) []string {
	if len(possible) == 0 {
		return chosen
	}
	place := len(chosen)
next:
	for _, word := range possible[0] {
		if s.budget--; s.budget < 0 {
			return nil
		}
		narrowed := make([][]string, len(possible)-1)
		for i := range narrowed {
			distance := min(problem.Apart(s.shape[place], s.shape[place+1+i]), s.farthest)
			for _, other := range possible[1+i] {
				if min(problem.Apart(word, other), s.farthest) == distance {
					narrowed[i] = append(narrowed[i], other)
				}
			}
			if narrowed[i] == nil {
				continue next
			}
		}
		if words := s.extend(append(chosen, word), narrowed); words != nil {
			return words
		}
	}
	return nil
}
