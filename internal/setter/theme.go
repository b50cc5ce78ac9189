package setter

import (
	"context"
	"math/rand/v2"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/labels/themes"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/op"
)

// themePairs are the pairs of a theme, or of all.
type themePairs struct {
	pairs []themes.Pair
	names map[[2]string]string // by unordered ends
}

func newThemePairs(name string) (t themePairs) {
	if name != "" {
		t.pairs = themes.Pairs(name)
		t.names = make(map[[2]string]string, len(t.pairs))
	}
	for _, pair := range t.pairs {
		t.names[unordered(pair.From, pair.To)] = pair.Theme
	}
	return t
}

// of returns the theme that two words belong to, or "".
func (t themePairs) of(from, to string) string { return t.names[unordered(from, to)] }

func unordered(a, b string) [2]string { return [2]string{min(a, b), max(a, b)} }

// A stage is a part of an order, which is drawn from until it runs out.
type stage struct {
	pairs [][2]string // nil for any
	steps op.Range
}

// stages puts the better themed puzzles first. An order without a theme has one stage.
func (r *Generate) stages(g catalog.Graph, theme themePairs) []stage {
	if r.Theme == "" {
		return []stage{{steps: r.Steps}}
	}
	// A family of n words makes n²/2 pairs, which would crowd out the opposites.
	const familyShare = 6
	random := rand.New(rand.NewPCG(*r.Seed, 1))
	all, balanced := [][2]string{}, [][2]string{}
	for _, pair := range theme.pairs {
		all = append(all, [2]string{pair.From, pair.To})
		if !themes.IsFamily(pair.Theme) || random.IntN(familyShare) == 0 {
			balanced = append(balanced, all[len(all)-1])
		}
	}
	usual, widest := r.Steps, r.Steps
	if r.Steps == (op.Range{}) && r.Chain == 0 { // a theme has few pairs, so its default gives way
		usual, widest = op.Range{Low: 4, High: 6}, op.Range{Low: 3, High: 9}
		if letters.HasHangul(g.TypicalWord()) && r.Unit != doublets.Jamo { // where nearly all have par 3
			usual = widest
		}
	}
	stages := []stage{{all, usual}}
	if r.Theme == themes.Any {
		stages = []stage{{balanced, usual}, {all, usual}}
	}
	if widest != usual {
		stages = append(stages, stage{all, widest})
	}
	return stages
}

// Themes asks for the names and titles of the themes.
type Themes struct{}

// Answer returns them all.
func (*Themes) Answer(context.Context, *op.Call) (any, error) {
	type theme struct {
		Name   string            `json:"name"`
		Titles map[string]string `json:"titles"` // by language
		Family bool              `json:"family"`
	}
	var all []theme
	for _, name := range themes.Names() {
		all = append(all, theme{name, themes.Titles(name), themes.IsFamily(name)})
	}
	return all, nil
}
