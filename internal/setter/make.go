package setter

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/labels/themes"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text/cluefile"
	"github.com/doublets/doublets/internal/text/ladderfile"
)

// Made is the puzzles that a request of the Make view gave, and why there are no more.
type Made struct {
	Puzzles   []Puzzle   `json:"-"`
	Obstacles []Obstacle `json:"obstacles,omitempty"`
	Remarks   []Obstacle `json:"remarks,omitempty"`
	Unread    []Obstacle `json:"unread,omitempty"`  // what the reader of a file passed over
	Stopped   bool       `json:"stopped,omitempty"` // at a limit, so more may exist

	// Lines holds each puzzle as a line of a puzzle file. The page keeps those lines
	// as they are, since JavaScript would round a long seed.
	Lines  []string `json:"puzzles"`
	Length int      `json:"length,omitempty"` // of the first puzzle's start
	HTML   string   `json:"html,omitempty"`
	CSV    string   `json:"csv,omitempty"`

	short *doublets.ShortfallError
}

func (m Made) withLines() Made {
	m.Lines = []string{}
	for i, p := range m.Puzzles {
		var line strings.Builder
		_ = show.JSON(&line, p) // A puzzle always encodes.
		if m.Lines = append(m.Lines, strings.TrimSpace(line.String())); i == 0 {
			m.Length = len(p.boxes(0))
		}
	}
	return m
}

// collect is Run with the puzzles gathered. Too few are no error.
func (r *Generate) collect(ctx context.Context, c *catalog.Catalog) (made Made, err error) {
	err = r.Run(ctx, c, func(p Puzzle) error {
		made.Puzzles = append(made.Puzzles, p)
		return nil
	})
	made.Remarks, made.Stopped = r.Remarks, op.Stopped(err)
	if errors.As(err, &made.short) {
		return made, nil
	}
	return made, err
}

// Draw asks for new puzzles for a sheet. Where the order leaves a choice open, it tries
// what makes a better sheet, and then what a short list can give.
type Draw struct {
	Generate     `json:"-"`
	PreferThemes bool `json:"-"`

	// These are too long for a query.
	ClueText    string      `json:"clues"`        // as in a clue file
	ExcludeText string      `json:"excludeWords"` // words, with spaces or commas between
	ExcludeEnds [][2]string `json:"excludePairs"`
}

// Params returns the parameters.
func (r *Draw) Params() []op.Param {
	return append(r.Generate.Params(), op.Switch("prefer-themes", &r.PreferThemes, ""))
}

// Answer returns what was Made.
func (r *Draw) Answer(ctx context.Context, call *op.Call) (any, error) {
	if err := call.Decode(r); err != nil {
		return nil, err
	}
	made, err := r.best(ctx, call.Catalog)
	return op.OrPartial(made.withLines(), err)
}

// best makes the puzzles. They favour words with clues, but hold none:
// [Layout] adds them, so that they can be changed afterwards.
func (r *Draw) best(ctx context.Context, c *catalog.Catalog) (best Made, err error) {
	r.readClues(c, r.ClueText) // The sheet remarks on any that cannot be read.
	for _, word := range strings.FieldsFunc(r.ExcludeText, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;，、", r) }) {
		r.ExcludeWords = append(r.ExcludeWords, c.Fold(word))
	}
	for _, ends := range r.ExcludeEnds {
		r.ExcludePuzzles = append(r.ExcludePuzzles, ladderfile.Entry{From: ends[0], To: ends[1]})
	}
	var bestOrder Generate
	for _, order := range r.orders(ctx, c) {
		var made Made
		if made, err = order.collect(ctx, c); op.Failed(err) {
			return made, err
		}
		if len(made.Puzzles) >= len(best.Puzzles) {
			best, bestOrder = made, order
		}
		if made.short == nil {
			break
		}
	}
	if best.Stopped = op.Stopped(err); best.short != nil && !best.Stopped {
		best.Obstacles = bestOrder.Explain(ctx, c, best.short)
	}
	best.Remarks = slices.DeleteFunc(best.Remarks, func(o Obstacle) bool { return o.Kind == "clues-missing" })
	for i := range best.Puzzles {
		best.Puzzles[i].Clues = nil
	}
	return best, err
}

// orders returns the ways to fill in the order, the best first.
func (r *Draw) orders(ctx context.Context, c *catalog.Catalog) []Generate {
	orders, hasEnd := []Generate{r.Generate}, r.From != "" || r.To != ""
	r.BySound = r.BySound || r.Phonics.IsOn()
	isChain := r.Chain > 0 || r.BySound
	if c.IsEmbedded() {
		if r.PreferThemes && r.Theme == "" && !isChain && !hasEnd {
			orders = append(orders, r.Generate)
			orders[0].Theme = themes.Any
		}
		return orders
	}
	// A class's list often has words of one length, and few long ladders.
	if r.Length == 0 && !hasEnd {
		for _, commonest := range r.explainLength(ctx, c) {
			orders = append(orders, r.Generate)
			orders[1].Length = commonest.Number
		}
	}
	if r.Steps == (op.Range{}) && !isChain && !r.IsChosen() {
		for _, order := range slices.Clone(orders) {
			order.Steps = op.Range{Low: 2, High: 6}
			orders = append(orders, order)
		}
	}
	return orders
}

// Layout asks for the puzzles of a sheet, checked against the list and given their clues.
type Layout struct {
	Generate `json:"-"`
	Lines    []string `json:"puzzles"` // of a puzzle file
	ClueText string   `json:"clues"`
}

// Params returns the parameters.
func (r *Layout) Params() []op.Param {
	return []op.Param{op.Text("title", &r.Title, ""), op.Switch("word-bank", &r.WordBank, ""), op.Switch("clues", &r.Clues, "")}
}

// Answer returns what was Made, with its sheet. The line of an obstacle or a remark counts the puzzles from 1.
func (r *Layout) Answer(ctx context.Context, call *op.Call) (any, error) {
	if err := call.Decode(r); err != nil {
		return nil, err
	}
	entries, _, err := puzzlesIn(ctx, call.Catalog, strings.Join(r.Lines, "\n"))
	if err != nil {
		return nil, err
	}
	onClues := r.readClues(call.Catalog, r.ClueText)
	for i := range entries {
		if !r.Clues {
			entries[i].Clues = nil
		}
	}
	made, err := r.remake(ctx, call.Catalog, entries)
	made.Remarks = append(onClues, made.Remarks...)
	if err == nil && made.Puzzles != nil {
		var sheet, table strings.Builder
		err = cmp.Or(Worksheet(&sheet, made.Puzzles, r.Sheet(call.Catalog)), new(puzzleCSV).Write(&table, made.Puzzles...))
		made.HTML, made.CSV = sheet.String(), table.String()
	}
	return made.withLines(), err
}

// maxSheetPuzzles keeps a sheet small enough to send again at each change. The manual states it.
const maxSheetPuzzles = 400

// puzzlesIn reads a file of puzzles or pairs, which must hold one, and says what it passed over.
func puzzlesIn(ctx context.Context, c *catalog.Catalog, file string) (_ []ladderfile.Entry, unread []Obstacle, _ error) {
	entries, notes, err := ladderfile.ReadPuzzles(ctx, strings.NewReader(file), "file", ladderfile.Options{Symbols: c.HasSymbols()})
	switch {
	case err != nil:
		return nil, nil, err
	case len(entries) == 0:
		return nil, nil, msg.Invalid("no-puzzles", "the file holds no puzzles")
	}
	for _, note := range notes {
		unread = append(unread, Obstacle{Kind: note.Code, Line: note.Line})
	}
	return entries, unread, nil
}

// Ends asks for the ends of each puzzle in a file, as they are written.
type Ends struct {
	Pairs  [][2]string `json:"pairs"`
	Unread []Obstacle  `json:"unread,omitempty"`
}

// Answer reads the file in the body, and returns r with its fields filled in.
func (r *Ends) Answer(ctx context.Context, call *op.Call) (any, error) {
	entries, unread, err := puzzlesIn(ctx, call.Catalog, call.Body)
	for _, e := range entries {
		r.Pairs = append(r.Pairs, e.Ends())
	}
	r.Unread = unread
	return r, err
}

// Reopen asks for the puzzles of a file, as --pairs does.
type Reopen struct{ catalog.Rules }

// Answer reads the file in the body, and returns what was Made.
func (r *Reopen) Answer(ctx context.Context, call *op.Call) (any, error) {
	entries, unread, err := puzzlesIn(ctx, call.Catalog, call.Body)
	if err != nil {
		return nil, err
	}
	made, err := (&Generate{Rules: r.Rules}).remake(ctx, call.Catalog, entries)
	made.Unread = unread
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
