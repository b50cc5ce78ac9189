// Package cluefile reads files that have a word and its clue on each line.
package cluefile

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

// A Clue is a word as it was written, not folded, and what describes it.
type Clue struct{ Word, Text string }

// MaxClue is the longest clue, wherever it is written.
var MaxClue = text.Limit{Most: 1000, Unit: "characters", Of: "a clue"}

// IsTooLong reports whether a clue is past [MaxClue].
func IsTooLong(clue string) bool { return utf8.RuneCountInString(clue) > MaxClue.Most }

// maxClues is several times the words of the largest list that has clues.
var maxClues = text.Limit{Most: 1_000_000, Unit: "clues", Of: "a file"}

// Read returns the clues of r, of which there is at least one, and one-line notes on
// clues that replace others. Notes and errors begin with name. With symbols, a word may hold punctuation.
//
// The word ends at a space, a tab, a comma, a semicolon, a colon, a bar or an equals
// sign, and the rest of the line is the clue. Either may be quoted, as in CSV. Blank
// lines, comment lines and a header such as "word,clue" are passed over.
func Read(ctx context.Context, r io.Reader, name string, symbols bool) (clues []Clue, notes []string, err error) {
	written, err := text.ReadAll(ctx, r, name, text.MiB(64, "a file of clues"))
	if err != nil {
		return nil, nil, err
	}
	clues, notes, err = parse(written, name, symbols, func(fault *msg.Message) error { return fault })
	if err == nil && clues == nil {
		err = text.Malformed(0, "no-clues", `found no clues; give a word and its clue on each line, as in "cat A pet that purrs"`)
	}
	return clues, notes, msg.In(name, err)
}

// ReadDraft is [Read] for a text that is still being typed. It passes over each line that
// is no clue, and returns the number of the first such line, or 0.
func ReadDraft(written string, symbols bool) (clues []Clue, badLine int) {
	clues, _, _ = parse(written, "", symbols, func(fault *msg.Message) error {
		badLine = cmp.Or(badLine, fault.Line)
		return nil
	})
	return clues, badLine
}

// parse gives each bad line to onFault, and stops if that returns an error.
func parse(written, name string, symbols bool, onFault func(*msg.Message) error) (clues []Clue, notes []string, err error) {
	lineOf := map[string]int{}
	for number, line := range text.Lines(written) {
		line = text.Trim(line)
		if _, isHint := text.SeparatorHint(line); isHint || strings.Trim(line, ",;\t") == "" || (text.Comments{Symbols: symbols}).Starts(line) {
			continue
		}
		clue := split(line[:min(len(line), text.BlockSize)], symbols) // What is cut off is far past the longest clue.
		switch {
		case clue.Text == "" || clue.Word == "" || !symbols && strings.ContainsFunc(clue.Word, isSymbol):
			err = onFault(text.Malformed(number, "not-a-clue",
				`expected a word and its clue, as in "cat A pet that purrs", but found %.60q; mend the line, or start it with "# "`, line))
		case IsTooLong(clue.Text):
			err = onFault(MaxClue.Exceeded(number))
		case len(clues) == maxClues.Most:
			err = onFault(maxClues.Exceeded(number))
		case clues == nil && text.RolesOf(clue.Word).Has(text.Word) && text.RolesOf(strings.TrimSuffix(clue.Text, "s")).Has(text.Unused):
			// This is the header.
		default:
			if lineOf[clue.Word] > 0 {
				notes = append(notes, fmt.Sprintf("%s: this replaces the clue for %s on line %d", text.Place(name, number), clue.Word, lineOf[clue.Word]))
			}
			clues, lineOf[clue.Word] = append(clues, clue), number
		}
		if err != nil {
			return nil, nil, err
		}
	}
	return clues, notes, nil
}

func isSymbol(r rune) bool { return !text.IsWordRune(r) && !strings.ContainsRune("-'’", r) }

func split(line string, symbols bool) Clue {
	marks := ",;:|="
	if symbols {
		marks = ","
	}
	end := strings.IndexFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(marks, r) })
	if end < 0 {
		return Clue{}
	}
	word, _ := text.Unquote(text.WithoutInvisible(line[:end]))
	separator, rest := line[end], line[end:]
	switch {
	case strings.IndexByte(marks+"\t", separator) >= 0:
		rest = rest[1:]
	default: // after spaces, a mark is a separator only if it stands alone
		rest = text.Trim(rest)
		if mark, after, _ := strings.Cut(rest, " "); slices.Contains(strings.Fields("- – — : = | , ; -> →"), mark) {
			rest = after
		}
	}
	if rest = text.Trim(rest); strings.IndexByte(",;\t", separator) >= 0 {
		rest = strings.TrimRight(rest, string(separator)) // a spreadsheet's empty cells
		if cells := (text.Splitter{Separator: separator}).Cells(nil, rest); len(cells) == 1 {
			rest = text.UnguardCell(cells[0])
		}
	}
	return Clue{word, rest}
}
