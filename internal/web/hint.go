package web

import (
	"context"
	"errors"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/render"
)

// unprovenHint is the answer at the time limit.
type unprovenHint struct {
	render.Hint
	Proven bool `json:"proven"`
}

func (s *Server) hint(ctx context.Context, p *params) (any, error) {
	q, sel := s.question(p)
	reveal := p.flag("reveal", false)
	choice(p, "format", "json", "json")
	src, err := s.library.open(p, sel)
	if err != nil {
		return nil, err
	}
	hint, err := src.graph.Hint(ctx, q)
	if no, ok := errors.AsType[*doublets.NoLadderError](err); ok {
		return render.NoHint(no.Reason), nil
	}
	if render.Stopped(err) {
		return unprovenHint{Hint: render.NoHint(render.ReasonLimit)}, nil
	}
	return render.NewHint(hint, reveal), err
}
