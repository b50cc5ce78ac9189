package render

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"github.com/doublets/doublets"
)

// PuzzleFormat is the version of the puzzle files written here. It rises only
// when a field changes its meaning.
const PuzzleFormat = 1

// Puzzle is a puzzle as JSON, and a row of CSV.
type Puzzle struct {
	Format     int             `json:"format"`
	From       string          `json:"from"`
	To         string          `json:"to"`
	Steps      int             `json:"steps"`
	Ladder     doublets.Ladder `json:"ladder"`
	Count      string          `json:"count"`
	Difficulty int             `json:"difficulty"`
	Moves      string          `json:"moves"`
	Unit       doublets.Unit   `json:"unit"`
	Seed       uint64          `json:"seed"`
}

// NewPuzzle describes a puzzle, with the rules and the seed that made it.
func NewPuzzle(p doublets.Puzzle, moves doublets.Moves, unit doublets.Unit, seed uint64) Puzzle {
	steps := p.Ladder.Steps()
	return Puzzle{
		Format: PuzzleFormat, From: p.Ladder[0], To: p.Ladder[steps], Steps: steps, Ladder: p.Ladder,
		Count: p.Count.String(), Difficulty: p.Difficulty,
		Moves: moves.String(), Unit: cmp.Or(unit, doublets.Letter), Seed: seed,
	}
}

// PuzzleHeader returns the first row of a CSV file of puzzles.
func PuzzleHeader() []string {
	return []string{"format", "from", "to", "steps", "ladder", "count", "difficulty", "moves", "unit", "seed"}
}

// Row returns the cells that go under PuzzleHeader.
func (p Puzzle) Row() []string {
	return []string{
		strconv.Itoa(p.Format), CSVCell(p.From), CSVCell(p.To), strconv.Itoa(p.Steps),
		CSVCell(strings.Join(p.Ladder, " ")), p.Count, strconv.Itoa(p.Difficulty),
		p.Moves, string(p.Unit), strconv.FormatUint(p.Seed, 10),
	}
}

// PuzzleTable writes puzzles for a person.
func (s Style) PuzzleTable(w io.Writer, puzzles []Puzzle) {
	rows := [][]string{{"Puzzle", "Steps", "Ladders", "Difficulty", "Answer"}}
	for _, p := range puzzles {
		rows = append(rows, []string{
			Terminal(p.From + " → " + p.To), Number(p.Steps), groupDigits(p.Count), Number(p.Difficulty), s.Across(p.Ladder),
		})
	}
	s.Table(w, "lrrrl", rows)
}
