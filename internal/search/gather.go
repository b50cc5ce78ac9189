package search

import "slices"

// Walking each node's edges in a loop of its own costs a mispredicted branch a
// node, as degrees are small and random. So a search first copies the edges of
// many nodes into one buffer, a fixed block at a time, and then runs a single
// flat loop over that.
const (
	blockSize = 16  // edges copied at once; few nodes have more
	batchSize = 256 // nodes gathered at once, so that the buffer stays in cache
)

// gatherer collects the neighbours of the nodes of one level.
type gatherer struct {
	graph  *Graph
	buffer []int32
	opened []uint64 // by large group: the last level that listed its members
	level  uint64
}

func newGatherer(g *Graph) gatherer {
	return gatherer{graph: g, opened: make([]uint64, g.Groups.Len())}
}

// nextLevel lets every large group be listed once more.
func (ga *gatherer) nextLevel() { ga.level++ }

// gather returns the neighbours of nodes, valid until the next call. It may
// hold repeats and the nodes themselves, and leaves out the members of large
// groups that were listed already on this level.
func (ga *gatherer) gather(nodes []int32) []int32 {
	g := ga.graph
	start, edges := g.Edges.Start, g.Edges.Items[:cap(g.Edges.Items)]
	buffer, n := ga.buffer[:cap(ga.buffer)], 0
	for _, v := range nodes {
		from, degree := int(start[v]), int(start[v+1]-start[v])
		if n+degree+blockSize > len(buffer) {
			buffer = slices.Grow(buffer[:n], degree+blockSize)
			buffer = buffer[:cap(buffer)]
		}
		block := [blockSize]int32(edges[from : from+blockSize])
		*(*[blockSize]int32)(buffer[n : n+blockSize]) = block
		if degree > blockSize {
			copy(buffer[n:], edges[from:from+degree])
		}
		n += degree
	}
	ga.buffer = buffer[:n]
	if len(ga.opened) > 0 {
		ga.gatherGroups(nodes)
	}
	return ga.buffer
}

func (ga *gatherer) gatherGroups(nodes []int32) {
	for _, v := range nodes {
		for _, group := range ga.graph.GroupsOf.At(v) {
			if ga.opened[group] != ga.level {
				ga.opened[group] = ga.level
				ga.buffer = append(ga.buffer, ga.graph.Groups.At(group)...)
			}
		}
	}
}
