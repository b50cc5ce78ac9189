package solve

import (
	"context"
	"os"
	"slices"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text/ladderfile"
)

// The faults that only a puzzle in a file can have.
const (
	FaultNoLadder doublets.Fault = "no-ladder" // it came without an answer, and has none
	// FaultOtherList is no verdict: the puzzle does not hold on this list, but was made on another.
	FaultOtherList doublets.Fault = "other-list"
)

// CheckCommand is doublets check.
var CheckCommand = op.Command{
	Use:   "check WORD...",
	Short: "Grade a ladder, or audit a file of puzzles",
	Long: `Grade a ladder. Any legal one is valid, and is told how far over par it is; of
any other, the first bad word is named. Spaces, commas, arrows and capitals are
all fine. Exits 1 if a ladder is invalid, or its stated par is false.

--file reads a ladder from each line, or puzzles in JSON or CSV as generate
writes them. A puzzle's own rules overrule the flags. If it was made on another
list and does not hold on this one, it is not judged, and the exit code is 2.`,
	Example: `  doublets check cold cord card ward warm
  doublets check "COLD -> CORD -> WORD -> WORM -> WARM (par 4)"
  doublets check --file puzzles.csv --words my-list.txt`,
	Usual:   "file words",
	Formats: []string{"text", "json"},
	Request: func() op.Printer { return new(Check) },
}

// Check asks for the grade of a ladder, or of each ladder and puzzle in a file.
type Check struct {
	catalog.Rules
	Ladder string // as it was written

	file string // of --file
}

// Params returns the parameters.
func (r *Check) Params() []op.Param {
	return []op.Param{
		op.Operand("ladder", &r.Ladder, `its words, joined by commas; "(par 4)" after them states a par`),
		op.Unfiltered(&r.Rules),
		op.File("file", &r.file, "check every ladder or puzzle in `FILE`, or - for standard input").InPlaceOfArgs("the ladders"),
	}
}

// TakeArgs joins the words of a ladder, and catches the slips that a shell invites.
func (r *Check) TakeArgs(args []string, _ int) ([]string, error) {
	r.Ladder = strings.Join(args, " ")
	switch last := len(args) - 1; {
	case len(args) == 0:
		return nil, msg.Invalid("", "check takes a ladder's words, or --file FILE; for example:\n  doublets check cold cord card ward warm")
	case (args[last] == "-" || args[last] == "=") && strings.Trim(strings.Join(args[1:], ""), "-=") == "":
		return nil, msg.Invalid("", "the shell took an arrow's > to mean a file: put the whole ladder in quotes")
	case len(args) == 1 && isFileName(args[0]):
		return nil, msg.Invalid("", "%s is a file: to check its ladders, put --file before it", args[0])
	}
	return nil, nil
}

func isFileName(arg string) bool {
	_, err := os.Stat(arg)
	return err == nil && strings.ContainsAny(arg, `./\`)
}

// Grade is the JSON of check.
type Grade struct {
	From      string          `json:"from"`
	To        string          `json:"to"`
	Valid     bool            `json:"valid"`
	Steps     *int            `json:"steps"`
	Par       *int            `json:"par"`
	StatedPar *int            `json:"stated_par"`
	Shortest  doublets.Ladder `json:"shortest"`
	Fault     *doublets.Fault `json:"fault"`
	At        *int            `json:"at"`
	Line      int             `json:"line,omitempty"` // of the file that held the ladder

	// OnThisList is the fault that FaultOtherList stands for.
	OnThisList doublets.Fault `json:"-"`
	OtherList  bool           `json:"-"` // the entry was made on another list
	Offends    bool           `json:"-"` // the shortest ladder has an offensive word that the entry has not
	// Entry is what was graded, with its words folded and its rules filled in.
	Entry ladderfile.Entry `json:"-"`
}

// Run grades the ladder.
func (r *Check) Run(ctx context.Context, c *catalog.Catalog) (Grade, error) {
	if err := catalog.CheckEncoding(r.Ladder); err != nil {
		return Grade{}, err
	}
	e := ladderfile.Line(r.Ladder, ladderfile.Options{Symbols: c.HasSymbols()})
	if len(e.Ladder) == 0 {
		return Grade{}, msg.Invalid("no-words", "%.40q holds no ladder: give its words, joined by spaces or commas", r.Ladder)
	}
	if err := r.CleanEntry(c, &e); err != nil {
		return Grade{}, err
	}
	return r.grade(ctx, c, e)
}

func (r *Check) grade(ctx context.Context, c *catalog.Catalog, e ladderfile.Entry) (Grade, error) {
	g, err := r.OpenEntry(ctx, c.ForEntry(e), e)
	if err != nil {
		return Grade{}, err
	}
	grade, err := r.gradeOn(ctx, g, e)
	dependsOnList := []doublets.Fault{doublets.FaultUnlisted, doublets.FaultWrongPar, FaultNoLadder}
	if grade.OtherList = g.IsOtherList(e); grade.OtherList && grade.Fault != nil && slices.Contains(dependsOnList, *grade.Fault) {
		grade.OnThisList, grade.Fault = *grade.Fault, new(FaultOtherList)
	}
	return grade, err
}

func (r *Check) gradeOn(ctx context.Context, g catalog.Graph, e ladderfile.Entry) (Grade, error) {
	check := g.Check
	if e.Phonics.IsOn() {
		sounds, err := g.BySound(e.Phonics)
		if err != nil {
			return Grade{}, err
		} else if len(e.Ladder) == 0 {
			return Grade{}, msg.Invalid("chain-without-words", "the chain from %s to %s has no words to check: fill in its ladder", e.From, e.To).At(e.Line)
		}
		check = sounds.Check
	}
	if len(e.Ladder) == 0 { // a puzzle without its answer
		solution, err := g.Solve(ctx, doublets.Query{From: e.From, To: e.To, Common: r.Common})
		if op.ReasonOf(err) != "" {
			return Grade{From: e.From, To: e.To, StatedPar: e.Par, Fault: new(FaultNoLadder), Line: e.Line, Entry: e}, nil
		} else if err != nil {
			return Grade{}, err
		}
		e.Ladder = solution.Ladder
	}
	grade, err := check(ctx, doublets.Attempt{Ladder: e.Ladder, From: e.From, To: e.To, StatedPar: e.Par, Common: r.Common})
	return Grade{
		From: e.Ladder[0], To: e.Ladder[len(e.Ladder)-1], Valid: grade.Fault == "", Steps: show.Steps(e.Ladder),
		Par: show.Steps(grade.Shortest), StatedPar: e.Par, Shortest: grade.Shortest,
		Fault: show.NullIfZero(grade.Fault), At: show.NullIfZero(grade.At), Line: e.Line, Entry: e,
		Offends: offensiveAmong(g, grade.Shortest, e.Ladder) != nil,
	}, err
}
