package wordlist

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// A lineScanner is the fast path for lists of a word per line. It takes from a block
// the lines that are words of simple letters, and leaves the others for the
// general path.
//
// It looks at 64 bytes at a time, as masks with a bit for each byte. A line in
// which every pair of bytes is allowed is folded already, and has as many
// letters as it has bytes that start a rune, so it is never read on its own.
// Any other line is folded rune by rune if it can be.
type lineScanner struct {
	alphabet *alphabet
	length   int // of the words to keep; 0 for all
	// leavesCapitals is for a casing that the alphabet does not know.
	leavesCapitals bool

	text []byte
	// text[runStart:runEnd] is kept lines that are not yet copied to plain.
	runStart, runEnd int
	// Line ends are counted up to counted, and only when a line is left over.
	counted, line int

	plain, capital    kept
	entries, capitals int // of any length
	slowLines         []slowLine
	folded            []byte // scratch
}

type kept struct {
	records []byte
	count   int
}

func (k kept) chunk() chunk { return chunk{string(k.records), k.count} }

// A slowLine is a line of the block, and its distance from the first.
type slowLine struct {
	text []byte
	line int
}

const strideSize = 64

// A stride is 64 bytes of text, after the byte that precedes them.
type stride [1 + strideSize]byte

// run scans the lines of text. The results hold until the next run.
func (s *lineScanner) run(text []byte) {
	if len(text) > 0 && text[len(text)-1] != '\n' {
		text = append(text, '\n')
	}
	*s = lineScanner{
		alphabet: s.alphabet, length: s.length, leavesCapitals: s.leavesCapitals, text: text, slowLines: s.slowLines[:0],
		plain: kept{records: s.plain.records[:0]}, capital: kept{records: s.capital.records[:0]},
	}
	// A word is kept if its runes with the newline are shortest plus at most span.
	shortest, span := 2, uint(maxLetters-1)
	if s.length != 0 {
		shortest, span = min(s.length, maxLetters)+1, 0
	}
	var (
		start, runes int    // of the current line, as far as earlier strides go
		faulty       uint64 // not 0 if those strides had a fault in it
		edge         stride
	)
	for base := 0; base < len(text); base += strideSize {
		window := &edge
		if base > 0 && base+strideSize <= len(text) {
			window = (*stride)(text[base-1:])
		} else {
			edge.load(text, base)
		}
		ends, starts, faults := s.alphabet.scan(window)
		s.entries += bits.OnesCount64(ends)
		for ; ends != 0; ends &= ends - 1 {
			line := ends ^ (ends - 1)
			next := base + bits.TrailingZeros64(ends) + 1
			runes += bits.OnesCount64(starts & line)
			if faulty|faults&line != 0 || runes > maxLetters {
				s.foldLine(start, next)
			} else if uint(runes-shortest) <= span {
				s.keep(start, next)
			}
			starts &^= line
			faults &^= line
			start, runes, faulty = next, 0, 0
		}
		runes += bits.OnesCount64(starts)
		faulty |= faults
	}
	s.flush()
}

// load fills the stride at either edge of text, padding it with letters.
func (w *stride) load(text []byte, base int) {
	w[0] = '\n'
	if base > 0 {
		w[0] = text[base-1]
	}
	for i := 1 + copy(w[1:], text[base:]); i < len(w); i++ {
		w[i] = 'a'
	}
}

// scan marks the bytes that are newlines, that start a rune, and that may not
// follow the byte before them. A pair's flags lie eight bits apart, so those of
// eight pairs add up side by side.
func (a *alphabet) scan(w *stride) (ends, starts, faults uint64) {
	var allowed uint64
	for i := strideSize - 8; i >= 0; i -= 8 {
		group := (*[9]byte)(w[i:])
		flags := a.pairs[pair(group[7:])]
		flags = 2*flags + a.pairs[pair(group[6:])]
		flags = 2*flags + a.pairs[pair(group[5:])]
		flags = 2*flags + a.pairs[pair(group[4:])]
		flags = 2*flags + a.pairs[pair(group[3:])]
		flags = 2*flags + a.pairs[pair(group[2:])]
		flags = 2*flags + a.pairs[pair(group[1:])]
		flags = 2*flags + a.pairs[pair(group[0:])]
		ends = ends<<8 | uint64(uint8(flags/endsLine))
		starts = starts<<8 | uint64(uint8(flags/startsRune))
		allowed = allowed<<8 | uint64(flags/mayFollow)
	}
	return ends, starts, ^allowed
}

func pair(b []byte) uint16 { return binary.LittleEndian.Uint16(b) }

// keep takes the line text[start:next] as it is.
func (s *lineScanner) keep(start, next int) {
	if start != s.runEnd {
		s.flush()
		s.runStart = start
	}
	s.runEnd = next
	s.plain.count++
}

func (s *lineScanner) flush() {
	s.plain.records = append(s.plain.records, s.text[s.runStart:s.runEnd]...)
	s.runStart = s.runEnd
}

// foldLine takes the line text[start:next] folded, or leaves it over.
func (s *lineScanner) foldLine(start, next int) {
	line := s.text[start : next-1]
	if len(line) == 0 {
		s.entries--
		return
	}
	s.flush()
	folded, count, capital := s.alphabet.fold(s.folded[:0], string(line))
	if count == 0 || count > maxLetters || capital && s.leavesCapitals {
		s.entries--
		s.line += bytes.Count(s.text[s.counted:start], []byte{'\n'})
		s.counted = start
		s.slowLines = append(s.slowLines, slowLine{line, s.line})
		return
	}
	into := &s.plain
	if capital {
		into = &s.capital
		s.capitals++
	}
	if s.folded = folded; s.length == 0 || count == s.length {
		into.records = append(append(into.records, folded...), '\n')
		into.count++
	}
}
