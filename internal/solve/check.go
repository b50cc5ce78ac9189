package solve

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text"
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
	}
	if _, err := os.Stat(r.Ladder); err == nil && len(args) == 1 && strings.ContainsAny(r.Ladder, `./\`) {
		return nil, msg.Invalid("", "%s is a file: to check its ladders, put --file before it", r.Ladder)
	}
	return nil, nil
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

// Answer is the route of check.
func (r *Check) Answer(ctx context.Context, call *op.Call) (any, error) {
	return op.OrStopped(r.Run(ctx, call.Catalog))
}

// Print writes the grade of the ladder, or of each entry of the file.
func (r *Check) Print(ctx context.Context, c *op.Console) error {
	if r.file != "" {
		return c.ReadFile(ctx, r.file, "--file", func(file io.Reader, name string) error { return r.printFile(ctx, c, file, name) })
	}
	g, err := r.Run(ctx, c.Catalog)
	if err == nil {
		err = c.Line(g, func() string { return verdict(c.Style, g) })
	}
	if g.Offends {
		c.Notes((&Remarks{OffensiveLadders: 1}).Notes()...)
	}
	if err != nil || g.Valid {
		return err
	}
	if *g.Fault == doublets.FaultUnlisted {
		c.Notes(c.Catalog.Unlisted(ctx, r.SelectionFor(g.Entry), g.Entry.Ladder[*g.At-1], nil).Notes(true)...)
	}
	return op.ErrNo
}

func (r *Check) printFile(ctx context.Context, c *op.Console, file io.Reader, name string) error {
	entries, notes, err := ladderfile.Read(ctx, file, name, ladderfile.Options{Symbols: c.Catalog.HasSymbols()})
	if c.Notes(msg.Lines(notes)...); err != nil {
		return err
	}
	for e := range entries.All() { // A bad word is reported before any grade.
		if err := r.CleanEntry(c.Catalog, &e); err != nil {
			return text.ErrorAt(name, e.Line, err)
		} else if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	valid, unjudged, otherList, remarks := 0, 0, "", Remarks{}
	for e := range entries.All() {
		_ = r.CleanEntry(c.Catalog, &e) // it has passed once
		g, err := r.grade(ctx, c.Catalog, e)
		if err == nil {
			err = c.Line(g, func() string { return c.Dim(fmt.Sprintf("line %d:", g.Line)) + " " + verdict(c.Style, g) })
		}
		if err != nil {
			return err
		}
		if g.Valid {
			valid++
		}
		if g.OnThisList != "" {
			unjudged++
		}
		if g.OtherList {
			otherList = g.Entry.List
		}
		if g.Offends {
			remarks.OffensiveLadders++
		}
	}
	c.Notes(remarks.Notes()...)
	invalid, counts := entries.Len()-valid-unjudged, show.Number(valid)+" valid"
	if invalid > 0 || unjudged == 0 {
		counts += ", " + show.Number(invalid) + " invalid"
	}
	if unjudged > 0 {
		counts += ", " + show.Number(unjudged) + " not judged"
	}
	c.Notef("checked %s: %s", show.Plural(entries.Len(), "ladder"), counts)
	switch {
	case unjudged > 0:
		return msg.In(name, msg.Invalid("other-list", "its puzzles were made on another word list: %s", c.Catalog.HowToMatchList(otherList)))
	case otherList != "":
		c.Notef("%s: its puzzles were made on another word list, and were checked on this one", name)
	}
	if invalid > 0 {
		return op.ErrNo
	}
	return nil
}

// verdict returns a grade in a line. A second line gives the shortcut, if the
// ladder is over par or its stated par is false.
func verdict(s show.Style, g Grade) string {
	s.Digraphs = g.Entry.Digraphs
	steps, par := doublets.Ladder(g.Entry.Ladder).Steps(), g.Shortest.Steps()
	ends := show.Terminal(g.From + " → " + g.To)
	shortcut := "\n  shortest: " + s.Across(g.Shortest)
	falsePar := ""
	if g.StatedPar != nil && *g.StatedPar != par {
		falsePar = fmt.Sprintf("the stated par is %s, but the true par is %d%s", show.Plural(*g.StatedPar, "step"), par, shortcut)
	}
	invalid := s.Bold("invalid:") + " " + ends + ": "
	notJudged := "not judged: " + ends + " was made on another list; on this one, "
	switch {
	case g.OnThisList == doublets.FaultUnlisted:
		return notJudged + quote(g.Entry.Ladder[*g.At-1]) + " is missing"
	case g.OnThisList == FaultNoLadder:
		return notJudged + "no ladder joins its ends"
	case g.OnThisList != "":
		return fmt.Sprintf("%sits par is %d", notJudged, par)
	case g.Valid && g.Entry.Phonics.IsOn():
		return fmt.Sprintf("valid: %s in %s of one sound", ends, show.Plural(steps, "step"))
	case g.Valid && steps == par:
		return fmt.Sprintf("valid: %s in %s, at par", ends, show.Plural(steps, "step"))
	case g.Valid:
		return fmt.Sprintf("valid: %s in %s, %d over the par of %d%s", ends, show.Plural(steps, "step"), steps-par, par, shortcut)
	case *g.Fault == FaultNoLadder:
		return invalid + "no ladder joins these words"
	case *g.Fault == phonics.FaultNoFocus:
		return invalid + "a third of its words must hold the focus, and a step must bring it in or take it out"
	case *g.Fault == doublets.FaultWrongPar:
		return invalid + falsePar
	}
	line := fmt.Sprintf("%sword %d, %s, %s", invalid, *g.At, quote(g.Entry.Ladder[*g.At-1]), whyAtFault(s, g))
	switch {
	case g.Entry.Phonics.IsOn():
	case g.Shortest == nil:
		line += "\n  no ladder joins these words"
	case falsePar != "" && *g.Fault != doublets.FaultWrongEnd:
		line += "\n  " + falsePar
	}
	return line
}

func quote(word string) string { return `"` + show.Terminal(word) + `"` }

func whyAtFault(s show.Style, g Grade) string {
	e, at := g.Entry, *g.At
	word := e.Ladder[at-1]
	switch *g.Fault {
	case doublets.FaultUnlisted:
		return "is not in the list"
	case phonics.FaultUntaught:
		return "is not spelt with the taught graphemes"
	case doublets.FaultIllegalMove:
		if e.Phonics.IsOn() {
			return "is not one sound from " + quote(e.Ladder[at-2]) + ", in a place where a step may fall"
		}
		return whyNoStep(s, e.Ladder[at-2], word, e.Moves)
	case doublets.FaultRepeated:
		return fmt.Sprintf("repeats word %d", slices.Index(e.Ladder, word)+1)
	case doublets.FaultUncommon:
		return "is not a common word"
	}
	if at == 1 && e.From != "" && e.From != word {
		return "is not the puzzle's start, " + quote(e.From)
	}
	return "is not the puzzle's target, " + quote(e.To)
}

func whyNoStep(s show.Style, before, word string, moves doublets.Moves) string {
	a, b := s.Digraphs.Split(before), s.Digraphs.Split(word)
	switch move := s.Diff(before, word).Move; {
	case before == word:
		return "is the same as the word before"
	case move == doublets.ChangeSubstitute && moves&doublets.Substitute != 0:
		return "changes more than one jamo of " + quote(before)
	case move == doublets.ChangeSubstitute:
		return "changes a letter of " + quote(before) + ", but the moves do not include substitute"
	case move == doublets.ChangeAdd:
		return "adds a letter to " + quote(before) + ", but the moves do not include add-remove"
	case move == doublets.ChangeRemove:
		return "removes a letter from " + quote(before) + ", but the moves do not include add-remove"
	case move == doublets.ChangeAnagram:
		return "rearranges " + quote(before) + ", but the moves do not include anagram"
	case len(a) != len(b):
		return "is not one step from " + quote(before)
	}
	changed := 0
	for i := range a {
		if a[i] != b[i] {
			changed++
		}
	}
	return fmt.Sprintf("changes %d letters of %s", changed, quote(before))
}
