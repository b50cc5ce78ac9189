package setter

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/ladderfile"
	"github.com/doublets/doublets/puzzles"
)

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

	Theme    string           `json:"theme,omitempty"`
	Par      int              `json:"par,omitempty"`   // of a chain; in any other puzzle, Steps is the par
	Clues    []*string        `json:"clues,omitempty"` // for the words after the first
	Digraphs letters.Digraphs `json:"digraphs,omitempty"`

	// Format 2 added these.
	List          string `json:"list"` // as [catalog.Graph.ListID] gives it
	Lang          string `json:"lang,omitempty"`
	Top           int    `json:"top,omitempty"`
	Casing        string `json:"casing,omitempty"`
	IgnoreAccents bool   `json:"ignore_accents,omitempty"`
	phonics.Teaching
	Graphemes [][]string `json:"graphemes,omitempty"` // of each word in a chain by sound

	moves doublets.Moves
}

// NewPuzzle describes a puzzle, with the rules and the seed that made it.
func NewPuzzle(p doublets.Puzzle, moves doublets.Moves, unit doublets.Unit, seed uint64) Puzzle {
	steps := p.Ladder.Steps()
	return Puzzle{
		Format: text.PuzzleFormat, From: p.Ladder[0], To: p.Ladder[steps], Steps: steps, Ladder: p.Ladder,
		Count: p.Count.String(), Difficulty: p.Difficulty,
		Moves: moves.String(), Unit: cmp.Or(unit, doublets.Letter), Seed: seed, moves: cmp.Or(moves, doublets.Substitute),
	}
}

// IsChain reports whether the answer is to be followed as it stands, shortest or not.
func (p Puzzle) IsChain() bool { return p.Par > 0 }

// boxes returns what goes in each box of the word that a step leads to.
func (p Puzzle) boxes(step int) []string {
	if p.Graphemes != nil {
		return p.Graphemes[step]
	}
	return p.Digraphs.Split(p.Ladder[step])
}

// hasClues reports whether any step has a clue. Clues may have been asked for in vain.
func (p Puzzle) hasClues() bool {
	return slices.ContainsFunc(p.Clues, func(clue *string) bool { return clue != nil })
}

// describe is NewPuzzle with all that the request adds. The entry holds the puzzle's
// rules, and whatever else its file said of it.
func (r *Generate) describe(g catalog.Graph, made doublets.Puzzle, e ladderfile.Entry) Puzzle {
	p := NewPuzzle(made, e.Moves, e.Unit, *cmp.Or(r.Seed, &e.Seed))
	p.Theme, p.Digraphs = e.Theme, e.Digraphs
	p.List, p.Lang, p.Top, p.IgnoreAccents = g.ListID(e), e.Lang, e.Top, e.Folding.IgnoreAccents
	p.Casing = pick(e.Folding.Casing == text.AutoCasing, "", e.Folding.Casing)
	if p.Teaching = e.Phonics; p.IsOn() {
		for _, word := range p.Ladder {
			p.Graphemes = append(p.Graphemes, phonics.Split(word).Spellings())
		}
	}
	if r.Chain > 0 || p.IsOn() || e.IsChain || made.Par < p.Steps {
		p.Par = made.Par
	}
	if !r.Clues && e.Clues == nil {
		return p
	}
	written := map[string]string{}
	for i, clue := range e.Clues {
		if len(e.Clues) == len(e.Ladder)-1 {
			written[e.Ladder[i+1]] = clue
		}
	}
	for _, word := range p.Ladder[1:] {
		clue := cmp.Or(r.ownClues[word], written[word], r.builtInClue(word))
		if p.Clues = append(p.Clues, show.NullIfZero(clue)); clue == "" {
			r.clueless[word] = true
		}
	}
	return p
}

func (r *Generate) hasClue(word string) bool {
	return r.ownClues[word] != "" || r.builtInClue(word) != ""
}

// builtInClue returns "" in a list of another language, where pain may be bread.
func (r *Generate) builtInClue(word string) string {
	return pick(r.language.IsBuiltIn(), puzzles.Clue(word), "")
}

// Sheet is what a worksheet shows beside its puzzles.
type Sheet struct {
	Title    string // "" for the usual one
	WordBank bool
	OwnList  bool // the words come from the user's list, and not from a dictionary
	ShowSeed bool // the seed makes the same puzzles again
}

// Sheet returns the worksheet's options.
func (r *Generate) Sheet(c *catalog.Catalog) Sheet {
	return Sheet{Title: r.Title, WordBank: r.WordBank, OwnList: !c.IsEmbedded(), ShowSeed: r.Pairs == nil}
}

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
