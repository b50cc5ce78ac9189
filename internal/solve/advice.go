package solve

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

// adviceTime bounds the search for advice, which on a huge list costs far more
// than the answer did.
const adviceTime = 5 * time.Second

// Advice is what is known of a missing ladder. It holds facts, which each front
// end puts in its own words. A nil field was not looked into.
type Advice struct {
	From   string          `json:"from"`
	To     string          `json:"to"`
	Reason doublets.Reason `json:"reason"`
	// Unlisted has those of the target, the start and the via-words that may be slips.
	Unlisted []catalog.Unlisted `json:"unlisted,omitempty"`
	// Islands counts the words that each end can reach, itself included: only
	// common ones, if that is what parts them.
	Islands *[2]int `json:"islands,omitempty"`
	Cure    *Cure   `json:"cure,omitempty"`

	Pasted bool `json:"-"` // the list is a judge's, so its words are no slips
}

// Advise looks into a query that has no ladder. If the context ends, it returns
// the facts that it has.
func Advise(ctx context.Context, c *catalog.Catalog, r *catalog.Rules, q doublets.Query, reason doublets.Reason) Advice {
	advice := Advice{From: q.From, To: q.To, Reason: reason, Pasted: c.IsVerbatim()}
	ctx, cancel := op.WithTimeLimit(ctx, adviceTime)
	defer cancel()
	sel := r.Selection(q.From, q.To)
	g, err := c.Open(ctx, sel)
	if err != nil || reason == doublets.EmptyList {
		return advice
	}
	q.Strategy = ""
	advice.noteSlips(q, func(word string) *catalog.Unlisted {
		return c.Unlisted(ctx, sel, word, mendsWith(ctx, g, q, word))
	})
	if q.To != q.From && !q.UnlistedTarget && !g.Contains(q.To) {
		return advice // no rule leads to a word that is not there
	}
	if reason == doublets.Disconnected {
		advice.Islands = islands(ctx, g, q)
	} else if reason == doublets.Constraints && q.Common && len(q.Via)+len(q.Avoid) == 0 && q.Steps == 0 {
		part := sel
		part.CommonOnly = true
		if common, err := c.Open(ctx, part); err == nil {
			advice.Islands = islands(ctx, common, q)
		}
	}
	advice.Cure = findCure(ctx, c, sel, q)
	return advice
}

// noteSlips describes the words of a query that the list lacks. The start need not
// be listed, so it is named only if the reader skipped it or it leads nowhere.
func (a *Advice) noteSlips(q doublets.Query, describe func(word string) *catalog.Unlisted) {
	for _, word := range slices.Concat([]string{q.To, q.From}, q.Via) {
		if word == q.To && q.UnlistedTarget {
			continue
		}
		unlisted := describe(word)
		leadsNowhere := a.Reason != doublets.TargetUnlisted && !a.Pasted
		if unlisted != nil && (word != q.From || unlisted.Skipped != "" || leadsNowhere) {
			a.Unlisted = append(a.Unlisted, *unlisted)
		}
	}
}

// mendsWith returns a test of whether a query has a ladder once another word takes
// the place of one of its ends. It returns nil for a word that is no end.
func mendsWith(ctx context.Context, g catalog.Graph, q doublets.Query, end string) func(other string) bool {
	if end != q.From && end != q.To {
		return nil
	}
	return func(other string) bool {
		mended := q
		if end == q.To {
			mended.To = other
		} else {
			mended.From = other
		}
		solution, _ := g.Solve(ctx, mended)
		return solution.Ladder.Steps() > 0
	}
}

func islands(ctx context.Context, g catalog.Graph, q doublets.Query) *[2]int {
	from, fromErr := g.Island(ctx, q.From)
	to, toErr := g.Island(ctx, q.To)
	if fromErr != nil || toErr != nil {
		return nil
	}
	return &[2]int{from, to}
}

// noLadder says why a query has no ladder, and then what might help, which can take longer.
//
// A script should not wait for advice that nobody reads. Full advice on a long list takes many
// times as long as an answer, as it reads every length and builds graphs. For such a list, a
// script gets only what the words at hand show.
func (q *Question) noLadder(ctx context.Context, c *op.Console, lists *catalog.Catalog, query doublets.Query, reason doublets.Reason) error {
	c.Notes(NoLadder(c.Style, q.From, q.To, reason))
	sel := q.narrowSelection()
	g, err := lists.Open(ctx, sel)
	if c.Watched() && c.Terminal || err != nil || !catalog.IsLong(g.List) {
		c.Notes(Advise(ctx, lists, &q.Rules, query, reason).Notes()...)
		return op.ErrNo
	}
	advice := Advice{From: q.From, To: q.To, Reason: reason}
	advice.noteSlips(query, func(word string) *catalog.Unlisted {
		if q.Selection(word).LengthHint != sel.LengthHint {
			return nil // words of its length have not been read
		}
		return lists.UnlistedAtHand(g.List, sel, word, nil)
	})
	c.Notes(append(advice.Notes(), "more advice takes a while on so large a list: for it, run this in a terminal, with no pipe or redirection")...)
	return op.ErrNo
}

// NoLadder says that two words have no ladder, and why.
func NoLadder(s show.Style, from, to string, reason doublets.Reason) string {
	return fmt.Sprintf("no ladder from %s to %s: %s", from, to, because(s, from, to, reason))
}

func because(s show.Style, from, to string, reason doublets.Reason) string {
	switch reason {
	case doublets.EmptyList:
		return "the word list is empty"
	case doublets.LengthMismatch:
		return fmt.Sprintf("their lengths differ, %d and %d letters", s.Digraphs.Count(from), s.Digraphs.Count(to))
	case doublets.TargetUnlisted:
		return to + " is not in the list"
	case doublets.Disconnected:
		return "they are not connected"
	}
	return "none meets the constraints"
}

// Notes says what might help after NoLadder.
func (a Advice) Notes() (notes []string) {
	for _, word := range a.Unlisted {
		notes = append(notes, word.Notes(word.Word == a.To && a.Reason == doublets.TargetUnlisted)...)
	}
	if a.Reason == doublets.TargetUnlisted && !a.Pasted {
		notes = append(notes, "solve --unlisted-target allows a target that is not listed")
	}
	if sizes := a.Islands; sizes != nil {
		noun := "word"
		if a.Reason == doublets.Constraints {
			noun = "common word"
		}
		notes = append(notes, fmt.Sprintf("%s is on an island of %s, and %s on one of %s", a.From, show.Plural(sizes[0], noun), a.To, show.Plural(sizes[1], noun)))
	}
	if a.Cure != nil {
		notes = append(notes, a.Cure.note())
	}
	return notes
}
