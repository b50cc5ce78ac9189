package cli

import (
	"github.com/spf13/cobra"

	"github.com/doublets/doublets/internal/render"
)

func (a *app) exportCommand() *cobra.Command {
	var f wholeListFlags
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write a word list's graph for other tools",
		Long: `Write the graph for Gephi, igraph, NetworkX or Graphviz. CSV holds each edge once,
under the header source,target. GraphML and DOT hold the isolated words too.`,
		Example: `  doublets export --length 4 --format graphml --output four.graphml
  doublets export --words my-list.txt > edges.csv`,
	}
	f.addTo(cmd, "csv", "graphml", "dot")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, cancel := f.list.context(cmd)
		defer cancel()
		s, err := a.load(ctx, &f.list, f.need())
		if err != nil {
			return err
		}
		return a.write(&f.out, func(o *output) error {
			switch o.format {
			case "graphml":
				return render.ExportGraphML(o, s.list.Words, s.graph.Edges(ctx))
			case "dot":
				return render.ExportDOT(o, s.list.Words, s.graph.Edges(ctx))
			}
			s.forget()
			return render.ExportCSV(o, s.graph.Edges(ctx))
		})
	}
	return cmd
}
