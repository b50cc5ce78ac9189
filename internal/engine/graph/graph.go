// Package graph stores a word graph as arrays of integers, and measures distances
// in it. It never sees a string.
package graph

import (
	"sync"

	"github.com/doublets/doublets/internal/engine/flat"
	"github.com/doublets/doublets/internal/engine/tuning"
)

// A WordID is a word's place in alphabetical order, so comparing two IDs compares
// their words.
type WordID int32

// A Node is a word numbered anew, so that neighbours lie close together in
// memory. Searches run on nodes, and look at IDs only to order their results.
type Node int32

// A Group is the number of a set of words that are all neighbours, such as cold,
// cord and cowd.
type Group int32

// Graph is an undirected graph made of groups. Small groups are stored as edges,
// which a search walks twice as fast. Large ones stay groups, since their edges
// would be quadratic. A Graph is immutable and safe for concurrent use.
type Graph struct {
	Edges    flat.Lists[Node, Node]  // a node's neighbours through small groups, alphabetically
	Groups   flat.Lists[Group, Node] // a large group's members
	groupsOf flat.Lists[Node, Group] // empty if there are no large groups

	Word []WordID // by node
	Node []Node   // by word

	// Component c is the nodes from Bounds[c] up to Bounds[c+1], in
	// breadth-first order.
	Bounds    []Node
	Component []int32 // by node

	Tuning *tuning.Sizes

	// Searchers is where package search keeps its scratch space between queries.
	Searchers sync.Pool

	mostEdges  int         // of any node
	shortEdges []ShortNode // see NewShortGatherer
	shortOnce  sync.Once
}

// Len returns the number of nodes.
func (g *Graph) Len() int { return len(g.Word) }

// Rank returns the rank of a node, given the ranks by word. If those are nil, it is 0.
func (g *Graph) Rank(ranks []int32, v Node) int {
	if ranks == nil {
		return 0
	}
	return int(ranks[g.Word[v]])
}

// CompareWords orders two nodes alphabetically.
func (g *Graph) CompareWords(v, w Node) int { return int(g.Word[v] - g.Word[w]) }

// AppendWords appends the words of some nodes to dst.
func (g *Graph) AppendWords(dst []WordID, nodes []Node) []WordID {
	for _, v := range nodes {
		dst = append(dst, g.Word[v])
	}
	return dst
}

// Nodes returns the nodes of some words.
func (g *Graph) Nodes(words []WordID) []Node {
	nodes := make([]Node, len(words))
	for i, word := range words {
		nodes[i] = g.Node[word]
	}
	return nodes
}

// GroupsOf returns the large groups that hold v.
func (g *Graph) GroupsOf(v Node) []Group {
	if g.Groups.Len() == 0 {
		return nil
	}
	return g.groupsOf.At(v)
}

// Degree returns the number of v's neighbours.
func (g *Graph) Degree(v Node) int {
	degree := len(g.Edges.At(v))
	for _, group := range g.GroupsOf(v) {
		degree += len(g.Groups.At(group)) - 1
	}
	return degree
}

// AppendNeighbors appends v's neighbours to dst, in no particular order.
func (g *Graph) AppendNeighbors(dst []Node, v Node) []Node {
	dst = append(dst, g.Edges.At(v)...)
	for _, group := range g.GroupsOf(v) {
		for _, w := range g.Groups.At(group) {
			if w != v {
				dst = append(dst, w)
			}
		}
	}
	return dst
}
