package setter

import (
	"bufio"
	"cmp"
	_ "embed"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/labels/themes"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/show"
)

//go:embed worksheet.css
var worksheetCSS string

const (
	// maxRows is the most rows of boxes that fit under the heading of a Letter page.
	maxRows = 22
	// puzzlesPerBank keeps a word bank short enough to search, and near its puzzles.
	puzzlesPerBank = 12
)

// worksheet writes the page.
type worksheet struct {
	*bufio.Writer
	phrases
	Sheet
	hasClues bool // some puzzle has one
}

// Worksheet writes a self-contained page of letter boxes to print, with the
// answers on a page of their own. It needs a puzzle, and is in Korean if the first word is.
func Worksheet(w io.Writer, puzzles []Puzzle, opts Sheet) error {
	s := worksheet{bufio.NewWriter(w), englishPhrases, opts, slices.ContainsFunc(puzzles, Puzzle.hasClues)}
	if letters.HasHangul(puzzles[0].From) {
		s.phrases = koreanPhrases
	}
	title := cmp.Or(strings.TrimSpace(s.Title), pick(puzzles[0].IsChain(), s.chainTitle, s.title))
	fmt.Fprintf(s, `<!DOCTYPE html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>
%s</style>
</head>
<body>
<header><h1 dir="auto">%[2]s</h1><div><span class="blank">%[4]s</span><span class="blank">%s</span></div></header>
`, s.lang, show.XML(title), worksheetCSS, s.name, s.date)
	stated := ""
	for i, p := range puzzles {
		startsPart := s.WordBank && i%puzzlesPerBank == 0
		if startsPart {
			s.WriteString(pick(i > 0, "</div>\n", "") + "<div class=\"part\">\n")
		}
		if rules := s.rules(p); rules != stated { // the puzzles of a file can differ
			fmt.Fprintf(s, "<p>%s</p>\n", show.XML(rules))
			stated = rules
		}
		if startsPart {
			s.wordBank(puzzles, i)
		}
		s.puzzle(i+1, p)
	}
	s.WriteString(pick(s.WordBank, "</div>\n", ""))
	s.answerKey(puzzles)
	s.WriteString("</body>\n</html>\n")
	return s.Flush()
}

// marksChanges reports whether a puzzle shows which box changes at each step. A chain
// has too many answers to do without that.
func marksChanges(p Puzzle) bool { return p.IsChain() && p.moves == doublets.Substitute }

// isDictated reports whether a chain is written as the teacher reads the key, so that
// its last word is not given. With clues or a word bank, pupils work alone.
func (s worksheet) isDictated(p Puzzle) bool { return p.IsOn() && !s.hasClues && !s.WordBank }

func (s worksheet) rules(p Puzzle) string {
	if p.IsOn() {
		return s.soundRules(p)
	}
	var steps, remarks []string
	switch substitute := p.moves&doublets.Substitute != 0; {
	case substitute && p.Unit == doublets.Jamo:
		steps, remarks = []string{s.jamo}, []string{s.finals}
	case substitute:
		steps = []string{s.letter}
	}
	if marksChanges(p) {
		remarks = append(remarks, s.marks)
	}
	if p.Digraphs != "" {
		remarks = append(remarks, fmt.Sprintf(s.digraphs, strings.Join(p.Digraphs.List(), ", ")))
	}
	remarks = append(remarks, pick(s.OwnList, s.listWords, s.realWords))
	if p.moves&doublets.AddRemove != 0 {
		steps, remarks = append(steps, s.addRemove), append(remarks, s.spare)
	}
	if p.moves&doublets.Anagram != 0 {
		steps = append(steps, s.anagram)
	}
	if s.hasClues {
		remarks = append(remarks, s.clues)
	}
	return s.goal + " " + fmt.Sprintf(s.eachStep, strings.Join(steps, s.or)) + " " + strings.Join(remarks, " ")
}

// wordBank writes the words that one part's puzzles leave blank, each as often as it is needed.
// If the sheet has several banks, each says which puzzles it serves.
func (s worksheet) wordBank(all []Puzzle, first int) {
	puzzles, heading := all[first:min(first+puzzlesPerBank, len(all))], s.bank
	if len(puzzles) < len(all) {
		heading += fmt.Sprintf(" (%d%s)", first+1, pick(len(puzzles) > 1, fmt.Sprint("–", first+len(puzzles)), ""))
	}
	var inOrder []string
	for _, p := range puzzles {
		inOrder = append(inOrder, p.Ladder[1:p.Steps]...)
	}
	if len(inOrder) == 0 {
		return
	}
	words := slices.Clone(inOrder)
	rand.New(rand.NewPCG(puzzles[0].Seed, 0)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	if slices.Equal(words, inOrder) {
		slices.Reverse(words)
	}
	fmt.Fprintf(s, "<section class=\"bank\">\n<h2>%s</h2>\n<ul>\n", heading)
	for _, word := range words {
		fmt.Fprintf(s, "<li>%s</li>\n", show.XML(word))
	}
	s.WriteString("</ul>\n</section>\n")
}

// puzzle writes a row of boxes for each word. A long ladder goes on in further columns.
func (s worksheet) puzzle(number int, p Puzzle) {
	boxes, blankClass := 0, "empty"
	for step := range p.Ladder {
		boxes = max(boxes, len(p.boxes(step)))
	}
	// Where lengths can change, exact rows would give the answer away, and bar others.
	// But a pupil who is learning to hear sounds needs one box for each.
	if p.moves&doublets.AddRemove != 0 && !p.IsOn() {
		boxes, blankClass = boxes+1, "spare"
	}
	caption := s.length(p)
	if p.IsOn() { // In its boxes, make is m, a_e and k.
		caption = p.From + pick(s.isDictated(p), "", " → "+p.To)
	}
	if p.Theme != "" {
		caption += "<small>" + show.XML(cmp.Or(themes.Titles(p.Theme)[s.lang], p.Theme)) + "</small>"
	}
	class, columns := pick(p.IsOn(), "puzzle sounds", "puzzle"), (len(p.Ladder)+maxRows-1)/maxRows
	if p.hasClues() {
		class += pick(boxes > 5, " clued wide", " clued")
	}
	if columns > 1 {
		class += " long" // which may go on over the page
	}
	fmt.Fprintf(s, "<section class=%q style=\"--letters: %d\">\n<h2>%d. <span>%s</span></h2>\n", class, boxes, number, caption)
	for first, rows := 0, (len(p.Ladder)+columns-1)/columns; first <= p.Steps; first += rows {
		fmt.Fprintf(s, "<table dir=\"%s\">\n", direction(p.From))
		for step := first; step < min(first+rows, len(p.Ladder)); step++ {
			s.row(p, step, boxes, blankClass)
		}
		s.WriteString("</table>\n")
	}
	s.WriteString("</section>\n")
}

func (s worksheet) length(p Puzzle) string {
	return pick(p.Steps == 1, s.oneStep, fmt.Sprintf(s.steps, p.Steps))
}

// changeAt returns what a step does to the boxes.
func changeAt(p Puzzle, step int) letters.Change {
	if p.IsOn() {
		return phonics.Step(phonics.Split(p.Ladder[step-1]), phonics.Split(p.Ladder[step]))
	}
	return letters.Compare(p.boxes(step-1), p.boxes(step))
}

// row writes the boxes of the word that a step leads to. The puzzle's longest row has width of them.
func (s worksheet) row(p Puzzle, step, width int, class string) {
	cells := make([]string, width)
	if step == 0 || step == p.Steps && !s.isDictated(p) {
		class, cells = "given", p.boxes(step)
	} else if p.IsOn() {
		cells = cells[:len(p.boxes(step))]
	}
	fmt.Fprintf(s, `<tr class="%s"><th>%s</th>`, class, pick(step > 0, fmt.Sprint(step), ""))
	for i, cell := range cells {
		changes := step > 0 && marksChanges(p) && changeAt(p, step).At == i
		class := strings.TrimSpace(pick(changes, "changes", "") + pick(letters.Count(cell) > 1, " digraph", ""))
		fmt.Fprintf(s, "<td%s>%s</td>", pick(class == "", "", ` class="`+class+`"`), show.XML(cell))
	}
	if clue := clueFor(p, step); clue != "" {
		fmt.Fprintf(s, `%s<th class="clue" dir="auto">%s</th>`, strings.Repeat("<th></th>", width-len(cells)), show.XML(clue))
	}
	s.WriteString("</tr>\n")
}

// direction keeps the boxes of a Hebrew or Arabic word in reading order.
func direction(word string) string {
	if strings.ContainsFunc(word, func(r rune) bool { return unicode.In(r, unicode.Hebrew, unicode.Arabic) }) {
		return "rtl"
	}
	return "ltr"
}

func (s worksheet) answerKey(puzzles []Puzzle) {
	heading, note := s.key, pick(slices.ContainsFunc(puzzles, Puzzle.IsChain), s.chainKeyNote, s.keyNote)
	if puzzles[0].IsOn() {
		heading, note = scriptHeading, scriptNote
	}
	if title := strings.TrimSpace(s.Title); title != "" {
		heading += ": <bdi>" + show.XML(title) + "</bdi>"
	}
	fmt.Fprintf(s, "<section class=\"key\">\n<h1>%s</h1>\n<p>%s</p>\n<ol>\n", heading, note)
	for _, p := range puzzles {
		if p.IsOn() {
			s.script(p)
			continue
		}
		remark := pick(p.Count == "1", s.onlyAnswer, fmt.Sprintf(s.answers, show.GroupDigits(p.Count)))
		if p.IsChain() { // Its par is not its length, and would only puzzle the marker.
			remark = s.length(p)
		}
		arrow := pick(direction(p.From) == "rtl", " ← ", " → ")
		fmt.Fprintf(s, "<li><bdi>%s</bdi> <small>%s</small></li>\n", show.XML(strings.Join(p.Ladder, arrow)), remark)
	}
	s.WriteString("</ol>\n")
	if s.ShowSeed {
		fmt.Fprintf(s, "<p><small>%s</small></p>\n", fmt.Sprintf(s.seed, puzzles[0].Seed))
	}
	s.WriteString("</section>\n")
}
