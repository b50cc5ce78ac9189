package text

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/msg"
)

// The kinds of fault in a file, for errors.Is.
var (
	ErrTooLarge  = errors.New("past a size limit")
	ErrMalformed = errors.New("malformed input")
)

// Malformed returns a message about a file that breaks the rules of its format.
// The line is 0 if none is at fault.
func Malformed(line int, code, english string, args ...any) *msg.Message {
	return msg.New(code, english, args...).At(line).Of(ErrMalformed)
}

// A Limit is the most that one kind of input may hold.
type Limit struct {
	Most int
	Unit string // such as "MiB" or "words"
	Of   string // the kind, as in "a file of clues"
}

// MiB returns a limit on the bytes of a file, after it is unpacked.
func MiB(most int, of string) Limit { return Limit{most, "MiB", of} }

// Bytes returns a limit of [MiB] in bytes.
func (l Limit) Bytes() int { return l.Most << 20 }

// Exceeded returns the refusal of input that passes the limit on the given line.
func (l Limit) Exceeded(line int) *msg.Message {
	return msg.New("past-limit", pastLimit, l.Most, l.Unit, l.Of).At(line).Of(ErrTooLarge)
}

// ReadBytes returns all the bytes of r, unless they pass a limit of [MiB].
func (l Limit) ReadBytes(r io.Reader) ([]byte, error) {
	all, err := io.ReadAll(io.LimitReader(r, int64(l.Bytes())+1))
	if len(all) > l.Bytes() {
		return nil, l.Exceeded(0)
	}
	return all, err
}

const pastLimit = "more than the limit of %d %s for %s; make it smaller"

// WithCure returns a refusal from [Limit.Exceeded] under another code, with an option that avoids the limit.
func WithCure(exceeded error, code string, cure msg.Option) *msg.Message {
	m := msg.From(exceeded)
	return msg.New(code, pastLimit+", or use %s", append(slices.Clone(m.Args), cure)...).At(m.Line).Of(ErrTooLarge)
}

// Place returns "name:line", or the name alone for line 0.
func Place(name string, line int) string {
	if line == 0 {
		return name
	}
	return fmt.Sprintf("%s:%d", name, line)
}

// ErrorAt returns err as a fault of the named file, on the given line unless that is 0.
// It returns nil for nil.
func ErrorAt(name string, line int, err error) error {
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err // Its text would repeat the name.
	}
	placed := *msg.From(err)
	placed.Line = cmp.Or(line, placed.Line)
	return msg.In(name, &placed)
}

// ReadAll returns the text of r, which is UTF-8 or starts with a byte order mark.
// Errors begin with name.
func ReadAll(ctx context.Context, r io.Reader, name string, limit Limit) (string, error) {
	all, err := NewReader(ctx, r, "", limit).Rest("", limit, Check)
	return all, ErrorAt(name, 0, err)
}

// ReadSource is ReadAll for a program, whose comments may be in any code page. Each
// byte of such a file that is not ASCII becomes a Latin letter of its own, so
// that the result is UTF-8 and distinct names stay distinct.
func ReadSource(ctx context.Context, r io.Reader, name string) (string, error) {
	limit := MiB(4, "a solution")
	all, err := NewReader(ctx, r, "", limit).Rest("", limit, refuseBinary)
	if utf8.ValidString(all) {
		return all, ErrorAt(name, 0, err)
	}
	letters := make([]rune, len(all))
	for i, b := range []byte(all) {
		if letters[i] = rune(b); b >= utf8.RuneSelf {
			letters[i] += 'Ā' - utf8.RuneSelf
		}
	}
	return string(letters), nil
}

// NotUTF8 is the code of the message for text in an encoding that nothing declares.
const NotUTF8 = "not-utf8"

// Check returns an error unless a block is sound text.
func Check(b Block) error {
	if err := CheckEncoding(b); err != nil {
		return err
	}
	if at := bytes.IndexRune(b.Text, utf8.RuneError); at >= 0 {
		return Malformed(b.lineAt(at), "damaged-text",
			"this line holds U+FFFD (�), where an earlier conversion of the file lost a letter; mend it, or save the original again as UTF-8")
	}
	return nil
}

// CheckEncoding returns an error unless a block is UTF-8 without a NUL.
func CheckEncoding(b Block) error {
	if err := refuseBinary(b); err != nil || utf8.Valid(b.Text) {
		return err
	}
	b.Text = bytes.ToValidUTF8(b.Text, []byte{0}) // The text has no NUL of its own.
	return Malformed(b.lineAt(bytes.IndexByte(b.Text, 0)), NotUTF8,
		`this line is not UTF-8. Save the file as UTF-8: in Excel, Save As "CSV UTF-8"; in Notepad, Save As with the encoding "UTF-8".`)
}

func refuseBinary(b Block) error {
	at := bytes.IndexByte(b.Text, 0)
	if at < 0 {
		return nil
	}
	return Malformed(b.lineAt(at), "binary", "this is binary data, or UTF-16 without a byte order mark; save the file as plain text or CSV, in UTF-8")
}

// Excerpt cuts text short for a message or a report.
func Excerpt(text string) string {
	short := fmt.Sprintf("%.60s", text) // This is a copy, so it keeps no large file in memory.
	if len(short) < len(text) {
		return short + "…"
	}
	return short
}
