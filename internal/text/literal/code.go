package literal

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

// The code grammar knows no language in particular, as they differ in little that
// bears on their literals. It also takes what a word processor or a chat does to
// code: curly quotes, full-width punctuation and Markdown.

// maxCodeDepth is far more than any real code needs, and bounds the recursion.
const maxCodeDepth = 64

// Editors curl quotes either way round, so any quote of a family closes any other.
const (
	DoubleQuotes = `"“”„＂`
	SingleQuotes = `'‘’`
)

// A Position counts lines, and code points in a line, from 1.
type Position struct{ Line, Column int }

// Errorf returns a message about this position of a paste.
func (at Position) Errorf(code, english string, args ...any) error {
	m := msg.Invalid(code, english, args...)
	m.Line, m.Column = at.Line, at.Column
	return m
}

// A NodeKind is the kind of a Node.
type NodeKind int

// The kinds of Node.
const (
	NoNode  NodeKind = iota
	Bare             // a name, or a word without quotes
	Quoted           // Text holds the string's value
	Numeral          // a whole number
	Comment          // one that runs to the end of its line; block comments are dropped
	Symbol           // punctuation, or a line end
	Group            // Text holds the opening bracket
)

// A Node is a token, or a pair of brackets with the nodes between them.
type Node struct {
	Kind     NodeKind
	Text     string
	Children []Node
	At       Position
	EndLine  int
	Attached bool // no space parts it from the node before
}

// Is reports whether n is one of the given symbols.
func (n Node) Is(symbols ...string) bool {
	return n.Kind == Symbol && slices.Contains(symbols, n.Text)
}

// Opens reports whether n is a group in the given kind of bracket.
func (n Node) Opens(bracket string) bool { return n.Kind == Group && n.Text == bracket }

// Code returns the nodes of source, which starts at the given position.
func Code(source string, start Position) ([]Node, error) {
	s := codeScanner{scanner: scanner{text: source, line: start.Line}, source: source, column: start.Column}
	return s.sequence(Node{})
}

type codeScanner struct {
	scanner
	source string
	// column is that of source[counted:]. It is brought up to date only when asked for.
	column, counted int
}

// consumed returns the source up to the next byte.
func (s *codeScanner) consumed() string { return s.source[:len(s.source)-len(s.text)] }

func (s *codeScanner) position() Position {
	fresh := s.consumed()[s.counted:]
	s.counted += len(fresh)
	if end := strings.LastIndexByte(fresh, '\n'); end >= 0 {
		s.column, fresh = 1, fresh[end+1:]
	}
	s.column += utf8.RuneCountInString(fresh)
	return Position{s.line, s.column}
}

// sequence reads up to the bracket that closes parent, or without one to the end.
func (s *codeScanner) sequence(parent Node) ([]Node, error) {
	var closer string
	if parent.Kind == Group {
		closer = string(closerOf(parent.Text[0]))
	}
	var nodes []Node
	for attached := false; s.text != ""; {
		n := Node{At: s.position(), Attached: attached}
		var err error
		switch s.text[0] {
		case ')', ']', '}':
			switch found := s.take(1); closer {
			case found:
				return nodes, nil
			case "":
				return nil, n.At.Errorf("unopened-bracket", "this %s closes nothing: if the start was cut off, paste the whole case", found)
			default:
				return nil, n.At.Errorf("wrong-bracket", "this %s does not match the %s at line %d, column %d: change it to %s, or copy the case again", found, parent.Text, parent.At.Line, parent.At.Column, closer)
			}
		case '(', '[', '{':
			if s.depth++; s.depth > maxCodeDepth {
				return nil, n.At.Errorf("too-deep", "brackets nest more than %d deep: paste the case alone", maxCodeDepth)
			}
			n.Kind, n.Text = Group, s.take(1)
			n.Children, err = s.sequence(n)
			s.depth--
		default:
			n.Kind, n.Text, err = s.token(n.At)
		}
		if err != nil {
			return nil, err
		}
		if n.EndLine = s.line; n.Kind != NoNode {
			nodes = append(nodes, n)
		}
		attached = n.Kind != NoNode && n.Kind != Comment
	}
	if closer != "" {
		return nil, parent.At.Errorf("unclosed-bracket", "this %s is never closed: the paste looks cut off; copy it again, up to the %s", parent.Text, closer)
	}
	return nodes, nil
}

// token reads the token at the given position, or returns NoNode for what it skipped.
func (s *codeScanner) token(at Position) (NodeKind, string, error) {
	r, size := utf8.DecodeRuneInString(s.text)
	switch {
	case r == '\n':
		return Symbol, s.take(1), nil
	case unicode.IsSpace(r), unicode.Is(unicode.Cf, r):
		s.take(size)
	case r == unicode.ReplacementChar, unicode.IsControl(r):
		return NoNode, "", at.Errorf("not-text", "this is not text (%s): save the case as UTF-8", fmt.Sprintf("%U", r))
	case s.takeAny(`"""`, "'''", "```", "***", "**") != "":
	case s.atComment():
		written, closed := s.comment()
		if !closed {
			return NoNode, "", at.Errorf("unclosed-comment", "this comment is never closed: the paste looks cut off; copy it again, up to the */")
		}
		if !strings.HasPrefix(written, "/*") {
			return Comment, written, nil
		}
	case r == '`':
		// `hit` is a string of Go or JavaScript. Any other backquote is Markdown's.
		s.take(1)
		if word := prefixFunc(s.text, unicode.IsLetter); word != "" && strings.HasPrefix(s.text[len(word):], "`") {
			s.take(len(word) + 1)
			return Quoted, word, nil
		}
	case strings.ContainsRune(DoubleQuotes, r):
		return s.stringToken(DoubleQuotes, at)
	case strings.ContainsRune(SingleQuotes, r) && !s.atApostrophe():
		return s.stringToken(SingleQuotes, at)
	case isNameRune(r), r == '-' && len(s.text) > 1 && text.IsDigits(s.text[1:2]) && !endsInName(s.consumed()):
		written := s.take(size + len(prefixFunc(s.text[size:], isNameRune)))
		if text.IsDigits(strings.TrimPrefix(written, "-")) {
			return Numeral, written, nil
		}
		return Bare, written, nil
	default:
		if operator := s.takeAny("...", "===", "==", "!=", "<=", "+=", "-=", ":=", "=>", "->", "::", "<<"); operator != "" {
			return Symbol, operator, nil
		}
		return Symbol, plainSymbol(s.take(size)), nil
	}
	return NoNode, "", nil
}

func (s *codeScanner) stringToken(family string, at Position) (NodeKind, string, error) {
	escaped, closed := s.quoted(family[0], family[1:])
	if !closed {
		return NoNode, "", at.Errorf("unclosed-quote", "this quote is never closed: if the paste was cut off, copy it again")
	}
	return Quoted, unescape(escaped), nil
}

// atApostrophe tells the apostrophe in a word, and Rust's 'static, from a quote,
// which may follow a prefix as in Python's u'hit'.
func (s *codeScanner) atApostrophe() bool {
	before := s.consumed()
	if last := len(before) - 1; last >= 0 && strings.IndexByte("ubrf", before[last]) >= 0 && !endsInName(before[:last]) {
		return false
	}
	return endsInName(before) || strings.HasPrefix(s.text, "'static ")
}

// plainSymbol maps typographic and full-width punctuation to what it stands for.
func plainSymbol(text string) string {
	switch text {
	case "\u3009", "\u232a", "：":
		return ":"
	case "，", "、":
		return ","
	case "…":
		return "..."
	case "→":
		return "->"
	}
	return text
}

func isNameRune(r rune) bool { return r == '_' || text.IsWordRune(r) }

func endsInName(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return isNameRune(last)
}

// prefixFunc returns the longest start of text whose runes are all of a kind.
func prefixFunc(text string, ofKind func(rune) bool) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, ofKind))]
}
