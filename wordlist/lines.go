package wordlist

import (
	"cmp"
	"errors"
	"io"
	"runtime"
	"sync"

	"github.com/doublets/doublets/internal/text"
)

// maxScanners bounds the memory of reading: more would only wait for the disk.
const maxScanners = 4

// readLines reads a list of an entry per line: the head, and then what the file has not yet read.
//
// Workers take blocks in turn, scan them side by side, and hand the results to
// the collector in the file's order, so that neither the report nor the first
// error depends on timing.
func (f *file) readLines(c *collector, head string) error {
	if c.report.Format = formatLines; c.trial != nil {
		return c.eachLine(head, c.addLine)
	}
	var reading sync.Mutex // guards head, f.rest and lastTurn
	// A turn gets the first error so far, once its block has been collected. Until then its worker owns c.
	lastTurn := make(chan error, 1)
	lastTurn <- nil
	work := func() {
		s, buf := lineScanner{alphabet: simpleAlphabet(), length: c.length, leavesCapitals: !c.folding.IsStandard()}, make([]byte, text.BlockSize)
		for err := error(nil); err == nil; {
			reading.Lock()
			block, readErr := text.Block{Line: 1}, io.EOF
			if head != "" {
				buf = append(buf[:0], head...)
				block.Text, head, readErr = buf, "", nil
			} else if f.rest != nil {
				block, readErr = f.rest.Next(buf)
			}
			previous, turn := lastTurn, make(chan error, 1)
			lastTurn = turn
			reading.Unlock()

			s.run(block.Text)
			plain, capital := s.plain.chunk(), s.capital.chunk()
			if err = cmp.Or(<-previous, readErr); err == nil {
				err = f.addScanned(c, &s, plain, capital, block.Line)
			}
			turn <- err
		}
	}
	var helpers sync.WaitGroup
	for i := 1; f.rest != nil && i < min(runtime.GOMAXPROCS(0), maxScanners); i++ {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	if err := <-lastTurn; !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

// addScanned takes the results of a lineScanner whose block starts on firstLine.
func (f *file) addScanned(c *collector, s *lineScanner, plain, capital chunk, firstLine int) error {
	if c.report.Entries += s.entries; c.report.Entries > maxEntries.Most {
		return maxEntries.Exceeded(0)
	}
	c.capitals += s.capitals
	c.plain.addChunk(plain)
	c.capital.addChunk(capital)
	for _, left := range s.slowLines {
		if err := f.check(text.Block{Text: left.text, Line: firstLine + left.line}); err != nil {
			return err
		}
		if err := c.addLine(string(left.text), firstLine+left.line); err != nil {
			return err
		}
	}
	return nil
}

// addLine is the general path for a list of an entry per line.
func (c *collector) addLine(line string, number int) error {
	if line = c.content(line); line == "" {
		return nil
	}
	return c.add(c.undecorate(line), unranked, number)
}
