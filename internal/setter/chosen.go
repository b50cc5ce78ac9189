package setter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/solve"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/ladderfile"
)

// chosenPuzzles makes the puzzles whose ends the setter chose.
type chosenPuzzles struct {
	*Generate
	catalog        *catalog.Catalog
	graph          catalog.Graph // of the puzzle in hand
	theme          themePairs
	isExcludedPair map[[2]string]bool
}

// makeChosen makes each puzzle that it can, and keeps what was in the way of the
// others. A bad word is reported before any puzzle.
func (r *Generate) makeChosen(ctx context.Context, c *catalog.Catalog, onPuzzle func(Puzzle) error) error {
	entries := slices.Clone(r.Pairs)
	if r.Pairs == nil {
		entries = []ladderfile.Entry{{From: r.From, To: r.To}}
	}
	for i := range entries {
		if entries[i].List == "" && !entries[i].Phonics.IsOn() {
			entries[i].Phonics = r.Phonics
		}
		if err := r.CleanEntry(c, &entries[i]); err != nil {
			return text.ErrorAt(r.PairsFile, entries[i].Line, err)
		}
	}
	s := chosenPuzzles{r, c, catalog.Graph{}, newThemePairs(r.Theme), map[[2]string]bool{}}
	for _, ends := range r.excludedPairs {
		s.isExcludedPair[unordered(ends[0], ends[1])] = true
	}
	made, wanted := 0, cmp.Or(r.Number, len(entries))
	for _, e := range entries {
		if made == wanted {
			break
		}
		p, err := s.make(ctx, e)
		if o, isObstacle := errors.AsType[*Obstacle](err); isObstacle {
			r.unmade = append(r.unmade, o.about(e))
			continue
		} else if err != nil {
			return err
		}
		if err := onPuzzle(p); err != nil {
			return err
		}
		made++
	}
	if made < wanted || r.unmade != nil {
		return &doublets.ShortfallError{Found: made}
	}
	return nil
}

// arrowed names the puzzle of an entry in a note.
func arrowed(e ladderfile.Entry) string { return e.From + " → " + e.To }

// about says which puzzle an obstacle or a remark belongs to.
func (o Obstacle) about(e ladderfile.Entry) Obstacle {
	ends := e.Ends()
	o.From, o.To, o.Line = ends[0], ends[1], e.Line
	return o
}

func (s chosenPuzzles) make(ctx context.Context, e ladderfile.Entry) (Puzzle, error) {
	ends, sel := e.Ends(), s.SelectionFor(e)
	e.From, e.To, e.Theme = ends[0], ends[1], cmp.Or(s.theme.of(ends[0], ends[1]), e.Theme)
	s.catalog = s.catalog.ForEntry(e)
	g, err := s.OpenEntry(ctx, s.catalog, e)
	if err != nil {
		return Puzzle{}, err
	}
	s.graph, s.language = g, g.Language
	if g.IsOtherList(e) {
		const note = "the file's puzzles were made on another word list, so this one may change their pars or lack their words"
		s.remarkOnWords([]string{e.List}, Obstacle{Kind: "other-list", note: note})
	}
	for _, end := range ends {
		if o := s.explainEnd(ctx, s.catalog, sel, g, end); o != nil {
			return Puzzle{}, o
		}
	}
	pair := arrowed(e)
	switch {
	case e.From == e.To:
		return Puzzle{}, &Obstacle{Kind: "pair-equal", note: "a puzzle needs two different words"}
	case s.isExcludedPair[unordered(e.From, e.To)]:
		return Puzzle{}, &Obstacle{Kind: "pair-excluded", note: pair + " is among the --exclude-puzzles"}
	case s.Theme != "" && e.Theme == "":
		return Puzzle{}, &Obstacle{Kind: "pair-unthemed", note: pair + " is not a pair of that theme: leave out --theme"}
	}
	rated, err := s.rate(ctx, e)
	switch par, score := rated.Par, rated.Difficulty; {
	case err != nil:
		return Puzzle{}, err
	case !s.Steps.Allows(par):
		return Puzzle{}, &Obstacle{Kind: "pair-par", Number: par, note: pair + " has a par of " + show.Plural(par, "step") + ": leave out --steps"}
	case s.Unique && rated.Count.String() != "1":
		count := rated.Count.String()
		return Puzzle{}, &Obstacle{Kind: "pair-not-unique", Count: count, note: pair + " has " + show.ShortestLadders(count) + ": leave out --unique"}
	case !s.Difficulty.Allows(score):
		return Puzzle{}, &Obstacle{Kind: "pair-difficulty", Number: score, note: fmt.Sprintf("%s has a difficulty of %d: leave out --difficulty", pair, score)}
	}
	s.remarkOn(g, e, rated)
	return s.describe(g, rated, e), nil
}

func (s chosenPuzzles) isBarred(word string) bool {
	return s.isExcluded(word) || s.graph.IsOffensive(word)
}

// rate measures an entry's answer, by letters or by sounds as the entry says.
func (s chosenPuzzles) rate(ctx context.Context, e ladderfile.Entry) (_ doublets.Puzzle, err error) {
	var g source = s.graph
	if e.Phonics.IsOn() {
		if g, err = s.openSounds(s.catalog, s.graph, e.Phonics); err != nil {
			return doublets.Puzzle{}, err
		} else if o := cmp.Or(explainSounds(e.Phonics, e.From), explainSounds(e.Phonics, e.To)); o != nil {
			return doublets.Puzzle{}, o
		}
	}
	answer, err := s.answer(ctx, g, e)
	if err != nil {
		return doublets.Puzzle{}, err
	}
	return g.Rate(ctx, answer)
}

// answer returns the entry's own answer if that can be kept, and otherwise finds one.
func (s chosenPuzzles) answer(ctx context.Context, g source, e ladderfile.Entry) (doublets.Ladder, error) {
	onlyEnds := len(e.Ladder) < 2 || len(e.Ladder) == 2 && !e.IsChain
	if !onlyEnds && (s.Chain == 0 || s.Chain == len(e.Ladder)) {
		grade, err := g.Check(ctx, doublets.Attempt{Ladder: e.Ladder, From: e.From, To: e.To})
		barred := slices.IndexFunc(e.Ladder, s.isBarred)
		if err == nil && grade.Fault != "" {
			return nil, invalidAnswer(e, grade)
		} else if err != nil || barred < 0 {
			return e.Ladder, err
		}
		note := fmt.Sprintf("the answer for %s holds %s, which is excluded or blocked, and so is not kept", arrowed(e), e.Ladder[barred])
		s.Remarks = append(s.Remarks, Obstacle{Kind: "answer-replaced", Word: e.Ladder[barred], note: note}.about(e))
	}
	if e.Phonics.IsOn() {
		return s.chain(ctx, g, e)
	}
	q := doublets.Query{From: e.From, To: e.To}
	ladders, err := s.graph.Shortest(ctx, q)
	switch reason := op.ReasonOf(err); {
	case reason != "":
		advice := solve.Advise(ctx, s.catalog, new(s.ForEntry(e)), q, reason)
		return nil, &Obstacle{Kind: "pair-unjoined", Advice: &advice, note: solve.NoLadder(show.Style{Digraphs: s.Digraphs}, e.From, e.To, reason)}
	case err != nil:
		return nil, err
	case s.Chain > 0 || e.IsChain && len(e.Ladder) > 2:
		return s.chain(ctx, g, e)
	}
	return s.bestAtPar(ctx, e, ladders)
}

func invalidAnswer(e ladderfile.Entry, grade doublets.Grade) *Obstacle {
	word, fault := e.Ladder[max(grade.At-1, 0)], map[doublets.Fault]string{
		doublets.FaultUnlisted: "is not in this list", doublets.FaultIllegalMove: "is not one step from the word before",
		doublets.FaultRepeated: "comes twice", doublets.FaultWrongEnd: "is not the puzzle's end",
		phonics.FaultUntaught: "is not spelt with the taught graphemes", phonics.FaultNoFocus: "starts a chain with too little of the focus",
	}[grade.Fault]
	cure := pick(grade.Fault == doublets.FaultUnlisted, "give --words a list that has it", "mend the answer")
	note := fmt.Sprintf("in the answer for %s, %s %s: %s, or give only its ends", arrowed(e), word, fault, cure)
	return &Obstacle{Kind: "answer-invalid", Word: word, Fault: grade.Fault, note: note}
}

// bestAtPar returns a shortest ladder that is as near as can be to one that would be drawn.
func (s chosenPuzzles) bestAtPar(ctx context.Context, e ladderfile.Entry, ladders *doublets.DAG) (doublets.Ladder, error) {
	g, layers := s.graph, ladders.Layers()
	rungs := slices.Concat(layers[1 : len(layers)-1]...)
	// The words to avoid, the worst first. If no ladder at par avoids them all, the last test is dropped.
	tests := []func(string) bool{
		func(word string) bool { return s.isBarred(word) || s.Common && !g.IsCommon(word) },
		g.IsUnpleasant,
		func(word string) bool { return !g.IsCommon(word) },
		func(word string) bool { return s.Clues && !s.hasClue(word) },
	}
	for ; len(tests) > 0; tests = tests[:len(tests)-1] {
		avoid := slices.DeleteFunc(slices.Clone(rungs), func(word string) bool {
			return !slices.ContainsFunc(tests, func(shuns func(string) bool) bool { return shuns(word) })
		})
		solution, err := g.Solve(ctx, doublets.Query{From: e.From, To: e.To, Avoid: avoid})
		if err != nil && op.ReasonOf(err) == "" || solution.Ladder.Steps() == ladders.Steps() {
			return solution.Ladder, err
		}
	}
	needs := "every shortest ladder for " + arrowed(e) + " needs "
	if slices.ContainsFunc(rungs, s.isExcluded) {
		return nil, &Obstacle{Kind: "pair-needs-excluded", note: needs + "an excluded word: loosen --exclude-words"}
	}
	return nil, &Obstacle{Kind: "pair-uncommon", note: needs + "a word that is uncommon or blocked: leave out --common, or add --unfiltered"}
}

func (s chosenPuzzles) chain(ctx context.Context, g source, e ladderfile.Entry) (doublets.Ladder, error) {
	order := doublets.Order{
		From: e.From, To: e.To, Chain: cmp.Or(s.Chain, len(e.Ladder)), Seed: *cmp.Or(s.Seed, &e.Seed), Exclude: s.ExcludeWords,
		MinDifficulty: s.Difficulty.Low, MaxDifficulty: s.Difficulty.High,
	}
	if s.Chain == 0 && len(e.Ladder) <= 2 {
		order.Chain = usualChain
	}
	if s.Clues {
		order.Prefer = s.hasClue
	}
	for p, err := range g.Generate(ctx, order) {
		_, none := errors.AsType[*doublets.ShortfallError](err)
		if !none && !errors.Is(err, msg.ErrInvalid) { // Only ends of different sizes make the order invalid.
			return p.Ladder, err
		}
	}
	note := fmt.Sprintf("no chain of %d common words fits %s: try another --chain", order.Chain, arrowed(e))
	return nil, &Obstacle{Kind: "pair-no-chain", Number: order.Chain, note: note}
}

// remarkOn notes what the setter may not expect of a puzzle.
func (s chosenPuzzles) remarkOn(g catalog.Graph, e ladderfile.Entry, p doublets.Puzzle) {
	pair := arrowed(e)
	remark := func(o Obstacle) { s.Remarks = append(s.Remarks, o.about(e)) }
	if words := slices.DeleteFunc(slices.Clone(p.Ladder), g.IsCommon); len(words) > 0 {
		remark(Obstacle{Kind: "uses-uncommon", Words: words, note: pair + " needs " + pick(len(words) == 1, "an uncommon word: ", "uncommon words: ") + strings.Join(words, ", ")})
	}
	rungs := slices.Clone(p.Ladder[1:p.Ladder.Steps()])
	if words := slices.DeleteFunc(rungs, func(word string) bool { return !g.IsUnpleasant(word) }); len(words) > 0 {
		remark(Obstacle{Kind: "uses-unpleasant", Words: words, note: pair + " goes through " + strings.Join(words, ", ") + ", which you may not want to print"})
	}
	switch {
	case e.Phonics.IsOn(): // Its par is shown nowhere.
	case e.Par != nil && *e.Par != p.Par:
		remark(Obstacle{Kind: "par-corrected", Number: p.Par, note: fmt.Sprintf("on this list, the par of %s is %d, and not what the file says", pair, p.Par)})
	case p.Ladder.Steps() > p.Par && s.Chain == 0 && !e.IsChain:
		remark(Obstacle{Kind: "answer-over-par", Number: p.Par, note: fmt.Sprintf("the answer for %s is kept, but is longer than its par of %d", pair, p.Par)})
	}
}
