package wordlist

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

// maxExamples bounds the entries that a report shows for each reason.
const maxExamples = 10

// A collector takes the entries that a layout's reader finds, and makes the
// List of them.
type collector struct {
	ctx    context.Context
	opts   Options
	report Report

	// length is opts.Length, or 0 where words of other lengths must be held to
	// the end, to rank the rest or to count the names.
	length int
	// plain and capital hold the entries without and with a capital.
	plain, capital wordBuffer
	// capitals and numerals count entries of any length; the second is of
	// those without a letter, which say nothing about the list's case.
	capitals, numerals int

	// decorated means that most entries have quotes.
	decorated bool
	// folding leaves accents alone, as the finished list drops those.
	folding text.Folding
	// homographs are the entries that have lost a homograph's number.
	homographs oddRows
	// hashtag is a comment that would be a word under KeepSymbols.
	hashtag string
	// lists are the skipped entries that hold several words, and listed counts those.
	lists  oddRows
	listed int
	// otherReadings are the columns that a question about lost entries offers.
	otherReadings []msg.Choice
	// mayBeTurkish means that the casing is in doubt.
	mayBeTurkish bool
	// trial is nil unless a choice is being tried.
	trial trial

	skipped map[string]*wordBuffer
	folded  []byte // scratch
}

func newCollector(ctx context.Context, name string, opts Options) *collector {
	c := &collector{ctx: ctx, opts: opts, report: Report{Name: name}, length: opts.Length, skipped: map[string]*wordBuffer{}}
	if opts.SkipNames {
		c.length = 0
	}
	return c
}

// rankBy says that entries come with rarities. It precedes the first of them.
func (c *collector) rankBy(column string) {
	c.report.RankedBy = column
	c.plain.ranked, c.capital.ranked, c.length = true, true, 0
}

func (c *collector) note(line int, code, english string, args ...any) {
	c.report.Notes = append(c.report.Notes, msg.In(c.report.Name, msg.New(code, english, args...).At(line)))
}

// add takes an entry as it is written.
func (c *collector) add(entry string, rarity rarity, line int) error {
	word, count, capital := simpleAlphabet().fold(c.folded[:0], entry)
	if count == 0 || capital && !c.folding.IsStandard() {
		entry = c.withoutHomographNumber(text.Trim(text.WithoutInvisible(entry)), line)
		why := text.WhyNotWord(entry, c.opts.KeepSymbols)
		if entry == "" {
			why = forNoWord
		}
		if why != "" {
			return c.addOther(why, entry, rarity, line)
		}
		folded := c.folding.Fold(entry)
		word = append(word[:0], folded...)
		// Where capitals are kept they need not mark names, unless the user says so.
		count, capital = letters.Count(folded), hasCapital(entry) && (c.folding.Casing != text.KeepCasing || c.opts.SkipNames)
		if !strings.ContainsFunc(entry, unicode.IsLetter) {
			c.numerals++
		}
	}
	if c.folded = word; count > maxLetters {
		return maxWord.Exceeded(line)
	}
	if c.report.Entries++; c.report.Entries > maxEntries.Most {
		return maxEntries.Exceeded(line)
	}
	if c.trial != nil {
		if c.trial = append(c.trial, triedWord{string(word), rarity}); len(c.trial) == trialSize {
			return errEnough
		}
	}
	into := &c.plain
	if capital {
		c.capitals++
		into = &c.capital
	}
	if c.length == 0 || count == c.length {
		into.add(word, rarity)
	}
	return nil
}

// addOther takes an entry that is no word. Two spellings of one are both added, and any other entry is skipped.
func (c *collector) addOther(why string, entry string, rarity rarity, line int) error {
	parts := spellings(entry)
	if strings.HasPrefix(c.report.Format, formatHunspell) {
		parts = nil // Its entries are spelt as they are meant.
	}
	for _, part := range parts {
		if err := c.add(part, rarity, line); err != nil {
			return err
		}
	}
	if parts == nil {
		if words := listedWords(entry); words > 0 {
			c.lists.add(line, entry)
			c.listed += words
		}
		c.skip(why, entry, line)
	}
	return nil
}

// withoutHomographNumber drops the number with which Korean dictionaries tell the senses
// of 가격01 and 가격03 apart. Only a number with a leading zero shows that a list has those.
func (c *collector) withoutHomographNumber(entry string, line int) string {
	const digits = 2
	end := len(entry) - digits
	if end <= 0 || !text.IsDigits(entry[end:]) || entry[end] != '0' && c.homographs.count == 0 {
		return entry
	}
	word := strings.TrimRight(entry[:end], "_")
	if word == "" || strings.ContainsFunc(word, func(r rune) bool { return !unicode.Is(unicode.Hangul, r) && r != '-' }) {
		return entry
	}
	c.homographs.add(line, entry)
	return word
}

// undecorate leaves an entry alone if its punctuation may be part of the word.
func (c *collector) undecorate(entry string) string {
	if c.opts.KeepSymbols && !c.decorated {
		return withoutBullet(entry)
	}
	return undecorate(entry)
}

// content returns a line trimmed and without its comment, which it counts.
func (c *collector) content(line string) string {
	line = text.Trim(line)
	isHashtag := len(line) > 1 && line[0] == '#' && isWord(line[1:])
	if (text.Comments{Symbols: isHashtag && c.opts.KeepSymbols}).Starts(line) {
		if isHashtag {
			c.hashtag = text.Excerpt(line)
		}
		c.report.Comments++
		return ""
	}
	return text.Comments{}.Cut(line)
}

func (c *collector) skip(why string, entry string, line int) {
	if c.skipFor(why) == nil {
		c.report.Skipped = append(c.report.Skipped, Skip{Reason: why})
	}
	skip := c.skipFor(why)
	if skip.Count++; len(skip.First) < maxExamples {
		skip.First = append(skip.First, Entry{Line: line, Text: text.Excerpt(entry)})
	}
	c.remember(why, entry)
}

// remember keeps an entry for List.WhySkipped.
func (c *collector) remember(why string, entry string) {
	if why == forNoWord || len(entry) > 4*maxLetters || strings.Contains(entry, "\n") ||
		c.opts.Length != 0 && letters.Count(entry) != c.opts.Length {
		return // nobody will ask for it
	}
	if c.skipped[why] == nil {
		c.skipped[why] = new(wordBuffer)
	}
	c.folded = append(c.folded[:0], entry...)
	c.skipped[why].add(c.folded, unranked)
}

// skipFor returns nil if nothing has been skipped for the reason.
func (c *collector) skipFor(why string) *Skip {
	for i := range c.report.Skipped {
		if c.report.Skipped[i].Reason == why {
			return &c.report.Skipped[i]
		}
	}
	return nil
}

// isMixedCase is false for a list in capitals, even with a few stray entries.
func (c *collector) isMixedCase() bool {
	small := c.report.Entries - c.capitals - c.numerals
	return small*100 > c.capitals+small
}

// merge returns every word, and those of them that are names.
func (c *collector) merge() (all wordSet, names []string) {
	capital := c.capital.takeSet(0)
	if c.plain.added == 0 && !c.isMixedCase() {
		return capital, nil // A large list in capitals is spared a copy.
	}
	all = c.plain.takeSet(len(capital.words))
	if names = all.merge(capital); len(names) == 0 || !c.isMixedCase() {
		return all, nil
	}
	return all, names
}

// list merges, ranks and filters what was collected.
func (c *collector) list() (*List, error) {
	held := c.plain.added + c.capital.added
	all, names := c.merge()
	list := &List{names: names, folding: c.folding}
	c.report.Merged = held - len(all.words)
	if h := c.homographs; h.count > 0 {
		c.note(h.first.Line, "homographs", "homograph numbers, as in %q, were dropped from %d of the entries", h.first.Text, h.count)
	} else if merged := c.report.Merged; merged > 2 && merged*2 >= held && c.capitals > 0 && c.folding.Casing != text.KeepCasing && c.report.Format != formatHunspell {
		c.note(0, "case-repeats",
			"%d of %d entries repeat another once capitals are folded; if capitals tell words apart, use %s", merged, held, text.CasingOption.Is(text.KeepCasing))
	}
	if c.opts.SkipNames {
		for _, name := range list.names {
			c.skip(forName, name, 0)
		}
		keep := make([]bool, len(all.words))
		for i, word := range all.words {
			if keep[i] = len(names) == 0 || names[0] != word; !keep[i] {
				names = names[1:]
			}
		}
		all, list.names = wordSet{masked(all.words, keep), masked(all.rarities, keep)}, nil
	}
	list.Words = all.words
	if slices.ContainsFunc(all.rarities, func(r rarity) bool { return r != all.rarities[0] }) {
		list.Ranks = ranksOf(all.rarities)
	} else {
		c.report.RankedBy = "" // numbers that are all the same say nothing
	}
	for _, why := range slices.Sorted(maps.Keys(c.skipped)) {
		entries, folding := c.skipped[why], c.folding
		list.skipped = append(list.skipped, skippedWords{why, sync.OnceValue(func() []string { return foldAll(entries.takeSet(0).words, folding) })})
	}
	if c.opts.IgnoreAccents {
		list = list.WithoutAccents()
		c.report.Merged += len(all.words) - len(list.Words)
	}
	list.Reports = []Report{c.report}
	if c.length != c.opts.Length {
		list = list.Filter(func(i int) bool { return letters.Count(list.Words[i]) == c.opts.Length })
	}
	return list, c.ctx.Err()
}
