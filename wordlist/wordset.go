package wordlist

import (
	"math"
	"slices"
)

// A rarity orders words from the most common to the least. Only its order has
// a meaning.
type rarity uint64

const unranked rarity = math.MaxUint64

// rarityOf maps the finite numbers to rarities, keeping their order.
func rarityOf(x float64) rarity {
	const sign = 1 << 63
	if x < 0 {
		return rarity(^math.Float64bits(x))
	}
	return rarity(math.Float64bits(x) | sign)
}

// ranksOf returns for each rarity 1 plus the number of smaller ones.
func ranksOf(rarities []rarity) []int {
	sorted := slices.Clone(rarities)
	slices.Sort(sorted)
	// Ties abound, so the distinct rarities are few and quick to search.
	distinct, rankOf := sorted[:0], []int(nil)
	for i, r := range sorted {
		if i == 0 || r != distinct[len(distinct)-1] {
			distinct, rankOf = append(distinct, r), append(rankOf, i+1)
		}
	}
	ranks := make([]int, len(rarities))
	for i, r := range rarities {
		at, _ := slices.BinarySearch(distinct, r)
		ranks[i] = rankOf[at]
	}
	return ranks
}

// A wordSet is distinct words in order. Its rarities are parallel to them, or nil.
type wordSet struct {
	words    []string
	rarities []rarity
}

// merge adds the words of other, and returns those that s lacked. A word in both takes the smaller rarity.
// Either both sets have rarities or neither. It merges from the back, and so needs no new array if s has the capacity.
func (s *wordSet) merge(other wordSet) (added []string) {
	i, ranked := len(s.words)-1, other.rarities != nil
	s.words, s.rarities = append(s.words, other.words...), append(s.rarities, other.rarities...)
	at := len(s.words) // the merged words are s.words[at:]
	put := func(from *wordSet, index int) {
		at--
		if s.words[at] = from.words[index]; ranked {
			s.rarities[at] = from.rarities[index]
		}
	}
	added = make([]string, 0, len(other.words))
	for j, word := range slices.Backward(other.words) {
		for ; i >= 0 && s.words[i] > word; i-- {
			put(s, i)
		}
		if i < 0 || s.words[i] != word {
			put(&other, j)
			added = append(added, word)
		} else if ranked {
			s.rarities[i] = min(s.rarities[i], other.rarities[j])
		}
	}
	if s.words = slices.Delete(s.words, i+1, at); ranked {
		s.rarities = slices.Delete(s.rarities, i+1, at)
	}
	slices.Reverse(added)
	return added
}
