package doublets

import (
	"context"
	"iter"
	"slices"

	"github.com/doublets/doublets/internal/engine/flat"
	"github.com/doublets/doublets/internal/engine/graph"
	"github.com/doublets/doublets/internal/engine/index"
	"github.com/doublets/doublets/internal/engine/tuning"
	"github.com/doublets/doublets/internal/labels"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
)

// Graph is a word list under some rules. It is immutable and safe for
// concurrent use.
//
// It does no work ahead of need. The first few questions about a large list
// look only at the words near them; after that, each word length is indexed
// once. An index whose build was cancelled is not kept.
//
// A zero or nil Graph is an empty list under the classic rules.
type Graph struct {
	words                *index.Lexicon // nil in the zero Graph, so read it through lexicon
	verbatim, unfiltered bool

	offensive, unpleasant, goodEnd func(word string) bool // as in Options
}

func (g *Graph) lexicon() *index.Lexicon {
	if g == nil || g.words == nil {
		return &index.Lexicon{StepRules: index.StepRules{Substitute: true}, Tuning: tuning.Default()}
	}
	return g.words
}

// New returns the graph of a list of words, in any order and with any repeats.
// It copies what it needs, in time linear in the text. Its errors match
// [ErrInvalid]: bad options, or more than 1 GiB of words of one length (of all
// lengths, under [AddRemove]).
func New(words []string, opts Options) (*Graph, error) {
	return newTuned(words, opts, tuning.Default())
}

func newTuned(words []string, opts Options, sizes *tuning.Sizes) (*Graph, error) {
	if err := opts.validate(len(words)); err != nil {
		return nil, err
	}
	rules, err := opts.rules()
	if err != nil {
		return nil, err
	}
	list := index.List{Words: words, Ranks: opts.Ranks, Common: opts.Common, Verbatim: opts.Verbatim}
	lexicon, err := index.New(list, rules, sizes)
	if err != nil {
		return nil, msg.From(err).Of(ErrInvalid)
	}
	return &Graph{lexicon, opts.Verbatim, opts.Unfiltered, opts.Offensive, opts.Unpleasant, opts.GoodEnd}, nil
}

// forPlayers returns the graph from which puzzles and hints come. If the options gave no
// test of unfit words, it has the built-in ones.
func (g *Graph) forPlayers() *Graph {
	if g == nil || g.unfiltered || g.offensive != nil || g.unpleasant != nil {
		return g
	}
	clean := *g
	clean.offensive, clean.unpleasant = labels.IsOffensive, labels.IsUnpleasant
	return &clean
}

// MinSteps returns the fewest one-letter changes from begin to target through words, or 0 if there is no way.
// Letters are compared as given: no case is folded and no entry is skipped.
//
// It panics if the words are more than [New] can hold, as 0 would be a wrong answer.
func MinSteps(begin, target string, words []string) int {
	g, err := New(words, Options{Verbatim: true})
	if err != nil {
		panic("doublets: " + err.Error())
	}
	solution, err := g.Solve(context.Background(), Query{From: begin, To: target})
	if err != nil {
		return 0
	}
	return solution.Ladder.Steps()
}

// fold returns a word in the engine's form, and changes none that has that form.
func (g *Graph) fold(word string) string {
	if g == nil || !g.verbatim {
		word = letters.Fold(word)
	}
	return g.lexicon().Digraphs.Encode(word)
}

// spell returns a folded word as the caller should see it.
func (g *Graph) spell(word string) string { return g.lexicon().Digraphs.Decode(word) }

// Letters returns the letters of a word as the graph counts them, a digraph being one.
func (g *Graph) Letters(word string) []string { return g.lexicon().Digraphs.Split(g.fold(word)) }

func (g *Graph) foldAll(words []string) []string {
	folded := slices.Clone(words)
	for i, word := range words {
		folded[i] = g.fold(word)
	}
	return folded
}

// setFor returns the words that a folded word could share a ladder with.
func (g *Graph) setFor(word string) *index.WordSet { return g.lexicon().Set(letters.Count(word)) }

// Contains reports whether a word is listed.
func (g *Graph) Contains(word string) bool {
	word = g.fold(word)
	_, listed := g.setFor(word).Find(word)
	return listed
}

// Words yields each listed word once, as the graph spells it. The order is
// alphabetical within each length, the shortest words first; under [AddRemove]
// it is alphabetical throughout.
func (g *Graph) Words() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, set := range g.lexicon().Sets() {
			for id := range graph.WordID(set.Len()) {
				if !yield(set.Spelled(id)) {
					return
				}
			}
		}
	}
}

// Neighbors returns the listed words one step from a word, alphabetically. The
// word itself need not be listed.
func (g *Graph) Neighbors(ctx context.Context, word string) ([]string, error) {
	word = g.fold(word)
	set := g.setFor(word)
	ids, err := set.Near(ctx, word)
	if err != nil {
		return nil, err
	}
	return appendWords(make([]string, 0, len(ids)), set, ids), nil
}

// Neighborhood describes the listed words that are one step from a word.
type Neighborhood struct {
	Word       string // as the graph spells it
	Listed     bool
	Neighbors  []string // alphabetically
	ByPosition []int    // how many of them substitute each letter of the word
}

// Neighborhoods yields the neighbourhood of each word, in order. For thousands of words it is
// several times as fast as [Graph.Neighbors]. Its slices are reused, so copy any that
// you keep. An error is the last thing yielded.
func (g *Graph) Neighborhoods(ctx context.Context, words []string) iter.Seq2[Neighborhood, error] {
	return sequence(func(yield func(Neighborhood) bool) error {
		var neighbors []string
		return g.lexicon().EachNear(ctx, words, g.fold, func(n *index.Neighborhood) bool {
			neighbors = appendWords(neighbors[:0], n.Set, n.IDs)
			return yield(Neighborhood{g.spell(n.Word), n.Listed, neighbors, n.ByPosition})
		})
	})
}

// Island returns how many words a ladder from this word can reach, counting the
// word itself, listed or not.
func (g *Graph) Island(ctx context.Context, word string) (int, error) {
	_, distances, listed, err := g.distancesFrom(ctx, g.fold(word))
	if err != nil {
		return 0, err
	}
	return len(distances.Reached) + flat.Bit(!listed), nil
}

// distancesFrom reaches every listed word that a ladder from a folded word can. If
// the word is not listed, the distances are from its neighbours, and so one short.
func (g *Graph) distancesFrom(ctx context.Context, word string) (wg wordGraph, d *graph.Distances, listed bool, err error) {
	if wg, err = newWordGraph(ctx, g.setFor(word)); err != nil {
		return wg, nil, false, err
	}
	end, err := wg.end(ctx, word)
	if err != nil {
		return wg, nil, false, err
	}
	d, listed = graph.NewDistances(wg.graph), end.Node != graph.Unlisted
	if listed {
		d.From(end.Node)
	} else {
		d.Measure(end.Near, graph.Far, nil)
	}
	return wg, d, listed, nil
}
