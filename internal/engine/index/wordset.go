package index

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sort"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/doublets/doublets/internal/engine/graph"
	"github.com/doublets/doublets/internal/engine/tuning"
	"github.com/doublets/doublets/internal/letters"
)

// WordSet is the words of one length, or of all lengths where letters can be
// added. A word's ID is its place in alphabetical order.
type WordSet struct {
	rules  StepRules
	tuning *tuning.Sizes
	length int // in letters, or anyLength

	// The words lie end to end, which spares a 16-byte header each and gives the
	// garbage collector nothing to scan. Padding follows them, so that a matrix can use the text as it is.
	text          string
	offsets       []uint32
	bytePerLetter bool    // all words have one length, in bytes as in letters
	ranks         []int32 // nil if unranked
	common        []bool  // nil if all are
	sorted        sync.Once

	demoted        []int32 // see DemotedRanks
	demotedOnce    sync.Once
	notDemoted     []atomic.Uint32 // a bit for each word; see AnyDemoted
	notDemotedOnce sync.Once

	table    lazy[table]
	halves   lazy[halves]
	anagrams lazy[anagramIndex]
	graph    lazy[graph.Graph]
	probed   atomic.Int64 // the work spent on questions without the graph
}

// newWordSet has room for so many words, and no text.
func newWordSet(rules StepRules, sizes *tuning.Sizes, length, words int, ranked, hasCommon bool) *WordSet {
	s := &WordSet{rules: rules, tuning: sizes, length: length, offsets: make([]uint32, words+1)}
	if ranked {
		s.ranks = make([]int32, words)
	}
	if hasCommon {
		s.common = make([]bool, words)
	}
	return s
}

// Len returns the number of words.
func (s *WordSet) Len() int { return len(s.offsets) - 1 }

// Word returns the word with an ID.
func (s *WordSet) Word(id graph.WordID) string {
	if s.bytePerLetter {
		return s.text[int(id)*s.length:][:s.length] // This spares a cache miss in the offsets.
	}
	return s.text[s.offsets[id]:s.offsets[id+1]]
}

// Spell returns a word as users write it, with its digraphs decoded.
func (s *WordSet) Spell(word string) string { return s.rules.Digraphs.Decode(word) }

// Spelled returns the word with an ID, as users write it.
func (s *WordSet) Spelled(id graph.WordID) string { return s.Spell(s.Word(id)) }

// MixesLengths reports whether the set is for words of any length.
func (s *WordSet) MixesLengths() bool { return s.length == anyLength }

// Letters returns the length of a word.
func (s *WordSet) Letters(id graph.WordID) int {
	if !s.MixesLengths() {
		return s.length
	}
	return letters.Count(s.Word(id))
}

// Ranks returns the ranks by ID, or nil. The caller must not change them.
func (s *WordSet) Ranks() []int32 { return s.ranks }

// Common reports whether a word is common.
func (s *WordSet) Common(id graph.WordID) bool { return s.common == nil || s.common[id] }

// Find returns the ID of a word.
func (s *WordSet) Find(word string) (graph.WordID, bool) {
	if t := s.table.ready(); t != nil {
		return t.find(s, word)
	}
	id, found := sort.Find(s.Len(), func(i int) int { return strings.Compare(word, s.Word(graph.WordID(i))) })
	return graph.WordID(id), found
}

// sort puts the words in order and merges repeats. Most lists are sorted
// already, and cost one comparison a word.
func (s *WordSet) sort() {
	id := graph.WordID(1)
	for int(id) < s.Len() && s.Word(id-1) < s.Word(id) {
		id++
	}
	if int(id) >= s.Len() {
		return
	}
	keys := make([]sortKey, s.Len())
	for id := range keys {
		var head [8]byte
		copy(head[:], s.Word(graph.WordID(id)))
		keys[id] = sortKey{binary.BigEndian.Uint64(head[:]), graph.WordID(id)}
	}
	slices.SortFunc(keys, func(a, b sortKey) int {
		if a.head != b.head {
			return cmp.Compare(a.head, b.head)
		}
		return strings.Compare(s.Word(a.id), s.Word(b.id))
	})
	ids := make([]graph.WordID, 0, len(keys))
	for i, key := range keys {
		if i > 0 && key.head == keys[i-1].head && s.Word(key.id) == s.Word(keys[i-1].id) {
			s.merge(ids[len(ids)-1], key.id)
		} else {
			ids = append(ids, key.id)
		}
	}
	sorted := s.subset(ids)
	s.text, s.offsets, s.ranks, s.common = sorted.text, sorted.offsets, sorted.ranks, sorted.common
}

// sortKey carries a word's first bytes, so most comparisons need no look at the text.
// A million shuffled words take 1.6 times as long without it.
type sortKey struct {
	head uint64
	id   graph.WordID
}

// merge gives a word the better rank of itself and its repeat, and makes it
// common if either is.
func (s *WordSet) merge(id, repeat graph.WordID) {
	if s.ranks != nil {
		s.ranks[id] = min(s.ranks[id], s.ranks[repeat])
	}
	if s.common != nil {
		s.common[id] = s.common[id] || s.common[repeat]
	}
}

// subset returns a set of some different words, given alphabetically.
func (s *WordSet) subset(ids []graph.WordID) *WordSet {
	sub := newWordSet(s.rules, s.tuning, s.length, len(ids), s.ranks != nil, s.common != nil)
	sub.bytePerLetter = s.bytePerLetter
	for i, id := range ids {
		sub.offsets[i+1] = sub.offsets[i] + uint32(len(s.Word(id)))
		if s.ranks != nil {
			sub.ranks[i] = s.ranks[id]
		}
		if s.common != nil {
			sub.common[i] = s.common[id]
		}
	}
	var text strings.Builder
	text.Grow(int(sub.offsets[len(ids)]) + padding)
	for _, id := range ids {
		text.WriteString(s.Word(id))
	}
	text.Write(make([]byte, padding))
	sub.text = text.String()
	return sub
}
