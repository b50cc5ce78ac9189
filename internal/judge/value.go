package judge

import (
	"slices"
	"strings"
	"unicode"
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
	draft   *draft // of a case
	name    string // the variable, key or label before it
	at      position
	endLine int

	flaw    error    // why it cannot be trusted; an error only once a case needs it
	sources []*value // for a mention of variables, the values that they were given
	spent   bool     // a later mention of its variable stands for it
}

func (v *value) role() role { return roleOf(v.name) }

func (v *value) isMention() bool { return v.sources != nil }

func (v *value) isEmptyList() bool { return v.kind == listValue && len(v.words) == 0 }

// spend notes that v has been put to use, so the declarations behind it are no case of their own.
func (v *value) spend() {
	for _, source := range v.sources {
		if !source.spent {
			source.spent = true
			source.spend()
		}
	}
}

func isOneWord(text string) bool {
	return text != "" && text != "..." && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsGraphic(r) || strings.ContainsRune(`,\[]…`+"\ufffd", r)
	})
}

func stringValue(n node) *value {
	v := &value{kind: wordValue, text: n.text, at: n.at, endLine: n.endLine}
	if !isOneWord(n.text) {
		v.kind = phraseValue
		v.flaw = n.at.errorf("%.40q is not one word: give each word its own quotes, with nothing else in them", n.text)
	}
	return v
}

// split turns a string such as "hot dot dog" into the list of its words.
func (v *value) split(separator string) {
	text := v.text
	if separator != "" {
		text = strings.ReplaceAll(text, separator, " ")
	}
	v.kind, v.flaw, v.words = listValue, nil, strings.Fields(text)
	for _, word := range v.words {
		if flaw := stringValue(node{text: word, at: v.at}).flaw; flaw != nil {
			v.flaw = flaw
		}
	}
}

func allOfKind(values []*value, kinds ...valueKind) bool {
	return !slices.ContainsFunc(values, func(v *value) bool { return !slices.Contains(kinds, v.kind) })
}

// formatLadders writes ladders as a JSON array, alphabetically. It sorts its argument.
func formatLadders(ladders [][]string) string {
	slices.SortFunc(ladders, slices.Compare)
	rows := make([]string, len(ladders))
	for i, ladder := range ladders {
		rows[i] = formatList(ladder, ",")
	}
	return "[" + strings.Join(rows, ",") + "]"
}
