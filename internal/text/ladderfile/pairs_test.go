package ladderfile

import (
	"slices"
	"strings"
	"testing"
)

func TestOnePairInManyForms(t *testing.T) {
	for _, text := range []string{
		"cold warm", "  cold   warm \r\n", "cold\twarm\n", "cold,warm", "cold, warm,,", "cold;warm", "cold | warm",
		"cold->warm", "cold --> warm", "cold => warm", "cold→warm", "cold - warm", "cold\u00a0warm", "cold warm,",
		`"cold","warm"`, `"cold" "warm"`, "'cold', 'warm'", "“cold” “warm”", "cold warm # easy",
		"# mine\n\n// too\ncold warm\n,\n", "```\ncold warm\n```", "\ufeffcold warm", "\xff\xfec\x00o\x00l\x00d\x00 \x00w\x00a\x00r\x00m\x00",
		"from,to\ncold,warm", "From To\ncold warm", "sep=;\nfrom;to\ncold;warm", "id,to,note,from\n1,warm,\"a, b\",cold",
		"from\tto\tnote\ncold\twarm\tan easy one", "id,start,end\n,cold,warm",
	} {
		got, notes, err := ReadPairs(t.Context(), strings.NewReader(text), "f", Options{})
		if err != nil || notes != nil || len(got) != 1 || got[0].From != "cold" || got[0].To != "warm" {
			t.Errorf("%q: got %v, %q, %v", text, got, notes, err)
		}
	}
}

func TestOrderAndLines(t *testing.T) {
	got, _, err := ReadPairs(t.Context(), strings.NewReader("start end\n\nCo-op don't\nfrom to\n사랑 이별\n1033 8179"), "f", Options{})
	want := []Pair{{"start", "end", 1}, {"Co-op", "don't", 3}, {"from", "to", 4}, {"사랑", "이별", 5}, {"1033", "8179", 6}}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestGuessesAreNoted(t *testing.T) {
	for text, want := range map[string]string{"start,end\ncold,warm": "f:1: read as a header", "Week five\ncold,warm": "f:1: \"Week five\" was skipped", "Easy ones\ncold,warm": "as a title", "cold warm\nWeek 6": "f:2: "} {
		if got, notes, err := ReadPairs(t.Context(), strings.NewReader(text), "f", Options{}); err != nil || len(got) != 1 || len(notes) != 1 || !strings.Contains(notes[0].Error(), want) {
			t.Errorf("%q: got %v, %q, %v", text, got, notes, err)
		}
	}
}

func TestTitlesAboveTheHeader(t *testing.T) {
	for _, title := range []string{"Spring puzzles,\n,", "Spring puzzles\n", "Weekly Report,\n,", "Weekly report\n", "Week,12\n", "Ladders for class 3\n# mine"} {
		got, notes, err := ReadPairs(t.Context(), strings.NewReader(title+"\nfrom,to\nlamp,limb\n"), "f", Options{})
		if err != nil || !slices.Equal(got, []Pair{{"lamp", "limb", 4}}) || len(notes) != 1 || !strings.Contains(notes[0].Error(), "as a title") {
			t.Errorf("%q: got %v, %q, %v", title, got, notes, err)
		}
	}
	for _, pair := range []string{"Cold Warm", "cat,cold"} {
		if got, _, err := ReadPairs(t.Context(), strings.NewReader(pair+"\nstart,end\n"), "f", Options{}); err != nil || len(got) != 2 {
			t.Errorf("%q: got %v, %v", pair, got, err)
		}
	}
}

func TestMalformedLines(t *testing.T) {
	for _, line := range []string{"cold", "cold,", "cold cord card", "cold,cord,card", "ice cream,warm", "cold ->", "cold \x1bwarm", "co\x00ld warm"} {
		if _, _, err := ReadPairs(t.Context(), strings.NewReader("hit cog\n"+line), "f", Options{}); err == nil || !strings.HasPrefix(err.Error(), "f:2: ") {
			t.Errorf("%q: got %v", line, err)
		}
	}
}

func FuzzReadPairs(f *testing.F) {
	f.Add("from,to,x\n\"a\",b\n")
	f.Add("a -> b # c\n'd' e")
	f.Fuzz(func(t *testing.T, text string) {
		got, _, _ := ReadPairs(t.Context(), strings.NewReader(text), "f", Options{})
		for i, pair := range got {
			if !isPairWord(pair.From) || !isPairWord(pair.To) || i > 0 && pair.Line <= got[i-1].Line {
				t.Fatalf("unfit pair %+v", pair)
			}
		}
	})
}

func BenchmarkReadPairs(b *testing.B) {
	text := strings.Repeat("cold warm\n", 100_000)
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := ReadPairs(b.Context(), strings.NewReader(text), "f", Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
