package wordlist

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/text"
)

// A layout is judged from so many lines or rows, so many bytes of each line or cell, and so many in all.
const (
	sampleSize  = 1000
	sampleWidth = 4096
	sampleBytes = 1 << 20
)

// clipped returns as many whole entries of a line or cell as a sample holds.
func clipped(written string) string {
	if len(written) <= sampleWidth {
		return written
	}
	return written[:cmp.Or(max(0, strings.LastIndexAny(written[:sampleWidth], " \t,;|")), sampleWidth)]
}

// A sample is the first lines of a file, without blank lines and comments.
type sample []line

type line struct {
	text     string // trimmed, and never empty
	number   int
	indented bool
	// afterBlank means that a blank line, or the start of the file, comes between it and the one before.
	afterBlank bool
}

func sampleOf(written string, size int) (s sample) {
	var comments text.Comments
	afterBlank := true
	for number, raw := range text.Lines(written) {
		switch content := text.Trim(clipped(raw)); {
		case strings.Trim(content, ",;") == "":
			afterBlank = true
		case !comments.Starts(content):
			s, afterBlank = append(s, line{comments.Cut(content), number, isIndented(raw), afterBlank}), false
		}
		if len(s) == size {
			break
		}
	}
	return s
}

// mostly reports whether is holds for half of the lines or more.
func (s sample) mostly(is func(line) bool) bool { return mostly(s, is) }

func mostly[T any](all []T, is func(T) bool) bool {
	return len(all) > 0 && 2*count(all, is) >= len(all)
}

func count[T any](all []T, is func(T) bool) (n int) {
	for _, one := range all {
		if is(one) {
			n++
		}
	}
	return n
}

// filter returns those of all for which keep is true, in a new slice.
func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !keep(one) })
}

// mark returns what follows the first entry of most lines to set the rest off, or "".
// That may be a run of any symbol, such as "/////", which no word or phrase has.
func (s sample) mark() string {
	marks := []string{": ", " - ", " – ", " — ", " -> ", "→", "=", ":", "："}
	if len(s) > 1 {
		rest := strings.TrimLeftFunc(s[len(s)/2].text, func(r rune) bool { return text.IsWordRune(r) || r == ' ' })
		if symbol, size := utf8.DecodeRuneInString(rest); size > 0 && !isListSeparator(symbol) {
			marks = append(marks, strings.Repeat(string(symbol), 3))
		}
	}
	best, earliest := "", 0
	for _, mark := range marks {
		// The mark that tends to come first wins, as in "cold - note: chilly".
		lines, sum := 0, 0
		for _, l := range s {
			if at := strings.Index(withoutBullet(l.text), mark); at > 0 {
				lines, sum = lines+1, sum+at
			}
		}
		if lines > 0 && 2*lines >= len(s) && (best == "" || sum/lines < earliest) {
			best, earliest = mark, sum/lines
		}
	}
	return best
}

func (l line) startsUpper() bool {
	first, _ := utf8.DecodeRuneInString(l.text)
	return unicode.IsUpper(first)
}

// hasSeveral is true for a line that holds more than one entry, or an entry and something else.
func (l line) hasSeveral() bool {
	return strings.ContainsFunc(undecorate(l.text), isAnySeparator)
}

// isQuoted is true if the line starts with a quoted word.
func (l line) isQuoted() bool {
	first, _, _ := strings.Cut(l.text, ",")
	return first != "" && undecorate(first) != first && isWord(undecorate(first))
}

// isDefinition is true for a line whose first word stands out from the rest,
// by its capitals, or by a bracket or a part of speech that follows.
func (l line) isDefinition() bool {
	first, rest, _ := strings.Cut(withoutBullet(l.text), " ")
	if rest = text.Trim(rest); rest == "" || strings.ContainsFunc(first, isListSeparator) && !strings.Contains(first, "(") {
		return false
	}
	if tag, _, dotted := strings.Cut(rest, "."); dotted && isTag(tag) {
		return true
	}
	allCapitals := hasCapital(first) && !strings.ContainsFunc(first, unicode.IsLower) && len(first) > 1
	return allCapitals && strings.ContainsFunc(rest, unicode.IsLower) && text.HasSpace(rest) || strings.ContainsAny(rest[:1], "([/{")
}

func isIndented(line string) bool { return line != "" && (line[0] == ' ' || line[0] == '\t') }

func isCapitalised(written string) bool {
	first, size := utf8.DecodeRuneInString(written)
	second, _ := utf8.DecodeRuneInString(written[size:])
	return unicode.IsUpper(first) && unicode.IsLower(second)
}

// isHeaderLine reports whether a line names the word column of a table and
// another column, or consists of column names.
func isHeaderLine(line string) bool {
	if cells := strings.FieldsFunc(line, isListSeparator); len(cells) > 1 {
		return slices.ContainsFunc(cells, isWordName)
	}
	cells := strings.Fields(line)
	return len(cells) > 1 && count(cells, isKnownName) == len(cells)
}
