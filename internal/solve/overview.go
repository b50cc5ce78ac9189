package solve

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/solve/picture"
)

// maxPictureWords is as many words as a reader can follow in the page's frame.
const maxPictureWords = 500

// Overview asks for all that the page's Solve view shows.
type Overview struct{ Question }

// Solution is the JSON of an Overview.
type Solution struct {
	Answer
	Rules   AppliedRules `json:"rules"`
	Rungs   []Rung       `json:"rungs"`
	Remarks Remarks      `json:"remarks"`
	Facts   Advice       `json:"facts"`

	// Picture is an SVG of the shortest ladders, if they are few enough, and Drawn counts them.
	Picture string `json:"picture,omitempty"`
	Drawn   string `json:"drawn,omitempty"`
}

// AppliedRules are the rules as they were understood, however a link spelled them.
type AppliedRules struct {
	Moves  string        `json:"moves"`
	Unit   doublets.Unit `json:"unit"`
	Common bool          `json:"common"`
}

// Answer returns a Solution.
func (r *Overview) Answer(ctx context.Context, call *op.Call) (any, error) {
	solve := Solve{Question: r.Question, Count: true}
	solved, err := solve.Run(ctx, call.Catalog)
	solution := Solution{
		Answer: solved.Answer, Rungs: Rungs(solved.Ladder, r.Digraphs), Remarks: solved.Remarks,
		Rules: AppliedRules{r.Moves.String(), cmp.Or(r.Unit, doublets.Letter), r.Common},
	}
	if solved.IsNo() {
		solution.Facts = Advise(ctx, call.Catalog, &r.Rules, solve.query(), solved.Reason)
	} else if ladders := solve.laddersToDraw(ctx, call.Catalog, solved); ladders != nil {
		var svg strings.Builder
		err = picture.SVG(&svg, ladders)
		solution.Picture, solution.Drawn = svg.String(), ladders.Count().String()
	}
	return op.OrPartial(solution, err)
}

// laddersToDraw returns the shortest ladders, or nil if they are too many. A picture
// may be shown to a class, so it has no offensive word that the answer does without.
func (r *Solve) laddersToDraw(ctx context.Context, c *catalog.Catalog, solved Solved) *doublets.DAG {
	if solved.Ladders == nil {
		return nil
	}
	words := slices.Concat(solved.Ladders.Layers()...)
	if len(words) > maxPictureWords {
		return nil
	}
	g, err := r.graph(ctx, c)
	if err != nil {
		return nil
	}
	unwanted := offensiveAmong(g, words, solved.Ladder)
	if unwanted == nil {
		return solved.Ladders
	}
	q := r.query()
	q.Avoid = slices.Concat(q.Avoid, unwanted)
	ladders, _ := g.Shortest(ctx, q) // nil if it was stopped
	return ladders
}

// Rung is a word in tiles, and how it differs from the word before.
type Rung struct {
	Word    string          `json:"word"`
	Letters []string        `json:"letters"`
	Move    doublets.Change `json:"move,omitempty"`
	At      int             `json:"at"` // the index of the letter concerned
}

// Rungs returns a ladder as the page draws it.
func Rungs(ladder []string, digraphs letters.Digraphs) []Rung {
	rungs := make([]Rung, len(ladder))
	for i, word := range ladder {
		rungs[i] = Rung{Word: word, Letters: digraphs.Split(word)}
		if i > 0 {
			edit := show.Style{Digraphs: digraphs}.Diff(ladder[i-1], word)
			rungs[i].Move, rungs[i].At = edit.Move, max(edit.Position-1, 0)
		}
	}
	return rungs
}
