package wordlist

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

var whyNotWord = text.WhyNotWord

// FuzzRead holds every reader to the invariants of a List and of an Error.
func FuzzRead(f *testing.F) {
	samples, _ := filepath.Glob("testdata/*/*")
	for _, path := range samples {
		data, _ := os.ReadFile(path)
		f.Add(string(data[:min(len(data), 300)]), uint8(0), "", false)
	}
	for format := range Formats() {
		f.Add("word,n\n\"a\",1\nb c,2\n", uint8(format), "1", true)
		f.Add(`{"a":{"words":[["b",1],{"c":2}]},"d":["e"]}`, uint8(format), "", false)
	}
	f.Fuzz(func(t *testing.T, text string, format uint8, column string, keepSymbols bool) {
		opts := Options{Format: Formats()[int(format)%len(Formats())], Column: column, KeepSymbols: keepSymbols}
		checkInvariants(t, text, "list", opts)
	})
}

// Scraps of syntax reach deeper in a second than random bytes do in minutes.
func TestScrapsOfSyntax(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	scraps := [][]string{
		{"\n", "\n", "\n", " ", ",", ",", ";", "\t", ":", `"`, "'", "#", "- ", "/", "word", "count", "cold", "Of", "é", "1", "2", "1,234", "0.5", "sep=", "===", "\u00a0", "\u200b", "[", "]"},
		{"[", "]", "{", "}", "[", "]", "{", "}", ",", ",", "\n", `"word":`, `"words":`, `"a":`, `"b":`, `"1":`, `"cold"`, `"a b"`, `""`, "1", "null", "[]", "{}", `["of"]`, `{"of":1}`},
	}
	for round := range 4000 {
		var text strings.Builder
		for range 1 + random.IntN(14) {
			text.WriteString(scraps[round%2][random.IntN(len(scraps[round%2]))])
		}
		opts := Options{KeepSymbols: random.IntN(4) == 0, Column: []string{"1", "2", "a", "word", "", "", "", "", "", ""}[random.IntN(10)]}
		if random.IntN(3) == 0 {
			opts.Format = Formats()[random.IntN(len(Formats()))]
		}
		checkInvariants(t, text.String(), []string{"list", "list", "a.csv", "a.dic", "a.json"}[random.IntN(5)], opts)
	}
}

func checkInvariants(t *testing.T, text, name string, opts Options) {
	defer func() {
		if fault := recover(); fault != nil {
			t.Fatalf("%q as %s with %+v: %v\n%s", text, name, opts, fault, debug.Stack())
		}
	}()
	list, err := Read(t.Context(), strings.NewReader(text), name, opts)
	if err != nil {
		if _, ok := errors.AsType[*Error](err); !ok || errors.Is(err, errEnough) || strings.Contains(err.Error(), "%!") {
			t.Fatalf("%q with %+v: unfit error %q", text, opts, err)
		}
		if errors.Is(err, ErrAmbiguous) && msg.From(err).Code != "which-encoding" {
			answers(t, err, opts, func(opts Options) (*List, error) { return Read(t.Context(), strings.NewReader(text), name, opts) })
		}
		return
	}
	for i, word := range list.Words {
		if i > 0 && list.Words[i-1] >= word || word == "" || letters.Fold(word) != word || whyNotWord(word, true) != "" {
			t.Fatalf("unfit word %q in %q", word, list.Words)
		}
	}
	if report := list.Reports[0]; report.Entries-report.Merged != len(list.Words) || list.Ranks != nil && len(list.Ranks) != len(list.Words) {
		t.Fatalf("%s does not fit %+v", describe(list), report)
	}
	opts.Length = 2
	short, err := Read(t.Context(), strings.NewReader(text), name, opts)
	want := list.Filter(func(i int) bool { return letters.Count(list.Words[i]) == opts.Length })
	if err != nil || describe(short) != describe(want) {
		t.Fatalf("by length: got %v, %v, want %s", short, err, describe(want))
	}
}

func FuzzLineScanner(f *testing.F) {
	f.Add("cold\nŻółw\n\n co-op\n"+strings.Repeat("é", 70), uint8(4))
	f.Fuzz(func(t *testing.T, text string, length uint8) {
		isDecodedAway := func(r rune) bool { return r < ' ' && r != '\n' || strings.ContainsRune("\u0085\u2028\u2029\ufeff", r) }
		if !utf8.ValidString(text) || strings.ContainsFunc(text, isDecodedAway) {
			t.Skip()
		}
		checkLineScanner(t, "a\n"+text, Options{Length: int(length % 8)})
	})
}

// FuzzWriters reads back what the standard library's writers make of entries.
func FuzzWriters(f *testing.F) {
	f.Add("cold", `a"b,c`, "<\\é'>")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		entries := []string{a, b, c}
		if slices.ContainsFunc(entries, func(e string) bool {
			return e == "" || len(e) > maxLetters || e != text.Trim(text.WithoutInvisible(e)) || whyNotWord(e, true) != ""
		}) {
			t.Skip()
		}
		var table strings.Builder
		rows := csv.NewWriter(&table)
		_ = rows.Write([]string{"id", "word"})
		var want []string
		for i, entry := range entries {
			_ = rows.Write([]string{strconv.Itoa(i), entry})
			want = append(want, letters.Fold(entry))
		}
		rows.Flush()
		slices.Sort(want)
		want = slices.Compact(want)
		array, _ := json.Marshal(entries)
		for _, text := range []string{table.String(), string(array)} {
			if got := mustRead(t, text, Options{KeepSymbols: true}).Words; !slices.Equal(got, want) {
				t.Fatalf("%q: got %q, want %q", text, got, want)
			}
		}
	})
}
