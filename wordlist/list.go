package wordlist

import (
	"slices"

	"github.com/doublets/doublets/internal/text"
)

// A List is a set of words and what is known of how common they are. A literal
// that keeps the invariants of its fields is a valid List. No method changes
// its receiver, and results may share memory with it. A nil *List is an empty
// one, as is the zero List.
type List struct {
	// Words are distinct, folded as by [List.Fold], and in code point order.
	Words []string
	// Ranks is parallel to Words, or nil if the list is not ranked. A word's
	// rank is 1 plus the number of strictly more common words.
	Ranks []int
	// Common is parallel to Words, or nil if the list does not say which words
	// are everyday ones.
	Common []bool
	// Reports holds a report for each file that was read.
	Reports []Report

	folding text.Folding
	names   []string // sorted
	skipped []skippedWords
}

// skippedWords are the entries that one file lost for one reason.
type skippedWords struct {
	reason string
	sorted func() []string // does its work when first asked, which is seldom
}

func (l *List) orEmpty() *List {
	if l == nil {
		return new(List)
	}
	return l
}

// Filter returns the list of the words for whose index keep returns true. They
// keep the ranks that they have.
func (l *List) Filter(keep func(i int) bool) *List {
	l = l.orEmpty()
	mask := make([]bool, len(l.Words))
	for i := range mask {
		mask[i] = keep(i)
	}
	kept := *l
	kept.Words = masked(l.Words, mask)
	kept.Ranks = masked(l.Ranks, mask)
	kept.Common = masked(l.Common, mask)
	return &kept
}

func masked[T any](all []T, mask []bool) []T {
	if all == nil || !slices.Contains(mask, false) {
		return all
	}
	kept := make([]T, 0, count(mask, func(keep bool) bool { return keep }))
	for i, keep := range mask {
		if keep {
			kept = append(kept, all[i])
		}
	}
	return kept
}

// Join returns the words of all the lists. They are ranked afresh, each by the
// best rank that it has in any list, with unranked words last. A word is common
// if any list says so, and a name if every list that has it says so. Words fold as
// in the first list that has a way of its own. Joining one list returns it as it is,
// and nil lists are passed over.
func Join(lists ...*List) *List {
	lists = filter(lists, func(l *List) bool { return l != nil })
	if len(lists) == 1 {
		return lists[0]
	}
	var all wordSet
	var spellings [][]string
	for _, l := range lists {
		all.merge(wordSet{words: l.Words})
		spellings = append(spellings, l.Words)
	}
	return merged(all.words, lists, spellings)
}

// merged makes a list of words, with what other lists know of them by the rules of [Join].
// The spellings are parallel to each list's words, and say which word each has become.
func merged(words []string, lists []*List, spellings [][]string) *List {
	all := &List{Words: words}
	rarities, isName := slices.Repeat([]rarity{unranked}, len(all.Words)), slices.Repeat([]bool{true}, len(all.Words))
	for n, l := range lists {
		if all.folding.IsStandard() {
			all.folding = l.folding
		}
		if l.Common != nil && all.Common == nil {
			all.Common = make([]bool, len(all.Words))
		}
		all.Reports, all.skipped = append(all.Reports, l.Reports...), append(all.skipped, l.skipped...)
		at, names := 0, l.names
		for i, word := range l.Words {
			if at++; at >= len(all.Words) || all.Words[at] != spellings[n][i] { // Most words come straight after the one before.
				at, _ = slices.BinarySearch(all.Words, spellings[n][i])
			}
			if l.Ranks != nil {
				rarities[at] = min(rarities[at], rarity(l.Ranks[i]))
			}
			if l.Common != nil && l.Common[i] {
				all.Common[at] = true
			}
			for len(names) > 0 && names[0] < word {
				names = names[1:]
			}
			isName[at] = isName[at] && len(names) > 0 && names[0] == word
		}
	}
	if slices.ContainsFunc(lists, func(l *List) bool { return l.Ranks != nil }) {
		all.Ranks = ranksOf(rarities)
	}
	if slices.Contains(isName, true) {
		all.names = masked(all.Words, isName)
	}
	return all
}

// IsName reports whether a list of mixed case has word only with a capital. A
// list in which 99 entries of 100 have a capital is not of mixed case.
func (l *List) IsName(word string) bool {
	if l == nil || len(l.names) == 0 {
		return false
	}
	word = l.Fold(word)
	return has(l.names, word) && has(l.Words, word)
}

// WhySkipped says why word was left out when the list was read, and which option
// keeps it, as in "it has punctuation or a symbol; Options.KeepSymbols keeps it".
// It returns "" for a word that the list has, or that no file had. With
// [Options.Length], only words of that length are known.
func (l *List) WhySkipped(word string) string { return text.WhySkipped(l.SkipReason(word)).Error() }

// SkipReason is like [List.WhySkipped], but returns the code that [Skip.Reason] has.
func (l *List) SkipReason(word string) string {
	word = l.Fold(word)
	if l == nil || has(l.Words, word) {
		return ""
	}
	for _, skipped := range l.skipped {
		if has(skipped.sorted(), word) {
			return skipped.reason
		}
	}
	return ""
}

func has(sorted []string, word string) bool {
	_, found := slices.BinarySearch(sorted, word)
	return found
}
