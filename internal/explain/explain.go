// Package explain finds out what someone can do about "no ladder". It returns
// facts, which each front end puts in its own words.
package explain

import (
	"context"
	"errors"
	"slices"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/wordlist"
)

// Source is a list, with words of all lengths, and the graph that was asked.
type Source struct {
	List    *wordlist.List
	Options doublets.Options // the graph's moves, unit and verbatim
	Graph   *doublets.Graph
	// WithAddRemove, if not nil, returns a graph like Graph with that move added,
	// from a front end that keeps one.
	WithAddRemove func() (*doublets.Graph, error)
}

// Unlisted is a word that the list lacks.
type Unlisted struct {
	Word        string   `json:"word"`
	Skipped     string   `json:"skipped,omitempty"` // why the list's reader left it out, if it did
	Suggestions []string `json:"suggestions,omitempty"`
}

// Facts are what is known of a missing ladder. A nil field was not looked into.
type Facts struct {
	Unlisted []Unlisted `json:"unlisted,omitempty"` // of the target, the start and the via-words
	// Islands counts the words that each end can reach, itself included: only
	// common ones, if that is what parts them.
	Islands *[2]int `json:"islands,omitempty"`
	// WithAddRemove and WithoutCommon are the steps of the ladder that the change
	// would give, or 0 for none.
	WithAddRemove *int `json:"with_add_remove,omitempty"`
	WithoutCommon *int `json:"without_common,omitempty"`
}

// Describe says what is known of a folded word that the list lacks.
func Describe(list *wordlist.List, word string) Unlisted {
	return Unlisted{word, list.WhySkipped(word), Suggest(list, word)}
}

// NoLadder looks into a query that has no ladder. Its words must be folded. If
// the context ends, it returns the facts that it has.
func NoLadder(ctx context.Context, s Source, q doublets.Query, reason doublets.Reason) Facts {
	var facts Facts
	q.Strategy, q.Trace = "", nil
	for _, word := range slices.Concat([]string{q.To, q.From}, q.Via) {
		if _, listed := slices.BinarySearch(s.List.Words, word); !listed && (word != q.To || !q.UnlistedTarget) {
			facts.Unlisted = append(facts.Unlisted, Describe(s.List, word))
		}
	}
	if reason == doublets.EmptyList || reason == doublets.TargetUnlisted {
		return facts
	}
	if reason == doublets.Disconnected {
		facts.Islands = islands(ctx, s.Graph, q)
	}
	if q.Common && reason != doublets.LengthMismatch {
		loose := q
		loose.Common = false
		facts.WithoutCommon = steps(ctx, s.Graph, loose)
		if reason == doublets.Constraints && len(q.Via)+len(q.Avoid)+q.Steps == 0 {
			common := s.List.Filter(func(i int) bool { return s.List.Common == nil || s.List.Common[i] })
			if g, err := s.build(common, 0); err == nil {
				facts.Islands = islands(ctx, g, q)
			}
		}
	}
	if s.Options.Moves&doublets.AddRemove == 0 && (facts.Islands != nil || reason == doublets.LengthMismatch) && ctx.Err() == nil {
		if s.WithAddRemove == nil {
			s.WithAddRemove = func() (*doublets.Graph, error) { return s.build(s.List, doublets.AddRemove) }
		}
		if g, err := s.WithAddRemove(); err == nil {
			facts.WithAddRemove = steps(ctx, g, q)
		}
	}
	return facts
}

func (s Source) build(list *wordlist.List, extra doublets.Moves) (*doublets.Graph, error) {
	opts := s.Options
	opts.Moves, opts.Ranks, opts.Common = max(opts.Moves, doublets.Substitute)|extra, nil, list.Common
	return doublets.New(list.Words, opts)
}

func islands(ctx context.Context, g *doublets.Graph, q doublets.Query) *[2]int {
	from, fromErr := g.Island(ctx, q.From)
	to, toErr := g.Island(ctx, q.To)
	if fromErr != nil || toErr != nil {
		return nil
	}
	return &[2]int{from, to}
}

func steps(ctx context.Context, g *doublets.Graph, q doublets.Query) *int {
	solution, err := g.Solve(ctx, q)
	if err != nil && !errors.Is(err, doublets.ErrNoLadder) {
		return nil
	}
	return new(solution.Ladder.Steps())
}
