package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/judge"
	"github.com/doublets/doublets/internal/render"
	"github.com/doublets/doublets/wordlist/english"
)

func TestLessonOpensOnRealWordsThatFoolGreedy(t *testing.T) {
	l := decode[lesson](t, request(own(), http.MethodPost, "/ui/lesson", ""))
	greedy, bfs := l.Runs[0], l.Runs[1]
	if greedy.Strategy != doublets.Greedy || *greedy.Steps != 6 || *bfs.Steps != 4 || *l.Par != 4 || !greedy.Complete {
		t.Errorf("%s took %v, and %s %v", greedy.Strategy, greedy.Ladder, bfs.Strategy, bfs.Ladder)
	}
	if len(l.Words) != 11 || len(l.Links) != 12 || l.Words[0] != l.From {
		t.Errorf("drawn: %v, %v", l.Words, l.Links)
	}
	listed := english.OfLength(4).Words
	for _, word := range l.Words {
		if !slices.Contains(listed, word) {
			t.Errorf("%q is not in the English list", word)
		}
	}
}

func TestLessonTakesAPasteAsGiven(t *testing.T) {
	paste := judge.Case{Begin: "a", Target: "b", Words: []string{"b"}, Rules: judge.LeetCode127}.String() + "\n" +
		judge.Case{Begin: "AA", Target: "aa", Words: []string{"Aa", "aa"}, Rules: judge.LeetCode127}.String()
	l := decode[lesson](t, request(own(), http.MethodPost, "/ui/lesson?number=2", paste))
	if len(l.Cases) != 2 || !slices.Equal(l.Runs[0].Ladder, []string{"AA", "Aa", "aa"}) {
		t.Errorf("got %+v", l)
	}
}

func TestLargeLessonIsAbridged(t *testing.T) {
	words := cube(12)
	paste := judge.Case{Begin: words[0], Target: words[len(words)-1], Words: words, Rules: judge.LeetCode127}.String()
	l := decode[lesson](t, request(own(), http.MethodPost, "/ui/lesson", paste))
	bfs := l.Runs[1]
	if l.Size != len(words) || len(l.Words) != maxLessonWords || len(bfs.Events) != maxItems || bfs.Complete || *bfs.Steps != 12 {
		t.Errorf("%d of %d words, %d events, %+v", len(l.Words), l.Size, len(bfs.Events), bfs.Comparison)
	}
	for _, word := range bfs.Ladder {
		if !slices.Contains(l.Words, word) {
			t.Errorf("%s is on the ladder, but is not drawn", word)
		}
	}
}

func TestGame(t *testing.T) {
	s := own("cold", "cord", "card", "ward", "warm", "bold", "word")
	for _, c := range []struct {
		rungs    string
		accepted int
		fault    doublets.Fault
		hint     string
	}{
		{"", 0, "", "cord"},
		{"CORD word", 2, "", "ward"},
		{"colt", 0, doublets.FaultUnlisted, "cord"},
		{"card", 0, doublets.FaultIllegalMove, "cord"},
		{"col", 0, faultWrongLength, "cord"},
		{"cold", 0, doublets.FaultRepeated, "cord"},
		{"bold cold cord", 1, doublets.FaultRepeated, ""}, // the only way on is back
		{"cord card ward warm ward", 4, "", ""},
	} {
		target := "/ui/game?from=cold&to=warm"
		for word := range strings.FieldsSeq(c.rungs) {
			target += "&rung=" + word
		}
		g := get[game](t, s, target)
		var fault doublets.Fault
		var hint string
		if g.Refused != nil {
			fault = g.Refused.Fault
		}
		if g.Hint.Next != nil {
			hint = *g.Hint.Next
		}
		if len(g.Rungs)-1 != c.accepted || fault != c.fault || hint != c.hint || g.Shortest.Steps() != 4 {
			t.Errorf("%q: got %v, fault %q, hint %q, shortest %v", c.rungs, g.Rungs, fault, hint, g.Shortest)
		}
	}
}

func TestGameShowsNoBlockedWordThatItCanDoWithout(t *testing.T) {
	for _, blocked := range english.Blocked()[:2] {
		head, tail := blocked[:1], blocked[2:]
		from, to := "~"+blocked[1:], head+"~"+tail
		other := "~~" + tail
		g := get[game](t, own(blocked, other, to), "/ui/game?from="+from+"&to="+to)
		if !slices.Equal(g.Shortest, []string{from, other, to}) || *g.Hint.Next != other {
			t.Errorf("got %v, and the hint %q", g.Shortest, *g.Hint.Next)
		}
	}
}

func TestDealIsTheSameForEveryone(t *testing.T) {
	fresh := New(builtIn().config)
	for _, rules := range []string{"lang=en", "lang=ko", "lang=ko&unit=jamo"} {
		seen := map[deal]bool{}
		for day := 20270101; day <= 20270107; day++ {
			target := fmt.Sprintf("/ui/deal?seed=%d&%s", day, rules)
			d := get[deal](t, builtIn(), target)
			if other := get[deal](t, fresh, target); other != d || seen[d] {
				t.Errorf("%s: got %v and %v, after %v", target, d, other, seen)
			}
			seen[d] = true
			if a := get[render.Answer](t, fresh, "/api/v1/solve?from="+d.From+"&to="+d.To+"&"+rules); a.Ladder.Steps() < 3 {
				t.Errorf("%s: got %+v", target, a)
			}
		}
	}
}

func TestDealMakesTheBestOfAnyList(t *testing.T) {
	for words, want := range map[string]string{
		"кот кит рот рог":           "кит кот рот рог",
		"cold cord aaa aab abb bbb": "aaa abb bbb aab",
		"cold cord":                 "cold cord",
		"日本 日光 月光":                  "日本 月光",
	} {
		d := get[deal](t, own(strings.Fields(words)...), "/ui/deal?seed=1")
		if d.From == "" || !strings.Contains(want, d.From) || !strings.Contains(want, d.To) {
			t.Errorf("%s: got %+v", words, d)
		}
	}
	for _, s := range []*Server{own(), own("cold", "warm")} {
		if d := get[deal](t, s, "/ui/deal"); d != (deal{}) {
			t.Errorf("%v: got %+v", s.config.Own.Words, d)
		}
	}
}

func TestSolutionHasTilesAndAPicture(t *testing.T) {
	got := get[solution](t, own("ét", "été", "téé"), "/ui/solve?from=et&to=téé&moves=substitute,add-remove,anagram")
	if want := "[{et [e t]  0} {ét [é t] substitute 0} {été [é t é] add 2} {téé [t é é] anagram 0}]"; fmt.Sprint(got.Rungs) != want {
		t.Errorf("got %v, want %s", got.Rungs, want)
	}
	if !strings.HasPrefix(got.Picture, "<svg") {
		t.Errorf("the picture is %q", got.Picture)
	}
	if got := get[solution](t, own(cube(10)...), "/ui/solve?from=aaaaaaaaaa&to=bbbbbbbbbb"); got.Picture != "" || got.Count != "3628800" {
		t.Errorf("a cube: got %d bytes of picture for %s ladders", len(got.Picture), got.Count)
	}
}

func TestSolutionSaysWhatWouldJoinTheWords(t *testing.T) {
	facts := get[solution](t, own("cat", "cot", "at", "an", "and"), "/ui/solve?from=cot&to=and").Facts
	if facts.Islands == nil || *facts.Islands != [2]int{2, 1} || facts.WithAddRemove == nil || *facts.WithAddRemove != 4 {
		t.Errorf("got %+v", facts)
	}
}
