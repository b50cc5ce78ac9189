package render

import "github.com/doublets/doublets"

// FaultNoLadder is the fault of a puzzle that came without an answer, and has
// none. The ladder of its grade is just its two ends.
const FaultNoLadder doublets.Fault = "no-ladder"

// Grade is a graded ladder as JSON.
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
}

// NewGrade describes a grade. The stated par is that of the attempt, or nil.
func NewGrade(g doublets.Grade, statedPar *int) Grade {
	steps := g.Ladder.Steps()
	grade := Grade{
		From: g.Ladder[0], To: g.Ladder[steps], Valid: g.Fault == "", Steps: &steps,
		StatedPar: statedPar, Shortest: g.Shortest, Fault: nullIfZero(g.Fault), At: nullIfZero(g.At),
	}
	if g.Fault == FaultNoLadder {
		grade.Steps = nil
	}
	if g.Shortest != nil {
		grade.Par = new(g.Shortest.Steps())
	}
	return grade
}

// Hint is a hint as JSON.
type Hint struct {
	StepsLeft *int             `json:"steps_left"`
	Move      *doublets.Change `json:"move"`
	Position  *int             `json:"position"`
	Next      *string          `json:"next"`
	Reason    doublets.Reason  `json:"reason,omitempty"`
}

// NewHint describes a hint, and keeps the next word back unless told to reveal it.
func NewHint(h doublets.Hint, reveal bool) Hint {
	hint := Hint{StepsLeft: &h.StepsLeft, Move: nullIfZero(h.Move), Position: nullIfZero(h.Position)}
	if reveal {
		hint.Next = nullIfZero(h.Next)
	}
	return hint
}

// NoHint says why there is no hint: every field is null but the reason.
func NoHint(reason doublets.Reason) Hint { return Hint{Reason: reason} }

func nullIfZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
