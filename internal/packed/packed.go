// Package packed is the storage format of the embedded word lists: plain text
// from which the words of one length are read without touching the others.
//
// Three lines of header come first:
//
//	ranks 1 3 4     the rank of the words of level a, b, c and so on
//	common 2        how many levels, from a on, hold everyday words
//	bytes 0 0 5 18  the size of the section of words of 0, 1, 2... letters
//
// The sections follow, shortest words first. Each line is a word, a space and
// its level, and each section is in code point order.
package packed

import (
	"slices"
	"strconv"
	"strings"

	"github.com/doublets/doublets/wordlist"
)

// firstLevel is the mark of the most common words.
const firstLevel = 'a'

// Text is a list as Encode wrote it. The words that its methods return share
// its memory.
type Text string

// OfLength returns the words of that many letters, ranked as in the whole list.
func (t Text) OfLength(letters int) *wordlist.List {
	c := t.contents()
	var section string
	if letters >= 0 && letters < len(c.sections) {
		section = c.sections[letters]
	}
	list := newList(strings.Count(section, "\n"))
	for i := range list.Words {
		var line string
		line, section = cutLine(section)
		c.set(list, i, line)
	}
	return list
}

// List returns all the words.
func (t Text) List() *wordlist.List {
	c := t.contents()
	// The sections are sorted already, so merging them beats sorting afresh.
	// A space sorts before any letter, so sections compare as their first words do.
	queue := slices.DeleteFunc(c.sections, func(section string) bool { return section == "" })
	slices.Sort(queue)
	list := newList(strings.Count(string(t), "\n") - headerLines)
	for i := range list.Words {
		line, rest := cutLine(queue[0])
		c.set(list, i, line)
		if rest == "" {
			queue = queue[1:]
			continue
		}
		at := 0
		for ; at+1 < len(queue) && queue[at+1] < rest; at++ {
			queue[at] = queue[at+1]
		}
		queue[at] = rest
	}
	return list
}

const headerLines = 3

// contents is what the header says.
type contents struct {
	ranks        []int // by level
	commonLevels int
	sections     []string // by number of letters
}

func (t Text) contents() contents {
	ranks, rest := cutNumbers(string(t))
	common, rest := cutNumbers(rest)
	sizes, rest := cutNumbers(rest)
	sections := make([]string, len(sizes))
	for letters, size := range sizes {
		sections[letters], rest = rest[:size], rest[size:]
	}
	return contents{ranks: ranks, commonLevels: common[0], sections: sections}
}

// set makes a section's line the list's i-th word.
func (c *contents) set(list *wordlist.List, i int, line string) {
	level := int(line[len(line)-1] - firstLevel)
	list.Words[i] = line[:len(line)-len(" a")]
	list.Ranks[i] = c.ranks[level]
	list.Common[i] = level < c.commonLevels
}

func newList(words int) *wordlist.List {
	return &wordlist.List{
		Words:  make([]string, words),
		Ranks:  make([]int, words),
		Common: make([]bool, words),
	}
}

func cutLine(text string) (line, rest string) {
	end := strings.IndexByte(text, '\n')
	return text[:end], text[end+1:]
}

// cutNumbers reads a header line: a name, then numbers.
func cutNumbers(text string) (numbers []int, rest string) {
	line, rest := cutLine(text)
	fields := strings.Fields(line)[1:]
	numbers = make([]int, len(fields))
	for i, field := range fields {
		numbers[i], _ = strconv.Atoi(field) // Encode wrote it
	}
	return numbers, rest
}
