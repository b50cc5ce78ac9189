package play

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/op"
)

// Deal asks for a puzzle for the page's Play view: a day's, or else a seed's.
type Deal struct {
	Variant
	Day *time.Time // midnight in UTC

	Seed   *uint64 // if nil, Run picks one
	Length int     // if 0, the one that suits the list
	Level  Level
}

// Level is how hard a puzzle is, among those of its list.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium" // the default
	Hard   Level = "hard"
)

// Params returns the parameters.
func (r *Deal) Params() []op.Param {
	setDay := func(text string) error {
		day, err := time.Parse(time.DateOnly, text)
		if r.Day = &day; err != nil {
			return errors.New("give a date such as 2027-03-29")
		}
		return nil
	}
	return append(r.params(), op.Func("day", "DATE", setDay, ""),
		op.Seed(&r.Seed, ""), op.Length(&r.Length, ""), op.Choice("level", &r.Level, "", Easy, Medium, Hard))
}

// Ends is the JSON of a Deal. It is empty if the list has no puzzle.
type Ends struct {
	From    string `json:"from,omitempty"`
	To      string `json:"to,omitempty"`
	Nearest bool   `json:"nearest,omitempty"` // the list has none of the length or level that was chosen
}

func endsOf(p doublets.Puzzle) Ends { return Ends{From: p.Ladder[0], To: p.Ladder[p.Ladder.Steps()]} }

// Answer returns the Ends.
func (r *Deal) Answer(ctx context.Context, call *op.Call) (any, error) {
	return r.Run(ctx, call.Catalog)
}

// Run answers the request.
func (r *Deal) Run(ctx context.Context, c *catalog.Catalog) (Ends, error) {
	g, err := r.graph(ctx, c)
	switch {
	case err != nil:
		return Ends{}, err
	case r.Day != nil:
		return r.daily(ctx, g, c.IsEmbedded())
	}
	// A score means little outside its list, so a level is a place among a few puzzles.
	const few = 5
	level := cmp.Or(r.Level, Medium)
	pars := r.parsOf(level, g)
	puzzles, err := r.ordinary(ctx, g, doublets.Order{Number: few, Length: r.Length, Seed: *op.OrPicked(r.Seed)}, pars)
	if len(puzzles) == 0 {
		return Ends{}, err
	}
	sortByDifficulty(puzzles)
	puzzle := puzzles[map[Level]int{Easy: 0, Medium: len(puzzles) / 2, Hard: len(puzzles) - 1}[level]]
	ends := endsOf(puzzle)
	// A player who has left both choices alone has asked for nothing in particular.
	if r.Length != 0 || level != Medium {
		ends.Nearest = !pars.Allows(puzzle.Par) || r.Length != 0 && len(g.Letters(ends.From)) != r.Length
	}
	return ends, nil
}

// parsOf returns the pars of a level. Words of whole syllables are seldom far apart.
func (r *Deal) parsOf(level Level, g catalog.Graph) op.Range {
	if isSyllabic(g) && r.rules.Unit != doublets.Jamo {
		return map[Level]op.Range{Easy: {Low: 2, High: 3}, Medium: {Low: 3, High: 4}, Hard: {Low: 4, High: 6}}[level]
	}
	return map[Level]op.Range{Easy: {Low: 3, High: 4}, Medium: {Low: 4, High: 6}, Hard: {Low: 6, High: 9}}[level]
}

// ordinary returns puzzles with no theme. If the list has none of the order's
// length and these pars, it returns the nearest that it has.
func (r *Deal) ordinary(ctx context.Context, g catalog.Graph, order doublets.Order, wanted op.Range) ([]doublets.Puzzle, error) {
	best := cmp.Or(order.Length, catalog.UsualLength)
	if isSyllabic(g) {
		best = cmp.Or(order.Length, catalog.KoreanLength)
	}
	for _, pars := range []op.Range{wanted, {Low: 4, High: 6}, {Low: 2, High: 3}, {Low: 1, High: 1}} {
		if pars != wanted && pars.Low >= wanted.Low {
			continue // a list that lacks the shorter pars lacks these too
		}
		for length := range r.lengthsNear(best, g) {
			order.Length, order.MinSteps, order.MaxSteps = length, pars.Low, pars.High
			if puzzles, err := generateUpTo(ctx, g, order); len(puzzles) > 0 || err != nil {
				return puzzles, err
			}
		}
	}
	return nil, nil
}

// generateUpTo returns the puzzles of an order, however few there are.
func generateUpTo(ctx context.Context, g catalog.Graph, order doublets.Order) (puzzles []doublets.Puzzle, _ error) {
	for puzzle, err := range g.Generate(ctx, order) {
		if _, short := errors.AsType[*doublets.ShortfallError](err); short {
			break
		} else if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, nil
}

func sortByDifficulty(puzzles []doublets.Puzzle) {
	slices.SortStableFunc(puzzles, func(a, b doublets.Puzzle) int { return a.Difficulty - b.Difficulty })
}

// isSyllabic reports whether most of a list is in a script whose letters are whole syllables.
func isSyllabic(g catalog.Graph) bool {
	const eastAsianScripts = "\u2e80"
	return g.TypicalWord() >= eastAsianScripts
}

// lengthsNear yields best, and then the other lengths of a list's words, the nearest first.
// Finding those takes a pass over the list, which most deals can do without.
func (r *Deal) lengthsNear(best int, g catalog.Graph) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !yield(best) {
			return
		}
		others := map[int]bool{}
		for _, word := range g.List.Words {
			others[r.rules.Digraphs.Count(word)] = true
		}
		delete(others, best)
		distance := func(length int) int { return max(length-best, best-length) }
		for _, length := range slices.SortedFunc(maps.Keys(others), func(a, b int) int { return cmp.Or(distance(a)-distance(b), b-a) }) {
			if !yield(length) {
				return
			}
		}
	}
}
