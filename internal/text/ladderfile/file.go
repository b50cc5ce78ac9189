package ladderfile

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

// The limits on each kind of file. A million puzzles in JSON take about 150 MiB.
var (
	maxLaddersSize = text.MiB(256, "a file of ladders")
	maxLadders     = text.Limit{Most: 5_000_000, Unit: "ladders", Of: "a file"}
	maxPairsSize   = text.MiB(64, "a file of pairs")
	maxPairs       = text.Limit{Most: 5_000_000, Unit: "pairs", Of: "a file"}
	maxPuzzlesSize = text.MiB(32, "a file of puzzles")
	maxPuzzles     = text.Limit{Most: 200_000, Unit: "puzzles", Of: "a file"}
	maxEntrySize   = text.MiB(1, "one ladder, puzzle or pair")
)

// file is a file that is being read, and what it has held so far.
type file struct {
	Options
	ctx  context.Context
	name string
	most text.Limit // on its entries or pairs

	text string // what is left, or for a pipe, what is left of all that has come
	line int    // on which text starts
	// more waits for a pipe to give more lines. It is nil for a file.
	more func() (string, error)
	err  error // which has ended the reading early

	table   header // of the puzzles, if they are in a table
	entries Entries
	pairs   []Pair
	notes   []*msg.Message
}

// open reads the whole text of a file. Any error comes from [file.finish].
func open(ctx context.Context, r io.Reader, name string, opts Options, size, most text.Limit) *file {
	written, err := text.ReadAll(ctx, r, name, size)
	return &file{Options: opts, ctx: ctx, name: name, most: most, text: text.WithoutInvisible(written), line: 1, err: err}
}

// finish places the error of a reader. An early end is the cause of whatever the reader made of it.
func (f *file) finish(err error) error {
	if f.err != nil && !errors.Is(f.err, io.EOF) {
		err = f.err
	}
	return text.ErrorAt(f.name, 0, err)
}

// mayGoOn reports false once a limit is passed or the context has ended.
func (f *file) mayGoOn(line, entrySize int) bool {
	switch {
	case f.entries.Len()+len(f.pairs) > f.most.Most:
		f.err = f.most.Exceeded(line)
	case entrySize > maxEntrySize.Bytes():
		f.err = maxEntrySize.Exceeded(line)
	case f.err == nil:
		f.err = f.ctx.Err()
	}
	return f.err == nil
}

// fill waits until there is text, and reports false at the end.
func (f *file) fill() bool {
	for f.text == "" && f.err == nil && f.more != nil {
		f.text, f.err = f.more()
	}
	return f.mayGoOn(f.line, 0) && f.text != ""
}

// peekLine returns the first line of the text, and skipLine passes over it.
func (f *file) peekLine() string {
	line, _, _ := strings.Cut(f.text, "\n")
	return line
}

func (f *file) skipLine() {
	_, f.text, _ = strings.Cut(f.text, "\n")
	f.line++
}

// note remarks on a line. A fault that every row of a large file has would otherwise fill the memory with notes.
func (f *file) note(line int, code, english string, args ...any) {
	const most = 1000
	if len(f.notes) > most {
		return
	}
	note := msg.New(code, english, args...)
	if len(f.notes) == most {
		note = msg.New("more-unread", "more is passed over from here on, without a note")
	}
	note.File, note.Line = f.name, line
	f.notes = append(f.notes, note)
}
