// Package cli is the doublets command. It turns flags into a job's request, and gives
// that request the terminal and the files. It holds no rule of the product.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

// The exit codes, besides 0.
const (
	exitNo          = 1 // a definite no
	exitBadInput    = 2
	exitStopped     = 3 // at a limit, with what is known printed
	exitInterrupted = 130
)

// app is one run of the command. It is the [op.Host] of the request.
type app struct {
	// ctx ends at Ctrl-C or the time limit. It is here for the writers, which have no other way to know.
	ctx context.Context

	stdin          io.Reader
	stdinUse       string // what has read it
	stdout, stderr io.Writer
	// outStyle and errStyle say who reads stdout and stderr.
	outStyle, errStyle show.Style
	status             string // the line of progress that stderr shows
}

// quietApp is for work that the user should not hear of.
func quietApp() *app { return &app{stdout: io.Discard, stderr: io.Discard} }

// Run runs the command and returns its exit code. The context ends at Ctrl-C.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, outStyle: styleOf(stdout), errStyle: styleOf(stderr)}
	return a.run(ctx, args)
}

func (a *app) run(ctx context.Context, args []string) int {
	a.ctx, a.stderr = ctx, a.writeUnder(a.stderr)
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
	err := misplacedWords(root, args)
	if err == nil {
		err = root.ExecuteContext(ctx)
	}
	code := a.report(err)
	if ctx.Err() != nil {
		code = exitInterrupted
	}
	return code
}

// report tells the user of an error, and returns its exit code.
func (a *app) report(err error) int {
	switch {
	case err == nil || isClosedPipe(err):
		return 0
	case errors.Is(err, op.ErrNo):
		return exitNo
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.Is(err, context.DeadlineExceeded):
		a.Note("stopped at the time limit; anything printed is incomplete or unproven: raise --time-limit")
		return exitStopped
	case errors.Is(err, doublets.ErrWorkLimit):
		a.Note("stopped at the work limit, so the result is unproven: a ladder, or a shorter one, may exist")
		return exitStopped
	}
	a.Note(msg.Terminal(err))
	return exitBadInput
}

// Note makes the note safe for a terminal.
func (a *app) Note(note string) {
	lines := strings.Split(note, "\n")
	for i, line := range lines {
		lines[i] = show.Terminal(strings.ReplaceAll(line, "\t", "    "))
	}
	fmt.Fprintln(a.stderr, a.errStyle.Dim("doublets:"), strings.Join(lines, "\n"))
}

func (a *app) Status(line string) {
	if a.Watched() && line != a.status {
		fmt.Fprint(a.stderr, "\r", show.Pad(line, len(a.status)), "\r", line)
		a.status = line
	}
}

func (a *app) Watched() bool { return a.errStyle.Terminal }

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func styleOf(w io.Writer) show.Style {
	if !isTerminal(w) {
		return show.Style{}
	}
	return show.Style{Terminal: true, Color: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColor(w.(*os.File))}
}

func (*app) Lang() string {
	locale := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale()))
	if rest, ok := strings.CutPrefix(locale, "ko"); ok && (rest == "" || strings.ContainsAny(rest[:1], "_-.@")) {
		return "ko"
	}
	return "en"
}
