package offensive

import (
	"slices"
	"testing"
)

func TestWords(t *testing.T) {
	words := Words()
	for word, want := range map[string]bool{"chink": true, "rape": true, "시발": true, "강간": true, "zebu": false, "cold": false, "사랑": false} {
		if slices.Contains(words, word) != want {
			t.Errorf("%s: got %v", word, !want)
		}
	}
}
