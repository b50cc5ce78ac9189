package setter

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text"
)

// puzzleHeader names the columns. Those after the seed are written only if some puzzle has them.
var puzzleHeader = [...]string{
	"format", "from", "to", "steps", "ladder", "count", "difficulty", "moves", "unit", "seed",
	"theme", "par", "clues", "digraphs",
	"list", "lang", "top", "casing", "ignore_accents", "taught", "focus", "change", "graphemes",
}

type puzzleRow = [len(puzzleHeader)]string

func rowOf(p Puzzle) puzzleRow {
	var graphemes []string // as in "sh-i-p sh-o-p"
	for _, word := range p.Graphemes {
		graphemes = append(graphemes, strings.Join(word, "-"))
	}
	return puzzleRow{
		strconv.Itoa(p.Format), p.From, p.To, strconv.Itoa(p.Steps), strings.Join(p.Ladder, " "), p.Count, strconv.Itoa(p.Difficulty),
		p.Moves, string(p.Unit), strconv.FormatUint(p.Seed, 10), p.Theme, pick(p.IsChain(), strconv.Itoa(p.Par), ""), joinClues(p), string(p.Digraphs),
		p.List, p.Lang, pick(p.Top > 0, strconv.Itoa(p.Top), ""), p.Casing, pick(p.IgnoreAccents, "true", ""),
		string(p.Taught), string(p.Focus), string(p.Change), strings.Join(graphemes, " "),
	}
}

func joinClues(p Puzzle) string {
	clues := make([]string, len(p.Clues))
	for i := range clues {
		clues[i] = clueFor(p, i+1)
	}
	return text.JoinClues(clues)
}

// clueFor returns the clue for the word that a step leads to, or "".
func clueFor(p Puzzle, step int) string {
	if step < 1 || step > len(p.Clues) || p.Clues[step-1] == nil {
		return ""
	}
	return *p.Clues[step-1]
}

// puzzleCSV writes puzzles as rows of CSV. The zero value is ready to use.
type puzzleCSV struct {
	style   show.Style
	started bool
	used    [len(puzzleHeader)]bool
}

// Write writes some puzzles. Those of the first call decide the columns, and get the header.
func (c *puzzleCSV) Write(w io.Writer, puzzles ...Puzzle) error {
	var rows [][]string
	if !c.started && len(puzzles) > 0 {
		for _, p := range puzzles {
			for i, cell := range rowOf(p) {
				c.used[i] = c.used[i] || cell != "" || puzzleHeader[i] == "clues" && p.Clues != nil
			}
		}
		c.started, rows = true, append(rows, c.cells(puzzleHeader))
	}
	for _, p := range puzzles {
		rows = append(rows, c.cells(rowOf(p)))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func (c *puzzleCSV) cells(row puzzleRow) (cells []string) {
	for i, cell := range row {
		if c.used[i] {
			cells = append(cells, c.style.Cell(cell))
		}
	}
	return cells
}

// puzzleLine returns a puzzle's answer, with its clues as a comment that check passes over.
func puzzleLine(s show.Style, p Puzzle) string {
	if !p.hasClues() {
		return across(s, p)
	}
	return across(s, p) + "  # " + show.Terminal(joinClues(p))
}

// across returns the answer on a line. In a chain by sound, marked letters would mislead.
func across(s show.Style, p Puzzle) string {
	if p.IsOn() && s.Terminal {
		return strings.Join(p.Ladder, s.Dim(" → "))
	}
	return s.Across(p.Ladder)
}

// puzzleTable writes puzzles for a person, and then their clues.
func puzzleTable(s show.Style, w io.Writer, puzzles []Puzzle) {
	header := []string{"Puzzle", "Theme", "Steps", "Ladders", "Difficulty", "Answer"}
	rows, align := [][]string{header}, []byte("llrrrl")
	for _, p := range puzzles {
		rows = append(rows, []string{
			show.Terminal(p.From + " → " + p.To), show.Terminal(p.Theme), show.Number(p.Steps),
			pick(p.IsChain(), "", show.GroupDigits(p.Count)), pick(p.IsOn(), "", show.Number(p.Difficulty)), across(s, p),
		})
	}
	for column := len(header) - 1; column >= 0; column-- {
		if !slices.ContainsFunc(rows[1:], func(row []string) bool { return row[column] != "" }) {
			align = slices.Delete(align, column, column+1)
			for i := range rows {
				rows[i] = slices.Delete(rows[i], column, column+1)
			}
		}
	}
	s.Table(w, string(align), rows)
	for _, p := range puzzles {
		if p.hasClues() {
			fmt.Fprintf(w, "\n%s\n", show.Terminal(p.From))
			for step := 1; step <= p.Steps; step++ {
				fmt.Fprintf(w, "%s  %s\n", show.Terminal(p.Ladder[step]), s.Dim(show.Terminal(clueFor(p, step))))
			}
		}
	}
}
