// Package pairs reads files that hold two words on each line.
package pairs

import (
	"fmt"
	"io"
	"strings"

	"github.com/doublets/doublets/internal/textfile"
)

// A Pair is two words as they were written, not folded, and their line.
type Pair struct {
	From, To string
	Line     int
}

// Read returns the pairs of r in order, and one-line notes on what it guessed.
func Read(r io.Reader, name string) (pairs []Pair, notes []string, err error) {
	text, notes, err := textfile.ReadAll(r, name, "")
	if err != nil {
		return nil, nil, err
	}
	for i, line := range strings.Split(text, "\n") {
		switch words := strings.Fields(line); len(words) {
		case 0:
		case 2:
			pairs = append(pairs, Pair{words[0], words[1], i + 1})
		default:
			return nil, nil, fmt.Errorf("%s:%d: expected two words, such as \"cold warm\"", name, i+1)
		}
	}
	return pairs, notes, nil
}
