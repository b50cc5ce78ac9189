package main

import "unicode/utf8"

// build maps each word with one position blanked to the words that fit.
func build(path string) (edges int) {
	fits := map[string][]string{}
	eachLine(path, func(line []byte) {
		word := string(line)
		for i, letter := range word {
			pattern := word[:i] + "*" + word[i+utf8.RuneLen(letter):]
			others := fits[pattern]
			edges += len(others)
			fits[pattern] = append(others, word)
		}
	})
	return edges
}
