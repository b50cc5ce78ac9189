package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/doublets/doublets/internal/render"
)

// outputFlags say in what form the answer goes where.
type outputFlags struct{ format, path string }

// addTo adds --output and, if there are formats, --format. The first is the default.
func (f *outputFlags) addTo(cmd *cobra.Command, formats ...string) {
	if len(formats) > 0 {
		f.format = formats[0]
		addChoice(cmd, &f.format, "format", "the form of the answer", formats...)
	}
	cmd.Flags().StringVar(&f.path, "output", "", "write to `FILE`, replacing it only when the result is whole")
}

// output is where a command writes its answer. It keeps its first error, so only
// a loop that could run long need check its writes. Flush it before a note, to
// keep the two in order on a terminal.
type output struct {
	*bufio.Writer
	render.Style
	format string
}

func (o *output) isJSON() bool     { return o.format == "json" }
func (o *output) json(v any) error { return render.JSON(o, v) }

// write runs the part of a command that writes its answer.
func (a *app) write(f *outputFlags, body func(*output) error) error {
	run := func(w io.Writer, style render.Style) error {
		o := &output{bufio.NewWriterSize(w, 1<<15), style, f.format}
		err := body(o)
		return cmp.Or(o.Flush(), err)
	}
	if f.path == "" || f.path == "-" {
		return run(a.stdout, a.outStyle)
	}
	return a.replaceFile(f.path, func(w io.Writer) error { return run(w, render.Style{}) })
}

// replaceFile writes a draft beside a file, and renames it once it is whole.
func (a *app) replaceFile(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() { // a device or a pipe cannot be replaced
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return cannotWrite(path, err)
		}
		return cmp.Or(write(file), file.Close())
	}
	draftPath := filepath.Join(filepath.Dir(path), fmt.Sprintf(".doublets-%x", rand.Uint64()))
	draft, err := os.OpenFile(draftPath, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer func() { // both fail, harmlessly, after the rename
		_ = draft.Close()
		_ = os.Remove(draftPath)
	}()
	if old != nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}

	result := write(draft)
	size, _ := draft.Seek(0, io.SeekCurrent)
	if whole := result == nil || errors.Is(result, errNo) && size > 0; !whole {
		const shortResult = 1 << 16
		if stopped := render.Stopped(result) || errors.Is(result, errStopped); stopped && size > 0 {
			a.notef("%s is left as it was, because the result is not whole", path)
			if size <= shortResult { // a best-so-far may have taken hours
				_, _ = io.Copy(a.stdout, io.NewSectionReader(draft, 0, size))
			}
		}
		return result
	}
	if err := cmp.Or(draft.Sync(), draft.Close()); err != nil {
		return cannotWrite(path, err)
	}
	if err := os.Rename(draftPath, path); err != nil {
		return cannotWrite(path, err)
	}
	return result
}

func cannotWrite(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w; give --output a file in a folder that you can write to", path, err)
}
