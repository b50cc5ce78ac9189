package setter

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/letters"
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
