package mistake

import (
	"slices"

	"github.com/doublets/doublets/internal/judge/problem"
)

// Ending is how a solution's run on one case ended.
type Ending int

// The endings.
const (
	Answered    Ending = iota
	Crashed            // with an ordinary exception
	Exhausted          // it ran out of time, memory or stack
	Unexplained        // it crashed, and may have been exhausted
)

// IsRunningOut reports whether the solution did or may have run into a limit.
func (e Ending) IsRunningOut() bool { return e == Exhausted || e == Unexplained }

const (
	// none stands for the steps of a ladder that does not exist.
	none = -1
	// smallList is the most words on which even a search of every path is quick, if they are not all neighbours.
	smallList = 12
	// modelledList is the most words on which a mistake is acted out, which compares every pair of them.
	modelledList = 60
)

// A Trial is a legal case and what a solution did with it.
type Trial struct {
	problem.Case
	Ending Ending
	Right  bool

	graph
	want    int  // the steps of a shortest ladder, or none
	got     int  // the steps that the answer claims, if counted
	counted bool // the answer has the form of one
	gaveUp  bool // the answer is "no ladder", or something that no ladder of this list could give
}

// NewTrial records what a solution printed for a case, if it ended with an answer.
func NewTrial(c problem.Case, expected problem.Answer, printed string, ending Ending) *Trial {
	t := &Trial{Case: c, Ending: ending, graph: newGraph(c), want: len(expected.Ladder) - 1}
	if ending == Answered {
		t.Right = expected.Matches(printed)
		t.got, t.counted = c.Problem.Steps(printed)
		t.gaveUp = !t.counted || t.got < 0 || t.got > len(c.Words) || t.got == 0 && c.Problem == problem.Programmers43163
	}
	return t
}

// claims reports whether the answer says that a ladder has so many steps, or that there is none.
func (t *Trial) claims(steps int) bool {
	if steps == none {
		return t.gaveUp
	}
	return t.counted && t.got == steps
}

// foundLadder reports whether the answer could be that of a ladder. A solution that never
// gives one shows too little of itself to be matched with a mistake.
func (t *Trial) foundLadder() bool { return t.counted && !t.gaveUp }

// RanOut reports whether the solution did or may have run into a limit on this case.
func (t *Trial) RanOut() bool { return t.Ending.IsRunningOut() }

// A graph holds the words of a case. Node 0 is the begin word. If that is listed it has
// a second node, since many solutions do step back to it.
type graph struct {
	words     []string
	neighbors [][]int
	target    int // or none, if it is not listed

	reached, edges int // the listed words that can be reached, and the edges among those and node 0
}

func newGraph(c problem.Case) graph {
	g := graph{words: slices.Concat([]string{c.Begin}, c.Words)}
	g.neighbors, g.target = make([][]int, len(g.words)), slices.Index(g.words, c.Target)
	byPattern := map[string][]int{}
	for v, word := range g.words {
		for p := range len(word) {
			pattern := word[:p] + "*" + word[p+1:]
			for _, u := range byPattern[pattern] {
				if g.words[u] != word {
					g.neighbors[u], g.neighbors[v] = append(g.neighbors[u], v), append(g.neighbors[v], u)
				}
			}
			byPattern[pattern] = append(byPattern[pattern], v)
		}
	}
	for v, d := range g.distances(0, anyEdge) {
		if d != none {
			g.reached, g.edges = g.reached+min(v, 1), g.edges+len(g.neighbors[v])
		}
	}
	g.edges /= 2
	return g
}

// isTree reports whether there is just one way to each word that can be reached.
func (g *graph) isTree() bool { return g.edges == g.reached }

// canLoop reports whether a search that marks nothing has two listed words to go back and forth between.
func (g *graph) canLoop() bool { return g.edges > len(g.neighbors[0]) }

// hasListedCycle reports whether the listed words in reach have so many edges that they must form a cycle.
func (g *graph) hasListedCycle() bool { return g.canLoop() && g.edges-len(g.neighbors[0]) >= g.reached }

func anyEdge(int, int) bool { return true }

// distances returns the steps from a node to each, or none, by the edges that are allowed.
func (g *graph) distances(from int, allowed func(u, v int) bool) []int {
	distance := slices.Repeat([]int{none}, len(g.words))
	distance[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		u := queue[0]
		for _, v := range g.neighbors[u] {
			if distance[v] == none && allowed(u, v) {
				distance[v], queue = distance[u]+1, append(queue, v)
			}
		}
	}
	return distance
}

// shortestPaths counts the shortest paths of at most so many steps from a node to all others.
func (g *graph) shortestPaths(from, steps int) (total float64) {
	distance, paths := g.distances(from, anyEdge), make([]float64, len(g.words))
	paths[from] = 1
	for level := range steps {
		for u, d := range distance {
			for _, v := range g.neighbors[u] {
				if d == level && distance[v] == d+1 {
					paths[v], total = paths[v]+paths[u], total+paths[u]
				}
			}
		}
	}
	return total
}

// manyPaths is where walkPaths stops. A case with more is one that an exhaustive search may not finish.
const manyPaths = 100_000

// walkPaths visits the end of each path from start that repeats no node and does not go on
// past goal. It goes on from a node only if visit returns true, and reports whether it saw them all.
func (g *graph) walkPaths(start, goal int, visit func(node, steps int) bool) bool {
	onPath, paths := make([]bool, len(g.words)), 0
	var walk func(u, steps int)
	walk = func(u, steps int) {
		if paths++; !visit(u, steps) {
			return
		}
		onPath[u] = true
		for _, v := range g.neighbors[u] {
			if !onPath[v] && u != goal && paths <= manyPaths {
				walk(v, steps+1)
			}
		}
		onPath[u] = false
	}
	walk(start, 0)
	return paths <= manyPaths
}

func anyPath(int, int) bool { return true }

func (g *graph) hasManyPaths() bool { return !g.walkPaths(0, g.target, anyPath) }

// hasManyPathsBack is hasManyPaths for a search that starts at the target.
func (g *graph) hasManyPathsBack() bool {
	return g.target != none && !g.walkPaths(g.target, 0, anyPath)
}

func isStep(a, b string) bool { return problem.Apart(a, b) == 1 }
