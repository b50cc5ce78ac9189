package phonics

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/doublets/doublets"
)

// The faults that only a chain by sound can have.
const (
	FaultUntaught doublets.Fault = "untaught" // a word has a grapheme that is not taught, or unknown sounds
	FaultNoFocus  doublets.Fault = "no-focus" // the chain gives too little practice in its focus
)

// Graph is those words of a list that a class can read. Its methods are those of
// [doublets.Graph], and take folded words.
type Graph struct {
	Teaching
	// Soundless holds the words of the list whose sounds are not known.
	Soundless []string

	coded    *doublets.Graph
	list     []string
	spelling map[string]string // by code
}

// NewGraph takes a sorted list and the options of its own graph. If familiarOnly is
// set, the common words are those that a child of six knows. Otherwise those only come first.
func NewGraph(list []string, opts doublets.Options, rules Teaching, familiarOnly bool) (*Graph, error) {
	g := &Graph{Teaching: rules, list: list, spelling: map[string]string{}}
	coded := doublets.Options{
		Moves: opts.Moves&doublets.AddRemove | doublets.Substitute, Verbatim: true,
		Offensive: g.onSpelled(opts.Offensive), Unpleasant: g.onSpelled(opts.Unpleasant),
		GoodEnd: g.onSpelled(IsFamiliar),
	}
	var taught strings.Builder
	for i, grapheme := range Graphemes() {
		if rules.Teaches(grapheme) {
			taught.WriteRune(firstCode + rune(i))
		}
	}
	var codes []string
	for i, word := range list {
		if e, known := dictionary()[word]; !known {
			g.Soundless = append(g.Soundless, word)
		} else if strings.Trim(e.code, taught.String()) == "" {
			codes, g.spelling[e.code] = append(codes, e.code), word
			coded.Common = append(coded.Common, e.familiar || !familiarOnly && (opts.Common == nil || opts.Common[i]))
		}
	}
	var err error
	g.coded, err = doublets.New(codes, coded)
	return g, err
}

// onSpelled makes a test of words take codes. Nil stays nil.
func (g *Graph) onSpelled(test func(string) bool) func(string) bool {
	if test == nil {
		return nil
	}
	return func(code string) bool { return test(g.spelling[code]) }
}

// encode returns a word's code. A word without one stays as it is, and is in no graph.
func encode(word string) string {
	if e, known := dictionary()[word]; known {
		return e.code
	}
	return word
}

func (g *Graph) decode(code string) string {
	if word, known := g.spelling[code]; known {
		return word
	}
	return code
}

func convert[From, To any](items []From, to func(From) To) []To {
	converted := slices.Grow([]To(nil), len(items))
	for _, item := range items {
		converted = append(converted, to(item))
	}
	return converted
}

func (g *Graph) split(code string) Word { return Split(g.spelling[code]) }

// Contains reports whether a word is listed, and spelt with what is taught.
func (g *Graph) Contains(word string) bool { return g.spelling[encode(word)] != "" }

// Generate yields chains. The order's Length counts graphemes.
func (g *Graph) Generate(ctx context.Context, order doublets.Order) iter.Seq2[doublets.Puzzle, error] {
	hasSoundlessEnd := slices.ContainsFunc([]string{order.From, order.To}, func(end string) bool { return end != "" && Split(end) == nil })
	order.From, order.To, order.Exclude = encode(order.From), encode(order.To), convert(order.Exclude, encode)
	order.ExcludePairs = slices.Clone(order.ExcludePairs)
	for i, pair := range order.ExcludePairs {
		order.ExcludePairs[i] = [2]string{encode(pair[0]), encode(pair[1])}
	}
	order.Prefer, order.SamePlace = g.onSpelled(order.Prefer), g.Change != "" && !strings.Contains(string(g.Change), ",")
	order.Allow = func(chain doublets.Ladder) bool {
		last := len(chain) - 1
		return g.Allows(g.split(chain[last-1]), g.split(chain[last])) && (len(chain) < order.Chain || g.practises(convert(chain, g.split)))
	}
	if g.Focus != "" {
		order.Focus = func(code string) bool { return g.HasFocus(g.split(code)) }
	}
	return func(yield func(doublets.Puzzle, error) bool) {
		if hasSoundlessEnd || g.Focus != "" && !g.canMoveFocus(ctx) && ctx.Err() == nil {
			yield(doublets.Puzzle{}, new(doublets.ShortfallError))
			return
		}
		for p, err := range g.coded.Generate(ctx, order) {
			if p.Ladder = convert(p.Ladder, g.decode); !yield(p, err) {
				return
			}
		}
	}
}

// canMoveFocus reports whether any step moves the focus. If none does, as for a vowel
// when only the first sound may change, the search would try every chain to learn it.
func (g *Graph) canMoveFocus(ctx context.Context) bool {
	for code := range g.spelling {
		if word := g.split(code); g.HasFocus(word) {
			near, _ := g.coded.Neighbors(ctx, code) // It fails only when ctx ends, which the caller sees.
			if slices.ContainsFunc(convert(near, g.split), func(next Word) bool { return g.Allows(word, next) && g.movesFocus(word, next) }) {
				return true
			}
		}
	}
	return false
}

// Check grades a chain. Unlike a ladder's, its first word must be listed too.
func (g *Graph) Check(ctx context.Context, a doublets.Attempt) (doublets.Grade, error) {
	words := a.Ladder
	a.Ladder, a.From, a.To = convert(words, encode), encode(a.From), encode(a.To)
	grade, err := g.coded.Check(ctx, a)
	grade.Ladder, grade.Shortest = words, convert(grade.Shortest, g.decode)
	for i, word := range words {
		fault := doublets.Fault("")
		switch _, listed := slices.BinarySearch(g.list, word); {
		case !listed:
			fault = doublets.FaultUnlisted
		case !g.Contains(word):
			fault, grade.Shortest = FaultUntaught, nil
		case i > 0 && !g.Allows(Split(words[i-1]), Split(word)):
			fault = doublets.FaultIllegalMove
		case i+1 == grade.At:
			return grade, err
		}
		if fault != "" {
			grade.Fault, grade.At = fault, i+1
			return grade, err
		}
	}
	if grade.Fault == "" && !g.practises(convert(words, Split)) {
		grade.Fault = FaultNoFocus
	}
	return grade, err
}

// Hint returns the next step of a legal chain, on a way of so many steps to the target, or
// of the fewest for 0. The way keeps to common words if it can.
func (g *Graph) Hint(ctx context.Context, chain []string, to string, steps int) (doublets.Hint, error) {
	last := chain[len(chain)-1]
	q := doublets.Query{From: encode(last), To: encode(to), Avoid: convert(chain, encode), Steps: steps, Common: true}
	near, err := g.coded.Neighbors(ctx, q.From)
	if err != nil {
		return doublets.Hint{}, err
	}
	for _, code := range near {
		if code != q.To && !g.Allows(Split(last), g.split(code)) { // It is another spelling of the same sounds.
			q.Avoid = append(q.Avoid, code)
		}
	}
	hint, err := g.coded.Hint(ctx, q)
	if q.Common = false; err != nil {
		hint, err = g.coded.Hint(ctx, q)
	}
	if hint.Next = g.decode(hint.Next); err == nil && !g.Allows(Split(last), Split(hint.Next)) {
		return doublets.Hint{}, doublets.ErrNoLadder
	}
	return hint, err
}

// Rate makes a puzzle of a legal chain.
func (g *Graph) Rate(ctx context.Context, chain doublets.Ladder) (doublets.Puzzle, error) {
	p, err := g.coded.Rate(ctx, convert(chain, encode))
	p.Ladder = chain
	return p, err
}
