package stress

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/judge/problem"
)

// A probe is a case that is run after a failure, to tell one mistake from another.
// A prober collects probes, each from a random stream of its own.
type prober struct {
	id    problem.ID
	seed  uint64
	cases []problem.Case

	rounds [][]problem.Case // the cases so far, divided
	ended  int              // how many cases are in rounds
}

func (p *prober) endRound() {
	p.rounds, p.ended = append(p.rounds, p.cases[p.ended:]), len(p.cases)
}

// addListed adds a case that is written out. Where it breaks the judge's limits, it is not run.
func (p *prober) addListed(begin, target, words string) {
	p.cases = append(p.cases, listed(p.id, begin, target, words))
}

func listed(id problem.ID, begin, target, words string) problem.Case {
	return problem.Case{Problem: id, Begin: begin, Target: target, Words: strings.Fields(words)}
}

// alphabetAt returns a word for each of the letters in place of the pattern's "?", each followed by a space.
func alphabetAt(pattern, letters string) (words string) {
	for _, letter := range letters {
		words += strings.Replace(pattern, "?", string(letter), 1) + " "
	}
	return words
}

// anyLength leaves the length of a probe's words to chance.
const anyLength = 0

// add makes n probes of a shape, with words as near that length as the judge allows.
func (p *prober) add(n, length int, draw func(*generator) shape) {
	const firstStream = 1 << 40 // past those of Generate
	for range n {
		g := newGenerator(p.id, rand.NewPCG(p.seed, firstStream+uint64(len(p.cases))))
		// Short words are likelier to be anagrams, and to be got right by a solution with a second fault.
		if g.length = length; length == anyLength {
			g.length = g.between(3, 3+g.IntN(3))
		}
		g.length = min(max(g.length, g.limits.MinLength), g.limits.MaxLength)
		s := draw(g)
		s.whole = true
		p.cases = append(p.cases, g.spell(g.alter(s)))
	}
}

func snakeOf(steps int) func(*generator) shape {
	return func(g *generator) shape { return g.snake(steps) }
}

// addControls adds probes on which even a search that marks nothing comes to an end. The last two
// trap it only if it takes a word for its own neighbour.
func (p *prober) addControls() {
	p.add(1, 3, snakeOf(1))
	p.add(1, 3, snakeOf(2))
	p.add(1, 3, func(g *generator) shape { return g.cutOff(shape{begin: g.zeros()}) })
	p.add(2, 3, func(g *generator) shape { return g.cutOff(g.snake(1)) })
}

// answerProbes tell the causes of a wrong answer apart. Those with no ladder come last,
// as a solution may well hang on them, and the first that it hangs on ends the probing.
func answerProbes(failure Result, seed uint64) []problem.Case {
	p := prober{id: failure.Case.Problem, seed: seed}
	limits := p.id.Limits()
	p.addControls()
	for steps := 3; steps <= 8; steps++ {
		p.add(1, 3, snakeOf(steps))
	}
	for _, length := range []int{4, 5, limits.MaxLength} {
		p.add(3, length, func(g *generator) shape { return g.snake(g.length) })
	}
	p.add(24, anyLength, func(g *generator) shape { return g.tree(g.between(6, 10)) })
	p.add(6, anyLength, (*generator).deadEnd)
	p.add(10, anyLength, (*generator).decoy)
	p.add(30, anyLength, func(g *generator) shape { return g.cluster(g.between(4, 9), 3) })
	if ladder := failure.Expected.Ladder; ladder != nil {
		p.addZigzags()
		p.addLike(failure.Case, ladder)
	}
	if limits.AllowsRepeats {
		p.add(answerWitnesses, anyLength, func(g *generator) shape {
			s := g.cluster(3, 3)
			s.begin = s.target
			return s
		})
	}
	for steps := 1; steps <= 5; steps++ {
		p.add(1, anyLength, func(g *generator) shape { return g.snake(steps).unlisted() })
	}
	p.add(4, anyLength, func(g *generator) shape { return g.cutOff(g.cluster(g.between(2, 6), 3)) })
	return p.cases
}

// addZigzags adds, for each letter, two ladders that write it and then write over it,
// so that a search needs that letter from whichever end it comes.
func (p *prober) addZigzags() {
	alphabet := p.id.Limits().Alphabet
	for i := range 2 * len(alphabet) {
		p.add(1, 3, func(g *generator) shape {
			first := changed(g.zeros(), 0, 1)
			second := changed(first, 1, 2)
			target := changed(second, 0, 3)
			return shape{begin: g.zeros(), target: target, words: []string{first, second, target}}
		})
		c := &p.cases[len(p.cases)-1]
		for _, word := range c.Words {
			if at := problem.FirstDifference(c.Begin, word); problem.Apart(c.Begin, word) == 1 {
				*c = rotated(*c, i/2-slices.Index([]byte(alphabet), word[at]))
				break
			}
		}
	}
}

// addLike adds probes near a failure, for a fault that small cases seldom show: the same case in
// other letters, short pieces of its ladder in the same list, and other ladders of its length.
func (p *prober) addLike(c problem.Case, ladder []string) {
	for by := 1; by <= 3; by++ {
		p.cases = append(p.cases, rotated(c, by))
	}
	if steps := len(ladder) - 1; steps > 4 {
		for _, from := range []int{0, steps / 2, steps - 2} {
			piece := c
			piece.Begin, piece.Target = ladder[from], ladder[from+2]
			p.cases = append(p.cases, piece)
		}
		for _, n := range []int{steps / 2, steps - 1, steps, steps + 1} {
			p.add(1, len(c.Begin), snakeOf(n))
		}
	}
}

// limitProbes tell why a solution runs out of time, memory or stack. Within a round each is harder
// than the one before, so the first that stalls says how, and the rest need not be run.
// A later round is for a rarer form of a mistake, and is needed only if there is no name yet.
func limitProbes(failure problem.Case, seed uint64) [][]problem.Case {
	p := prober{id: failure.Problem, seed: seed}
	longSnake := snakeOf(min(45, p.id.Limits().MaxWords-2))
	p.addControls()
	p.add(2, 3, func(g *generator) shape { return g.cutOff(g.triangle()) })
	p.add(1, 3, func(g *generator) shape { return g.cutOff(longSnake(g)) })
	// Twelve neighbours have 12! orders, which no search of every path gets through, but only 2^12 subsets.
	const crowd = " bay cay hay jay lay may nay pay ray say way yay"
	p.addListed("day", "fun", "fun"+crowd)
	p.endRound()

	p.add(4, anyLength, (*generator).deadEnd)
	p.add(4, anyLength, func(g *generator) shape { return g.tree(4) })
	p.add(1, 3, longSnake)
	p.addListed("fun", "day", "day"+crowd)
	p.endRound()

	// The subsets of 25 neighbours take seconds even in C++.
	p.addListed("aaa", "zzz", alphabetAt("?aa", "bcdefghijklmnopqrstuvwxyz")+"zzz")
	p.endRound()

	if shortList < len(failure.Words) && len(failure.Words) <= longList {
		// A solution that is merely slow stalls on a bare ladder of as many words, which rules out dead ends.
		p.add(1, len(failure.Begin), snakeOf(len(failure.Words)))
		p.cases = append(p.cases, rotated(failure, 1))
		p.endRound()
	}
	return p.rounds
}

// rotated moves every letter of a case so many places along the alphabet.
func rotated(c problem.Case, by int) problem.Case {
	alphabet := []byte(c.Problem.Limits().Alphabet)
	return respelled(c, func(word string) string {
		letters := []byte(word)
		for i, letter := range letters {
			letters[i] = alphabet[(slices.Index(alphabet, letter)+by+len(alphabet))%len(alphabet)]
		}
		return string(letters)
	})
}

func respelled(c problem.Case, spell func(word string) string) problem.Case {
	c.Begin, c.Target, c.Words = spell(c.Begin), spell(c.Target), slices.Clone(c.Words)
	for i, word := range c.Words {
		c.Words[i] = spell(word)
	}
	return c
}
