package catalog

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

// Fold returns a typed word as the list would hold it.
//
// Only the user's list can say whether I is ı, so for a word with that letter it
// is read now. If that fails, the next call that needs the list says why.
func (c *Catalog) Fold(word string) string {
	if c.config.Words != nil && strings.Contains(word, "I") && c.currentFolding().Casing == text.AutoCasing {
		ctx := cmp.Or(c.config.Context, context.Background())
		if _, err := c.List(ctx, Selection{LengthHint: letters.Count(word)}); err != nil {
			c.mu.Lock()
			c.failure = err
			c.mu.Unlock()
		}
	}
	return c.currentFolding().Fold(word)
}

// currentFolding has the casing of the user's list, once that is known.
func (c *Catalog) currentFolding() text.Folding {
	c.mu.Lock()
	defer c.mu.Unlock()
	return text.Folding{Casing: cmp.Or(c.casing, c.folding.Casing), IgnoreAccents: c.folding.IgnoreAccents}
}

// Refolded returns a catalog that shares the lists and the caches of c, but folds words
// in another way. It fails if the user's list lost what that needs when it was loaded.
func (c *Catalog) Refolded(folding text.Folding) (*Catalog, error) {
	folding.Casing = cmp.Or(folding.Casing, text.AutoCasing)
	if c.IsEmbedded() {
		return &Catalog{c.store, folding}, nil
	}
	loaded := c.currentFolding().Casing
	if loaded == text.AutoCasing {
		loaded = text.StandardCasing
	}
	switch {
	case folding.Casing != text.AutoCasing && folding.Casing != loaded:
		return nil, msg.Invalid("folding", "the list was read with %s casing, which a request cannot change: give --casing %s to doublets serve", loaded, folding.Casing)
	case c.config.Read.IgnoreAccents && !folding.IgnoreAccents:
		return nil, msg.Invalid("folding", "the list lost its accents when it was read: start doublets serve without --ignore-accents")
	}
	return &Catalog{c.store, text.Folding{Casing: c.folding.Casing, IgnoreAccents: folding.IgnoreAccents}}, nil
}

// asConfigured returns the catalog for which lists are loaded, whoever asks first.
func (c *Catalog) asConfigured() *Catalog {
	return &Catalog{c.store, text.Folding{Casing: c.config.Read.Casing, IgnoreAccents: c.config.Read.IgnoreAccents && !c.IsEmbedded()}}
}

// loadFolded is load, and takes off the accents if that has still to be done.
func (c *Catalog) loadFolded(ctx context.Context, lang string, length int) (loadedList, error) {
	loaded, err := c.load(ctx, lang, length)
	if err != nil || c.IsVerbatim() || !c.folding.IgnoreAccents || c.asConfigured().folding.IgnoreAccents {
		return loaded, err
	}
	key := listKey{lang: lang, bare: true}
	c.mu.Lock()
	bare, found := c.lists[key]
	c.mu.Unlock()
	if found && bare.length == loaded.length {
		return bare, nil
	}
	return c.keep(ctx, key, loadedList{loaded.list.WithoutAccents(), loaded.length})
}

// cleanWord folds a word that a user typed as the list's words were folded, or
// says why it cannot be one.
func (c *Catalog) cleanWord(typed string) (string, error) {
	if c.IsVerbatim() {
		return typed, nil
	}
	if err := CheckEncoding(typed); err != nil {
		return "", err
	}
	word := c.Fold(strings.TrimSpace(text.WithoutInvisible(typed)))
	if word == "" {
		return "", msg.Invalid("empty-word", "an empty word was given: give one of at least one letter")
	}
	return word, CheckLength(word)
}

// CheckEncoding refuses typed text that is not UTF-8.
func CheckEncoding(typed string) error {
	if !utf8.ValidString(typed) {
		return msg.Invalid("not-utf8", "%.60q is not UTF-8: set your terminal or program to that encoding", typed)
	}
	return nil
}

// CheckLength refuses a word that has too many letters.
func CheckLength(word string) error {
	if len(word) > letters.MaxPerWord && letters.Count(word) > letters.MaxPerWord {
		return msg.Invalid("word-too-long", "a word has %d letters, and the limit is %d", letters.Count(word), letters.MaxPerWord)
	}
	return nil
}

// Clean folds typed words in place, or says why one of them cannot be a word.
func (c *Catalog) Clean(fields ...*string) (err error) {
	for _, field := range fields {
		if *field, err = c.cleanWord(*field); err != nil {
			return err
		}
	}
	return nil
}

// CleanWords is Clean for a slice, which it leaves as it is.
func (c *Catalog) CleanWords(typed []string) (words []string, err error) {
	words = make([]string, len(typed))
	for i := range typed {
		if words[i], err = c.cleanWord(typed[i]); err != nil {
			return nil, err
		}
	}
	return words, nil
}

// CleanLists returns the words of a repeatable option, each of whose values may
// hold several, as in a,b. Where a word may hold a comma, only spaces part them.
func (c *Catalog) CleanLists(name string, values []string) ([]string, error) {
	const wildcards = "?*._%[]"
	var typed []string
	for _, value := range values {
		if !c.HasSymbols() && !c.IsVerbatim() && strings.ContainsAny(value, wildcards) {
			return nil, msg.Invalid("pattern", "--%s takes whole words, not a pattern such as %.60q: name each word", name, value).About(name)
		}
		parts := strings.FieldsFunc(value, func(r rune) bool { return unicode.IsSpace(r) || r == ',' && !c.HasSymbols() })
		if len(parts) == 0 {
			parts = []string{""} // for cleanWord to refuse
		}
		typed = append(typed, parts...)
	}
	return c.CleanWords(typed)
}

// CleanIfGiven is Clean for words that may be left out.
func (c *Catalog) CleanIfGiven(fields ...*string) error {
	return c.Clean(slices.DeleteFunc(fields, func(field *string) bool { return *field == "" })...)
}

// Complete returns the first listed words that begin with what was typed.
func (r *Rules) Complete(ctx context.Context, c *Catalog, typed string, most int) (words []string) {
	prefix, err := c.cleanWord(typed)
	if err != nil {
		return nil
	}
	list, err := r.List(ctx, c, r.Selection(prefix).EveryLength())
	if err != nil {
		return nil
	}
	first, _ := slices.BinarySearch(list.Words, prefix)
	for _, word := range list.Words[first:] {
		if !strings.HasPrefix(word, prefix) || len(words) == most {
			break
		}
		words = append(words, word)
	}
	return words
}
