package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
)

// infoOf describes a stream, or returns nil if it is no file.
func infoOf(stream any) (info fs.FileInfo) {
	if file, isFile := stream.(*os.File); isFile {
		info, _ = file.Stat()
	}
	return info
}

// regularFile describes the file of a path, "-" being standard input. It returns nil for anything else, such as a pipe.
func (a *app) regularFile(path string) fs.FileInfo {
	info := infoOf(a.stdin)
	if path != "-" {
		info, _ = os.Stat(path)
	}
	if info == nil || !info.Mode().IsRegular() {
		return nil
	}
	return info
}

func (a *app) Open(ctx context.Context, path, use string) (r io.ReadCloser, name string, err error) {
	if path != "-" {
		file, err := text.OpenFile(ctx, path, os.O_RDONLY)
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, path, msg.New("", "%s: %v; check the path given for %s", path, pathErr.Err, use)
		} else if err != nil || !a.IsPipe(path) {
			return file, path, err
		}
		return readUnder(ctx, file), path, nil
	}
	if a.stdinUse != "" {
		return nil, "", msg.Invalid("", "standard input cannot serve both %s and %s: name a file for one of them", a.stdinUse, use)
	}
	a.stdinUse = use
	if isTerminal(a.stdin) {
		a.Note("reading " + use + " from the terminal; end with Ctrl-D (on Windows, Ctrl-Z and Enter)")
	}
	return readUnder(ctx, io.NopCloser(a.stdin)), "standard input", nil
}

func (a *app) IsPipe(path string) bool {
	info, err := os.Stat(path)
	return a.regularFile(path) == nil && (path == "-" || err == nil && !info.IsDir())
}

// closeInput closes a file that was only read, which cannot lose anything.
func closeInput(r io.Closer) { _ = r.Close() }

// Reading or writing a pipe waits for the other end, and would outlast
// Ctrl-C and --time-limit. So each is done by a goroutine that can be left behind.

// readUnder returns a reader of r that fails when ctx ends. It closes r.
func readUnder(ctx context.Context, r io.ReadCloser) io.ReadCloser {
	pipe, feed := io.Pipe()
	context.AfterFunc(ctx, func() { feed.CloseWithError(ctx.Err()) })
	go func() {
		defer closeInput(r)
		_, err := io.Copy(feed, r)
		feed.CloseWithError(err)
	}()
	return pipe
}

// writeUnder returns a writer to w that gives up on a stalled reader once the
// command has been stopped.
func (a *app) writeUnder(w io.Writer) io.Writer {
	if info := infoOf(w); info != nil && info.Mode().IsRegular() {
		return w
	}
	return &stoppableWriter{w: w, app: a}
}

type stoppableWriter struct {
	w     io.Writer
	app   *app
	stuck error // once set, a write that was left behind may still be using w
}

func (s *stoppableWriter) Write(p []byte) (int, error) {
	const grace = 500 * time.Millisecond // for a reader to take the best so far
	if s.stuck != nil {
		return 0, s.stuck
	}
	var n int
	written := make(chan error, 1)
	go func(p []byte) {
		var err error
		n, err = s.w.Write(p)
		written <- err
	}(append([]byte{}, p...))
	select {
	case err := <-written:
		return n, err
	case <-s.app.ctx.Done():
	}
	select {
	case err := <-written:
		return n, err
	case <-time.After(grace):
		s.stuck = s.app.ctx.Err()
		return 0, s.stuck
	}
}
