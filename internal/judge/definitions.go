package judge

import "slices"

// dropDefinitions removes the functions of three or more parameters from a pasted program.
// They are the solution and its helpers, whose begin and words are not the variables of a case.
func dropDefinitions(nodes []node) []node {
	var kept []node
	for i := 0; i < len(nodes); i++ {
		n := nodes[i]
		if end := definitionEnd(nodes, i); end > i {
			i = end
			n = node{kind: symbol, text: ";", at: n.at}
		}
		n.children = dropDefinitions(n.children)
		kept = append(kept, n)
	}
	return kept
}

// definitionEnd returns the last index of a function whose parameters are at nodes[i], or else i.
func definitionEnd(nodes []node, i int) int {
	parameters := nodes[i].children
	if !nodes[i].opens("(") || len(splitAt(parameters, ",")) < 3 ||
		slices.ContainsFunc(parameters, func(n node) bool { return n.kind == quoted || n.is(";") }) {
		return i
	}
	if def := nodeAt(nodes, i-2); def.kind == bare && def.text == "def" {
		for j := i + 1; j < len(nodes); j++ { // the body is what is indented further
			if next := nodeAt(nodes, j+1); nodes[j].is("\n") && !next.is("\n") && next.at.column <= def.at.column {
				return j - 1
			}
		}
		return len(nodes) - 1
	}
	const longestResultType = 16 // in nodes
	for j := i + 1; j < min(len(nodes), i+longestResultType); j++ {
		n := nodes[j]
		if n.opens("{") {
			return j
		}
		inType := n.kind == bare || n.opens("[") || n.is(":", "->", "=>", "<", ">", "::")
		if !inType && (!n.is("\n") || !nodeAt(nodes, j+1).opens("{")) {
			break
		}
	}
	return i
}
