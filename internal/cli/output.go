package cli

import (
	"bufio"
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/text"
)

// output says in what form the answer goes where.
type output struct {
	format, path string
	forPrograms  bool
}

// params returns --output and, if there are formats, --format.
func (o *output) params(formats []string) []op.Param {
	params := []op.Param{op.Text("output", &o.path, "write to `FILE`, replacing it only when the result is whole")}
	if formats == nil {
		return params
	}
	o.format = formats[0]
	params[0].Usage += "; its extension chooses the format"
	return append(params, op.Choice("format", &o.format, "the form of the answer", formats...))
}

func (o *output) extension() string {
	return strings.TrimPrefix(strings.ToLower(filepath.Ext(o.path)), ".")
}

// chooseFormat lets the file's extension stand in for --format. It refuses one that
// promises a kind of file that the command cannot write.
func (o *output) chooseFormat(cmd *cobra.Command, formats []string) error {
	otherNames := map[string]string{"txt": "text", "jsonl": "json", "ndjson": "json", "htm": "html", "gv": "dot"}
	switch format := cmp.Or(otherNames[o.extension()], o.extension()); {
	case formats == nil || cmd.Flags().Changed("format"):
	case slices.Contains(formats, format):
		o.format = format
	case slices.Contains([]string{"json", "html", "svg", "dot", "graphml", "pdf", "png", "xlsx", "docx"}, format):
		return msg.Invalid("", "%s cannot write a .%s file: its formats are %s; give --output another extension, or add --format",
			cmd.Name(), o.extension(), msg.And(formats)).About("output")
	}
	return nil
}

// write has a request print its answer where the flags say.
func (a *app) write(o *output, console op.Console, request op.Printer) error {
	printTo := func(w io.Writer) error {
		console.Writer = bufio.NewWriterSize(w, 1<<15)
		err := request.Print(a.ctx, &console)
		return cmp.Or(console.Flush(), err)
	}
	info, _ := os.Stat(o.path) // nil for a new file
	if o.path == "" || o.path == "-" || os.SameFile(infoOf(a.stdout), info) {
		return printTo(a.writeUnder(a.stdout))
	}
	console.Terminal, console.Color = false, false
	if isStream(o.path, info) {
		file, err := text.OpenFile(a.ctx, o.path, os.O_WRONLY|os.O_APPEND)
		if err != nil {
			return cannotWrite(o.path, err)
		}
		return cmp.Or(printTo(a.writeUnder(file)), file.Close())
	}
	prefix := ""
	if !o.forPrograms && (o.format == "csv" || o.format == "text" && o.extension() == "csv") {
		prefix = show.ByteOrderMark
	}
	return a.replaceFile(o.path, prefix, printTo)
}

// isStream reports whether a path is a device, a pipe or a file that the shell has
// opened. Those are written to, and not replaced.
func isStream(path string, info fs.FileInfo) bool {
	isUnder := func(prefix string) bool { return strings.HasPrefix(path, prefix) }
	return info != nil && !info.Mode().IsRegular() || slices.ContainsFunc([]string{"/dev/fd/", "/dev/std", "/proc/"}, isUnder)
}
