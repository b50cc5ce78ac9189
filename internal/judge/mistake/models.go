package mistake

// The mistakes in this file are acted out. Each has a few models, one for each usual way of
// writing it, and fits only if one model gives the solution's answer to every case.

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/judge/problem"
)

func modelled(trials []*Trial) []*Trial {
	return only(trials, func(t *Trial) bool { return len(t.Words) <= modelledList })
}

// thrown is a model's answer where it would throw an exception.
const thrown = -2

// A listSearch is the usual solution: for each word that it takes, it loops over the list of those left.
type listSearch struct {
	isStep     func(from, to string) bool
	stack      bool // it takes the newest word first
	dropsBegin bool // it removes a listed begin word before it starts
	endsEarly  bool // it returns when it finds the target, not when it takes it
	addsUp     bool // it adds one to the taken word's own count for each neighbour that it queues
	skips      bool // removing a word moves the next one under the loop's index
	throws     bool // like Java's iterator, it then throws unless it seems to be at the end
}

// steps returns the model's answer to a case: a number of steps, none or thrown.
func (s listSearch) steps(c problem.Case) int {
	type entry struct {
		word  string
		steps int
	}
	left := slices.DeleteFunc(slices.Clone(c.Words), func(word string) bool { return s.dropsBegin && word == c.Begin })
	for open := []entry{{c.Begin, 0}}; len(open) > 0; {
		var from entry
		if last := len(open) - 1; s.stack {
			from, open = open[last], open[:last]
		} else {
			from, open = open[0], open[1:]
		}
		if from.word == c.Target {
			return from.steps
		}
		for i := 0; i < len(left); i++ {
			if !s.isStep(from.word, left[i]) {
				continue
			}
			if s.endsEarly && left[i] == c.Target {
				return from.steps + 1
			}
			open, left = append(open, entry{left[i], from.steps + 1}), slices.Delete(left, i, i+1)
			if s.addsUp {
				from.steps++
			}
			if s.throws && i+1 != len(left) {
				return thrown
			}
			if !s.skips {
				i--
			}
		}
	}
	return none
}

// firstFit returns the witnesses of the first model that gives every answer.
func firstFit[Model interface{ steps(problem.Case) int }](trials []*Trial, models []Model) []*Trial {
	if !slices.ContainsFunc(trials, (*Trial).foundLadder) {
		return nil
	}
	for _, model := range models {
		witnesses := failuresIf(modelled(inTime(trials)), func(t *Trial) bool {
			switch steps := model.steps(t.Case); steps {
			case thrown:
				return t.Ending == Crashed || t.Ending == Unexplained || t.want == none
			case none:
				return t.gaveUp || t.want == none
			default:
				return t.claims(steps)
			}
		})
		if witnesses = only(witnesses, func(t *Trial) bool { return model.steps(t.Case) != t.want }); witnesses != nil {
			return witnesses
		}
	}
	return nil
}

func removesWhileLooping(trials []*Trial) []*Trial {
	var models []listSearch
	for bits := range 16 {
		models = append(models, listSearch{
			isStep: isStep, skips: true,
			stack: bits&1 != 0, dropsBegin: bits&2 != 0, endsEarly: bits&4 != 0, throws: bits&8 != 0,
		})
	}
	return firstFit(trials, models)
}

func sharesCounter(trials []*Trial) []*Trial {
	return firstFit(withNumericAnswer(trials), []listSearch{{isStep: isStep, addsUp: true}, {isStep: isStep, addsUp: true, dropsBegin: true}})
}

func ignoresPositions(trials []*Trial) []*Trial {
	var models []listSearch
	for _, isStep := range []func(a, b string) bool{
		func(a, b string) bool { return lacking(a, b) == 1 },
		func(a, b string) bool { return lacking(distinct(a), b) == 1 },
		func(a, b string) bool { return len(distinct(a))-lacking(distinct(a), b) == len(a)-1 },
		func(a, b string) bool { return lacking(distinct(a), b)+lacking(distinct(b), a) == 2 },
		func(a, b string) bool { return unpaired(a, b) == 1 },
		func(a, b string) bool { return isStep(sorted(a), sorted(b)) },
	} {
		models = append(models, listSearch{isStep: isStep}, listSearch{isStep: func(a, b string) bool { return isStep(b, a) }})
	}
	return firstFit(trials, models)
}

// A walk steps to one neighbour at a time, and never turns back.
type walk struct {
	onePass    bool // it looks only further down the list
	greedy     bool // it takes the neighbour most like the target, and not the first
	dropsBegin bool // it never steps to a listed begin word
	endsEarly  bool // it steps to the target as soon as that is a neighbour
	counts     bool // when it is stuck, it returns its steps so far
}

func (w walk) steps(c problem.Case) int {
	left := slices.DeleteFunc(slices.Clone(c.Words), func(word string) bool { return w.dropsBegin && word == c.Begin })
	steps := 0
	for at := c.Begin; at != c.Target; steps++ {
		near := slices.DeleteFunc(slices.Clone(left), func(word string) bool { return !isStep(at, word) })
		switch {
		case w.endsEarly && isStep(at, c.Target) && slices.Contains(c.Words, c.Target):
			return steps + 1
		case len(near) == 0 && w.counts && steps > 0 && slices.Contains(c.Words, c.Target):
			return steps
		case len(near) == 0:
			return none
		case w.greedy:
			at = slices.MinFunc(near, func(a, b string) int { return problem.Apart(a, c.Target) - problem.Apart(b, c.Target) })
		default:
			at = near[0]
		}
		if i := slices.Index(left, at); w.onePass {
			left = left[i+1:]
		} else {
			left = slices.Delete(left, i, i+1)
		}
	}
	return steps
}

func neverTurnsBack(trials []*Trial) []*Trial {
	var models []walk
	for bits := range 32 {
		models = append(models, walk{onePass: bits&1 != 0, greedy: bits&2 != 0, dropsBegin: bits&4 != 0, endsEarly: bits&8 != 0, counts: bits&16 != 0})
	}
	return firstFit(trials, models)
}

// lacking counts the letters of a that are nowhere in b.
func lacking(a, b string) int {
	return len(slices.DeleteFunc([]byte(a), func(letter byte) bool { return strings.IndexByte(b, letter) >= 0 }))
}

// unpaired counts the letters of a that are left when each letter of b has struck out one like it.
func unpaired(a, b string) int {
	for _, letter := range b {
		a = strings.Replace(a, string(letter), "", 1)
	}
	return len(a)
}

func sorted(word string) string   { return string(slices.Sorted(slices.Values([]byte(word)))) }
func distinct(word string) string { return string(slices.Compact([]byte(sorted(word)))) }

// A levelSearch takes a level from its queue with "for i := 0; i < len(queue); i++".
type levelSearch struct {
	endsEarly  bool // it returns when it finds the target, not when it takes it
	marksLate  bool // it marks a word when it takes it, not when it queues it
	staysPut   bool // it takes "at most one change" for a step, so it steps from the begin word to its listed twin
	marksBegin bool // it never steps back to a listed begin word
}

// steps returns the model's answer if it tries each word's neighbours in the order of their ranks.
func (s levelSearch) steps(g *graph, rank []int) int {
	marked := make([]bool, len(g.words))
	for v, word := range g.words {
		marked[v] = v == 0 || s.marksBegin && word == g.words[0]
	}
	for queue, level := []int{0}, 0; len(queue) > 0; level++ {
		for i := 0; i < len(queue); i++ {
			u := queue[0]
			if queue = queue[1:]; u == g.target {
				return level
			}
			marked[u] = true
			found := len(queue)
			neighbors := g.neighbors[u]
			if twin := slices.Index(g.words[1:], g.words[0]); s.staysPut && u == 0 && twin >= 0 {
				neighbors = append(slices.Clip(neighbors), 1+twin)
			}
			for _, v := range neighbors {
				if s.endsEarly && v == g.target {
					return level + 1
				}
				if !marked[v] {
					queue, marked[v] = append(queue, v), !s.marksLate
				}
			}
			slices.SortFunc(queue[found:], func(a, b int) int { return rank[a] - rank[b] })
		}
	}
	return none
}

// rereadsQueueSize acts out a levelSearch. It cannot know in which order a solution tries neighbours,
// so it takes any answer that one of many orders gives. On a small case those are all the orders that matter.
func rereadsQueueSize(trials []*Trial) []*Trial {
	const orders = 200
	for bits := range 16 {
		model := levelSearch{endsEarly: bits&1 != 0, marksLate: bits&2 != 0, marksBegin: bits&4 != 0, staysPut: bits&8 != 0}
		witnesses := failuresIf(withNumericAnswer(trials), func(t *Trial) bool {
			if t.want == t.reached { // a bare ladder, on which the queue never has two words
				return t.Right
			}
			if len(t.Words) > smallList {
				return !t.gaveUp && t.counted
			}
			random := rand.New(rand.NewPCG(0, 0))
			for range orders {
				if t.claims(model.steps(&t.graph, random.Perm(len(t.words)))) {
					return true
				}
			}
			return false
		})
		// Many faults give too many steps, but few give too few.
		if slices.ContainsFunc(witnesses, func(t *Trial) bool { return t.got < t.want }) {
			return witnesses
		}
	}
	return nil
}

// remembersEarlierCases takes the trials to have run in order in one process, as on LeetCode.
// It knows two things that a solution may keep: its visited words, and its best answer.
func remembersEarlierCases(trials []*Trial) []*Trial {
	if len(trials) == 0 || !trials[0].Problem.SharesProcess() {
		return nil
	}
	seen, best := map[string]bool{}, none
	keepsWords := func(t *Trial) bool {
		steps := none
		if t.target != none {
			steps = t.distances(0, func(_, v int) bool { return !seen[t.words[v]] })[t.target]
		}
		for _, word := range t.Words {
			seen[word] = true
		}
		return t.claims(steps)
	}
	keepsBest := func(t *Trial) bool {
		if t.want != none && (best == none || t.want < best) {
			best = t.want
		}
		return t.claims(best) || t.want == none && t.Right
	}
	for _, model := range []func(*Trial) bool{keepsWords, keepsBest} {
		if witnesses := failuresIf(inTime(trials), model); len(witnesses) >= 2 {
			return witnesses
		}
	}
	return nil
}
