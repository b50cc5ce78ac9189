package solve

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

// Cure is the smallest change of rules that gives a ladder. If Steps is 0 there
// is none, and Changes holds every change, as they failed even together.
type Cure struct {
	Changes []string `json:"changes"` // the mildest first
	Moves   string   `json:"moves"`   // with the changes made
	Steps   int      `json:"steps"`
}

// A change is one way to loosen the rules. None takes a ladder away.
type change struct {
	name     string
	possible bool
	apply    func(*catalog.Selection, *doublets.Query)
}

// findCure returns nil if the rules cannot be loosened, or a search was stopped.
func findCure(ctx context.Context, c *catalog.Catalog, sel catalog.Selection, q doublets.Query) *Cure {
	sel.Moves = max(sel.Moves, doublets.Substitute)
	allowing := func(move doublets.Moves) change {
		return change{move.String(), sel.Moves&move == 0, func(sel *catalog.Selection, _ *doublets.Query) { sel.Moves |= move }}
	}
	routed := len(q.Via) > 0 || q.Steps > 0
	changes := []change{
		{"uncommon", q.Common, func(_ *catalog.Selection, q *doublets.Query) { q.Common = false }},
		{"all-ranks", sel.Top > 0, func(sel *catalog.Selection, _ *doublets.Query) { sel.Top = 0 }},
		{"syllables", sel.Unit == doublets.Jamo && letters.HasHangul(q.From+q.To), func(sel *catalog.Selection, _ *doublets.Query) { sel.Unit = doublets.Letter }},
		allowing(doublets.Substitute), allowing(doublets.AddRemove), allowing(doublets.Anagram),
	}
	if routed { // Each try may take seconds, so only the likeliest is made.
		changes = changes[:1]
	}
	if changes = slices.DeleteFunc(changes, func(c change) bool { return !c.possible }); len(changes) == 0 {
		return nil
	}
	// If all the changes together fail, so do any fewer.
	every := uint(1)<<len(changes) - 1
	all := tryChanges(ctx, c, sel, q, changes, every)
	if all == nil || all.Steps == 0 && routed {
		return nil
	}
	for size := 1; size < len(changes) && all.Steps > 0; size++ { // the fewest first, and then the mildest
		for chosen := range every {
			if bits.OnesCount(chosen) != size {
				continue
			}
			if cure := tryChanges(ctx, c, sel, q, changes, chosen); cure == nil || cure.Steps > 0 {
				return cmp.Or(cure, all) // which works, if perhaps with more changes than it needs
			}
		}
	}
	return all
}

// tryChanges makes those changes whose bits are set in chosen. It returns nil if the search was stopped.
func tryChanges(ctx context.Context, c *catalog.Catalog, sel catalog.Selection, q doublets.Query, changes []change, chosen uint) *Cure {
	var names []string
	for i, change := range changes {
		if chosen>>i&1 == 1 {
			change.apply(&sel, &q)
			names = append(names, change.name)
		}
	}
	if sel.Moves&doublets.AddRemove != 0 {
		sel = sel.EveryLength()
	}
	g, err := c.Open(ctx, sel)
	if err != nil {
		return nil
	}
	solution, err := g.Solve(ctx, q)
	if err != nil && op.ReasonOf(err) == "" {
		return nil
	}
	return &Cure{names, sel.Moves.String(), solution.Ladder.Steps()}
}

// note words the cure for a user of the command.
func (c *Cure) note() string {
	var allowed, dropped, given []string
	for _, name := range c.Changes {
		switch name {
		case "uncommon":
			name, dropped = "uncommon words", append(dropped, "--common")
		case "all-ranks":
			name, dropped = "words of every rank", append(dropped, "--top")
		case "syllables":
			name, dropped = "whole syllables", append(dropped, "--unit jamo")
		default:
			given = []string{"--moves " + c.Moves}
		}
		allowed = append(allowed, name)
	}
	if c.Steps == 0 {
		slices.Reverse(allowed)
		return "no change of rules helps: even allowing " + msg.And(allowed) + " would not join them"
	}
	if dropped != nil {
		given = append(given, "dropping "+msg.And(dropped))
	}
	return msg.And(given) + " would join them, in " + show.Plural(c.Steps, "step")
}
