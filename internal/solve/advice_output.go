package solve

import (
	"context"
	"fmt"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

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
