// Package literal scans bracketed literals, in JSON and in source code.
//
// One scanner knows comments, strings and their escapes (scanner.go), and two
// grammars stand on it. The data grammar (data.go) is for a file that is all one
// literal. The code grammar (code.go) is for literals among statements of any
// language, which it nests by their brackets.
package literal

import (
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/text"
)

// A scanner walks through text.
type scanner struct {
	text  string // what is left
	line  int
	depth int
	// sawEscape means that some string so far has had one. Until then, none need be searched.
	sawEscape bool
}

// take consumes and returns the next size bytes.
func (s *scanner) take(size int) string {
	taken := s.text[:size]
	s.text, s.line = s.text[size:], s.line+strings.Count(taken, "\n")
	return taken
}

// takeAny consumes and returns the first of the prefixes that the text has, or "".
func (s *scanner) takeAny(prefixes ...string) string {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s.text, prefix) {
			return s.take(len(prefix))
		}
	}
	return ""
}

func (s *scanner) atComment() bool {
	return strings.HasPrefix(s.text, "/*") || text.Comments{}.Starts(s.text)
}

// comment consumes and returns the comment that comes next, without its line end.
// One that is not closed runs to the end of the text.
func (s *scanner) comment() (_ string, closed bool) {
	if !strings.HasPrefix(s.text, "/*") {
		line, _, _ := strings.Cut(s.text, "\n")
		return s.take(len(line)), true
	}
	_, after, closed := strings.Cut(s.text[2:], "*/")
	return s.take(len(s.text) - len(after)), closed
}

// quoted consumes the string that comes next, and returns what lies between its
// quotes, still escaped. It closes at the straight quote, or at any of the others.
// If it does not close on its line, nothing is consumed, and inner is the rest of the line.
func (s *scanner) quoted(straight byte, others string) (inner string, closed bool) {
	rest := s.text
	_, start := utf8.DecodeRuneInString(rest)
	end := start
	for ; end < len(rest) && rest[end] != '\n'; end++ {
		switch b := rest[end]; {
		case b-'a' < 26: // Most of a list is small letters.
		case b == '\\' && end+1 < len(rest) && rest[end+1] != '\n':
			end, s.sawEscape = end+1, true
		case b == straight || others != "" && b >= utf8.RuneSelf && utf8.RuneStart(b):
			if r, size := utf8.DecodeRuneInString(rest[end:]); b == straight || strings.ContainsRune(others, r) {
				s.text = rest[end+size:]
				return rest[start:end], true
			}
		}
	}
	return rest[start:end], false
}

// requote makes the inside of any string fit to stand between double quotes.
var requote = strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `\'`, `'`, `"`, `\"`, "\t", `\t`)

// unescape resolves the escapes of the C family, or else JSON's. A raw string, or an
// escape of some other language, stays as it is written.
func unescape(escaped string) string {
	if strings.IndexByte(escaped, '\\') < 0 {
		return escaped
	}
	quoted := `"` + requote.Replace(escaped) + `"`
	if plain, err := strconv.Unquote(quoted); err == nil && utf8.ValidString(plain) || json.Unmarshal([]byte(quoted), &plain) == nil {
		return plain
	}
	return escaped
}

// closerOf returns the bracket that closes (, [ or {.
func closerOf(bracket byte) byte { return ")]}"[strings.IndexByte("([{", bracket)] }
