// Package msg is the one type in which the product reports what is wrong.
//
// A message is made where the fault is found, and is worded where it leaves the
// program: for a Go program by Error, for a terminal by [Terminal], and by the
// page, which finds its Korean by the message's code. Add to a message with its
// methods and do not wrap it, because an edge words the message alone.
package msg

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Message says what is wrong, where, and how to cure it.
type Message struct {
	Code  string // names the fault, and is stable
	Args  []any  // what the sentence quotes, in the order of its English
	Param string // the parameter at fault, if one is

	File         string
	Line, Column int // from 1, or 0 if the fault has no place

	// Choices are the answers to a message that asks a question, likeliest first.
	Choices []Choice

	kind    error
	english string
}

// A Choice is one answer to a question: the options that give it, and a preview of its result.
type Choice struct {
	Options []Option `json:"options"`
	Preview string   `json:"preview"`
}

// New returns a message whose English is a format for the arguments. An argument
// that is an [Option] or another message is worded for the same reader.
func New(code, english string, args ...any) *Message {
	return &Message{Code: code, Args: args, english: english}
}

// ErrInvalid is the kind of a request that cannot be answered as it stands.
var ErrInvalid = errors.New("invalid argument")

// Invalid is [New] for a message of the kind [ErrInvalid].
func Invalid(code, english string, args ...any) *Message {
	return New(code, english, args...).Of(ErrInvalid)
}

// Of sets the error that [errors.Is] finds in the message.
func (m *Message) Of(kind error) *Message {
	m.kind = kind
	return m
}

// About sets the parameter at fault.
func (m *Message) About(param string) *Message {
	m.Param = param
	return m
}

// At sets the line at fault.
func (m *Message) At(line int) *Message {
	m.Line = line
	return m
}

// In returns err as a fault of the named file, unless it is nil or already names one.
func In(file string, err error) error {
	if err == nil {
		return nil
	}
	placed := *From(err)
	if placed.File == "" {
		placed.File = file
	}
	return &placed
}

// From returns the message in err. An error from elsewhere, such as the
// operating system, becomes a message without a code.
func From(err error) *Message {
	if m, ok := errors.AsType[*Message](err); ok {
		return m
	}
	return New("", "%s", err.Error()).Of(err)
}

// Unwrap returns the message's kind.
func (m *Message) Unwrap() error { return m.kind }

// Error words the message for a Go program.
func (m *Message) Error() string { return m.word(Option.field) }

// Terminal words any error for a user of the command.
func Terminal(err error) string { return From(err).word(Option.String) }

// Lines is [Terminal] for each of several messages.
func Lines[E error](messages []E) (lines []string) {
	for _, m := range messages {
		lines = append(lines, Terminal(m))
	}
	return lines
}

// Sentence words the message for a user of the command, without its place and choices.
func (m *Message) Sentence() string { return m.sentence(Option.String) }

func (m *Message) sentence(spell func(Option) string) string {
	args := slices.Clone(m.Args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Option:
			args[i] = spell(arg)
		case *Message:
			args[i] = arg.word(spell)
		}
	}
	return fmt.Sprintf(m.english, args...)
}

func (m *Message) word(spell func(Option) string) string {
	options, width := make([]string, len(m.Choices)), 0
	for i, choice := range m.Choices {
		for _, option := range choice.Options {
			options[i] += " " + spell(option)
		}
		width = max(width, len([]rune(options[i])))
	}
	lines := []string{m.place() + m.sentence(spell)}
	for i, choice := range m.Choices {
		lines = append(lines, fmt.Sprintf(" %-*s   %s", width, options[i], choice.Preview))
	}
	return strings.Join(lines, "\n")
}

func (m *Message) place() string {
	file := ""
	if m.File != "" {
		file = m.File + ": "
	}
	switch {
	case m.Column > 0:
		return fmt.Sprintf("%sline %d, column %d: ", file, m.Line, m.Column)
	case m.Line == 0:
		return file
	case m.File == "":
		return fmt.Sprintf("line %d: ", m.Line)
	}
	return fmt.Sprintf("%s:%d: ", m.File, m.Line)
}

// Or joins items for a sentence, as in "a, b or c".
func Or(items []string) string { return joinWith(" or ", items) }

// And joins items for a sentence, as in "a, b and c".
func And(items []string) string { return joinWith(" and ", items) }

func joinWith(conjunction string, items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + conjunction + items[last]
	}
	return strings.Join(items, "")
}
