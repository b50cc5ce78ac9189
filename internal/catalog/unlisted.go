package catalog

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/doublets/doublets/internal/labels"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/wordlist"
)

// Unlisted is a word that the list lacks.
type Unlisted struct {
	Word        string   `json:"word"`
	Skipped     string   `json:"skipped,omitempty"`     // why the list's reader left it out, if it did
	SkipReason  string   `json:"skip_reason,omitempty"` // the same, as a code
	Filters     []string `json:"filters,omitempty"`     // the options that may have taken it out afterwards
	Suggestions []string `json:"suggestions,omitempty"`
}

// Unlisted says what is known of a folded word, or returns nil if it is listed. It
// suggests words of any length, and first those that pass the test, if there is one.
func (c *Catalog) Unlisted(ctx context.Context, sel Selection, word string, prefer func(string) bool) *Unlisted {
	if g, err := c.Open(ctx, sel); err != nil || g.Contains(word) {
		return nil
	}
	list, err := c.List(ctx, sel.EveryLength())
	if err != nil {
		return &Unlisted{Word: word}
	}
	unlisted := explainAbsence(c, list, sel, word)
	if unlisted != nil && !c.IsVerbatim() {
		unlisted.Suggestions = suggest(list, word, prefer)
	}
	return unlisted
}

// UnlistedAtHand is the cheap form of Unlisted. It reads nothing more,
// and in a large list it looks only for a slip in one spot.
func (c *Catalog) UnlistedAtHand(list *wordlist.List, sel Selection, word string, prefer func(string) bool) *Unlisted {
	unlisted := explainAbsence(c, list, sel, word)
	if unlisted == nil {
		return nil
	}
	if IsLong(list) {
		whole := list
		list = whole.Filter(func(i int) bool { return differInOneSpot(word, whole.Words[i]) })
	}
	unlisted.Suggestions = suggest(list, word, prefer)
	return unlisted
}

// explainAbsence returns nil for a listed word.
func explainAbsence(c *Catalog, list *wordlist.List, sel Selection, word string) *Unlisted {
	if _, listed := slices.BinarySearch(list.Words, word); listed {
		return nil
	}
	unlisted := &Unlisted{Word: word, Skipped: text.WhySkipped(list.SkipReason(word)).Sentence(), SkipReason: list.SkipReason(word)}
	applies := []bool{c.HasBlocklist(), sel.CommonOnly, sel.Top > 0}
	for i, filter := range []string{"block", "common", "top"} {
		if applies[i] {
			unlisted.Filters = append(unlisted.Filters, filter)
		}
	}
	return unlisted
}

// IsLong reports whether a list is so long that full advice takes over half a second.
// It counts the entries of the files, because the list may hold only one length of them.
func IsLong(list *wordlist.List) bool {
	const longList = 500_000
	entries := 0
	for _, report := range list.Reports {
		entries += report.Entries
	}
	return entries > longList
}

// Notes says why the list lacks a word, or what may have been meant. Said is
// whether the user has been told that it is not listed. A nil word gets no note.
func (u *Unlisted) Notes(said bool) []string {
	var parts []string
	switch {
	case u == nil:
		return nil
	case u.Skipped != "":
		parts = append(parts, u.Word+" was skipped, as "+u.Skipped)
	case u.Filters != nil:
		flags := strings.Fields("--" + strings.Join(u.Filters, " --"))
		parts = append(parts, u.Word+" is either unlisted or left out by "+msg.Or(flags))
	case !said:
		parts = append(parts, u.Word+" is not in the list")
	}
	if u.Suggestions != nil {
		parts = append(parts, "did you mean "+msg.Or(u.Suggestions)+"?")
	}
	if parts == nil {
		return nil
	}
	return []string{strings.Join(parts, "; ")}
}

const (
	maxSuggestions = 5
	maxTested      = 12 // each test is a search
)

// suggest returns a few listed words that a folded word may be a slip for. Those
// that pass the test, if there is one, come first.
func suggest(list *wordlist.List, word string, prefer func(string) bool) []string {
	var first, rest []string
	for i, other := range resembling(list, word) {
		if i == maxTested || len(first) == maxSuggestions {
			break
		}
		if prefer == nil || prefer(other) {
			first = append(first, other)
		} else {
			rest = append(rest, other)
		}
	}
	return append(first, rest[:min(len(rest), maxSuggestions-len(first))]...)
}

// resembling returns the inoffensive listed words that a folded word may be a slip
// for: the likeliest kinds of slip first, and within each the most common words.
func resembling(list *wordlist.List, word string) (suggestions []string) {
	type candidate struct{ index, slip, rank int }
	var candidates []candidate
	var spelled []string
	typed, bareWord := letters.Split(word), bare(word)
	for i, listed := range list.Words {
		if !mayResemble(word, listed) {
			continue
		}
		spelled = letters.AppendSplit(spelled[:0], listed)
		slip := slipBetween(typed, spelled)
		if len(typed) == len(spelled) && len(listed) != len(word) && bare(listed) == bareWord {
			slip = accents
		}
		if slip != unlike && !labels.IsOffensive(listed) {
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
	for _, c := range candidates {
		if c.slip <= oneLetter || candidates[0].slip > oneLetter { // Beside near ones, far-fetched ones would only distract.
			suggestions = append(suggestions, list.Words[c.index])
		}
	}
	return suggestions
}

// The kinds of slip, likeliest first.
const (
	accents = iota
	swapOrDouble
	oneLetter
	jumble
	twoLetters
	unlike
)

// mayResemble quickly passes over most of a long list: a slip in a word of some
// length leaves its first or its last letter alone, and its size much the same.
func mayResemble(a, b string) bool {
	short, long := min(len(a), len(b)), max(len(a), len(b))
	return long <= 2*short+3 && (short <= 4 || a[0] == b[0] || a[len(a)-1] == b[len(b)-1])
}

// differInOneSpot reports whether two words agree but for a few bytes in a row,
// enough for two letters that were swapped. It is far cheaper than slipBetween.
func differInOneSpot(a, b string) bool {
	const spot = 6
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= spot
}

func slipBetween(typed, listed []string) int {
	switch change := letters.Compare(typed, listed); change.Kind {
	case letters.Substitute:
		return oneLetter
	case letters.Add, letters.Remove:
		longer := typed
		if change.Kind == letters.Add {
			longer = listed
		}
		if change.At > 0 && longer[change.At] == longer[change.At-1] {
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
		return jumble
	}
	const shortestWithTwoSlips = 5
	if len(typed) >= shortestWithTwoSlips && isWithinTwo(typed, listed) {
		return twoLetters
	}
	return unlike
}

// isWithinTwo reports whether two changed, added or dropped letters part a from b.
func isWithinTwo(a, b []string) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	oneApart := func(a, b []string) bool {
		kind := letters.Compare(a, b).Kind
		return kind != letters.Unrelated && kind != letters.Anagram
	}
	restOfA, restOfB := a[min(1, len(a)):], b[min(1, len(b)):]
	return oneApart(restOfA, restOfB) || oneApart(restOfA, b) || oneApart(a, restOfB)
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
