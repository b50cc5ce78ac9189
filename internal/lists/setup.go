package lists

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/puzzles"
)

// Setup asks which options make sense for the page's list, and for their defaults.
type Setup struct{ catalog.Rules }

// Settings is the JSON of a Setup.
type Settings struct {
	Own       bool          `json:"own"`
	ListID    string        `json:"listId"` // "" for the embedded lists
	Lang      string        `json:"lang"`
	Hangul    bool          `json:"hangul"`
	English   bool          `json:"english"` // the list has English words, as the embedded ones do
	HasCommon bool          `json:"hasCommon"`
	Moves     string        `json:"moves"`
	Unit      doublets.Unit `json:"unit"`
	Common    bool          `json:"common"`
}

// Answer returns the Settings.
func (r *Setup) Answer(ctx context.Context, call *op.Call) (any, error) {
	c := call.Catalog
	setup := Settings{Lang: r.Lang, Hangul: true, English: true, HasCommon: true, Moves: r.Moves.String(), Unit: cmp.Or(r.Unit, doublets.Letter), Common: r.Common}
	if c.IsEmbedded() {
		return setup, nil
	}
	list, err := c.List(ctx, catalog.Selection{})
	if err == nil {
		setup.Own, setup.Hangul, setup.HasCommon = true, slices.ContainsFunc(list.Words, letters.HasHangul), list.Common != nil
		setup.English = cmp.Or(r.Lang, puzzles.Language(list)) == "en"
		setup.Lang, setup.ListID = "", listID(list.Words) // The page's Lang picks an embedded list.
	}
	return setup, err
}

// listID names a list by its words alone. Saved games are kept under it, so it must never change.
func listID(words []string) string {
	hash := fnv.New64a()
	var line []byte
	for _, word := range words {
		line = append(append(line[:0], word...), '\n')
		_, _ = hash.Write(line) // A hash takes every write.
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}
