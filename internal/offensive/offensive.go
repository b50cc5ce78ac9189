// Package offensive names the words that both front ends keep out of puzzles.
package offensive

import (
	"slices"

	"github.com/doublets/doublets/wordlist"
	"github.com/doublets/doublets/wordlist/english"
	"github.com/doublets/doublets/wordlist/korean"
)

// Words returns the embedded blocklists, and the coarse words that the embedded
// lists accept from a player but never offer.
func Words() []string {
	return slices.Concat(english.Blocked(), korean.Blocked(), coarse(english.List()), coarse(korean.List()))
}

// coarse returns an embedded list's last-ranked words, which are its coarse ones.
func coarse(list *wordlist.List) []string {
	last := slices.Max(list.Ranks)
	return list.Filter(func(i int) bool { return list.Ranks[i] == last }).Words
}
