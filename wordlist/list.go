package wordlist

import "slices"

// A List is a set of words and what is known of how common they are. A literal
// that keeps the invariants of its fields is a valid List. No method changes
// its receiver, and results may share memory with it.
type List struct {
	// Words are distinct, in NFC and lower case, and in code point order.
	Words []string
	// Ranks is parallel to Words, or nil if the list is not ranked. A word's
	// rank is 1 plus the number of strictly more common words.
	Ranks []int
	// Common is parallel to Words, or nil if the list does not say which words
	// are everyday ones.
	Common []bool
	// Reports holds a report for each file that was read.
	Reports []Report
}

// Filter returns the list of the words for whose index keep returns true. They
// keep the ranks that they have.
func (l *List) Filter(keep func(i int) bool) *List {
	kept := *l
	kept.Words, kept.Ranks, kept.Common = nil, l.Ranks[:0:0], l.Common[:0:0]
	for i, word := range l.Words {
		if !keep(i) {
			continue
		}
		kept.Words = append(kept.Words, word)
		if l.Ranks != nil {
			kept.Ranks = append(kept.Ranks, l.Ranks[i])
		}
		if l.Common != nil {
			kept.Common = append(kept.Common, l.Common[i])
		}
	}
	return &kept
}

// Join returns the words of all the lists.
func Join(lists ...*List) *List {
	if len(lists) == 1 {
		return lists[0]
	}
	joined := new(List)
	for _, l := range lists {
		joined.Words = append(joined.Words, l.Words...)
		joined.Reports = append(joined.Reports, l.Reports...)
	}
	slices.Sort(joined.Words)
	joined.Words = slices.Compact(joined.Words)
	return joined
}

// IsName reports whether a list of mixed case has word only with a capital.
func (l *List) IsName(word string) bool { return false }

// WhySkipped says why word was left out and which flag keeps it, or returns "".
func (l *List) WhySkipped(word string) string { return "" }
