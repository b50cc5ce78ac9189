package setter

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/labels/themes"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/text/ladderfile"
)

// order returns the request as the library takes it, but for its theme.
func (r *Generate) order() doublets.Order {
	order := doublets.Order{
		Number: cmp.Or(r.Number, 1), Length: r.Length, From: r.From, To: r.To, Seed: *r.Seed, Unique: r.Unique, Chain: r.Chain,
		MinSteps: r.Steps.Low, MaxSteps: r.Steps.High, MinDifficulty: r.Difficulty.Low, MaxDifficulty: r.Difficulty.High,
		Exclude: r.ExcludeWords, ExcludePairs: slices.Clip(r.excludedPairs),
	}
	if r.Clues {
		order.Prefer = r.hasClue
	}
	return order
}

// draw fills the order from each of its stages in turn.
func (r *Generate) draw(ctx context.Context, c *catalog.Catalog, onPuzzle func(Puzzle) error) error {
	g, err := r.openToDraw(ctx, c)
	if err != nil {
		return err
	}
	if r.language = g.Language; !c.IsEmbedded() {
		r.remarkOnNames(g)
	}
	var from source = g
	if r.BySound {
		if from, err = r.openSounds(c, g, r.Phonics); err != nil {
			return err
		}
	}
	rules := ladderfile.Entry{Origin: ladderfile.Origin{Phonics: r.Phonics}}
	_ = r.CleanEntry(c, &rules) // Only a word can be at fault.
	order, theme, made := r.order(), newThemePairs(r.Theme), 0
	if !r.language.IsBuiltIn() && r.language != "" {
		theme.pairs = nil // Words that only look English do not belong together.
	}
	for _, stage := range r.stages(g, theme) {
		order.Pairs, order.MinSteps, order.MaxSteps = stage.pairs, stage.steps.Low, stage.steps.High
		for drawn, stopped := range from.Generate(ctx, order) {
			if err = stopped; err != nil {
				break
			}
			rules.From = drawn.Ladder[0]
			p := r.describe(g, drawn, rules)
			if made++; r.Theme != "" {
				p.Theme = theme.of(p.From, p.To)
				order.Number, order.ExcludePairs = order.Number-1, append(order.ExcludePairs, [2]string{p.From, p.To})
			}
			if err := onPuzzle(p); err != nil {
				return err
			}
		}
		short, isShort := errors.AsType[*doublets.ShortfallError](err)
		if !isShort {
			break
		}
		short.Found = made
	}
	return err
}

// openToDraw returns the graph, and fills in the length that suits its list.
func (r *Generate) openToDraw(ctx context.Context, c *catalog.Catalog) (catalog.Graph, error) {
	if r.BySound {
		r.Length = cmp.Or(r.Length, usualSounds)
	} else if r.Lang == "ko" {
		r.Length = cmp.Or(r.Length, catalog.KoreanLength)
	}
	isGuess := r.Length == 0
	r.Length = cmp.Or(r.Length, catalog.UsualLength)
	g, err := r.Open(ctx, c, r.part())
	if err != nil || !isGuess || !letters.HasHangul(g.TypicalWord()) {
		return g, err
	}
	r.Length = catalog.KoreanLength
	short, err := r.Open(ctx, c, r.part())
	if err == nil && !slices.ContainsFunc(short.List.Words, func(word string) bool { return letters.Count(word) == catalog.KoreanLength }) {
		r.Length = catalog.UsualLength
		return g, nil
	}
	return short, err
}

// remarkOnNames says which words are taken for names, where a capital could be a slip, or
// mark a noun. The many names of a dictionary in a known language are no news.
func (r *Generate) remarkOnNames(g catalog.Graph) {
	var names []string
	for _, word := range g.List.Words {
		if g.List.IsName(word) && g.IsUnpleasant(word) && r.size(word) == r.Length {
			names = append(names, word)
		}
	}
	if len(names) <= mostNamed || g.Language == "" {
		const note = "left out as names, since the list has them only with a capital: %s; if its nouns have capitals, give --lang de or --unfiltered"
		r.remarkOnWords(names, Obstacle{Kind: "names-left-out", note: note})
	}
}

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
