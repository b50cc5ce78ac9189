package runner

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// identifier is the pattern of a name in Java or Kotlin, where many are Korean.
const identifier = `[\pL_$][\pL\pM\d_$]*`

// quickStart suits a compiler, which ends before the optimising JIT pays for itself.
const quickStart = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData"

func (b *builder) java() ([]string, error) {
	b.leaveProject(`(?m)^[ \t]*(?:[\pL\w$<>\[\],.?]+[ \t]+)+(` + identifier + `)\s*\([^(){};]*\)\s*(?:throws[\w\s.,]+)?\{`)
	// Without a package, public means nothing, and a file may then hold several such classes under any name.
	file := cmp.Or(b.find(`(?m)^public\s+(?:final\s+)?class\s+(`+identifier+`)`), "Solution") + ".java"
	b.BlankAll(`\b(public)\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s`)
	files, imports := []string{b.inFolder(file)}, ""
	if b.ForLeetCode() {
		imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; " +
			"import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; "
	}
	if b.Has(`\bjavafx\.util\b`) || b.ForLeetCode() && b.Has(`\bPair\b`) {
		imports, files = imports+"import javafx.util.*; ", append(files, b.inFolder("javafx/Pair.java"))
		b.write("javafx/Pair.java", b.wrapper("Pair.java.tmpl"))
	}
	b.write(file, imports+b.Text)
	return b.javaCaller(files...)
}

func (b *builder) kotlin() ([]string, error) {
	compiler := b.tool("kotlinc")
	command, err := b.javaCaller()
	if err != nil {
		return nil, err
	}
	b.leaveProject("(?m)^[ \\t]*(?:(?:@?\\w+)\\s+)*?fun\\s+(" + identifier + "|`[^`\\n]*`)\\s*\\([^(){}]*\\)[^={}\\n]*\\{")
	imports := []string{""}
	if b.ForLeetCode() {
		imports[0] = "import java.util.*; import kotlin.math.*; "
		if b.Has(`\bArrayDeque\b`) { // both libraries have one, and their methods differ
			imports = append(imports, imports[0]+"import kotlin.collections.ArrayDeque; ")
		}
	}
	b.setCopyName(`\S*\b[sS]ource\.kt`)
	b.setenv("JAVA_OPTS=-Xmx1g " + quickStart) // on Windows, kotlinc would split an argument at =
	return command, firstThatCompiles(imports, func(imports string) error {
		b.write("source.kt", imports+b.Text)
		return b.compile(compiler, "-nowarn", "-include-runtime", "-no-reflect", "-d", b.inFolder("solution.jar"), b.inFolder("source.kt"))
	})
}

// javaCaller compiles the wrapper and any other Java files, and returns the command that runs it.
func (b *builder) javaCaller(files ...string) ([]string, error) {
	compiler := b.tool("javac")
	machine := b.tool(filepath.Join(filepath.Dir(compiler), "java"), "java")
	if runtime.GOOS == "linux" { // where the locale decides whether a class's file can have a Korean name
		b.setenv("LC_ALL=C.UTF-8")
	}
	b.write("doublets/Caller.java", b.wrapper("Caller.java.tmpl"))
	options := []string{"-nowarn", "-proc:none", "-encoding", "UTF-8", "-cp", b.program.dir, "-d", b.program.dir, b.inFolder("doublets/Caller.java")}
	// The heap stays under the limit for a case, so that the collector runs before that is reached.
	return []string{
		machine, "-Xmx512m", "-Xms32m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m",
		"-cp", "." + string(os.PathListSeparator) + "solution.jar", "doublets.Caller",
	}, b.compile(compiler, slices.Concat(strings.Fields(strings.ReplaceAll(quickStart, "-XX", "-J-XX")), options, files)...)
}

// leaveProject takes out what ties a file to the project that it is kept in: its package, its imports of
// other libraries such as JUnit, annotations, its main, and the methods that use those imports.
// The pattern matches a method up to its opening brace, and its first group is the name.
func (b *builder) leaveProject(method string) {
	b.BlankAll(`(?m)^[ \t]*(package[ \t]+[^;\n]+;?)`)
	foreign := []string{`\bmain\s*\(`, `\borg\.(junit|assertj)\.`}
	standard := regexp.MustCompile(`^(java|javax|javafx|kotlin)\.`)
	for _, match := range b.Matches(`(?m)^[ \t]*import[ \t]+(?:static[ \t]+)?([^;\s]+)[ \t]*;?`) {
		path := b.Code()[match[2]:match[3]]
		if standard.MatchString(path) && !strings.HasPrefix(path, "kotlin.test.") {
			continue
		}
		b.Blank(match[0], match[1])
		name := regexp.QuoteMeta(path[strings.LastIndexByte(path, '.')+1:])
		if name == `\*` {
			foreign = append(foreign, `\b(assert[A-Z]\w*\s*[(<{]|Assert(ions)?\.)`)
		} else if !b.Has(`\b(class|interface|enum|record|object)\s+` + name + `\b`) {
			foreign = append(foreign, `\b`+name+`\b`)
		}
	}
	for _, match := range b.Matches(`(?:^|\s)@(?:[a-z]\w*\.)*([A-Z][\w.]*)(?:\((?:[^()]|\([^()]*\))*\))?`) {
		if name := b.Code()[match[2]:match[3]]; !strings.HasPrefix(name, "Jvm") && name != "OptIn" {
			b.Blank(match[0], match[1])
		}
	}
	usesForeign := regexp.MustCompile(strings.Join(foreign, "|"))
	// If a method that is needed were taken out, the compiler would say so. It would not for these
	// methods, nor for a statement that only looks like a method, so they always stay.
	silentIfLost := regexp.MustCompile(`\b(new|else|do|override|equals|hashCode|toString)\b`)
	for _, match := range b.Matches(method) {
		name, end := b.Code()[match[2]:match[3]], b.BlockEnd(match[0])
		needed := name == b.Function || silentIfLost.MatchString(b.Code()[match[0]:match[1]])
		if !needed && usesForeign.MatchString(b.Code()[match[0]:end]) {
			b.Blank(match[0], end)
		}
	}
}
