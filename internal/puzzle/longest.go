package puzzle

import (
	"context"

	"github.com/doublets/doublets/internal/search"
)

// longestWorkLimit, in nodes flooded, is about a second of work. It is not a
// time, so that every machine gives the same answer.
const longestWorkLimit = 50_000_000

// Longest returns the highest par that the Spec allows apart from its steps, if
// that is below MinSteps. Otherwise, or if it would take long to find, it
// returns 0. It is for when Next has found no puzzle at all.
func (m *Maker) Longest(ctx context.Context) (int, error) {
	longest, limit := 0, m.finder.work+longestWorkLimit
	for _, v := range m.anchors {
		// The farthest partner is likely to have a farther one still, and the
		// sooner longest grows, the more anchors need no flood.
		for {
			if err := ctx.Err(); err != nil {
				return 0, err
			}
			partners := m.finder.partners(v, longest+1, search.Far)
			if len(partners) == 0 {
				break
			}
			farthest := partners[len(partners)-1]
			if longest = int(farthest.steps); len(m.anchors) == 1 {
				break
			}
			v = farthest.node
		}
		if longest >= m.spec.MinSteps || m.finder.work > limit {
			return 0, nil
		}
	}
	return longest, nil
}
