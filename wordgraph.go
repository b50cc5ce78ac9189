package doublets

import (
	"context"

	"github.com/doublets/doublets/internal/engine/graph"
	"github.com/doublets/doublets/internal/engine/index"
)

// wordGraph is a set of words with its graph. It translates between the strings
// of this package and the nodes of the searches.
type wordGraph struct {
	set   *index.WordSet
	graph *graph.Graph
}

func newWordGraph(ctx context.Context, set *index.WordSet) (wordGraph, error) {
	g, err := set.Graph(ctx)
	return wordGraph{set, g}, err
}

func (wg wordGraph) word(v graph.Node) string { return wg.set.Word(wg.graph.Word[v]) }

// end places a word, listed or not, in the graph.
func (wg wordGraph) end(ctx context.Context, word string) (graph.End, error) {
	if id, listed := wg.set.Find(word); listed {
		return graph.End{Node: wg.graph.Node[id]}, nil
	}
	near, err := wg.set.Near(ctx, word)
	return graph.End{Node: graph.Unlisted, Near: wg.graph.Nodes(near)}, err
}

// ladder spells out a ladder, given its in-between nodes.
func (wg wordGraph) ladder(from string, path []graph.Node, to string) Ladder {
	return ladderOf(wg.set, from, wg.graph.AppendWords(nil, path), to)
}

// ladderOf spells out a ladder, given the IDs of its in-between words.
func ladderOf(set *index.WordSet, from string, ids []graph.WordID, to string) Ladder {
	ladder := append(make(Ladder, 0, len(ids)+2), set.Spell(from))
	return append(appendWords(ladder, set, ids), set.Spell(to))
}

func appendWords(dst []string, set *index.WordSet, ids []graph.WordID) []string {
	for _, id := range ids {
		dst = append(dst, set.Spelled(id))
	}
	return dst
}
