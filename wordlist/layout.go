package wordlist

import (
	"slices"
	"strings"
	"unicode"

	"github.com/doublets/doublets/internal/text"
)

// collect finds how the file is laid out, and gives its entries to c.
func (f *file) collect(c *collector) error {
	if err := f.readLayout(c); err != nil {
		return err
	}
	if err := c.refuseLoss(); err != nil {
		return err
	}
	return c.doubtCasing()
}

func (f *file) readLayout(c *collector) error {
	if strings.Count(f.text, "\n") < sampleSize { // A long line has cut the first block short.
		if err := f.hold(); err != nil {
			return err
		}
	}
	format, s := c.opts.Format, sampleOf(f.text, sampleSize)
	is := func(formats ...string) bool { return slices.Contains(formats, format) }
	language := ""
	if f.affixes != nil {
		language = f.affixes.Language
	}
	if f.format != formatXLSX {
		c.chooseCasing(language, f.text[:min(len(f.text), text.BlockSize)])
	}
	var read func(*collector) error
	switch {
	case f.format == formatXLSX:
		return c.readSheets(f.sheets, f.format)
	case is(formatLines):
		return f.readLines(c, f.text)
	case is(formatKnuth), is(formatAuto) && strings.HasPrefix(f.text, `* File "`):
		read = f.readKnuth
	case is(formatHunspell, formatStems), is(formatAuto) && (f.affixes != nil || looksLikeHunspell(s, f.extension)):
		read = f.readHunspell
	case strings.HasPrefix(f.text, "#separator:"):
		read = f.readAnki
	case is(formatCode), !is(formatCSV, formatTSV) && f.looksLikeCode(s):
		read = f.readCode
	case is(formatJSON), !is(formatCSV, formatTSV) && f.looksLikeJSON():
		read = f.readJSON
	case is(formatAuto) && len(s) > 0 && isMarkup(s[0].text):
		return text.Malformed(s[0].number, "markup", "this is HTML or XML, not a word list; if it was downloaded, fetch the raw file")
	default:
		return f.readText(c, s)
	}
	if err := f.hold(); err != nil {
		return err
	}
	return read(c)
}

func isMarkup(first string) bool {
	first = strings.ToLower(first)
	return strings.HasPrefix(first, "<!doctype") || strings.HasPrefix(first, "<html") || strings.HasPrefix(first, "<?xml")
}

// readText reads a list that has an entry on each line, or else lines that divide into cells.
func (f *file) readText(c *collector, s sample) error {
	isSpreadsheet := f.extension == ".csv" || f.extension == ".tsv" || c.opts.Format == formatCSV || c.opts.Format == formatTSV
	// Small letters alone have no title, quote or separator to look for, which saves 1 ms.
	isSmall := func(l line) bool { return strings.TrimLeftFunc(l.text, unicode.IsLower) == "" }
	if c.opts.Format == formatAuto && c.opts.Columns == nil && !isSpreadsheet && count(s, isSmall) == len(s) {
		return f.readLines(c, f.text)
	}
	headings, body := s.headings(isSpreadsheet)
	// A long spreadsheet of one column takes the fast path too, unless it has a header.
	hasHeader := isSpreadsheet && (f.rest == nil || slices.ContainsFunc(body[:min(3, len(body))], func(l line) bool { return isWordName(undecorate(l.text)) }))
	isPlain := c.opts.Format == formatAuto && c.opts.Columns == nil && !hasHeader && !body.mostly(line.hasSeveral) && commonSeparator(body) == 0 && body.mark() == ""
	if !isPlain {
		if err := f.hold(); err != nil {
			return err
		}
	}
	if headings != nil && !isSpreadsheet && len(s) == sampleSize { // There may be more of them further down.
		headings, _ = sampleOf(f.text, 100*sampleSize).headings(false)
	}
	written := c.withoutLines(f.text, headings)
	c.decorated = body.mostly(line.isQuoted)
	switch {
	case isPlain:
		return f.readLines(c, written)
	case c.opts.Format == formatDefinitions && c.opts.Columns == nil:
		return c.readDefinitions(written, body)
	}
	if err := c.eachLine(written, refuseLong); err != nil && c.opts.Format == formatWords {
		return c.readWords(written, isAnySeparator) // Only this reading does not hold a line's entries at once.
	} else if err != nil {
		return err
	}
	sh := c.sheetOf(written, body, isSpreadsheet)
	return c.readSheets([]sheet{sh}, sh.format)
}

func refuseLong(line string, number int) error {
	if len(line) <= maxRowSize.Bytes() {
		return nil
	}
	return text.WithCure(maxRowSize.Exceeded(number), "long-row", text.FormatOption.Is(formatWords))
}

// withoutLines returns a text in which some headings, which it counts, are blank lines.
func (c *collector) withoutLines(written string, headings sample) string {
	if headings == nil {
		return written
	}
	var kept strings.Builder
	number := 1
	for _, heading := range headings {
		for ; number <= heading.number; number++ {
			var line string
			if line, written, _ = strings.Cut(written, "\n"); number < heading.number {
				kept.WriteString(line)
			}
			kept.WriteByte('\n')
		}
		c.skip(forTitle, heading.text, heading.number)
	}
	return kept.String() + written
}

// sheetOf divides lines into cells: at a separator, at a mark after the first entry, or at spaces.
func (c *collector) sheetOf(written string, body sample, isSpreadsheet bool) sheet {
	sh := sheet{written: written, lines: body, isSpreadsheet: isSpreadsheet, format: formatCSV, separator: commonSeparator(body)}
	first, _, _ := strings.Cut(written, "\n")
	hint, isHinted := text.SeparatorHint(text.Trim(first))
	mark, isNumbered := body.mark(), c.opts.saysHowToRank()
	spaced, width := spacedColumns(body, isNumbered)
	var split func(line string) []string
	switch {
	case isHinted:
		sh.separator, written = hint, written[len(first):]
	case c.opts.Format == formatTSV:
		sh.separator = '\t'
	case width > 0 && sh.separator != '\t' && c.opts.Format != formatCSV:
		sh.separator, split = text.Spaces, func(line string) []string { return fitted(spaced.Cells(nil, line), width) }
	case mark != "" && (sh.separator == 0 || body.mostly(func(l line) bool { return !strings.ContainsRune(cutAt(l.text, mark)[0], rune(sh.separator)) })):
		sh.separator, sh.mark, split = text.Punctuation, mark, func(line string) []string { return cutAt(line, mark) }
	case sh.separator != 0 && (sh.separator == '\t' || isSpreadsheet || !body.mostly(line.isDefinition)):
	case isSpreadsheet && !body.mostly(line.hasSeveral):
		sh.separator = ','
	case c.opts.Columns != nil && c.opts.Format != formatWords:
		sh.separator, split = text.Spaces, strings.Fields
	default:
		sh.separator, split = text.Spaces, func(line string) []string { return cutAt(line, " ") }
	}
	if split == nil {
		if sh.separator == '\t' {
			sh.format = formatTSV
		}
		sh.each = delimited(text.Splitter{Separator: sh.separator}, written)
		return sh
	}
	sh.format = formatDefinitions
	sh.each = func(c *collector, do func(row) error) error {
		return c.eachLine(written, func(line string, number int) error {
			if line = c.content(line); line == "" {
				return nil
			} else if bare := withoutBullet(line); !isNumbered && !isNumber(bare) { // "12. 163" is an entry and its count.
				line = bare
			}
			return do(row{Cells: split(line), Line: number})
		})
	}
	return sh
}

// delimited returns the rows of a text in which cells may be quoted.
func delimited(split text.Splitter, written string) func(*collector, func(row) error) error {
	return func(c *collector, do func(row) error) error {
		rest, line, err := split.Rows(written, 1, &c.report.Comments, do)
		if rest != "" {
			return text.UnclosedQuote(line)
		}
		return err
	}
}

// commonSeparator returns the separator that most rows have, or 0. In a tie the comma loses,
// as it may be a decimal one.
func commonSeparator(s sample) (best byte) {
	var written strings.Builder
	for _, l := range s {
		written.WriteString(l.text + "\n")
	}
	most := 0
	for _, separator := range []byte("\t;|,") {
		if strings.IndexByte(written.String(), separator) < 0 {
			continue
		}
		rows, divided := 0, 0
		_, _, _ = text.Splitter{Separator: separator}.Rows(written.String(), 1, new(int), func(r row) error {
			if rows++; len(r.Cells) > 1 {
				divided++
			}
			return nil
		})
		if divided > most && 2*divided >= rows {
			best, most = separator, divided
		}
	}
	return best
}

// spacedColumns recognises words with numbers beside them, where only spaces part the
// columns. It returns how to split them and their number, or 0.
func spacedColumns(s sample, isNumbered bool) (best text.Splitter, width int) {
	const maxWidth = 12
	most := 0
	for _, split := range [...]text.Splitter{{Separator: text.Spaces}, {Separator: text.Spaces, GroupsDigits: true}} {
		var rowsOfWidth [maxWidth + 1]int
		for _, l := range s {
			if !isNumbered {
				l.text = withoutBullet(l.text)
			}
			cells := split.Cells(nil, l.text)
			n, words := len(cells), slices.DeleteFunc(cells, isNumber)
			if n <= maxWidth && 0 < len(words) && len(words) < n && !strings.ContainsAny(strings.Join(words, ""), ",;|:=") {
				rowsOfWidth[n]++
			}
		}
		if rows := slices.Max(rowsOfWidth[:]); rows > most && 2*rows >= len(s) {
			best, width, most = split, slices.Index(rowsOfWidth[:], rows), rows
		}
	}
	return best, width
}

// fitted joins the words of a phrase, with which a row has more cells than its table.
func fitted(cells []string, width int) []string {
	at, surplus := slices.IndexFunc(cells, func(cell string) bool { return !isNumber(cell) }), len(cells)-width
	if at < 0 || surplus <= 0 || at+surplus >= len(cells) {
		return cells
	}
	return slices.Replace(cells, at, at+surplus+1, strings.Join(cells[at:at+surplus+1], " "))
}

// cutAt returns the first entry of a line, and what follows the mark after it.
func cutAt(line, mark string) []string {
	first, rest, found := strings.Cut(line, mark)
	if !found {
		return []string{line}
	}
	return []string{text.Trim(first), text.Trim(strings.TrimLeft(rest, mark[:1]))}
}
