package search

import (
	"slices"

	"github.com/doublets/doublets/internal/engine/graph"
)

// Route is a problem with stops to visit on the way, in order. No node may
// appear twice, which makes it NP-hard; so its searches have a work limit.
// A leg is the stretch from the start or a stop to the next stop or the target.
type Route struct {
	graph.Problem
	Stops []graph.Node // open nodes, all different and none of them an end
	Ranks []int32      // by word, or nil; breaks ties towards common words
}

// stop returns the i-th place that the route must touch, counting the start as 0.
func (r *Route) stop(i int) graph.End {
	switch {
	case i == 0:
		return r.From
	case i > len(r.Stops):
		return r.To
	}
	return graph.End{Node: r.Stops[i-1]}
}

// isFree reports whether a leg may pass through v.
func (r *Route) isFree(v graph.Node) bool {
	return v != r.From.Node && v != r.To.Node && !slices.Contains(r.Stops, v) && r.IsOpen(v)
}

// adjacent reports whether leg i can be a single step.
func (r *Route) adjacent(g *graph.Graph, leg int) bool {
	if len(r.Stops) == 0 {
		return r.Adjacent
	}
	end, stop := r.stop(leg), r.stop(leg+1)
	if leg == len(r.Stops) {
		end, stop = stop, end
	}
	return slices.Contains(g.AppendNear(nil, end), stop.Node)
}

func (r *Route) rank(g *graph.Graph, v graph.Node) int { return g.Rank(r.Ranks, v) }
