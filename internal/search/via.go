package search

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// Route is a problem with stops to visit on the way, in order. No node may
// appear twice, which makes it NP-hard; so its searches have a work limit.
type Route struct {
	Problem
	Stops []int32 // open nodes, all different and none of them an end
	Ranks []int32 // by word, or nil; breaks ties towards common words
}

// RouteWorkLimit is a few seconds of work, counted in nodes visited. Tests lower it.
var RouteWorkLimit = 100_000_000

// stop returns the i-th place that the route must touch, counting the start as 0.
func (r *Route) stop(i int) End {
	switch {
	case i == 0:
		return r.From
	case i > len(r.Stops):
		return r.To
	}
	return End{Node: r.Stops[i-1]}
}

// isFree reports whether a leg may pass through v.
func (r *Route) isFree(v int32) bool {
	return v != r.From.Node && v != r.To.Node && !slices.Contains(r.Stops, v) && r.isOpen(v)
}

// adjacent reports whether leg i can be a single step.
func (r *Route) adjacent(g *Graph, leg int) bool {
	if len(r.Stops) == 0 {
		return r.Adjacent
	}
	end, stop := r.stop(leg), r.stop(leg+1)
	if leg == len(r.Stops) {
		end, stop = stop, end
	}
	return slices.Contains(g.AppendNear(nil, end), stop.Node)
}

// A plan gives each leg its shortest path under some bans. Its legs may collide.
type plan struct {
	legs   [][]int32
	bans   []ban
	length int
	rarity int // the sum of its ranks
}

type ban struct {
	leg  int
	node int32
}

// Via returns the nodes of a shortest path through the stops.
//
// It is conflict-based search (Sharon and others, 2015). Each leg is solved on
// its own. Where two legs share a node, one of them must do without it, so the
// plan splits in two. Bans only lengthen a plan, and the shortest is always
// split first, so the first plan without a collision is a shortest one.
func Via(ctx context.Context, g *Graph, r *Route) ([]int32, error) {
	p := planner{Route: r, ctx: ctx, meeting: g.Meeting()}
	defer p.meeting.Release()
	first := plan{legs: make([][]int32, len(r.Stops)+1)}
	for leg := range first.legs {
		if err := p.solveLeg(&first, leg); err != nil {
			return nil, err
		}
	}
	for plans := []plan{first}; len(plans) > 0; {
		best := plans[len(plans)-1]
		plans = plans[:len(plans)-1]
		collision := best.collision()
		if collision == nil {
			return best.join(r.Stops), nil
		}
		if p.work += len(plans); p.work > RouteWorkLimit {
			return nil, ErrWorkLimit
		}
		for _, b := range collision {
			next := plan{legs: slices.Clone(best.legs), bans: append(slices.Clip(best.bans), b)}
			if err := p.solveLeg(&next, b.leg); errors.Is(err, ErrNoPath) {
				continue
			} else if err != nil {
				return nil, err
			}
			at, _ := slices.BinarySearchFunc(plans, next, longestFirst)
			plans = slices.Insert(plans, at, next)
		}
	}
	return nil, ErrNoPath
}

func longestFirst(a, b plan) int {
	return cmp.Or(cmp.Compare(b.length, a.length), cmp.Compare(b.rarity, a.rarity), cmp.Compare(len(a.bans), len(b.bans)))
}

type planner struct {
	*Route
	ctx     context.Context
	meeting *Meeting
	work    int
}

// solveLeg finds one leg of a plan anew.
func (p *planner) solveLeg(pl *plan, leg int) error {
	g := p.meeting.graph
	err := p.meeting.Search(p.ctx, &Problem{
		From: p.stop(leg), To: p.stop(leg + 1), Adjacent: p.adjacent(g, leg),
		Open: func(v int32) bool {
			p.work++
			return p.isFree(v) && !slices.Contains(pl.bans, ban{leg, v})
		},
	})
	if err != nil {
		return err
	}
	pl.legs[leg] = nil
	for _, word := range p.meeting.Best(p.Ranks) {
		pl.legs[leg] = append(pl.legs[leg], g.Node[word])
	}
	pl.length, pl.rarity = 0, 0
	for _, v := range slices.Concat(pl.legs...) {
		pl.length++
		pl.rarity += p.rank(g, v)
	}
	return nil
}

func (r *Route) rank(g *Graph, v int32) int {
	if r.Ranks == nil {
		return 0
	}
	return int(r.Ranks[g.Word[v]])
}

// collision returns the two bans that would each part a pair of legs, or nil.
// It picks the collision nearest to a stop, where there is least room to go
// round, so that a dead end is proved in a few splits.
func (pl *plan) collision() []ban {
	var bans []ban
	nearest := Far
	owner := map[int32]int{}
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

func (pl *plan) join(stops []int32) []int32 {
	path := pl.legs[0]
	for i, stop := range stops {
		path = slices.Concat(path, []int32{stop}, pl.legs[i+1])
	}
	return path
}
