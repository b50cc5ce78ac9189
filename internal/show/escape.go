// Package show holds the ways of writing that all jobs share: escapes, JSON, CSV,
// numbers, ladders and tables. Users' words stay text in all of them.
package show

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/text"
)

// isHazard reports whether a rune can drive a terminal, reorder the text around
// it, or make XML ill-formed.
func isHazard(r rune) bool {
	if r < 0x2000 {
		return r < ' ' || r >= 0x7F && r < 0xA0
	}
	return unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || r >= utf8.RuneError && r <= 0xFFFF
}

// hasHazard passes over plain ASCII without a call, as it sees every word of a batch's answers.
func hasHazard(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return strings.ContainsFunc(s[i:], isHazard)
		}
	}
	return false
}

// Terminal returns s with control characters and broken bytes spelled out.
func Terminal(s string) string {
	if !hasHazard(s) {
		return s
	}
	var safe strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case !isHazard(r):
			safe.WriteRune(r)
		case size == 1:
			fmt.Fprintf(&safe, `\x%02x`, s[0])
		default:
			fmt.Fprintf(&safe, `\u%04x`, r)
		}
		s = s[size:]
	}
	return safe.String()
}

var (
	xmlEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&#39;")
	dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
)

// XML returns s as the text of an element or a quoted attribute.
func XML(s string) string { return xmlEscaper.Replace(Terminal(s)) }

// DOTString returns s as a quoted Graphviz name.
func DOTString(s string) string { return `"` + dotEscaper.Replace(Terminal(s)) + `"` }

// DOTLabel is DOTString for a label, in which Graphviz also reads HTML entities.
func DOTLabel(s string) string { return DOTString(strings.ReplaceAll(s, "&", "&amp;")) }

// ByteOrderMark starts a CSV file for people. Without it, Excel reads UTF-8 as its own code page.
const ByteOrderMark = "\ufeff"

// Cell returns a cell of CSV that neither a spreadsheet nor a terminal will obey.
func (s Style) Cell(cell string) string {
	if s.Terminal {
		cell = Terminal(cell)
	}
	return text.GuardCell(cell)
}

// CSVCell is Cell with the quotes that it needs, for a writer too hot for encoding/csv.
func (s Style) CSVCell(cell string) string {
	cell = s.Cell(cell)
	for i := range len(cell) { // With strings.ContainsAny, export takes about 15% longer.
		if c := cell[i]; c == '"' || c == ',' || c == '\r' || c == '\n' {
			return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
	}
	return cell
}
