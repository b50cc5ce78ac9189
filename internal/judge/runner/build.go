package runner

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/doublets/doublets/internal/judge/prelude"
	"github.com/doublets/doublets/internal/judge/stress"
	"github.com/doublets/doublets/internal/msg"
)

// wrappers holds the code that calls a solution in each language.
//
//go:embed wrappers
var wrappers embed.FS

// A compiler gets room for a cold cache, but a runaway template must not take the machine.
const (
	compileTime   = 2 * time.Minute
	compileMemory = 2048 * mebibyte
)

// A builder prepares one source in a program's folder.
type builder struct {
	Source  // a copy, as building may take parts of it out
	program *Program
	ctx     context.Context
	err     error  // the first missing tool or unwritten file, which the next compile returns
	refusal string // all that a compiler printed when it last failed
}

// Build wraps and compiles the source in a temporary folder.
func (s *Source) Build(ctx context.Context) (*Program, error) {
	p, err := newProgram(nil)
	if err != nil {
		return nil, err
	}
	p.source = new(*s)
	if p.command, err = s.language.build(&builder{Source: *s, program: p, ctx: ctx}); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	p.source.Version = func() string { return versionOf(ctx, p.command[0]) }
	return p, nil
}

// versionOf returns a line that names a compiler or an interpreter and its version.
func versionOf(ctx context.Context, tool string) string {
	name := strings.TrimSuffix(filepath.Base(tool), filepath.Ext(tool))
	flag := cmp.Or(map[string]string{"go": "version", "java": "-version", "javac": "-version", "kotlinc": "-version"}[name], "--version")
	end, _ := run(ctx, exec.Command(tool, flag), limits{time: startTime, memory: compileMemory, output: mebibyte})
	version := regexp.MustCompile(`\d+(\.\d+)+`).FindString(end.stdout + end.stderr)
	return fmt.Sprintf("(This is %s, version %s.)", name, cmp.Or(version, "unknown"))
}

// setenv sets variables for the compiler and the solution.
func (b *builder) setenv(variables ...string) { b.program.env = append(b.program.env, variables...) }

// setCopyName has messages name the user's file, where the compiler was given a copy whose name matches a pattern.
func (b *builder) setCopyName(pattern string) { b.program.copyName = regexp.MustCompile(pattern) }

// inFolder returns the full path of a file in the program's folder.
func (b *builder) inFolder(name string) string { return filepath.Join(b.program.dir, name) }

// write makes a file in the folder.
func (b *builder) write(name, text string) {
	path := b.inFolder(name)
	b.err = cmp.Or(b.err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
}

// wrapper returns a file of wrappers/ with the judge's function for @FUNCTION@, the solution for @SOURCE@,
// and the second of each further pair for the first.
func (b *builder) wrapper(name string, pairs ...string) string {
	text, err := wrappers.ReadFile("wrappers/" + name)
	b.err = cmp.Or(b.err, err)
	return strings.NewReplacer(append(pairs, "@FUNCTION@", b.Function, "@SOURCE@", b.Text)...).Replace(string(text))
}

func (b *builder) copyPrelude(names ...string) {
	for _, name := range names {
		text, err := prelude.Files.ReadFile(name)
		b.err = cmp.Or(b.err, err)
		b.write(name, string(text))
	}
}

// tool returns the path of the first of these programs that is installed.
func (b *builder) tool(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	b.lacks(strings.Join(names, " or "))
	return ""
}

func (b *builder) lacks(tool string) {
	b.err = cmp.Or[error](b.err, msg.New(MissingTool, "a %s solution needs %s on the PATH: install it", b.Language(), tool))
}

// The codes of Build's errors.
const (
	MissingTool    = "missing-tool"     // the language's compiler or interpreter is not installed
	DoesNotCompile = "does-not-compile" // the compiler refuses the source
)

// hasCode reports whether err is a message with this code.
func hasCode(err error, code string) bool { return err != nil && msg.From(err).Code == code }

func (b *builder) compile(tool string, args ...string) error {
	_, err := b.output(tool, args...)
	return err
}

// output runs a tool in the user's folder, where a version manager such as pyenv
// picks the version that they expect.
func (b *builder) output(tool string, args ...string) (string, error) {
	if err := cmp.Or(b.err, os.MkdirAll(b.inFolder("scratch"), 0o700)); err != nil {
		return "", err
	}
	cmd := exec.Command(tool, args...)
	// A compiler that is killed leaves its scratch files, so they go in the folder too.
	cmd.Env = slices.Concat(os.Environ(), b.program.env, []string{"TMPDIR=" + b.inFolder("scratch")})
	end, err := run(b.ctx, cmd, limits{time: compileTime, memory: compileMemory, output: stress.MaxOutput})
	if err != nil || end.err == nil {
		return end.stdout, err
	}
	message := end.stdout + end.stderr
	if _, exited := errors.AsType[*exec.ExitError](end.err); !exited || message == "" {
		message += fmt.Sprintf("%s stopped: %v", filepath.Base(tool), end.err)
	}
	b.refusal = message
	if err := b.Unsupported(message); err != nil {
		return "", err
	}
	// The judge's compiler may be newer, and then the version is the cause.
	return "", msg.New(DoesNotCompile, "%s does not compile:\n%s\n%s", b.Name, b.program.excerpt(message), versionOf(b.ctx, tool))
}

// firstThatCompiles tries each way to wrap a source. If none works, the first one's error is returned.
func firstThatCompiles[Way any](ways []Way, compile func(Way) error) error {
	var first error
	for _, way := range ways {
		err := compile(way)
		if !hasCode(err, DoesNotCompile) {
			return err
		}
		first = cmp.Or(first, err)
	}
	return first
}
