package wordlist

import (
	"strings"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

// A Report says what was found in one file.
type Report struct {
	Name     string
	Encoding string // such as "utf-8" or "cp949, gzip"
	Format   string // one of [Formats]
	// Column is the column or JSON key that held the words, and RankedBy the
	// one that ranked them, by name or number. Each is "" if there was none.
	Column, RankedBy string
	// Entries counts the entries that are words, of any length, with repeats
	// and names.
	Entries int
	// Merged counts the entries that repeat another, after folding. With
	// [Options.Length] it may count only those of that length.
	Merged int
	// Comments counts the comment and header lines.
	Comments int
	// Skipped has an element for each reason for which entries were left out.
	Skipped []Skip
	// Notes are remarks for the user that did not stop the reading. Each is an
	// [*Error] that names the file.
	Notes []error
}

// A Skip counts the entries that were left out for one reason.
type Skip struct {
	// Reason is a stable code: "symbols", "phrase", "control", "damaged", "no-word",
	// "title", "name" or "restricted". More may be added.
	Reason string
	Count  int
	// First holds the first few, as they were written.
	First []Entry
}

// An Entry is a piece of a file. Long text is cut short.
type Entry struct {
	Line int // 0 if unknown
	Text string
}

// Summary counts in one line what was skipped, or returns "" if nothing was.
func (r Report) Summary() string {
	if note := r.SummaryNote(); note != nil {
		return note.Error()
	}
	return ""
}

// SummaryNote is [Report.Summary] in the form of [Report.Notes], or nil.
func (r Report) SummaryNote() error {
	if len(r.Skipped) == 0 {
		return nil
	}
	counts := make([]any, len(r.Skipped))
	for i, skip := range r.Skipped {
		counts[i] = text.CountSkipped(skip.Reason, skip.Count)
		if len(skip.First) > 0 && skip.First[0].Line > 0 {
			where := map[bool]string{true: "%s on line %d", false: "%s from line %d on"}[skip.Count == 1]
			counts[i] = msg.New("skipped-at", where, counts[i], skip.First[0].Line)
		}
	}
	return msg.In(r.Name, msg.New("skipped", "skipped %s"+strings.Repeat(", %s", len(counts)-1), counts...))
}

// String returns the count and the reason in words, with any option that keeps
// such entries.
func (s Skip) String() string { return text.CountSkipped(s.Reason, s.Count).Error() }

// The reasons for which the readers skip an entry, beside those of [text.WhyNotWord].
const (
	forDamage     = "damaged"
	forNoWord     = "no-word"
	forTitle      = "title"
	forName       = "name"
	forRestricted = "restricted"
)
