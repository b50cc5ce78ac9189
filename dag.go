package doublets

import (
	"context"
	"iter"
	"math/big"

	"github.com/doublets/doublets/internal/engine/graph"
	"github.com/doublets/doublets/internal/engine/index"
	"github.com/doublets/doublets/internal/engine/search"
	"github.com/doublets/doublets/internal/msg"
)

// DAG holds all the shortest ladders between two words, in space that grows with
// their distinct words and not with their number. It is immutable. A zero or nil
// DAG holds no ladders.
type DAG struct {
	graph    *Graph
	from, to string         // spelled
	set      *index.WordSet // nil in the zero DAG
	paths    *search.DAG    // nil if from equals to
}

func (d *DAG) isEmpty() bool { return d == nil || d.set == nil }

// Edge is two words that are one step apart.
type Edge struct{ From, To string }

// Shortest returns all shortest ladders, or a [*NoLadderError]. The query must
// have no Via, Steps, named Strategy or Trace.
func (g *Graph) Shortest(ctx context.Context, q Query) (*DAG, error) {
	if q.isRouted() || q.isTextbook() {
		return nil, msg.Invalid("not-for-shortest", "Query.Via, Steps, Strategy and Trace are about one ladder: leave them out of a call to Shortest")
	}
	set, err := g.prepare(ctx, &q)
	if err != nil {
		return nil, err
	}
	if set == nil {
		return &DAG{from: g.spell(q.From), to: g.spell(q.To), set: g.setFor(q.From)}, nil
	}
	searcher, set, err := g.searchShortest(ctx, &q, set)
	if err != nil {
		return nil, err
	}
	defer searcher.Release()
	return &DAG{g, g.spell(q.From), g.spell(q.To), set, searcher.DAG()}, nil
}

// Steps returns the number of steps in each of the ladders.
func (d *DAG) Steps() int {
	if d.isEmpty() || d.paths == nil {
		return 0
	}
	return d.paths.Rungs() + 1
}

// Count returns the number of ladders, without listing them.
func (d *DAG) Count() *big.Int {
	if d.Steps() == 0 {
		return big.NewInt(int64(len(d.Best())))
	}
	return d.paths.Count()
}

// Best returns the ladder that [Graph.Solve] would.
func (d *DAG) Best() Ladder {
	if d.isEmpty() {
		return nil
	}
	if d.paths == nil {
		return Ladder{d.from}
	}
	return ladderOf(d.set, d.from, d.graph.preferInoffensive(d.set, d.paths.Best), d.to)
}

// All yields the ladders alphabetically. Each arrives at once, however many
// there are, and is the caller's to keep.
func (d *DAG) All() iter.Seq[Ladder] {
	return func(yield func(Ladder) bool) {
		if d.isEmpty() {
			return
		}
		if d.paths == nil {
			yield(Ladder{d.from})
			return
		}
		for path := range d.paths.All() {
			if !yield(ladderOf(d.set, d.from, path, d.to)) {
				return
			}
		}
	}
}

// Layers returns, for each number of steps from the start, the words that some
// ladder has there, alphabetically. The first and last layers are the ends.
func (d *DAG) Layers() [][]string {
	if d.isEmpty() {
		return nil
	}
	layers := [][]string{{d.from}}
	if d.paths == nil {
		return layers
	}
	for _, ids := range d.paths.Layers() {
		layers = append(layers, appendWords(nil, d.set, ids))
	}
	return append(layers, []string{d.to})
}

// Edges yields each step that some ladder takes, once, layer by layer.
func (d *DAG) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		if d.Steps() == 0 {
			return
		}
		word := func(id graph.WordID, end string) string {
			if id < 0 {
				return end
			}
			return d.set.Spelled(id)
		}
		d.paths.Links(func(from, to graph.WordID) bool { return yield(Edge{word(from, d.from), word(to, d.to)}) })
	}
}
