// Command pick prints seeded random pairs from the largest component of a list.
//
//	pick LIST NUMBER [LENGTH]
//
// It is a process of its own because a child's peak memory, as the system
// reports it, is never below that of its parent.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/wordlist"
)

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: pick LIST NUMBER [LENGTH]")
	}
	ctx := context.Background()
	number, length := must(strconv.Atoi(os.Args[2])), 0
	if len(os.Args) > 3 {
		length = must(strconv.Atoi(os.Args[3]))
	}
	list := must(wordlist.ReadFile(ctx, os.Args[1], wordlist.Options{Length: length}))
	words := largestComponent(ctx, list.Words)
	random := rand.New(rand.NewPCG(1, 1))
	var pairs strings.Builder
	for number > 0 {
		if from, to := words[random.IntN(len(words))], words[random.IntN(len(words))]; from != to {
			fmt.Fprintln(&pairs, from, to)
			number--
		}
	}
	fmt.Print(pairs.String())
}

func largestComponent(ctx context.Context, words []string) []string {
	leader, size := make([]int, len(words)), slices.Repeat([]int{1}, len(words))
	for i := range leader {
		leader[i] = i
	}
	find := func(word string) int {
		i, _ := slices.BinarySearch(words, word)
		for ; leader[i] != i; i = leader[i] {
			leader[i] = leader[leader[i]]
		}
		return i
	}
	for edge, err := range must(doublets.New(words, doublets.Options{})).Edges(ctx) {
		if a, b := find(must(edge, err).From), find(edge.To); a != b {
			leader[b] = a
			size[a] += size[b]
		}
	}
	largest := slices.Index(size, slices.Max(size))
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return find(word) != largest })
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
