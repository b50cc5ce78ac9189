package stress

import (
	"math/rand/v2"
	"slices"

	"github.com/doublets/doublets/internal/judge/problem"
)

// A generator makes one case. It draws a shape (shapes.go), alters it, and spells it in the judge's letters.
type generator struct {
	*rand.Rand
	id      problem.ID
	limits  problem.Limits
	symbols int // the size of the alphabet
	length  int // of the words
}

// Small cases come first: they are the quickest to run and the easiest to read.
// After them, one case in every LargeEvery fills the list to the judge's limit.
const (
	SmallCases = 32
	LargeEvery = 40
)

// Generate returns case number i, from 0, of a seed. Each case has a random stream of its own,
// so cases can be made in any order.
func Generate(id problem.ID, seed uint64, i int) problem.Case {
	g := newGenerator(id, rand.NewPCG(seed, uint64(i)))
	g.length = g.between(g.limits.MinLength, g.limits.MaxLength)
	return g.spell(g.alter(g.shapeOf(i)))
}

func newGenerator(id problem.ID, source rand.Source) *generator {
	limits := id.Limits()
	return &generator{Rand: rand.New(source), id: id, limits: limits, symbols: len(limits.Alphabet)}
}

func (g *generator) shapeOf(i int) shape {
	most := g.limits.MaxWords
	if i < SmallCases {
		return g.smallShape(i)
	}
	i -= SmallCases
	if i%LargeEvery == LargeEvery-1 {
		g.length = g.limits.MaxLength
		if i/LargeEvery%2 == 0 {
			return g.snake(most)
		}
		return g.cluster(most, g.between(4, 6))
	}
	if i%LargeEvery == LargeEvery/2-1 && most >= 500 { // dead ends that are deep enough need hundreds of words
		s := g.deadEnds(4*deadEndForks + 2)
		if i/LargeEvery%2 == 1 {
			return s.reversed()
		}
		return s
	}
	switch i % 8 {
	case 0:
		return g.decoy()
	case 1:
		// The lengths take turns, so that the default run changes every position of every length.
		g.length = g.limits.MinLength + i/8%(g.limits.MaxLength-g.limits.MinLength+1)
		return g.snake(min(most, g.between(30, 60)))
	case 2:
		return g.diamonds()
	case 7:
		return g.dense()
	default:
		return g.cluster(min(most, g.between(6, 50)), g.between(3, 5))
	}
}

func (g *generator) smallShape(i int) shape {
	switch {
	case i == SmallCases/2: // one step to a target that is not listed, in the shortest list allowed
		return shape{begin: g.zeros(), target: changed(g.zeros(), 0, 1), whole: true}
	case i == SmallCases-1: // last, so that a slow solution's wrong answers are seen first
		g.length = g.limits.MinLength // a timeout is not shrunk, so the words must be short already
		return g.clique()
	case i%8 == 6:
		return g.decoy()
	case i%4 == 3:
		return g.deadEnd()
	case i%4 == 0:
		return g.cluster(g.between(1, 3), 3)
	}
	return g.cluster(g.between(3, 6), 3)
}

func (g *generator) between(low, high int) int { return low + g.IntN(high-low+1) }

// alter sometimes breaks the ladder, or lists the start, and makes the list a legal size.
func (g *generator) alter(s shape) shape {
	if !s.whole {
		switch g.IntN(12) {
		case 0:
			s = s.unlisted()
		case 1, 2: // listed, but out of reach
			s.words = slices.DeleteFunc(s.words, func(w string) bool { return problem.Apart(w, s.target) == 1 })
		case 3:
			i := g.IntN(len(s.words))
			s.words = slices.Delete(s.words, i, i+1)
		case 4:
			if g.limits.AllowsRepeats && g.IntN(4) == 0 {
				s.begin = s.target
			}
		}
	}
	if g.IntN(5) == 0 && len(s.words) > 0 && len(s.words) < g.limits.MaxWords && !slices.Contains(s.words, s.begin) {
		s.words = append(s.words, s.begin)
	}
	for len(s.words) < g.limits.MinWords {
		if word := g.randomWord(g.symbols); word != s.begin && word != s.target && !slices.Contains(s.words, word) {
			s.words = append(s.words, word)
		}
	}
	switch g.IntN(6) { // some solutions work only if the list comes in the ladder's order
	case 0:
	case 1:
		slices.Reverse(s.words)
	default:
		g.Shuffle(len(s.words), func(i, j int) { s.words[i], s.words[j] = s.words[j], s.words[i] })
	}
	return s
}

// spell moves a shape's positions about and gives its symbols letters, which keeps every distance.
// In half of the cases a symbol has the same letter in every position, so words are often anagrams or repeat a letter.
func (g *generator) spell(s shape) problem.Case {
	positions, letters := g.Perm(g.length), g.Perm(g.symbols)
	// The other half shift each position by its own amount, to mix the whole alphabet.
	shift := make([]int, g.length)
	if g.IntN(2) == 0 {
		for p := range shift {
			shift[p] = g.IntN(g.symbols)
		}
	}
	spell := func(word string) string {
		spelled := make([]byte, g.length)
		for p, symbol := range []byte(word) {
			spelled[positions[p]] = g.limits.Alphabet[letters[(int(symbol)+shift[p])%g.symbols]]
		}
		return string(spelled)
	}
	return respelled(problem.Case{Begin: s.begin, Target: s.target, Words: s.words, Problem: g.id}, spell)
}
