package paste

import (
	"cmp"
	"slices"

	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/literal"
)

// A codeReader picks the literals out of source code in any common language.
// Names that it does not know are taken for types and constructors, and passed over.
type codeReader struct {
	variables map[string]*value
	err       error
}

func readCode(nodes []node) ([]*value, error) {
	r := codeReader{variables: map[string]*value{}}
	values := r.sequence(dropDefinitions(nodes), false)
	return slices.DeleteFunc(values, func(v *value) bool { return v.used || v.isReference() }), r.err
}

// naming follows the names of a statement, to tell which belongs to the next value.
type naming struct {
	last     string   // the last name since a comma
	earlier  []string // the last name between each two commas before that
	pending  []string // names before a "=" or ":" that wait for their values
	declares bool     // the pending names are variables, not keys or labels
	at       position
}

// bind makes the names seen wait for values. After "words: Vec<String>" there are none, and words waits on.
func (n *naming) bind(sign node) {
	n.declares, n.at = sign.Is("=", ":="), sign.At
	if n.last != "" && n.declares {
		n.pending = append(slices.DeleteFunc(n.earlier, func(name string) bool { return name == "" }), n.last)
	} else if n.last != "" {
		n.pending = []string{n.last}
	}
	n.last, n.earlier = "", nil
}

// next returns the name for the value that has just been read, and whether it is a variable's.
func (n *naming) next() (name string, declared bool) {
	name, declared = n.last, true // as in: vector<string> words{"hot"}
	if len(n.pending) > 0 {
		name, declared, n.pending = n.pending[0], n.declares, n.pending[1:]
	}
	n.last, n.earlier = "", nil
	return name, declared
}

// sequence returns the values in the top level of the paste, or in one pair of brackets.
func (r *codeReader) sequence(nodes []node, nested bool) []*value {
	var values []*value
	var names naming
	for i := 0; i < len(nodes); i++ {
		n, before, after := nodes[i], nodeAt(nodes, i-1), nodeAt(nodes, i+1)
		var found []*value
		switch {
		case n.Is("=", ":=", ":"), n.Is("=>", ">") && roleOf(names.last) != noRole:
			names.bind(n)
		case n.Is(","):
			names.last, names.earlier = "", append(names.earlier, names.last)
		case n.Is(";"), n.Is("\n") && !before.Is("=", ":=", ":", ",", "\n"):
			r.endStatement(&names)
		case n.Kind == literal.Bare && roleOf(n.Text) != noRole && (i == 0 || before.Is("\n")) && after.Is("\n") && !nested:
			names, i = naming{pending: []string{n.Text}, at: n.At}, i+1
		case n.Kind == literal.Quoted && (after.Is(":", "=") || after.Is("=>") && roleOf(n.Text) != noRole):
			names.last = n.Text
		case n.Kind == literal.Quoted:
			found = []*value{stringValue(n)}
		case n.Kind == literal.Comment:
			values = append(values, &value{kind: numberValue, text: n.Text, name: "output", at: n.At, endLine: n.EndLine})
		case n.Kind == literal.Numeral && (len(names.pending) > 0 || standsAlone(nodes, i) || roleOf(names.last) == text.Expected):
			found = []*value{{kind: numberValue, text: n.Text, at: n.At, endLine: n.EndLine}}
		case n.Kind == literal.Group:
			if found = r.group(nodes, i); len(found) == 1 && n.Opens("(") && names.last != calleeOf(nodes, i) {
				call(calleeOf(nodes, i), found[0])
			}
		case n.Kind == literal.Bare && (after.Kind != literal.Quoted || !after.Attached): // else a prefix, as in u"hit"
			if skip, ok := r.mutation(nodes, i); ok {
				i += skip
			} else if v := r.reference(nodes, i); v != nil && (nested || len(names.pending) > 0) {
				found = []*value{v}
			} else if mayNameValue(before, n, after) {
				names.last = n.Text
			}
		}
		if len(found) == 1 {
			i = r.suffixes(found[0], nodes, i)
			r.name(found[0], &names)
		} else if len(found) > 1 {
			r.endStatement(&names)
		}
		values = append(values, found...)
	}
	if !nested && len(names.pending) > 0 && slices.Contains([]text.Role{text.From, text.To, text.WordList}, roleOf(names.pending[0])) {
		r.err = cmp.Or(r.err, names.at.Errorf("no-value", "%s has no value: the paste looks cut off; copy it again", names.pending[0]))
	}
	return values
}

// endStatement forgets the names seen. A variable that was assigned anything but a literal no longer has a known value.
func (r *codeReader) endStatement(names *naming) {
	for _, name := range names.pending {
		if old := r.variables[name]; old != nil && names.declares {
			old.err = computed(names.at)
		}
	}
	*names = naming{}
}

// call applies a function to its only literal argument.
func call(function string, v *value) {
	switch {
	case v.kind != wordValue && v.kind != phraseValue && v.kind != listValue:
	case function == "Fields" && v.kind != listValue:
		v.split("")
	case function != "" && !makesList(function) && !quotesWords(function) && !isTypeName(function) && !keepsValue(function):
		v.err = computed(v.at)
	}
}

// mayNameValue tells a variable or a label from a type or a function: string begin("hit") and
// toBe(4) name their values, but String::from("cog") does not.
func mayNameValue(before, n, after node) bool {
	if after.Opens("(") {
		return isTypeName(before.Text) && before.Text != "new" || before.Is(">") || roleOf(n.Text) == text.Expected
	}
	return !isTypeName(n.Text) && !after.Is(".", "::")
}

// standsAlone reports whether a number is a whole cell, argument or side of a comparison, unlike the 0 in "return 0".
func standsAlone(nodes []node, i int) bool {
	before, after := nodeAt(nodes, i-1), nodeAt(nodes, i+1)
	return after.Is("==", "===") ||
		(before.Kind == literal.NoNode || before.Kind == literal.Group || before.Is("\n", ",", "|", "==", "===", "=>", "->")) &&
			(after.Kind == literal.NoNode || after.Kind == literal.Comment || after.Is("\n", ",", "|", ";"))
}

func (r *codeReader) name(v *value, names *naming) {
	assigned := len(names.pending) > 0
	name, declared := names.next()
	if name == "" || v.kind == caseValue || !assigned && (v.name != "" || v.kind == numberValue && roleOf(name) != text.Expected) {
		return
	}
	v.name = name
	if v.kind == phraseValue && v.role() == text.WordList {
		v.split(",")
	}
	if declared {
		r.variables[name] = v
	}
}

// reference returns a copy of the variable's value, if nodes[i] reads a variable.
func (r *codeReader) reference(nodes []node, i int) *value {
	referent := r.variables[nodes[i].Text]
	before, after := nodeAt(nodes, i-1), nodeAt(nodes, i+1)
	isField := before.Is(".") && !slices.Contains([]string{"self", "this"}, nodeAt(nodes, i-2).Text)
	isDeclaration := before.Kind == literal.Bare && before.Text != "mut" || before.Is(">") || before.Kind == literal.Group ||
		after.Kind == literal.Bare || after.Is("=", ":=", ":") || after.Opens("(") || after.Opens("{")
	if referent == nil || isField || isDeclaration {
		return nil
	}
	v := *referent
	v.name, v.at, v.endLine, v.used = "", nodes[i].At, nodes[i].EndLine, false
	v.words, v.referents = slices.Clip(referent.words), []*value{referent}
	return &v
}

// mutation follows a statement that changes a list: words.add("hot") is carried out,
// and any other change spoils the list. It returns how many more nodes it has read.
func (r *codeReader) mutation(nodes []node, i int) (skip int, ok bool) {
	if nodeAt(nodes, i-1).Is(">") && nodeAt(nodes, i+1).Is(";") { // vector<string> words;
		r.variables[nodes[i].Text] = &value{kind: listValue, name: nodes[i].Text}
	}
	list := r.variables[nodes[i].Text]
	if list != nil && nodeAt(nodes, i-1).Text == "for" { // for target in targets
		list.err = computed(nodes[i].At)
	}
	if list == nil || list.kind != listValue {
		return 0, false
	}
	after, method, arguments := nodeAt(nodes, i+1), nodeAt(nodes, i+2), nodeAt(nodes, i+3)
	switch {
	case after.Is(".") && changesList(method.Text):
		added := r.sequence(arguments.Children, true)
		if appendsWord(method.Text) && len(added) == 1 && added[0].kind == wordValue {
			list.words = append(list.words, added[0].text)
			return 3, true
		}
	case after.Is(".") && method.Text == "length" && arguments.Is("="):
	case after.Is("+=", "-=", "<<"), after.Opens("[") && len(after.Children) > 0 && method.Is("="), nodeAt(nodes, i-1).Text == "del":
	default:
		return 0, false
	}
	list.err = computed(nodes[i].At)
	return 0, true
}

func computed(at position) error {
	return at.Errorf("computed-value",
		"this value is worked out by code, which is not run: write the words out, as in "+example)
}

// suffixes applies the methods and operators after the value that ends at nodes[i], and returns their last index.
func (r *codeReader) suffixes(v *value, nodes []node, i int) int {
	for v.kind != caseValue && v.kind != numberValue {
		next, method := nodeAt(nodes, i+1), nodeAt(nodes, i+2)
		if next.Is("+", "*", "-", "%") && !method.Is("\n") || next.Opens("[") && next.Attached && (v.kind == listValue || v.isReference()) && !isFullSlice(next) {
			v.err = computed(next.At)
		}
		if !next.Is(".") || method.Kind != literal.Bare || !method.Attached {
			break
		}
		i += 2
		var arguments []node
		if nodeAt(nodes, i+1).Opens("(") {
			i++
			arguments = nodes[i].Children
		}
		switch name := bareName(method.Text); {
		case (name == "split" || name == "splitwhitespace") && v.kind != listValue:
			v.split(nodeAt(arguments, 0).Text)
		case name == "map" && slices.ContainsFunc(arguments, func(n node) bool { return keepsValue(n.Text) }):
		case !keepsValue(name):
			v.err = computed(method.At)
		}
	}
	return i
}

func isFullSlice(index node) bool { return len(index.Children) == 1 && index.Children[0].Is(":") }
