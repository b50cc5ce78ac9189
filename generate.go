package doublets

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"

	"github.com/doublets/doublets/internal/engine/graph"
	"github.com/doublets/doublets/internal/engine/index"
	"github.com/doublets/doublets/internal/engine/puzzle"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
)

// Order describes the puzzles to make. The zero value asks for one puzzle of 4
// letters and 4 to 6 steps.
type Order struct {
	Number int // default: 1
	// Length is the letters in each end. It defaults to that of From or To, or 4.
	Length int
	// MinSteps and MaxSteps bound the par. MaxSteps alone allows any par up to it,
	// and MinSteps alone asks for that very par. With neither, the par is 4 to 6, or
	// any par if both From and To are set.
	MinSteps, MaxSteps int
	Unique             bool   // the whole list has just one ladder at par
	From, To           string // if set, every puzzle has this end, which must be common
	Seed               uint64 // decides which puzzles; 0 is a seed like any other

	// Exclude holds words to keep out of the puzzles and their answers. They still
	// count for par, as a player could use them.
	Exclude []string
	// ExcludePairs holds ends that no puzzle may have, in either direction.
	ExcludePairs [][2]string
	// Pairs, if not nil, holds the only ends to draw from, such as words that belong
	// together. A pair is turned round only if From or To asks for that.
	Pairs [][2]string

	MinDifficulty, MaxDifficulty int // each is a bound, unless it is 0

	// Chain, if not 0, asks for chains of so many words in place of shortest ladders.
	// In a chain no word repeats, and none is a step from the word two before it. If
	// both its ends are fixed, they need not be common. Leave out MinSteps, MaxSteps
	// and Unique.
	Chain int
	// SamePlace lets a chain change one place again and again: cat, hat, mat, sat.
	SamePlace bool `json:",omitempty"`
	// Focus, if not nil, must be true of at least a third of each chain's words.
	Focus func(word string) bool `json:"-"`
	// Allow, if not nil, can refuse a chain each time that it grows by a word. If only
	// To is set, the chain grows backwards from there. Allow must not keep the chain.
	Allow func(chain Ladder) bool `json:"-"`

	// Prefer, if not nil, brings forward the puzzles that have an answer in which it
	// is true of every word after the first, such as words that have a clue.
	Prefer func(word string) bool `json:"-"`
}

// Puzzle is two words and an answer.
type Puzzle struct {
	// Ladder is an answer, whose ends are the puzzle. From [Graph.Generate] it is in
	// common words, and at par unless it is a chain.
	Ladder Ladder
	// Count is the number of ladders at par in the whole list.
	Count *big.Int
	// Difficulty is higher for a harder puzzle. It grows with the steps, the steps
	// beyond the differing letters, the rarity of the answer's words and the wrong
	// turns on the way, and falls with the number of answers.
	Difficulty int
	// Par is the fewest steps between the ends, over the whole list.
	Par int
}

// ShortfallError reports that fewer puzzles exist than were ordered.
type ShortfallError struct {
	Found int // all that exist
	// Longest is the highest par that the rest of the order allows. It is set only
	// when that is below MinSteps and the list is small enough to find it quickly,
	// and not for an order with Pairs, ExcludePairs, a difficulty or a Chain.
	Longest int
}

func (e *ShortfallError) Error() string {
	switch {
	case e.Longest > 0:
		return fmt.Sprintf("no such puzzle exists: the longest possible has par %d", e.Longest)
	case e.Found == 0:
		return "no such puzzle exists"
	case e.Found == 1:
		return "only 1 such puzzle exists"
	}
	return fmt.Sprintf("only %d such puzzles exist", e.Found)
}

// Generate yields puzzles whose par is the shortest over the whole list, and can
// be reached in common words. No pair of ends comes twice, in either direction,
// and the ends are spread over the vocabulary.
//
// No puzzle holds a word that [Options.Offensive] marks, nor one that
// [Options.Unpleasant] does unless it is From or To. Puzzles whose ends
// [Options.GoodEnd] marks come first, led by those in which it marks every word.
// Others come once those have run out. Likewise, two answers share most of their
// rungs only once it has become hard to find any that do not.
//
// Within a release, the same list and order give the same puzzles on any machine,
// and a larger Number only adds to the end. If too few exist, it yields them all
// and then a [*ShortfallError]. A search for chains that can neither find another
// nor rule that out ends with [ErrWorkLimit]. An error is always the last thing yielded.
func (g *Graph) Generate(ctx context.Context, order Order) iter.Seq2[Puzzle, error] {
	return sequence(func(yield func(Puzzle) bool) error { return g.forPlayers().generate(ctx, order, yield) })
}

func (g *Graph) generate(ctx context.Context, order Order, yield func(Puzzle) bool) error {
	order.From, order.To = g.fold(order.From), g.fold(order.To)
	if err := order.applyDefaults(g); err != nil {
		return err
	}
	set := g.lexicon().Set(order.Length)
	generator, err := puzzle.NewGenerator(ctx, set, g.specOf(order))
	if err != nil {
		return err
	}
	for made := range order.Number {
		p, err := generator.Next(ctx)
		if err != nil {
			return err
		}
		if p == nil {
			shortfall := &ShortfallError{Found: made}
			if made == 0 {
				if shortfall.Longest, err = generator.Longest(ctx); err != nil {
					return err
				}
			}
			return shortfall
		}
		if !yield(puzzleOf(set, p)) {
			break
		}
	}
	return nil
}

// specOf puts an order whose ends are folded in the terms of the generator.
func (g *Graph) specOf(o Order) puzzle.Spec {
	spec := puzzle.Spec{
		Rules: g.lexicon().StepRules, Length: o.Length, MinSteps: o.MinSteps, MaxSteps: o.MaxSteps,
		MinDifficulty: o.MinDifficulty, MaxDifficulty: o.MaxDifficulty, Unique: o.Unique, Chain: o.Chain,
		From: o.From, To: o.To, Seed: o.Seed, Exclude: g.foldAll(o.Exclude),
		Pairs: g.foldPairs(o.Pairs), ExcludePairs: g.foldPairs(o.ExcludePairs), Preferred: g.onSpelled(o.Prefer),
		SamePlace: o.SamePlace, Focus: g.onSpelled(o.Focus),
	}
	if o.Allow != nil {
		spec.Allow = func(chain []string) bool { return o.Allow(chain) }
	}
	if g == nil {
		return spec
	}
	offensive, unpleasant := g.onSpelled(g.offensive), g.onSpelled(g.unpleasant)
	spec.GoodEnd = g.onSpelled(g.goodEnd)
	spec.Unfit = func(word string) bool {
		return offensive != nil && offensive(word) || unpleasant != nil && unpleasant(word) && word != o.From && word != o.To
	}
	return spec
}

// onSpelled makes a caller's test take folded words. Nil stays nil.
func (g *Graph) onSpelled(test func(string) bool) func(string) bool {
	if test == nil {
		return nil
	}
	return func(word string) bool { return test(g.spell(word)) }
}

func (g *Graph) foldPairs(pairs [][2]string) [][2]string {
	pairs = slices.Clone(pairs)
	for i, pair := range pairs {
		pairs[i] = [2]string{g.fold(pair[0]), g.fold(pair[1])}
	}
	return pairs
}

func puzzleOf(set *index.WordSet, p *puzzle.Puzzle) Puzzle {
	return Puzzle{Ladder: appendWords(nil, set, p.Words), Count: p.Count, Difficulty: p.Difficulty, Par: p.Par}
}

// Rate makes a puzzle of a ladder that its setter chose: it finds the par, the count
// and the difficulty. The ladder must be legal, start at a listed word and have at
// least one step, but may be over par and hold any words.
func (g *Graph) Rate(ctx context.Context, answer Ladder) (Puzzle, error) {
	answer = g.foldAll(answer)
	if answer.Steps() == 0 || !g.Contains(answer[0]) {
		return Puzzle{}, msg.Invalid("answer-too-short", "a puzzle's answer needs a listed word to start from, and at least one step")
	}
	if fault, at := g.firstFault(answer, false); fault != "" {
		return Puzzle{}, msg.Invalid("illegal-answer", "word %d of the answer, %q, has the fault %s: give a legal ladder", at, g.spell(answer[at-1]), fault)
	}
	wg, err := newWordGraph(ctx, g.setFor(answer[0]))
	if err != nil {
		return Puzzle{}, err
	}
	ids := make([]graph.WordID, len(answer))
	for i, word := range answer {
		ids[i], _ = wg.set.Find(word)
	}
	p, err := puzzle.Rater{Set: wg.set, Graph: wg.graph, Rules: g.lexicon().StepRules}.Rate(ctx, ids)
	if err != nil {
		return Puzzle{}, err
	}
	return puzzleOf(wg.set, p), nil
}

// applyDefaults checks the order and fills in its defaults.
func (o *Order) applyDefaults(g *Graph) error {
	switch {
	case min(o.Number, o.Length, o.MinSteps, o.MaxSteps, o.MinDifficulty, o.MaxDifficulty) < 0:
		return msg.Invalid("negative-order", "Order.Number, Length, MinSteps, MaxSteps, MinDifficulty and MaxDifficulty cannot be negative")
	case o.MaxDifficulty > 0 && o.MinDifficulty > o.MaxDifficulty:
		return msg.Invalid("difficulty-reversed", "Order.MinDifficulty is %d and MaxDifficulty only %d: put the smaller number first", o.MinDifficulty, o.MaxDifficulty)
	case o.Chain < 0 || o.Chain == 1:
		return msg.Invalid("chain-too-short", "Order.Chain is %d: a chain has at least 2 words", o.Chain)
	case o.Chain > 0 && (o.MinSteps > 0 || o.MaxSteps > 0 || o.Unique):
		return msg.Invalid("chain-with-par", "Order.Chain asks for chains, which need not be shortest: leave out MinSteps, MaxSteps and Unique")
	}
	o.Number = cmp.Or(o.Number, 1)
	o.Length = cmp.Or(o.Length, letters.Count(o.From), letters.Count(o.To), 4)
	if o.MinSteps == 0 && o.MaxSteps == 0 && (o.From == "" || o.To == "") {
		o.MinSteps, o.MaxSteps = 4, 6
	}
	o.MinSteps, o.MaxSteps = cmp.Or(o.MinSteps, 1), cmp.Or(o.MaxSteps, o.MinSteps, math.MaxInt)
	if o.MinSteps > o.MaxSteps {
		return msg.Invalid("steps-reversed", "Order.MinSteps is %d and MaxSteps only %d: put the smaller number first", o.MinSteps, o.MaxSteps)
	}
	for _, end := range []string{o.From, o.To} {
		if end != "" && !g.lexicon().AddRemove && letters.Count(end) != o.Length {
			return msg.Invalid("end-of-other-length", "%q does not have %d letters: give Order.From and To that Length, or put AddRemove in Options.Moves", g.spell(end), o.Length)
		}
	}
	return nil
}
