package stress

import (
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/judge/problem"
)

// tinyWords are enough to make every tiny shape. They have at most four letters in each position, as genes do.
const tinyWords = "hit hot hat hut hip hop hid hog hug had bit bat but bad bid bag big bug bud cat cot cut cap cop cup cod cog pit pot pat put pop pod pig pad"

// tinyCases returns a case of each tiny shape that the judge allows, the plainest first.
// A shape says of each two words whether they are equal, a step apart or further. Lists of up to
// two words come in every order, and so does one of both ends and a third word. The other
// lists of three, which would be a thousand, come in one order and hold the target.
func tinyCases(id problem.ID) []problem.Case {
	const begin = "hit"
	pool, limits := strings.Fields(tinyWords), id.Limits()
	seen := map[string]bool{}
	var cases []problem.Case
	add := func(target string, words ...string) {
		c := problem.Case{Problem: id, Begin: begin, Target: target, Words: words}
		if key := shapeKey(c); !seen[key] && len(words) >= limits.MinWords {
			seen[key], cases = true, append(cases, c)
		}
	}
	for _, target := range pool[1:] {
		add(target)
		add(target, target)
		add(target, begin)
		add(target, begin, target)
		add(target, target, begin)
		others := slices.DeleteFunc(slices.Clone(pool[1:]), func(word string) bool { return word == target })
		for i, x := range others {
			add(target, x)
			for _, end := range []string{target, begin} {
				add(target, end, x)
				add(target, x, end)
			}
			for at := range 3 {
				add(target, slices.Insert([]string{begin, target}, at, x)...)
				add(target, slices.Insert([]string{target, begin}, at, x)...)
			}
			for _, y := range others[i+1:] {
				add(target, x, y)
				add(target, y, x)
				if !seen[shapeKey(problem.Case{Begin: begin, Target: target, Words: []string{y, target, x}})] {
					add(target, x, target, y)
				}
			}
		}
	}
	// No judge says what equal ends give when they are not listed, so they always are.
	if limits.AllowsRepeats {
		add(begin, begin)
		add(begin, begin, pool[1])
	}
	// A listed begin word is legal but surprises a student, so it is shown only if the fault needs it.
	oddness := func(c problem.Case) int {
		if slices.Contains(c.Words, begin) {
			return 4 + len(c.Words)
		}
		return len(c.Words)
	}
	slices.SortStableFunc(cases, func(a, b problem.Case) int { return oddness(a) - oddness(b) })
	if id == problem.LeetCode433 {
		for i, c := range cases {
			cases[i] = respelled(c, asGene)
		}
	}
	return cases
}

// shapeKey is the same for two cases if each pair of their words is equal, a step apart or further in both.
func shapeKey(c problem.Case) string {
	words := append([]string{c.Begin, c.Target}, c.Words...)
	key := make([]byte, 0, 10)
	for i, a := range words {
		for _, b := range words[:i] {
			key = append(key, byte(min(problem.Apart(a, b), 2)))
		}
	}
	return string(key)
}

// asGene spells one of the tinyWords as a gene, and keeps its distance from the others.
func asGene(word string) string {
	gene := []byte("AACCGGTT")
	for p, letters := range []string{"hbcp", "ioau", "tpdg"} {
		gene[3*p] = "ACGT"[strings.IndexByte(letters, word[p])]
	}
	return string(gene)
}

// TrivialCase returns a case of one step, on which a solution has next to nothing to do.
func TrivialCase(id problem.ID) problem.Case {
	c := listed(id, "hit", "hot", "hot bag cup")
	if id == problem.LeetCode433 {
		return respelled(c, asGene)
	}
	return c
}
