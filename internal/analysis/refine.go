package analysis

import (
	"context"

	"github.com/doublets/doublets/internal/search"
)

func refine(ctx context.Context, is *island, floor int32, report func(pair, int32)) error {
	flood := search.NewFlood(is.graph)
	for v := is.first; v < is.first+is.size; v++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		to := flood.From(v)
		floor = max(floor, flood.Distance[to])
		report(pair{v, to, flood.Distance[to]}, search.Far)
	}
	report(pair{}, floor)
	return nil
}
