package judge

import (
	"cmp"
	"slices"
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
	return slices.DeleteFunc(values, func(v *value) bool { return v.spent || v.isMention() }), r.err
}

// naming follows the names of a statement, to tell which belongs to the next value.
type naming struct {
	seen     []string // the last name between each two commas
	pending  []string // names before a "=" or ":" that wait for their values
	declares bool     // the pending names are variables, not keys or labels
	at       position
}

func (n *naming) see(name string) {
	if len(n.seen) == 0 {
		n.seen = append(n.seen, "")
	}
	n.seen[len(n.seen)-1] = name
}

func (n *naming) last() string {
	if len(n.seen) == 0 {
		return ""
	}
	return n.seen[len(n.seen)-1]
}

// bind makes the names seen wait for values. After "words: Vec<String>" there are none, and words waits on.
func (n *naming) bind(sign node) {
	n.declares, n.at = sign.is("=", ":="), sign.at
	if n.last() != "" {
		n.pending = slices.DeleteFunc(n.seen, func(name string) bool { return name == "" })
		if !n.declares {
			n.pending = n.pending[len(n.pending)-1:]
		}
	}
	n.seen = nil
}

// next returns the name for the value that has just been read, and whether it is a variable's.
func (n *naming) next() (name string, declared bool) {
	name, declared = n.last(), true // as in: vector<string> words{"hot"}
	if len(n.pending) > 0 {
		name, declared, n.pending = n.pending[0], n.declares, n.pending[1:]
	}
	n.seen = nil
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
		case n.is("=", ":=", ":"), n.is("=>", ">") && roleOf(names.last()) != noRole:
			names.bind(n)
		case n.is(","):
			names.seen = append(names.seen, "")
		case n.is(";"), n.is("\n") && !before.is("=", ":=", ":", ",", "\n"):
			r.abandon(&names)
		case n.kind == bare && roleOf(n.text) != noRole && (i == 0 || before.is("\n")) && after.is("\n") && !nested:
			names, i = naming{pending: []string{n.text}, at: n.at}, i+1
		case n.kind == quoted && (after.is(":", "=") || after.is("=>") && roleOf(n.text) != noRole):
			names.see(n.text)
		case n.kind == quoted:
			found = []*value{stringValue(n)}
		case n.kind == remark:
			values = append(values, &value{kind: numberValue, text: n.text, name: "output", at: n.at, endLine: n.endLine})
		case n.kind == numeral && (len(names.pending) > 0 || standsAlone(nodes, i) || roleOf(names.last()) == expectedRole):
			found = []*value{{kind: numberValue, text: n.text, at: n.at, endLine: n.endLine}}
		case n.kind == group:
			if found = r.group(nodes, i); len(found) == 1 && n.opens("(") && names.last() != calleeOf(nodes, i) {
				call(calleeOf(nodes, i), found[0])
			}
		case n.kind == bare && (after.kind != quoted || !after.attached): // else a prefix, as in u"hit"
			if skip, ok := r.mutation(nodes, i); ok {
				i += skip
			} else if v := r.mention(nodes, i); v != nil && (nested || len(names.pending) > 0) {
				found = []*value{v}
			} else if mayNameValue(before, n, after) {
				names.see(n.text)
			}
		}
		if len(found) == 1 {
			i = r.suffixes(found[0], nodes, i)
			r.name(found[0], &names)
		} else if len(found) > 1 {
			r.abandon(&names)
		}
		values = append(values, found...)
	}
	if !nested && len(names.pending) > 0 && slices.Contains([]role{beginRole, targetRole, wordsRole}, roleOf(names.pending[0])) {
		r.err = cmp.Or(r.err, names.at.errorf("%s has no value: the paste looks cut off; copy it again", names.pending[0]))
	}
	return values
}

// abandon ends a statement. A variable that it assigned, but not a literal, no longer has a known value.
func (r *codeReader) abandon(names *naming) {
	for _, name := range names.pending {
		if old := r.variables[name]; old != nil && names.declares {
			old.flaw = computed(names.at)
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
		v.flaw = computed(v.at)
	}
}

// mayNameValue tells a variable or a label from a type or a function: string begin("hit") and
// toBe(4) name their values, but String::from("cog") does not.
func mayNameValue(before, n, after node) bool {
	if after.opens("(") {
		return isTypeName(before.text) && before.text != "new" || before.is(">") || roleOf(n.text) == expectedRole
	}
	return !isTypeName(n.text) && !after.is(".", "::")
}

// standsAlone reports whether a number is a whole cell, argument or side of a comparison, unlike the 0 in "return 0".
func standsAlone(nodes []node, i int) bool {
	before, after := nodeAt(nodes, i-1), nodeAt(nodes, i+1)
	return after.is("==", "===") ||
		(before.kind == noNode || before.kind == group || before.is("\n", ",", "|", "==", "===", "=>", "->")) &&
			(after.kind == noNode || after.kind == remark || after.is("\n", ",", "|", ";"))
}

func (r *codeReader) name(v *value, names *naming) {
	assigned := len(names.pending) > 0
	name, declared := names.next()
	if name == "" || v.kind == caseValue || !assigned && (v.name != "" || v.kind == numberValue && roleOf(name) != expectedRole) {
		return
	}
	v.name = name
	if v.kind == phraseValue && v.role() == wordsRole {
		v.split(",")
	}
	if declared {
		r.variables[name] = v
	}
}

// mention returns a copy of the variable's value, if nodes[i] reads a variable.
func (r *codeReader) mention(nodes []node, i int) *value {
	source := r.variables[nodes[i].text]
	before, after := nodeAt(nodes, i-1), nodeAt(nodes, i+1)
	isField := before.is(".") && !slices.Contains([]string{"self", "this"}, nodeAt(nodes, i-2).text)
	isDeclaration := before.kind == bare && before.text != "mut" || before.is(">") || before.kind == group ||
		after.kind == bare || after.is("=", ":=", ":") || after.opens("(") || after.opens("{")
	if source == nil || isField || isDeclaration {
		return nil
	}
	v := *source
	v.name, v.at, v.endLine, v.spent = "", nodes[i].at, nodes[i].endLine, false
	v.words, v.sources = slices.Clip(source.words), []*value{source}
	return &v
}

// mutation follows a statement that changes a list: words.add("hot") is carried out,
// and any other change spoils the list. It returns how many more nodes it has read.
func (r *codeReader) mutation(nodes []node, i int) (skip int, ok bool) {
	if nodeAt(nodes, i-1).is(">") && nodeAt(nodes, i+1).is(";") { // vector<string> words;
		r.variables[nodes[i].text] = &value{kind: listValue, name: nodes[i].text}
	}
	list := r.variables[nodes[i].text]
	if list != nil && nodeAt(nodes, i-1).text == "for" { // for target in targets
		list.flaw = computed(nodes[i].at)
	}
	if list == nil || list.kind != listValue {
		return 0, false
	}
	after, method, arguments := nodeAt(nodes, i+1), nodeAt(nodes, i+2), nodeAt(nodes, i+3)
	switch {
	case after.is(".") && changesList(method.text):
		added := r.sequence(arguments.children, true)
		if appendsWord(method.text) && len(added) == 1 && added[0].kind == wordValue {
			list.words = append(list.words, added[0].text)
			return 3, true
		}
	case after.is(".") && method.text == "length" && arguments.is("="):
	case after.is("+=", "-=", "<<"), after.opens("[") && len(after.children) > 0 && method.is("="), nodeAt(nodes, i-1).text == "del":
	default:
		return 0, false
	}
	list.flaw = computed(nodes[i].at)
	return 0, true
}

func computed(at position) error {
	return at.errorf("this value is worked out by code, which is not run: write the words out, as in %s", example)
}

// suffixes applies the methods and operators after the value that ends at nodes[i], and returns their last index.
func (r *codeReader) suffixes(v *value, nodes []node, i int) int {
	for v.kind != caseValue && v.kind != numberValue {
		next, method := nodeAt(nodes, i+1), nodeAt(nodes, i+2)
		if next.is("+", "*", "-", "%") && !method.is("\n") || next.opens("[") && next.attached && (v.kind == listValue || v.isMention()) && !isFullSlice(next) {
			v.flaw = computed(next.at)
		}
		if !next.is(".") || method.kind != bare || !method.attached {
			break
		}
		i += 2
		var arguments []node
		if nodeAt(nodes, i+1).opens("(") {
			i++
			arguments = nodes[i].children
		}
		switch name := bareName(method.text); {
		case (name == "split" || name == "splitwhitespace") && v.kind != listValue:
			v.split(nodeAt(arguments, 0).text)
		case name == "map" && slices.ContainsFunc(arguments, func(n node) bool { return keepsValue(n.text) }):
		case !keepsValue(name):
			v.flaw = computed(method.at)
		}
	}
	return i
}

func isFullSlice(index node) bool { return len(index.children) == 1 && index.children[0].is(":") }
