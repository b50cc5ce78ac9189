package setter

import (
	"fmt"
	"slices"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/phonics"
)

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
