package web

import (
	"context"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/render"
)

func (s *Server) compare(ctx context.Context, p *params) (any, error) {
	q, sel := s.question(p)
	q.UnlistedTarget = p.flag("unlisted-target", false)
	choice(p, "format", "json", "json")
	src, err := s.library.open(p, sel)
	if err != nil {
		return nil, err
	}
	list := newItems()
	for _, q.Strategy = range doublets.Strategies() {
		solution, err := src.graph.Solve(ctx, q)
		row, err := render.NewComparison(q.Strategy, solution, err)
		if err != nil {
			return nil, err
		}
		list.Items = append(list.Items, row)
	}
	// As in the command, a strategy's own work limit is part of a complete answer.
	list.Complete = ctx.Err() == nil
	return list, nil
}
