// Package text turns bytes into lines and cells. It holds the rules that every
// reader shares, so that word lists, pairs, puzzle files and pasted cases agree on
// what is invisible, what is a comment, how a row divides, and what a column's name means.
//
// Below it, literal scans JSON and source code, workbook and hunspell read those
// formats, ladderfile reads ladders, puzzles and pairs, and cluefile reads clues.
package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsInvisible is true for the characters that pasting from a web page or joining
// files leaves in text, and that are no part of any spelling. It is false for the
// joiners U+200C and U+200D, which Persian and Indic scripts need, and for the
// direction overrides, which change how a word looks.
func IsInvisible(r rune) bool {
	switch r {
	case '\u00ad', '\u200b', '\u2060', '\ufeff', // soft hyphen, zero-width space, word joiner, byte order mark
		'\u061c', '\u200e', '\u200f', // direction marks
		'\u202a', '\u202b', '\u202c', '\u2066', '\u2067', '\u2068', '\u2069': // direction embeddings and isolates
		return true
	}
	return false
}

// WithoutInvisible drops the characters for which IsInvisible is true. It leaves
// all other bytes as they are, valid or not.
func WithoutInvisible(s string) string {
	if !strings.ContainsFunc(s, IsInvisible) {
		return s
	}
	var kept strings.Builder
	for run := range strings.FieldsFuncSeq(s, IsInvisible) {
		kept.WriteString(run)
	}
	return kept.String()
}

// Lines yields the lines of a text without their newlines, each after its number from 1.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, line := 1, ""; text != ""; number++ {
			if line, text, _ = strings.Cut(text, "\n"); !yield(number, line) {
				return
			}
		}
	}
}

// IsWordRune is true for letters, marks and digits.
func IsWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// IsDigits is true for one or more ASCII digits.
func IsDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// HasSpace is true for text that holds white space, and so is not one word.
func HasSpace(text string) bool { return strings.ContainsFunc(text, unicode.IsSpace) }

// Trim removes white space and invisible characters from both ends.
func Trim(text string) string {
	isPlain := func(b byte) bool { return ' ' < b && b < utf8.RuneSelf }
	if text == "" || isPlain(text[0]) && isPlain(text[len(text)-1]) {
		return text
	}
	const nonJoiner, dosEndMark = '\u200c', 0x1a
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || IsInvisible(r) || r == nonJoiner || r == dosEndMark
	})
}

// Unquote returns text without the straight or curly quotes around it, and
// reports whether it had any.
func Unquote(text string) (inner string, quoted bool) {
	for _, quotes := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		if inner, opened := strings.CutPrefix(text, quotes[0]); opened && strings.HasSuffix(inner, quotes[1]) {
			return strings.TrimSuffix(inner, quotes[1]), true
		}
	}
	return text, false
}

// Narrow turns the full-width forms that East Asian keyboards type into ASCII.
func Narrow(text string) string {
	return strings.Map(func(r rune) rune {
		if '！' <= r && r <= '～' {
			return r - '！' + '!'
		}
		return r
	}, text)
}
