package wordlist

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

// BenchmarkRead reads Debian's wpolish as it is, and saved in other ways.
func BenchmarkRead(b *testing.B) {
	data, err := os.ReadFile("/usr/share/dict/polish")
	if err != nil {
		b.Skip("wpolish is not installed")
	}
	words := mustRead(b, string(data), Options{}).Words
	clean := strings.Join(words, "\n")
	shuffled := func() string {
		words := strings.Fields(clean)
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		return strings.Join(words, "\n")
	}
	for _, form := range []struct {
		name string
		text func() string
	}{
		{"clean", func() string { return clean }},
		{"debian", func() string { return string(data) }},
		{"shuffled", shuffled},
		{"crlf", func() string { return strings.Join(words, "\r\n") }},
		{"capitals", func() string { return strings.ToUpper(clean) }},
		{"csv", func() string { return "word,count\n" + strings.Join(words, ",7\n") }},
		{"json", func() string { return `["` + strings.Join(words, `","`) + `"]` }},
	} {
		for name, opts := range map[string]Options{"all": {}, "length5": {Length: 5}, "length12": {Length: 12}} {
			b.Run(form.name+"/"+name, func(b *testing.B) {
				text := form.text()
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					mustRead(b, text, opts)
				}
			})
		}
	}
}
