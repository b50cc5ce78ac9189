package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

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
