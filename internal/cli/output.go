package cli

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text"
)

// output says in what form the answer goes where.
type output struct {
	format, path string
	forPrograms  bool
}

// params returns --output and, if there are formats, --format.
func (o *output) params(formats []string) []op.Param {
	params := []op.Param{op.Text("output", &o.path, "write to `FILE`, replacing it only when the result is whole")}
	if formats == nil {
		return params
	}
	o.format = formats[0]
	params[0].Usage += "; its extension chooses the format"
	return append(params, op.Choice("format", &o.format, "the form of the answer", formats...))
}

func (o *output) extension() string {
	return strings.TrimPrefix(strings.ToLower(filepath.Ext(o.path)), ".")
}

// chooseFormat lets the file's extension stand in for --format. It refuses one that
// promises a kind of file that the command cannot write.
func (o *output) chooseFormat(cmd *cobra.Command, formats []string) error {
	otherNames := map[string]string{"txt": "text", "jsonl": "json", "ndjson": "json", "htm": "html", "gv": "dot"}
	switch format := cmp.Or(otherNames[o.extension()], o.extension()); {
	case formats == nil || cmd.Flags().Changed("format"):
	case slices.Contains(formats, format):
		o.format = format
	case slices.Contains([]string{"json", "html", "svg", "dot", "graphml", "pdf", "png", "xlsx", "docx"}, format):
		return msg.Invalid("", "%s cannot write a .%s file: its formats are %s; give --output another extension, or add --format",
			cmd.Name(), o.extension(), msg.And(formats)).About("output")
	}
	return nil
}

// write has a request print its answer where the flags say.
func (a *app) write(o *output, console op.Console, request op.Printer) error {
	printTo := func(w io.Writer) error {
		console.Writer = bufio.NewWriterSize(w, 1<<15)
		err := request.Print(a.ctx, &console)
		return cmp.Or(console.Flush(), err)
	}
	info, _ := os.Stat(o.path) // nil for a new file
	if o.path == "" || o.path == "-" || os.SameFile(infoOf(a.stdout), info) {
		return printTo(a.writeUnder(a.stdout))
	}
	console.Terminal, console.Color = false, false
	if isStream(o.path, info) {
		file, err := text.OpenFile(a.ctx, o.path, os.O_WRONLY|os.O_APPEND)
		if err != nil {
			return cannotWrite(o.path, err)
		}
		return cmp.Or(printTo(a.writeUnder(file)), file.Close())
	}
	prefix := ""
	if !o.forPrograms && (o.format == "csv" || o.format == "text" && o.extension() == "csv") {
		prefix = show.ByteOrderMark
	}
	return a.replaceFile(o.path, prefix, printTo)
}

// isStream reports whether a path is a device, a pipe or a file that the shell has
// opened. Those are written to, and not replaced.
func isStream(path string, info fs.FileInfo) bool {
	isUnder := func(prefix string) bool { return strings.HasPrefix(path, prefix) }
	return info != nil && !info.Mode().IsRegular() || slices.ContainsFunc([]string{"/dev/fd/", "/dev/std", "/proc/"}, isUnder)
}

// protectInputs refuses an --output that is a file that the run reads, by any path or link.
func (a *app) protectInputs(outputPath string, params []op.Param, args []string) error {
	output := a.regularFile(outputPath)
	if output == nil || outputPath == "-" {
		return nil
	}
	refuse := func(use string, paths ...string) error {
		for _, path := range paths {
			affixes := strings.TrimSuffix(path, filepath.Ext(path)) + ".aff" // A Hunspell dictionary reads this too.
			if os.SameFile(a.regularFile(path), output) || os.SameFile(a.regularFile(affixes), output) {
				return msg.Invalid("", "--output would destroy %s, which is %s: name another file", outputPath, use).About("output")
			}
		}
		return nil
	}
	for _, p := range params {
		if p.Paths != nil {
			if err := refuse("the file for --"+p.Name, p.Paths()...); err != nil {
				return err
			}
		}
	}
	return cmp.Or(refuse("among the arguments", args...), refuse("standard input", "-"))
}

// replaceFile puts a prefix and what write writes in a file, unless that is not whole.
func (a *app) replaceFile(path, prefix string, write func(io.Writer) error) error {
	target, mode, err := prepareFile(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	content, feed := io.Pipe()
	saved := make(chan error)
	go func() {
		err := atomic.WriteFile(target, io.MultiReader(strings.NewReader(prefix), content))
		content.CloseWithError(cannotWrite(path, err))
		saved <- err
	}()
	var start shortCopy
	result := write(io.MultiWriter(feed, &start))
	if result == nil || errors.Is(result, op.ErrNo) && start.size > 0 {
		_ = feed.Close() // Closing a pipe never fails.
		if err := <-saved; err != nil {
			return cannotWrite(path, err)
		}
		_ = os.Chmod(target, mode) // A new file is private until now. Some file systems have no modes.
		return result
	}
	feed.CloseWithError(result)
	<-saved
	if errors.Is(result, op.ErrNo) {
		a.Note(path + " is left as it was, because there is nothing to write")
	} else if op.Stopped(result) {
		a.Note(path + " is left as it was, because the result is not whole")
		_, _ = a.writeUnder(a.stdout).Write(start.bytes) // The best result so far may have taken hours.
	}
	return result
}

// prepareFile checks that a file may be written. It returns the path at the end of any
// symbolic links, and the mode that the file has, or that a new one would get.
func prepareFile(path string) (target string, mode fs.FileMode, err error) {
	_, absent := os.Stat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return "", 0, err
	}
	info, err := file.Stat()
	if err := cmp.Or(err, file.Close()); err != nil {
		return "", 0, err
	}
	if info.Mode()&0o222 == 0 { // An administrator could open it all the same.
		return "", 0, errors.New("it is read-only")
	}
	if target, err = filepath.EvalSymlinks(path); err == nil && absent != nil {
		err = os.Remove(target)
	}
	return target, info.Mode().Perm(), err
}

// shortCopy keeps what is written to it, unless that is too long to show on a screen.
type shortCopy struct {
	bytes []byte
	size  int
}

func (c *shortCopy) Write(p []byte) (int, error) {
	const most = 1 << 16
	if c.size += len(p); c.size > most {
		c.bytes = nil
	} else {
		c.bytes = append(c.bytes, p...)
	}
	return len(p), nil
}

func cannotWrite(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return msg.New("", "cannot write %s: %v; give --output a file that you can write to, in a folder that you can write to", path, err).Of(err)
}
