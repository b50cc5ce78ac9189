package api

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/setter"
	"github.com/doublets/doublets/wordlist"
)

// newBuiltIn has time to spare, so that a busy machine changes no answer.
func newBuiltIn() *Router {
	return New(Config{Catalog: catalog.New(catalog.Config{}), TimeLimit: time.Minute})
}

var builtIn = sync.OnceValue(newBuiltIn)

func own(words ...string) *Router {
	list := catalog.FileOf(&wordlist.List{Words: slices.Sorted(slices.Values(words))})
	return New(Config{Catalog: catalog.New(catalog.Config{Words: []catalog.File{list}}), TimeLimit: time.Minute})
}

func ask[T any](t *testing.T, r *Router, target, body string) (value T) {
	t.Helper()
	path, query, _ := strings.Cut(target, "?")
	reply := r.Answer(t.Context(), path, query, body)
	if err := json.Unmarshal(reply.Body, &value); err != nil || reply.Status != StatusOK {
		t.Fatalf("%.200s: got %d %.300s (%v)", target, reply.Status, reply.Body, err)
	}
	return value
}

func get[T any](t *testing.T, r *Router, target string) T {
	t.Helper()
	return ask[T](t, r, target, "")
}

func TestARangeOfStepsCanBeWrittenInAnyWay(t *testing.T) {
	for steps, want := range map[string][2]int{"8+": {8, 99}, "8%2B": {8, 99}, "8-": {8, 99}, "4..6": {4, 6}, "4+to+6": {4, 6}} {
		low, high := 99, 0
		for _, p := range get[struct{ Items []setter.Puzzle }](t, builtIn(), "/api/v1/generate?seed=1&number=100&steps="+steps).Items {
			low, high = min(low, p.Steps), max(high, p.Steps)
		}
		if low != want[0] || high == low || high > want[1] {
			t.Errorf("steps=%s: got pars from %d to %d", steps, low, high)
		}
	}
}

func TestAPlusInAQueryLeavesADifficultyOpen(t *testing.T) {
	var scores []int
	for _, p := range get[struct{ Items []setter.Puzzle }](t, builtIn(), "/api/v1/generate?seed=1&number=20&difficulty=40+").Items {
		scores = append(scores, p.Difficulty)
	}
	if len(scores) != 20 || slices.Min(scores) < 40 || slices.Max(scores) == 40 {
		t.Errorf("got the scores %v, want 20 of 40 or more", scores)
	}
}
