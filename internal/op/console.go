package op

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/show"
)

// A Command is a request as the doublets command offers it.
type Command struct {
	Use, Short, Long, Example string

	Usual   string   // the few flags that most people need, which --help shows first
	Formats []string // the first is the default
	// ForPrograms means that other programs read its CSV, and would trip over a byte order mark.
	ForPrograms bool

	Request func() Printer
}

// A Printer is a request that can write its answer for a user of the command.
type Printer interface {
	Request
	Print(context.Context, *Console) error
}

// An ArgsTaker is a request whose arguments are not one word for each operand.
type ArgsTaker interface {
	// TakeArgs is given the arguments, and how many of them stand before "--", or -1.
	// It returns the paths among them, which the answer must not replace.
	TakeArgs(args []string, dash int) (paths []string, err error)
}

// A Host is what the command does for a request. A path of "-" is standard input.
type Host interface {
	// Note writes a line to standard error.
	Note(note string)
	// Status keeps one line on a terminal up to date. An empty line erases it.
	Status(line string)
	// Open also returns the file's name for messages. Use says what the file is for.
	Open(ctx context.Context, path, use string) (r io.ReadCloser, name string, err error)
	// IsPipe reports whether a path names something that cannot be read twice.
	IsPipe(path string) bool
	// Lists returns the word lists that a flag names.
	Lists(paths []string, flag string) []catalog.File
	// Watched reports whether a person sees standard error.
	Watched() bool
	// Lang returns "ko" if the user's locale is Korean, and otherwise "en".
	Lang() string
}

// A Console is where a request writes its answer. It keeps its first error, so only a
// loop that could run long need check its writes.
type Console struct {
	*bufio.Writer
	show.Style
	Host
	Format  string
	Catalog *catalog.Catalog // nil unless the request is a ListUser
}

// IsJSON reports whether the format is JSON.
func (c *Console) IsJSON() bool { return c.Format == "json" }

// JSON writes a value as one line.
func (c *Console) JSON(v any) error { return show.JSON(c, v) }

// Result writes a result as JSON, or else calls text.
func (c *Console) Result(result any, text func()) error {
	if c.IsJSON() {
		return c.JSON(result)
	}
	text()
	return nil
}

// Line writes a result as JSON, or else as the line that text returns.
func (c *Console) Line(result any, text func() string) error {
	if c.IsJSON() {
		return c.JSON(result)
	}
	c.WriteString(text())
	return c.WriteByte('\n')
}

// Notes writes lines to standard error, after all that has been written so far. If
// that could not be written, they are left out.
func (c *Console) Notes(notes ...string) {
	for _, note := range notes {
		if !Failed(c.Flush()) {
			c.Note(note)
		}
	}
}

// Notef is Notes for one formatted line.
func (c *Console) Notef(format string, args ...any) { c.Notes(fmt.Sprintf(format, args...)) }

// ReadFile opens a file for read, and closes it afterwards.
func (c *Console) ReadFile(ctx context.Context, path, use string, read func(r io.Reader, name string) error) error {
	file, name, err := c.Open(ctx, path, use)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // Closing what was only read cannot lose anything.
	return read(file, name)
}
