package search

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/doublets/doublets/internal/engine/graph"
)

// Via returns the nodes of a shortest path through the stops: of several, the one
// that DAG.Best would pick, unless finding that out reaches the work limit.
// With ErrWorkLimit or the context's error, it returns the best path so far, or nil.
//
// It is conflict-based search (Sharon and others, 2015). Each leg is solved on
// its own. Where two legs share a node, one of them must do without it, so the
// plan splits in two. Bans only make a plan worse, and the best is always split
// first, so the first plan without a collision is the best of all.
func Via(ctx context.Context, g *graph.Graph, r *Route) ([]graph.Node, error) {
	p := planner{Route: r, ctx: ctx, graph: g, searcher: Acquire(g), rarest: math.MaxInt32, longest: graph.Far}
	defer p.searcher.Release()
	path, err := p.bestPath()
	// The worst rank does not add up leg by leg. So bar the words as rare as the
	// rarest that was used, for as long as a path of that length remains.
	for err == nil && r.Ranks != nil && len(path) > 0 {
		p.longest, p.rarest = len(path), p.worstRank(path)-1
		if p.worstRank(r.Stops) > p.rarest {
			break
		}
		better, err := p.bestPath()
		if err != nil {
			return path, ctx.Err()
		}
		path = better
	}
	return path, err
}

// planner is the state of Via.
type planner struct {
	*Route
	ctx             context.Context
	graph           *graph.Graph
	searcher        *Searcher
	rarest, longest int // the worst rank and the most nodes allowed
	work            int
}

// A plan gives each leg its best path under some bans. Its legs may collide.
type plan struct {
	legs   [][]graph.Node
	bans   []ban
	path   []graph.Node // the legs and the stops together
	rarity int          // the sum of its ranks
}

// A ban keeps one leg off one node.
type ban struct {
	leg  int
	node graph.Node
}

// bestPath returns the shortest path, then the one with the smallest sum of
// ranks, then the first alphabetically.
func (p *planner) bestPath() ([]graph.Node, error) {
	first := plan{legs: make([][]graph.Node, len(p.Stops)+1)}
	for leg := range first.legs {
		if err := p.solveLeg(&first, leg); err != nil {
			return nil, err
		}
	}
	for plans := []plan{first}; len(plans) > 0; {
		best := plans[len(plans)-1]
		plans = plans[:len(plans)-1]
		if len(best.path) > p.longest {
			break
		}
		collision := best.collision()
		if collision == nil {
			return best.path, nil
		}
		if p.work += len(plans); p.work > p.graph.Tuning.RouteWorkLimit {
			return bestComplete(plans), graph.ErrWorkLimit
		}
		for _, b := range collision {
			next := plan{legs: slices.Clone(best.legs), bans: append(slices.Clip(best.bans), b)}
			if err := p.solveLeg(&next, b.leg); errors.Is(err, graph.ErrNoPath) {
				continue
			} else if err != nil {
				return bestComplete(plans), err
			}
			at, _ := slices.BinarySearchFunc(plans, next, p.worstFirst)
			plans = slices.Insert(plans, at, next)
		}
	}
	return nil, graph.ErrNoPath
}

// bestComplete returns the path of the best plan that has no collision, or nil.
// The plans are worst first.
func bestComplete(plans []plan) []graph.Node {
	for _, pl := range slices.Backward(plans) {
		if pl.collision() == nil {
			return pl.path
		}
	}
	return nil
}

func (p *planner) worstFirst(a, b plan) int {
	return cmp.Or(cmp.Compare(len(b.path), len(a.path)), cmp.Compare(b.rarity, a.rarity),
		slices.CompareFunc(b.path, a.path, p.graph.CompareWords))
}

func (p *planner) worstRank(nodes []graph.Node) (worst int) {
	for _, v := range nodes {
		worst = max(worst, p.rank(p.graph, v))
	}
	return worst
}

// solveLeg finds one leg of a plan anew.
func (p *planner) solveLeg(pl *plan, leg int) error {
	g := p.graph
	err := p.searcher.Search(p.ctx, &graph.Problem{
		From: p.stop(leg), To: p.stop(leg + 1), Adjacent: p.adjacent(g, leg),
		Open: func(v graph.Node) bool {
			p.work++
			return p.isFree(v) && p.rank(g, v) <= p.rarest && !slices.Contains(pl.bans, ban{leg, v})
		},
	})
	if err != nil {
		return err
	}
	pl.legs[leg] = g.Nodes(p.searcher.best(p.Ranks, math.MaxInt32))
	pl.path, pl.rarity = slices.Clone(pl.legs[0]), 0
	for i, stop := range p.Stops {
		pl.path = append(append(pl.path, stop), pl.legs[i+1]...)
	}
	for _, v := range pl.path {
		pl.rarity += p.rank(g, v)
	}
	return nil
}

// collision returns the two bans that would each part a pair of legs, or nil.
// It picks the collision nearest to a stop, where there is least room to go
// round, so that a dead end is proved in a few splits.
func (pl *plan) collision() []ban {
	var bans []ban
	nearest := graph.Far
	owner := map[graph.Node]int{}
	for leg, nodes := range pl.legs {
		for i, v := range nodes {
			if other, taken := owner[v]; taken && i < nearest {
				bans, nearest = []ban{{other, v}, {leg, v}}, i
			}
			owner[v] = leg
		}
	}
	return bans
}
