package packed

import (
	"slices"
	"strings"
)

// Labelled returns the distinct words of a label file, such as a blocklist, in
// code point order. White space separates the words, and # starts a comment.
func Labelled(file string) []string {
	var words []string
	for line := range strings.Lines(file) {
		line, _, _ = strings.Cut(line, "#")
		words = slices.AppendSeq(words, strings.FieldsSeq(line))
	}
	slices.Sort(words)
	return slices.Compact(words)
}
