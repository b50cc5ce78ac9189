// Package runner wraps, compiles and runs a solution that was written for a judge.
// It is no sandbox: the solution runs with the user's rights.
//
// Every wrapper speaks one protocol. A case is three lines: the begin word, the target, and the words
// with spaces between. For each, the wrapper writes ">" just before it calls the function, and then "=",
// the answer and a newline. So a failure before the first ">" is known not to come from a case.
//
// Given the names of two files, a wrapper reads cases from the first and answers into the second, where
// nothing that the solution prints can be mistaken for an answer. It loads the solution once, and ends at an exception.
// Given none, some wrappers serve: they use standard input and output, send what the solution prints to
// standard error, load it afresh for each case, and end the line with no "=" at an exception.
package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/doublets/doublets/internal/judge/mistake"
	"github.com/doublets/doublets/internal/judge/problem"
	"github.com/doublets/doublets/internal/judge/stress"
	"github.com/doublets/doublets/internal/msg"
)

// maxMemory is the limit for one case. A case runs on every core at once, so this is what a small machine has for each core.
const maxMemory = 768 * mebibyte

// A Program runs a solution, on several cases at a time if need be. Its methods return an error,
// and no reply, for a failure that is not the fault of the judge's function. Close ends it and removes its files.
type Program struct {
	command  []string
	env      []string
	dir      string         // temporary
	source   *Source        // nil for a bare command
	copyName *regexp.Regexp // if set, what messages call the source's file
	files    atomic.Int64   // the files of cases so far
	servers  servers
	mended   *Program // or nil

	measured sync.Once
	startUp  time.Duration // what a bare command is allowed on top of the time for a case
}

// Command returns a program that reads a case as three lines, and prints its answer last.
func Command(command []string) (*Program, error) {
	if _, err := exec.LookPath(command[0]); err != nil {
		return nil, msg.New("no-such-command", "cannot run %s: %v; check its name, and write ./ before a program in this folder",
			command[0], errors.Unwrap(err))
	}
	return newProgram(command)
}

func newProgram(command []string) (*Program, error) {
	dir, err := os.MkdirTemp("", "doublets-stress-")
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	// Python would otherwise order a set of words differently in each process.
	return &Program{command: command, dir: dir, env: []string{"PYTHONHASHSEED=0", "PYTHONIOENCODING=utf-8"}}, nil
}

// Close ends the program's processes and removes its temporary folder.
func (p *Program) Close() error {
	p.servers.retire()
	if p.mended != nil {
		return errors.Join(p.mended.Close(), os.RemoveAll(p.dir))
	}
	return os.RemoveAll(p.dir)
}

// Mended builds the source again without a mistake that it seems to have. Close ends that program too.
func (p *Program) Mended(ctx context.Context) (stress.Solution, *mistake.Mistake) {
	if p.source == nil {
		return nil, nil
	}
	solution, suspect := p.source.Mended()
	if suspect != nil && p.mended == nil {
		p.mended, _ = (&Source{*solution, p.source.language}).Build(ctx) // if it does not compile, it proves nothing
	}
	if p.mended == nil {
		return nil, nil
	}
	return p.mended, suspect
}

// Answer runs one case in a fresh process.
func (p *Program) Answer(ctx context.Context, c problem.Case, limit time.Duration) (stress.Reply, error) {
	if p.source == nil {
		p.measured.Do(func() { p.startUp = p.measureStart(ctx, c.Problem) })
		return p.answerAsCommand(ctx, c, limit, p.startUp)
	}
	replies, err := p.AnswerInTurn(ctx, []problem.Case{c}, limit)
	if err != nil {
		return stress.Reply{}, err
	}
	return replies[0], nil
}

// commandStartTime is the longest that a bare command may take over a case of one step.
const commandStartTime = 15 * time.Second

// measureStart returns the time to allow for a command's start, which may include compiling. That is twice
// what a trivial case takes, as a start varies. A command that does not finish that case is allowed nothing.
func (p *Program) measureStart(ctx context.Context, id problem.ID) time.Duration {
	start := time.Now()
	if reply, err := p.answerAsCommand(ctx, stress.TrivialCase(id), commandStartTime, 0); err != nil || reply.Stalled {
		return 0
	}
	return 2 * time.Since(start)
}

func (p *Program) answerAsCommand(ctx context.Context, c problem.Case, limit, startUp time.Duration) (stress.Reply, error) {
	input, err := p.writeCases(c)
	if err != nil {
		return stress.Reply{}, err
	}
	defer discard(input)
	cmd := p.newCommand()
	cmd.Stdin = input
	end, err := run(ctx, cmd, limits{time: limit + startUp, memory: maxMemory, output: stress.MaxOutput})
	if err != nil {
		return stress.Reply{}, err
	}
	if end.err != nil {
		return p.failure(end, limit), nil
	}
	printed := strings.TrimSpace(end.stdout)
	last := strings.LastIndexByte(printed, '\n') + 1
	return stress.Reply{Got: strings.TrimSpace(printed[last:]), Printed: stress.FirstLines(printed[:last])}, nil
}

// AnswerInTurn runs cases as LeetCode does: in one fresh process, with a new object for each but the same
// statics and globals. Each has the time limit to itself. The replies end at the first that is a failure.
// For a bare command the error is [errors.ErrUnsupported].
func (p *Program) AnswerInTurn(ctx context.Context, cases []problem.Case, limit time.Duration) ([]stress.Reply, error) {
	if p.source == nil {
		return nil, errors.ErrUnsupported
	}
	if len(cases) == 0 {
		return nil, nil
	}
	input, err := p.writeCases(cases...)
	if err != nil {
		return nil, err
	}
	defer discard(input)
	answerFile := input.Name() + ".answers"
	defer func() { _ = os.Remove(answerFile) }()

	cmd := p.newCommand(input.Name(), answerFile)
	cmd.Stdin = input
	end, err := run(ctx, cmd, limits{limit, maxMemory, stress.MaxOutput * int64(len(cases)), func() int64 { return sizeOf(answerFile) }})
	if err != nil {
		return nil, err
	}
	written, _ := os.ReadFile(answerFile) // there is none if the wrapper did not start
	replies := parseAnswers(string(written))
	if len(replies) >= len(cases) {
		if len(cases) == 1 { // otherwise nothing tells which case printed what
			replies[0].Printed = end.printed
		}
		return replies[:len(cases)], nil
	}
	if err := p.source.Unsupported(end.stderr); err != nil {
		return nil, err
	}
	if len(written) == 0 {
		return nil, p.startError(p.failure(end, max(limit, startTime)))
	}
	return append(replies, p.failure(end, limit)), nil
}

// parseAnswers returns the answers that a wrapper finished writing.
func parseAnswers(written string) []stress.Reply {
	var replies []stress.Reply
	for line := range strings.Lines(written) {
		if answer, returned := strings.CutPrefix(line, ">="); returned && strings.HasSuffix(line, "\n") {
			replies = append(replies, stress.Reply{Got: strings.TrimRight(answer, "\r\n")})
		}
	}
	return replies
}

func (p *Program) newCommand(args ...string) *exec.Cmd {
	cmd := exec.Command(p.command[0], slices.Concat(p.command[1:], args)...)
	cmd.Env = slices.Concat(os.Environ(), p.env)
	if p.source != nil {
		cmd.Dir = p.dir
	}
	return cmd
}

func caseLines(c problem.Case) string {
	return c.Begin + "\n" + c.Target + "\n" + strings.Join(c.Words, " ") + "\n"
}

// writeCases returns a new file that holds the cases, open at its start.
func (p *Program) writeCases(cases ...problem.Case) (*os.File, error) {
	var text []byte
	for _, c := range cases {
		text = append(text, caseLines(c)...)
	}
	path := filepath.Join(p.dir, fmt.Sprint("case-", p.files.Add(1)))
	if err := os.WriteFile(path, text, 0o600); err != nil {
		return nil, err
	}
	return os.Open(path)
}

// discard closes and removes a file. Whatever it misses goes with the folder.
func discard(file *os.File) { _, _ = file.Close(), os.Remove(file.Name()) }

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}
