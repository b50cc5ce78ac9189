package search

import (
	"context"
	"slices"

	"github.com/doublets/doublets/internal/flat"
)

// Scout serves a question that is not worth building a whole Graph for. It
// spreads from both sets of words until they touch, and returns the words that
// it saw, in order. Every shortest path between the sets lies among them, so a
// Graph of these few gives the same answers as the Graph of all n.
//
// near returns a word's neighbours, less the known ones, or false to give up,
// which Scout reports as ErrWorkLimit. If the sets never touch, there are no words.
func Scout(ctx context.Context, n int, ends [2][]int32, near func(word int32, known func(int32) bool) ([]int32, bool)) ([]int32, error) {
	seenBy := make([]uint8, n) // a bit for each side
	var seen []int32
	var frontiers [2][]int32
	touched := false
	visit := func(side int, words []int32) {
		for _, w := range words {
			if seenBy[w] == 0 {
				seenBy[w] = 1 << side
				frontiers[side] = append(frontiers[side], w)
			}
			touched = touched || seenBy[w] != 1<<side
		}
	}
	visit(0, ends[0])
	visit(1, ends[1])
	for !touched {
		side := flat.Bit(len(frontiers[1]) < len(frontiers[0]))
		level := frontiers[side]
		if len(level) == 0 {
			return nil, nil
		}
		seen, frontiers[side] = append(seen, level...), nil
		known := func(w int32) bool { return seenBy[w] == 1<<side }
		for _, w := range level {
			fresh, ok := near(w, known)
			if !ok {
				return nil, ErrWorkLimit
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			visit(side, fresh)
		}
		if touched {
			frontiers[side] = nil // these lie beyond the contact
		}
	}
	seen = slices.Concat(seen, frontiers[0], frontiers[1])
	slices.Sort(seen)
	return seen, nil
}
