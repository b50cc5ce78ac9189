package search

import (
	"math/big"

	"github.com/doublets/doublets/internal/engine/flat"
)

// Count returns the number of paths, in one pass over the links.
//
// The count of a vertex is the sum of those that it links to, and can have as many
// bits as there are rungs. So only two layers of counts are kept. Where a layer is
// one word, every path goes through it: its count is set aside as a factor, and
// the sums start again from 1, which keeps them short on a very long ladder.
func (d *DAG) Count() *big.Int {
	var below, counts []big.Int
	var factors []*big.Int
	var belowFirst, first vertex
	for _, end := range d.bounds[1:] {
		below, counts = counts, below
		clear(flat.Resize(&counts, int(end-first)))
		words := 0
		for v := first; v < end; v++ {
			count, next := &counts[v-first], d.next.At(v)
			if len(next) == 0 {
				count.SetInt64(1)
			}
			for _, w := range next {
				if w >= first {
					count.Add(count, &counts[w-first])
				} else {
					count.Add(count, &below[w-belowFirst])
				}
			}
			if d.word[v] != junction || v == d.start() {
				words++
			}
		}
		if last := &counts[len(counts)-1]; words == 1 { // a layer's words come after its junctions
			factors = append(factors, new(big.Int).Set(last))
			last.SetInt64(1)
		}
		belowFirst, first = first, end
	}
	return product(factors)
}

// product multiplies by halves, so that the work is near linear in the result's size.
func product(factors []*big.Int) *big.Int {
	if len(factors) == 1 {
		return factors[0]
	}
	left := product(factors[:len(factors)/2])
	return left.Mul(left, product(factors[len(factors)/2:]))
}
