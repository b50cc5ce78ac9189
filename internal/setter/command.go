package setter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text/cluefile"
	"github.com/doublets/doublets/internal/text/ladderfile"
)

// Print writes the puzzles, and then the notes on them.
func (r *Generate) Print(ctx context.Context, c *op.Console) error {
	if err := r.readFiles(ctx, c); err != nil {
		return err
	}
	if c.Catalog.HasBlocklist() {
		c.Notes("--block takes its words out of the list, so a player who uses one may beat par; to keep them only out of the puzzles, use --exclude-words")
	}
	if (r.Title != "" || r.WordBank) && c.Format != "html" {
		c.Notes("--title and --word-bank show only on the sheet: add --format html")
	}
	seedIsPicked := r.Seed == nil
	made, err := r.printPuzzles(ctx, c)
	for _, remark := range r.Remarks {
		c.Notes(remark.notes(r.PairsFile)...)
	}
	if made > 0 && seedIsPicked && r.Seed != nil {
		c.Notef("seed %d; --seed %[1]d makes the same again", *r.Seed)
	}
	short, isShort := errors.AsType[*doublets.ShortfallError](err)
	switch {
	case errors.Is(err, doublets.ErrWorkLimit):
		c.Notef("found %s, and could not tell whether more exist: try a shorter --chain, or fewer conditions", show.Plural(made, "chain"))
		return err
	case !isShort:
		return err
	case r.Pairs != nil:
		c.Notef("made %s of the %s in %s", show.Number(made), show.Plural(len(r.Pairs), "puzzle"), r.PairsFile)
	default:
		c.Notes(short.Error())
	}
	for _, obstacle := range r.Explain(ctx, c.Catalog, short) {
		c.Notes(obstacle.notes(r.PairsFile)...)
	}
	return op.ErrNo
}

// printPuzzles writes the puzzles, also those made before an error, and says how many.
func (r *Generate) printPuzzles(ctx context.Context, c *op.Console) (made int, err error) {
	table := puzzleCSV{style: c.Style}
	var held []Puzzle // A table or a sheet needs them all, and so do the columns for a file's puzzles.
	stopped := r.Run(ctx, c.Catalog, func(p Puzzle) (err error) {
		switch made++; {
		case c.IsJSON():
			err = c.JSON(p)
		case c.Format == "csv" && r.Pairs == nil:
			err = table.Write(c, p)
		case c.Format == "text" && !c.Terminal:
			_, err = fmt.Fprintln(c, puzzleLine(c.Style, p))
		default:
			held = append(held, p)
		}
		return err
	})
	switch {
	case held == nil:
	case c.Format == "html":
		err = Worksheet(c, held, r.Sheet(c.Catalog))
	case c.Format == "csv":
		err = table.Write(c, held...)
	default:
		puzzleTable(c.Style, c, held)
	}
	return made, cmp.Or(err, stopped)
}

// Answer is the route of generate.
func (r *Generate) Answer(ctx context.Context, call *op.Call) (any, error) {
	list := op.NewItems()
	var puzzles []Puzzle
	err := r.Run(ctx, call.Catalog, func(p Puzzle) error {
		puzzles = append(puzzles, p)
		return list.Add(p, p.Ladder)
	})
	if _, noMore := errors.AsType[*doublets.ShortfallError](err); noMore {
		return list, nil
	}
	// Only JSON can say that puzzles are missing.
	if list.Complete = list.Complete && err == nil; call.Format == "json" || !list.Complete {
		return op.OrPartial(list, err)
	}
	if call.Format == "html" {
		return op.NewDocument("text/html; charset=utf-8", func(w io.Writer) error { return Worksheet(w, puzzles, r.Sheet(call.Catalog)) })
	}
	return op.NewDocument("text/csv; charset=utf-8", func(w io.Writer) error { return new(puzzleCSV).Write(w, puzzles...) })
}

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
			if c.Notes(msg.Lines(notes)...); err == nil && len(entries) == 0 {
				return msg.Invalid("", `%s: found no puzzles; give two words on each line, as in "cold warm", or generate's JSON or CSV`, name)
			}
			r.Pairs, r.PairsFile = entries, name
			return err
		})
	}
	readEach("--exclude-puzzles", r.files.excludePuzzles, func(file io.Reader, name string) error {
		entries, notes, err := ladderfile.ReadPuzzles(ctx, file, name, opts)
		c.Notes(msg.Lines(notes)...)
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
