package lists

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

// ExportCommand is doublets export.
var ExportCommand = op.Command{
	Use:   "export",
	Short: "Write a word list's graph for other tools",
	Long: `Write the graph for Gephi, igraph, NetworkX or Graphviz. CSV holds each edge once,
under the header source,target. GraphML and DOT hold the isolated words too.

For pandas or R, --table words writes a CSV row for every word, under the header
word,length,neighbors,component,component_size,rank.`,
	Example: `  doublets export --length 4 --format graphml --output four.graphml
  doublets export --words my-list.txt > edges.csv
  doublets export --table words --output words.csv`,
	Usual:       "words format output",
	Formats:     []string{"csv", "graphml", "dot"},
	ForPrograms: true,
	Request:     func() op.Printer { return new(Export) },
}

// Export asks for a list's graph, in a form for other tools.
type Export struct {
	WholeList
	Table string
}

// Params returns the parameters.
func (r *Export) Params() []op.Param {
	r.Table = "edges"
	return append(r.WholeList.Params(), op.Choice("table", &r.Table, "what a row of CSV stands for", "edges", "words"))
}

// Print writes the graph as it is found.
func (r *Export) Print(ctx context.Context, c *op.Console) error {
	byWord, asGraph := r.Table == "words", c.Format != "csv"
	if err := op.RefuseTogether(op.If(byWord, "table"), op.If(asGraph, "format"), "the table of words is CSV"); err != nil {
		return err
	}
	r.begin()
	g, err := r.graph(ctx, c.Catalog, byWord || asGraph)
	switch {
	case err != nil:
		return err
	case byWord:
		return exportWords(ctx, c, g)
	case c.Format == "graphml":
		return exportGraphML(ctx, c, g)
	case c.Format == "dot":
		return exportDOT(ctx, c, g)
	}
	// Each edge is written once. The format has no place for isolated words.
	c.WriteString("source,target\n")
	return writeEach(c, g.Edges(ctx), "", func(line []byte, e doublets.Edge) []byte {
		return appendAll(line, c.CSVCell(e.From), ",", c.CSVCell(e.To), "\n")
	})
}

// exportWords writes a CSV row for each word. A word without a rank has an empty cell.
func exportWords(ctx context.Context, c *op.Console, g catalog.Graph) error {
	c.WriteString("word,length,neighbors,component,component_size,rank\n")
	return writeEach(c, g.WordFigures(ctx), "", func(line []byte, word doublets.WordFigures) []byte {
		line = append(line, c.CSVCell(word.Word)...)
		for _, n := range [...]int{word.Length, word.Degree, word.Component, word.ComponentSize} {
			line = strconv.AppendInt(append(line, ','), int64(n), 10)
		}
		if line = append(line, ','); g.List.Ranks != nil {
			if i, listed := slices.BinarySearch(g.List.Words, word.Word); listed && g.List.Ranks[i] > 0 {
				line = strconv.AppendInt(line, int64(g.List.Ranks[i]), 10)
			}
		}
		return append(line, '\n')
	})
}

func exportGraphML(ctx context.Context, c *op.Console, g catalog.Graph) error {
	c.WriteString(`<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="label" for="node" attr.name="label" attr.type="string"/>
<graph id="doublets" edgedefault="undirected">
`)
	for _, word := range g.List.Words {
		if _, err := fmt.Fprintf(c, "<node id=\"%s\"><data key=\"label\">%[1]s</data></node>\n", show.XML(word)); err != nil {
			return err
		}
	}
	return writeEach(c, g.Edges(ctx), "</graph>\n</graphml>\n", func(line []byte, e doublets.Edge) []byte {
		return appendAll(line, `<edge source="`, show.XML(e.From), `" target="`, show.XML(e.To), "\"/>\n")
	})
}

func exportDOT(ctx context.Context, c *op.Console, g catalog.Graph) error {
	c.WriteString("graph doublets {\n")
	for _, word := range g.List.Words {
		// Graphviz shows a name as a label, where & starts an entity, and it
		// takes names that begin with % for its own.
		label := ""
		if strings.ContainsAny(word, "&%") {
			label = " [label=" + show.DOTLabel(word) + "]"
		}
		if _, err := c.WriteString("  " + show.DOTString(word) + label + ";\n"); err != nil {
			return err
		}
	}
	return writeEach(c, g.Edges(ctx), "}\n", func(line []byte, e doublets.Edge) []byte {
		return appendAll(line, "  ", show.DOTString(e.From), " -- ", show.DOTString(e.To), ";\n")
	})
}

// writeEach writes a line for each item, and then the tail. It leaves that out after an
// error, so that no reader takes a part of the graph for the whole.
func writeEach[T any](c *op.Console, items iter.Seq2[T, error], tail string, appendLine func([]byte, T) []byte) error {
	for item, err := range items {
		if err == nil {
			_, err = c.Write(appendLine(c.AvailableBuffer(), item))
		}
		if err != nil {
			return err
		}
	}
	c.WriteString(tail)
	return nil
}

func appendAll(line []byte, parts ...string) []byte {
	for _, part := range parts {
		line = append(line, part...)
	}
	return line
}
