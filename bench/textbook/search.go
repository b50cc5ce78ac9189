package main

import (
	"maps"
	"slices"
	"unicode/utf8"
)

// list is the words of one length, and the letters that they use.
type list struct {
	words    map[string]bool
	alphabet []rune
}

func load(path string, length int) list {
	words, alphabet := map[string]bool{}, map[rune]bool{}
	var ascii [utf8.RuneSelf]bool
	eachLine(path, func(line []byte) {
		if len(line) < length || utf8.RuneCount(line) != length {
			return
		}
		word := string(line)
		words[word] = true
		for _, r := range word {
			if r >= utf8.RuneSelf {
				alphabet[r] = true
			} else if !ascii[r] {
				ascii[r], alphabet[r] = true, true
			}
		}
	})
	return list{words, slices.Sorted(maps.Keys(alphabet))}
}

type side struct {
	parent map[string]string
	level  []string
}

// search works from both ends, trying every letter in every position.
func (l list) search(from, to string) []string {
	start, end := &side{map[string]string{from: ""}, []string{from}}, &side{map[string]string{to: ""}, []string{to}}
	var guess []byte
	for near, far := start, end; len(near.level) > 0; {
		if len(far.level) < len(near.level) {
			near, far = far, near
		}
		level := near.level
		near.level = nil
		for _, word := range level {
			for i, held := range word {
				for _, letter := range l.alphabet {
					guess = append(utf8.AppendRune(append(guess[:0], word[:i]...), letter), word[i+utf8.RuneLen(held):]...)
					if !l.words[string(guess)] {
						continue
					}
					if _, seen := near.parent[string(guess)]; seen {
						continue
					}
					next := string(guess)
					near.parent[next], near.level = word, append(near.level, next)
					if _, met := far.parent[next]; met {
						ladder := start.trail(next)
						slices.Reverse(ladder)
						return append(ladder, end.trail(next)[1:]...)
					}
				}
			}
		}
	}
	return nil
}

func (s *side) trail(word string) (words []string) {
	for ; word != ""; word = s.parent[word] {
		words = append(words, word)
	}
	return words
}
