package search

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/doublets/doublets/internal/engine/flat"
	"github.com/doublets/doublets/internal/engine/graph"
)

// DAG holds all shortest paths of one problem, in space linear in their words.
//
// A vertex is a word or a junction. A junction stands for a large group, and
// saves linking each of its words in one layer to each in the next. Links lead
// to lower vertices; the last vertex is a junction that stands for the start.
type DAG struct {
	word  []graph.WordID // by vertex
	next  flat.Lists[vertex, vertex]
	rungs int // the length of every path
	// The layers lie between these bounds, from the last layer to the start.
	bounds []vertex
}

type vertex int32

// junction is the word of a vertex that stands for none.
const junction graph.WordID = -1

// DAG returns the paths that Search found, as a value that outlives s.
//
// It visits every edge of every path, even for a caller that wants only the first few, since
// only a finished search shows which branches reach the target. Among all words of a and b
// that is the whole graph. The work is linear in its edges, but the time grows a little
// faster, as the graph outgrows the caches.
func (s *Searcher) DAG() *DAG {
	d := new(DAG)
	s.fill(d)
	return d
}

// fill builds the DAG from the last layer to the first, so that a vertex exists
// before any that links to it.
func (s *Searcher) fill(d *DAG) {
	s.findWholeLayers()
	if s.vertex == nil {
		s.vertex = make([]vertex, s.graph.Len())
	}
	d.word, d.bounds, d.rungs = d.word[:0], append(d.bounds[:0], 0), len(s.layers)
	d.next.Reset()
	var below layer
	for _, l := range slices.Backward(s.layers) {
		junctions := s.addJunctions(d, l, below)
		for _, v := range s.nodes(l) {
			s.link(d, s.graph.Edges.At(v), below)
			for _, group := range s.graph.GroupsOf(v) {
				if j := junctions[group]; len(d.next.At(j)) > 0 {
					d.next.Items = append(d.next.Items, j)
				}
			}
			s.vertex[v] = d.add(s.graph.Word[v])
		}
		below, d.bounds = l, append(d.bounds, d.start()+1)
	}
	s.link(d, s.nodes(below), below)
	d.bounds = append(d.bounds, d.add(junction)+1)
}

// addJunctions adds a vertex for each large group in l, and returns them by group.
func (s *Searcher) addJunctions(d *DAG, l, below layer) map[graph.Group]vertex {
	if s.graph.Groups.Len() == 0 {
		return nil
	}
	junctions := map[graph.Group]vertex{}
	for _, v := range s.nodes(l) {
		for _, group := range s.graph.GroupsOf(v) {
			if _, added := junctions[group]; !added {
				s.link(d, s.graph.Groups.At(group), below)
				junctions[group] = d.add(junction)
			}
		}
	}
	return junctions
}

// link links the vertex being added to those of the nodes that lie in l.
func (s *Searcher) link(d *DAG, nodes []graph.Node, l layer) {
	if l.mark == 0 {
		return
	}
	flat.Reserve(&d.next.Items, len(nodes))
	for _, v := range nodes {
		if s.marks[v] == l.mark {
			d.next.Items = append(d.next.Items, s.vertex[v])
		}
	}
}

func (d *DAG) add(word graph.WordID) vertex {
	d.word = append(d.word, word)
	d.next.Close()
	return d.start()
}

func (d *DAG) start() vertex { return vertex(len(d.word) - 1) }

// Rungs returns the number of words in each path.
func (d *DAG) Rungs() int { return d.rungs }

// appendNext appends the word vertices that follow v.
func (d *DAG) appendNext(dst []vertex, v vertex) []vertex {
	for _, w := range d.next.At(v) {
		if d.word[w] == junction {
			dst = append(dst, d.next.At(w)...)
		} else {
			dst = append(dst, w)
		}
	}
	return dst
}

func (d *DAG) byWord(v, w vertex) int { return cmp.Compare(d.word[v], d.word[w]) }

// All yields the words of each path, alphabetically, in a slice that it reuses.
// Every branch ends in a path, so each one arrives without delay.
func (d *DAG) All() iter.Seq[[]graph.WordID] {
	return func(yield func([]graph.WordID) bool) {
		path := make([]graph.WordID, d.rungs)
		untried := make([][]vertex, d.rungs) // by rung; the next choice is last
		at, rung := d.start(), 0
		for {
			if rung < d.rungs {
				untried[rung] = d.appendNext(untried[rung], at)
				slices.SortFunc(untried[rung], func(v, w vertex) int { return d.byWord(w, v) })
			} else {
				if !yield(path) {
					return
				}
				for rung--; rung >= 0 && len(untried[rung]) == 0; {
					rung--
				}
				if rung < 0 {
					return
				}
			}
			last := len(untried[rung]) - 1
			at, untried[rung] = untried[rung][last], untried[rung][:last]
			path[rung] = d.word[at]
			rung++
		}
	}
}

// Layers returns the words that can be each rung, alphabetically.
func (d *DAG) Layers() [][]graph.WordID {
	words := make([][]graph.WordID, d.rungs)
	for rung := range words {
		for _, v := range d.layer(rung) {
			words[rung] = append(words[rung], d.word[v])
		}
	}
	return words
}

// layer returns the word vertices of a rung, alphabetically.
func (d *DAG) layer(rung int) (layer []vertex) {
	bounds := d.bounds[d.rungs-1-rung:]
	for v := bounds[0]; v < bounds[1]; v++ {
		if d.word[v] != junction {
			layer = append(layer, v)
		}
	}
	slices.SortFunc(layer, d.byWord)
	return layer
}

// Links yields each pair of words that follow one another in some ladder, layer by
// layer and alphabetically. A negative ID stands for an end.
func (d *DAG) Links(yield func(from, to graph.WordID) bool) {
	words := []vertex{d.start()}
	for rung := range d.rungs {
		words = append(words, d.layer(rung)...)
	}
	var next []vertex
	for _, v := range words {
		if next = d.appendNext(next[:0], v); len(next) == 0 {
			next = append(next, d.start()) // which has no word, as the target has none
		}
		slices.SortFunc(next, d.byWord)
		for _, w := range next {
			if !yield(d.word[v], d.word[w]) {
				return
			}
		}
	}
}

// Best returns the words of the path whose worst rank is lowest, then whose sum
// of ranks is, then the alphabetically first. Ranks are by word, or nil.
func (d *DAG) Best(ranks []int32) []graph.WordID { return d.appendBest(nil, ranks, 0, new([]int64)) }

// appendBest takes two passes. One pass over pairs (worst, sum) would be wrong:
// a rare word early on makes a later choice of worst rank irrelevant, and then
// the tail with the smaller sum should have won.
func (d *DAG) appendBest(path []graph.WordID, ranks []int32, tolerated int64, scratch *[]int64) []graph.WordID {
	const excluded = math.MaxInt64
	costs := flat.Resize(scratch, len(d.word)) // by vertex: the cost of the best way on from it
	rank := func(v vertex) int64 {
		if ranks == nil || d.word[v] == junction {
			return 0
		}
		return int64(ranks[d.word[v]])
	}
	cheapestNext := func(v vertex) int64 {
		next := d.next.At(v)
		if len(next) == 0 {
			return 0
		}
		cheapest := int64(excluded)
		for _, w := range next {
			cheapest = min(cheapest, costs[w])
		}
		return cheapest
	}

	for v := range vertex(len(costs)) {
		costs[v] = max(rank(v), cheapestNext(v))
	}
	worst := max(costs[d.start()], tolerated)
	for v := range vertex(len(costs)) {
		if costs[v] > worst {
			costs[v] = excluded
		} else {
			costs[v] = rank(v) + cheapestNext(v)
		}
	}

	var room [64]vertex
	for at := d.start(); len(path) < d.rungs; {
		at = slices.MinFunc(d.appendNext(room[:0], at), func(v, w vertex) int {
			return cmp.Or(cmp.Compare(costs[v], costs[w]), d.byWord(v, w))
		})
		path = append(path, d.word[at])
	}
	return path
}
