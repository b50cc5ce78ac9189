// Package lists is the job of describing a whole list: words, stats, longest and
// export, and reading a user's list in the page.
package lists

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

// WholeList is what the requests about a whole list share. Common and Length
// take words out of the list.
type WholeList struct {
	catalog.Rules
	Length int
}

// Params returns the parameters.
func (r *WholeList) Params() []op.Param {
	return []op.Param{op.Length(&r.Length, "look only at words of N letters")}
}

func (r *WholeList) part(words ...string) catalog.Selection {
	sel := r.Selection(words...)
	sel.Length, sel.CommonOnly = r.Length, r.Common
	return sel
}

// begin prepares a run of the command, which will load the whole list unless one length is asked for.
func (r *WholeList) begin() {
	if r.Length == 0 {
		op.DeferCollection()
	}
}

// graph returns the graph. Without withWords, its list may be left empty.
func (r *WholeList) graph(ctx context.Context, c *catalog.Catalog, withWords bool) (catalog.Graph, error) {
	sel := r.part()
	sel.GraphOnly = !withWords
	return r.Open(ctx, c, sel)
}

// StatsCommand is doublets stats.
var StatsCommand = op.Command{
	Use:   "stats",
	Short: "Measure a word list's graph",
	Long: `Count a list's words, edges (pairs one step apart) and components (islands of
words joined by ladders), in all and by length, and show its best-connected
words and how many neighbours its words have.`,
	Example: `  doublets stats --length 5
  doublets stats --words my-list.txt --format json`,
	Usual:   "words length format",
	Formats: []string{"text", "json"},
	Request: func() op.Printer { return new(Stats) },
}

// Stats asks for the figures of a list's graph.
type Stats struct{ WholeList }

// Figures are the counts in the JSON of stats.
type Figures struct {
	Words      int   `json:"words"`
	Edges      int64 `json:"edges"`
	Components int   `json:"components"`
	Largest    int   `json:"largest"`
	Isolated   int   `json:"isolated"`
}

// Statistics is the JSON of stats.
type Statistics struct {
	Figures
	Degrees       []int           `json:"degrees"`
	BestConnected []wordDegree    `json:"best_connected"`
	Lengths       []lengthFigures `json:"lengths"`
}

type wordDegree struct {
	Word   string `json:"word"`
	Degree int    `json:"degree"`
}

type lengthFigures struct {
	Length int `json:"length"`
	Figures
}

// Run answers the request.
func (r *Stats) Run(ctx context.Context, c *catalog.Catalog) (Statistics, error) {
	g, err := r.graph(ctx, c, false)
	if err != nil {
		return Statistics{}, err
	}
	s, err := g.Stats(ctx)
	stats := Statistics{Figures(s.Figures), s.Degrees, []wordDegree{}, []lengthFigures{}}
	for _, word := range s.BestConnected {
		stats.BestConnected = append(stats.BestConnected, wordDegree(word))
	}
	for _, l := range s.ByLength {
		stats.Lengths = append(stats.Lengths, lengthFigures{l.Length, Figures(l.Figures)})
	}
	return stats, err
}

// Answer is the route of stats.
func (r *Stats) Answer(ctx context.Context, call *op.Call) (any, error) {
	return op.OrStopped(r.Run(ctx, call.Catalog))
}

// Print writes the figures.
func (r *Stats) Print(ctx context.Context, c *op.Console) error {
	r.begin()
	stats, err := r.Run(ctx, c.Catalog)
	if err != nil {
		return err
	}
	return c.Result(stats, func() { writeStats(c.Style, c, stats) })
}

// writeStats writes a graph's figures for a person.
func writeStats(s show.Style, w io.Writer, stats Statistics) {
	cells := func(f Figures) []string {
		return []string{show.Number(f.Words), show.Number(f.Edges), show.Number(f.Components), show.Number(f.Largest), show.Number(f.Isolated)}
	}
	totals := cells(stats.Figures)
	width := max(len(totals[0]), len(totals[1]))
	for i, label := range []string{"Words", "Edges", "Components", "Largest component", "Isolated words"} {
		fmt.Fprintf(w, "%s %*s\n", s.Bold(show.Pad(label, 18)), width, totals[i])
	}
	if stats.Words == 0 {
		return
	}

	if len(stats.BestConnected) > 0 {
		rows := [][]string{{"Best connected", "neighbours"}}
		for _, word := range stats.BestConnected {
			rows = append(rows, []string{show.Terminal(word.Word), show.Number(word.Degree)})
		}
		fmt.Fprintln(w)
		s.Table(w, "lr", rows)
	}

	rows := [][]string{{"Letters", "words", "edges", "components", "largest", "isolated"}}
	for _, l := range stats.Lengths {
		rows = append(rows, append([]string{show.Number(l.Length)}, cells(l.Figures)...))
	}
	fmt.Fprintln(w)
	s.Table(w, "rrrrrr", rows)
	fmt.Fprintln(w)
	s.Table(w, "rrl", histogram(stats.Degrees))
}

// histogram returns a row for each degree, or each range if there are many.
func histogram(degrees []int) [][]string {
	const maxRows, barWidth = 30, 48
	first := slices.IndexFunc(degrees, func(words int) bool { return words > 0 })
	span := (len(degrees) - first + maxRows - 1) / maxRows
	var labels []string
	var counts []int
	for low := first; low < len(degrees); low += span {
		high, label, count := min(low+span, len(degrees))-1, show.Number(low), 0
		if high > low {
			label += "-" + show.Number(high)
		}
		for _, words := range degrees[low : high+1] {
			count += words
		}
		labels, counts = append(labels, label), append(counts, count)
	}
	rows, tallest := [][]string{{"Neighbours", "words", ""}}, slices.Max(counts)
	for i, count := range counts {
		eighths := (count*barWidth*8 + tallest - 1) / tallest // rounded up, so that 1 word shows
		bar := strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
		rows = append(rows, []string{labels[i], show.Number(count), bar})
	}
	return rows
}
