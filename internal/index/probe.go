package index

import (
	"context"
	"errors"
	"slices"

	"github.com/doublets/doublets/internal/search"
)

// prober finds one word's neighbours without the graph, by guessing them all.
type prober struct {
	shelf    *Shelf
	table    *table
	anagrams *anagramIndex
	symbols  []symbol
	found    []int32
	guesses  int
}

func (s *Shelf) newProber(ctx context.Context) (p *prober, err error) {
	p = &prober{shelf: s}
	if p.table, err = s.table.get(ctx, s.buildTable); err == nil && s.rules.Anagram {
		p.anagrams, err = s.anagrams.get(ctx, s.buildAnagrams)
	}
	return p, err
}

func (p *prober) guess(hash uint64) {
	if p.table.mayHold(hash) {
		p.found = p.table.appendMatches(p.found, hash)
	}
}

// candidates returns all neighbours of a word, and rarely other words or repeats.
// The slice is valid until the next call.
func (p *prober) candidates(word string) []int32 {
	p.symbols, p.found = appendSymbols(p.symbols[:0], word), p.found[:0]
	rules := p.shelf.rules
	if rules.Substitute {
		p.guessSubstitutions()
	}
	if rules.AddRemove {
		p.guessAdditions()
		p.guessRemovals()
	}
	if rules.Anagram {
		p.found = p.anagrams.appendMatches(p.found, p.symbols)
	}
	return p.found
}

// confirm returns, alphabetically, the candidates that are a step from word.
func (p *prober) confirm(word string, candidates []int32) []int32 {
	slices.Sort(candidates)
	return slices.DeleteFunc(slices.Compact(candidates), func(id int32) bool {
		return !p.shelf.rules.Adjacent(word, p.shelf.Word(id))
	})
}

// Near returns the words one step from a word, listed or not, alphabetically.
func (s *Shelf) Near(ctx context.Context, word string) ([]int32, error) {
	p, err := s.newProber(ctx)
	if err != nil {
		return nil, err
	}
	return p.confirm(word, p.candidates(word)), nil
}

// Scouting is counted in guesses. It may cost about half of what the graph
// would, over all questions; after that the graph is built, once.
const (
	guessesPerByte = 3   // the budget, by the bytes on the shelf
	guessesPerFind = 50  // following up a match
	wordsPerGuess  = 100 // clearing the marks
)

// SmallestScouted is the size in bytes below which a shelf's graph is as cheap
// as scouting. Tests lower it.
var SmallestScouted = 1 << 16

// Narrow returns a shelf with the same shortest ladders between two words, going
// through the words that open allows, or through any if it is nil. While few
// questions have been asked of a large shelf, that is a small part of it, which
// is much cheaper to build. Otherwise it is s.
func (s *Shelf) Narrow(ctx context.Context, from, to string, open func(id int32) bool) (*Shelf, error) {
	if s.graph.ready() != nil || len(s.text) < SmallestScouted {
		return s, nil
	}
	p, err := s.newProber(ctx)
	if err != nil {
		return nil, err
	}
	budget := guessesPerByte*int64(max(len(s.text), 1<<12)) - s.scouted.Load()
	p.guesses = s.Len() / wordsPerGuess
	defer func() { s.scouted.Add(int64(p.guesses)) }()
	appendNear := func(dst []int32, word string) []int32 {
		near := p.confirm(word, p.candidates(word))
		p.guesses += guessesPerFind * len(near)
		if open != nil {
			near = slices.DeleteFunc(near, func(id int32) bool { return !open(id) })
		}
		return append(dst, near...)
	}
	ids, err := search.Scout(ctx, s.Len(), [2][]int32{appendNear(nil, from), appendNear(nil, to)},
		func(dst []int32, id int32) ([]int32, bool) {
			return appendNear(dst, s.Word(id)), int64(p.guesses) < budget
		})
	switch {
	case errors.Is(err, search.ErrWorkLimit) || int64(p.guesses) >= budget:
		return s, nil
	case err != nil:
		return nil, err
	}
	return s.subset(ids), nil
}
