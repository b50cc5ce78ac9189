package wordlist

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A form writes words as people do. In pattern, W stands for a word, C for its
// count, and N for its number in the list.
type form struct {
	before, pattern, between, after string
	perLine                         int // if not 0, a line ends after so many
}

func (f form) write(words []string) string {
	var text strings.Builder
	text.WriteString(f.before)
	for i, word := range words {
		if i > 0 && f.perLine > 0 && i%f.perLine == 0 {
			text.WriteString("\n")
		} else if i > 0 {
			text.WriteString(f.between)
		}
		text.WriteString(strings.NewReplacer("W", word, "U", strings.ToUpper(word), "C", fmt.Sprint(37*(len(words)-i)), "N", fmt.Sprint(i+1)).Replace(f.pattern))
	}
	return text.String() + f.after
}

// Detection goes by names such as "word" and "count", which are also words.
func TestAwkwardWordsInEveryForm(t *testing.T) {
	awkward := strings.Fields(`word words count rank id no n a the of to in list data total sum nan null true none
		noun verb type score level term entry sep e inf letters index cold warm café straße 단어 빈도 사랑`)
	random := rand.New(rand.NewPCG(9, 10))
	for _, f := range []form{
		{"", "W", "\n", "", 0},
		{"My List (2024)\n\n", "U", "\n", "\n", 0},
		{"", `"W"`, ",\n", "\n", 0},
		{"", "W", " ", "\n", 0},
		{"", "W", ", ", "\n", 0},
		{"", "W", " ", "\n", 7},
		{"", "W", ",", "\n", 7},
		{"", "W\tsome sort of thing", "\n", "\n", 0},
		{"", "W: a thing, of some sort", "\n", "\n", 0},
		{"", "W is a sort of thing [n]", "\n", "\n", 0},
		{"", "W C", "\n", "\n", 0},
		{"", "   C W", "\n", "\n", 0},
		{"", "U;C", "\n", "\n", 0},
		{"", "N,W,C", "\n", "\n", 0},
		{"word,count\n", "W,C", "\n", "\n", 0},
		{"rank\tword\n", "N\tW", "\n", "\n", 0},
		{"word,pos\n", "W,noun", "\n", "\n", 0},
		{"[", `"W"`, ", ", "]", 0},
		{`{"words": [`, `"W"`, ", ", "]}", 0},
		{"{", `"W": C`, ", ", "}", 0},
		{"{", `"W": "a sort of thing"`, ", ", "}", 0},
		{"{", `"W": {"count": C}`, ", ", "}", 0},
		{"[", `{"word": "W", "count": C}`, ", ", "]", 0},
		{"[", `["W", C]`, ", ", "]", 0},
	} {
		refused := 0
		const rounds = 200
		for range rounds {
			random.Shuffle(len(awkward), func(i, j int) { awkward[i], awkward[j] = awkward[j], awkward[i] })
			words := awkward[:3+random.IntN(20)]
			want := &List{Words: slices.Sorted(slices.Values(words))}
			if strings.Contains(f.pattern, "C") || strings.HasPrefix(f.before, "rank") {
				for _, word := range want.Words {
					want.Ranks = append(want.Ranks, 1+slices.Index(words, word))
				}
			}
			text := f.write(words)
			got, err := Read(t.Context(), strings.NewReader(text), "list", Options{})
			switch {
			case errors.Is(err, ErrAmbiguous) && f.perLine > 0 && len(words) <= 2*f.perLine:
				refused++ // two lines of such words may as well be definitions
			case err != nil:
				t.Fatalf("%q: %v", text, err)
			case describe(got) != describe(want):
				t.Fatalf("%q: got %s", text, describe(got))
			}
		}
		if refused > rounds/3 {
			t.Errorf("%+v: %d of %d were refused", f, refused, rounds)
		}
	}
}
