package setter

import (
	"context"
	"strings"

	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/text/cluefile"
	"github.com/doublets/doublets/internal/text/ladderfile"
)

// maxSheetPuzzles keeps a sheet small enough to send again at each change. The manual states it.
const maxSheetPuzzles = 400

// puzzlesIn reads a file of puzzles or pairs, which must hold one.
func puzzlesIn(ctx context.Context, c *catalog.Catalog, file string) ([]ladderfile.Entry, error) {
	entries, _, err := ladderfile.ReadPuzzles(ctx, strings.NewReader(file), "file", ladderfile.Options{Symbols: c.HasSymbols()})
	switch {
	case err != nil:
		return nil, err
	case len(entries) == 0:
		return nil, msg.Invalid("no-puzzles", "the file holds no puzzles")
	}
	return entries, nil
}

// Ends asks for the ends of each puzzle in a file, as they are written.
type Ends struct{}

// Answer reads the file in the body.
func (*Ends) Answer(ctx context.Context, call *op.Call) (any, error) {
	entries, err := puzzlesIn(ctx, call.Catalog, call.Body)
	var pairs [][2]string
	for _, e := range entries {
		pairs = append(pairs, e.Ends())
	}
	return pairs, err
}

// Reopen asks for the puzzles of a file, as --pairs does.
type Reopen struct{ catalog.Rules }

// Answer reads the file in the body, and returns what was Made.
func (r *Reopen) Answer(ctx context.Context, call *op.Call) (any, error) {
	entries, err := puzzlesIn(ctx, call.Catalog, call.Body)
	if err != nil {
		return nil, err
	}
	made, err := (&Generate{Rules: r.Rules}).remake(ctx, call.Catalog, entries)
	return made.withLines(), err
}

// remake makes those of a file's puzzles that the list allows.
func (r *Generate) remake(ctx context.Context, c *catalog.Catalog, entries []ladderfile.Entry) (Made, error) {
	if len(entries) > maxSheetPuzzles {
		return Made{}, msg.Invalid("too-many-puzzles", "these are %d puzzles, and a sheet can hold %d", len(entries), maxSheetPuzzles)
	}
	r.Pairs, r.PairsFile = entries, "file"
	made, err := r.collect(ctx, c)
	if made.short != nil {
		made.Obstacles = r.Explain(ctx, c, made.short)
	}
	return made, err
}

// readClues takes the user's own clues from a text. A half-written line is worth a
// remark, and no refusal, since the sheet is laid out while its clues are being typed.
func (r *Generate) readClues(c *catalog.Catalog, text string) (remarks []Obstacle) {
	var badLine int
	if r.OwnClues, badLine = cluefile.ReadDraft(text, c.HasSymbols()); badLine > 0 {
		remarks = append(remarks, Obstacle{Kind: "clue-unread", Number: badLine})
	}
	return remarks
}
