package text

import (
	"slices"
	"strings"
)

// A Row is the trimmed cells of a record, and the line on which it starts.
type Row struct {
	Cells []string
	Line  int
}

// Cell returns the cell at index i, or "" if the row has none there.
func (r Row) Cell(i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

// IsRule is true for the row that Markdown puts under a table's header.
func (r Row) IsRule() bool {
	return !slices.ContainsFunc(r.Cells, func(cell string) bool { return strings.Trim(cell, "-:") != "" })
}

// Two values of Splitter.Separator that stand for more than themselves.
const (
	// Spaces is any run of spaces and tabs. Quotes are then only text.
	Spaces = ' '
	// Punctuation is anything that people type between two words, such as a
	// comma, a bar or an arrow.
	Punctuation = 1
)

// UnclosedQuote returns the error for the text that [Splitter.Rows] leaves over.
func UnclosedQuote(line int) error {
	return Malformed(line, "unclosed-cell", "a quote opens here and is not closed in its row; close it or remove it")
}

// A Splitter divides text into rows of cells. It is not encoding/csv, which either
// rejects the stray quotes of frequency lists or lets one swallow the file.
type Splitter struct {
	Separator byte
	// GroupsDigits keeps a number such as 1 234 567 in one cell, under Spaces.
	GroupsDigits bool
	// Symbols means that a row may start with a word such as "#tag".
	Symbols bool
}

// Rows calls do for each row of text, which starts on the given line, and counts
// the comments. A row has lost the empty cells at its end, and an empty row is
// passed over. The cells are reused.
//
// At a quote that is not closed, Rows stops, and returns the text from the
// start of that row, and its line.
func (s Splitter) Rows(text string, line int, comments *int, do func(Row) error) (rest string, restLine int, err error) {
	var cells []string
	rule := Comments{Symbols: s.Symbols, Separator: s.Separator}
	for text != "" {
		first, after, _ := strings.Cut(text, "\n")
		lines := 1
		switch content := Trim(first); {
		case rule.Starts(content):
			*comments++
			cells = cells[:0]
		case s.Separator == Spaces:
			cells = s.fields(cells[:0], rule.Cut(content))
		default:
			var closed bool
			if cells, after, closed = s.record(cells[:0], text, true); !closed {
				return text, line, nil
			}
			lines = strings.Count(text[:len(text)-len(after)], "\n")
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 {
			if err := do(Row{cells, line}); err != nil {
				return "", 0, err
			}
		}
		text, line = after, line+lines
	}
	return "", line, nil
}

// Cells appends all the cells of a single line, in which a quote that is not
// closed is only text.
func (s Splitter) Cells(cells []string, line string) []string {
	if s.Separator == Spaces {
		return s.fields(cells, line)
	}
	cells, _, _ = s.record(cells, line, false)
	return cells
}

// fields appends the cells of a line that spaces divide.
func (s Splitter) fields(cells []string, line string) []string {
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ' ' || r == '\t' || r == '\u3000' }) {
		if last := len(cells) - 1; s.GroupsDigits && last >= 0 && len(field) == 3 && IsDigits(field) && IsDigits(cells[last]) {
			cells[last] += field
		} else {
			cells = append(cells, Trim(field))
		}
	}
	return cells
}

// record appends the cells of the first record of text, and returns the text after
// it. If quotes must close, it reports false for one that does not. They never
// must between tabs, where few writers quote.
func (s Splitter) record(cells []string, text string, mustClose bool) (_ []string, rest string, closed bool) {
	for {
		end, next := s.cellEnd(text)
		cell := Trim(text[:end])
		if strings.HasPrefix(cell, `"`) && (cell != `"` || s.Separator != '\t') {
			open := strings.IndexByte(text, '"')
			size := quotedSize(text[open:])
			if s.swallowsRows(text[open:open+size], len(cells)) {
				size = 0
			}
			if size == 0 && mustClose && s.Separator != '\t' {
				return nil, "", false
			}
			// If more follows the quotes, as in `"Hello" he said`, they are only text.
			after := open + size
			if gap, skip := s.cellEnd(text[after:]); size > 0 && Trim(text[after:after+gap]) == "" {
				cell, end, next = Trim(strings.ReplaceAll(text[open+1:after-1], `""`, `"`)), after+gap, after+skip
			}
		}
		cells = append(cells, cell)
		if end == len(text) || text[end] == '\n' {
			return cells, text[next:], true
		}
		text = text[next:]
	}
}

// swallowsRows tells a stray quote, which another happens to close, from a cell of several
// lines. The lines that follow the first then have as many cells as a row, and
// separators that no space follows, as one would in a sentence.
func (s Splitter) swallowsRows(quoted string, cellsBefore int) bool {
	_, below, _ := strings.Cut(quoted, "\n")
	separator, rows, lines := string(s.Separator), 0, 0
	for line := range strings.Lines(below) {
		first, rest, found := strings.Cut(line, separator)
		if lines++; found && strings.Count(line, separator) >= cellsBefore && first != "" && !HasSpace(first) && rest != "" && strings.TrimLeft(rest, " \n\"") == rest {
			rows++
		}
	}
	return rows > 0 && 3*rows >= 2*lines
}

// cellEnd returns where the first separator or line end of text starts and ends.
func (s Splitter) cellEnd(text string) (end, next int) {
	for i := range len(text) {
		if text[i] == s.Separator || text[i] == '\n' {
			return i, i + 1
		}
		if s.Separator == Punctuation {
			if size := punctuationSize(text[i:]); size > 0 {
				return i, i + size
			}
		}
	}
	return len(text), len(text)
}

func punctuationSize(text string) int {
	for _, mark := range [...]string{",", ";", "\t", "|", "-->", "->", "=>", "→", "⇒", "⟶", "➔", "➡\ufe0f", "➡", "，", "、", " - ", " – ", " > "} {
		if strings.HasPrefix(text, mark) {
			return len(mark)
		}
	}
	return 0
}

// quotedSize returns the size of the quoted cell with which text starts, or 0 if
// its quote is never closed. A doubled quote does not close it.
func quotedSize(text string) int {
	for size := 1; ; size++ {
		next := strings.IndexByte(text[size:], '"')
		if next < 0 {
			return 0
		}
		if size += next + 1; !strings.HasPrefix(text[size:], `"`) {
			return size
		}
	}
}
