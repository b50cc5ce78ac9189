// Package setter is the job of making puzzles: generate and the page's Make view, with
// their themes, clues, chains, puzzle files and sheets.
package setter

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/labels"
	"github.com/doublets/doublets/internal/labels/themes"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/phonics"
	"github.com/doublets/doublets/internal/text/cluefile"
	"github.com/doublets/doublets/internal/text/ladderfile"
)

// Command is doublets generate.
var Command = op.Command{
	Use:   "generate",
	Short: "Make puzzles whose par is true",
	Long: `Make puzzles. Par is the fewest steps over the whole list, and both ends and an
answer at par are common words, unless you choose the ends with --from and --to,
or --pairs. The same seed, list and flags give the same puzzles. If too few
exist, it prints them all and exits 1.

With --phonics, it makes word chains for early readers: each step changes one sound,
and every word is spelt with the graphemes that --taught names.

--format html is a worksheet to print, with the answers on a page of their own.`,
	Example: `  doublets generate --number 7 --theme opposites
  doublets generate --length 4 --steps 5 --number 365 --unique --format csv --output year.csv
  doublets generate --pairs picked.csv --clues --title "Week 3" --format html --output sheet.html
  doublets generate --chain 6 --taught s,a,t,p,i,n,m,d,o,c,h --focus sh --number 8 --output sheet.html
  doublets generate --lang ko --unit jamo --number 8 --format html --output sheet.html`,
	Usual:   "number length steps theme clues words format output",
	Formats: []string{"text", "json", "csv", "html"},
	Request: func() op.Printer { return new(Generate) },
}

// Generate asks for puzzles. Those that it draws are in common words, whatever the
// rules say. With both ends, or with Pairs, the setter has chosen, and any words will do.
type Generate struct {
	catalog.Rules
	Number, Length    int
	Steps, Difficulty op.Range
	Seed              *uint64 // if nil, Run picks one
	From, To          string
	Unique            bool
	Theme             string // one of themes.Names, themes.Any or ""
	Chain             int    // if not 0, the words in each chain
	BySound           bool   // Run sets it if Phonics is on
	Phonics           phonics.Teaching
	Clues             bool
	Title             string // of the sheet
	WordBank          bool

	// These come from files.
	Pairs          []ladderfile.Entry // if not nil, the puzzles to make
	PairsFile      string             // its name, for messages
	ExcludePuzzles []ladderfile.Entry
	ExcludeWords   []string        // folded; Run sorts them
	OwnClues       []cluefile.Clue // if not nil, it implies Clues

	// Remarks, which Run sets, are about chosen puzzles that were made all the same.
	Remarks []Obstacle

	files struct{ clues, excludeWords, excludePuzzles []string } // their paths

	language      labels.Language   // of the list in hand
	clueless      map[string]bool   // the words of the answers that lack a clue
	ownClues      map[string]string // by folded word
	excludedPairs [][2]string       // folded
	unmade        []Obstacle        // why chosen puzzles were not made
}

// Params returns the parameters.
func (r *Generate) Params() []op.Param {
	theme := op.Choice("theme", &r.Theme, "ends that belong together", append([]string{themes.Any}, themes.Names()...)...)
	return append([]op.Param{
		op.Number("number", &r.Number, op.MaxItems, "how many puzzles (default 1)"),
		op.Length(&r.Length, "the letters in each end (default: those of --from or --to, or 4; in Korean, 2)"),
		{Name: "steps", Set: r.Steps.Set, Type: "N|N-M|N+", IsRange: true, Usage: "the par, or a range of pars (default 4-6)"},
		{
			Name: "difficulty", Set: r.setDifficulty, Type: "LEVEL|N-M", IsRange: true, Examples: []string{"easy", "medium", "hard"},
			Usage: "easy, medium or hard; or a score or a range of scores, most of which lie from 20 to 55",
		},
		op.Seed(&r.Seed, "the number that decides which puzzles (default: picked and printed)"),
		op.Switch("unique", &r.Unique, "only puzzles with one shortest ladder in the whole list"),
		op.Word("from", &r.From, "start every puzzle at `WORD`"),
		op.Word("to", &r.To, "end every puzzle at `WORD`"),
		theme,
		op.Whole("chain", op.Bounds{Low: 2}, func(n int) { r.Chain = n }, "make chains of N words in place of shortest ladders"),
		op.Switch("clues", &r.Clues, "add a clue for each word after the first"),
		op.Text("title", &r.Title, "the title of the sheet"),
		op.Switch("word-bank", &r.WordBank, "print the answers' words on the sheet, shuffled, to choose from"),
		op.Unfiltered(&r.Rules),
		op.File("pairs", &r.PairsFile, "make the puzzles in `FILE`, in its order, keeping any answers"),
		op.Files("exclude-words", &r.files.excludeWords, "keep the words in `FILE` out of ends and answers; par still counts them"),
		op.Files("exclude-puzzles", &r.files.excludePuzzles, "use no pair of ends that a puzzle in `FILE` has; repeat it for more files"),
		op.Files("clue-file", &r.files.clues, "your own clues: `FILE` has a word and its clue on each line; implies --clues"),
	}, r.soundParams()...)
}

// setDifficulty reads a range of scores, or its name. Each name has about a third of the usual puzzles.
func (r *Generate) setDifficulty(text string) error {
	scores := map[string]string{"easy": "1-32", "medium": "33-41", "hard": "42+"}[strings.ToLower(text)]
	if r.Difficulty.Set(cmp.Or(scores, text)) != nil {
		return errors.New("use easy, medium or hard, or give a score or a range such as 30-40 with the smaller number first")
	}
	return nil
}

// IsChosen reports whether the setter has chosen the ends, so that none are drawn.
func (r *Generate) IsChosen() bool { return r.Pairs != nil || r.From != "" && r.To != "" }

// validate cleans the words in place, and fills in the seed if it matters.
func (r *Generate) validate(c *catalog.Catalog) error {
	r.clueless, r.ExcludeWords = map[string]bool{}, slices.Sorted(slices.Values(r.ExcludeWords))
	r.foldFiles(c)
	if err := r.validateSounds(); err != nil {
		return err
	}
	if r.Clues = r.Clues || r.OwnClues != nil; r.Pairs == nil || r.Chain > 0 {
		r.Seed = op.OrPicked(r.Seed)
	}
	ends := cmp.Or(op.If(r.From != "", "from"), op.If(r.To != "", "to"), op.If(r.Length > 0, "length"), op.If(r.Theme != "", "theme"))
	par := cmp.Or(op.If(r.Steps != op.Range{}, "steps"), op.If(r.Unique, "unique"))
	return cmp.Or(
		op.RefuseTogether(op.If(r.Pairs != nil, "pairs"), ends, "the file gives the ends"),
		op.RefuseTogether(op.If(r.Chain > 0, "chain"), par, "a chain has its own length, and need not be shortest"),
		r.Validate(c), catalog.CheckEncoding(r.Title), c.CleanIfGiven(&r.From, &r.To), r.fillLength())
}

// foldFiles folds the words of the clues and the excluded puzzles. What cannot be a
// word is in no puzzle anyway.
func (r *Generate) foldFiles(c *catalog.Catalog) {
	r.ownClues, r.excludedPairs = make(map[string]string, len(r.OwnClues)), nil
	for _, clue := range r.OwnClues {
		if c.Clean(&clue.Word) == nil {
			r.ownClues[clue.Word] = clue.Text
		}
	}
	for _, e := range r.ExcludePuzzles {
		if ends := e.Ends(); c.Clean(&ends[0], &ends[1]) == nil {
			r.excludedPairs = append(r.excludedPairs, ends)
		}
	}
}

// fillLength takes the length from the fixed ends, and checks that they have it.
func (r *Generate) fillLength() error {
	for _, end := range r.fixedEnds() {
		length := r.size(end)
		switch r.Length = cmp.Or(r.Length, length); {
		case length == 0, length == r.Length, r.Moves&doublets.AddRemove != 0:
		case r.BySound:
			return msg.Invalid("end-sounds", "%q does not have %d sounds: give ends with as many sounds, or add --moves add-remove", end, r.Length)
		default:
			return msg.Invalid("end-length", "%q does not have %d letters: give ends of one length, or add --moves substitute,add-remove", end, r.Length)
		}
	}
	return nil
}

func (r *Generate) isExcluded(word string) bool {
	_, found := slices.BinarySearch(r.ExcludeWords, word)
	return found
}

func (r *Generate) fixedEnds() []string {
	return slices.DeleteFunc([]string{r.From, r.To}, func(end string) bool { return end == "" })
}

func (r *Generate) part() catalog.Selection {
	sel := r.Selection(r.fixedEnds()...)
	if r.BySound { // Words of as many sounds may differ in letters.
		return sel.EveryLength()
	} else if r.Moves&doublets.AddRemove == 0 {
		sel.LengthHint = r.Length
	}
	return sel
}

// Run hands each puzzle to onPuzzle. If too few exist, it hands over them all and
// returns a [*doublets.ShortfallError], which [Generate.Explain] looks into.
func (r *Generate) Run(ctx context.Context, c *catalog.Catalog, onPuzzle func(Puzzle) error) (err error) {
	if err := r.validate(c); err != nil {
		return err
	}
	if r.IsChosen() {
		err = r.makeChosen(ctx, c, onPuzzle)
	} else {
		err = r.draw(ctx, c, onPuzzle)
	}
	r.remarkOnWords(slices.Sorted(maps.Keys(r.clueless)), Obstacle{Kind: "clues-missing", note: "there is no clue for %s; --clue-file adds your own"})
	if errors.Is(err, op.ErrEnough) {
		return nil
	}
	return err
}
