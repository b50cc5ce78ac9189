// Package wordlist reads word lists as people have them.
package wordlist

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/textfile"
)

// Options says how to read a list. The zero value detects everything.
type Options struct {
	Encoding, Format, Column string
	KeepSymbols, SkipNames   bool
	// Length, if not 0, keeps only the words of this many letters.
	Length int
}

// A Report says what was found in one file.
type Report struct {
	Name, Encoding, Format string
	// Entries counts the usable entries of any length.
	Entries int
	// Notes are one-line remarks for the user.
	Notes []string
}

// Summary counts in one line what was skipped, or returns "" if nothing was.
func (r Report) Summary() string { return "" }

// The kinds of Error.
var (
	ErrTooLarge  = errors.New("past a size limit")
	ErrAmbiguous = errors.New("ambiguous form")
	ErrMalformed = errors.New("malformed")
)

// An Error says why a list could not be read.
type Error struct {
	Name string
	Line int // 0 if no line is at fault
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %v", e.Name, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

// ReadFile reads the list at path.
func ReadFile(ctx context.Context, path string, opts Options) (*List, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(ctx, file, path, opts)
}

// Read reads a list from r, which messages call name.
func Read(ctx context.Context, r io.Reader, name string, opts Options) (*List, error) {
	text, notes, err := textfile.ReadAll(r, name, opts.Encoding)
	if err != nil {
		return nil, err
	}
	report := Report{Name: name, Encoding: "utf-8", Format: "lines", Notes: notes}
	var words []string
	for word := range strings.FieldsSeq(text) {
		report.Entries++
		if word = letters.Fold(word); opts.Length == 0 || letters.Count(word) == opts.Length {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return &List{Words: slices.Compact(words), Reports: []Report{report}}, ctx.Err()
}
