package solve

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/show"
)

// HintCommand is doublets hint.
var HintCommand = op.Command{
	Use:   "hint CURRENT TO",
	Short: "Say which letter to change next",
	Long: `Say which letter of CURRENT to change on a shortest way to TO, and how many steps
are left. The next word is given only with --reveal. Exits 1 if there is no way.`,
	Example: `  doublets hint cord warm
  doublets hint cord warm --reveal --avoid cold`,
	Usual:   "reveal words",
	Formats: []string{"text", "json"},
	Request: func() op.Printer { return new(Hint) },
}

// Hint asks for the next step, for a player who stands at From.
type Hint struct {
	Question
	Reveal bool
}

// Params returns the parameters.
func (r *Hint) Params() []op.Param {
	return append(r.ends(), op.Texts("avoid", &r.Avoid, "do not lead through `WORD`, such as one already played; repeatable"),
		op.Switch("reveal", &r.Reveal, "give the next word too"), op.Unfiltered(&r.Rules))
}

// NextStep is the JSON of hint. If there is none, every field is null but the reason.
type NextStep struct {
	StepsLeft *int             `json:"steps_left"`
	Move      *doublets.Change `json:"move"`
	Position  *int             `json:"position"`
	Next      *string          `json:"next"`
	Reason    doublets.Reason  `json:"reason,omitempty"`
	Proven    *bool            `json:"proven,omitempty"` // given only at a limit

	OnlyOffensive bool `json:"-"` // there are ways on, but each goes through an unfit word
}

// NewNextStep describes a hint, and keeps the next word back unless told to reveal it.
func NewNextStep(h doublets.Hint, reveal bool) NextStep {
	step := NextStep{StepsLeft: &h.StepsLeft, Move: show.NullIfZero(h.Move), Position: show.NullIfZero(h.Position)}
	if reveal {
		step.Next = show.NullIfZero(h.Next)
	}
	return step
}

// Run answers the request.
func (r *Hint) Run(ctx context.Context, c *catalog.Catalog) (NextStep, error) {
	if err := r.validate(c); err != nil {
		return NextStep{}, err
	}
	// The word that the player stands on has been played, and bars no advice either.
	r.Avoid = slices.DeleteFunc(r.Avoid, func(word string) bool { return word == r.From })
	var hint doublets.Hint
	g, err := r.graph(ctx, c)
	if err == nil {
		hint, err = g.Hint(ctx, r.query())
	}
	switch {
	case op.ReasonOf(err) == doublets.Constraints:
		_, err := g.Solve(ctx, r.query())
		return NextStep{Reason: doublets.Constraints, OnlyOffensive: err == nil}, nil
	case op.ReasonOf(err) != "":
		return NextStep{Reason: op.ReasonOf(err)}, nil
	case err != nil:
		return NextStep{Reason: op.ReasonLimit, Proven: new(false)}, err
	}
	return NewNextStep(hint, r.Reveal), nil
}

// Answer is the route of hint.
func (r *Hint) Answer(ctx context.Context, call *op.Call) (any, error) {
	return op.OrPartial(r.Run(ctx, call.Catalog))
}

// Print writes the hint, or says why there is none.
func (r *Hint) Print(ctx context.Context, c *op.Console) error {
	step, err := r.Run(ctx, c.Catalog)
	if !op.Failed(err) && (step.Reason == "" || c.IsJSON()) {
		err = cmp.Or(c.Line(step, func() string { return hintLine(c.Style, r.From, step) }), err)
	}
	if err != nil || step.Reason == "" {
		return err
	}
	if step.OnlyOffensive {
		c.Notef("no hint: every way from %s to %s goes through a word that is offensive, unpleasant or a name; --unfiltered allows those", r.From, r.To)
		return op.ErrNo
	}
	return r.noLadder(ctx, c, c.Catalog, r.query(), step.Reason)
}

// hintLine returns a hint in a line, for a player who stands at a folded word.
func hintLine(s show.Style, current string, h NextStep) string {
	if *h.StepsLeft == 0 {
		return quote(current) + " is the target: 0 steps left"
	}
	var advice string
	switch *h.Move {
	case doublets.ChangeSubstitute:
		advice = fmt.Sprintf("change letter %d of %s", *h.Position, markLetter(s, current, *h.Position))
	case doublets.ChangeRemove:
		advice = fmt.Sprintf("remove letter %d of %s", *h.Position, markLetter(s, current, *h.Position))
	case doublets.ChangeAdd:
		advice = fmt.Sprintf("add a letter to %s at position %d", quote(current), *h.Position)
	default:
		advice = "rearrange the letters of " + quote(current)
	}
	if h.Next != nil {
		advice += " to make " + quote(*h.Next)
	}
	return fmt.Sprintf("%s (%s left, counting this one)", advice, show.Plural(*h.StepsLeft, "step"))
}

func markLetter(s show.Style, word string, position int) string {
	marked := ""
	for i, letter := range s.Digraphs.Split(word) {
		if letter = show.Terminal(letter); i+1 == position {
			letter = s.Mark(letter)
		}
		marked += letter
	}
	return `"` + marked + `"`
}
