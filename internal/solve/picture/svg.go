package picture

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/show"
)

// The picture has no background, so lines are of middle tones that show on white
// and on black, and each word stands on a fill of its own.
const (
	lineColour        = "#848d97"
	recommendedColour = "#2b7de9"
	boxFill           = "#ffffff"
	recommendedFill   = "#1558b0"
	inkColour         = "#1c2128"
)

// Sizes in pixels.
const (
	svgFontSize  = 16
	svgCellWidth = 10 // a column of monospaced text; Hangul takes two
	svgBoxHeight = 30
	svgPadding   = 11
	svgGap       = 14
	svgMargin    = 8
)

// SVG draws all shortest ladders downwards, the recommended one in thick lines
// and filled boxes. It fails with [ErrTooLarge] before writing anything.
//
// The picture can stand inline in a page whose policy forbids inline styles. It
// has presentation attributes only, which any rule of the page overrides through
// the classes ladders, step, word and recommended.
func SVG(w io.Writer, dag *doublets.DAG) error {
	p, err := newPicture(dag)
	if err != nil {
		return err
	}
	c, boxes := newCanvas(w, p), slices.Concat(p.rows...)
	fmt.Fprintf(c, `<svg xmlns="http://www.w3.org/2000/svg" class="ladders" role="img" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`+
		` font-family="ui-monospace, Menlo, Consolas, monospace" font-size="%d" text-anchor="middle">`+"\n",
		c.width, c.height, svgFontSize)
	fmt.Fprintf(c, "<title>%s</title>\n<desc>%s</desc>\n", show.XML(pictureTitle(dag)), show.XML(strings.Join(dag.Best(), " → ")))
	for _, recommended := range []bool{false, true} { // The recommended lines lie on top.
		for _, b := range boxes {
			for _, to := range b.links[below] {
				if recommended == (b.recommended && to.recommended) {
					c.line(b, to)
				}
			}
		}
	}
	for _, b := range boxes {
		c.box(b)
	}
	c.WriteString("</svg>\n")
	return c.Flush()
}

func pictureTitle(dag *doublets.DAG) string {
	best := dag.Best()
	return fmt.Sprintf("%s → %s: %s of %s",
		best[0], best[best.Steps()], show.ShortestLadders(dag.Count().String()), show.Plural(best.Steps(), "step"))
}

// canvas turns a picture's rows and columns into pixels.
type canvas struct {
	*bufio.Writer
	width, height      int
	boxWidth, rowPitch int
}

func newCanvas(w io.Writer, p *picture) *canvas {
	cells := 0
	for _, b := range slices.Concat(p.rows...) {
		cells = max(cells, show.Width(show.Terminal(b.word)))
	}
	c := &canvas{Writer: bufio.NewWriter(w), boxWidth: cells*svgCellWidth + 2*svgPadding}
	c.width = c.offset(p.align()) + c.boxWidth + 2*svgMargin
	// A wide picture needs taller rows, or its lines would run too flat to follow.
	c.rowPitch = svgBoxHeight + min(28+c.width/24, 400)
	c.height = (len(p.rows)-1)*c.rowPitch + svgBoxHeight + 2*svgMargin
	return c
}

func (c *canvas) offset(columns float64) int {
	return int(math.Round(columns * float64(c.boxWidth+svgGap)))
}

// top returns the middle of a box's upper edge.
func (c *canvas) top(b *box) (x, y int) {
	return svgMargin + c.boxWidth/2 + c.offset(b.x), svgMargin + b.row*c.rowPitch
}

func (c *canvas) line(from, to *box) {
	class, colour, width := "step", lineColour, "1.25"
	if from.recommended && to.recommended {
		class, colour, width = "step recommended", recommendedColour, "4"
	}
	x1, y1 := c.top(from)
	x2, y2 := c.top(to)
	fmt.Fprintf(c, `<line class="%s" x1="%d" y1="%d" x2="%d" y2="%d" stroke="%s" stroke-width="%s" stroke-linecap="round"/>`+"\n",
		class, x1, y1+svgBoxHeight, x2, y2, colour, width)
}

func (c *canvas) box(b *box) {
	class, fill, edge, ink, weight := "word", boxFill, lineColour, inkColour, "normal"
	if b.recommended {
		class, fill, edge, ink, weight = "word recommended", recommendedFill, recommendedColour, boxFill, "bold"
	}
	x, y := c.top(b)
	baseline := y + svgBoxHeight/2 + svgFontSize/3
	fmt.Fprintf(c, `<g class="%s"><rect x="%d" y="%d" width="%d" height="%d" rx="6" fill="%s" stroke="%s" stroke-width="1.5"/>`,
		class, x-c.boxWidth/2, y, c.boxWidth, svgBoxHeight, fill, edge)
	fmt.Fprintf(c, `<text x="%d" y="%d" fill="%s" font-weight="%s">%s</text></g>`+"\n", x, baseline, ink, weight, show.XML(b.word))
}
