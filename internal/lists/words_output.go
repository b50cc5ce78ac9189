package lists

import (
	"context"
	"fmt"
	"io"
	"strconv"

	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/wordlist"
)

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
