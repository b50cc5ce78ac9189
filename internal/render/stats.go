package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/doublets/doublets"
)

// Figures are the counts in the JSON of stats.
type Figures struct {
	Words      int   `json:"words"`
	Edges      int64 `json:"edges"`
	Components int   `json:"components"`
	Largest    int   `json:"largest"`
	Isolated   int   `json:"isolated"`
}

// Stats is the JSON of stats.
type Stats struct {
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

// NewStats returns the JSON of a graph's figures.
func NewStats(s doublets.Stats) Stats {
	stats := Stats{Figures(s.Figures), s.Degrees, []wordDegree{}, []lengthFigures{}}
	for _, word := range s.BestConnected {
		stats.BestConnected = append(stats.BestConnected, wordDegree(word))
	}
	for _, l := range s.ByLength {
		stats.Lengths = append(stats.Lengths, lengthFigures{l.Length, Figures(l.Figures)})
	}
	return stats
}

// Stats writes a graph's figures for a person.
func (s Style) Stats(w io.Writer, stats doublets.Stats) {
	cells := func(f doublets.Figures) []string {
		return []string{Number(f.Words), Number(f.Edges), Number(f.Components), Number(f.Largest), Number(f.Isolated)}
	}
	totals := cells(stats.Figures)
	width := max(len(totals[0]), len(totals[1]))
	for i, label := range []string{"Words", "Edges", "Components", "Largest component", "Isolated words"} {
		fmt.Fprintf(w, "%s %*s\n", s.Bold(Pad(label, 18)), width, totals[i])
	}
	if stats.Words == 0 {
		return
	}

	if len(stats.BestConnected) > 0 {
		rows := [][]string{{"Best connected", "neighbours"}}
		for _, word := range stats.BestConnected {
			rows = append(rows, []string{Terminal(word.Word), Number(word.Degree)})
		}
		fmt.Fprintln(w)
		s.Table(w, "lr", rows)
	}

	rows := [][]string{{"Letters", "words", "edges", "components", "largest", "isolated"}}
	for _, l := range stats.ByLength {
		rows = append(rows, append([]string{Number(l.Length)}, cells(l.Figures)...))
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
		high, label, count := min(low+span, len(degrees))-1, Number(low), 0
		if high > low {
			label += "-" + Number(high)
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
		rows = append(rows, []string{labels[i], Number(count), bar})
	}
	return rows
}

// Longest is the JSON of longest.
type Longest struct {
	Steps      *int            `json:"steps"`
	Ladder     doublets.Ladder `json:"ladder"`
	Proven     bool            `json:"proven"`
	UpperBound *int            `json:"upper_bound"`
	Reason     doublets.Reason `json:"reason,omitempty"`
}

// NewLongest returns the JSON of a diameter.
func NewLongest(d doublets.Diameter) Longest {
	longest := Longest{Steps: stepsOf(d.Ladder), Ladder: d.Ladder, Proven: d.Proven, UpperBound: &d.UpperBound}
	if !d.Proven {
		longest.Reason = ReasonLimit
	}
	return longest
}
