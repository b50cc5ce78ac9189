// Package search finds ladders in a graph of integers. It never sees a string.
//
// A word is a position in an alphabetical list. A node is the same word,
// numbered anew so that neighbours lie close together in memory. Searches run
// on nodes, and look at words only to order their results.
package search

import (
	"context"
	"sync"
)

// Graph is an undirected graph made of groups: sets of nodes that are all
// neighbours, such as cold, cord and cowd. Small groups are spelled out as
// edges, which is fastest. Large ones stay groups, since their edges would be
// quadratic. A Graph is immutable and safe for concurrent use.
type Graph struct {
	Edges    Lists // by node: its neighbours through small groups
	Groups   Lists // by large group: its nodes
	GroupsOf Lists // by node: its large groups; empty if the graph has none

	Word []int32 // by node
	Node []int32 // by word

	// Component c is the nodes from Bounds[c] up to Bounds[c+1], in
	// breadth-first order.
	Bounds    []int32
	Component []int32 // by node

	meetings sync.Pool
}

// LargestSpelledOut is the size past which a group always stays a group. It
// exceeds most alphabets. Tests lower it.
var LargestSpelledOut = 40

// NewGraph builds the graph of n words from groups of them. No two words may
// share more than one group.
func NewGraph(ctx context.Context, n int, groups *Lists) (*Graph, error) {
	edges, large, largeOf := spellOut(n, groups)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return renumber(n, &edges, &large, &largeOf), nil
}

// Len returns the number of nodes.
func (g *Graph) Len() int { return len(g.Word) }

func (g *Graph) groupsOf(v int32) []int32 {
	if g.Groups.Len() == 0 {
		return nil
	}
	return g.GroupsOf.At(v)
}

// Degree returns the number of v's neighbours.
func (g *Graph) Degree(v int32) int {
	degree := len(g.Edges.At(v))
	for _, group := range g.groupsOf(v) {
		degree += len(g.Groups.At(group)) - 1
	}
	return degree
}

// AppendNeighbors appends v's neighbours to dst, in no particular order.
func (g *Graph) AppendNeighbors(dst []int32, v int32) []int32 {
	dst = append(dst, g.Edges.At(v)...)
	for _, group := range g.groupsOf(v) {
		for _, w := range g.Groups.At(group) {
			if w != v {
				dst = append(dst, w)
			}
		}
	}
	return dst
}

// sizeLimit returns the size of the largest groups to spell out, such that a
// list which is dense all over still takes a bounded number of edges a word.
func sizeLimit(n int, groups *Lists) int {
	edges := make([]int64, LargestSpelledOut+1)
	for i := range int32(groups.Len()) {
		if size := len(groups.At(i)); size < len(edges) {
			edges[size] += int64(size * (size - 1))
		}
	}
	budget := min(1<<20+32*int64(n), 1<<30)
	for size := 3; size < len(edges); size++ {
		if budget -= edges[size]; budget < 0 {
			return size - 1
		}
	}
	return LargestSpelledOut
}

// spellOut sorts the groups into edges and large groups, all in terms of words.
func spellOut(n int, groups *Lists) (edges, large, largeOf Lists) {
	limit := sizeLimit(n, groups)
	degrees := make([]uint32, n+1)
	for i := range int32(groups.Len()) {
		members := groups.At(i)
		if len(members) > limit {
			large.Items = append(large.Items, members...)
			large.Close()
			continue
		}
		for _, w := range members {
			degrees[w] += uint32(len(members) - 1)
		}
	}
	edges = sizedLists(degrees)
	for i := range int32(groups.Len()) {
		members := groups.At(i)
		if len(members) > limit {
			continue
		}
		for j, v := range members {
			for _, w := range members[:j] {
				edges.prepend(v, w)
				edges.prepend(w, v)
			}
		}
	}
	if large.Len() > 0 {
		largeOf = invert(n, &large)
	}
	return edges, large, largeOf
}

// invert returns, for each of n items, the lists that hold it.
func invert(n int, lists *Lists) Lists {
	sizes := make([]uint32, n+1)
	for _, item := range lists.Items {
		sizes[item]++
	}
	holders := sizedLists(sizes)
	for i := range int32(lists.Len()) {
		for _, item := range lists.At(i) {
			holders.prepend(item, i)
		}
	}
	return holders
}

// renumber gives the words their nodes, a component at a time and in
// breadth-first order. The list of numbered words is itself the queue.
func renumber(n int, edges, large, largeOf *Lists) *Graph {
	const unnumbered = -1
	node, word, component := make([]int32, n), make([]int32, n+1), make([]int32, n)
	for w := range node {
		node[w] = unnumbered
	}
	start := make([]uint32, n+1)
	items := make([]int32, 0, len(edges.Items)+blockSize)
	bounds := []int32{0}
	opened := make([]bool, large.Len())

	var numbered, root int32
	number := func(w int32) int32 {
		v := node[w]
		fresh := int32(Bit(v == unnumbered))
		v += (numbered - unnumbered) & -fresh
		node[w], word[numbered] = v, w
		numbered += fresh
		return v
	}
	for v := range int32(n) {
		if v == numbered {
			for node[root] != unnumbered {
				root++
			}
			number(root)
		}
		for _, w := range edges.At(word[v]) {
			items = append(items, number(w))
		}
		if len(opened) > 0 {
			for _, group := range largeOf.At(word[v]) {
				if members := large.At(group); !opened[group] {
					opened[group] = true
					for i, w := range members {
						members[i] = number(w)
					}
				}
			}
		}
		start[v+1], component[v] = uint32(len(items)), int32(len(bounds)-1)
		if v+1 == numbered {
			bounds = append(bounds, numbered)
		}
	}

	g := &Graph{
		Edges: Lists{start, items}, Groups: *large,
		Word: word[:n], Node: node, Bounds: bounds, Component: component,
	}
	if large.Len() > 0 {
		g.GroupsOf = invert(n, large)
	}
	return g
}
