// Package puzzle makes puzzles whose par is true.
package puzzle

import (
	"context"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/doublets/doublets/internal/index"
	"github.com/doublets/doublets/internal/search"
)

// Spec says which puzzles are wanted. Its words are folded.
type Spec struct {
	Rules              index.Rules
	Length             int // of each end that is not fixed
	MinSteps, MaxSteps int
	Unique             bool
	From, To           string // fixed ends, or ""
	Exclude            []string
	Seed               uint64
}

// Puzzle is an answer at par, and its measures.
type Puzzle struct {
	Words      []int32 // IDs, ends included
	Count      *big.Int
	Difficulty int
}

// Maker deals out every puzzle of a Spec once, in an order that only the seed
// decides. It goes round the shuffled anchors, the words that a puzzle can be
// measured from, and takes one puzzle from each, so that the ends are spread.
type Maker struct {
	Spec
	shelf  *index.Shelf
	graph  *search.Graph
	random *rand.Rand

	usable  []bool // by node: common and not excluded
	isEnd   []bool // by node: may be the end that is not the anchor
	anchors []int32

	round, spent []anchor // those yet to take their turn, and those that have
	uses         []int32  // by node: the puzzles that it is an end of
	dealt        map[[2]int32]bool

	whole, common *search.Flood
	reach         []int32 // by node: no word is farther from it than this
}

// anchor is a word with the partners it has left, if they are worth keeping.
type anchor struct {
	node     int32
	visited  bool
	partners []partner
}

type partner struct{ node, steps int32 }

// NewMaker prepares to make puzzles from a shelf.
func NewMaker(ctx context.Context, shelf *index.Shelf, spec Spec) (*Maker, error) {
	g, err := shelf.Graph(ctx)
	if err != nil {
		return nil, err
	}
	m := &Maker{
		Spec: spec, shelf: shelf, graph: g, random: rand.New(rand.NewPCG(spec.Seed, 0)),
		usable: make([]bool, g.Len()), isEnd: make([]bool, g.Len()),
		uses: make([]int32, g.Len()), dealt: map[[2]int32]bool{},
		whole: search.NewFlood(g), common: search.NewFlood(g), reach: make([]int32, g.Len()),
	}
	for v, id := range g.Word {
		m.usable[v] = shelf.Common(id)
		m.reach[v] = g.Bounds[g.Component[v]+1] - g.Bounds[g.Component[v]] - 1
	}
	for _, word := range spec.Exclude {
		if id, listed := shelf.Find(word); listed {
			m.usable[g.Node[id]] = false
		}
	}
	anchorWord, partnerWord := spec.From, spec.To
	if m.anchoredAtTarget() {
		anchorWord, partnerWord = spec.To, ""
	}
	for _, v := range m.ends(partnerWord) {
		m.isEnd[v] = true
	}
	m.anchors = m.ends(anchorWord)
	m.random.Shuffle(len(m.anchors), func(i, j int) { m.anchors[i], m.anchors[j] = m.anchors[j], m.anchors[i] })
	for _, v := range m.anchors {
		m.round = append(m.round, anchor{node: v})
	}
	return m, nil
}

func (m *Maker) anchoredAtTarget() bool { return m.From == "" && m.To != "" }

// ends returns the usable nodes for an end, fixed or not, alphabetically.
func (m *Maker) ends(fixed string) []int32 {
	var nodes []int32
	for id, v := range m.graph.Node {
		if id := int32(id); m.usable[v] && (m.shelf.Word(id) == fixed || fixed == "" && m.shelf.Letters(id) == m.Length) {
			nodes = append(nodes, v)
		}
	}
	return nodes
}

// Next returns the next puzzle, or nil when all have been dealt.
func (m *Maker) Next(ctx context.Context) (*Puzzle, error) {
	for {
		if len(m.round) == 0 {
			if m.round, m.spent = m.spent, nil; len(m.round) == 0 {
				return nil, nil
			}
		}
		a := m.round[0]
		m.round = m.round[1:]
		p, err := m.takeTurn(ctx, &a)
		if p != nil {
			m.spent = append(m.spent, a)
		}
		if p != nil || err != nil {
			return p, err
		}
	}
}

// takeTurn returns a new puzzle from an anchor, or nil if it has none left.
func (m *Maker) takeTurn(ctx context.Context, a *anchor) (*Puzzle, error) {
	if int(m.reach[a.node]) < m.MinSteps {
		return nil, nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	partners := a.partners
	if partners == nil {
		partners = m.partners(a.node, m.MinSteps, m.MaxSteps)
	}
	for len(partners) > 0 {
		i := m.pick(partners)
		other := partners[i].node
		partners[i] = partners[len(partners)-1]
		partners = partners[:len(partners)-1]

		ends := [2]int32{min(a.node, other), max(a.node, other)}
		if m.dealt[ends] {
			continue
		}
		p, err := m.compose(ctx, a.node, other)
		if err != nil {
			return nil, err
		}
		if p != nil {
			m.dealt[ends] = true
			m.uses[a.node]++
			m.uses[other]++
			// Most orders end within one round, and need keep no partners.
			if a.visited {
				a.partners = partners
			}
			a.visited = true
			return p, nil
		}
	}
	return nil, nil
}

// pick returns the index of a random partner. Of a few that it draws, it takes
// the least used, from those whose par is nearest to one drawn from the range;
// otherwise the highest par, which has the most partners, would crowd out the rest.
func (m *Maker) pick(partners []partner) int {
	const draws = 32
	par := int32(m.MinSteps + m.random.IntN(min(m.MaxSteps, m.graph.Len())-m.MinSteps+1))
	cost := func(i int) int64 {
		p := partners[i]
		return int64(max(p.steps-par, par-p.steps))<<32 + int64(m.uses[p.node])
	}
	best := m.random.IntN(len(partners))
	for range draws {
		if i := m.random.IntN(len(partners)); cost(i) < cost(best) {
			best = i
		}
	}
	return best
}

// partners returns the ends within a range of steps from v that usable words
// reach as quickly as the whole list does.
func (m *Maker) partners(v int32, minSteps, maxSteps int) []partner {
	m.whole.Run([]int32{v}, maxSteps, nil)
	farthest := m.whole.Distance[m.whole.Reached[len(m.whole.Reached)-1]]
	if int(farthest) < maxSteps { // it saw the whole island, and so bounds every word on it
		for _, w := range m.whole.Reached {
			m.reach[w] = min(m.reach[w], farthest+m.whole.Distance[w])
		}
	}
	if int(farthest) < minSteps {
		return nil
	}
	m.common.Run([]int32{v}, int(farthest), m.isUsable)
	var partners []partner
	for _, w := range m.common.Reached {
		if steps := m.common.Distance[w]; m.isEnd[w] && int(steps) >= minSteps && steps == m.whole.Distance[w] {
			partners = append(partners, partner{w, steps})
		}
	}
	return partners
}

func (m *Maker) isUsable(v int32) bool { return m.usable[v] }

// compose returns the puzzle of an anchor and a partner, or nil if it should be
// unique and is not.
func (m *Maker) compose(ctx context.Context, from, to int32) (*Puzzle, error) {
	if m.anchoredAtTarget() {
		from, to = to, from
	}
	g := m.graph
	problem := search.Problem{
		From: search.End{Node: from}, To: search.End{Node: to},
		Adjacent: m.Rules.Adjacent(m.shelf.Word(g.Word[from]), m.shelf.Word(g.Word[to])),
	}
	meeting := g.Meeting()
	defer meeting.Release()
	if err := meeting.Search(ctx, &problem); err != nil || m.Unique && !meeting.Unique() {
		return nil, err
	}
	p := &Puzzle{Count: meeting.DAG().Count()}
	problem.Open = m.isUsable
	if err := meeting.Search(ctx, &problem); err != nil {
		return nil, err
	}
	p.Words = slices.Concat([]int32{g.Word[from]}, meeting.Best(m.shelf.Ranks()), []int32{g.Word[to]})
	p.Difficulty = m.difficulty(p)
	return p, nil
}
