package wordlist

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/text"
)

type row = text.Row

// A sheet is rows of cells. Every layout but the simplest is one sheet or more: lines that
// divide, a tab of a workbook, or an array or object of JSON or of a program.
type sheet struct {
	// each calls do for every row, whose cells it may reuse, and counts comments in the collector.
	each func(c *collector, do func(row) error) error
	// path is the tab's name, or the variable and keys that lead to it.
	path []string
	// family is shared by the fields of the same records, and is otherwise the sheet's own.
	family string
	// names are those of the columns. If there are none, study looks for a header.
	names []string
	// isSpreadsheet means that even a single column may have a header.
	isSpreadsheet bool
	// isKeyed means that the first column is the keys of an object.
	isKeyed bool
	// isSpare means that it is read only if the options name it.
	isSpare bool
	// number is that of an array in a program, or "".
	number string

	// These are set for lines that divide.
	written, format string
	mark            string // that parts two cells, if the separator is text.Punctuation
	lines           sample
	separator       byte

	// These are set by study.
	preamble int // the rows above the data, of which the header is the last
	rows     []row
	columns  []*column
}

// A column is the cells of one column in a sample, less the empty ones.
type column struct {
	sheet *sheet
	index int
	cells cells
	kind  kind
}

type cells []string

// A kind is what a column holds.
type kind int

const (
	otherKind   kind = iota // sentences, symbols, or nothing
	figuresKind             // numbers, dates or times
	labelsKind              // a few words that sort the rows into groups
	wordsKind
	listsKind // several words in each cell
)

// maxColumns is how many columns of a sheet are told apart.
const maxColumns = 256

// study takes a sample of the rows, finds the header, and judges the columns.
func (s *sheet) study(c *collector) error {
	size := 0
	err := s.each(&collector{ctx: c.ctx}, func(r row) error {
		r.Cells = slices.Clone(r.Cells[:min(len(r.Cells), maxColumns)])
		for i := range r.Cells {
			r.Cells[i] = clipped(r.Cells[i])
			size += len(r.Cells[i])
		}
		if s.rows = append(s.rows, r); len(s.rows) == sampleSize || size > sampleBytes {
			return errEnough
		}
		return nil
	})
	if err != nil && !errors.Is(err, errEnough) {
		return err
	}
	if s.names == nil {
		if s.preamble = s.findHeader(c.opts.Columns) + 1; s.preamble > 0 {
			s.names, s.rows = s.rows[s.preamble-1].Cells, s.rows[s.preamble:]
		}
	}
	for i, cells := range columnsOf(s.rows) {
		s.columns = append(s.columns, &column{s, i, cells, cells.kind(c.opts.KeepSymbols)})
	}
	if s.separator == text.Spaces && len(s.columns) == 2 && s.lines.mostly(line.isDefinition) && s.columns[1].kind != figuresKind {
		s.columns[0].kind, s.columns[1].kind = wordsKind, otherKind
	}
	// The keys of an object are its words, unless they only number the records or a field is called "word".
	if s.isKeyed && len(s.columns) > 1 && s.columns[0].kind == wordsKind && !slices.ContainsFunc(s.names, isWordName) {
		for _, other := range filter(s.columns[1:], func(col *column) bool {
			return col.kind == wordsKind || col.kind == listsKind && !mostly(col.cells, isList)
		}) {
			other.kind = otherKind
		}
	}
	return nil
}

func columnsOf(rows []row) (columns []cells) {
	for _, r := range rows {
		for i, cell := range r.Cells {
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

func (c cells) kind(keepSymbols bool) kind {
	const mostLabels = 40
	isSingle := func(cell string) bool {
		cell = undecorate(cell)
		return text.WhyNotWord(strings.Trim(cell, headwordMarks), keepSymbols) == "" && !isList(cell) || spellings(cell) != nil
	}
	switch distinct := countDistinct(c); {
	case mostly(c, isFigure):
		return figuresKind
	case len(c) > 1 && (count(c, isTag)*4 >= len(c)*3 || 2*distinct <= len(c) && distinct <= mostLabels):
		return labelsKind
	case mostly(c, isSingle):
		return wordsKind
	}
	// Sentences have many little words, and repeat them. Lists may have little words too, but each only once.
	tokens := filter(strings.FieldsFunc(strings.ToLower(strings.Join(c, " ")), isAnySeparator), hasWordRune)
	odd := count(tokens, func(token string) bool { return isTag(token) || !isWord(strings.ReplaceAll(token, "'", "")) })
	little, distinct := odd+count(tokens, isLittle), countDistinct(tokens)
	isListed := (little*8 <= len(tokens) || little < 2) && distinct*10 >= len(tokens)*8 ||
		distinct*50 > len(tokens)*49 && odd*10 <= len(tokens) && (len(tokens) >= 20 || 2*little > len(tokens))
	if mostly(c, isList) || isListed && mostly(c, text.HasSpace) {
		return listsKind
	}
	return otherKind
}

func hasWordRune(token string) bool { return strings.ContainsFunc(token, text.IsWordRune) }

// isLittle is true for the words that make much of any English sentence.
func isLittle(word string) bool {
	return slices.Contains([]string{"a", "an", "the", "of", "to", "in", "or", "for", "with", "that", "is"}, word)
}

// name returns "" for a column that the header does not reach.
func (c *column) name() string { return row{Cells: c.sheet.names}.Cell(c.index) }

// ownName is the name of the column, or for one alone, that of its sheet.
func (c *column) ownName() string {
	if path := c.sheet.path; c.name() == "" && len(c.sheet.columns) == 1 && len(path) > 0 {
		return path[len(path)-1]
	}
	return c.name()
}

// label names the column for a report.
func (c *column) label() string { return cmp.Or(text.Excerpt(c.ownName()), strconv.Itoa(c.index+1)) }

func (c *column) holdsWords() bool { return c.kind == wordsKind || c.kind == listsKind }

// isGrid is true for a list that was wrapped into rows, so that every cell is a word. Chance would not make
// a table or definitions of a single row, of words in order, or of words of one length, unless in twos.
func (s *sheet) isGrid() bool {
	const leastSorted, wide, unlikelyInProse = 6, 5, 60
	var all []string
	var widths []int
	for _, r := range s.rows {
		words := filter(r.Cells, func(cell string) bool { return cell != "" })
		if s.separator == text.Spaces || s.separator == text.Punctuation && s.mark[0] == ' ' {
			words = filter(strings.Fields(strings.Join(words, " ")), hasWordRune)
		}
		all, widths = append(all, words...), append(widths, len(words))
	}
	isEntry := func(cell string) bool { return !text.HasSpace(undecorate(cell)) }
	if s.names != nil || len(s.columns) < 2 || !mostly(all, isEntry) || len(all) == 0 {
		return false
	}
	figures, widest := count(all, isFigure), slices.Max(widths)
	isEven := count(widths[:len(widths)-1], func(n int) bool { return n == widest }) == len(widths)-1
	hardlyRepeats := countDistinct(all)*50 > len(all)*49
	switch {
	case len(widths) > 1 && count(s.columns[0].cells, hasCapital) == len(widths) && count(all, hasCapital) < 2*len(widths):
		return false // The first word of each row may be its label.
	case s.separator == text.Punctuation:
		return widest > 2 && hasSameLengths(all)
	case figures == len(all):
		return hasSameLengths(all)
	case slices.ContainsFunc(s.columns, func(c *column) bool { return c.kind == figuresKind }) && (len(widths) > 1 || widest < wide):
		return false
	case len(widths) == 1, len(all) >= leastSorted && isAlphabetical(all), widest > 2 && hasSameLengths(all):
		return !s.lines.mostly(line.isDefinition)
	case s.separator == text.Spaces:
		isFilled := isEven && widest >= wide && (len(widths) > 2 || s.columns[1].kind != otherKind)
		isLong := len(all) >= unlikelyInProse && len(all) > 3*len(widths) && isOneScript(all)
		return hardlyRepeats && count(all, isWord)*10 >= len(all)*9 && (isFilled || isLong)
	}
	isUnlike := func(c *column) bool { return len(c.cells) > 2 && c.kind != wordsKind }
	runsOn := s.lines.mostly(func(l line) bool { return strings.HasSuffix(l.text, ",") && strings.Contains(l.text, ", ") })
	return !slices.ContainsFunc(s.columns, isUnlike) && (widest >= wide || isOneScript(all) && (runsOn || widest > 2 && slices.Min(widths) < widest))
}

func hasSameLengths(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return letters.Count(word) != letters.Count(words[0]) })
}

// isOneScript is false for words of which many, but not nearly all, are in the Latin script.
func isOneScript(words []string) bool {
	latin := count(words, isLatin)
	return min(latin, len(words)-latin)*10 < len(words)
}

func isLatin(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}

// isAlphabetical allows for the few inversions that a locale's order leaves.
func isAlphabetical(words []string) bool {
	inversions := 0
	for i := 1; i < len(words); i++ {
		if strings.ToLower(words[i]) < strings.ToLower(words[i-1]) {
			inversions++
		}
	}
	return inversions*10 < len(words)-1 || inversions == 0
}

func countDistinct(words []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(words))))
}
