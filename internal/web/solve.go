package web

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/render"
)

// question reads the parameters that solve, compare and hint share.
func (s *Server) question(p *params) (doublets.Query, selection) {
	p.require("from", "to")
	q := doublets.Query{From: p.word("from"), To: p.word("to"), Avoid: p.words("avoid")}
	sel, common := s.selection(p, q.From, q.To)
	q.Common = common
	return q, sel
}

func (s *Server) solve(ctx context.Context, p *params) (any, error) {
	q, sel := s.question(p)
	q.Via, q.Steps, q.UnlistedTarget = p.words("via"), p.number("steps", 0, maxSteps), p.flag("unlisted-target", false)
	q.Strategy = choice(p, "strategy", doublets.Auto, append(doublets.Strategies(), doublets.Auto)...)
	format, limit := choice(p, "format", "json", "json", "dot", "svg"), p.number("limit", 1, maxItems)
	all, count, trace := p.flag("all", false) || limit > 0, p.flag("count", false), p.flag("trace", false)

	routed, taught, drawn := q.Via != nil || p.values.Has("steps"), trace || q.Strategy != doublets.Auto, format != "json"
	switch {
	case (all || count || drawn) && (routed || taught):
		p.failf("all, limit, count and pictures are about all shortest ladders: leave out via, steps, strategy and trace")
	case all && count || drawn && (all || count):
		p.failf("the ladders can be listed (all, limit), counted (count) or drawn (format): ask for one of these")
	case routed && taught:
		p.failf("via and steps have a search of their own: leave out strategy and trace")
	}
	src, err := s.library.open(p, sel)
	switch {
	case err != nil:
		return nil, err
	case all:
		return listLadders(ctx, src.graph, q, cmp.Or(limit, maxItems))
	case drawn:
		return drawLadders(ctx, src.graph, q, format)
	case trace:
		return traceSearch(ctx, src.graph, q)
	case count:
		dag, err := src.graph.Shortest(ctx, q)
		return render.NewCountedAnswer(q, dag, err)
	}
	solution, err := src.graph.Solve(ctx, q)
	answer, err := render.NewAnswer(q, solution, err)
	if p.values.Has("steps") && q.Steps == 0 {
		answer = answer.OfNoSteps()
	}
	return answer, err
}

func listLadders(ctx context.Context, g *doublets.Graph, q doublets.Query, limit int) (*items, error) {
	dag, err := g.Shortest(ctx, q)
	if err != nil {
		answer, err := render.NewAnswer(q, doublets.Solution{}, err)
		return &items{Items: []any{answer}, Complete: answer.Proven}, err
	}
	list := newItems()
	for ladder := range dag.All() {
		if len(list.Items) == limit || !list.add(render.LadderAnswer(ladder), ladder) {
			list.Complete = false
			break
		}
	}
	return list, nil
}

// drawLadders returns a picture, or the usual answer if there is nothing to draw.
func drawLadders(ctx context.Context, g *doublets.Graph, q doublets.Query, format string) (any, error) {
	dag, err := g.Shortest(ctx, q)
	switch {
	case err != nil:
		return render.NewAnswer(q, doublets.Solution{}, err)
	case format == "dot":
		return newDocument("text/vnd.graphviz; charset=utf-8", func(w io.Writer) error { return render.DOT(w, dag) })
	}
	return drawSVG(dag)
}

func drawSVG(dag *doublets.DAG) (document, error) {
	return newDocument("image/svg+xml", func(w io.Writer) error { return render.SVG(w, dag) })
}

// traceSearch returns the events of a search, and then its answer.
func traceSearch(ctx context.Context, g *doublets.Graph, q doublets.Query) (*items, error) {
	list, solution, err := trace(ctx, g, q, maxItems)
	answer, err := render.NewAnswer(q, solution, err)
	list.Items = append(list.Items, answer)
	return list, err
}

var errTraceFull = errors.New("the trace is full")

// trace solves a query, and returns its first events, each with at most so many
// of its waiting words. The solution is that of the whole search.
func trace(ctx context.Context, g *doublets.Graph, q doublets.Query, waiting int) (*items, doublets.Solution, error) {
	events, traced := newItems(), q
	traced.Trace = func(e doublets.Event) error {
		e.Frontier = e.Frontier[:min(len(e.Frontier), waiting)]
		if event := render.NewEvent(e); !events.add(event, event.Frontier) {
			return errTraceFull
		}
		return nil
	}
	solution, err := g.Solve(ctx, traced)
	if errors.Is(err, errTraceFull) {
		solution, err = g.Solve(ctx, q)
	}
	events.Complete = events.Complete && !render.Stopped(err)
	return events, solution, err
}
