package cli

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/doublets/doublets"
	"github.com/doublets/doublets/wordlist"
)

// listFlags are the flags of every command that uses a list.
type listFlags struct {
	words, block, commonWords []string
	lang, unit                string
	moves                     doublets.Moves
	top                       int
	common                    bool
	read                      wordlist.Options
	timeLimit                 time.Duration
}

// listFlagNote marks the list flags, which help shows apart from the others.
const listFlagNote = "list"

func (f *listFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	own := map[string]bool{}
	flags.VisitAll(func(flag *pflag.Flag) { own[flag.Name] = true })

	f.unit = string(doublets.Letter)
	flags.StringArrayVar(&f.words, "words", nil, "your word list `FILE`, or - for standard input; repeat it to join lists")
	addChoice(cmd, &f.lang, "lang", "the built-in list (default: ko for Hangul words)", "en", "ko")
	flags.Var(movesFlag{&f.moves}, "moves", "any of substitute, add-remove and anagram, joined by commas")
	completeFlag(cmd, "moves", "substitute", "substitute,add-remove", "substitute,anagram", "substitute,add-remove,anagram")
	addChoice(cmd, &f.unit, "unit", "what a substitution changes", string(doublets.Letter), string(doublets.Jamo))
	flags.StringArrayVar(&f.block, "block", nil, "leave out the words in `FILE`")
	flags.Var(positive{&f.top}, "top", "keep the N most common words of a ranked list, with all that tie")
	flags.BoolVar(&f.common, "common", false, "use common words only (in a ladder, between its ends)")
	flags.StringArrayVar(&f.commonWords, "common-words", nil, "the `FILE` that says which words are common")
	flags.BoolVar(&f.read.SkipNames, "skip-names", false, "leave out words that the list has only with a capital")
	flags.BoolVar(&f.read.KeepSymbols, "keep-symbols", false, "keep entries with punctuation")
	flags.StringVar(&f.read.Encoding, "encoding", "", "the `NAME` of the encoding of --words, such as utf-8 or cp949")
	flags.StringVar(&f.read.Format, "list-format", "", "the layout of --words, by `NAME`: "+orList(wordlist.Formats()))
	completeFlag(cmd, "list-format", wordlist.Formats()...)
	flags.StringVar(&f.read.Column, "column", "", "the column of --words that holds the words, by `NAME` or number")
	flags.DurationVar(&f.timeLimit, "time-limit", 0, "stop with exit 3 after a `DURATION` such as 30s")

	flags.VisitAll(func(flag *pflag.Flag) {
		if !own[flag.Name] {
			_ = flags.SetAnnotation(flag.Name, listFlagNote, nil) // the flag exists
		}
	})
}

func (f *listFlags) check() error {
	switch {
	case f.lang != "" && f.words != nil:
		return errors.New("--lang picks a built-in list, which --words replaces: leave one out")
	case f.words == nil && f.read.Encoding+f.read.Format+f.read.Column != "":
		return errors.New("--encoding, --list-format and --column describe a --words file: name one, or leave them out")
	case f.timeLimit < 0:
		return errors.New("--time-limit cannot be negative: give a duration such as 30s")
	}
	return nil
}

// context applies --time-limit.
func (f *listFlags) context(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	if f.timeLimit > 0 {
		return context.WithTimeout(cmd.Context(), f.timeLimit)
	}
	return context.WithCancel(cmd.Context())
}

// canReadTwice reports whether no list comes from a pipe.
func (f *listFlags) canReadTwice() bool {
	return !slices.ContainsFunc(slices.Concat(f.words, f.block, f.commonWords), func(path string) bool {
		info, err := os.Stat(path)
		return path == "-" || err == nil && !info.Mode().IsRegular()
	})
}

type movesFlag struct{ moves *doublets.Moves }

func (m movesFlag) String() string { return m.moves.String() }
func (m movesFlag) Type() string   { return "LIST" }

func (m movesFlag) Set(names string) error {
	moves, err := doublets.ParseMoves(names)
	*m.moves |= moves
	return err
}
