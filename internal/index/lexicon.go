// Package index turns words into integers and finds their neighbours.
//
// A Lexicon puts words that could ever share a ladder on one Shelf, and does no
// more. A shelf sorts itself, hashes itself and builds its graph only when a
// question needs that.
package index

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/parallel"
)

// maxShelfBytes keeps every offset within 32 bits.
const maxShelfBytes = 1 << 30

// ErrTooLarge is returned for a list that 32-bit offsets cannot hold.
var ErrTooLarge = errors.New("more than 1 GiB of words")

// List is the input to a Lexicon. Ranks and Common are nil or parallel to Words.
type List struct {
	Words    []string
	Ranks    []int // at least 1
	Common   []bool
	Verbatim bool // do not fold the words
}

// Lexicon is a word list under some rules. It is safe for concurrent use.
type Lexicon struct {
	Rules
	shelves map[int]*Shelf // by letters, or all under anyLength
}

const anyLength = -1

// New copies a list onto shelves.
func New(list List, rules Rules) (*Lexicon, error) {
	l := &Lexicon{Rules: rules, shelves: map[int]*Shelf{}}
	words, lengths := measure(list)
	if rules.AddRemove {
		clear(lengths)
	}
	type filling struct {
		*Shelf
		words, bytes int
		text         strings.Builder
	}
	var fillings []filling // by length
	for i, word := range words {
		if missing := int(lengths[i]) + 1 - len(fillings); missing > 0 {
			fillings = append(fillings, make([]filling, missing)...)
		}
		fillings[lengths[i]].words++
		fillings[lengths[i]].bytes += len(word)
	}
	for length := range fillings {
		f := &fillings[length]
		if f.bytes > maxShelfBytes {
			return nil, ErrTooLarge
		}
		if f.words > 0 {
			f.Shelf = newShelf(rules, l.key(length), f.words, list.Ranks != nil, list.Common != nil)
			f.text.Grow(f.bytes)
			l.shelves[f.length] = f.Shelf
		}
	}
	for i, word := range words {
		f := &fillings[lengths[i]]
		f.text.WriteString(word)
		f.offsets = append(f.offsets, uint32(f.text.Len()))
		if list.Ranks != nil {
			f.ranks = append(f.ranks, int32(list.Ranks[i]))
		}
		if list.Common != nil {
			f.common = append(f.common, list.Common[i])
		}
	}
	for length := range fillings {
		if f := &fillings[length]; f.Shelf != nil {
			f.Shelf.text = f.text.String()
		}
	}
	return l, nil
}

// measure returns the words, folded if the list asks for it, and their lengths.
func measure(list List) ([]string, []int32) {
	const chunk, unfolded = 1 << 15, -1
	words, lengths := list.Words, make([]int32, len(list.Words))
	_ = parallel.For((len(words)+chunk-1)/chunk, func(_, c int) error { // no task fails
		for i := c * chunk; i < min((c+1)*chunk, len(words)); i++ {
			n, folded := letters.CountFolded(words[i])
			if !folded {
				n = unfolded
			}
			lengths[i] = int32(n)
		}
		return nil
	})
	first := slices.Index(lengths, unfolded)
	if first < 0 {
		return words, lengths
	}
	words = slices.Clone(words)
	for i := first; i < len(words); i++ {
		if lengths[i] == unfolded {
			if !list.Verbatim {
				words[i] = letters.Fold(words[i])
			}
			lengths[i] = int32(letters.Count(words[i]))
		}
	}
	return words, lengths
}

func (l *Lexicon) key(length int) int {
	if l.AddRemove {
		return anyLength
	}
	return length
}

// Empty reports whether the list has no words.
func (l *Lexicon) Empty() bool { return len(l.shelves) == 0 }

// Shelf returns the words that a word of this length could share a ladder with.
func (l *Lexicon) Shelf(length int) *Shelf {
	s := l.shelves[l.key(length)]
	if s == nil {
		return newShelf(l.Rules, l.key(length), 0, false, false)
	}
	s.sorted.Do(s.sort)
	return s
}

// Shelves returns every shelf that has words, the shortest words first.
func (l *Lexicon) Shelves() []*Shelf {
	shelves := slices.SortedFunc(maps.Values(l.shelves), func(a, b *Shelf) int { return cmp.Compare(a.length, b.length) })
	_ = parallel.For(len(shelves), func(_, i int) error { // no task fails
		shelves[i].sorted.Do(shelves[i].sort)
		return nil
	})
	return shelves
}
