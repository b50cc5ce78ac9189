package setter

import (
	"context"
	"io"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/text/cluefile"
	"github.com/doublets/doublets/internal/text/ladderfile"
)

// readFiles reads the files that the flags name.
func (r *Generate) readFiles(ctx context.Context, c *op.Console) (err error) {
	opts := ladderfile.Options{Symbols: c.Catalog.HasSymbols()}
	readEach := func(flag string, paths []string, read func(io.Reader, string) error) {
		for _, path := range paths {
			if err == nil {
				err = c.ReadFile(ctx, path, flag, read)
			}
		}
	}
	if r.PairsFile != "" {
		err = c.ReadFile(ctx, r.PairsFile, "--pairs", func(file io.Reader, name string) error {
			entries, notes, err := ladderfile.ReadPuzzles(ctx, file, name, opts)
			if c.Notes(notes...); err == nil && len(entries) == 0 {
				return msg.Invalid("", `%s: found no puzzles; give two words on each line, as in "cold warm", or generate's JSON or CSV`, name)
			}
			r.Pairs, r.PairsFile = entries, name
			return err
		})
	}
	readEach("--exclude-puzzles", r.files.excludePuzzles, func(file io.Reader, name string) error {
		entries, notes, err := ladderfile.ReadPuzzles(ctx, file, name, opts)
		c.Notes(notes...)
		r.ExcludePuzzles = append(r.ExcludePuzzles, entries...)
		return err
	})
	readEach("--clue-file", r.files.clues, func(file io.Reader, name string) error {
		clues, notes, err := cluefile.Read(ctx, file, name, opts.Symbols)
		c.Notes(notes...)
		r.OwnClues = append(r.OwnClues, clues...)
		return err
	})
	if err == nil && r.files.excludeWords != nil {
		r.ExcludeWords, err = c.Catalog.ReadWords(ctx, c.Lists(r.files.excludeWords, "--exclude-words"), "--exclude-words")
	}
	return err
}
