package cli

import (
	"context"
	"io"
	"time"
)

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
