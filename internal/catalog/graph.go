package catalog

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/labels"
	"github.com/doublets/doublets/internal/packed"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/puzzles"
	"github.com/doublets/doublets/wordlist"
)

// Graph is a graph with the list and the options that it was made from.
type Graph struct {
	*doublets.Graph
	List     *wordlist.List
	Language labels.Language

	opts         doublets.Options
	embedded     string // the language of the embedded list, or ""
	familiarOnly bool   // the user has not said which words are common, so a chain by sound keeps to a child's
	memo         *memo
}

// A memo keeps what each puzzle of a file would otherwise work out again.
type memo struct {
	ids    sync.Map                      // of the list, by length
	sounds atomic.Pointer[phonics.Graph] // the latest
}

// IsCommon reports whether a folded word is listed and common. In a list that does
// not say which words are common, all are.
func (g Graph) IsCommon(word string) bool {
	i, listed := slices.BinarySearch(g.List.Words, word)
	return listed && (g.List.Common == nil || g.List.Common[i])
}

// TypicalWord shows which script a list is in. It is the middle word of the sorted list,
// which a few stray words cannot be, or "" if there is none.
func (g Graph) TypicalWord() string {
	if len(g.List.Words) == 0 {
		return ""
	}
	return g.List.Words[len(g.List.Words)/2]
}

// IsOffensive reports whether a folded word is a slur or an obscenity that the graph filters.
func (g Graph) IsOffensive(word string) bool {
	return g.opts.Offensive != nil && g.opts.Offensive(word)
}

// IsUnpleasant reports whether the graph keeps a folded word out of puzzles for a milder reason.
func (g Graph) IsUnpleasant(word string) bool {
	return g.opts.Unpleasant != nil && g.opts.Unpleasant(word)
}

// BySound returns those of the graph's words that a class can read. It must have every length.
func (g Graph) BySound(rules phonics.Teaching) (*phonics.Graph, error) {
	if last := g.memo.sounds.Load(); last != nil && last.Teaching == rules {
		return last, nil
	}
	opts := g.opts
	opts.Common = g.List.Common
	sounds, err := phonics.NewGraph(g.List.Words, opts, rules, g.familiarOnly)
	if err == nil {
		g.memo.sounds.Store(sounds)
	}
	return sounds, err
}

// describe returns all of a selection's Graph but the graph itself. Unless keepWords
// is set, its tests of words do not hold the list in memory, and know no names.
func (c *Catalog) describe(sel Selection, list *wordlist.List, keepWords bool) Graph {
	g := Graph{List: list, embedded: c.embeddedLang(sel), memo: new(memo), opts: doublets.Options{
		Moves: sel.Moves, Unit: sel.Unit, Digraphs: sel.Digraphs.List(),
		Ranks: list.Ranks, Common: list.Common, Verbatim: c.IsVerbatim() || c.currentFolding().Casing == text.KeepCasing,
	}}
	if c.config.CommonWords != nil {
		g.opts.Ranks = commonFirst(list)
	}
	switch {
	case c.IsVerbatim():
	case c.IsEmbedded():
		g.Language = labels.Language(cmp.Or(sel.Lang, "en"))
		g.opts, g.familiarOnly = packed.WithLabels(g.opts), c.config.CommonWords == nil
	default:
		g.Language = labels.Language(sel.Lang)
		c.judge(&g, keepWords)
	}
	if g.opts.Unfiltered = sel.Unfiltered || c.IsVerbatim(); g.opts.Unfiltered {
		g.opts.Offensive, g.opts.Unpleasant = nil, nil
	}
	return g
}

// judgeOwnList fills in the language of a user's list, and the tests of its words.
func judgeOwnList(g *Graph, keepWords bool) {
	list := g.List
	if g.Language == "" {
		g.Language = labels.Language(puzzles.Language(list))
	}
	if !keepWords {
		list = new(wordlist.List)
	}
	g.opts = puzzles.Options(list, string(g.Language), g.opts)
}

// commonFirst returns ranks in which every common word comes before every other,
// and the list's own ranks decide the rest.
func commonFirst(list *wordlist.List) []int {
	ranks, last := slices.Clone(list.Ranks), 1
	if ranks == nil {
		ranks = slices.Repeat([]int{1}, len(list.Words))
	}
	for _, rank := range ranks {
		last = max(last, rank)
	}
	for i, common := range list.Common {
		if !common {
			ranks[i] += last
		}
	}
	return ranks
}
