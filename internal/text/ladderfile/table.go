package ladderfile

import (
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/text"
)

// A header says what each column of a table holds.
type header struct {
	separator byte
	names     []string
	columns   []field
}

func (h header) has(f field) bool { return slices.Contains(h.columns, f) }

// findHeader reads a line that names a ladder, both ends, or a format. Those names
// are words too, so a line that reads as a ladder or a pair is not a header.
// isFirst means that only comments come before the line.
func (o Options) findHeader(line string, isFirst bool) (header, bool) {
	for _, separator := range [...]byte{',', ';', '\t', '|', text.Punctuation, text.Spaces} {
		isTable := separator != text.Punctuation && separator != text.Spaces
		if isTable && strings.IndexByte(line, separator) < 0 || !isTable && !isFirst || o.isComment(line, separator) {
			continue
		}
		names := text.Splitter{Separator: separator}.Cells(nil, o.comments(separator).Cut(line))
		if len(names) < 2 {
			continue
		}
		h := header{separator, names, fieldsNamed(names)}
		from, to := slices.Index(h.columns, fromField), slices.Index(h.columns, toField)
		var isHeader bool
		switch {
		case from < 0 || to < 0:
			isHeader = isTable && (h.has(ladderField) || h.has(formatField)) && !hasStep(names[:2])
		case !isTable: // where "start end" could be a query
			isHeader = strings.EqualFold(names[from], "from") && strings.EqualFold(names[to], "to")
		case text.RolesOf(names[to]).Has(text.Vague): // "start,final" is a pair
			isHeader = !hasStep(names) && (len(names) > 2 || len(lettersOf(names[0])) != len(lettersOf(names[1])))
		default: // word1 and word2 are a step apart, but both are names
			isHeader = max(from, to) == 1 || !hasStep(names[:2])
		}
		if isHeader {
			return h, true
		}
	}
	return header{}, false
}

// lostHeader reports whether a line is a row of generate's CSV.
func lostHeader(line string) bool {
	return (strings.HasPrefix(line, "1,") || strings.HasPrefix(line, "2,")) && (strings.Contains(line, ",letter,") || strings.Contains(line, ",jamo,"))
}

// isPadding is true for Markdown's rule, and for the header where joined files repeat it.
func (h header) isPadding(row text.Row) bool {
	for i := range max(len(row.Cells), len(h.names)) {
		if !strings.EqualFold(row.Cell(i), text.Row{Cells: h.names}.Cell(i)) {
			return row.IsRule()
		}
	}
	return true
}

// eachRow calls do for each row of data under the header, which is the present line.
func (f *file) eachRow(h header, do func(text.Row) error) (err error) {
	splitter := text.Splitter{Separator: h.separator, Symbols: f.Symbols}
	doData := func(row text.Row) error {
		if !f.mayGoOn(row.Line, 0) || h.isPadding(row) {
			return f.err
		}
		for i, cell := range row.Cells {
			row.Cells[i] = text.UnguardCell(cell)
		}
		return do(row)
	}
	var unclosed string // the start of a row whose quote is still open
	for f.skipLine(); len(unclosed) <= maxEntrySize.Bytes() && f.fill(); f.text = "" {
		for number, line := range text.Lines(f.text) {
			if !f.mayGoOn(f.line+number-1, len(line)) {
				return f.err
			}
		}
		if unclosed, f.line, err = splitter.Rows(unclosed+f.text, f.line, new(int), doData); err != nil {
			return err
		}
	}
	if unclosed != "" {
		return text.UnclosedQuote(f.line)
	}
	return nil
}

// readTable reads the puzzles under the header, which is the present line.
func (f *file) readTable(h header) error {
	f.table = h
	for i, column := range h.columns {
		if column != ignored && slices.Contains(h.columns[:i], column) {
			return text.Malformed(f.line, "same-columns", "columns %d and %d mean the same; rename the one to ignore", slices.Index(h.columns, column)+1, i+1)
		}
	}
	return f.eachRow(h, func(row text.Row) error {
		if len(row.Cells) > len(h.columns) {
			return text.Malformed(row.Line, "wide-row", "this row has more cells than the header; put quotes round a cell that holds the separator")
		}
		r := record{line: row.Line}
		for i, cell := range row.Cells {
			r.text[h.columns[i]] = cell
		}
		return f.add(r)
	})
}
