package stress

import (
	"slices"

	"github.com/doublets/doublets/internal/judge/problem"
)

// A shape is a case before it is spelled: the bytes of its words are symbols 0, 1, 2 and so on.
// Its words are distinct, and the start is not among them. Only a whole shape may have none.
type shape struct {
	begin, target string
	words         []string
	whole         bool // its point would be lost if a word were taken out
}

func changed(word string, position, symbol int) string {
	letters := []byte(word)
	letters[position] = byte(symbol)
	return string(letters)
}

func (g *generator) zeros() string { return string(make([]byte, g.length)) }

func (g *generator) randomWord(symbols int) string {
	letters := make([]byte, g.length)
	for i := range letters {
		letters[i] = byte(g.IntN(symbols))
	}
	return string(letters)
}

// lengthen makes the words long enough for a shape that changes so many positions.
func (g *generator) lengthen(positions int) { g.length = max(g.length, positions) }

// cluster grows about n words, each from an earlier one, in a space so small that they
// also meet by chance. That gives forks, dead ends, cycles and ties.
func (g *generator) cluster(n, symbols int) shape {
	symbols = min(symbols, g.symbols)
	positions := 1
	for room := symbols; room < 3*n && positions < g.length; room *= symbols {
		positions++
	}
	words := []string{g.zeros()}
	seen := map[string]bool{words[0]: true}
	for tries := 0; len(words) <= n && tries < 100*n; tries++ {
		// The later of two picks makes branches long rather than many.
		parent := words[max(g.IntN(len(words)), g.IntN(len(words)))]
		symbol := (int(parent[0]) + 1) % symbols // the first step is sure to be a change
		position := 0
		if len(words) > 1 {
			position, symbol = g.IntN(positions), g.IntN(symbols)
		}
		if word := changed(parent, position, symbol); !seen[word] {
			words, seen[word] = append(words, word), true
		}
	}
	target := words[len(words)-1]
	for range 3 {
		if other := words[g.IntN(len(words))]; problem.Apart(words[0], other) > problem.Apart(words[0], target) {
			target = other
		}
	}
	return shape{begin: words[0], target: target, words: words[1:]}
}

// decoy has a short ladder whose first step gains nothing, and a longer one that gains a letter
// at once and never falls back. Greedy search takes the longer, and so may a depth-first one.
func (g *generator) decoy() shape {
	g.lengthen(3)
	word := func(a, b, c int) string { return changed(changed(changed(g.zeros(), 0, a), 1, b), 2, c) }
	short := []string{word(0, 0, 2), word(0, 1, 2), word(1, 1, 2), word(1, 1, 1)}
	long := []string{word(1, 0, 0), word(1, 3, 0), word(1, 3, 3), word(1, 1, 3)}
	return shape{begin: word(0, 0, 0), target: word(1, 1, 1), words: slices.Concat(short, long)}
}

// deadEnd is a decoy whose tempting first step leads nowhere.
func (g *generator) deadEnd() shape {
	s := g.decoy()
	s.words = s.words[:5]
	return s
}

// snake is one ladder of up to n steps with no short cut. It changes the positions
// and brings in the symbols by turns, so that a long one uses all of both.
func (g *generator) snake(n int) shape {
	const wildcard = 0xff
	if g.length == 1 { // all such words are neighbours
		return g.cluster(min(n, g.symbols-1), g.symbols)
	}
	head := g.zeros()
	s := shape{begin: head, whole: g.IntN(4) > 0}
	passed := map[string]bool{} // each word before the head, with each position blanked
	touchesPassed := func(word string) bool {
		for p := range g.length {
			if passed[changed(word, p, wildcard)] {
				return true
			}
		}
		return false
	}
	for tries := 0; len(s.words) < n && tries < 100; tries++ {
		step := len(s.words)
		next := changed(head, step%g.length, (step+1)%g.symbols)
		if tries > 0 {
			next = changed(head, g.IntN(g.length), g.IntN(g.symbols))
		}
		if next == head || touchesPassed(next) {
			continue
		}
		for p := range g.length {
			passed[changed(head, p, wildcard)] = true
		}
		s.words, head, tries = append(s.words, next), next, -1
	}
	s.target = head
	return s
}

// diamonds is a chain of forks that meet again, so every fork doubles the shortest ladders.
// Eight keep the answer small, and the work too for a search that queues a word twice.
func (g *generator) diamonds() shape {
	g.lengthen(4)
	s := shape{begin: g.zeros(), target: g.zeros()}
	for k := range g.between(1, min(8, g.limits.MaxWords/3)) {
		// Forks take two pairs of positions by turns, which leaves no short cut between them.
		p, symbol := k%2*2, k/2+1
		left, right := changed(s.target, p, symbol), changed(s.target, p+1, symbol)
		s.target = changed(left, p+1, symbol)
		s.words = append(s.words, left, right, s.target)
	}
	return s
}

const (
	deadEndForks = 32 // gives a dead end 2^32 shortest paths, which no language lists in time
	deadEndFan   = 8  // is wider than any level of a search from the other end
)

// deadEnds is one ladder of so many steps, with a chain of forks that leads nowhere at each end. The ladder
// must be twice as long as a chain, so that a search from both ends gets through one before it meets itself.
// Such a search goes on from its smaller side, so the target also has a fan of neighbours to keep it waiting.
func (g *generator) deadEnds(steps int) shape {
	g.lengthen(5)
	words := []string{g.zeros()}
	// grow adds one step, or a fork of three words, that touches no word but the one that it starts from.
	grow := func(from string, fork bool) (last string) {
		for {
			p := g.Perm(g.length)
			added := []string{changed(from, p[0], g.IntN(g.symbols))}
			if symbol := g.IntN(g.symbols); fork {
				added = append(added, changed(from, p[1], symbol), changed(added[0], p[1], symbol))
			}
			touches := func(word string) bool {
				return word == from || slices.ContainsFunc(words, func(other string) bool { return other != from && problem.Apart(word, other) < 2 })
			}
			if !slices.ContainsFunc(added, touches) {
				words = append(words, added...)
				return added[len(added)-1]
			}
		}
	}
	s := shape{begin: words[0], target: words[0], whole: true}
	for range steps {
		s.target = grow(s.target, false)
	}
	for _, end := range []string{s.begin, s.target} {
		for range deadEndForks {
			end = grow(end, true)
		}
	}
	// The ladder and the chain use three of the target's positions, so the fan is a crowd in a fourth.
	fan := grow(s.target, false)
	p, others := problem.FirstDifference(fan, s.target), slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == fan || word == s.target })
	for symbol, size := 0, 1; symbol < g.symbols && size < deadEndFan; symbol++ {
		word := changed(fan, p, symbol)
		if word != fan && word != s.target && !slices.ContainsFunc(others, func(other string) bool { return problem.Apart(word, other) < 2 }) {
			words, size = append(words, word), size+1
		}
	}
	s.words = words[1:]
	return s
}

// clique is the smallest case that is sure to stop an exhaustive search: fifteen words
// that are all neighbours have 15! orders, and none of them leads to the target.
func (g *generator) clique() shape {
	g.lengthen(3)
	s := shape{begin: g.zeros(), target: changed(changed(g.zeros(), 1, 1), 2, 1), whole: true}
	for symbol := 1; symbol < min(16, g.symbols); symbol++ {
		s.words = append(s.words, changed(s.begin, 0, symbol))
	}
	s.words = append(s.words, s.target)
	return s
}

// dense fills the list with words that are mostly neighbours, and has more simple paths than
// any exhaustive search can walk. The target is at the end of a short tail, or out of reach.
func (g *generator) dense() shape {
	g.lengthen(3)
	word := func(a, b, c int) string { return changed(changed(changed(g.zeros(), 0, a), 1, b), 2, c) }
	width, n := g.between(min(7, g.symbols), g.symbols), min(g.limits.MaxWords, 50)-2
	s := shape{begin: word(0, 0, 0), whole: true}
	for i := 1; i <= n; i++ {
		s.words = append(s.words, word(i%width, i/width, 0))
	}
	gate := changed(s.words[n-1], 2, 1)
	s.target = changed(gate, 1, g.symbols-1)
	if s.words = append(s.words, s.target); g.IntN(2) == 0 && !slices.Contains(s.words, gate) {
		s.words = append(s.words, gate)
	}
	return s
}

// tree grows up to n words with just one way to each, so every wrong turn is a dead end.
func (g *generator) tree(n int) shape {
	words := []string{g.zeros()}
	for tries := 0; len(words) <= n && tries < 100*n; tries++ {
		word := changed(words[g.IntN(len(words))], g.IntN(min(g.length, 4)), g.IntN(4))
		near := 0
		for _, other := range words {
			near += max(0, 2-problem.Apart(word, other))
		}
		if near == 1 {
			words = append(words, word)
		}
	}
	return shape{begin: words[0], target: words[len(words)-1], words: words[1:]}
}

// triangle is the smallest cycle of listed words, which traps even a search that never steps straight back.
func (g *generator) triangle() shape {
	s := shape{begin: g.zeros()}
	for symbol := 1; symbol <= 3; symbol++ {
		s.words = append(s.words, changed(s.begin, 0, symbol))
	}
	return s
}

// cutOff gives a shape a new target, which is listed but is a step from no other word.
func (g *generator) cutOff(s shape) shape {
	isNear := func(word string) bool { return problem.Apart(word, s.target) < 2 }
	for s.target = s.begin; isNear(s.begin) || slices.ContainsFunc(s.words, isNear); {
		s.target = g.randomWord(g.symbols)
	}
	s.words = append(s.words, s.target)
	return s
}

// reversed swaps the two ends.
func (s shape) reversed() shape {
	s = s.unlisted()
	s.begin, s.target, s.words = s.target, s.begin, append(s.words, s.begin)
	return s
}

// unlisted takes the target out of the list.
func (s shape) unlisted() shape {
	s.words = slices.DeleteFunc(s.words, func(word string) bool { return word == s.target })
	return s
}
