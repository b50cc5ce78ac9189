package runner

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/doublets/doublets/internal/judge/prelude"
)

const cppWrapper = "doublets-main.cpp"

func (b *builder) cpp() ([]string, error) {
	compiler := b.tool("g++", "clang++", "c++")
	// This stands in for GCC's own header where there is none, as on macOS.
	b.write("include/bits/stdc++.h", prelude.CPPLibrary)
	binary := b.inFolder("solution.exe")
	args := []string{"-O2", "-w", "-idirafter", b.inFolder("include"), "-o", binary, b.inFolder(cppWrapper), "-std=c++2a"}
	type way struct {
		headers string
		flags   []string // a later -std overrides the one above
	}
	usualHeaders := prelude.CPPLibrary + "using namespace std;"
	// Programmers adds no headers, and more of them can clash with a global such as visit.
	// But its library is not this machine's, and may declare more in each.
	// An older solution may use a name that C++20 has taken, such as ssize or requires.
	ways := []way{{}, {headers: usualHeaders}, {flags: []string{"-std=c++17"}}}
	if b.ForLeetCode() {
		// LeetCode includes everything, which takes twice as long and is seldom needed.
		flags := b.leetCodeFlags(compiler)
		ways = []way{{usualHeaders, flags}, {"#include <bits/stdc++.h>\nusing namespace std;", flags}}
	}
	return []string{binary}, firstThatCompiles(ways, func(w way) error {
		b.write(cppWrapper, b.CPPProgram(w.headers))
		return b.compile(compiler, slices.Concat(args, w.flags)...)
	})
}

// probeTime is for an empty program under AddressSanitizer, which on some Macs hangs as it starts.
const probeTime = 3 * time.Second

// leetCodeFlags returns the flags for C++23 and AddressSanitizer, as far as they work here.
func (b *builder) leetCodeFlags(compiler string) []string {
	sanitizer := []string{"-fsanitize=address", "-g1"}
	if runtime.GOOS == "linux" {
		// Older sanitizers fail at random if the kernel may load the program anywhere.
		sanitizer = append(sanitizer, "-no-pie")
	}
	// A leak is no failure on LeetCode, and freed memory that is held back would count against the limit.
	b.setenv("ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:malloc_context_size=0:abort_on_error=0:color=never")
	b.write("probe.cpp", "int main() {}")
	probe := b.inFolder("probe.exe")
	var flags []string
	if b.compile(compiler, "-std=c++2b", "-fsyntax-only", b.inFolder("probe.cpp")) == nil {
		flags = append(flags, "-std=c++2b")
	}
	if b.compile(compiler, append(sanitizer, "-o", probe, b.inFolder("probe.cpp"))...) == nil {
		cmd := exec.Command(probe)
		cmd.Env = slices.Concat(os.Environ(), b.program.env)
		if end, err := run(b.ctx, cmd, limits{time: probeTime, memory: maxMemory, output: mebibyte}); err == nil && end.err == nil {
			flags = append(flags, sanitizer...)
		}
	}
	return flags
}

func (b *builder) golang() ([]string, error) {
	compiler := b.tool("go")
	b.BlankAll(`(?m)^[ \t]*(package[ \t]+[\pL\w]+;?)`)
	for _, match := range b.Matches(`(?m)^func\s+(m)(ain)\s*\(`) {
		// As func _, it still uses its imports.
		b.Blank(match[4], match[5])
		b.Text = b.Text[:match[2]] + "_" + b.Text[match[3]:]
	}
	b.write("main.go", b.wrapper("main.go.tmpl"))
	b.setenv("GOOS=", "GOARCH=", "GOFLAGS=", "GOWORK=off", "GOTOOLCHAIN=local", "GO111MODULE=on")
	binary := b.inFolder("solution.exe")
	compileWith := func(imports string) error {
		b.write("solution.go", fmt.Sprintf("package main\n%s\n//line %s:1:1\n%s", imports, filepath.Base(b.Name), b.Text))
		return b.compile(compiler, "build", "-C", b.program.dir, "-gcflags=-e", "-o", binary, "main.go", "solution.go")
	}
	// LeetCode adds the imports. Only the compiler can tell the package list from a variable list.
	err := compileWith("")
	if imports := missingImports(b.refusal); imports != "" {
		err = compileWith(imports)
	}
	return []string{binary}, err
}

// missingImports returns the import lines for the packages that Go's compiler calls undefined.
func missingImports(message string) string {
	packages := []string{
		"bufio", "bytes", "cmp", "container/heap", "container/list", "errors", "fmt", "maps", "math", "math/bits",
		"math/rand", "os", "reflect", "slices", "sort", "strconv", "strings", "sync", "unicode", "unicode/utf8",
	}
	words := strings.Fields(strings.ReplaceAll(message, "undefined: ", "undefined:"))
	var imports strings.Builder
	for _, name := range packages {
		if slices.Contains(words, "undefined:"+path.Base(name)) {
			fmt.Fprintf(&imports, "import %q\n", name)
		}
	}
	return imports.String()
}

func (b *builder) rust() ([]string, error) {
	compiler := b.tool("rustc")
	b.BlankAll(`(?m)^((?:pub\s+)?use\s+(?:crate|super)::(?:\w+::)*(?:Solution|\*)\s*;)`)
	for _, match := range b.Matches(`(?m)^(?:pub\s+)?fn\s+main\s*\(`) {
		b.Blank(match[0], b.BlockEnd(match[0]))
	}
	call, declaration := b.Function, ""
	if owner := b.Owner(`\bimpl\s+(\w+)\s*\{`); owner != "" {
		call = owner + "::" + call
		if !b.Has(`\b(struct|enum)\s+` + owner + `\b`) {
			declaration = "struct " + owner + ";"
		}
	}
	b.write("source.rs", b.wrapper("main.rs.tmpl", "@CALL@", call)+declaration)
	b.setCopyName(`source\.rs`)
	b.setenv("RUST_BACKTRACE=0")
	binary := b.inFolder("solution.exe")
	compileAs := func(edition string) error {
		return b.compile(compiler, "--edition="+edition, "-O", "--cap-lints=allow", "-o", binary, b.inFolder("source.rs"))
	}
	// LeetCode uses the edition of 2024. An older compiler lacks it, and an older solution may have a variable named gen.
	err := compileAs("2024")
	if lacksEdition := strings.Contains(b.refusal, "--edition") || strings.Contains(b.refusal, "is unstable"); hasCode(err, DoesNotCompile) {
		if older := compileAs("2021"); older == nil || lacksEdition {
			err = older
		}
	}
	return []string{binary}, err
}
