package index

import (
	"context"

	"github.com/doublets/doublets/internal/search"
)

// Graph returns the graph of the shelf's words, building it on first use.
func (s *Shelf) Graph(ctx context.Context) (*search.Graph, error) {
	return s.graph.get(ctx, s.buildGraph)
}

// buildGraph collects the groups of each move. Two words are related by at most
// one move, so no pair of them is in two groups.
func (s *Shelf) buildGraph(ctx context.Context) (*search.Graph, error) {
	var groups search.Lists
	for _, move := range []struct {
		allowed   bool
		addGroups func(context.Context, *search.Lists) error
	}{
		{s.rules.Substitute, s.addSubstitutionGroups},
		{s.rules.AddRemove, s.addRemovalPairs},
		{s.rules.Anagram, s.addAnagramGroups},
	} {
		if move.allowed {
			if err := move.addGroups(ctx, &groups); err != nil {
				return nil, err
			}
		}
	}
	return search.NewGraph(ctx, s.Len(), &groups)
}

// byLength returns the IDs of the words of each length, in order.
func (s *Shelf) byLength() map[int][]int32 {
	if !s.MixesLengths() {
		ids := make([]int32, s.Len())
		for id := range ids {
			ids[id] = int32(id)
		}
		return map[int][]int32{s.length: ids}
	}
	classes := map[int][]int32{}
	for id := range int32(s.Len()) {
		length := s.Letters(id)
		classes[length] = append(classes[length], id)
	}
	return classes
}
