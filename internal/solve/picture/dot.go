package picture

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/show"
)

// DOT writes the picture of [SVG] for Graphviz, which starts from the order
// of the words given here. It fails with [ErrTooLarge] before writing anything.
func DOT(w io.Writer, dag *doublets.DAG) error {
	p, err := newPicture(dag)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "digraph %s {\n", show.DOTString(pictureTitle(dag)))
	fmt.Fprintf(out, "  node [shape=box, style=\"rounded,filled\", fontname=monospace, color=%q, fillcolor=%q, fontcolor=%q];\n",
		lineColour, boxFill, inkColour)
	fmt.Fprintf(out, "  edge [color=%q, arrowsize=0.6];\n", lineColour)
	for _, row := range p.rows {
		out.WriteString("  {\n    rank=same;\n")
		for _, b := range row {
			fmt.Fprintf(out, "    %s [label=%s", show.DOTString(b.word), show.DOTLabel(b.word))
			if b.recommended {
				fmt.Fprintf(out, ", color=%q, fillcolor=%q, fontcolor=%q, penwidth=2", recommendedColour, recommendedFill, boxFill)
			}
			out.WriteString("];\n")
		}
		out.WriteString("  }\n")
	}
	for _, b := range slices.Concat(p.rows...) {
		for _, to := range b.links[below] {
			fmt.Fprintf(out, "  %s -> %s", show.DOTString(b.word), show.DOTString(to.word))
			if b.recommended && to.recommended {
				fmt.Fprintf(out, " [color=%q, penwidth=3]", recommendedColour)
			}
			out.WriteString(";\n")
		}
	}
	out.WriteString("}\n")
	return out.Flush()
}
