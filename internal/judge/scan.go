package judge

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

type nodeKind int

const (
	noNode  nodeKind = iota
	bare             // a name, or a word without quotes
	quoted           // text holds what is between the quotes
	numeral          // a whole number
	remark           // the number in a comment such as "// expected: 4"
	symbol           // punctuation, or a line end
	group            // text holds the opening bracket
)

// A node is a token, or a pair of brackets with the nodes between them.
type node struct {
	kind     nodeKind
	text     string
	children []node
	at       position
	endLine  int
	attached bool // no space parts it from the node before
}

func (n node) is(symbols ...string) bool {
	return n.kind == symbol && slices.Contains(symbols, n.text)
}

func (n node) opens(bracket string) bool { return n.kind == group && n.text == bracket }

// nodeAt returns nodes[i], or a node of no kind beyond either end.
func nodeAt(nodes []node, i int) node {
	if i < 0 || i >= len(nodes) {
		return node{}
	}
	return nodes[i]
}

// maxNesting is far more than any real paste needs, and bounds the recursion.
const maxNesting = 64

type scanner struct {
	text []rune
	next int
	at   position
}

func scan(text string) ([]node, error) {
	s := scanner{text: []rune(text), at: position{1, 1}}
	return s.sequence(node{}, 0)
}

// peek returns the rune at an offset from the next one, or a line end beyond the text.
func (s *scanner) peek(offset int) rune {
	if i := s.next + offset; i >= 0 && i < len(s.text) {
		return s.text[i]
	}
	return '\n'
}

func (s *scanner) done() bool { return s.next >= len(s.text) }

func (s *scanner) looksAt(prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(ascii string) bool {
		for i, r := range ascii {
			if s.peek(i) != r {
				return false
			}
		}
		return true
	})
}

func (s *scanner) take(n int) string {
	taken := s.text[s.next:min(s.next+n, len(s.text))]
	for _, r := range taken {
		s.at.column++
		if r == '\n' {
			s.at = position{s.at.line + 1, 1}
		}
	}
	s.next += len(taken)
	return string(taken)
}

// run counts the runes of a kind that follow an offset on this line.
func (s *scanner) run(offset int, ofKind func(rune) bool) int {
	n := 0
	for s.peek(offset+n) != '\n' && ofKind(s.peek(offset+n)) {
		n++
	}
	return n
}

// sequence reads up to the bracket that closes parent, or at depth 0 to the end.
func (s *scanner) sequence(parent node, depth int) ([]node, error) {
	closer := closerOf(parent.text)
	var nodes []node
	for end := -1; !s.done(); {
		n := node{at: s.at, attached: s.next == end}
		var err error
		switch r := s.peek(0); {
		case strings.ContainsRune(")]}", r):
			if s.take(1) == closer {
				return nodes, nil
			}
			if depth > 0 {
				return nil, n.at.errorf("found %c where the %s at line %d, column %d needs its %s",
					r, parent.text, parent.at.line, parent.at.column, closer)
			}
			return nil, n.at.errorf("this %c closes nothing: if the start was cut off, paste the whole case", r)
		case strings.ContainsRune("([{", r):
			if depth == maxNesting {
				return nil, n.at.errorf("brackets nest more than %d deep: paste the case alone", maxNesting)
			}
			n.kind, n.text = group, s.take(1)
			n.children, err = s.sequence(n, depth+1)
		default:
			n.kind, n.text, err = s.token()
		}
		if err != nil {
			return nil, err
		}
		if call := interpolatedCall(n); call != nil {
			nodes = append(nodes, call...)
			continue
		}
		// Only a comment after code on its line can be about that code.
		startsLine := len(nodes) == 0 || nodes[len(nodes)-1].is("\n")
		if n.kind != noNode && (n.kind != remark || !startsLine) {
			n.endLine, end = s.at.line, s.next
			nodes = append(nodes, n)
		}
	}
	if depth > 0 {
		return nil, parent.at.errorf("this %s is never closed: the paste looks cut off; copy it again, up to the %s", parent.text, closer)
	}
	return nodes, nil
}

func closerOf(bracket string) string {
	return map[string]string{"(": ")", "[": "]", "{": "}"}[bracket]
}

// token reads one token, or returns noNode after skipping space or a comment.
func (s *scanner) token() (nodeKind, string, error) {
	r := s.peek(0)
	switch {
	case r == '\n':
		return symbol, s.take(1), nil
	case unicode.IsSpace(r), unicode.Is(unicode.Cf, r):
		s.take(1)
	case r == unicode.ReplacementChar, unicode.IsControl(r):
		return noNode, "", s.at.errorf("this is not text (%U): save the case as UTF-8", r)
	case s.looksAt("#", "//"):
		comment := strings.TrimLeft(s.take(s.run(0, func(rune) bool { return true })), "#/")
		if match := patterns().remark.FindStringSubmatch(comment); match != nil {
			return remark, match[len(match)-1], nil
		}
	case s.looksAt("/*"):
		return noNode, "", s.skipBlockComment()
	case s.looksAt(`"""`, "'''", "```", "**"):
		s.take(min(3, s.run(0, func(next rune) bool { return next == r })))
	case r == '`':
		return s.backquoted()
	case s.opensQuote():
		text, err := s.quoted()
		return quoted, text, err
	case isWordRune(r), r == '-' && unicode.IsDigit(s.peek(1)) && !isWordRune(s.peek(-1)):
		text := s.take(1 + s.run(1, isWordRune))
		if strings.Trim(text, "-0123456789") == "" {
			return numeral, text, nil
		}
		return bare, text, nil
	case s.looksAt("...", "==="):
		return symbol, s.take(3), nil
	case s.looksAt("==", "!=", "<=", "+=", "-=", ":=", "=>", "->", "::", "<<"):
		return symbol, s.take(2), nil
	default:
		return symbol, plainSymbol(s.take(1)), nil
	}
	return noNode, "", nil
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

func isWordRune(r rune) bool {
	return r == '_' || unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
}

func (s *scanner) skipBlockComment() error {
	start := s.at
	for s.take(2); !s.looksAt("*/"); s.take(1) {
		if s.done() {
			return start.errorf("this comment is never closed: the paste looks cut off; copy it again, up to the */")
		}
	}
	s.take(2)
	return nil
}

// backquoted reads `hit` as a string of Go or JavaScript. Any other backquote is Markdown's.
func (s *scanner) backquoted() (nodeKind, string, error) {
	s.take(1)
	if n := s.run(0, unicode.IsLetter); n > 0 && s.peek(n) == '`' {
		return quoted, strings.TrimSuffix(s.take(n+1), "`"), nil
	}
	return noNode, "", nil
}

// Editors curl quotes either way round, so any quote of a family closes any other.
const (
	doubleQuotes = `"“”„＂`
	singleQuotes = `'‘’`
)

// opensQuote tells a quote from an apostrophe, and from a lifetime in Rust.
func (s *scanner) opensQuote() bool {
	if !strings.ContainsRune(singleQuotes, s.peek(0)) {
		return strings.ContainsRune(doubleQuotes, s.peek(0))
	}
	before := s.peek(-1)
	isPrefix := strings.ContainsRune("ubrf", before) && !isWordRune(s.peek(-2))
	return isPrefix || !isWordRune(before) && !s.looksAt("'static ")
}

func (s *scanner) quoted() (string, error) {
	start, family := s.at, singleQuotes
	if strings.Contains(doubleQuotes, s.take(1)) {
		family = doubleQuotes
	}
	n := 0
	for ; !strings.ContainsRune(family, s.peek(n)); n++ {
		if s.peek(n) == '\\' {
			n++
		}
		if s.peek(n) == '\n' {
			return "", start.errorf("this quote is never closed: if the paste was cut off, copy it again")
		}
	}
	text := s.take(n)
	s.take(1)
	if unescaped, err := strconv.Unquote(`"` + text + `"`); err == nil {
		return unescaped, nil
	}
	return text, nil
}
