package wordlist

import (
	"bytes"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/hunspell"
)

// A file is a list that is being read. It can be read again under other options,
// which is how the answers to a question are tried.
type file struct {
	ctx       context.Context
	name      string
	extension string            // in lower case, and the one before any ".gz"
	affixes   *hunspell.Affixes // of the .aff file beside it, or nil
	encoding  string

	// text is the first block, until hold has added the others. Only a list with a word on each
	// line is read without holding it.
	text string
	rest *text.Reader // nil once text is whole
	// isDeclared means that the options name an encoding, so there is no need to ask for one.
	isDeclared bool

	// The sheets of a workbook, of JSON or of a program are found once, whatever the options.
	sheets []sheet
	format string // of the sheets, or "" if they have not been found

	trials int   // how many choices have been tried
	fault  error // of the likeliest reading, which must be mended before any is chosen
}

func extensionOf(path string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
}

// start reads the first block of r.
func (f *file) start(r io.Reader, encoding string) error {
	f.rest = text.NewReader(f.ctx, r, encoding, maxListSize)
	f.encoding, f.isDeclared = f.rest.Encoding(), encoding != "" && !strings.EqualFold(encoding, "auto")
	block, err := f.rest.Next(make([]byte, text.BlockSize))
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if bytes.HasPrefix(block.Text, []byte("PK\x03\x04")) {
		return text.Malformed(0, "unnamed-zip",
			"this is not plain text. End the name of a zip file or workbook in .zip or .xlsx, or use %s; save any other document as CSV or text",
			text.FormatOption.Is(formatXLSX))
	}
	if err := f.check(block); err != nil {
		return err
	}
	if f.text = string(block.Text); f.rest.AtEnd() {
		f.rest = nil
	}
	if strings.HasPrefix(f.text, "-----BEGIN PGP SIGNED MESSAGE-----\n") {
		err = f.hold()
		headers, _, _ := strings.Cut(f.text, "\n\n")
		message, _, _ := strings.Cut(f.text[len(headers):], "-----BEGIN PGP SIGNATURE-----")
		f.text = strings.Repeat("\n", strings.Count(headers, "\n")) + message
		return err
	}
	return nil
}

// hold reads the rest of the text.
func (f *file) hold() (err error) {
	if f.rest != nil {
		f.text, err = f.rest.Rest(f.text, maxHeldSize, f.check)
		f.rest = nil
	}
	return err
}

// check returns an error unless a block is UTF-8. For text that declares no encoding, that
// is a question, in which the first line that is not ASCII is shown in a few usual code pages.
func (f *file) check(block text.Block) error {
	err := text.CheckEncoding(block)
	if err == nil || f.isDeclared || msg.From(err).Code != text.NotUTF8 {
		return err
	}
	isPlain := func(r rune) bool { return r < utf8.RuneSelf }
	lines := filter(bytes.Split(block.Text, []byte{'\n'}), func(line []byte) bool { return len(bytes.TrimFunc(line, isPlain)) > 0 })
	if strings.TrimFunc(f.text, isPlain) != "" || 2*count(lines, utf8.Valid) > len(lines) {
		return err // The other lines are UTF-8, which any code page would garble.
	}
	fault := msg.From(err)
	question := msg.New("which-encoding", "%s Or choose its encoding:", fault).At(fault.Line).Of(ErrAmbiguous)
	fault.Line = 0 // The question names the line.
	for _, name := range [...]string{"cp949", "windows-1252", "windows-1250", "windows-1251", "windows-1254"} {
		// Nothing scores the encodings. The reader can tell the right one from its preview.
		if line, err := text.Decode(lines[0], name); err == nil {
			question.Choices = append(question.Choices, msg.Choice{Options: []msg.Option{text.EncodingOption.Is(name)}, Preview: text.Excerpt(text.Trim(string(line)))})
		}
	}
	return question
}

// eachLine calls do for every line of a text, without its newline, until one fails.
func (c *collector) eachLine(written string, do func(line string, number int) error) error {
	for number, line := range text.Lines(written) {
		if err := do(line, number); err != nil {
			return err
		} else if number%checkEvery == 0 && c.ctx.Err() != nil {
			return c.ctx.Err()
		}
	}
	return nil
}

// checkEvery is how many lines or rows are read between two looks at the context.
const checkEvery = 1 << 12
