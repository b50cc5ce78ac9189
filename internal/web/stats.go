package web

import (
	"context"

	"github.com/doublets/doublets/internal/render"
)

func (s *Server) stats(ctx context.Context, p *params) (any, error) {
	sel, common := s.selection(p)
	sel.commonOnly, sel.length = common, p.number("length", 1, maxLetters)
	choice(p, "format", "json", "json")
	src, err := s.library.open(p, sel)
	if err != nil {
		return nil, err
	}
	stats, err := src.graph.Stats(ctx)
	if err != nil {
		return orStopped(err)
	}
	return render.NewStats(stats), nil
}
