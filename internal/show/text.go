package show

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/letters"
)

// Style says who reads the text.
type Style struct {
	Terminal bool // a person; otherwise a pipe or a file
	Color    bool
	Digraphs letters.Digraphs // each is marked and named as one letter
}

func (s Style) paint(code, text string) string {
	if !s.Color || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// Bold stresses text. Like Dim and Mark, it takes text that is escaped already.
func (s Style) Bold(text string) string { return s.paint("1", text) }

// Dim plays text down.
func (s Style) Dim(text string) string { return s.paint("2", text) }

// Mark picks text out.
func (s Style) Mark(text string) string { return s.paint("1;4;33", text) }

// Width returns the columns that text takes on a terminal, less its colours.
func Width(text string) int { return displaywidth.Options{ControlSequences: true}.String(text) }

// Pad fills text with spaces to a width.
func Pad(text string, width int) string { return text + strings.Repeat(" ", max(width-Width(text), 0)) }

// Number writes n with a comma between thousands.
func Number[N int | int64](n N) string { return GroupDigits(strconv.FormatInt(int64(n), 10)) }

// GroupDigits is [Number] for a count that may be too large for an int.
func GroupDigits(digits string) string {
	var grouped strings.Builder
	for i := range len(digits) {
		if i > 0 && digits[i-1] != '-' && (len(digits)-i)%3 == 0 {
			grouped.WriteByte(',')
		}
		grouped.WriteByte(digits[i])
	}
	return grouped.String()
}

// Plural returns "1 step" or "4 steps".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Length says how long a ladder is, in both ways that people count.
func Length(ladder doublets.Ladder) string {
	return Plural(ladder.Steps(), "step") + " (" + Plural(len(ladder), "word") + ")"
}

// ShortestLadders words a count that may be too large for an int.
func ShortestLadders(count string) string { return Ladders(count, "shortest") }

// Ladders returns a phrase such as "3 shortest ladders".
func Ladders(count, adjective string) string {
	if count == "1" {
		return "1 " + adjective + " ladder"
	}
	return GroupDigits(count) + " " + adjective + " ladders"
}

// AppendWords appends words separated by spaces.
func AppendWords(dst []byte, words []string) []byte {
	for i, word := range words {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = append(dst, Terminal(word)...)
	}
	return dst
}

// Across returns a ladder on one line: with arrows and its changed letters
// marked for a person, and with spaces for a pipe.
func (s Style) Across(ladder doublets.Ladder) string {
	if !s.Terminal {
		return Terminal(strings.Join(ladder, " "))
	}
	words := make([]string, len(ladder))
	for i := range ladder {
		words[i], _ = s.rung(ladder, i)
	}
	return strings.Join(words, s.Dim(" → "))
}

// Ladder writes one ladder. A person sees it downwards, with its length and a remark.
func (s Style) Ladder(w io.Writer, ladder doublets.Ladder, remark string) {
	if !s.Terminal {
		fmt.Fprintln(w, s.Across(ladder))
		return
	}
	s.downwards(w, ladder)
	fmt.Fprintf(w, "\n%s\n", s.Bold(Length(ladder)+remark))
}

// downwards writes a ladder a word to a line, with each change marked and named.
func (s Style) downwards(w io.Writer, ladder doublets.Ladder) {
	width := 0
	for _, word := range ladder {
		width = max(width, Width(Terminal(word)))
	}
	for i := range ladder {
		if word, change := s.rung(ladder, i); change == "" {
			fmt.Fprintf(w, "  %s\n", word)
		} else {
			fmt.Fprintf(w, "  %s   %s\n", Pad(word, width), s.Dim(change))
		}
	}
}

// Diff is [doublets.Diff], with each digraph taken for one letter.
func (s Style) Diff(before, after string) doublets.Edit {
	edit := doublets.Diff(s.Digraphs.Encode(before), s.Digraphs.Encode(after))
	edit.Removed, edit.Added = s.Digraphs.Decode(edit.Removed), s.Digraphs.Decode(edit.Added)
	return edit
}

// rung returns word i with its new letters marked, and the change in short.
func (s Style) rung(ladder doublets.Ladder, i int) (word, change string) {
	if i == 0 {
		return Terminal(ladder[0]), ""
	}
	edit := s.Diff(ladder[i-1], ladder[i])
	change = map[doublets.Change]string{
		doublets.ChangeSubstitute: edit.Removed + " → " + edit.Added,
		doublets.ChangeAdd:        "+ " + edit.Added,
		doublets.ChangeRemove:     "- " + edit.Removed,
		doublets.ChangeAnagram:    "anagram",
	}[edit.Move]
	before := s.Digraphs.Split(ladder[i-1])
	for at, letter := range s.Digraphs.Split(ladder[i]) {
		if edit.Added != "" && at+1 == edit.Position || edit.Move == doublets.ChangeAnagram && letter != before[at] {
			word += s.Mark(Terminal(letter))
		} else {
			word += Terminal(letter)
		}
	}
	return word, Terminal(change)
}

// Table writes rows in columns that line up whatever the script. The first row
// is the header. Align has an l or an r for each column.
func (s Style) Table(w io.Writer, align string, rows [][]string) {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], Width(cell))
		}
	}
	for r, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = Pad(cell, widths[i]); align[i] == 'r' {
				cells[i] = Pad("", widths[i]-Width(cell)) + cell
			}
		}
		line := strings.TrimRight(strings.Join(cells, "  "), " ")
		if r == 0 {
			line = s.Bold(line)
		}
		fmt.Fprintln(w, line)
	}
}
