package api

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/doublets/doublets/internal/setter"
)

var classWords = strings.Fields("cat cot cog dog dig pig pin pan man map mop top chap chop shop ship chip")

func puzzlesIn(t *testing.T, reply setter.Made) []setter.Puzzle {
	t.Helper()
	puzzles := make([]setter.Puzzle, len(reply.Lines))
	for i, line := range reply.Lines {
		if err := json.Unmarshal([]byte(line), &puzzles[i]); err != nil {
			t.Fatal(err)
		}
	}
	return puzzles
}

func sheetBody(t *testing.T, lines []string, clues string) string {
	t.Helper()
	body, err := json.Marshal(setter.Layout{Lines: lines, ClueText: clues})
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}

func TestMakeDrawsWhatGenerateDoes(t *testing.T) {
	for _, order := range []string{"number=5", "number=3&chain=5&length=3&digraphs=ch,sh", "number=4&lang=ko&unit=jamo", "from=love&to=hate"} {
		want := get[struct{ Items []setter.Puzzle }](t, builtIn(), "/api/v1/generate?seed=7&"+order).Items
		if got := puzzlesIn(t, ask[setter.Made](t, builtIn(), "/ui/make/draw?seed=7&"+order, "{}")); len(got) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", order, got, want)
		}
	}
}

func TestMakeFillsInWhatTheOrderLeavesOpen(t *testing.T) {
	isThemed := func(p setter.Puzzle) bool { return p.Theme != "" }
	for _, c := range []struct {
		router *Router
		order  string
		holds  func(setter.Puzzle) bool
	}{
		{builtIn(), "", isThemed},
		{builtIn(), "lang=ko", isThemed},
		{builtIn(), "length=7", func(p setter.Puzzle) bool { return !isThemed(p) }},
		{builtIn(), "from=cold", func(p setter.Puzzle) bool { return p.From == "cold" }},
		{own(classWords...), "", func(p setter.Puzzle) bool { return len(p.From) == 3 && p.Steps >= 4 }},
		{own(classWords[:6]...), "", func(p setter.Puzzle) bool { return p.Steps >= 2 }},
		{own(classWords...), "chain=6", func(p setter.Puzzle) bool { return len(p.Ladder) == 6 }},
	} {
		reply := ask[setter.Made](t, c.router, "/ui/make/draw?seed=1&number=6&prefer-themes&"+c.order, "{}")
		puzzles := puzzlesIn(t, reply)
		if len(puzzles) != 6 || reply.Obstacles != nil || slices.ContainsFunc(puzzles, func(p setter.Puzzle) bool { return !c.holds(p) }) {
			t.Errorf("%q: got %+v", c.order, reply)
		}
	}
}

func TestMakeKeepsWhatTheOrderFixes(t *testing.T) {
	for _, c := range []struct {
		order, body string
		made        int
		kind        string
	}{
		{"length=5", "{}", 0, "length-absent"},
		{"steps=9", "{}", 0, "steps-too-many"},
		{"steps=3&number=3", `{"excludePairs": [["DOG", "cat"]]}`, 2, "puzzles-excluded"},
		{"steps=3&number=3", `{"excludeWords": "Cat,\n pig"}`, 1, "words-excluded"},
	} {
		reply := ask[setter.Made](t, own(classWords[:6]...), "/ui/make/draw?"+c.order, c.body)
		if len(reply.Lines) != c.made || len(reply.Obstacles) == 0 || reply.Obstacles[0].Kind != c.kind {
			t.Errorf("%s %s: got %+v", c.order, c.body, reply)
		}
	}
}

func TestMakeAddsAndRemovesCluesOnTheSheet(t *testing.T) {
	lines := ask[setter.Made](t, builtIn(), "/ui/make/draw?from=cat&to=cot&clues", "{}").Lines
	plain := ask[setter.Made](t, builtIn(), "/ui/make/sheet", sheetBody(t, lines, ""))
	clued := ask[setter.Made](t, builtIn(), "/ui/make/sheet?clues&title=%3Ci%3E", sheetBody(t, lines, "COT <b>bed"))
	if !slices.Equal(plain.Lines, lines) || strings.Contains(plain.CSV, "clues") {
		t.Errorf("without clues, %v became %v", lines, plain.Lines)
	}
	if !strings.Contains(clued.HTML, "&lt;b&gt;bed") || !strings.Contains(clued.HTML, "&lt;i&gt;") || !strings.Contains(clued.CSV, "<b>bed") {
		t.Errorf("with clues, got %+v", clued)
	}
	if again := ask[setter.Made](t, builtIn(), "/ui/make/sheet", sheetBody(t, clued.Lines, "")); again.HTML != plain.HTML {
		t.Errorf("a file's clues could not be turned off: %v", again.Lines)
	}
}

func TestMakeLaysOutASheetWhileAClueIsHalfWritten(t *testing.T) {
	lines := ask[setter.Made](t, builtIn(), "/ui/make/draw?from=cat&to=dot", `{"clues": "dot"}`).Lines
	sheet := ask[setter.Made](t, builtIn(), "/ui/make/sheet?clues", sheetBody(t, lines, "\ncot\ndot A small mark\ncat"))
	if want := (setter.Obstacle{Kind: "clue-unread", Number: 2}); !strings.Contains(sheet.HTML, "A small mark") || !reflect.DeepEqual(sheet.Remarks, []setter.Obstacle{want}) {
		t.Errorf("got %+v", sheet)
	}
}

func TestMakePromisesNoCluesThatItLacks(t *testing.T) {
	sheet := ask[setter.Made](t, own("zab", "zib", "ziv"), "/ui/make/sheet?clues", sheetBody(t, []string{"zab ziv"}, ""))
	if sheet.HTML == "" || strings.Contains(sheet.HTML, "clues will help") || len(sheet.Remarks) != 1 || sheet.Remarks[0].Kind != "clues-missing" {
		t.Errorf("got the remarks %+v, and the sheet %s", sheet.Remarks, sheet.HTML)
	}
}

func TestMakeSaysWhichPuzzlesEachWordBankServes(t *testing.T) {
	lines := ask[setter.Made](t, builtIn(), "/ui/make/draw?seed=1&number=25", "{}").Lines
	parts := strings.Split(ask[setter.Made](t, builtIn(), "/ui/make/sheet?word-bank", sheetBody(t, lines, "")).HTML, `<div class="part">`)[1:]
	for i, heading := range []string{"Word bank (1–12)", "Word bank (13–24)", "Word bank (25)"} {
		rung := puzzlesIn(t, setter.Made{Lines: lines})[12*i].Ladder[1]
		for _, want := range []string{heading, fmt.Sprintf("<h2>%d. ", 12*i+1), "<li>" + rung + "</li>"} {
			if len(parts) != 3 || !strings.Contains(parts[i], want) {
				t.Fatalf("part %d of %d lacks %s", i+1, len(parts), want)
			}
		}
	}
}

func TestMakeReopensAFileWhole(t *testing.T) {
	drawn := ask[setter.Made](t, builtIn(), "/ui/make/draw?seed=9223372036854775807&number=3&chain=5&length=3&digraphs=ch,sh", "{}")
	saved := ask[setter.Made](t, builtIn(), "/ui/make/sheet?clues", sheetBody(t, drawn.Lines, ""))
	for _, file := range []string{"\ufeff" + saved.CSV, strings.Join(saved.Lines, "\n")} {
		if opened := ask[setter.Made](t, builtIn(), "/ui/make/open", file); !slices.Equal(opened.Lines, saved.Lines) || opened.Length != 3 {
			t.Errorf("got %+v from %s", opened, file)
		}
		if ends := ask[setter.Ends](t, builtIn(), "/ui/make/ends", file).Pairs; len(ends) != 3 || ends[0][0] != puzzlesIn(t, saved)[0].From {
			t.Errorf("got the ends %v from %s", ends, file)
		}
	}
}

func TestMakeRefusesWithACauseAndALine(t *testing.T) {
	for _, c := range [][3]string{
		{"open", "from,to\ncat,dog\ncat\n", "3 no-ends"},
		{"open", "%PDF\x00\x01\x02", "1 binary"},
		{"ends", "", "0 no-puzzles[]"},
		{"open", strings.Repeat("cat dog\n", 401), "0 too-many-puzzles[401 400]"},
	} {
		var refusal Refusal
		err := json.Unmarshal(builtIn().Answer(t.Context(), "/ui/make/"+c[0], "", c[1]).Body, &refusal)
		if err != nil || !strings.HasPrefix(fmt.Sprintf("%d %s%v", refusal.Line, refusal.Cause, refusal.Values), c[2]) {
			t.Errorf("%s %.40q: got %+v (%v)", c[0], c[1], refusal, err)
		}
	}
}
