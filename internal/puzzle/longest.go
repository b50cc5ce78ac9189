package puzzle

import (
	"context"
	"slices"

	"github.com/doublets/doublets/internal/search"
)

// longestWorkLimit, in words visited, is about a second of work.
const longestWorkLimit = 50_000_000

// Longest returns the highest par that the Spec allows apart from its steps, if
// that is below MinSteps. Otherwise, or if it would take long to find, it
// returns 0. It is for when Next has found no puzzle at all.
func (m *Maker) Longest(ctx context.Context) (int, error) {
	longest, work := 0, 0
	for _, v := range m.anchors {
		if int(m.reach[v]) <= longest {
			continue
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		for _, other := range slices.Backward(m.partners(v, longest+1, search.Far)) {
			p, err := m.compose(ctx, v, other.node)
			if err != nil {
				return 0, err
			}
			if p != nil {
				longest = int(other.steps)
				break
			}
			work += len(m.whole.Reached) / 16
		}
		if work += len(m.whole.Reached); longest >= m.MinSteps || work > longestWorkLimit {
			return 0, nil
		}
	}
	return longest, nil
}
