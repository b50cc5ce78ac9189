package doublets_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/doublets/doublets"
)

func TestCheck(t *testing.T) {
	words := strings.Fields("gold cold cord card hard hand band bold bond")
	g := newGraph(t, words, doublets.Options{Common: []bool{false, true, false, true, true, true, false, true, true}})
	const long, short = "gold cold cord card hard hand band", "gold bold bond band"
	for _, test := range []struct {
		ladder  string
		attempt doublets.Attempt
		fault   doublets.Fault
		at      int
	}{
		{ladder: long},
		{"GOLD Bold bond band", doublets.Attempt{From: "Gold", To: "BAND", StatedPar: new(3), Common: true}, "", 0},
		{long, doublets.Attempt{StatedPar: new(3)}, "", 0},
		{long, doublets.Attempt{StatedPar: new(6)}, doublets.FaultWrongPar, 0},
		{long, doublets.Attempt{StatedPar: new(0)}, doublets.FaultWrongPar, 0},
		{long, doublets.Attempt{Common: true}, doublets.FaultUncommon, 3},
		{long, doublets.Attempt{From: "cold", To: "hand"}, doublets.FaultWrongEnd, 1},
		{long, doublets.Attempt{To: "hand", StatedPar: new(9)}, doublets.FaultWrongEnd, 7},
		{"gold bald band", doublets.Attempt{StatedPar: new(2)}, doublets.FaultUnlisted, 2},
		{"gold bond bend band", doublets.Attempt{To: "hand"}, doublets.FaultIllegalMove, 2},
		{"gold gold bold bond band", doublets.Attempt{}, doublets.FaultIllegalMove, 2},
		{"gold cold gold bold bond band", doublets.Attempt{}, doublets.FaultRepeated, 3},
	} {
		test.attempt.Ladder = strings.Fields(test.ladder)
		got, err := g.Check(t.Context(), test.attempt)
		want := doublets.Grade{
			Ladder: strings.Fields(strings.ToLower(test.ladder)), Fault: test.fault, At: test.at, Shortest: strings.Fields(short),
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%+v: got %+v, %v; want %+v", test.attempt, got, err, want)
		}
	}
	if _, err := g.Check(t.Context(), doublets.Attempt{}); !errors.Is(err, doublets.ErrInvalid) {
		t.Errorf("no words: got %v, want ErrInvalid", err)
	}
}

func TestCheckAgreesWithOracle(t *testing.T) {
	forWorlds(t, 256, 30, func(t *testing.T, w world) {
		g := w.graph(t)
		for range 10 {
			walk := doublets.Ladder{w.likelyListed()}
			for range w.IntN(5) {
				if near := w.neighbors(walk[walk.Steps()]); len(near) > 0 && w.IntN(6) > 0 {
					walk = append(walk, near[w.IntN(len(near))])
				} else {
					walk = append(walk, w.likelyListed())
				}
			}
			at := 0
			for n := len(walk); n > 0; n-- {
				if !w.legal(doublets.Query{From: walk[0], To: walk[n-1]}, walk[:n]) {
					at = n
				}
			}
			grade, err := g.Check(t.Context(), doublets.Attempt{Ladder: walk})
			if err != nil || grade.At != at || (grade.Fault == "") != (at == 0) {
				t.Errorf("%v: got %+v, %v; want the first fault at %d", walk, grade, err, at)
			}
			atPar := w.shortest(doublets.Query{From: walk[0], To: walk[walk.Steps()]})
			if (atPar != nil || grade.Shortest != nil) &&
				!slices.ContainsFunc(atPar, func(l doublets.Ladder) bool { return slices.Equal(l, grade.Shortest) }) {
				t.Errorf("%v: the shortest is %v, want one of %v", walk, grade.Shortest, atPar)
			}
		}
	})
}

func TestHintsLeadToTheTargetAtPar(t *testing.T) {
	forWorlds(t, 256, 30, func(t *testing.T, w world) {
		g := w.graph(t)
		for range 10 {
			q := w.query()
			q.Avoid = slices.DeleteFunc(q.Avoid, func(word string) bool { return word == q.From })
			atPar := w.shortest(q)
			if atPar == nil {
				if _, err := g.Hint(t.Context(), q); !errors.Is(err, doublets.ErrNoLadder) {
					t.Errorf("%+v: got %v, want ErrNoLadder", q, err)
				}
				continue
			}
			for left := atPar[0].Steps(); left >= 0; left-- {
				q.Avoid = append(q.Avoid, q.From)
				hint, err := g.Hint(t.Context(), q)
				if err != nil || hint.StepsLeft != left || left > 0 && !describes(hint, q.From) || left == 0 && hint != (doublets.Hint{}) {
					t.Errorf("%+v: got %+v, %v; want %d steps left", q, hint, err, left)
					return
				}
				q.From = hint.Next
			}
		}
	})
}

// describes reports whether a hint's move and position turn a word into its next.
func describes(h doublets.Hint, word string) bool {
	a, b := lettersOf(word), lettersOf(h.Next)
	without := func(letters []string) []string { return slices.Concat(letters[:h.Position-1], letters[h.Position:]) }
	switch h.Move {
	case doublets.ChangeSubstitute:
		return slices.Equal(without(a), without(b))
	case doublets.ChangeAdd:
		return slices.Equal(a, without(b))
	case doublets.ChangeRemove:
		return slices.Equal(without(a), b)
	}
	return h.Move == doublets.ChangeAnagram && h.Position == 0 &&
		slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}
