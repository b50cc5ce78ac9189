package literal

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/text"
)

// A List is a literal of a program that may hold words.
type List struct {
	Name     string // of its variable or key, or ""
	Assigned bool   // it is a variable's value, or what a module exports
	Line     int
	Size     int // of its source, in bytes
	// Data is the literal, if that is an array or object of the data grammar.
	Data Value
	// Strings are the strings of any other literal.
	Strings []Value
}

// The limits of [Lists] bound its time and memory.
var (
	maxOpen    = text.Limit{Most: 1000, Unit: "open brackets", Of: "a program"}
	maxLists   = text.Limit{Most: 200_000, Unit: "arrays and objects", Of: "a program"}
	maxStrings = text.Limit{Most: 2_000_000, Unit: "strings", Of: "a program, outside its plain arrays"}
	maxWaste   = text.MiB(256, "the unclosed quotes and brackets of a program")
)

// Lists finds the literals in a whole program.
//
// Unlike Code it builds no tree and passes over bad syntax, as a program has syntax, such as regular
// expressions, that no one grammar can follow. At each bracket it tries the data grammar.
// Failing that, a pair of brackets is a list if most of its elements hold a string, as in
// ("a", "b"), {"a", "b", NULL} and [String::from("a"), String::from("b")].
func Lists(ctx context.Context, source string) ([]List, error) {
	f := finder{scanner: scanner{text: source, line: 1}, open: []group{{}}}
	for steps := 0; f.text != ""; steps++ {
		switch f.step(); {
		case len(f.open) > maxOpen.Most:
			return nil, maxOpen.Exceeded(f.line)
		case len(f.found) > maxLists.Most:
			return nil, maxLists.Exceeded(f.line)
		case f.strings > maxStrings.Most:
			return nil, maxStrings.Exceeded(f.line)
		case f.waste > maxWaste.Bytes():
			return nil, maxWaste.Exceeded(f.line)
		case steps%1024 == 0 && ctx.Err() != nil:
			return nil, ctx.Err()
		}
	}
	for _, g := range f.open[1:] {
		if g.isList() || g.Assigned && g.commas > 1 {
			return []List{g.List}, text.Malformed(g.Line, "array-cut-off", "the array is never closed; fetch or save the file again if it is cut off")
		}
	}
	return f.found, nil
}

type finder struct {
	scanner
	open    []group // the brackets that are open, after the program itself
	found   []List
	strings int // how many have been kept
	waste   int // the bytes that were scanned in vain, and so will be scanned again
}

// A group is a pair of brackets, and the statement or element that is being read in it.
type group struct {
	List
	commas    int
	isCall    bool
	name      string // the latest, or the one that is being given a value
	isNamed   bool   // a colon or an equals sign has settled name
	isValue   bool   // an equals sign has come
	lastToken byte   // its first byte, with 'a' for any name
}

func (g *group) isList() bool {
	const mostArguments = 4
	n := len(g.Strings)
	return n > 1 && g.commas < 2*n && n <= 2*g.commas && (!g.isCall || g.Assigned || n > mostArguments)
}

func (g *group) endStatement() { g.name, g.isNamed, g.isValue = "", false, false }

// nested returns a list that starts in the statement.
func (g *group) nested(line int) List {
	switch {
	case g.isNamed:
		return List{Name: g.name, Assigned: g.isValue, Line: line}
	case g.isCall && g.commas == 0: // as in words = new Set([…])
		return List{Name: g.Name, Assigned: g.Assigned, Line: line}
	}
	return List{Line: line}
}

func (f *finder) step() {
	g := &f.open[len(f.open)-1]
	token := f.text[0]
	switch r, size := utf8.DecodeRuneInString(f.text); {
	case token == '\n':
		if f.take(1); g.lastToken != '=' && g.lastToken != ':' {
			g.endStatement()
		}
		return
	case token == ' ', token == '\t':
		f.take(1)
		return
	case f.atComment(), strings.HasPrefix(f.text, "-- "):
		f.comment()
		return
	case strings.IndexByte("([{", token) >= 0:
		f.bracket(g)
		return
	case strings.IndexByte(")]}", token) >= 0:
		f.take(1)
		f.closeGroup()
		return
	case strings.IndexByte("\"'`", token) >= 0 && !strings.HasPrefix(f.text, "'static"):
		f.stringLiteral(g)
	case isNameRune(r):
		name := f.take(len(prefixFunc(f.text, isNameRune)))
		if token = 'a'; name == "default" && g.name == "export" {
			g.name, g.isNamed, g.isValue = name, true, true
		} else if !g.isNamed && (g.lastToken != ']' || !strings.HasPrefix(name, "string")) { // Go's "words []string"
			g.name = name
		}
	case f.takeAny("::", "==", "!=", "<=", ">=") != "":
		token = '.'
	case f.takeAny(":=", "<-", "=") != "":
		token, g.isNamed, g.isValue = '=', true, true
	default:
		if f.take(size); token == ',' {
			g.commas++
		}
		if token == ';' || token == ',' && len(f.open) > 1 {
			g.endStatement()
		}
		g.isNamed = g.isNamed || token == ':'
	}
	g.lastToken = token
}

// bracket reads data, or opens a group.
func (f *finder) bracket(g *group) {
	isCall := f.text[0] == '(' && g.lastToken == 'a'
	g.lastToken = ']'
	list, data := g.nested(f.line), dataScanner{scanner: f.scanner, inProgram: true}
	if f.text[0] != '(' {
		if value := (Value{}); data.value(&value) {
			list.Data, list.Size, f.scanner = value, len(value.Text), data.scanner
			if value.Kind == Object || strings.ContainsAny(value.Text, `"'`) {
				f.found = append(f.found, list)
			}
			return
		}
		f.waste += len(f.text) - len(data.text)
	}
	list.Size = len(f.text) // The size of what follows is taken off when it closes.
	f.take(1)
	f.open = append(f.open, group{List: list, isCall: isCall})
}

func (f *finder) closeGroup() {
	last := len(f.open) - 1
	if last == 0 {
		return
	}
	g, parent := f.open[last], &f.open[last-1]
	g.Size -= len(f.text)
	switch f.open = f.open[:last]; {
	case g.isList():
		f.found = append(f.found, g.List)
	case len(g.Strings) == 1 && last > 1 && !parent.isNamed: // it only wraps an element
		parent.Strings = append(parent.Strings, g.Strings[0])
	}
}

// stringLiteral reads a string. One that is split at once, or that has a word on each of
// its lines, is a list of its own.
func (f *finder) stringLiteral(g *group) {
	value := Value{Line: f.line}
	if quotes := f.takeAny(`"""`, "'''", "`"); quotes != "" {
		value.Text, _, _ = strings.Cut(f.text, quotes)
		f.take(min(len(f.text), len(value.Text)+len(quotes)))
	} else if escaped, closed := f.quoted(f.text[0], ""); closed {
		value.Text = unescape(escaped)
	} else {
		f.take(1) // It is an apostrophe, or part of a regular expression.
		f.waste += len(escaped)
		return
	}
	after := strings.ToLower(f.text[:min(len(f.text), len(".strip().split"))])
	isSplit := strings.HasPrefix(strings.TrimPrefix(strings.TrimPrefix(after, ".trim()"), ".strip()"), ".split")
	if lines := strings.Count(value.Text, "\n"); isSplit || lines > 2 && hasWordPerLine(value.Text) {
		list := g.nested(value.Line)
		for line := range strings.Lines(value.Text) {
			for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t\n,;|", r) }) {
				if f.strings++; f.strings <= maxStrings.Most {
					list.Strings = append(list.Strings, Value{Text: word, Line: value.Line})
				}
			}
			value.Line = min(value.Line+1, f.line)
		}
		if list.Size = len(value.Text); len(list.Strings) > 1 {
			f.found = append(f.found, list)
		}
	} else if !g.isNamed && len(f.open) > 1 {
		g.name, g.Strings = text.Trim(value.Text), append(g.Strings, value)
		f.strings++
	}
}

func hasWordPerLine(written string) bool {
	for line := range strings.Lines(written) {
		if text.HasSpace(strings.TrimSpace(line)) {
			return false
		}
	}
	return true
}
