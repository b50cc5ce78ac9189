package play

import (
	"context"
	"errors"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/solve"
)

// SoundGame is a Game of a teacher's chain by sound. It has a route of its own, so that
// the static site fetches the sounds only for a pupil who needs them.
type SoundGame struct {
	Game
	Taught phonics.Set
}

// Params returns the parameters.
func (r *SoundGame) Params() []op.Param {
	return append(r.Game.Params(), op.Parsed("taught", &r.Taught, phonics.ParseSet, ""))
}

// Answer returns the GameState, with a tile for each sound.
func (r *SoundGame) Answer(ctx context.Context, call *op.Call) (any, error) {
	c, rules := call.Catalog, phonics.Teaching{Taught: r.Taught}
	whole, chain, err := r.open(ctx, c)
	if err != nil {
		return nil, err
	}
	g, err := whole.BySound(rules)
	if err != nil {
		return nil, err
	}
	result := GameState{Rungs: soundRungs(chain[0]), Target: soundRungs(r.To)[0], Digraphs: rules.Digraphs()}
	ends, err := g.Check(ctx, doublets.Attempt{Ladder: []string{chain[0], r.To}})
	if err != nil || ends.Shortest == nil {
		return result, err
	}
	grade, err := g.Check(ctx, doublets.Attempt{Ladder: chain})
	if err != nil {
		return nil, err
	}
	chain, result.Refused = r.accept(chain, grade)
	result.Rungs, result.Par = soundRungs(chain...), new(max(ends.Shortest.Steps(), r.Steps))
	if last := len(chain) - 1; chain[last] != r.To {
		hint, err := g.Hint(ctx, chain, r.To, max(r.Steps-last, 0))
		if result.DeadEnd = errors.Is(err, doublets.ErrNoLadder); err == nil {
			result.Hint = &gameHint{NextStep: solve.NewNextStep(hint, true)}
		}
	}
	if c.IsEmbedded() {
		result.label(chain, r.To)
	}
	return result, ctx.Err()
}

// soundRungs is [solve.Rungs] for a legal chain. A word whose sounds are not known keeps its letters.
func soundRungs(chain ...string) []solve.Rung {
	rungs := solve.Rungs(chain, "")
	for i, word := range chain {
		if graphemes := phonics.Split(word); graphemes != nil {
			rungs[i].Letters = graphemes.Spellings()
		}
		if i > 0 {
			rungs[i].Move, rungs[i].At = doublets.ChangeSubstitute, phonics.Step(phonics.Split(chain[i-1]), phonics.Split(word)).At
		}
	}
	return rungs
}
