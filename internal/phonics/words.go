package phonics

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/doublets/doublets/internal/engine/puzzle"
	"github.com/doublets/doublets/internal/letters"
)

// sounds is written by tools/wordlists. Each line is a word and the names of its graphemes,
// and starts with * if a child of six knows the word. A program links it only if it calls
// [Split] or [NewGraph], which keeps it out of the static site's first download.
//
//go:embed sounds.txt
var sounds string

// A Word is the graphemes of a word, in the order of their sounds.
type Word []Grapheme

type entry struct {
	word     Word
	code     string // a letter for each grapheme, for the engine
	familiar bool
}

// firstCode is the letter of the first grapheme. The ideographs from it on have no case, and never combine.
const firstCode = '一'

// A package-level sync.OnceValue would link the sounds into every program.
var (
	readOnce sync.Once
	entries  map[string]entry
)

func dictionary() map[string]entry {
	readOnce.Do(func() {
		names := allNames()
		entries = make(map[string]entry, strings.Count(sounds, "\n"))
		for line := range strings.Lines(sounds) {
			line, familiar := strings.CutPrefix(line, "*")
			parts, e := strings.Fields(line), entry{familiar: familiar}
			for _, name := range parts[1:] {
				i := slices.Index(names, name)
				e.word, e.code = append(e.word, Graphemes()[i]), e.code+string(firstCode+rune(i))
			}
			entries[parts[0]] = e
		}
	})
	return entries
}

// Split returns the graphemes of a folded word, or nil if its sounds are not known.
func Split(word string) Word { return dictionary()[word].word }

// IsFamiliar reports whether a child of six knows a folded word.
func IsFamiliar(word string) bool { return dictionary()[word].familiar }

// Spellings returns what a pupil writes in each box.
func (w Word) Spellings() []string {
	return append([]string{}, convert(w, func(g Grapheme) string { return g.Spelling })...) // never nil, for JSON
}

// Step returns the grapheme that changes between two words. They are [letters.Unrelated]
// unless one sound changes with it, so sea and see are no step apart.
func Step(before, after Word) letters.Change {
	change := letters.Compare(before, after)
	if change.Kind == letters.Anagram || change.Kind == letters.Substitute && before[change.At].Sound == after[change.At].Sound {
		return letters.Change{}
	}
	return change
}

// Untaught returns the names of those graphemes of a word that the class has not met.
func (r Teaching) Untaught(w Word) (names []string) {
	for _, g := range w {
		if !r.Teaches(g) && !slices.Contains(names, g.Name) {
			names = append(names, g.Name)
		}
	}
	return names
}

// Allows reports whether two words are a step apart, in a place where a step may fall.
func (r Teaching) Allows(before, after Word) bool {
	step := Step(before, after)
	return step.Kind != letters.Unrelated && r.Change.allow(step.At, max(len(before), len(after)))
}

// movesFocus reports whether a step brings in a grapheme of the focus, or takes one out.
func (r Teaching) movesFocus(before, after Word) bool {
	step := Step(before, after)
	return step.Kind != letters.Add && r.Focus.Has(before[step.At]) || step.Kind != letters.Remove && r.Focus.Has(after[step.At])
}

// HasFocus reports whether a word holds a grapheme of the focus.
func (r Teaching) HasFocus(w Word) bool { return slices.ContainsFunc(w, r.Focus.Has) }

// practises reports whether a legal chain gives enough practice in the focus: enough of
// its words hold it, and a step moves it.
func (r Teaching) practises(chain []Word) bool {
	holding, moved := 0, false
	for i, w := range chain {
		if r.HasFocus(w) {
			holding++
		}
		moved = moved || i > 0 && r.movesFocus(chain[i-1], w)
	}
	return r.Focus == "" || moved && puzzle.HoldsFocus(holding, len(chain))
}
