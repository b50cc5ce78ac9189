package catalog

import (
	"context"
	"maps"
	"slices"
	"strings"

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
	applies := map[string]bool{"block": c.HasBlocklist(), "common": sel.CommonOnly, "top": sel.Top > 0}
	maps.DeleteFunc(applies, func(_ string, isSet bool) bool { return !isSet })
	unlisted.Filters = slices.Sorted(maps.Keys(applies))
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
