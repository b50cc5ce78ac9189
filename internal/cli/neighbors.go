package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/doublets/doublets/internal/render"
)

func (a *app) neighborsCommand() *cobra.Command {
	var list listFlags
	var out outputFlags
	cmd := &cobra.Command{
		Use:   "neighbors WORD",
		Short: "List the words one step away",
		Long:  "List the words one step from WORD, alphabetically. WORD need not be listed.",
		Example: `  doublets neighbors cold
  doublets neighbors cold --common --moves add-remove,anagram`,
		Args:              takesWords(1),
		ValidArgsFunction: completeWords(&list, 1),
	}
	list.addTo(cmd)
	out.addTo(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, cancel := list.context(cmd)
		defer cancel()
		word, err := cleanWord(args[0])
		if err != nil {
			return err
		}
		n := list.forLadders(word)
		n.strict = true
		s, err := a.load(ctx, &list, n)
		if err != nil {
			return err
		}
		neighbors, err := s.graph.Neighbors(ctx, word)
		if err != nil {
			return err
		}
		a.noteIfUnlisted(ctx, s, word)
		return a.write(&out, func(o *output) error {
			if o.isJSON() {
				return o.json(render.Neighbors{Word: word, Neighbors: neighbors})
			}
			if len(neighbors) == 0 {
				a.notef("%s has no neighbours", word)
			}
			for _, neighbor := range neighbors {
				fmt.Fprintln(o, render.Terminal(neighbor))
			}
			return nil
		})
	}
	return cmd
}
