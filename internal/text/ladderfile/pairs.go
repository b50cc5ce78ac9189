package ladderfile

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

// A Pair is two words as they were written, not folded, and their line.
type Pair struct {
	From, To string
	Line     int
}

// ReadPairs returns the pairs of r in order, and one-line notes on what it passed over.
//
// The words may be quoted, and set apart by spaces, tabs, commas, semicolons,
// bars or an arrow. Blank lines and comments are passed over. Under a header
// such as "from,to", a line may have further columns, and titles may stand above it.
func ReadPairs(ctx context.Context, r io.Reader, name string, opts Options) (pairs []Pair, notes []*msg.Message, err error) {
	f := open(ctx, r, name, opts, maxPairsSize, maxPairs)
	if err := f.finish(f.readPairs()); err != nil {
		return nil, nil, err
	}
	return f.pairs, f.notes, nil
}

// StreamPairs is ReadPairs for a pipe. Before each wait for more text, and at the end,
// it hands over what has come since the last call. The pairs above a bad line are
// handed over too. An error from onPairs is returned as it is.
func StreamPairs(ctx context.Context, r io.Reader, name string, opts Options, onPairs func(_ []Pair, notes []*msg.Message) error) error {
	f := &file{Options: opts, ctx: ctx, name: name, most: maxPairs, line: 1}
	var refused error
	handOver := func() {
		if refused == nil {
			refused = onPairs(f.pairs, f.notes)
		}
		f.pairs, f.notes = f.pairs[:0], nil
	}
	pipe, buf := text.NewReader(ctx, r, "", text.MiB(maxEntrySize.Most, "a pair")), make([]byte, text.BlockSize)
	pipe.Live = true
	f.more = func() (string, error) {
		if len(f.pairs) > 0 {
			handOver()
		}
		if refused != nil {
			return "", refused
		}
		block, err := pipe.Next(buf)
		return text.WithoutInvisible(string(block.Text)), cmp.Or(err, text.Check(block))
	}
	err := f.finish(f.readPairs())
	handOver()
	return cmp.Or(refused, err)
}

func (f *file) readPairs() error {
	var h header // of two columns, or none
	isReversed, hasPairs := false, false
	for f.skipTitles(); f.fill() && f.mayGoOn(f.line, len(f.peekLine())); f.skipLine() {
		line, number := f.peekLine(), f.line
		if !hasPairs && h.names == nil {
			if found, ok := f.findHeader(line, true); ok && found.has(fromField) && found.has(toField) {
				if h = found; len(h.names) > 2 {
					return f.readPairTable(h)
				}
				if isReversed = h.columns[0] == toField; !strings.EqualFold(h.names[0], "from") {
					f.note(number, "header-guessed", `read as a header; if it is a pair, put the line "from,to" above it`)
				}
				continue
			}
		}
		var buffer [2]string
		words := f.pairWords(buffer[:0], line)
		if len(words) == 0 || h.names != nil && h.isPadding(text.Row{Cells: words}) {
			continue
		}
		if isHeading(line) {
			f.note(number, "title-skipped", "%.60q was skipped as a title", text.Trim(line))
			continue
		}
		if len(words) != 2 {
			return notAPair(number, line)
		}
		if isReversed {
			slices.Reverse(words)
		}
		if hasPairs = f.addPair(words[0], words[1], number); !hasPairs {
			return notAPair(number, line)
		}
	}
	return nil
}

// skipTitles passes over the lines above a header, or above pairs that punctuation parts, if they
// are only titles. A title may well be two words, so a line counts as a pair only if it is parted as the
// lines below are, or if its words are of one length and it is neither one cell nor written as a sentence.
func (f *file) skipTitles() {
	const maxTitleLines = 20
	f.fill()
	lines := strings.SplitN(f.text[:min(len(f.text), maxEntrySize.Bytes())], "\n", maxTitleLines+2)
	lines = lines[:min(len(lines), maxTitleLines+1)]
	isParted := func(line string) bool { return len(punctuatedCells(line)) > 1 }
	at := slices.IndexFunc(lines, func(line string) bool {
		h, found := f.findHeader(line, true)
		return found && h.has(fromField) && h.has(toField)
	})
	isHeader := at >= 0
	if !isHeader {
		at = max(0, slices.IndexFunc(lines, func(line string) bool { return isParted(line) && f.isPair(line) }))
	}
	isPair := func(above string) bool {
		if !f.isPair(above) || isHeading(above) {
			return false
		}
		words, isSmall := f.pairWords(nil, above), above == strings.ToLower(above)
		isEven := len(lettersOf(words[0])) == len(lettersOf(words[1]))
		if isParted(above) == isParted(lines[at]) || !isHeader && isSmall {
			return isEven || isSmall
		}
		isOneCell := strings.ContainsAny(above, ",;\t") // A spreadsheet has padded it with empty ones.
		isSentence := !isSmall && words[1] == strings.ToLower(words[1])
		return isEven && !isOneCell && !isSentence
	}
	isRow := func(above string) bool { return !isHeader && isParted(above) && !f.isComment(above, 0) }
	if slices.ContainsFunc(lines[:at], isPair) || slices.ContainsFunc(lines[:at], isRow) {
		return
	}
	for _, title := range lines[:at] {
		if len(f.pairWords(nil, title)) > 0 {
			f.note(f.line, "title-skipped", "%.60q was skipped as a title", text.Trim(title))
		}
		f.skipLine()
	}
}

// isHeading is true for "Week five", but not for the pair "week five".
func isHeading(line string) bool {
	return line != "" && unicode.IsUpper(rune(line[0])) && text.IsHeading(line)
}

func (f *file) isPair(line string) bool {
	words := f.pairWords(nil, line)
	return len(words) == 2 && isPairWord(words[0]) && isPairWord(words[1])
}

func punctuatedCells(line string) []string {
	return slices.DeleteFunc(text.Splitter{Separator: text.Punctuation}.Cells(nil, line), isEmpty)
}

// readPairTable reads the rows under a header that has columns beside the two ends.
func (f *file) readPairTable(h header) error {
	from, to := slices.Index(h.columns, fromField), slices.Index(h.columns, toField)
	return f.eachRow(h, func(row text.Row) error {
		if f.isComment(row.Cell(0), 0) || f.addPair(f.bareWord(row.Cell(from)), f.bareWord(row.Cell(to)), row.Line) {
			return nil
		}
		return notAPair(row.Line, strings.Join(row.Cells, ", "))
	})
}

// addPair reports false, and adds nothing, unless both are single words.
func (f *file) addPair(from, to string, line int) bool {
	if !isPairWord(from) || !isPairWord(to) {
		return false
	}
	f.pairs = append(f.pairs, Pair{from, to, line})
	return true
}

func isPairWord(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r <= ' ' || r > '~' && unicode.IsControl(r) })
}

func notAPair(line int, found string) error {
	return text.Malformed(line, "not-a-pair", `expected two words, as in "cold warm", but found %.60q; mend the line, or start it with "# "`, text.Trim(found))
}

// pairWords appends the words of a line, of which a comment has none. Where the
// line has punctuation between words, that alone divides it, so that
// "ice cream,warm" is two entries and not three.
func (f *file) pairWords(words []string, line string) []string {
	if from, to, ok := cutPlain(line); ok {
		return append(words, from, to)
	}
	if f.isComment(line, 0) {
		return words
	}
	line = f.comments(0).Cut(text.Trim(line))
	cells := punctuatedCells(line)
	if len(cells) == 1 {
		cells = strings.Fields(cells[0])
	}
	for _, cell := range cells {
		words = append(words, f.bareWord(cell))
	}
	return words
}

// bareWord takes a word out of its quotes, and from before a remark.
func (f *file) bareWord(cell string) string {
	word, _ := text.Unquote(f.comments(0).Cut(cell))
	return text.UnguardCell(text.Trim(word))
}

// cutPlain splits the usual line, two words of letters one byte apart, without allocating.
func cutPlain(line string) (from, to string, ok bool) {
	rest := strings.TrimLeftFunc(line, unicode.IsLetter)
	if len(rest) < 2 || rest == line || strings.IndexByte(" \t,", rest[0]) < 0 {
		return "", "", false
	}
	return line[:len(line)-len(rest)], rest[1:], strings.TrimLeftFunc(rest[1:], unicode.IsLetter) == ""
}
