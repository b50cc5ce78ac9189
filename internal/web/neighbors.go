package web

import (
	"context"

	"github.com/doublets/doublets/internal/render"
)

func (s *Server) neighbors(ctx context.Context, p *params) (any, error) {
	p.require("word")
	word := p.word("word")
	sel, common := s.selection(p, word)
	sel.commonOnly = common
	choice(p, "format", "json", "json")
	src, err := s.library.open(p, sel)
	if err != nil {
		return nil, err
	}
	neighbors, err := src.graph.Neighbors(ctx, word)
	if err != nil {
		return orStopped(err)
	}
	return render.Neighbors{Word: word, Neighbors: neighbors}, nil
}
