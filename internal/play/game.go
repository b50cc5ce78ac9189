// Package play is the job of the page's Play view: dealing a puzzle, and ruling on a game.
package play

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/labels/clues"
	"github.com/doublets/doublets/internal/labels/themes"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/solve"
)

// Variant holds the rules of a game. It is always the classic game, whatever the
// server's default moves.
type Variant struct{ rules catalog.Rules }

// SetDefaults takes those of a server's rules that a game can have.
func (r *Variant) SetDefaults(rules catalog.Rules) {
	r.rules = catalog.Rules{Lang: rules.Lang, Unit: rules.Unit, Digraphs: rules.Digraphs}
}

func (r *Variant) params() []op.Param {
	return slices.DeleteFunc(op.RuleParams(&r.rules), func(p op.Param) bool {
		return p.Name != "lang" && p.Name != "unit" && p.Name != "digraphs"
	})
}

func (r *Variant) graph(ctx context.Context, c *catalog.Catalog, ends ...string) (catalog.Graph, error) {
	return r.rules.Open(ctx, c, r.rules.Selection(ends...).EveryLength())
}

// The faults that only a game has.
const (
	FaultWrongLength doublets.Fault = "wrong-length" // the plainest reason to refuse a word, so a player hears it first
	FaultTooSoon     doublets.Fault = "too-soon"     // the target, before a chain has all its steps
)

// maxChainSteps is far beyond any worksheet, and bounds the search for a hint.
const maxChainSteps = 200

// Game asks for a ruling on the words played so far.
type Game struct {
	Variant
	From, To string
	Rungs    []string
	// Steps, if not 0, makes the game a chain: this is its par, and no shorter ladder wins.
	Steps int
}

// Params returns the parameters.
func (r *Game) Params() []op.Param {
	return append(r.params(), op.Operand("from", &r.From, ""), op.Operand("to", &r.To, ""), op.Texts("rung", &r.Rungs, ""),
		op.Number("steps", &r.Steps, maxChainSteps, ""))
}

// GameState is all that the Play view shows.
type GameState struct {
	Rungs    []solve.Rung      `json:"rungs"`
	Target   solve.Rung        `json:"target"`
	Digraphs []string          `json:"digraphs,omitempty"`
	Par      *int              `json:"par"`             // over the whole list; null if there is no ladder
	Theme    map[string]string `json:"theme,omitempty"` // its title, by language
	Refused  *refusedWord      `json:"refused,omitempty"`

	Hint    *gameHint `json:"hint,omitempty"`
	DeadEnd bool      `json:"dead_end,omitempty"` // every way on repeats a word, or misses a chain's length

	// Shorter is given once the game is won, if a ladder that hints could give has fewer steps.
	Shorter doublets.Ladder `json:"shorter,omitempty"`
	// Clues is given once the game is won, for the words of Rungs and then of Shorter that have one.
	Clues []wordClue `json:"clues,omitempty"`
}

type wordClue struct {
	Word string `json:"word"`
	Clue string `json:"clue"`
}

type refusedWord struct {
	Word  string         `json:"word"`
	Fault doublets.Fault `json:"fault"`
}

type gameHint struct {
	solve.NextStep
	Clue string `json:"clue,omitempty"`
}

// Answer returns the GameState.
func (r *Game) Answer(ctx context.Context, call *op.Call) (any, error) {
	return r.Run(ctx, call.Catalog)
}

// open cleans the words. It returns the graph, and the words played as far as the target.
func (r *Game) open(ctx context.Context, c *catalog.Catalog) (catalog.Graph, []string, error) {
	ladder, err := c.CleanWords(append([]string{r.From}, r.Rungs...))
	if err := cmp.Or(err, c.Clean(&r.To)); err != nil {
		return catalog.Graph{}, nil, err
	}
	if i := slices.Index(ladder, r.To); i >= 0 {
		ladder = ladder[:i+1]
	}
	g, err := r.graph(ctx, c, ladder[0], r.To)
	return g, ladder, err
}

// accept returns the words of a graded ladder that stand before the first at fault, and that word.
func (r *Game) accept(ladder []string, grade doublets.Grade) ([]string, *refusedWord) {
	if steps := len(ladder) - 1; grade.Fault == "" && steps < r.Steps && ladder[steps] == r.To {
		grade.Fault, grade.At = FaultTooSoon, len(ladder)
	}
	if grade.At <= 1 {
		return ladder, nil
	}
	played, word := ladder[:grade.At-1], ladder[grade.At-1]
	if slices.Contains(played, word) {
		grade.Fault = doublets.FaultRepeated
	}
	return played, &refusedWord{word, grade.Fault}
}

// Run answers the request.
func (r *Game) Run(ctx context.Context, c *catalog.Catalog) (result GameState, err error) {
	g, ladder, err := r.open(ctx, c)
	if err != nil {
		return result, err
	}
	grade, err := g.Check(ctx, doublets.Attempt{Ladder: ladder})
	if err != nil {
		return result, err
	}
	from, to, digraphs := ladder[0], r.To, r.rules.Digraphs
	if ladder, result.Refused = r.accept(ladder, grade); result.Refused != nil && digraphs.Count(result.Refused.Word) != digraphs.Count(from) {
		result.Refused.Fault = FaultWrongLength
	}
	result.Rungs, result.Target, result.Digraphs = solve.Rungs(ladder, digraphs), solve.Rungs([]string{to}, digraphs)[0], digraphs.List()

	shortest, err := g.Solve(ctx, doublets.Query{From: from, To: to})
	if err != nil {
		return result, unlessNoLadder(err)
	}
	result.Par = new(max(shortest.Ladder.Steps(), r.Steps))
	last := len(ladder) - 1
	onward := doublets.Query{From: ladder[last], To: to, Avoid: ladder[:last]}
	switch won := ladder[last] == to; {
	case won && r.Steps == 0:
		result.Shorter, err = everydayLadder(ctx, g, doublets.Query{From: from, To: to}, last-1)
	case !won:
		onward.Steps = max(r.Steps-last, 0)
		err = result.advise(ctx, g, onward)
	}
	if c.IsEmbedded() { // in another language's list, "chat" is no talk
		result.label(ladder, to)
	}
	return result, unlessNoLadder(err)
}

// advise fills in the hint, or else whether the player is at a dead end.
func (s *GameState) advise(ctx context.Context, g catalog.Graph, q doublets.Query) error {
	hint, err := everydayHint(ctx, g, &q, math.MaxInt)
	if err == nil {
		s.Hint = &gameHint{NextStep: solve.NewNextStep(hint, true)}
	} else if errors.Is(err, doublets.ErrNoLadder) {
		_, err = g.Solve(ctx, q)
		s.DeadEnd = errors.Is(err, doublets.ErrNoLadder)
	}
	if errors.Is(err, doublets.ErrWorkLimit) {
		return nil // The search for a chain can give up, and the game then goes on without a hint.
	}
	return err
}

// label adds the theme and the clues, if there are any.
func (s *GameState) label(played []string, to string) {
	if name, themed := themeOf()[[2]string{played[0], to}]; themed {
		s.Theme = themes.Titles(name)
	}
	if s.Hint != nil && *s.Hint.Next != to {
		s.Hint.Clue, _ = clues.For(*s.Hint.Next)
	}
	if played[len(played)-1] != to {
		return
	}
	words := slices.Concat(played, s.Shorter)
	for i, word := range words {
		if clue, ok := clues.For(word); ok && slices.Index(words, word) == i {
			s.Clues = append(s.Clues, wordClue{word, clue})
		}
	}
}

// everydayHint returns a hint that keeps to common words, if that way is at most two steps
// longer and has at most maxSteps. It then sets q.Common. Otherwise any fit word may do.
func everydayHint(ctx context.Context, g catalog.Graph, q *doublets.Query, maxSteps int) (doublets.Hint, error) {
	const extraSteps = 2
	hint, err := g.Hint(ctx, *q)
	if err != nil {
		return hint, err
	}
	common := *q
	common.Common = true
	everyday, err := g.Hint(ctx, common)
	if err == nil && everyday.StepsLeft <= min(hint.StepsLeft+extraSteps, maxSteps) {
		*q = common
		return everyday, nil
	}
	return hint, unlessNoLadder(err)
}

// everydayLadder follows [everydayHint] to the target. It returns nil if that takes more than maxSteps.
func everydayLadder(ctx context.Context, g catalog.Graph, q doublets.Query, maxSteps int) (doublets.Ladder, error) {
	hint, err := everydayHint(ctx, g, &q, maxSteps)
	if err != nil || hint.StepsLeft > maxSteps {
		return nil, err
	}
	ladder := doublets.Ladder{q.From}
	for ; err == nil && hint.StepsLeft > 0; hint, err = g.Hint(ctx, q) {
		ladder, q.From = append(ladder, hint.Next), hint.Next
	}
	return ladder, err
}

func unlessNoLadder(err error) error {
	if errors.Is(err, doublets.ErrNoLadder) {
		return nil
	}
	return err
}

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
