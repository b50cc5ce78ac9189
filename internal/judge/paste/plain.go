package paste

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/literal"
)

// takeHeaders removes the header rows of tables, and returns what they say about the columns.
func takeHeaders(nodes []node) ([]node, defaults) {
	var paste defaults
	var kept []node
	for _, line := range splitAt(nodes, "\n") {
		column := func(r text.Role) int {
			return slices.IndexFunc(line, func(n node) bool { return (n.Kind == literal.Bare || n.Kind == literal.Quoted) && roleOf(n.Text) == r })
		}
		hasValues := slices.ContainsFunc(line, func(n node) bool { return n.Is("=", ":=", ":") || n.Opens("[") || n.Opens("{") })
		begin, target, words := column(text.From), column(text.To), column(text.WordList)
		// Names of one length are words of a list: start, final, words.
		if hasValues || min(begin, target, words) < 0 || len(line) > 16 ||
			len(line[begin].Text) == len(line[target].Text) && len(line[begin].Text) == len(line[words].Text) {
			kept = append(kept, line...)
		} else {
			paste.targetFirst = target < begin
			paste.parameters = max(rulesOfParameter(line[begin].Text), rulesOfParameter(line[words].Text))
		}
		kept = append(kept, node{Kind: literal.Symbol, Text: "\n"})
	}
	return kept, paste
}

// isPlain reports whether a paste is words as one would type them, rather than code:
// its ends have no quotes, or its list has no brackets.
func isPlain(nodes []node) bool {
	var hasQuotes, hasGroups bool
	for _, n := range nodes {
		if n.Opens("(") || n.Kind == literal.Group && !isFlat(n) && !isLadders(n) {
			return false
		}
		hasQuotes = hasQuotes || n.Kind == literal.Quoted
		hasGroups = hasGroups || n.Kind == literal.Group
	}
	return !hasQuotes || !hasGroups
}

func isFlat(g node) bool {
	return !slices.ContainsFunc(g.Children, func(n node) bool { return n.Kind == literal.Group || n.Is(":", "=", ";") })
}

func isLadders(g node) bool {
	return !slices.ContainsFunc(g.Children, func(n node) bool { return !n.Is(",", "\n") && (n.Kind != literal.Group || !isFlat(n)) })
}

// A plainReader reads bare words. The first two are the ends, and the layout tells where the list stops.
type plainReader struct {
	values []*value
	ends   []*value // of the case being read
	list   *value   // of the case being read, while more words may join it
	label  string   // waits for its value
	count  *node    // a number before the list, which must be its length
	err    error    // the first
}

func (r *plainReader) fail(err error) { r.err = cmp.Or(r.err, err) }

func readPlain(nodes []node) ([]*value, error) {
	if !slices.ContainsFunc(nodes, func(n node) bool { return n.Kind != literal.Symbol }) {
		return nil, errNoCase
	}
	var r plainReader
	lines := splitAt(nodes, "\n")
	for i, line := range lines {
		if r.list != nil && r.stopsBefore(lines[i-1], lines[i:]) {
			r.closeList()
		}
		for j := range line {
			r.read(line, j)
		}
		if r.list != nil && len(line) > 0 && !slices.ContainsFunc(lines[i+1:], func(rest []node) bool { return len(rest) > 0 }) {
			r.checkEnd(line[len(line)-1])
		}
	}
	r.closeList()
	return r.values, r.err
}

// checkEnd refuses a list without brackets that stops at a comma, or in the middle of a word.
func (r *plainReader) checkEnd(last node) {
	words := r.list.words
	length := letters.Count(words[0])
	odd := slices.IndexFunc(words, func(word string) bool { return letters.Count(word) != length })
	stopsShort := r.list.name != "" && odd > 1 && odd == len(words)-1 && last.Kind == literal.Bare && letters.Count(last.Text) < length
	if last.Is(",") || stopsShort {
		r.fail(last.At.Errorf("list-cut-off",
			"the list stops at %.40q: the paste looks cut off; copy it again, or put the list in brackets", last.Text))
	}
}

func isWord(n node) bool { return n.Kind == literal.Bare || n.Kind == literal.Quoted }

func countWords(line []node) int {
	return len(slices.DeleteFunc(slices.Clone(line), func(n node) bool { return !isWord(n) }))
}

// stopsBefore reports whether the open list ended with the previous line.
func (r *plainReader) stopsBefore(previous []node, rest [][]node) bool {
	switch {
	case nodeAt(previous, len(previous)-1).Is(","):
		return false
	case r.count != nil:
		return r.count.Text == strconv.Itoa(len(r.list.words))
	case len(rest[0]) == 0:
		return true
	case r.list.name != "" || len(r.ends) < 2:
		return false
	case r.list.at.Line == r.ends[1].at.Line:
		return true // a case on each line
	case countWords(previous) == 1 || len(rest) < 3:
		return false // a word on each line, or the last of a wrapped list
	case r.ends[0].at.Line == r.ends[1].at.Line:
		return countWords(rest[0]) == 2 && len(rest[1]) > 0
	}
	return countWords(rest[0]) == 1 && countWords(rest[1]) == 1
}

func (r *plainReader) read(line []node, i int) {
	n, after := line[i], nodeAt(line, i+1)
	switch {
	case isWord(n) && after.Is(":", "="):
		r.label = n.Text
		r.closeList()
	case n.Kind == literal.Quoted && !isOneWord(n.Text):
		v := stringValue(n)
		v.split(",")
		r.add(v)
	case isWord(n):
		r.word(stringValue(n))
	case n.Kind == literal.Group:
		r.closeList()
		values := (&codeReader{variables: map[string]*value{}}).group([]node{n}, 0)
		if len(values) != 1 {
			values = []*value{bareList(n)}
		}
		r.add(values[0])
		r.ends, r.count = nil, nil
	case n.Kind == literal.Numeral && len(r.ends) == 2 && r.list == nil && r.label == "":
		r.count = &n
	case n.Kind == literal.Numeral && r.list != nil && slices.ContainsFunc(line[i:], isWord), n.Is("..."):
		r.fail(strayInList(n))
	case n.Kind == literal.Numeral, n.Kind == literal.Comment:
		r.add(&value{kind: numberValue, text: n.Text, at: n.At, endLine: n.EndLine})
		r.closeList()
	case !n.Is(",", "|", ":", "=", ";", "->", "=>") && (i > 0 || !n.Is("-", "*", ">")):
		r.fail(n.At.Errorf("unexpected-symbol",
			"%q is unexpected among bare words: put the words in quotes and the list in brackets, as in "+example, n.Text))
	}
}

func (r *plainReader) add(v *value) {
	v.name, r.label = r.label, ""
	r.values = append(r.values, v)
}

func (r *plainReader) word(v *value) {
	role := roleOf(r.label)
	switch {
	case r.list != nil:
		r.list.words, r.list.endLine = append(r.list.words, v.text), v.endLine
	case role == text.WordList, len(r.ends) == 2 && role != text.From && role != text.To:
		r.list = &value{kind: listValue, words: []string{v.text}, at: v.at, endLine: v.endLine}
		r.add(r.list)
	default:
		r.ends = append(r.ends[:len(r.ends)%2], v)
		r.add(v)
	}
}

// closeList ends the open list, if there is one.
func (r *plainReader) closeList() {
	if r.list != nil {
		r.fail(checkList(r.list, r.ends, r.count))
		r.list, r.ends, r.count = nil, nil, nil
	}
}

// checkList makes sure that a list without brackets is whole, and is not a sentence.
func checkList(list *value, ends []*value, count *node) error {
	if count != nil && count.Text != strconv.Itoa(len(list.words)) {
		return count.At.Errorf("wrong-count", "this announces %s words, but %s follow: paste them all, or remove the number", count.Text, strconv.Itoa(len(list.words)))
	}
	if list.name != "" || len(ends) < 2 {
		return nil
	}
	if ends[1].role() != noRole {
		return list.at.Errorf("unnamed-list",
			"the ends have names, but this list has none: if the paste was cut off, copy it again")
	}
	// Three lines are a case whatever their words, unless they stop short in the last one.
	length, last := letters.Count(ends[0].text), list.words[len(list.words)-1]
	if ends[0].at.Line < ends[1].at.Line && ends[1].at.Line < list.at.Line && letters.Count(last) >= length && list.at.Line == list.endLine {
		return nil
	}
	for _, word := range append([]string{ends[1].text}, list.words...) {
		if letters.Count(word) != length {
			return ends[0].at.Errorf("lengths-differ",
				"%.40q and %.40q differ in length, so this is cut off or is no case: if it is meant, put the list in brackets, as in "+example, ends[0].text, word)
		}
	}
	return nil
}
