package runner

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
)

// cSharp calls the SDK's compiler directly. dotnet build takes seconds longer, and may ask the network for packages.
func (b *builder) cSharp() ([]string, error) {
	dotnet := b.tool("dotnet")
	b.setenv("DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_TieredPGO=0")
	sdk, _ := b.newestListed(dotnet, "--list-sdks", "")
	library, version := b.newestListed(dotnet, "--list-runtimes", "Microsoft.NETCore.App ")
	if sdk == "" || library == "" {
		b.lacks("the .NET SDK's dotnet")
	}
	usings := ""
	if b.ForLeetCode() {
		for _, space := range []string{"", ".Collections", ".Collections.Generic", ".Linq", ".Numerics", ".Text", ".Text.RegularExpressions"} {
			usings += "global using System" + space + "; "
		}
	}
	b.write("source.cs", usings+b.Text)
	b.write("Caller.cs", b.wrapper("Caller.cs.tmpl"))
	b.setCopyName(`source\.cs`)
	// The heap stays under the limit for a case, so that the collector runs before that is reached.
	b.write("solution.runtimeconfig.json", fmt.Sprintf(`{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": %q},
		"configProperties": {"System.GC.Concurrent": false, "System.GC.HeapHardLimit": %d}}}`, version, 512*mebibyte))

	// The references go in a file, as they are too many for a command line on Windows.
	var references strings.Builder
	assemblies, _ := filepath.Glob(filepath.Join(library, "System*.dll"))
	for _, assembly := range assemblies {
		if !strings.HasSuffix(assembly, ".Native.dll") {
			references.WriteString(`-reference:"` + assembly + "\"\n")
		}
	}
	b.write("references.rsp", references.String())
	program := b.inFolder("solution.dll")
	return []string{dotnet, program}, b.compile(dotnet, filepath.Join(sdk, "Roslyn", "bincore", "csc.dll"),
		"-nologo", "-warn:0", "-optimize", "-unsafe", "-debug:embedded", "-fullpaths", "-utf8output", "-main:Doublets.Caller", "-out:"+program,
		"@"+b.inFolder("references.rsp"), b.inFolder("source.cs"), b.inFolder("Caller.cs"))
}

// newestListed returns the folder and the version of the last line "PREFIX VERSION [FOLDER]" that dotnet lists, or "".
func (b *builder) newestListed(dotnet, list, prefix string) (folder, version string) {
	printed, _ := b.output(dotnet, list)
	for _, line := range regexp.MustCompile(`(?m)^`+prefix+`(\d\S*) \[(.*)\]`).FindAllStringSubmatch(printed, -1) {
		folder, version = filepath.Join(line[2], line[1]), line[1]
	}
	return folder, version
}
