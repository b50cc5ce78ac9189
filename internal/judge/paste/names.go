package paste

import (
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/judge/problem"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/literal"
)

// bareName drops what varies between languages and authors: begin_word2 is beginword.
func bareName(name string) string {
	name = strings.ReplaceAll(strings.ReplaceAll(name, "_", ""), " ", "")
	return strings.ToLower(strings.TrimRight(name, "0123456789"))
}

// roleOf returns the part that a value plays in a case, going by its name, or noRole.
func roleOf(name string) text.Role {
	roles := text.RolesOf(name)
	if roles == noRole {
		roles = text.RolesOf(bareName(name))
	}
	if name := bareName(name); name == "t" || name == "e" { // too short to name a column, but not a variable
		roles = text.To
	}
	return roles & (text.From | text.To | text.WordList | text.Expected | text.Output | text.Rules | text.Caption)
}

const noRole text.Role = 0

// rulesOfParameter returns the judge that a parameter's name points to, or 0.
func rulesOfParameter(name string) problem.ID {
	switch bareName(name) {
	case "beginword", "endword", "wordlist":
		return problem.LeetCode127
	case "startgene", "endgene", "bank":
		return problem.LeetCode433
	}
	return 0
}

// rulesOfFunction returns the LeetCode problem that has such a function, or 0.
// The name "solution" says nothing: people give it to anything.
func rulesOfFunction(name string) problem.ID {
	switch bareName(name) {
	case "ladderlength":
		return problem.LeetCode127
	case "findladders":
		return problem.LeetCode126
	case "minmutation":
		return problem.LeetCode433
	}
	return 0
}

func isJudgeFunction(name string) bool { return name == "solution" || rulesOfFunction(name) != 0 }

// soleFunction returns the problem whose function the paste names, if there is just one.
func soleFunction(nodes []node) problem.ID {
	if found := slices.Compact(namedProblems(nil, nodes)); len(found) == 1 {
		return found[0]
	}
	return 0
}

func namedProblems(found []problem.ID, nodes []node) []problem.ID {
	for _, n := range nodes {
		if n.Kind == literal.Bare && rulesOfFunction(n.Text) != 0 {
			found = append(found, rulesOfFunction(n.Text))
		}
		found = namedProblems(found, n.Children)
	}
	return found
}

// makesList reports whether name("hot") is a list of one word, as in List.of("hot").
func makesList(name string) bool {
	name = strings.ToLower(name)
	for _, suffix := range []string{"of", "list", "array", "set", "seq", "vec", "vector"} {
		if strings.HasSuffix(name, suffix) {
			return roleOf(name) == noRole || name == "list"
		}
	}
	return false
}

// quotesWords recognises the names in Ruby's %w[hot dot] and Perl's qw(hot dot).
func quotesWords(name string) bool { return name == "w" || name == "W" || name == "qw" }

// isTypeName reports whether name may stand beside a variable in its declaration.
func isTypeName(name string) bool {
	return slices.Contains([]string{
		"string", "String", "str", "char", "int", "Int", "std", "vector", "Vec", "vec", "List", "Array", "ArrayList",
		"MutableList", "IList", "Set", "HashSet", "new", "const", "static", "mut", "readonly",
	}, name)
}

// keepsValue reports whether a method or function only copies or converts its value.
func keepsValue(method string) bool {
	return slices.Contains([]string{
		"tostring", "toowned", "into", "clone", "copy", "dup", "freeze", "tovec", "iter", "intoiter", "collect", "cloned",
		"tolist", "toarray", "totypedarray", "tomutablelist", "aslist", "stream", "asstr", "cstr",
		"from", "sorted", "tuple", "deque", "deepcopy", "move",
	}, bareName(method))
}

func appendsWord(method string) bool {
	return slices.Contains([]string{"add", "append", "push", "pushback", "emplaceback"}, bareName(method))
}

func changesList(method string) bool {
	return slices.ContainsFunc([]string{
		"add", "append", "push", "emplace", "insert", "extend", "unshift", "assign", "set", "resize", "truncate",
		"remove", "pop", "erase", "clear", "delete", "discard", "splice", "shift", "retain",
	}, func(verb string) bool { return strings.HasPrefix(bareName(method), verb) })
}
