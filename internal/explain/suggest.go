package explain

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/wordlist"
)

const maxSuggestions = 5

// Suggest returns listed words that a folded word may be a slip for: the
// likeliest kinds of slip first, and within each the most common words.
func Suggest(list *wordlist.List, word string) []string {
	type candidate struct{ index, slip, rank int }
	var candidates []candidate
	var spelled []string
	typed, bareWord := letters.Split(word), bare(word)
	for i, listed := range list.Words {
		if len(listed) > 3*len(word)+4 || len(word) > 3*len(listed)+4 || !mayResemble(word, listed) {
			continue
		}
		spelled = letters.AppendSplit(spelled[:0], listed)
		slip := slipBetween(typed, spelled)
		if len(typed) == len(spelled) && len(listed) != len(word) && bare(listed) == bareWord {
			slip = accents
		}
		if slip != unlike {
			c := candidate{index: i, slip: slip}
			if list.Ranks != nil {
				c.rank = list.Ranks[i]
			}
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.slip, b.slip), cmp.Compare(a.rank, b.rank))
	})
	var suggestions []string
	for _, c := range candidates[:min(len(candidates), maxSuggestions)] {
		suggestions = append(suggestions, list.Words[c.index])
	}
	return suggestions
}

// The kinds of slip, likeliest first.
const (
	accents = iota
	swapOrDouble
	oneLetter
	unlike
)

// mayResemble quickly passes over most of a long list: a slip in a word of some
// length leaves its first or its last letter alone.
func mayResemble(a, b string) bool {
	return min(len(a), len(b)) <= 4 || a[0] == b[0] || a[len(a)-1] == b[len(b)-1]
}

func slipBetween(typed, listed []string) int {
	switch change := letters.Compare(typed, listed); change.Kind {
	case letters.Substitute:
		return oneLetter
	case letters.Add, letters.Remove:
		if longer := slices.MaxFunc([][]string{typed, listed}, func(a, b []string) int { return len(a) - len(b) }); change.At > 0 &&
			longer[change.At] == longer[change.At-1] {
			return swapOrDouble
		}
		return oneLetter
	case letters.Anagram:
		at := 0
		for typed[at] == listed[at] {
			at++
		}
		if slices.Equal(typed[at+2:], listed[at+2:]) {
			return swapOrDouble
		}
	}
	return unlike
}

// bare returns a word without its accents.
func bare(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(word))
}
