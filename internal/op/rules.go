package op

import (
	"cmp"
	"errors"
	"math"
	"strings"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/wordlist"
)

// RuleParams returns the parameters of every request that uses a list. What the
// rules hold are their defaults.
func RuleParams(r *catalog.Rules) []Param {
	var given doublets.Moves
	setMoves := func(names string) error {
		moves, err := doublets.ParseMoves(names)
		given |= moves
		r.Moves = given
		return err
	}
	setDigraphs := func(typed string) (err error) {
		r.Digraphs, err = letters.ParseDigraphs(typed)
		return err
	}
	setLang := func(code string) error {
		if r.Lang = strings.ToLower(code); len(code) != 2 || strings.Trim(r.Lang, "abcdefghijklmnopqrstuvwxyz") != "" {
			return errors.New("give a code of two letters, such as en or ko")
		}
		return nil
	}
	r.Unit = cmp.Or(r.Unit, doublets.Letter)
	return append(FoldingParams(&r.Folding.Casing, &r.Folding.IgnoreAccents),
		Param{
			Name: "lang", Usage: "the built-in list, en or ko (default: ko for Hangul words); with --words, the language of that list, such as de",
			Set: setLang, Type: "CODE", Default: r.Lang, Examples: []string{"en", "ko"},
		},
		Choice("unit", &r.Unit, "what a substitution changes", doublets.Letter, doublets.Jamo),
		Param{
			Name: "moves", Usage: "any of substitute, add-remove and anagram, joined by commas",
			Set: setMoves, Type: "LIST", Default: r.Moves.String(), Repeatable: true,
			Examples: []string{"substitute", "substitute,add-remove", "substitute,anagram", "substitute,add-remove,anagram"},
		},
		Func("digraphs", "LIST", setDigraphs, "sequences that count as one letter, such as ch,sh,th"),
		Number("top", &r.Top, math.MaxInt32, "keep the N most common words of a ranked list, with all that tie"),
		Switch("common", &r.Common, "use common words only (in a ladder, between its ends)"),
	)
}

// FoldingParams returns the parameters that say which spellings are the same word.
func FoldingParams(casing *string, ignoreAccents *bool) []Param {
	return []Param{
		Choice("casing", casing, "how capitals fold", wordlist.Casings()...),
		Switch("ignore-accents", ignoreAccents, "take é as e and ё as е, in the list and in the words that you give"),
	}
}

// Unfiltered returns the parameter of the requests that keep offensive words out.
func Unfiltered(r *catalog.Rules) Param {
	return Switch("unfiltered", &r.Unfiltered, "treat slurs, coarse and unpleasant words, and names like any other word")
}
