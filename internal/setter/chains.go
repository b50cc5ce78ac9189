package setter

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/phonics"
)

// The size of a chain by sound, unless another is asked for.
const usualChain, usualSounds = 6, 3

// A source is a graph whose steps go by letters, or one whose steps go by sounds.
type source interface {
	Generate(context.Context, doublets.Order) iter.Seq2[doublets.Puzzle, error]
	Check(context.Context, doublets.Attempt) (doublets.Grade, error)
	Rate(context.Context, doublets.Ladder) (doublets.Puzzle, error)
}

func (r *Generate) soundParams() []op.Param {
	return []op.Param{
		op.Switch("phonics", &r.BySound, "make chains in which each step changes one sound, for early readers; --length then counts sounds"),
		op.Parsed("taught", &r.Phonics.Taught, phonics.ParseSet, "only these graphemes, such as s,a,t,sh,a_e; s=z adds another sound; implies --phonics"),
		op.Parsed("focus", &r.Phonics.Focus, phonics.ParseSet, "graphemes that each chain practises; implies --phonics"),
		op.Parsed("change", &r.Phonics.Change, phonics.ParsePlaces, "where a step may fall: any of first, middle and last; implies --phonics"),
	}
}

// validateSounds fills in the defaults of chains by sound.
func (r *Generate) validateSounds() error {
	if r.BySound = r.BySound || r.Phonics.IsOn(); !r.BySound {
		return nil
	}
	r.Phonics.Taught, r.Moves = cmp.Or(r.Phonics.Taught, phonics.Usual), r.Moves|doublets.Substitute
	if r.Pairs == nil {
		r.Chain = cmp.Or(r.Chain, usualChain)
	}
	byLetters := cmp.Or(op.If(r.Digraphs != "", "digraphs"), op.If(r.Unit == doublets.Jamo, "unit"), op.If(r.Moves&doublets.Anagram != 0, "moves"),
		op.If(r.Lang != "" && r.Lang != "en", "lang"), op.If(r.Theme != "", "theme"), op.If(r.Steps != op.Range{}, "steps"), op.If(r.Unique, "unique"))
	return op.RefuseTogether("phonics", byLetters, "it makes chains of English words, in which a step changes, adds or drops one sound")
}

// size counts the letters of a folded word, or its graphemes. It is 0 if those are not known.
func (r *Generate) size(word string) int {
	if r.BySound {
		return len(phonics.Split(word))
	}
	return r.Digraphs.Count(word)
}

// openSounds returns the words that the class can read, and remarks on those of its own
// list that cannot be used.
func (r *Generate) openSounds(c *catalog.Catalog, whole catalog.Graph, taught phonics.Teaching) (*phonics.Graph, error) {
	g, err := whole.BySound(taught)
	if r.language = "en"; err == nil && !c.IsEmbedded() {
		r.remarkOnWords(g.Soundless, Obstacle{Kind: "words-soundless", note: "left out, as their sounds are not known: %s"})
	}
	return g, err
}

// explainSounds returns nil for a listed word that the class can read.
func explainSounds(taught phonics.Teaching, word string) *Obstacle {
	graphemes := phonics.Split(word)
	if untaught := taught.Untaught(graphemes); untaught != nil {
		note := word + " needs " + strings.Join(untaught, ", ") + ": add that to --taught, or choose another end"
		return &Obstacle{Kind: "end-untaught", Word: word, Words: untaught, note: note}
	} else if graphemes == nil {
		return &Obstacle{Kind: "end-soundless", Word: word, note: "the sounds of " + word + " are not known: choose a word of one syllable with a regular spelling"}
	}
	return nil
}

// Graphemes asks for the graphemes that a class can be taught, in a usual order.
type Graphemes struct{}

// Answer returns them all.
func (*Graphemes) Answer(context.Context, *op.Call) (any, error) { return phonics.Graphemes(), nil }

// Chains by sound are always English, so their phrases have no translation.
const (
	scriptHeading = "Script and answers"
	scriptNote    = "Read each line aloud. Between slashes is a sound, not the name of a letter: " +
		"/a/ as in cat, /ā/ as in cake, /oo/ as in moon, /ŏŏ/ as in book, /th/ as in thin and /TH/ as in then."
)

func (s worksheet) soundRules(p Puzzle) string {
	return pick(s.isDictated(p), "Listen, and write each new word.", s.goal) +
		pick(marksChanges(p), " One sound changes at each step. "+s.marks, " At each step, change, add or drop one sound.") +
		" Write one sound in each box." + pick(s.hasClues, " "+s.clues, "")
}

// script writes what the teacher says to lead a class along a chain by sound.
func (s worksheet) script(p Puzzle) {
	fmt.Fprintf(s, "<li class=\"script\">Start with <b>%s</b>.\n", p.From)
	for step := 1; step <= p.Steps; step++ {
		before, after := phonics.Split(p.Ladder[step-1]), phonics.Split(p.Ladder[step])
		fmt.Fprintf(s, "<p>%s. What word? <b>%s</b></p>\n", instruction(before, after), p.Ladder[step])
	}
	s.WriteString("</li>\n")
}

// instruction says how to get from one word to the next, so that only one word can follow.
func instruction(before, after phonics.Word) string {
	switch step := phonics.Step(before, after); {
	case step.Kind == letters.Substitute:
		return "Change " + soundAt(before, step.At) + " to " + after[step.At].Said()
	case step.Kind == letters.Remove:
		return "Take away " + soundAt(before, step.At)
	case step.At == 0:
		return "Add " + after[0].Said() + " at the start"
	case step.At == len(before):
		return "Add " + after[step.At].Said() + " at the end"
	default:
		return "Add " + after[step.At].Said() + " after " + soundAt(before, step.At-1)
	}
}

// soundAt names a sound, and says which it is if the word has it twice, as pop does.
func soundAt(word phonics.Word, at int) string {
	isSame := func(g phonics.Grapheme) bool { return g.Sound == word[at].Sound }
	switch earlier, later := slices.ContainsFunc(word[:at], isSame), slices.ContainsFunc(word[at+1:], isSame); {
	case earlier && later:
		return "the middle " + word[at].Said()
	case earlier:
		return "the last " + word[at].Said()
	case later:
		return "the first " + word[at].Said()
	}
	return word[at].Said()
}
