package lists

import (
	"context"
	"fmt"
	"io"
	"strconv"

	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/wordlist"
)

// ReadParams returns the parameters that say how to read a user's list.
func ReadParams(opts *wordlist.Options) []op.Param {
	format := op.Text("list-format", &opts.Format, "the layout of --words, by `NAME`: "+msg.Or(wordlist.Formats()))
	format.Examples = wordlist.Formats()
	return []op.Param{
		op.Switch("skip-names", &opts.SkipNames, "leave out words that the list has only with a capital"),
		op.Switch("keep-symbols", &opts.KeepSymbols, "keep entries with punctuation"),
		op.Text("encoding", &opts.Encoding, "the `NAME` of the encoding of --words, such as utf-8 or cp949"),
		format,
		op.Texts("column", &opts.Columns, "the column of --words that holds the words, by `NAME` or number; also a key, an array or a sheet; repeat it for several"),
	}
}

// WordsCommand is doublets words.
var WordsCommand = op.Command{
	Use:   "words",
	Short: "Print a word list as it was read",
	Long: `Print the words of a list, folded and in alphabetical order. With --report, say
instead what was detected in each file, and what was merged and skipped.`,
	Example: `  doublets words --length 4 --common
  doublets words --words frequencies.csv --top 1000 --format json
  doublets words --words my-list.txt --report`,
	Usual:   "words report length",
	Formats: []string{"text", "json"},
	Request: func() op.Printer { return new(Words) },
}

// Words asks for a list as it was read.
type Words struct {
	WholeList
	WantsReport bool
}

// Params returns the parameters.
func (r *Words) Params() []op.Param {
	return append(r.WholeList.Params(), op.Switch("report", &r.WantsReport, "say how each file was read, and what was merged and skipped"))
}

// ListReport is the JSON of words --report.
type ListReport struct {
	Words  int          `json:"words"`
	Ranked bool         `json:"ranked"`
	Files  []FileReport `json:"files"`
}

// FileReport says how one file was read.
type FileReport struct {
	File     string       `json:"file"`
	Encoding string       `json:"encoding"`
	Format   string       `json:"format"`
	Column   *string      `json:"column"`
	RankedBy *string      `json:"ranked_by"`
	Entries  int          `json:"entries"`
	Merged   int          `json:"merged"`
	Comments int          `json:"comments"`
	Skipped  []skipReport `json:"skipped"`
	Notes    []string     `json:"notes"`
}

type skipReport struct {
	Reason string        `json:"reason"`
	Count  int           `json:"count"`
	First  []entryReport `json:"first"`

	Summary string `json:"-"`
}

type entryReport struct {
	Line *int   `json:"line"`
	Text string `json:"text"`
}

// Report says what was detected in each file, and what was merged and skipped.
func (r *Words) Report(ctx context.Context, c *catalog.Catalog) (ListReport, error) {
	// Every length is read first, so that the counts are those of the whole files.
	if err := c.Load(ctx); err != nil {
		return ListReport{}, err
	}
	list, err := r.List(ctx, c, r.part())
	if err != nil {
		return ListReport{}, err
	}
	all := ListReport{Words: len(list.Words), Ranked: list.Ranks != nil, Files: []FileReport{}}
	for _, report := range list.Reports {
		all.Files = append(all.Files, newFileReport(report))
	}
	return all, nil
}

func newFileReport(r wordlist.Report) FileReport {
	file := FileReport{
		File: r.Name, Encoding: r.Encoding, Format: r.Format, Column: show.NullIfZero(r.Column), RankedBy: show.NullIfZero(r.RankedBy),
		Entries: r.Entries, Merged: r.Merged, Comments: r.Comments, Skipped: []skipReport{}, Notes: append([]string{}, msg.Lines(r.Notes)...),
	}
	for _, skip := range r.Skipped {
		skipped := skipReport{Reason: skip.Reason, Count: skip.Count, Summary: msg.Terminal(text.CountSkipped(skip.Reason, skip.Count))}
		for _, entry := range skip.First {
			skipped.First = append(skipped.First, entryReport{show.NullIfZero(entry.Line), entry.Text})
		}
		file.Skipped = append(file.Skipped, skipped)
	}
	return file
}

// Print writes the words, a line each, or else the report.
func (r *Words) Print(ctx context.Context, c *op.Console) error {
	if r.begin(); r.WantsReport {
		c.Catalog.Hush()
		report, err := r.Report(ctx, c.Catalog)
		if err != nil {
			return err
		}
		return c.Result(report, func() { writeReport(c, report) })
	}
	list, err := r.List(ctx, c.Catalog, r.part())
	if err != nil {
		return err
	}
	const betweenChecks = 1 << 12
	for i, word := range list.Words {
		if i%betweenChecks == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		line := c.AvailableBuffer()
		if c.IsJSON() {
			line = appendWordJSON(line, list, i)
		} else {
			line = append(line, show.Terminal(word)...)
		}
		if _, err := c.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return nil
}

// appendWordJSON appends word i of a list, which encoding/json would take seconds
// to do for a large one. What the list does not say is null.
func appendWordJSON(line []byte, list *wordlist.List, i int) []byte {
	line = show.AppendJSONString(append(line, `{"word":`...), list.Words[i])
	if line = append(line, `,"rank":`...); list.Ranks == nil {
		line = append(line, "null"...)
	} else {
		line = strconv.AppendInt(line, int64(list.Ranks[i]), 10)
	}
	if line = append(line, `,"common":`...); list.Common == nil {
		line = append(line, "null"...)
	} else {
		line = strconv.AppendBool(line, list.Common[i])
	}
	return append(line, '}')
}

// writeReport writes how a list was read.
func writeReport(w io.Writer, report ListReport) {
	name, ranked := "The built-in list", "not ranked"
	for _, file := range report.Files {
		writeFileReport(w, file)
		name = "The list"
	}
	if report.Ranked {
		ranked = "ranked"
	}
	fmt.Fprintf(w, "%s as loaded: %s, %s\n", name, show.Plural(report.Words, "word"), ranked)
}

func writeFileReport(w io.Writer, r FileReport) {
	field := func(label string, value any) { fmt.Fprintf(w, "  %-10s %s\n", label, show.Terminal(fmt.Sprint(value))) }
	fmt.Fprintln(w, show.Terminal(r.File))
	field("encoding", r.Encoding)
	field("format", r.Format)
	if r.Column != nil {
		field("column", *r.Column)
	}
	if r.RankedBy != nil {
		field("ranked by", *r.RankedBy)
	}
	field("entries", r.Entries)
	field("merged", r.Merged)
	field("comments", r.Comments)
	if len(r.Skipped) == 0 {
		field("skipped", 0)
	}
	for _, skip := range r.Skipped {
		field("skipped", skip.Summary)
		for _, entry := range skip.First {
			if entry.Line == nil {
				field("", "  "+entry.Text)
			} else {
				field("", fmt.Sprintf("  line %d: %s", *entry.Line, entry.Text))
			}
		}
		if more := skip.Count - len(skip.First); more > 0 {
			field("", fmt.Sprintf("  and %d more", more))
		}
	}
	for _, note := range r.Notes {
		field("note", note)
	}
	fmt.Fprintln(w)
}
