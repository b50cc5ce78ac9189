package ladderfile

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/msg"
)

// ReadPuzzles reads whatever [Read] or [ReadPairs] does, and an empty file. Each
// entry has two ends. The entries are not nil.
func ReadPuzzles(ctx context.Context, r io.Reader, name string, opts Options) (entries []Entry, notes []*msg.Message, err error) {
	f := open(ctx, r, name, opts, maxPuzzlesSize, maxPuzzles)
	asPairs, isJSON := *f, f.startsJSON(f.peekLine())
	err, entries = f.readLayout(), make([]Entry, 0, f.entries.Len())
	for e := range f.entries.All() {
		switch {
		case len(e.Ladder) > 1:
		case e.From != "" && e.To != "":
			e.Ladder = nil
		case err == nil:
			err = notAPair(e.Line, strings.Join(e.Ladder, " "))
		}
		entries = append(entries, e)
	}
	// A line of a pairs file, such as "ice-cream,warm", can look like a longer ladder.
	hasAnswers := slices.ContainsFunc(entries, func(e Entry) bool { return e.From != "" })
	if f.err != nil || f.table.has(formatField) || err == nil && (hasAnswers || isJSON) || asPairs.finish(asPairs.readPairs()) != nil {
		return entries, f.notes, f.finish(err)
	}
	// A table of pairs may use a column's name for something else, but what it loses must be said.
	if err != nil && f.table.names != nil {
		fault := msg.From(err)
		asPairs.note(fault.Line, "only-ends", "%s. Only the two ends of each row were read", fault.Sentence())
	}
	entries = entries[:0]
	for _, pair := range asPairs.pairs {
		entries = append(entries, Entry{Line: pair.Line, From: pair.From, To: pair.To})
	}
	return entries, asPairs.notes, nil
}

// Ends returns the ends that an entry states, or else those of its ladder.
func (e Entry) Ends() [2]string {
	ends := [2]string{e.From, e.To}
	if e.From == "" && len(e.Ladder) > 0 {
		ends[0] = e.Ladder[0]
	}
	if e.To == "" && len(e.Ladder) > 0 {
		ends[1] = e.Ladder[len(e.Ladder)-1]
	}
	return ends
}
