package runner

import (
	"cmp"
	"os"
	"runtime"
	"strconv"
)

func (b *builder) python() ([]string, error) {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" { // where python3 is often a stub that opens the Store
		names = []string{"py", "python", "python3"}
	}
	launcher := b.tool(names...)
	b.write("source.txt", b.Text)
	b.copyPrelude("prelude.py")
	b.write("check.py", b.wrapper("check.py"))
	b.write("main.py", b.wrapper("main.py"))
	// A version manager's shim and the search for installed packages each take longer than
	// a case. So the check notes what they found, and the cases go without them.
	if err := b.compile(launcher, b.inFolder("check.py"), b.Name); err != nil {
		return nil, err
	}
	interpreter, err := os.ReadFile(b.inFolder("interpreter.txt"))
	return []string{
		cmp.Or(string(interpreter), launcher), "-S", b.inFolder("main.py"),
		b.Name, b.Function, strconv.FormatBool(b.ForLeetCode()), strconv.FormatBool(b.Python2),
	}, err
}

func (b *builder) javaScript() ([]string, error) {
	command := b.node()
	b.write("source.js", b.Text)
	// The source is checked alone, or an unclosed brace would be blamed on the wrapper.
	b.write(b.stem()+".cjs", b.Text)
	return command, b.compile(command[0], "--check", b.inFolder(b.stem()+".cjs"))
}

// typeScript leaves the types unchecked, as they may name what only the judge declares.
func (b *builder) typeScript() ([]string, error) {
	compiler := b.tool("tsc")
	command := b.node()
	b.write("typescript/source.ts", b.Text)
	b.write("typescript/tsconfig.json", `{"files": ["source.ts"], "compilerOptions": {"outDir": "..", "sourceMap": true,
		"noCheck": true, "alwaysStrict": true, "target": "es2022", "module": "commonjs", "lib": ["es5"], "types": []}}`)
	b.setCopyName(`[^\s(]*\bsource\.ts`)
	return command, b.compile(compiler, "--project", b.inFolder("typescript"))
}

// node returns the command that runs source.js.
func (b *builder) node() []string {
	node := b.tool("node", "nodejs")
	b.copyPrelude("prelude.js", "queues.js")
	b.write("package.json", `{"type": "module"}`)
	b.write("main.js", b.wrapper("main.js"))
	return []string{node, "--max-old-space-size=512", b.inFolder("main.js"), b.Name, b.Function, strconv.FormatBool(b.ForLeetCode())}
}

func (b *builder) ruby() ([]string, error) {
	ruby := b.tool("ruby")
	b.write("source.rb", b.Text)
	b.write("main.rb", b.wrapper("main.rb.tmpl"))
	b.setCopyName(`source\.rb`)
	b.setenv("RUBY_THREAD_VM_STACK_SIZE=16777216", "RUBY_THREAD_MACHINE_STACK_SIZE=67108864")
	command := []string{ruby, "-Eutf-8"}
	if !b.Has(`\brequire\b`) { // looking for gems is most of Ruby's start
		command = append(command, "--disable-gems")
	}
	return append(command, b.inFolder("main.rb"), b.Name), b.compile(ruby, "--disable-gems", "-c", b.inFolder("source.rb"))
}
