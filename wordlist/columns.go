package wordlist

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/doublets/doublets/internal/letters"
)

// A column is the cells of one column in a sample, less the empty ones.
type column []string

func columnsOf(rows []row) []column {
	var columns []column
	for _, r := range rows {
		for i, cell := range r.cells {
			if i == len(columns) {
				columns = append(columns, nil)
			}
			if cell != "" {
				columns[i] = append(columns[i], cell)
			}
		}
	}
	return columns
}

func (c column) mostly(is func(string) bool) bool { return len(c) > 0 && 2*countFunc(c, is) >= len(c) }

func (c column) isNumeric() bool { return c.mostly(isNumber) }

func (c column) isText() bool {
	return c.mostly(func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) && !isNumber(cell) })
}

// isLabels is true for a column that sorts the words into kinds.
func (c column) isLabels() bool {
	return countFunc(c, isTag)*4 >= len(c)*3 || countDistinct(c)*2 <= len(c)
}

func (c column) numbers() []float64 {
	var values []float64
	for _, cell := range c {
		if n, ok := parseNumber(cell); ok {
			values = append(values, n.value)
		}
	}
	return values
}

// plan finds the header and the columns from the first rows.
func (t *table) plan(rows []row) error {
	at := t.findHeader(rows)
	if at >= 0 {
		t.names, t.preamble = rows[at].cells, at+1
	} else if err := t.refuseNonTable(rows); err != nil {
		return err
	}
	if err := t.chooseColumns(rows[at+1:]); err != nil {
		return err
	}
	if at >= 0 && t.c.opts.Column == "" && t.score < 0 && countFunc(t.names, isKnownName) < 2 {
		t.c.note(rows[at].line, "%q was read as a header; if it is not, use --list-format definitions", excerpt(t.written(rows[at])))
	}
	return nil
}

func isKnownName(name string) bool { return roleOf(name) != roleUnknown }

// findHeader returns the index of the row that names the columns, or -1.
func (t *table) findHeader(rows []row) int {
	const maxPreamble = 20
	unnamed := -1
	for i, r := range rows[:min(len(rows), maxPreamble)] {
		if t.namedColumn(r.cells) >= 0 {
			return i
		}
		if t.separator == ' ' && slices.ContainsFunc(r.cells, isNumber) {
			return unnamed
		}
		body := columnsOf(rows[i+1 : min(len(rows), i+1+maxPreamble)])
		// Text that tops a column of numbers is its name; a number there is data.
		topsNumbers := false
		for k, cell := range r.cells[:min(len(r.cells), len(body))] {
			if body[k].isNumeric() && isNumber(cell) {
				return unnamed
			}
			topsNumbers = topsNumbers || body[k].isNumeric() && !isMissing(cell) && !strings.ContainsFunc(cell, unicode.IsDigit)
		}
		namesWords := slices.ContainsFunc(r.cells, func(cell string) bool { return roleOf(cell) == roleWord })
		switch {
		case namesWords && (topsNumbers || readsAsHeader(r, body, rows[:i])):
			return i
		case topsNumbers && len(r.cells) > 1:
			unnamed = i
		}
	}
	return unnamed
}

// readsAsHeader judges a row that holds a name such as "word" above text. It
// may as well be data: the word "word" and its meaning, or words in a grid.
func readsAsHeader(r row, body []column, above []row) bool {
	known := countFunc(r.cells, isKnownName)
	if len(body) == 0 {
		return known == len(r.cells) && known > 1 || len(r.cells) == 1 && len(above) == 0
	}
	if len(body) == 1 && len(r.cells) == 1 {
		return !slices.ContainsFunc(above, func(title row) bool { return !isPhrase(title.cells[0]) })
	}
	for k, cell := range r.cells[:min(len(r.cells), len(body))] {
		if roleOf(cell) != roleWord && (isTag(cell) || slices.Contains(body[k], cell) || len(strings.Fields(cell)) > 3) {
			return false
		}
	}
	if known >= 2 && known*3 >= len(r.cells) {
		return true
	}
	fullRowAbove := slices.ContainsFunc(above, func(title row) bool { return len(title.cells) >= len(r.cells) })
	isGrid := len(r.cells) > 2 && hasSameLengths(slices.Concat(r.cells, slices.Concat(body...)))
	return !fullRowAbove && !isGrid && len(r.cells) >= len(body) && (roleOf(r.cells[0]) == roleWord || len(r.cells) == 2)
}

// namedColumn returns the index of the name that Options.Column gives, or -1.
func (t *table) namedColumn(names []string) int {
	wanted := letters.Fold(trim(t.c.opts.Column))
	if wanted == "" || isDigits(wanted) {
		return -1
	}
	return slices.IndexFunc(names, func(name string) bool { return letters.Fold(name) == wanted })
}

// refuseNonTable returns errGrid or errProse if rows without a header are so.
func (t *table) refuseNonTable(rows []row) error {
	if t.c.opts.Column != "" || t.c.opts.Format != formatAuto && t.c.opts.Format != formatJSON || len(rows) == 0 {
		return nil
	}
	columns := slices.DeleteFunc(columnsOf(rows), func(c column) bool { return len(c) == 0 })
	if len(columns) < 2 {
		return nil
	}
	grid := make([][]string, len(rows))
	widths := make([]int, len(rows))
	for i, r := range rows {
		grid[i] = slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
		widths[i] = len(grid[i])
	}
	all := column(slices.Concat(grid...))
	const wide = 5 // a table of so many columns has a header or numbers
	mayBeGrid := t.separator != ':' && t.separator != '='
	switch numeric := countFunc(columns, column.isNumeric); {
	case mayBeGrid && (numeric == len(columns) && hasSameLengths(all) || len(rows) == 1 && len(all) >= wide && !all.mostly(isPhrase)):
		return errGrid
	case numeric > 0:
		return nil
	case t.separator != '\t' && t.separator != 0 && countFunc(columns[0], isPhrase)*2 > len(columns[0]):
		return errProse
	case !mayBeGrid || countFunc(all, isPhrase)*4 > len(all) || len(rows) > 1 && len(columns[1]) > 1 && columns[1].isLabels():
		return nil
	}
	if width, agree := mode(widths); isPlainlyWords(grid) || agree < len(rows) || width >= wide {
		return errGrid
	}
	return nil
}

// chooseColumns finds the words and their scores in the first rows of data.
func (t *table) chooseColumns(rows []row) (err error) {
	columns := columnsOf(rows)
	for len(columns) < len(t.names) {
		columns = append(columns, nil)
	}
	t.width, t.score = len(columns), -1
	if t.names != nil && t.separator != 0 {
		t.width = len(t.names)
	} else if t.separator == ' ' {
		widths := make([]int, len(rows))
		for i, r := range rows {
			widths[i] = len(r.cells)
		}
		t.width, _ = mode(widths)
		t.width = min(max(t.width, 2), len(columns))
	}
	if len(rows) == 0 {
		return nil
	}
	if t.word, err = t.wordColumn(columns, rows[0]); err != nil {
		return err
	}
	t.c.report.Column = t.label(t.word)
	return t.chooseScore(columns, rows[0].line)
}

func (t *table) wordColumn(columns []column, first row) (int, error) {
	if wanted := t.c.opts.Column; wanted != "" {
		if at := t.namedColumn(t.names); at >= 0 {
			return at, nil
		}
		if number, err := strconv.Atoi(wanted); err == nil && 1 <= number && number <= len(columns) {
			return number - 1, nil
		}
		return 0, fmt.Errorf("there is no column %q; --column takes %s", wanted, t.choices(indexes(len(columns))))
	}
	named := slices.DeleteFunc(indexes(len(t.names)), func(i int) bool { return roleOf(t.names[i]) != roleWord })
	if len(named) > 0 {
		// Of "lemma" and "word", the second is the word as it is written.
		at := slices.IndexFunc(named, func(i int) bool { return strings.EqualFold(t.names[i], "word") })
		return named[max(at, 0)], nil
	}
	if len(columns) == 1 {
		return 0, nil
	}
	candidates := slices.DeleteFunc(indexes(min(t.width, len(columns))), func(i int) bool { return !columns[i].isText() })
	for _, isUnlikely := range [...]func(i int) bool{
		func(i int) bool { return i < len(t.names) && isKnownName(t.names[i]) },
		func(i int) bool {
			return columns[i].mostly(isPhrase) || countFunc(columns[i], isPhrase)*4 > len(columns[i])
		},
		func(i int) bool { return columns[i].isLabels() },
		func(i int) bool { return !columns[i].mostly(isWord) },
	} {
		if likely := slices.DeleteFunc(slices.Clone(candidates), isUnlikely); len(likely) > 0 {
			candidates = likely
		}
	}
	switch len(candidates) {
	case 0:
		return 0, ambiguous(first.line, "no column of %q holds words; choose with --column %s, or read every cell with --list-format words",
			excerpt(t.written(first)), t.choices(indexes(len(columns))))
	case 1:
		return candidates[0], nil
	}
	return 0, ambiguous(first.line, "several columns of %q may hold the words; choose with --column %s, or read every cell with --list-format words",
		excerpt(t.written(first)), t.choices(candidates))
}

// chooseScore finds the column, if any, that says how common the words are.
func (t *table) chooseScore(columns []column, line int) error {
	numeric := slices.DeleteFunc(indexes(len(columns)), func(i int) bool { return i == t.word || i >= t.width || !columns[i].isNumeric() })
	format := t.c.opts.Format
	isTold := format == formatCounts || format == formatRanks
	if t.names != nil {
		t.chooseNamedScore(numeric, isTold)
	} else if len(numeric) > 0 {
		t.chooseUnnamedScore(columns, numeric, isTold, line)
	}
	if isTold {
		if t.isRank = format == formatRanks; t.score < 0 {
			return malformed(line, "--list-format %s needs a column of numbers, and there is none", format)
		}
	}
	if t.score >= 0 {
		t.c.rankBy(t.label(t.score))
		for _, cell := range columns[t.score] {
			if n, ok := parseNumber(cell); ok {
				t.notation.learn(n)
			}
		}
	}
	return nil
}

func (t *table) chooseNamedScore(numeric []int, isTold bool) {
	best, unknown := roleWord, -1
	for _, i := range numeric {
		r := roleOf(t.names[i])
		if r > best && (t.c.opts.Format != formatRanks || best != roleRank) || r == roleRank && t.c.opts.Format == formatRanks {
			best, t.score = r, i
		}
		if r == roleUnknown && unknown < 0 && strings.ContainsFunc(t.names[i], unicode.IsLetter) {
			unknown = i
		}
	}
	t.isRank = best == roleRank || best == roleGrade
	switch {
	case isTold && t.score < 0 && len(numeric) > 0:
		t.score = max(unknown, numeric[0])
	case isTold:
	case best == roleGrade:
		t.c.note(0, "ranked by %q, the lowest being the most common; --list-format counts reverses that", excerpt(t.names[t.score]))
	case t.score < 0 && unknown >= 0:
		t.c.note(0, "not ranked; to rank by %q, use --list-format counts or ranks", excerpt(t.names[unknown]))
	}
}

func (t *table) chooseUnnamedScore(columns []column, numeric []int, isTold bool, line int) {
	counts := slices.DeleteFunc(slices.Clone(numeric), func(i int) bool { return countsUp(columns[i].numbers()) })
	switch {
	case t.c.opts.Format == formatRanks, isTold && len(counts) == 0:
		t.score = numeric[0]
	case len(counts) > 0:
		if t.score = counts[0]; len(counts) > 1 && !isTold {
			t.c.note(line, "ranked by column %d, the first of several with numbers; a header that names another \"count\" changes that", t.score+1)
		}
	case isAlphabetical(columns[t.word]):
		t.c.note(line, "the numbers only count the lines, so the list is not ranked; --list-format ranks or counts uses them")
	default:
		t.score, t.isRank = numeric[0], true
		t.c.note(line, "the numbers count up, so they were read as ranks; if they are counts, use --list-format counts")
	}
}

// label names a column for a report.
func (t *table) label(i int) string {
	if i < len(t.names) && t.names[i] != "" {
		return excerpt(t.names[i])
	}
	return strconv.Itoa(i + 1)
}

// choices lists columns as values for --column.
func (t *table) choices(columns []int) string {
	const most = 8
	var labels []string
	for _, i := range columns[:min(len(columns), most)] {
		label := t.label(i)
		if !isWord(label) {
			label = strconv.Quote(label)
		}
		labels = append(labels, label)
	}
	return strings.Join(labels, " or ")
}

func indexes(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}
