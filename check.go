package doublets

import (
	"context"
	"errors"
)

// Attempt is a ladder that someone wrote.
type Attempt struct {
	Ladder    []string
	StatedPar *int // the par that its puzzle claims, if any
	Common    bool // the in-between words must be common; par still counts all words
}

// Fault is what is wrong with an attempt.
type Fault string

// The faults. The first that applies is given.
const (
	FaultUnlisted    Fault = "unlisted"
	FaultIllegalMove Fault = "illegal-move" // not one step from the word before
	FaultRepeated    Fault = "repeated"
	FaultUncommon    Fault = "uncommon"
	FaultWrongPar    Fault = "wrong-par" // the ladder is legal, but its stated par is false
)

// Grade is the result of [Graph.Check].
type Grade struct {
	Ladder Ladder // the attempt's words, folded
	Fault  Fault  // "" if the attempt is valid
	At     int    // the position of the first word at fault, from 1; else 0
	// Shortest is a ladder at par between the same ends, or nil if there is none.
	Shortest Ladder
}

// Check grades an attempt. Any legal ladder is valid, however long. A fault is
// no error; an attempt without words is.
func (g *Graph) Check(ctx context.Context, a Attempt) (Grade, error) {
	if len(a.Ladder) == 0 {
		return Grade{}, invalidf("a ladder needs at least one word")
	}
	grade := Grade{Ladder: g.foldAll(a.Ladder)}
	par, err := g.Solve(ctx, Query{From: grade.Ladder[0], To: grade.Ladder[grade.Ladder.Steps()]})
	if err != nil && !errors.Is(err, ErrNoLadder) {
		return Grade{}, err
	}
	grade.Shortest = par.Ladder
	grade.Fault, grade.At = g.firstFault(grade.Ladder, a.Common)
	if grade.Fault == "" && a.StatedPar != nil && *a.StatedPar != par.Ladder.Steps() {
		grade.Fault = FaultWrongPar
	}
	return grade, nil
}

func (g *Graph) firstFault(ladder Ladder, commonOnly bool) (Fault, int) {
	used := map[string]bool{ladder[0]: true}
	for i := 1; i < len(ladder); i++ {
		word := ladder[i]
		shelf := g.shelfFor(word)
		switch id, listed := shelf.Find(word); {
		case !listed:
			return FaultUnlisted, i + 1
		case !g.lexicon.Adjacent(ladder[i-1], word):
			return FaultIllegalMove, i + 1
		case used[word]:
			return FaultRepeated, i + 1
		case commonOnly && i < ladder.Steps() && !shelf.Common(id):
			return FaultUncommon, i + 1
		}
		used[word] = true
	}
	return "", 0
}
