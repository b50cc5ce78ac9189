package cli

import (
	"github.com/spf13/cobra"

	"github.com/doublets/doublets/internal/render"
)

// wholeListFlags are the flags of the commands that look at a whole list.
type wholeListFlags struct {
	list   listFlags
	out    outputFlags
	length int
}

func (f *wholeListFlags) addTo(cmd *cobra.Command, formats ...string) {
	f.list.addTo(cmd)
	f.out.addTo(cmd, formats...)
	cmd.Flags().Var(positive{&f.length}, "length", "look only at words of N letters")
	cmd.Args, cmd.ValidArgsFunction = takesWords(0), cobra.NoFileCompletions
}

func (f *wholeListFlags) need() need { return need{length: f.length, strict: true} }

func (a *app) statsCommand() *cobra.Command {
	var f wholeListFlags
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Measure a word list's graph",
		Long: `Count a list's words, edges (pairs one step apart) and components (islands of
words joined by ladders), in all and by length, and show its best-connected
words and how many neighbours its words have.`,
		Example: `  doublets stats --length 5
  doublets stats --words my-list.txt --format json`,
	}
	f.addTo(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, cancel := f.list.context(cmd)
		defer cancel()
		s, err := a.load(ctx, &f.list, f.need())
		if err != nil {
			return err
		}
		s.forget()
		stats, err := s.graph.Stats(ctx)
		if err != nil {
			return err
		}
		return a.write(&f.out, func(o *output) error {
			if o.isJSON() {
				return o.json(render.NewStats(stats))
			}
			o.Stats(o, stats)
			return nil
		})
	}
	return cmd
}
