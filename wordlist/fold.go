package wordlist

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/doublets/doublets/internal/text"
)

// Fold returns the spelling under which the list would hold word. That is NFC and
// lower case, with ligatures spelt out, unless the list was read with another
// [Options.Casing] or has lost its accents. To solve on such a list, make a graph
// that takes words verbatim, and fold each word of a query.
func (l *List) Fold(word string) string { return l.orEmpty().folding.Fold(word) }

// Casing says how the list's capitals were folded: "standard", "turkish" or "keep".
func (l *List) Casing() string { return cmp.Or(l.orEmpty().folding.Casing, text.StandardCasing) }

// WithoutAccents returns the list without the marks that word games ignore: é is e,
// ё is е, and Hebrew and Arabic lose their vowel points. й, Hangul and Indic vowels
// stay. Words that become one are merged as [Join] merges them.
func (l *List) WithoutAccents() *List {
	l = l.orEmpty()
	bare, spellings := *l, make([]string, len(l.Words))
	bare.folding.IgnoreAccents, bare.skipped = true, nil
	folding := bare.folding
	for _, s := range l.skipped {
		bare.skipped = append(bare.skipped, skippedWords{s.reason, sync.OnceValue(func() []string { return foldAll(slices.Clone(s.sorted()), folding) })})
	}
	for i, word := range l.Words {
		spellings[i] = folding.Fold(word)
	}
	if slices.Equal(spellings, l.Words) {
		return &bare
	}
	words := slices.Clone(spellings)
	sortStrings(words)
	return merged(slices.Compact(words), []*List{&bare}, [][]string{spellings})
}

// foldAll folds words in place, and sorts them.
func foldAll(words []string, folding text.Folding) []string {
	for i, word := range words {
		words[i] = folding.Fold(word)
	}
	sortStrings(words)
	return words
}

// chooseCasing settles how capitals fold, before any entry is added. A list is Turkish if a fifth of all its kinds
// of i are ı or İ: in Turkish more than a third are, and in other lists only those of a few names.
func (c *collector) chooseCasing(language, head string) {
	occurs := func(letters ...string) (n int) {
		for _, letter := range letters {
			n += strings.Count(head, letter)
		}
		return n
	}
	switch turkish, capitals, small := occurs("ı", "İ"), occurs("I"), occurs("i"); {
	case c.opts.Casing != text.AutoCasing:
		c.folding.Casing = c.opts.Casing
	case isTurkic(language) || turkish > 1 && 4*turkish >= capitals+small:
		c.folding.Casing = text.TurkishCasing
		c.note(0, "turkish", "capitals were folded as in Turkish, where I is ı and İ is i; if that is wrong, use %s", text.CasingOption.Is(text.StandardCasing))
	case capitals > small:
		// A list in capitals may have no İ to show that it is Turkish, but it has other letters that few languages have.
		signs := turkish + occurs("Ş", "Ğ") + min(occurs("Ç"), occurs("Ö", "Ü"))
		c.mayBeTurkish = signs*20 >= capitals
	}
}

func (c *collector) doubtCasing() error {
	if !c.mayBeTurkish {
		return nil
	}
	return ask(0, eachOf(text.CasingOption, text.TurkishCasing, text.StandardCasing), "which-casing", "this list may be Turkish, in which the small letter of I is ı")
}

func isTurkic(locale string) bool {
	language, _, _ := strings.Cut(strings.ReplaceAll(locale, "-", "_"), "_")
	return language == "tr" || language == "az" || language == "crh"
}
