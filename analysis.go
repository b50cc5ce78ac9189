package doublets

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/doublets/doublets/internal/engine/analysis"
	"github.com/doublets/doublets/internal/engine/flat"
	"github.com/doublets/doublets/internal/engine/graph"
)

// Figures describe a graph, or its words of one length.
type Figures struct {
	Words      int
	Edges      int64
	Components int // islands of words joined by ladders, lone words included
	Largest    int // the words in the largest component
	Isolated   int // words with no neighbour
}

// Stats is the result of [Graph.Stats].
type Stats struct {
	Figures
	Degrees       []int           // Degrees[d] words have d neighbours
	BestConnected []WordDegree    // up to ten words with the most neighbours, most first
	ByLength      []LengthFigures // shortest first
}

// WordDegree is a word and the number of its neighbours.
type WordDegree struct {
	Word   string
	Degree int
}

// LengthFigures describe the words of one length. Under [AddRemove], an edge
// counts at its longer word, and a component at each length that it holds.
type LengthFigures struct {
	Length int
	Figures
}

// Stats measures the whole graph on all cores. It keeps nothing, so each call takes time
// linear in the list.
func (g *Graph) Stats(ctx context.Context) (Stats, error) {
	counts, err := analysis.Count(ctx, g.lexicon().Sets())
	if err != nil {
		return Stats{}, err
	}
	stats := Stats{Figures: Figures(counts.Total), Degrees: counts.Degrees}
	for _, word := range counts.BestConnected {
		stats.BestConnected = append(stats.BestConnected, WordDegree{g.spell(word.Word), word.Degree})
	}
	for length, figures := range counts.ByLength {
		if figures.Words > 0 {
			stats.ByLength = append(stats.ByLength, LengthFigures{length, Figures(figures)})
		}
	}
	return stats, nil
}

// Edges yields every edge once, with its words in alphabetical order. It holds
// only one word's edges at a time. An error is the last thing yielded.
func (g *Graph) Edges(ctx context.Context) iter.Seq2[Edge, error] {
	return sequence(func(yield func(Edge) bool) error {
		var nodes []graph.Node
		var near []graph.WordID
		return g.eachWord(ctx, func(wg wordGraph, id graph.WordID) bool {
			nodes = wg.graph.AppendNeighbors(nodes[:0], wg.graph.Node[id])
			near = wg.graph.AppendWords(near[:0], nodes)
			slices.Sort(near)
			for _, other := range near {
				if other > id && !yield(Edge{wg.set.Spelled(id), wg.set.Spelled(other)}) {
					return false
				}
			}
			return true
		})
	})
}

// eachWord visits the words in the order of [Graph.Words], until visit returns false.
func (g *Graph) eachWord(ctx context.Context, visit func(wordGraph, graph.WordID) bool) error {
	for _, set := range g.lexicon().Sets() {
		wg, err := newWordGraph(ctx, set)
		for id := graph.WordID(0); err == nil && int(id) < set.Len(); id, err = id+1, ctx.Err() {
			if !visit(wg, id) {
				return nil
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// WordFigures describe a word's place in the graph.
type WordFigures struct {
	Word          string
	Length        int // in letters, a digraph being one
	Degree        int // its neighbours
	Component     int // numbered from 1, in the order of their first words
	ComponentSize int
}

// WordFigures yields the figures of every word, in the order of [Graph.Words]. An
// error is the last thing yielded.
func (g *Graph) WordFigures(ctx context.Context) iter.Seq2[WordFigures, error] {
	return sequence(func(yield func(WordFigures) bool) error {
		var first, components int // the number of this set's first component, and the components so far
		return g.eachWord(ctx, func(wg wordGraph, id graph.WordID) bool {
			if id == 0 {
				first, components = components+1, components+int(wg.graph.Components())
			}
			v := wg.graph.Node[id]
			c := wg.graph.Component[v]
			return yield(WordFigures{
				Word: wg.set.Spelled(id), Length: wg.set.Letters(id), Degree: wg.graph.Degree(v),
				Component: first + int(c), ComponentSize: int(wg.graph.ComponentAt(c).Size),
			})
		})
	})
}

// LongestQuery asks for the longest of all shortest ladders.
type LongestQuery struct {
	// From, if set, is where the ladder must start. It need not be listed.
	From string
	// Progress, if not nil, is called as the bounds close in, one call at a time.
	Progress func(steps, upperBound int)
}

// Diameter is the result of [Graph.Longest].
type Diameter struct {
	Ladder     Ladder // a shortest ladder between its ends
	UpperBound int    // no shortest ladder has more steps
	Proven     bool   // the ladder has UpperBound steps
}

// Longest returns two words that are as far apart as any that a ladder joins,
// with a shortest ladder between them. An empty list gives a [*NoLadderError].
// With the context's error it returns the best so far, whose ladder may be nil.
func (g *Graph) Longest(ctx context.Context, q LongestQuery) (Diameter, error) {
	if g.lexicon().Empty() {
		return Diameter{}, &NoLadderError{From: g.spell(g.fold(q.From)), Reason: EmptyList}
	}
	var span analysis.Span
	var stopped error
	if q.From == "" {
		span, stopped = analysis.Diameter(ctx, g.lexicon().Sets(), q.Progress)
	} else {
		span, stopped = g.farthest(ctx, g.fold(q.From))
	}
	diameter := Diameter{UpperBound: span.Upper}
	if !span.Found {
		return diameter, stopped
	}
	// The graph is built, so this takes no time worth cancelling.
	solution, err := g.Solve(context.WithoutCancel(ctx), Query{From: span.From, To: span.To})
	diameter.Ladder, diameter.Proven = solution.Ladder, solution.Ladder.Steps() == span.Upper
	return diameter, cmp.Or(err, stopped)
}

// farthest returns the span from a folded word to the most common of the words
// farthest from it.
func (g *Graph) farthest(ctx context.Context, from string) (analysis.Span, error) {
	wg, distances, listed, err := g.distancesFrom(ctx, from)
	if err != nil {
		return analysis.Span{Upper: g.setFor(from).Len()}, err
	}
	span := analysis.Span{Found: true, From: from, To: from}
	if len(distances.Reached) == 0 {
		return span, nil
	}
	last := slices.MinFunc(distances.Reached, func(v, w graph.Node) int {
		ranks := wg.set.Ranks()
		return cmp.Or(cmp.Compare(distances.To[w], distances.To[v]),
			cmp.Compare(wg.graph.Rank(ranks, v), wg.graph.Rank(ranks, w)), wg.graph.CompareWords(v, w))
	})
	span.To, span.Upper = wg.word(last), int(distances.To[last])+flat.Bit(!listed)
	return span, nil
}
