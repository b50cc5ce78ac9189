package text

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// BlockSize is the size of the buffer that Next wants: large enough to make
// system calls rare, and small enough to stay in the processor's cache.
const BlockSize = 256 << 10

// A Block is a run of whole lines.
type Block struct {
	Text []byte
	Line int // on which Text starts, from 1
}

func (b Block) lineAt(index int) int { return b.Line + bytes.Count(b.Text[:index], []byte{'\n'}) }

// A Reader turns a file, gzipped or not, into blocks of UTF-8 whose lines end in \n.
// It never guesses: text is UTF-8 unless a byte order mark or the caller says otherwise.
type Reader struct {
	// Live is for a pipe that a program may be talking through. Next then hands out each
	// line as soon as it has come, and the limit is on a line and not on the whole.
	Live bool

	r       io.Reader
	limit   Limit
	charset charset
	gzipped bool

	err   error  // with which r has ended
	carry []byte // the start of a line that the last block left out
	size  int    // of all that has been read
	line  int
}

// NewReader returns a Reader of r. A byte order mark overrules the named encoding. When
// ctx ends, a Read of r that is blocked is abandoned. Any error comes from Next.
func NewReader(ctx context.Context, r io.Reader, encoding string, limit Limit) *Reader {
	reader := &Reader{limit: limit, line: 1}
	if reader.charset, reader.err = lookUp(encoding); reader.err != nil {
		return reader
	}
	buffered := bufio.NewReader(Interruptible(ctx, r))
	head, err := buffered.Peek(len(longestMark))
	if reader.gzipped = bytes.HasPrefix(head, []byte("\x1f\x8b")); reader.gzipped {
		var unpacked io.Reader
		if unpacked, reader.err = gzip.NewReader(buffered); reader.err != nil {
			return reader
		}
		buffered = bufio.NewReader(unpacked)
		head, err = buffered.Peek(len(longestMark))
	}
	if reader.r = buffered; errors.Is(err, io.EOF) {
		reader.r = io.LimitReader(buffered, int64(len(head))) // A terminal gives its EOF only once.
	} else if err != nil {
		reader.err = err
	}
	if marked, size := markedCharset(head); size > 0 {
		reader.charset = marked
		_, _ = io.CopyN(io.Discard, reader.r, int64(size)) // The mark is in the buffer.
	}
	if wide := reader.charset.wide; wide != nil {
		reader.r = wide.NewDecoder().Reader(reader.r)
	}
	return reader
}

// Encoding names the file's encoding, as in "utf-8" or "cp949, gzip".
func (r *Reader) Encoding() string {
	if r.gzipped {
		return r.charset.name + ", gzip"
	}
	return r.charset.name
}

// Next returns the next block, or io.EOF. The block lies in buf, unless a line is too long for that.
//
// Text that is taken for UTF-8 is not validated, since that would cost more
// than reading it. The caller checks what it does not itself prove.
func (r *Reader) Next(buf []byte) (Block, error) {
	longest := MiB(min(r.limit.Most, 128), r.limit.Of+" on one line")
	buf, end := append(buf[:0], r.carry...), 0
	for r.err == nil && (end == 0 || !r.Live && len(buf) < min(cap(buf), BlockSize)) {
		if len(buf) == cap(buf) {
			buf = slices.Grow(buf, min(len(buf), longest.Bytes()-len(buf))+1)
		}
		var n int
		n, r.err = r.r.Read(buf[len(buf):min(cap(buf), len(buf)+BlockSize)])
		start := max(0, len(buf)-1)
		buf = buf[:len(buf)+n]
		if at := lastLineEnd(buf[start:]); at >= 0 {
			end = start + at + 1
		}
		if r.size += n; r.size > r.limit.Bytes() && !r.Live {
			r.err = r.limit.Exceeded(0)
		} else if len(buf) > longest.Bytes() {
			r.err = longest.Exceeded(r.line)
		}
	}
	if r.err != nil {
		if end = len(buf); end == 0 || !errors.Is(r.err, io.EOF) {
			return Block{}, r.explain()
		}
	}
	r.carry = append(r.carry[:0], buf[end:]...)
	block := Block{Text: unifyCR(buf[:end]), Line: r.line}
	if r.charset.decode != nil {
		block.Text = r.charset.decode(block.Text)
	}
	if r.charset.decode != nil || r.charset.wide != nil {
		if at := bytes.IndexRune(block.Text, utf8.RuneError); at >= 0 {
			return Block{}, Malformed(block.lineAt(at), "wrong-encoding",
				"this line is not %s, or an earlier conversion has damaged it; save the file as UTF-8", r.charset.name)
		}
	}
	block.Text = unifyUnicodeEnds(block.Text)
	r.line = block.lineAt(len(block.Text))
	return block, nil
}

// AtEnd reports whether it is known that Next has no more to give.
func (r *Reader) AtEnd() bool { return errors.Is(r.err, io.EOF) && len(r.carry) == 0 }

// Rest returns head and all the blocks that follow it, each of which must pass the check.
func (r *Reader) Rest(head string, limit Limit, check func(Block) error) (string, error) {
	pieces := []string{head}
	r.limit = limit
	for buf := make([]byte, BlockSize); ; {
		block, err := r.Next(buf)
		if errors.Is(err, io.EOF) {
			return strings.Join(pieces, ""), nil
		}
		if err == nil {
			err = check(block)
		}
		if err != nil {
			return "", err
		}
		pieces = append(pieces, string(block.Text))
	}
}

// explain words the errors of gzip.
func (r *Reader) explain() error {
	isOwn := errors.Is(r.err, io.EOF) || errors.Is(r.err, ErrTooLarge)
	if !r.gzipped || isOwn || errors.Is(r.err, context.Canceled) || errors.Is(r.err, context.DeadlineExceeded) {
		return r.err
	}
	return Malformed(0, "damaged-archive", "the gzip data is cut off or damaged; fetch or compress the file again")
}

// lastLineEnd passes over a CR at the very end of text, as that may be half of a CRLF.
// It first searches forwards, which is many times as fast where a long line has no end.
func lastLineEnd(text []byte) int {
	if bytes.IndexByte(text, '\n') >= 0 {
		return bytes.LastIndexByte(text, '\n')
	} else if bytes.IndexByte(text, '\r') >= 0 {
		return bytes.LastIndexByte(text[:len(text)-1], '\r')
	}
	return -1
}

// unifyCR turns CRLF and CR into LF, in place. With bytes.Cut, a list from Windows takes half as long again to read.
func unifyCR(text []byte) []byte {
	end := bytes.IndexByte(text, '\r')
	if end < 0 {
		return text
	}
	for kept, rest := text[:end], text[end+1:]; ; kept, rest = append(kept, rest[:end]...), rest[end+1:] {
		if len(rest) == 0 || rest[0] != '\n' {
			kept = append(kept, '\n')
		}
		if end = bytes.IndexByte(rest, '\r'); end < 0 {
			return append(kept, rest...)
		}
	}
}

// unifyUnicodeEnds turns Unicode's own line ends into LF. Two quick searches
// for their first bytes spare most text the three slower ones.
func unifyUnicodeEnds(text []byte) []byte {
	if bytes.IndexByte(text, "\u0085"[0]) < 0 && bytes.IndexByte(text, "\u2028"[0]) < 0 || !utf8.Valid(text) {
		return text
	}
	for _, end := range [...]string{"\u0085", "\u2028", "\u2029"} {
		text = bytes.ReplaceAll(text, []byte(end), []byte{'\n'})
	}
	return text
}
