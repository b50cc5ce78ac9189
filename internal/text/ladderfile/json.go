package ladderfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/literal"
)

// startsJSON reports whether JSON starts on a line. A bracket is
// not enough, since [cold, cord] and ['cold', 'cord'] are plain lines.
func (f *file) startsJSON(line string) bool {
	first := strings.TrimSpace(line)
	rest := strings.TrimLeft(first, "[{ \t")
	opening := first[:len(first)-len(rest)]
	if opening == "" {
		return false
	}
	return rest == "" || rest[0] == '"' || !f.Symbols && strings.Contains(opening, "{")
}

// isWordList is true for an array that holds scalars alone.
func isWordList(v literal.Value) (is bool) {
	for child := range v.Children() {
		if is = v.Kind == literal.Array && !child.IsContainer(); !is {
			break
		}
	}
	return is
}

// textOf keeps true and false, so that they are refused where a number belongs.
func textOf(scalar literal.Value) string {
	if strings.EqualFold(scalar.Text, "true") || strings.EqualFold(scalar.Text, "false") {
		return scalar.Text
	}
	return text.WithoutInvisible(scalar.Cell())
}

func textsOf(list literal.Value) (texts []string) {
	for child := range list.Children() {
		texts = append(texts, textOf(child))
	}
	return texts
}

// readJSON reads values one after another, however they are spread over lines.
func (f *file) readJSON() error {
	for v, err := range literal.Values(f.text, f.line) {
		if err == nil {
			err = f.addValue(v, record{})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addValue adds a puzzle, a ladder, or all that a list or a wrapping object holds.
// The format and rules of a wrapper hold for its puzzles, unless they state their own.
func (f *file) addValue(v literal.Value, outer record) error {
	r := record{line: v.Line}
	for _, inherited := range [...]field{formatField, movesField, unitField, digraphsField, listField, langField, topField, casingField, accentsField} {
		r.text[inherited] = outer.text[inherited]
	}
	inner, size := v.Children(), 0
	switch {
	case !v.IsContainer():
		r.text[ladderField], size = textOf(v), len(v.Text)
	case isWordList(v) && !text.HasSpace(firstOf(v).Cell()): // Otherwise each string is a ladder.
		if size = len(v.Text); size <= maxEntrySize.Bytes() {
			r.ladder = textsOf(v)
		}
	case v.Kind == literal.Object:
		members, err := r.fill(v)
		if err != nil {
			return err
		}
		members = slices.DeleteFunc(members, func(m literal.Value) bool { return r.ladder != nil || !holdsPuzzles(m) })
		if inner = slices.Values(members); len(members) == 0 {
			size = len(v.Text)
		}
	}
	if !f.mayGoOn(v.Line, size) {
		return f.err
	} else if size > 0 || !v.IsContainer() {
		return f.add(r)
	}
	for member := range inner {
		if err := f.addValue(member, r); err != nil {
			return err
		}
	}
	return nil
}

func firstOf(list literal.Value) (first literal.Value) {
	for first = range list.Children() {
		break
	}
	return first
}

// holdsPuzzles tells a wrapper's contents from its other data.
func holdsPuzzles(v literal.Value) bool {
	var r record
	if v.Kind == literal.Object {
		if _, err := r.fill(v); err != nil || r.isPuzzle() {
			return true
		}
	}
	for child := range v.Children() {
		if v.Kind == literal.Array && isWordList(child) || holdsPuzzles(child) {
			return true
		}
	}
	return false
}

// fill takes the fields of an object, and returns all its members.
func (r *record) fill(object literal.Value) (members []literal.Value, err error) {
	var seen [fieldCount]bool
	var keys []string
	for m := range object.Children() {
		if members, keys = append(members, m), append(keys, m.Key); len(keys) > maxPuzzles.Most {
			return nil, maxPuzzles.Exceeded(m.Line)
		}
	}
	for i, name := range fieldsNamed(keys) {
		switch m := members[i]; {
		case name == ignored:
		case len(m.Text) > maxEntrySize.Bytes():
			err = maxEntrySize.Exceeded(m.Line)
		case seen[name]:
			err = text.Malformed(m.Line, "same-keys", "%.40q means the same as an earlier key; rename the one to ignore", m.Key)
		case !m.IsContainer():
			r.text[name], seen[name] = textOf(m), true
		case name == ladderField && isWordList(m):
			r.ladder, seen[name] = textsOf(m), true
		case (name == movesField || name == digraphsField || name >= taughtField) && isWordList(m):
			r.text[name], seen[name] = strings.Join(textsOf(m), ","), true
		case name == cluesField && isWordList(m):
			r.clues = textsOf(m)
		case name < themeField && firstOf(m).Line > 0:
			err = text.Malformed(m.Line, "bad-field", `cannot read %.40q; write it as in {"from":"cat","to":"cot","steps":1,"ladder":["cat","cot"]}`, m.Key)
		case firstOf(m).Line > 0:
			r.unread = append(r.unread, m.Key)
		}
	}
	return members, cmp.Or(r.checkFormat(), err)
}
