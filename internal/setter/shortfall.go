package setter

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/labels/themes"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/show"
	"github.com/doublets/doublets/internal/solve"
	"github.com/doublets/doublets/internal/text"
)

// An Obstacle keeps an order of puzzles from being filled, or is a remark on a puzzle
// that was made in spite of it. The page words it from its kind and the facts that are set.
type Obstacle struct {
	Kind string `json:"kind"`
	note string // the same in English, for the command

	// The puzzle, if the setter chose it, and the line of the file that held it.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	Line int    `json:"line,omitempty"`

	Word     string            `json:"word,omitempty"`
	Words    []string          `json:"words,omitempty"`
	Number   int               `json:"number,omitempty"`
	Count    string            `json:"count,omitempty"`
	Fault    doublets.Fault    `json:"fault,omitempty"`
	Unlisted *catalog.Unlisted `json:"unlisted,omitempty"`
	Advice   *solve.Advice     `json:"advice,omitempty"`
}

func (o *Obstacle) Error() string { return o.note }

// notes words the obstacle for a user of the command. File is where its puzzle came from.
func (o *Obstacle) notes(file string) []string {
	notes := []string{o.note}
	if o.Unlisted != nil {
		notes = o.Unlisted.Notes(false)
	} else if o.Advice != nil {
		notes = append(notes, o.Advice.Notes()...)
	}
	if o.Line > 0 {
		notes[0] = text.Place(file, o.Line) + ": " + notes[0]
	}
	return notes
}

// mostNamed is how many words a remark spells out.
const mostNamed = 30

// remarkOnWords makes a remark on some words, unless there are none or it has been made.
// They take the place of the %s in its note.
func (r *Generate) remarkOnWords(words []string, remark Obstacle) {
	if len(words) == 0 || slices.ContainsFunc(r.Remarks, func(o Obstacle) bool { return o.Kind == remark.Kind }) {
		return
	}
	remark.Words, remark.Number = words[:min(len(words), mostNamed)], len(words)
	more := pick(len(words) > mostNamed, " and "+show.Number(len(words)-mostNamed)+" more", "")
	remark.note = strings.Replace(remark.note, "%s", strings.Join(remark.Words, ", ")+more, 1)
	r.Remarks = append(r.Remarks, remark)
}

// Explain says why a request that was run could not be filled.
func (r *Generate) Explain(ctx context.Context, c *catalog.Catalog, short *doublets.ShortfallError) []Obstacle {
	switch {
	case r.unmade != nil:
		return r.unmade
	case r.Pairs != nil:
		note := "the file of --pairs holds " + show.Plural(len(r.Pairs), "puzzle") + ": leave out --number"
		return []Obstacle{{Kind: "pairs-too-few", Number: len(r.Pairs), note: note}}
	case r.IsChosen():
		return []Obstacle{{Kind: "pair-is-one", note: "two ends make one puzzle: leave out --from or --to"}}
	}
	g, err := c.Open(ctx, r.part())
	if err != nil {
		return nil
	}
	ends := r.fixedEnds()
	for _, end := range ends {
		if o := r.explainEnd(ctx, c, r.part(), g, end); o != nil {
			return []Obstacle{*o}
		}
		if r.BySound {
			if o := explainSounds(r.Phonics, end); o != nil {
				return []Obstacle{*o}
			}
		}
		if !g.IsCommon(end) || r.BySound && c.IsEmbedded() && !phonics.IsFamiliar(end) {
			note := end + " is not a common word, as a puzzle's ends must be unless you fix both; --common-words FILE says which are"
			return []Obstacle{{Kind: "end-uncommon", Word: end, note: note}}
		}
	}
	switch {
	case r.BySound:
	case !slices.ContainsFunc(g.List.Words, func(word string) bool { return r.Digraphs.Count(word) == r.Length }):
		return r.explainLength(ctx, c)
	case len(ends) == 0 && r.Length > catalog.KoreanLength && letters.HasHangul(g.TypicalWord()):
		return []Obstacle{{Kind: "length-korean", note: fmt.Sprintf("few Korean words of %d syllables are a step apart: try --length 2", r.Length)}}
	case short.Longest > 0:
		return []Obstacle{{Kind: "steps-too-many", Number: short.Longest, note: fmt.Sprintf("try --steps %d or fewer", short.Longest)}}
	}
	return r.loosen(ctx, c, short.Found)
}

// loosen leaves out each condition in turn, and names those that keep puzzles back.
// If no one of them does, it names all.
func (r *Generate) loosen(ctx context.Context, c *catalog.Catalog, found int) (obstacles []Obstacle) {
	conditions := r.conditions()
	if r.Chain == 0 && len(conditions) == 1 { // Only the steps are set, so there is nothing to tell them from.
		return []Obstacle{conditions[0].Obstacle}
	}
	var all []Obstacle
	for _, condition := range conditions {
		o := condition.Obstacle
		all = append(all, o)
		looser, made := *r, 0
		looser.Number, looser.Clues = found+1, false
		condition.loosen(&looser)
		_ = looser.draw(ctx, c, func(p Puzzle) error { // an error only means that there are no more
			if made++; !r.Difficulty.Allows(p.Difficulty) {
				o.Number, o.note = p.Difficulty, fmt.Sprintf("%s: one puzzle that it shuts out scores %d", condition.note, p.Difficulty)
			}
			return nil
		})
		if looser.Chain != r.Chain {
			o.Number, o.note = looser.Chain, fmt.Sprintf("%s, such as %d", condition.note, looser.Chain)
		}
		if made > found {
			obstacles = append(obstacles, o)
		}
	}
	switch {
	case obstacles != nil:
		return obstacles
	case r.Chain > 0:
		return append(all, Obstacle{Kind: "list-too-small", note: "the list's words make too few chains: try another --length, or more --words"})
	}
	return all
}

// A condition is a part of an order that can be loosened.
type condition struct {
	Obstacle
	isSet  bool
	loosen func(*Generate)
}

// conditions returns those that the order sets.
func (r *Generate) conditions() []condition {
	anySteps := func(r *Generate) { r.Steps, r.Unique = op.Range{Low: 1, High: math.MaxInt}, false }
	otherTheme := pick(r.Theme == themes.Any, "leave out --theme", "--theme any")
	return slices.DeleteFunc([]condition{
		{Obstacle{Kind: "difficulty-too-narrow", note: "try a wider --difficulty"},
			r.Difficulty != op.Range{}, func(r *Generate) { r.Difficulty = op.Range{} }},
		{Obstacle{Kind: "theme-too-small", note: "the theme has too few such pairs: try another --length, or " + otherTheme},
			r.Theme != "", func(r *Generate) { r.Theme = "" }},
		{Obstacle{Kind: "words-excluded", note: "try fewer --exclude-words"}, len(r.ExcludeWords) > 0, func(r *Generate) { r.ExcludeWords = nil }},
		{Obstacle{Kind: "puzzles-excluded", note: "try fewer --exclude-puzzles"}, len(r.ExcludePuzzles) > 0, func(r *Generate) { r.excludedPairs = nil }},
		{Obstacle{Kind: "focus-too-narrow", note: "too few of the words that the class can read hold the focus, or no step can bring it in: try another --focus"},
			r.Phonics.Focus != "", func(r *Generate) { r.Phonics.Taught, r.Phonics.Focus = r.Phonics.Taught+","+r.Phonics.Focus, "" }},
		{Obstacle{Kind: "change-too-narrow", note: "too few steps fall where --change allows: add a place"},
			r.Phonics.Change != "", func(r *Generate) { r.Phonics.Change = "" }},
		{Obstacle{Kind: "taught-too-few", note: "the taught graphemes spell too few such words: add some to --taught"},
			r.BySound && r.Phonics.Taught != phonics.Usual, func(r *Generate) { r.Phonics.Taught += "," + phonics.Usual }},
		{Obstacle{Kind: "sounds-too-many", note: "too few words of " + show.Plural(r.Length, "sound") + " are a step apart: try --length 3"},
			r.BySound && r.Length != usualSounds && len(r.fixedEnds()) == 0, func(r *Generate) { r.Length = usualSounds }},
		{Obstacle{Kind: "chain-too-long", note: "try a shorter --chain"}, r.Chain > 2, func(r *Generate) { r.Chain = max(r.Chain/2, 2) }},
		{Obstacle{Kind: "steps-too-narrow", note: "try other --steps"}, r.Chain == 0 && !r.Unique, anySteps},
		{Obstacle{Kind: "steps-or-unique", note: "try other --steps, or leave out --unique"}, r.Chain == 0 && r.Unique, anySteps},
	}, func(c condition) bool { return !c.isSet })
}

// explainEnd returns nil for a word that a setter can choose as an end.
func (r *Generate) explainEnd(ctx context.Context, c *catalog.Catalog, sel catalog.Selection, g catalog.Graph, word string) *Obstacle {
	switch listed := g.Contains(word); {
	case g.IsOffensive(word) && listed:
		return &Obstacle{Kind: "end-offensive", Word: word, note: word + " is blocked as offensive; --unfiltered allows it"}
	case g.IsOffensive(word):
		return &Obstacle{Kind: "end-offensive-unlisted", Word: word, note: word + " is blocked as offensive, and is not in the list"}
	case !listed:
		return &Obstacle{Kind: "end-unlisted", Unlisted: c.Unlisted(ctx, sel, word, nil), note: word + " is not in the list"}
	case r.isExcluded(word):
		return &Obstacle{Kind: "end-excluded", Word: word, note: word + " is among the --exclude-words: take it out of that file, or choose another end"}
	}
	return nil
}

func (r *Generate) explainLength(ctx context.Context, c *catalog.Catalog) []Obstacle {
	list, err := c.List(ctx, r.part().EveryLength())
	if err != nil {
		return nil
	}
	if len(list.Words) == 0 {
		return []Obstacle{{Kind: "list-empty", note: "the word list is empty"}}
	}
	words, commonest := map[int]int{}, 0
	for _, word := range list.Words {
		length := r.size(word)
		if words[length]++; length > 0 && words[length] > words[commonest] {
			commonest = length
		}
	}
	note := fmt.Sprintf("the list has no words of %s: try --length %d", show.Plural(r.Length, "letter"), commonest)
	return []Obstacle{{Kind: "length-absent", Number: commonest, note: note}}
}
