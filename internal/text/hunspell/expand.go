package hunspell

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/text"
)

// Split divides a line of a .dic file into the stem and its flags. Either may be
// followed by fields such as po:noun, which are dropped.
func Split(line string) (stem, flags string) {
	for i := range len(line) {
		if line[i] == '/' && (i == 0 || line[i-1] != '\\') {
			line, flags = line[:i], line[i+1:]
			break
		}
		if isField := line[i] == ' ' && i+3 < len(line) && line[i+3] == ':'; isField || line[i] == '\t' {
			line = line[:i]
			break
		}
	}
	if end := strings.IndexAny(flags, " \t"); end >= 0 {
		flags = flags[:end]
	}
	return strings.ReplaceAll(strings.TrimRight(line, " "), `\/`, "/"), flags
}

// A Dictionary is stems with their rules.
type Dictionary struct {
	rules    *Affixes
	stems    []stem
	spelling *strings.Replacer // or nil
}

type stem struct {
	text  string
	flags flags
	line  int
}

// NewDictionary returns a Dictionary that has no stems yet.
func NewDictionary(rules *Affixes) *Dictionary {
	d := &Dictionary{rules: rules}
	if rules.spellings != nil {
		d.spelling = strings.NewReplacer(slices.Concat(rules.spellings...)...)
	}
	return d
}

// The limits bound the time and memory of a Dictionary. Debian's Polish, which is among the largest
// whose forms can be listed, has 0.3 million stems, and makes 3.6 million forms in 190 million trials.
var (
	maxStems  = text.Limit{Most: 3_000_000, Unit: "stems", Of: "a dictionary"}
	maxForms  = text.Limit{Most: 8_000_000, Unit: "forms", Of: "a dictionary"}
	maxSize   = text.MiB(192, "the forms of a dictionary")
	maxTrials = text.Limit{Most: 320_000_000, Unit: "trials of an affix", Of: "a dictionary"}
)

// Add takes a line of the .dic file.
func (d *Dictionary) Add(line string, number int) error {
	if len(d.stems) == maxStems.Most {
		return maxStems.Exceeded(number)
	}
	written, flags := Split(line)
	d.stems = append(d.stems, stem{d.rules.held(written), d.rules.flagsOf(flags), number})
	return nil
}

// An expansion applies affixes, and counts its work against the limits.
type expansion struct {
	*Affixes
	ctx context.Context
	// weight is how many stems each one stands for, in a sample.
	weight              int
	forms, size, trials int
	nextCheck           int // the number of trials at which ctx is next asked
	past                *text.Limit
}

// spend counts work, and reports whether to go on.
func (e *expansion) spend(trials int) bool {
	if e.trials += trials * e.weight; e.trials < e.nextCheck {
		return true
	}
	switch {
	case e.forms > maxForms.Most:
		e.past = &maxForms
	case e.size > maxSize.Bytes():
		e.past = &maxSize
	case e.trials > maxTrials.Most:
		e.past = &maxTrials
	case e.ctx.Err() == nil:
		e.nextCheck = e.trials + 1<<12
		return true
	}
	return false
}

// eachForm yields the forms of a stem, until a limit is passed or the context ends.
func (e *expansion) eachForm(s stem, yield func(form string) bool) {
	e.eachAffixed(s, func(form string) bool {
		e.forms, e.size = e.forms+e.weight, e.size+e.weight*len(form)
		return e.spend(len(form)) && yield(form)
	})
}

// Exceeds returns the limit that the forms would pass, or nil. It goes by a sample
// of the stems, as counting up to a limit takes seconds.
func (d *Dictionary) Exceeds(ctx context.Context) *text.Limit {
	const sampleSize = 1000
	e := expansion{Affixes: d.rules, ctx: ctx, weight: len(d.stems)/sampleSize + 1}
	for i := 0; i < len(d.stems) && e.spend(0); i += e.weight {
		e.eachForm(d.stems[i], func(string) bool { return true })
	}
	return e.past
}

// Words calls word for each stem that is a word and, if affixes are wanted, for each word
// that they make of it. A word may come more than once. It calls other for the other stems.
func (d *Dictionary) Words(ctx context.Context, affixes bool, word func(text string, line int) error, other func(text string, line int)) (err error) {
	r := &expansion{Affixes: d.rules, ctx: ctx, weight: 1}
	// An entry of its own decides on a word. Failing that, it must not be the form of a forbidden stem.
	forbidden, forbiddenForms := map[string]bool{}, map[string]bool{}
	for _, s := range d.stems {
		if !s.flags.has(r.forbidden) {
			continue
		}
		if forbidden[s.text] = true; affixes && !s.flags.has(r.onlyInCompound) {
			r.eachForm(s, func(form string) bool {
				forbiddenForms[form] = true
				return r.spend(forbiddenCost)
			})
		}
	}
	for _, s := range d.stems {
		isUsable := !s.flags.has(r.forbidden) && !s.flags.has(r.onlyInCompound)
		if isUsable && !s.flags.has(r.needsAffix) {
			err = word(d.written(s.text), s.line)
		} else {
			other(d.written(s.text), s.line)
		}
		if isUsable && affixes && err == nil {
			r.eachForm(s, func(form string) bool {
				if !forbidden[form] && !forbiddenForms[form] {
					err = word(d.written(form), s.line)
				}
				return err == nil
			})
		}
		if r.past != nil {
			return r.past.Exceeded(s.line)
		} else if err != nil || !r.spend(1) && r.past == nil {
			return cmp.Or(err, ctx.Err())
		}
	}
	return nil
}

// forbiddenCost is how many trials a forbidden form counts for, as it is held in a map.
const forbiddenCost = 200

func (d *Dictionary) written(word string) string {
	if word = d.rules.mirror(word); d.spelling != nil {
		return d.spelling.Replace(word)
	}
	return word
}

// eachAffixed yields the words that a stem makes with up to two suffixes and a prefix.
func (e *expansion) eachAffixed(s stem, yield func(word string) bool) {
	if !e.eachPrefixed(s.text, s.flags, nil, yield) {
		return
	}
	// A prefix may admit suffixes that the stem does not take without it.
	classes := slices.Clone(s.flags)
	for _, f := range s.flags {
		for _, prefix := range e.prefixes[f] {
			if classes = append(classes, prefix.flags...); !e.spend(1+20*len(prefix.flags)) || len(classes) > maxForms.Most {
				e.past = cmp.Or(e.past, &maxTrials)
				return
			}
		}
	}
	var chain [2]suffixUse
	var extend func(word string, classes flags, depth int) bool
	extend = func(word string, classes flags, depth int) bool {
		for _, f := range classes {
			all := e.suffixes[f]
			if !e.spend(1 + len(all)) {
				return false
			}
			for i := range all {
				longer, fits := e.asSuffix(&all[i], word)
				if !fits || all[i].flags.has(e.onlyInCompound) || all[i].flags.has(e.forbidden) {
					continue
				}
				chain[depth] = suffixUse{&all[i], f}
				used := chain[:depth+1]
				if s.flags.has(used[0].class) && e.isWhole(nil, used) && !yield(longer) ||
					!e.eachPrefixed(longer, s.flags, used, yield) ||
					depth == 0 && !extend(longer, all[i].flags, 1) {
					return false
				}
			}
		}
		return true
	}
	extend(s.text, classes.sorted(), 0)
}

type suffixUse struct {
	*affix
	class flag
}

// eachPrefixed yields word with each prefix that its stem or its suffixes admit, and
// reports whether to go on.
func (e *expansion) eachPrefixed(word string, stemFlags flags, suffixes []suffixUse, yield func(string) bool) bool {
	if len(e.prefixes) == 0 {
		return true
	}
	admitted := [3]flags{stemFlags}
	for i, suffix := range suffixes {
		if admitted[i+1] = suffix.flags; !suffix.crosses {
			return true
		}
	}
	for _, classes := range admitted {
		for _, f := range classes {
			all := e.prefixes[f]
			if !e.spend(1 + len(all)) {
				return false
			}
			for i := range all {
				prefix := &all[i]
				if len(suffixes) > 0 && (!prefix.crosses || !stemFlags.has(suffixes[0].class) && !prefix.flags.has(suffixes[0].class)) {
					continue
				}
				if longer, fits := e.asPrefix(prefix, word); fits && e.isWhole(prefix, suffixes) && !yield(longer) {
					return false
				}
			}
		}
	}
	return true
}

// isWhole reports whether a stem with these affixes needs nothing more to be a word.
func (r *Affixes) isWhole(prefix *affix, suffixes []suffixUse) bool {
	var opened, closed, complete bool
	if prefix != nil {
		if prefix.flags.has(r.onlyInCompound) || prefix.flags.has(r.forbidden) {
			return false
		}
		opened, complete = prefix.flags.has(r.circumfix), !prefix.flags.has(r.needsAffix)
	}
	for _, suffix := range suffixes {
		closed = closed || suffix.flags.has(r.circumfix)
		complete = complete || !suffix.flags.has(r.needsAffix)
	}
	return complete && opened == closed
}

func (e *expansion) asSuffix(a *affix, word string) (string, bool) {
	kept, fits := strings.CutSuffix(word, a.strip)
	for i := 0; fits && i < len(a.condition); i++ {
		char, size := utf8.DecodeLastRuneInString(word)
		fits, word = size > 0 && e.holds(a.condition[i], char), word[:len(word)-size]
	}
	if !fits || kept == "" && (!e.fullStrip || a.add == "") {
		return "", false
	}
	return kept + a.add, true
}

func (e *expansion) asPrefix(a *affix, word string) (string, bool) {
	kept, fits := strings.CutPrefix(word, a.strip)
	for i := 0; fits && i < len(a.condition); i++ {
		char, size := utf8.DecodeRuneInString(word)
		fits, word = size > 0 && e.holds(a.condition[i], char), word[size:]
	}
	if !fits || kept == "" && (!e.fullStrip || a.add == "") {
		return "", false
	}
	return a.add + kept, true
}

func (e *expansion) holds(c charClass, char rune) bool {
	e.trials += e.weight * (1 + len(c.chars)/64)
	return strings.ContainsRune(c.chars, char) != c.negated
}
