package op

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/doublets/doublets/internal/letters"
	"github.com/doublets/doublets/internal/msg"
)

// Param is one option of a request: a flag of its command, and a parameter of its route.
type Param struct {
	Name  string
	Usage string // for --help; a word in backquotes names the value
	// Set reads a value into a field of the request. Its error says what to give instead.
	Set func(text string) error

	Type, Default string  // as --help shows them
	Bounds        *Bounds // of a whole number
	IsRange       bool    // a value may end with +

	Operand    bool     // the command takes it by its position, and the route requires it
	Repeatable bool     // a route may be given it more than once
	Choices    []string // the only values that it takes, if they are few
	Examples   []string // other values for a shell to complete

	// Paths, if not nil, returns the files that the flag names. No route takes such a parameter.
	Paths func() []string
	// Gives, if not empty, says what the file gives in place of the command's arguments.
	Gives string
}

// InPlaceOfArgs returns the parameter with Gives set.
func (p Param) InPlaceOfArgs(gives string) Param {
	p.Gives = gives
	return p
}

// Func takes what a function accepts. Kind names the value in --help.
func Func(name, kind string, set func(string) error, usage string) Param {
	return Param{Name: name, Usage: usage, Set: set, Type: kind}
}

// Choice takes one of some values. Its default is what chosen holds.
func Choice[T ~string](name string, chosen *T, usage string, allowed ...T) Param {
	names := make([]string, len(allowed))
	for i := range allowed {
		names[i] = string(allowed[i])
	}
	set := func(text string) error {
		if !slices.Contains(names, text) {
			return fmt.Errorf("use %s", msg.Or(names))
		}
		*chosen = T(text)
		return nil
	}
	return Param{Name: name, Usage: usage + ": " + msg.Or(names), Choices: names, Set: set, Type: "NAME", Default: string(*chosen)}
}

// Parsed takes a list that a function reads. If it is repeated, the lists are joined.
func Parsed[T ~string](name string, list *T, parse func(string) (T, error), usage string) Param {
	p := Func(name, "LIST", func(given string) (err error) {
		if *list, err = parse(string(*list) + "," + given); err == nil && *list == "" {
			return errors.New("give at least one, joined by commas")
		}
		return err
	}, usage)
	p.Repeatable = true
	return p
}

// Switch is on if it is given with no value.
func Switch(name string, on *bool, usage string) Param {
	return Func(name, "bool", func(text string) (err error) {
		if *on, err = strconv.ParseBool(cmp.Or(text, "true")); err != nil {
			return errors.New("use true or false")
		}
		return nil
	}, usage)
}

// Text takes any text.
func Text(name string, text *string, usage string) Param {
	return Func(name, "TEXT", func(given string) error {
		*text = given
		return nil
	}, usage)
}

// Texts takes any text, each time that it is given.
func Texts(name string, texts *[]string, usage string) Param {
	p := Func(name, "TEXT", func(given string) error {
		*texts = append(*texts, given)
		return nil
	}, usage)
	p.Repeatable = true
	return p
}

// Word is Text for a word that may be left out, but may not be empty.
func Word(name string, word *string, usage string) Param {
	return Func(name, "WORD", func(given string) error {
		if *word = given; given == "" {
			return errors.New("give a word of at least one letter, not an empty word")
		}
		return nil
	}, usage)
}

// Operand is Text that the command takes by its position, and that the route requires.
func Operand(name string, text *string, usage string) Param {
	p := Text(name, text, usage)
	p.Operand = true
	return p
}

// File takes the path of a file that the request reads.
func File(name string, path *string, usage string) Param {
	p := Func(name, "FILE", func(given string) error {
		if *path != "" {
			return errors.New("it takes one file: join them first")
		}
		*path = given
		return nil
	}, usage)
	p.Paths = func() []string { return []string{*path} }
	return p
}

// Files is File for a flag that may be repeated.
func Files(name string, paths *[]string, usage string) Param {
	p := Texts(name, paths, usage)
	p.Paths = func() []string { return *paths }
	return p
}

// If returns a parameter's name if it was given, and otherwise "".
func If(given bool, name string) string {
	if given {
		return name
	}
	return ""
}

// RefuseTogether returns an error if it is given the names of two parameters, as [If] returns them.
func RefuseTogether(one, other, why string) error {
	if one == "" || other == "" {
		return nil
	}
	return msg.Invalid("options-at-odds", "--%s cannot go with --%s: %s; leave out one of these", one, other, why).About(other)
}

// Bounds are those of a whole number. A limit of 0 is none.
type Bounds struct {
	Low, High int
	OnRoute   int // takes the place of High on a route, whose answers must stay small
}

// Whole takes a whole number.
func Whole(name string, b Bounds, store func(int), usage string) Param {
	return Param{Name: name, Usage: usage, Type: "N", Bounds: &b, Set: func(digits string) error {
		switch n, err := strconv.Atoi(digits); {
		case err == nil && n >= b.Low && n <= cmp.Or(b.High, math.MaxInt):
			store(n)
			return nil
		case b.High == 0:
			return fmt.Errorf("give a whole number from %d up", b.Low)
		}
		return fmt.Errorf("give a whole number from %d to %d", b.Low, b.High)
	}}
}

// Number takes a whole number from 1 up. A route takes none above bound, unless that is 0.
func Number(name string, n *int, bound int, usage string) Param {
	return Whole(name, Bounds{Low: 1, OnRoute: bound}, func(given int) { *n = given }, usage)
}

// Length takes the number of letters in a word.
func Length(n *int, usage string) Param { return Number("length", n, letters.MaxPerWord, usage) }

// Range is the whole numbers from Low to High. It is the zero value while unset.
type Range struct{ Low, High int }

// Set reads N, N-M or N+, and the other ways in which people write those.
func (r *Range) Set(text string) error {
	text = strings.NewReplacer(" ", "", "..", "-", "–", "-", "~", "-", ":", "-", "to", "-", "+", "-").Replace(text)
	first, last, isRange := strings.Cut(text, "-")
	if !isRange {
		last = first
	}
	low, lowErr := strconv.Atoi(first)
	high, highErr := strconv.Atoi(cmp.Or(last, strconv.Itoa(math.MaxInt)))
	if lowErr != nil || highErr != nil || low < 1 || high < low {
		return errors.New("give a whole number from 1 up, or a range such as 4-6 with the smaller number first")
	}
	*r = Range{low, high}
	return nil
}

// Allows reports whether a number is in the range. An unset range allows all.
func (r Range) Allows(n int) bool { return r == Range{} || r.Low <= n && n <= r.High }

// Seed reads decimal only, so that a date such as 0810 is a seed.
func Seed(seed **uint64, usage string) Param {
	return Func("seed", "N", func(digits string) error {
		given, err := strconv.ParseUint(digits, 10, 64)
		if err != nil {
			return errors.New("give a whole number from 0 up, of at most 19 digits")
		}
		*seed = &given
		return nil
	}, usage)
}

// OrPicked returns a seed, or picks one of at most nine digits, which any JSON
// reader or spreadsheet keeps exact.
func OrPicked(seed *uint64) *uint64 { return cmp.Or(seed, new(rand.Uint64N(1_000_000_000))) }

// Duration takes a time such as 30s.
func Duration(name string, d *time.Duration, usage string) Param {
	return Func(name, "DURATION", func(text string) (err error) {
		if *d, err = time.ParseDuration(text); err != nil || *d < 0 {
			return errors.New("give a duration such as 30s or 500ms")
		}
		return nil
	}, usage)
}
