package doublets_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/wordlist/english"
)

func ExampleMinSteps() {
	fmt.Println(doublets.MinSteps("hit", "cog", []string{"hot", "dot", "dog", "lot", "log", "cog"}))
	// Output: 4
}

func Example() {
	list := english.List()
	g, err := doublets.New(list.Words, doublets.Options{Ranks: list.Ranks, Common: list.Common})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := g.Solve(context.Background(), doublets.Query{From: "cold", To: "warm"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Ladder, solution.Ladder.Steps())
	// Output: [cold cord card ward warm] 4
}

func ExampleNoLadderError() {
	g, _ := doublets.New([]string{"hot", "cog"}, doublets.Options{})
	_, err := g.Solve(context.Background(), doublets.Query{From: "hit", To: "cog"})
	if no, ok := errors.AsType[*doublets.NoLadderError](err); ok {
		fmt.Println(no.Reason)
	}
	// Output: disconnected
}

func ExampleGraph_Shortest() {
	g, _ := doublets.New([]string{"hot", "dot", "dog", "lot", "log", "cog"}, doublets.Options{})
	dag, err := g.Shortest(context.Background(), doublets.Query{From: "hit", To: "cog"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(dag.Count())
	for ladder := range dag.All() {
		fmt.Println(ladder)
	}
	// Output:
	// 2
	// [hit hot dot dog cog]
	// [hit hot lot log cog]
}

func ExampleGraph_Solve_trace() {
	g, _ := doublets.New([]string{"hot", "dot", "dog", "lot", "log", "cog"}, doublets.Options{})
	_, _ = g.Solve(context.Background(), doublets.Query{
		From: "hit", To: "cog", Strategy: doublets.Greedy,
		Trace: func(e doublets.Event) error {
			if e.Kind == doublets.EventExpand {
				fmt.Println(e.Word, e.Frontier)
			}
			return nil
		},
	})
	// Output:
	// hit []
	// hot []
	// dot [{lot 2}]
	// dog [{lot 2}]
}

func ExampleOptions() {
	g, _ := doublets.New([]string{"간", "산", "산소"}, doublets.Options{
		Moves: doublets.Substitute | doublets.AddRemove,
		Unit:  doublets.Jamo,
	})
	solution, _ := g.Solve(context.Background(), doublets.Query{From: "가", To: "산소"})
	fmt.Println(solution.Ladder)
	// Output: [가 간 산 산소]
}

func ExampleGraph_Longest() {
	g, _ := doublets.New([]string{"cold", "cord", "card", "ward", "warm", "hot"}, doublets.Options{})
	diameter, _ := g.Longest(context.Background(), doublets.LongestQuery{})
	stats, _ := g.Stats(context.Background())
	fmt.Println(diameter.Ladder, stats.Components)
	// Output: [cold cord card ward warm] 2
}
