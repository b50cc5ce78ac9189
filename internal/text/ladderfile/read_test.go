package ladderfile

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/doublets/doublets/internal/msg"
)

// brief writes what an entry states: "2: [cat cot] cat→cot par=1 anagram jamo".
func brief(e Entry) string {
	s := fmt.Sprintf("%d: %v", e.Line, e.Ladder)
	if e.From+e.To != "" {
		s += " " + e.From + "→" + e.To
	}
	if e.Par != nil {
		s += fmt.Sprint(" par=", *e.Par)
	}
	if e.Moves != 0 {
		s += " " + e.Moves.String()
	}
	return strings.TrimSpace(s + " " + string(e.Unit))
}

func TestLine(t *testing.T) {
	for want, lines := range map[string][]string{
		"[cat cot dot]": {
			"cat cot dot", "cat,cot,dot", " cat, cot ; dot. ", "cat->cot-->dot", "cat => cot > dot", "cat → cot ➡️ dot",
			"cat-cot-dot", "cat\u00a0cot\u200b\tdot", "['cat', 'cot', 'dot']", `["cat","cot","dot"]`, "- **cat** – cot — dot",
			"12. cat cot dot", "#12 cat cot dot", "1) cat 2) cot 3) dot", "Day 12: cat cot dot", "2026-01-31: cat cot dot",
			"cat cot dot (2 steps)", "cat cot dot # mine", "cat、cot，dot", "cat/cot/dot",
		},
		"[cat cot dot] par=2":         {"cat cot dot (par 2)", "cat, cot, dot, Par: 2", "cat cot dot par=2", "cat cot dot [par 2 steps]"},
		"[cat cot dot] cat→dot":       {"cat → dot: cat cot dot", "1. cat->dot: cat->cot->dot", "cat to dot: cat, cot, dot"},
		"[cat cot dot] cat→dot par=3": {"Puzzle 1: cat -> dot: cat cot dot (par 3)"},
		"[CAT Cot]":                   {"CAT Cot"},
		"[bar par]":                   {"bar par"},
		"[can't cant]":                {"can't cant"},
		"[1033 1733 3733]":            {"1033 1733 3733", "1033, 1733, 3733.", "1. 1033->1733->3733"},
		"[사랑 사람]":                     {"사랑→사람 (1단계)"},
		"[काम नाम]":                   {"काम, नाम"},
	} {
		for _, line := range lines {
			if got := brief(Line(line, Options{})); got != "0: "+want {
				t.Errorf("%q gave %s, want %s", line, got, want)
			}
		}
	}
	for _, line := range []string{"=a< a-b c,d", "=a< -> a-b -> c,d", "=a<→a-b→c,d", "=a<; a-b; c,d"} {
		if got := brief(Line(line, Options{Symbols: true})); got != "0: [=a< a-b c,d]" {
			t.Errorf("with symbols, %q gave %s", line, got)
		}
	}
}

const (
	csvHeader  = "format,from,to,steps,ladder,count,difficulty,moves,unit,seed\n"
	csvRow     = "1,cat,cot,1,cat cot,1,4,\"substitute,anagram\",jamo,7\n"
	jsonPuzzle = `{"format":1,"from":"cat","to":"cot","steps":1,"ladder":["cat","cot"],"moves":"substitute,anagram","unit":"jamo"}`
	puzzle     = "[cat cot] cat→cot par=1 substitute,anagram jamo"
)

func TestRead(t *testing.T) {
	for _, test := range []struct{ name, text, want, note string }{
		{"lines", "# mine\r\ncat cot\r\n\r\n```\n#3 dog,dig", "2: [cat cot]|5: [dog dig]", ""},
		{"downwards", "cat\n↓\ncot\ndot\n(par 2)\n\n1. dog\n2. dig\n", "1: [cat cot dot] par=2|7: [dog dig]", ""},
		{"words that name columns", "ladder,madder\npath,bath\n", "1: [ladder madder]|2: [path bath]", ""},
		{"brackets", "[cat, cot]\n['dog', 'dig']", "1: [cat cot]|2: [dog dig]", ""},
		{"CSV", "\ufeff" + csvHeader + csvRow + ",,,\n" + csvHeader + csvRow, "2: " + puzzle + "|5: " + puzzle, ""},
		{"a spreadsheet's CSV", "sep=;\nMy puzzles;;\n#;Unit;Ladder;From;To;Steps;Moves\n1;JAMO;cat → cot;cat;cot;1,00;substitute, anagram\n",
			"4: " + puzzle, "in:2: skipped as a title"},
		{"a ladder above a table", "dog dig\n" + csvHeader + csvRow, "1: [dog dig]|3: " + puzzle, ""},
		{"tabs", "id\tanswer\tpar\tsteps\n\tcat cot\t1\t5\n", "2: [cat cot] par=1", ""},
		{"Markdown", "| start | end | solution |\n|---|:-:|---|\n| cat | cot | cat, cot |\n", "3: [cat cot] cat→cot", ""},
		{"no answers", "from,to,par\ncat,dog,3\n", "2: [] cat→dog par=3", "in:2: no \"ladder\" in 1 of 1"},
		{"JSON lines", jsonPuzzle + "\n\n" + jsonPuzzle + jsonPuzzle, "1: " + puzzle + "|3: " + puzzle + "|3: " + puzzle, ""},
		{"JSON over lines", "[\n" + strings.ReplaceAll(jsonPuzzle, `,"`, ",\n\"") + ",\n" + jsonPuzzle + "\n]", "2: " + puzzle + "|10: " + puzzle, ""},
		{"the API's JSON", `{"items":[` + jsonPuzzle + `],"complete":true,"tags":["a","b"]}`, "1: " + puzzle, ""},
		{"rules in the wrapper", `{"moves":["substitute","anagram"],"unit":"jamo","days":{"mon":{"From":"cat","To":"cot","par":"1","ladder":"cat cot"}}}`,
			"1: " + puzzle, ""},
		{"JSON ladders", "[\"cat\",\"cot\"]\n[[\"a\",\"b\"],[11,12]]\n[\"dog dig\"]", "1: [cat cot]|2: [a b]|2: [11 12]|3: [dog dig]", ""},
		{"a note above JSON", "doublets: seed 7\n" + jsonPuzzle, "2: " + puzzle, "in:1: skipped"},
	} {
		entries, notes, err := Read(t.Context(), strings.NewReader(test.text), "in", Options{})
		var got []string
		for e := range entries.All() {
			got = append(got, brief(e))
		}
		if err != nil || strings.Join(got, "|") != test.want {
			t.Errorf("%s: got %q, %v; want %s", test.name, got, err, test.want)
		}
		if note := strings.Join(msg.Lines(notes), "\n"); !strings.HasPrefix(note, test.note) || test.note == "" && note != "" {
			t.Errorf("%s: the notes are %q, want %q", test.name, notes, test.note)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                    "in: found nothing to check",
		"# cat cot\n":         "in: found nothing to check",
		"hello\n":             "in: found nothing to check",
		"[]":                  "in: found nothing to check",
		csvHeader:             "in: found nothing to check",
		"cat\x00cot":          "in:1: this is binary",
		csvRow:                "in:1: this is a row of generate's CSV without its header",
		"format,rungs\n3,a b": "in:2: this puzzle is in format 3",
		jsonPuzzle + "\n" + `{"ladder":{"a":1},"format":3}`: "in:2: this puzzle is in format 3",
		`{"format":3,"puzzles":[` + jsonPuzzle + "]}":       "in:1: this puzzle is in format 3",
		csvHeader + csvRow + "#N/A" + csvRow[1:]:            `in:3: format is "#N/A"`,
		csvHeader + "1,cat,cot,1.5,cat cot":                 `in:2: steps is "1.5"`,
		csvHeader + "1,cat,cot,1,cat cot,1,4,swap":          `in:2: unknown move "swap"`,
		csvHeader + "1,cat,cot,1,cat cot,1,4,,word":         `in:2: unknown unit "word"`,
		csvHeader + "1,cat":                                 `in:2: this has no "ladder"`,
		csvHeader + "1,cat,cot,1,\"cat cot\n1,dog,dig\n":    "in:2: a quote opens here and is not closed",
		"id,ladder\n1,cat,cot":                              "in:2: this row has more cells",
		"ladder,answer,id\n":                                "in:1: columns 1 and 2 mean the same",
		jsonPuzzle + "\n" + jsonPuzzle[:40]:                 "in:2: the JSON is cut off",
		jsonPuzzle + "\n\n{cat}":                            "in:3: this is not valid JSON",
		jsonPuzzle + "\n" + `{"word":"cat"}`:                `in:2: this has no "ladder"`,
		`{"items":[` + jsonPuzzle + ",\n{}]}":               `in:2: this has no "ladder"`,
		`{"ladder":[["cat"]]}`:                              `in:1: cannot read "ladder"`,
		`{"ladder":"cat cot","answer":"a b"}`:               `in:1: "answer" means the same`,
		strings.Repeat("[", 999):                            "in:1: more than the limit of 32",
	} {
		if _, _, err := Read(t.Context(), strings.NewReader(text), "in", Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{csvHeader + csvRow, jsonPuzzle, "1. cat → dot: cat cot dot (par 2)\ncat\ncot"} {
		f.Add(text, false)
	}
	f.Fuzz(func(t *testing.T, text string, symbols bool) {
		entries, _, err := Read(t.Context(), strings.NewReader(text), "in", Options{Symbols: symbols})
		if (err == nil) == (entries.Len() == 0) {
			t.Errorf("got %d entries and %v", entries.Len(), err)
		}
		for e := range entries.All() {
			if e.Line < 1 || len(e.Ladder) == 0 && (e.From == "" || e.To == "") {
				t.Errorf("cannot check %s", brief(e))
			}
		}
	})
}

func TestALargeFileIsReadAcrossItsBlocks(t *testing.T) {
	const rows = 30_000
	for name, text := range map[string]string{
		"lines":      strings.Repeat("cat\ncot\n(par 1)\n\n", rows),
		"CSV":        "note,ladder,par\n" + strings.Repeat("\"two\nlines\n\n\",cat cot,1\n", rows),
		"JSON lines": strings.Repeat(jsonPuzzle+"\n\n\n\n", rows),
		"an array":   "[" + strings.Repeat(jsonPuzzle+",\n\n\n\n", rows) + "]",
	} {
		entries, _, err := Read(t.Context(), strings.NewReader(text), "in", Options{})
		last := Entry{}
		for last = range entries.All() {
			if fmt.Sprint(last.Ladder, *last.Par) != "[cat cot] 1" {
				t.Fatalf("%s: got %s", name, brief(last))
			}
		}
		if err != nil || entries.Len() != rows || (last.Line-1)/4 != rows-1 {
			t.Errorf("%s: got %d entries, the last on line %d: %v", name, entries.Len(), last.Line, err)
		}
	}
}

func TestReadingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Read(ctx, strings.NewReader("cat cot\n"), "in", Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
