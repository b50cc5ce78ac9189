package ladderfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/doublets/doublets/internal/msg"
)

func TestReadPuzzles(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "",
		"cold warm\nCat -> dog # easy\n":      "[cold warm]0 [Cat dog]0 ",
		"to,from\nwarm,cold\n":                "[cold warm]0 ",
		"ice-cream,warm\n":                    "[ice-cream warm]0 ",
		"from,to,answer\ncold,warm,4\n":       "[cold warm]0 ",
		"cat cot dot\ncold warm\n":            "[cat dot]3 [cold warm]2 ",
		"from,ladder,to\ncat,cat cot dot,dot": "[cat dot]3 ",
		`["cat","cot","dot"]`:                 "[cat dot]3 ",
		`{"from":"a","to":"b","theme":{"x":1},"clues":[[{}]],"seed":"x"}`: "[a b]0 ",
	} {
		entries, _, err := ReadPuzzles(t.Context(), strings.NewReader(text), "f", Options{})
		got := ""
		for _, e := range entries {
			got += fmt.Sprintf("%v%d ", e.Ends(), len(e.Ladder))
		}
		if err != nil || got != want {
			t.Errorf("%q gave %s, %v; want %s", text, got, err, want)
		}
	}
	if _, _, err := ReadPuzzles(t.Context(), strings.NewReader("cold warm\nlonely\n"), "f", Options{}); err == nil || !strings.HasPrefix(err.Error(), "f:2:") {
		t.Errorf("a line of one word gave %v", err)
	}
}

func TestLimitsAreNamed(t *testing.T) {
	for file, want := range map[string]string{
		strings.Repeat("a b\n", maxPuzzles.Most+5):                           "200000 puzzles",
		strings.Repeat("a ", 1<<20):                                          "1 MiB for one ladder",
		`{"ladder":["a","b"],"clues":["` + strings.Repeat("é", 1001) + `"]}`: "1000 characters",
	} {
		if _, _, err := ReadPuzzles(t.Context(), strings.NewReader(file), "f", Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", file, err, want)
		}
	}
}

func TestAFieldIsReadOrNamedWithItsLine(t *testing.T) {
	for file, want := range map[string]string{
		"from,to,seed\ncat,dog,7.":                    "seed 7, top 0",
		"from,to,seed\ncat,dog,７":                     "seed 7, top 0",
		"from,to,ｓｅｅｄ.\ncat,dog,'7":                   "seed 7, top 0",
		"from;to;seed\ncat;dog;7,00":                  "seed 7, top 0",
		"from,to,seed\ncat,dog,18446744073709551615":  "seed 18446744073709551615, top 0",
		"from,to,seed\ncat,dog,18446744073709551616":  "f:2: the seed",
		"from,to,seed\ncat,dog,1.23457E+18":           "f:2: the seed",
		"from,to,seed\ncat,dog,7.5":                   "f:2: the seed",
		"from;to;seed\ncat;dog;7,000":                 "f:2: the seed",
		"from,to,steps,seed\ncat,dog,few,7":           "f:2: steps is",
		"format,from,to,unit\n2,cat,dog,letter.":      "f:2: unknown unit",
		"from,to,seed\ncat,dog,seven":                 "f:2: the seed",
		"format,from,to,top,unit\n２,cat,dog,５０,ｊａｍｏ":  "seed 0, top 50",
		"format;from;to;top\n2;cat;dog;5,000":         "f:2: top is",
		`{"from":"cat","to":"dog","seed":[7]}`:        `f:1: "seed" was passed over`,
		`{"from":"cat","to":"dog","clues":{"a":"b"}}`: `f:1: "clues" was passed over`,
	} {
		entries, notes, err := ReadPuzzles(t.Context(), strings.NewReader(file), "f", Options{})
		got := strings.Join(msg.Lines(notes), "\n")
		if err != nil {
			got = err.Error()
		} else if got == "" {
			got = fmt.Sprintf("seed %d, top %d", entries[0].Seed, entries[0].Top)
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gave %s; want %s", file, got, want)
		}
	}
}
