package literal

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/text"
)

// The data grammar is JSON, and what lists copied from source code add to it:
// comments, single quotes, bare keys and a last comma. That, and line numbers,
// are why it is not encoding/json.

// maxDataDepth is how deep arrays and objects may nest.
const maxDataDepth = 32

// A Kind is the kind of a Value.
type Kind byte

// The kinds of Value.
const (
	String Kind = iota
	Number
	Keyword // true, false, null, and the None, NaN and Infinity that Python writes
	Array
	Object
)

// A Value is a literal of the data grammar. An array or object holds only its source,
// and is scanned again for its children: a tree would take twenty times the memory.
type Value struct {
	Kind Kind
	Key  string // in its object
	Text string // a scalar's value, or the source of any other
	Line int
}

// IsContainer is true for an array or an object.
func (v Value) IsContainer() bool { return v.Kind == Array || v.Kind == Object }

// Cell returns a scalar as a table would hold it, and "" for any other value.
func (v Value) Cell() string {
	if v.Kind > Number {
		return ""
	}
	return text.Trim(v.Text)
}

// Children yields the elements of an array or the members of an object, in order.
func (v Value) Children() iter.Seq[Value] {
	return func(yield func(Value) bool) { v.EachChild(yield) }
}

// EachChild is [Value.Children] for a caller that passes them on. It reports false if yield has.
func (v Value) EachChild(yield func(Value) bool) bool {
	s := dataScanner{scanner: scanner{text: v.Text, line: v.Line}, inProgram: true}
	return !v.IsContainer() || s.children(yield)
}

// Values yields the values of a text that starts on the given line, and ends with any
// fault of syntax. There may be several, as in JSON Lines.
func Values(source string, line int) iter.Seq2[Value, error] {
	return func(yield func(Value, error) bool) {
		for s := (dataScanner{scanner: scanner{text: source, line: line}}); s.peek() != 0; s.takeAny(",", ";") {
			var v Value
			if !s.value(&v) {
				yield(Value{}, s.fault())
				return
			} else if v.unescape(); !yield(v, nil) {
				return
			}
		}
	}
}

// StartsAsData tells data from text that starts with a title such as [Nouns].
func StartsAsData(source string) bool {
	s := dataScanner{scanner: scanner{text: source}}
	if first := s.peek(); first != '[' && first != '{' {
		return false
	}
	for s.peek() == '[' {
		s.take(1)
	}
	if s.peek() == '{' {
		s.take(1)
		if b := s.peek(); b != '}' && b != 0 {
			return s.key(new(Value)) || s.peek() == 0 || s.peek() == '"'
		}
	}
	return s.value(new(Value)) || strings.IndexByte("]}\"\x00", s.peek()) >= 0
}

type dataScanner struct {
	scanner
	// inProgram allows tuples, and takes any name for a keyword.
	inProgram bool
}

// fault says why a value could not be read. The scanner has stopped at the cause.
func (s *dataScanner) fault() error {
	found, _, goesOn := strings.Cut(s.text, "\n")
	switch {
	case s.depth > maxDataDepth:
		return text.Limit{Most: maxDataDepth, Unit: "levels", Of: "the nesting of JSON"}.Exceeded(s.line)
	case !goesOn && !strings.ContainsAny(found, "]}"):
		return text.Malformed(s.line, "json-cut-off", "the JSON is cut off; fetch or save the file again")
	}
	return text.Malformed(s.line, "not-json", "this is not valid JSON, at %.20q; mend the line", found)
}

// peek returns the next byte that is not white space or in a comment, or 0 at the end.
func (s *dataScanner) peek() byte {
	for s.text != "" {
		switch b := s.text[0]; {
		case ' ' < b && b < utf8.RuneSelf && b != '#' && b != '/' && b != '`' && b != ';':
			return b // No comment starts so, and most of a list is spared the general tests.
		case b == ' ':
			s.text = s.text[1:]
		case b == '\n':
			s.text, s.line = s.text[1:], s.line+1
		case s.atComment():
			s.comment()
		case s.take(len(prefixFunc(s.text, func(r rune) bool { return unicode.IsSpace(r) || text.IsInvisible(r) }))) == "":
			return b
		}
	}
	return 0
}

// unescape is left until a value is handed out, since most are scanned once only to find where their array ends.
func (v *Value) unescape() {
	if v.Key = unescape(v.Key); v.Kind == String {
		v.Text = unescape(v.Text)
	}
}

// value reads the next value into v, with its escapes, and reports false at a fault.
func (s *dataScanner) value(v *Value) (ok bool) {
	first := s.peek()
	v.Line = s.line
	switch source := s.text; {
	case first == '[', first == '{', first == '(' && s.inProgram:
		if v.Kind = Array; first == '{' {
			v.Kind = Object
		}
		ok = s.children(nil)
		v.Text = source[:len(source)-len(s.text)]
		return ok
	case first == '"', first == '\'':
		v.Text, ok = s.quoted(first, "")
		return ok
	}
	v.Kind, v.Text = Keyword, s.bare()
	if text.IsDigits(v.Text) || isNumber(v.Text) {
		v.Kind = Number
	} else if v.Text == "" || !s.inProgram && !slices.Contains([]string{"true", "false", "null", "True", "False", "None", "NaN", "Infinity", "-Infinity"}, v.Text) {
		return false
	}
	s.text = s.text[len(v.Text):]
	return true
}

// children reads the array or object that comes next, and reports whether it got to the end. With a nil yield it only checks the syntax.
func (s *dataScanner) children(yield func(Value) bool) bool {
	closer := closerOf(s.text[0])
	if s.depth++; s.depth > maxDataDepth {
		return false
	}
	for s.text = s.text[1:]; s.peek() != closer; {
		var child Value
		if closer == '}' && !s.key(&child) || !s.value(&child) {
			return false
		}
		if yield != nil && s.sawEscape {
			child.unescape()
		}
		if yield != nil && !yield(child) {
			return false
		}
		if next := s.peek(); next == ',' {
			s.text = s.text[1:]
		} else if next != closer {
			return false
		}
	}
	s.text, s.depth = s.text[1:], s.depth-1
	return true
}

// key reads a member's key and its colon.
func (s *dataScanner) key(member *Value) bool {
	if first := s.peek(); first == '"' || first == '\'' {
		member.Key, _ = s.quoted(first, "") // A string that is not closed has no colon after it.
	} else {
		member.Key = s.take(len(s.bare()))
	}
	return s.peek() == ':' && s.take(1) != ""
}

// bare returns the name or number that comes next.
func (s *dataScanner) bare() string {
	return prefixFunc(s.text, func(r rune) bool { return isNameRune(r) || r == '.' || r == '-' || r == '+' || r == '$' })
}

// isNumber wants a digit, as ParseFloat alone would take words such as "inf" too.
func isNumber(written string) bool {
	_, err := strconv.ParseFloat(strings.ReplaceAll(written, "_", ""), 64)
	return err == nil && strings.ContainsAny(written, "0123456789")
}
