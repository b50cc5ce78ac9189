package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// writeUsage is cobra's usage, with the many list flags set apart from a
// command's own.
func writeUsage(cmd *cobra.Command) error {
	var text strings.Builder
	section := func(title, body string) {
		if body != "" {
			fmt.Fprintf(&text, "%s:\n%s\n\n", title, strings.TrimRight(body, "\n"))
		}
	}
	if cmd.HasAvailableSubCommands() {
		section("Usage", "  "+cmd.CommandPath()+" COMMAND [flags]")
	} else {
		section("Usage", "  "+cmd.UseLine())
	}
	section("Examples", cmd.Example)

	var commands strings.Builder
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			fmt.Fprintf(&commands, "  %-11s %s\n", sub.Name(), sub.Short)
		}
	}
	section("Commands", commands.String())

	const width = 100
	own, list := pflag.NewFlagSet("", 0), pflag.NewFlagSet("", 0)
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if _, isListFlag := flag.Annotations[listFlagNote]; isListFlag {
			list.AddFlag(flag)
		} else {
			own.AddFlag(flag)
		}
	})
	section("Flags", own.FlagUsagesWrapped(width))
	section("Word list and rules", list.FlagUsagesWrapped(width))
	if cmd.HasAvailableSubCommands() {
		fmt.Fprintf(&text, "Run \"%s COMMAND --help\" for a command's flags and examples.\n", cmd.CommandPath())
	}
	_, err := fmt.Fprintln(cmd.OutOrStderr(), strings.TrimRight(text.String(), "\n"))
	return err
}
