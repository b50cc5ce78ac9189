package solve

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/parallel"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/wordlist"
)

// Items are answered in rounds, so that memory does not grow with the file. Within a
// round, each core takes a chunk at a time.
const itemsPerChunk, itemChunksPerWorker = 128, 16

// An itemRow is what neighbors --file says of one item.
type itemRow struct {
	doublets.Neighborhood
	moreCommon int    // or -1 if that is not known
	fault      string // why the item is no word, in which case only Word is set
}

// An itemChunk is the rows of some items as they are to be written.
type itemChunk struct {
	text         []byte
	rows, faults int
	waiting      []string // folded words that have no row yet, all for one list
}

// itemTable is the state of one run of neighbors --file.
type itemTable struct {
	*Neighbors
	console      *op.Console
	chunks       []itemChunk
	began        time.Time
	rows, faults int // written so far
}

// printTable writes a row for each line that is not blank. It answers a pipe as its lines come.
func (r *Neighbors) printTable(ctx context.Context, c *op.Console, file io.Reader, name string) error {
	op.DeferCollection()
	if _, err := r.Open(ctx, c.Catalog, r.wholeFor("")); err != nil {
		return err
	}
	t := itemTable{Neighbors: r, console: c, began: time.Now()}
	t.chunks = make([]itemChunk, itemChunksPerWorker*parallel.Workers(text.BlockSize))
	err := t.printBlocks(ctx, file, name)
	c.Status("")
	if op.Stopped(err) {
		c.Notef("answered the first %s", show.Plural(t.rows, "item"))
	}
	if t.faults > 0 {
		c.Notef("%s of %s could not be taken as one word; each such row has an error that says why", show.Number(t.faults), show.Plural(t.rows, "item"))
	}
	return err
}

// wholeFor returns the words, of every length, among which an item has its neighbours.
func (r *Neighbors) wholeFor(word string) catalog.Selection { return r.part(word).EveryLength() }

func (t *itemTable) printBlocks(ctx context.Context, file io.Reader, name string) error {
	reader, buf := text.NewReader(ctx, file, "", text.MiB(1, "an item")), make([]byte, text.BlockSize)
	reader.Live = true
	const manyItems = 1 << 17
	var items []string
	isCollecting := false
	for isFirst := true; ; isFirst = false {
		block, err := reader.Next(buf)
		if err = cmp.Or(err, text.CheckEncoding(block)); err != nil && !errors.Is(err, io.EOF) {
			return cmp.Or(ctx.Err(), text.ErrorAt(name, 0, err))
		}
		if isFirst {
			const header = "word,listed,count,by_position,more_common,neighbors,error\n"
			t.console.WriteString(map[string]string{"csv": header, "text": strings.ReplaceAll(header, ",", "\t")}[t.console.Format])
		}
		if err != nil {
			return nil
		}
		if t.rows > manyItems && !isCollecting {
			runtime.GC() // This ends DeferCollection, under which garbage would pile up with the items.
			isCollecting = true
		}
		items = slices.AppendSeq(items[:0], strings.Lines(string(block.Text)))
		for round := range slices.Chunk(items, itemsPerChunk*len(t.chunks)) {
			if err := t.printRound(ctx, round); err != nil {
				return err
			}
		}
	}
}

func (t *itemTable) printRound(ctx context.Context, items []string) error {
	const patience = 300 * time.Millisecond
	chunks := t.chunks[:(len(items)+itemsPerChunk-1)/itemsPerChunk]
	if err := parallel.ForChunks(len(items), itemsPerChunk, func(first, end int) error {
		return t.answerChunk(ctx, items[first:end], &chunks[first/itemsPerChunk])
	}); err != nil {
		return err
	}
	c := t.console
	if c.Terminal {
		c.Status("") // The rows would be written over it.
	}
	for _, chunk := range chunks {
		c.Write(chunk.text)
		t.rows, t.faults = t.rows+chunk.rows, t.faults+chunk.faults
	}
	err := c.Flush()
	if time.Since(t.began) > patience {
		c.Status("Answered " + show.Plural(t.rows, "item") + ".")
	}
	return err
}

func (t *itemTable) answerChunk(ctx context.Context, lines []string, result *itemChunk) error {
	c := t.console.Catalog
	chunk := itemChunk{text: result.text[:0], waiting: result.waiting[:0]}
	defer func() { *result = chunk }()
	for _, line := range lines {
		word, fault := cleanItem(c, strings.TrimSuffix(line, "\n"))
		if word == "" {
			continue
		}
		// Each item picks its built-in list, as it would if it were asked alone.
		if fault != nil || c.IsEmbedded() && len(chunk.waiting) > 0 && t.wholeFor(word) != t.wholeFor(chunk.waiting[0]) {
			if err := t.answerWaiting(ctx, &chunk); err != nil {
				return err
			}
		}
		if chunk.rows++; fault == nil {
			chunk.waiting = append(chunk.waiting, word)
			continue
		}
		row := itemRow{Neighborhood: doublets.Neighborhood{Word: word}, fault: msg.Terminal(fault)}
		chunk.text, chunk.faults = row.appendTo(chunk.text, t.console), chunk.faults+1
	}
	return t.answerWaiting(ctx, &chunk)
}

func (t *itemTable) answerWaiting(ctx context.Context, chunk *itemChunk) error {
	if len(chunk.waiting) == 0 {
		return nil
	}
	g, err := t.Open(ctx, t.console.Catalog, t.wholeFor(chunk.waiting[0]))
	if err != nil {
		return err
	}
	for found, err := range g.Neighborhoods(ctx, chunk.waiting) {
		if err != nil {
			return err
		}
		row := itemRow{Neighborhood: found, moreCommon: moreCommon(g.List, found)}
		chunk.text = row.appendTo(chunk.text, t.console)
	}
	chunk.waiting = chunk.waiting[:0]
	return nil
}

// cleanItem returns the folded word on a line, or "" for a blank one. If the line breaks the
// rule for the words of a list, it returns the line's text and the reason.
func cleanItem(c *catalog.Catalog, line string) (string, error) {
	if isPlain(line) && len(line) <= letters.MaxPerWord {
		return line, nil
	}
	item, _ := text.Unquote(text.Trim(text.WithoutInvisible(line)))
	switch reason := text.WhyNotWord(item, c.HasSymbols()); reason {
	case "":
	case "phrase":
		return item, msg.Invalid("item-phrase", "it has a space or a tab in it; put one word on each line")
	case "damaged":
		return item, msg.Invalid("item-damaged", "it holds U+FFFD, where an earlier conversion of the file lost a letter")
	default:
		return item, text.WhySkipped(reason)
	}
	word := item
	if err := c.CleanIfGiven(&word); err != nil {
		return item, err
	}
	return word, nil
}

// isPlain reports whether a word has only the letters a to z, which nothing folds or escapes.
func isPlain(word string) bool {
	for i := range len(word) {
		if word[i]-'a' > 'z'-'a' {
			return false
		}
	}
	return true
}

// moreCommon counts the neighbours that rank above a word, or returns -1 if it has no rank.
func moreCommon(list *wordlist.List, n doublets.Neighborhood) (count int) {
	if !n.Listed || list.Ranks == nil {
		return -1
	}
	rankOf := func(listed string) int {
		i, _ := slices.BinarySearch(list.Words, listed)
		return list.Ranks[i]
	}
	own := rankOf(n.Word)
	for _, neighbor := range n.Neighbors {
		if rankOf(neighbor) < own {
			count++
		}
	}
	return count
}

// The rows of neighbors --file are appended by hand, because encoding one by reflection
// takes longer than finding it.

func (row *itemRow) appendTo(line []byte, c *op.Console) []byte {
	switch c.Format {
	case "json":
		return row.appendJSON(line)
	case "csv":
		return row.appendCells(line, ',', c.CSVCell)
	}
	return row.appendCells(line, '\t', show.Terminal)
}

func (row *itemRow) appendCells(line []byte, separator byte, cell func(string) string) []byte {
	line = append(appendWords(line, cell, row.Word), separator)
	if row.fault != "" {
		line = append(append(line, "false"...), separator, separator, separator, separator, separator)
		return append(append(line, cell(row.fault)...), '\n')
	}
	line = append(strconv.AppendBool(line, row.Listed), separator)
	line = append(appendInts(line, ' ', len(row.Neighbors)), separator)
	line = append(appendInts(line, ' ', row.ByPosition...), separator)
	if row.moreCommon >= 0 {
		line = appendInts(line, ' ', row.moreCommon)
	}
	line = appendWords(append(line, separator), cell, row.Neighbors...)
	return append(line, separator, '\n')
}

// appendWords appends a cell of words with spaces between them.
func appendWords(line []byte, cell func(string) string, words ...string) []byte {
	start := len(line)
	for i, word := range words {
		if !isPlain(word) {
			return append(line[:start], cell(strings.Join(words, " "))...)
		}
		if i > 0 {
			line = append(line, ' ')
		}
		line = append(line, word...)
	}
	return line
}

func (row *itemRow) appendJSON(line []byte) []byte {
	line = show.AppendJSONString(append(line, `{"word":`...), row.Word)
	if row.fault != "" {
		line = append(line, `,"listed":false,"count":null,"by_position":null,"more_common":null,"neighbors":null,"error":`...)
		return append(show.AppendJSONString(line, row.fault), "}\n"...)
	}
	line = strconv.AppendBool(append(line, `,"listed":`...), row.Listed)
	line = appendInts(append(line, `,"count":`...), ',', len(row.Neighbors))
	line = appendInts(append(line, `,"by_position":[`...), ',', row.ByPosition...)
	if line = append(line, `],"more_common":`...); row.moreCommon < 0 {
		line = append(line, "null"...)
	} else {
		line = appendInts(line, ',', row.moreCommon)
	}
	line = append(line, `,"neighbors":[`...)
	for i, neighbor := range row.Neighbors {
		if i > 0 {
			line = append(line, ',')
		}
		line = show.AppendJSONString(line, neighbor)
	}
	return append(line, "]}\n"...)
}

func appendInts(line []byte, separator byte, numbers ...int) []byte {
	for i, n := range numbers {
		if i > 0 {
			line = append(line, separator)
		}
		if n < 10 { // as nearly all are
			line = append(line, byte('0'+n))
		} else {
			line = strconv.AppendInt(line, int64(n), 10)
		}
	}
	return line
}
