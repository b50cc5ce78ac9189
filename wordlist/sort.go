package wordlist

import (
	"slices"
	"strings"
	"sync"
)

const (
	// worthAThread is the fewest words whose handling repays waking a core.
	worthAThread = 1 << 15
	// fewWords is where insertion beats another pass over 256 counters.
	fewWords = 32
	// deepPrefix bounds the recursion; no real words share so many bytes.
	deepPrefix = 128
)

// sortStrings sorts by bytes, which is by code point.
//
// It is a stable radix sort from the first byte. Dictionaries come sorted by a
// locale, which is code point order but for accents and capitals, so most
// buckets turn out to be in order already and are left at once.
func sortStrings(words []string) {
	if len(words) <= fewWords {
		slices.Sort(words)
		return
	}
	var helpers sync.WaitGroup
	radixSort(bucket{words, make([]string, len(words)), make([]byte, len(words)), 0, isShuffled(words)}, &helpers)
	helpers.Wait()
}

// A bucket is words that share their first depth bytes, with scratch space of
// the same length.
type bucket struct {
	words, spare []string
	keys         []byte
	depth        int
	scattered    bool // their text lies all over a large list's
}

// isShuffled reports whether a list is large, and a sample of it far from sorted.
func isShuffled(words []string) bool {
	const samples = 64
	if len(words) < worthAThread {
		return false
	}
	descents := 0
	for i := 1; i < len(words); i += len(words) / samples {
		if words[i-1] > words[i] {
			descents++
		}
	}
	return descents > samples/4
}

// repack copies the words' text into one piece. Else each later pass over the sorted
// list would miss the cache on every word, which made reading shuffled acgt 1.8 times the work.
func repack(words []string) {
	text := strings.Join(words, "")
	for i, word := range words {
		words[i], text = text[:len(word)], text[len(word):]
	}
}

func radixSort(b bucket, helpers *sync.WaitGroup) {
	if b.scattered && len(b.words) < worthAThread {
		repack(b.words)
		b.scattered = false
	}
	switch {
	case len(b.words) <= fewWords:
		insertionSort(b.words)
		return
	case slices.IsSorted(b.words):
		return
	case b.depth >= deepPrefix:
		slices.Sort(b.words)
		return
	}
	// A word that has ended gets key 0, and so shares a bucket with words that
	// go on with a NUL. Later keys, or the comparisons above, tell them apart.
	var ends [256]int32
	lowest, highest := byte(255), byte(0)
	for i, word := range b.words {
		var key byte
		if b.depth < len(word) {
			key = word[b.depth]
		}
		b.keys[i] = key
		ends[key]++
		lowest, highest = min(lowest, key), max(highest, key)
	}
	used := ends[lowest : int(highest)+1]
	if lowest != highest {
		var start int32
		for i, count := range used {
			used[i], start = start, start+count
		}
		for i, key := range b.keys {
			b.spare[ends[key]] = b.words[i]
			ends[key]++
		}
		copy(b.words, b.spare)
	}
	var start int32
	for _, end := range used {
		part := bucket{b.words[start:end], b.spare[start:end], b.keys[start:end], b.depth + 1, b.scattered}
		start = end
		if len(part.words) >= worthAThread {
			helpers.Go(func() { radixSort(part, helpers) })
		} else if len(part.words) > 1 {
			radixSort(part, helpers)
		}
	}
}

func insertionSort(words []string) {
	for i := 1; i < len(words); i++ {
		word, at := words[i], i
		for ; at > 0 && word < words[at-1]; at-- {
			words[at] = words[at-1]
		}
		words[at] = word
	}
}
