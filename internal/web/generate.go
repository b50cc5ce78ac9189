package web

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/render"
)

// worksheetPolicy allows the style sheet that a worksheet carries inside it.
const worksheetPolicy = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func (s *Server) generate(ctx context.Context, p *params) (any, error) {
	order := doublets.Order{
		Number: p.number("number", 1, maxItems), Length: p.number("length", 1, maxLetters),
		From: p.word("from"), To: p.word("to"), Unique: p.flag("unique", false), Seed: p.seed(),
	}
	order.MinSteps, order.MaxSteps = p.pars()
	if !p.flag("unfiltered", false) {
		order.Exclude = s.library.blocked()
	}
	sel, _ := s.selection(p, order.From, order.To) // puzzles are in common words anyway
	format := choice(p, "format", "json", "json", "csv", "html")
	src, err := s.library.open(p, sel)
	if err != nil {
		return nil, err
	}

	list := newItems()
	var puzzles []render.Puzzle
	for made, err := range src.graph.Generate(ctx, order) {
		if _, noMore := errors.AsType[*doublets.ShortfallError](err); noMore || render.Stopped(err) {
			list.Complete = noMore
			break
		} else if err != nil {
			return nil, err
		}
		puzzle := render.NewPuzzle(made, sel.moves, sel.unit, order.Seed)
		if !list.add(puzzle, puzzle.Ladder) {
			break
		}
		puzzles = append(puzzles, puzzle)
	}
	// Only JSON can say that puzzles are missing.
	if format == "json" || len(puzzles) < max(order.Number, 1) {
		return list, nil
	}
	return puzzleDocument(puzzles, format)
}

func puzzleDocument(puzzles []render.Puzzle, format string) (document, error) {
	if format == "html" {
		sheet, err := newDocument("text/html; charset=utf-8", func(w io.Writer) error { return render.Worksheet(w, puzzles) })
		sheet.policy = worksheetPolicy
		return sheet, err
	}
	rows := [][]string{render.PuzzleHeader()}
	for _, puzzle := range puzzles {
		rows = append(rows, puzzle.Row())
	}
	return newDocument("text/csv; charset=utf-8", func(w io.Writer) error { return csv.NewWriter(w).WriteAll(rows) })
}

// seed returns the seed that is given, or picks one that any JSON reader keeps exact.
func (p *params) seed() uint64 {
	digits, given := p.single("seed")
	if !given {
		return rand.Uint64N(1_000_000_000)
	}
	seed, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		p.failf("seed cannot be %.40q: give a whole number from 0 up, of at most 19 digits", digits)
	}
	return seed
}

// pars reads steps as N, N-M, or N- for no upper bound. It returns zeros if none is given.
func (p *params) pars() (lowest, highest int) {
	text, given := p.single("steps")
	if !given {
		return 0, 0
	}
	first, last, isRange := strings.Cut(text, "-")
	if !isRange {
		last = first
	}
	lowest, lowErr := strconv.Atoi(first)
	highest, highErr := strconv.Atoi(cmp.Or(last, strconv.Itoa(maxSteps)))
	if lowErr != nil || highErr != nil || lowest < 1 || highest < lowest || highest > maxSteps {
		p.failf("steps cannot be %.40q: give a whole number from 1 to %d, or a range such as 4-6", text, maxSteps)
	}
	return lowest, highest
}
