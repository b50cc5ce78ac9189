package wordlist

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

// One rule holds for every layout. A file is read without a question only if one reading leaves out
// nothing that is plainly a word of the list, and ranks by no numbers that may be something else.
// Otherwise the reader that is in doubt names the options that might settle it. Each is then tried
// on the file, and is offered only if it gives words.

// ask returns a question whose choices have not been tried yet.
func ask(line int, choices []msg.Choice, code, english string, args ...any) error {
	question := msg.New(code, english+". Choose one reading:", args...).At(line).Of(ErrAmbiguous)
	question.Choices = choices
	return question
}

func choose(options ...msg.Option) msg.Choice { return msg.Choice{Options: options} }

// eachOf returns a choice for each value of an option.
func eachOf(option msg.Option, values ...string) (choices []msg.Choice) {
	for _, value := range values {
		choices = append(choices, choose(option.Is(value)))
	}
	return choices
}

// with returns the options that a user has after adding those of a choice.
func (o Options) with(chosen []msg.Option) Options {
	for _, option := range chosen {
		switch option.Name {
		case text.ColumnOption.Name:
			o.Columns = append(slices.Clip(o.Columns), option.Value)
		case text.FormatOption.Name:
			o.Format = option.Value
		case text.EncodingOption.Name:
			o.Encoding = option.Value
		case text.CasingOption.Name:
			o.Casing = option.Value
		case text.KeepSymbolsOption.Name:
			o.KeepSymbols = true
		}
	}
	return o
}

// list reads the file, and tries the choices of any question.
func (f *file) list(opts Options) (*List, error) {
	c := newCollector(f.ctx, f.name, opts)
	c.report.Encoding = f.encoding
	err := f.collect(c)
	if err == nil {
		return c.list()
	}
	if question := msg.From(err); errors.Is(err, ErrAmbiguous) && question.Code != "which-encoding" {
		f.rest = nil // The trials make do with what has been read.
		if question.Choices = f.try(opts, nil, question.Choices, map[string]bool{}); f.fault != nil {
			return nil, f.fault
		} else if question.Choices == nil {
			return nil, text.Malformed(question.Line, "no-reading", "no reading of this file gives words; save it as plain text, with a word on each line")
		}
	}
	return nil, err
}

// A trial is the first entries that a reading gives.
type trial []triedWord

type triedWord struct {
	word   string
	rarity rarity
}

const (
	trialSize  = 2000
	maxChoices = 12
	maxTrials  = 64
)

var errEnough = errors.New("enough has been read")

// try returns the choices that give words, each with its first ones. One that leads to another question
// gives way to the choices of that. Of choices that give the same words, only the first is kept.
func (f *file) try(opts Options, earlier []msg.Option, choices []msg.Choice, seen map[string]bool) (working []msg.Choice) {
	for _, choice := range choices {
		if slices.ContainsFunc(earlier, func(o msg.Option) bool { return o.Name == choice.Options[0].Name }) {
			continue // It would undo or widen the earlier choice.
		}
		choice.Options = slices.Concat(earlier, choice.Options)
		if f.trials++; len(seen) == maxChoices || f.trials > maxTrials {
			break
		}
		c := newCollector(f.ctx, f.name, opts.with(choice.Options))
		c.trial = trial{}
		again := *f // A trial may lay the text out in another way.
		switch err := again.collect(c); {
		case errors.Is(err, ErrAmbiguous) && earlier == nil:
			working = append(working, f.try(opts, choice.Options, msg.From(err).Choices, seen)...)
		case f.trials == 1 && (errors.Is(err, ErrTooLarge) || err != nil && msg.From(err).Code == noStoredValue):
			f.fault = err
		case (err == nil || errors.Is(err, errEnough)) && len(c.trial) > 0:
			// Readings that agree on the start of a file may differ later.
			result := fmt.Sprint(c.trial)
			if err != nil {
				result += fmt.Sprint(c.report.Format, len(choice.Options))
			}
			if choice.Preview = c.preview(); !seen[result] {
				seen[result], working = true, append(working, choice)
			}
		}
	}
	return working
}

// preview shows the first words of a trial, or in a ranked list the most common.
func (c *collector) preview() string {
	const shown = 5
	slices.SortStableFunc(c.trial, func(a, b triedWord) int { return cmp.Compare(a.rarity, b.rarity) })
	var words []string
	for _, tried := range c.trial[:min(shown, len(c.trial))] {
		words = append(words, text.Excerpt(tried.word))
	}
	if len(c.trial) > shown {
		words = append(words, "…")
	}
	return strings.Join(words, ", ")
}

// refuseLoss asks if a file gave no words. Unless the options chose the reading, it also asks if
// most entries were lost, or more than a few that are damaged or are themselves lists of words. Any lesser
// loss is reported with its first line.
func (c *collector) refuseLoss() error {
	const leastLoss = 4
	const fewLists, fewDamaged = 50, 1000 // Few is one word in so many. Lists made from a corpus have a little damage.
	words, lost := c.report.Entries, 0
	var example Entry
	for _, skip := range c.report.Skipped {
		if why := skip.Reason; words == 0 || why != forTitle && why != forRestricted {
			if lost += skip.Count; skip.Count*2 > lost {
				example = skip.First[0]
			}
		}
	}
	// French makes more forms such as l'eau than words, and an .aff file leaves nothing in doubt.
	isChosen := c.opts.Format != formatAuto || c.opts.Columns != nil || c.report.Format == formatHunspell
	keepSymbols := choose(text.KeepSymbolsOption)
	accept := eachOf(text.FormatOption, c.report.Format)
	others := slices.Concat(c.otherReadings, eachOf(text.FormatOption, formatWords, formatDefinitions, formatCode))
	switch damaged := c.skipFor(forDamage); {
	case damaged != nil && damaged.Count*fewDamaged > words && c.opts.Format == formatAuto:
		return ask(damaged.First[0].Line, accept, "damaged-words",
			"%q holds U+FFFD, where an earlier conversion lost a letter. Save the original again as UTF-8, or go on without such entries (%d)",
			damaged.First[0].Text, damaged.Count)
	case words == 0 && lost == 0 && c.hashtag != "":
		return ask(0, []msg.Choice{keepSymbols}, "only-comments", "every line is a comment, as %q is", c.hashtag)
	case lost > 0 && words == 0, !isChosen && lost > words && lost >= leastLoss:
		if !text.HasSpace(example.Text) {
			others = append([]msg.Choice{keepSymbols}, others...)
		}
		return ask(example.Line, append(others, accept...), "not-words", "%d of %d entries are no words, such as %q", lost, lost+words, example.Text)
	case !isChosen && c.listed*fewLists > words:
		return ask(c.lists.first.Line, append(others, accept...), "several-words", "%q holds several words, unlike the entries around it", c.lists.first.Text)
	}
	return nil
}
