package paste

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/doublets/doublets/internal/text"
)

type valueKind int

const (
	wordValue    valueKind = iota
	phraseValue            // a string that is no word, such as a message
	listValue              // of words
	laddersValue           // a list of lists of words
	numberValue
	caseValue // a call or a record that holds a whole case
)

// A value is a literal found in a paste.
type value struct {
	kind    valueKind
	text    string // of a word, a phrase or a number; for ladders, their canonical form
	words   []string
	partial *partialCase // of a case
	name    string       // the variable, key or label before it
	at      position
	endLine int

	err       error    // why it cannot be trusted; an error only once a case needs it
	referents []*value // for a reference to variables, the values that they were given
	used      bool     // a later reference to its variable stands for it
}

func (v *value) role() text.Role { return roleOf(v.name) }

func (v *value) isReference() bool { return v.referents != nil }

func (v *value) isEmptyList() bool { return v.kind == listValue && len(v.words) == 0 }

// markUsed notes that v has been put to use, so the declarations behind it are no case of their own.
func (v *value) markUsed() {
	for _, referent := range v.referents {
		if !referent.used {
			referent.used = true
			referent.markUsed()
		}
	}
}

func isOneWord(text string) bool {
	return text != "" && text != "..." && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsGraphic(r) || strings.ContainsRune(`,\[]…`+"\ufffd", r)
	})
}

func stringValue(n node) *value {
	v := &value{kind: wordValue, text: n.Text, at: n.At, endLine: n.EndLine}
	if !isOneWord(n.Text) {
		v.kind = phraseValue
		v.err = n.At.Errorf("not-one-word", "%.40q is not one word: give each word its own quotes, with nothing else in them", n.Text)
	}
	return v
}

// split turns a string such as "hot dot dog" into the list of its words.
func (v *value) split(separator string) {
	v.kind, v.err, v.words = listValue, nil, strings.Fields(strings.ReplaceAll(v.text, cmp.Or(separator, " "), " "))
	for _, word := range v.words {
		if err := stringValue(node{Text: word, At: v.at}).err; err != nil {
			v.err = err
		}
	}
}

func allOfKind(values []*value, kinds ...valueKind) bool {
	return !slices.ContainsFunc(values, func(v *value) bool { return !slices.Contains(kinds, v.kind) })
}
