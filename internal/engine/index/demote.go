package index

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/doublets/doublets/internal/engine/graph"
)

// AnyDemoted reports whether isDemoted is true of any of the words. It remembers those for
// which it is false, so every call must pass the same test. That saves a batch of
// queries on english a quarter of its time.
func (s *WordSet) AnyDemoted(ids []graph.WordID, isDemoted func(word string) bool) bool {
	s.notDemotedOnce.Do(func() { s.notDemoted = make([]atomic.Uint32, s.Len()/32+1) })
	for _, id := range ids {
		if bits, bit := &s.notDemoted[id/32], uint32(1)<<(id%32); bits.Load()&bit == 0 {
			if isDemoted(s.Spelled(id)) {
				return true
			}
			bits.Or(bit)
		}
	}
	return false
}

// DemotedRanks returns the ranks by ID, with the words for which isLate is true after the
// others, and those for which isLast is true after them. Either test may be nil. Every call
// must pass the same tests. The caller must not change the ranks.
//
// The tests are run on every word, so ask only when a ladder holds such a word.
func (s *WordSet) DemotedRanks(isLate, isLast func(word string) bool) []int32 {
	s.demotedOnce.Do(func() {
		if s.demoted = slices.Clone(s.ranks); s.ranks == nil {
			s.demoted = slices.Repeat([]int32{1}, s.Len())
		}
		// Each kind of word has a third of the range, so ranks past 700 million tie here.
		for id, rank := range s.demoted {
			s.demoted[id] = min(rank, math.MaxInt32/3)
		}
		// The shift is as large as can be, so that of two ladders, the one with fewer such words has the lower sum.
		shift := math.MaxInt32 - slices.Max(s.demoted)
		for id := range graph.WordID(s.Len()) {
			if word := s.Spelled(id); isLast != nil && isLast(word) {
				s.demoted[id] += shift
			} else if isLate != nil && isLate(word) {
				s.demoted[id] += shift / 2
			}
		}
	})
	return s.demoted
}
