// Package ladderfile reads ladders as people write them, and files of ladders
// or puzzles (plain lines, JSON, and tables with a header) or of pairs of words.
package ladderfile

import (
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/text"
)

// An Entry is a ladder, or a puzzle with or without its answer. Its words are as
// they were written, and what the file does not say is zero.
type Entry struct {
	Line     int
	Ladder   []string // if empty, From and To are both set
	From, To string
	Par      *int
	Moves    doublets.Moves
	Unit     doublets.Unit
	Digraphs letters.Digraphs
	Origin

	// These have no bearing on a grade.
	IsChain bool // it states its steps as well as its par
	Theme   string
	Clues   []string // for the words after the first
	Seed    uint64
}

// Origin is the rest of what a par depends on. Only a file of format 2 or later gives it.
type Origin struct {
	List    string // names the words that the puzzle was made on
	Lang    string // of a user's list, if the user named it
	Top     int
	Folding text.Folding
	Phonics phonics.Teaching
}

// Options say how to read.
type Options struct {
	Symbols bool // words may hold punctuation, so it cannot be taken to separate them
}

// Read returns the entries of r, of which there is at least one, and one-line
// notes on what it passed over. Notes and errors begin with name.
func Read(ctx context.Context, r io.Reader, name string, opts Options) (_ *Entries, notes []*msg.Message, _ error) {
	f := open(ctx, r, name, opts, maxLaddersSize, maxLadders)
	if err := f.finish(f.readEntries()); err != nil {
		return new(Entries), nil, err
	}
	return &f.entries, f.notes, nil
}

func (f *file) readEntries() error {
	if err := f.readLayout(); err != nil {
		return err
	}
	hasSubstance, bare, firstBare := false, 0, 0
	for e := range f.entries.All() {
		hasSubstance = hasSubstance || len(e.Ladder) != 1 || e.From != ""
		if len(e.Ladder) == 0 {
			bare, firstBare = bare+1, cmp.Or(firstBare, e.Line)
		}
	}
	if !hasSubstance {
		return text.Malformed(0, "no-ladders", `found nothing to check; give a ladder on each line, as in "cold cord card", or generate's JSON or CSV`)
	}
	if bare > 0 {
		f.note(firstBare, "no-answers", `no "ladder" in %d of %d puzzles, so only their ends and par are checked`, bare, f.entries.Len())
	}
	return nil
}

// comments returns the rule for a table with the given separator, or for 0, plain lines.
func (o Options) comments(separator byte) text.Comments {
	return text.Comments{Symbols: o.Symbols, Separator: separator}
}

func (o Options) isComment(line string, separator byte) bool {
	line = text.Trim(line)
	_, isHint := text.SeparatorHint(line)
	return isHint || o.comments(separator).Starts(line)
}

// readLayout reads plain lines, up to the start of JSON or of a table if there is one.
func (f *file) readLayout() error {
	plain := plainReader{file: f}
	for isFirst := true; f.fill(); f.skipLine() {
		line := f.peekLine()
		if f.startsJSON(line) {
			plain.dropTitles()
			return f.readJSON()
		}
		if !f.mayGoOn(f.line, len(line)) {
			break
		}
		if h, found := f.findHeader(line, isFirst); found {
			plain.dropTitles()
			return f.readTable(h)
		}
		if lostHeader(line) {
			return text.Malformed(f.line, "no-header", "this is a row of generate's CSV without its header; put back the line that starts with format,from,to")
		}
		plain.read(line)
		isFirst = isFirst && (text.Trim(line) == "" || f.isComment(line, 0))
	}
	plain.flush()
	return nil
}

// dropTitles takes back the lines above JSON or a table, unless they hold a ladder.
func (p *plainReader) dropTitles() {
	p.flush()
	above := p.entries
	p.entries = Entries{}
	for e := range above.All() {
		if hasStep(e.Ladder) {
			p.entries.add(e)
		} else {
			p.note(e.Line, "title-skipped", "skipped as a title")
		}
	}
}

// hasStep reports whether some word follows from the one before by any move.
// Numbers do not count, as a date in a title would.
func hasStep(words []string) bool {
	for i := 1; i < len(words); i++ {
		a, b := lettersOf(words[i-1]), lettersOf(words[i])
		if min(len(a), len(b)) > 1 && !text.IsDigits(words[i]) && letters.Compare(a, b).Kind != letters.Unrelated {
			return true
		}
	}
	return false
}

func lettersOf(word string) []string { return letters.Split(letters.Fold(strings.TrimSpace(word))) }
