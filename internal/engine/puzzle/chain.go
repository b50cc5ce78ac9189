package puzzle

import (
	"context"
	"errors"
	"slices"

	"github.com/doublets/doublets/internal/engine/graph"
)

// chainWorkLimit, in words tried since the last chain was found, is a second or two
// of work. A tier that has another after it gets a tenth as much.
const chainWorkLimit = 10_000_000

// A chainFinder makes chains: ladders of a given number of words, in which no word
// repeats and none is a step from the word two before it.
//
// It walks from the anchor at random, and backtracks. One bad turn can trap such a
// walk for an exponential time, so each has a budget. A walk that spends it is
// started afresh in the next round, with twice as much. An anchor is dropped only
// when a walk has tried everything, which proves that it has no chain left.
type chainFinder struct {
	*Generator
	path    []graph.Node
	onPath  []bool           // by node
	toGoal  *graph.Distances // from the words that may end the walk
	hasGoal bool             // they are few, and toGoal is measured
	budget  int64
	wasted  int64

	toFocus *graph.Distances // from the words of Spec.Focus, or nil if there is none
	words   []string         // room for what Spec.Allow is given
}

func newChainFinder(gen *Generator) *chainFinder {
	n := gen.Graph.Len()
	c := &chainFinder{Generator: gen, onPath: make([]bool, n), toGoal: graph.NewDistances(gen.Graph)}
	if gen.spec.Focus != nil {
		var focus []graph.Node
		for v := range graph.Node(n) {
			if gen.finder.usable[v] && gen.spec.Focus(gen.word(v)) {
				focus = append(focus, v)
			}
		}
		c.toFocus = graph.NewDistances(gen.Graph)
		c.toFocus.Measure(focus, gen.spec.Chain, func(v graph.Node) bool { return gen.finder.usable[v] })
	}
	return c
}

// turn returns a new chain of an anchor, or nil.
func (c *chainFinder) turn(ctx context.Context, a *anchor) (*Puzzle, error) {
	if int(c.Graph.ComponentAt(c.Graph.Component[a.node]).Size) < c.spec.Chain || !c.measureGoals(a.node) {
		return nil, nil
	}
	budget := (1024 + 64*int64(c.spec.Chain)) << a.failures
	c.budget = budget
	p, err := c.walk(ctx, a.node)
	if p != nil {
		c.wasted, a.failures = 0, 0
	}
	if !errors.Is(err, graph.ErrWorkLimit) {
		return p, err
	}
	a.failures++
	c.nextRound = append(c.nextRound, *a)
	switch c.wasted += budget; {
	case len(c.laterTiers) > 0 && c.wasted > chainWorkLimit/10:
		c.leaveTier()
		c.wasted = 0
	case c.wasted > chainWorkLimit:
		return nil, graph.ErrWorkLimit
	}
	return nil, nil
}

// measureGoals lets the walk keep within reach of its last word, where only a few
// can be that. It reports false if none is left.
func (c *chainFinder) measureGoals(anchor graph.Node) bool {
	goals := slices.Clone(c.paired[anchor])
	if target, listed := c.find(c.spec.To); listed && c.spec.From != "" {
		goals = []graph.Node{target}
	}
	if c.hasGoal = goals != nil || c.spec.From != "" && c.spec.To != ""; !c.hasGoal {
		return true
	}
	goals = slices.DeleteFunc(goals, func(v graph.Node) bool { return !c.mayPair(anchor, v) })
	c.toGoal.Measure(goals, c.spec.Chain, func(v graph.Node) bool { return c.mayBeRung(v) || slices.Contains(goals, v) })
	return len(goals) > 0
}

// walk adds v to the path, and returns a chain that goes on from there, or nil.
func (c *chainFinder) walk(ctx context.Context, v graph.Node) (*Puzzle, error) {
	c.path, c.onPath[v] = append(c.path, v), true
	defer func() { c.path, c.onPath[v] = c.path[:len(c.path)-1], false }()
	if len(c.path) == c.spec.Chain {
		const ratingCost = 256
		c.budget -= ratingCost
		words := c.Graph.AppendWords(nil, c.path)
		if c.spec.anchoredAtTarget() {
			slices.Reverse(words)
		}
		return c.rateIfWanted(ctx, words)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for near := c.Graph.AppendNeighbors(nil, v); len(near) > 0; near = near[:len(near)-1] {
		if c.budget--; c.budget < 0 {
			return nil, graph.ErrWorkLimit
		}
		const draws = 3 // which lean towards words that earlier chains lack
		i := c.cheapestDrawn(len(near), draws, func(i int) int64 { return int64(c.visits[near[i]]) })
		next := near[i]
		if near[i] = near[len(near)-1]; c.mayFollow(next) {
			if p, err := c.walk(ctx, next); p != nil || err != nil {
				return p, err
			}
		}
	}
	return nil, nil
}

// mayFollow reports whether a neighbour of the path's last word may come next.
func (c *chainFinder) mayFollow(v graph.Node) bool {
	isNear := func(w graph.Node) bool { return c.Rules.Adjacent(c.word(w), c.word(v)) }
	before := len(c.path)
	switch stepsLeft := c.spec.Chain - before - 1; {
	case c.onPath[v], c.hasGoal && int(c.toGoal.To[v]) > stepsLeft:
		return false
	case stepsLeft > 0 && !c.mayBeRung(v), stepsLeft == 0 && !c.mayPair(c.path[0], v):
		return false
	case !c.mayHoldFocus(v, stepsLeft):
		return false
	case c.spec.SamePlace || before < 2:
	case stepsLeft == 0 && c.tier.goodRungs && !c.hasGoal && isNear(c.path[0]):
		return false // the best chains do not come back to where they began
	case isNear(c.path[before-2]):
		return false
	}
	return c.isAllowed(v)
}

// mayHoldFocus reports whether enough of the chain could still be in focus, if the
// path went by v to the nearest such word and then kept to them.
func (c *chainFinder) mayHoldFocus(v graph.Node, stepsLeft int) bool {
	if c.toFocus == nil {
		return true
	}
	most := max(stepsLeft-int(c.toFocus.To[v])+1, 0)
	for _, w := range c.path {
		if c.toFocus.To[w] == 0 {
			most++
		}
	}
	return HoldsFocus(most, c.spec.Chain)
}

// HoldsFocus reports whether enough of a chain's words are in focus: a third of them.
func HoldsFocus(inFocus, words int) bool { return 3*inFocus >= words }

func (c *chainFinder) isAllowed(v graph.Node) bool {
	if c.spec.Allow == nil {
		return true
	}
	c.words = c.words[:0]
	for _, w := range append(c.path, v) {
		c.words = append(c.words, c.Set.Spell(c.word(w)))
	}
	return c.spec.Allow(c.words)
}
