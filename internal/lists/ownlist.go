package lists

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"unicode"
	"unicode/utf8"

	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/wordlist"
)

// The bounds on a list in the browser. docs/site.md states them.
const (
	maxOwnListBytes = 64 << 20 // of all its files, unpacked
	maxLinkWords    = 5000
)

// ListFile is a file that the user has given to the page.
type ListFile struct {
	Name string
	Data []byte
}

// OwnList asks to read the user's files, as --words does.
type OwnList struct {
	Files   []ListFile
	Options wordlist.Options
}

// Params returns the parameters that say how to read the files.
func (r *OwnList) Params() []op.Param {
	return append(ReadParams(&r.Options), op.FoldingParams(&r.Options.Casing, &r.Options.IgnoreAccents)...)
}

// Reading says how a user's list was read.
type Reading struct {
	ListReport
	Sample []string  `json:"sample"`
	Link   *linkList `json:"link"` // nil if a link cannot carry the list
}

// Run returns a catalog that has read the list.
func (r *OwnList) Run(ctx context.Context) (*catalog.Catalog, Reading, error) {
	var size int64
	for _, file := range r.Files {
		if size += file.unpackedSize(); size > maxOwnListBytes {
			return nil, Reading{}, errListTooLarge()
		}
	}
	list, err := r.read(ctx)
	if err != nil {
		return nil, Reading{}, err
	}
	c := catalog.New(catalog.Config{Words: []catalog.File{catalog.FileOf(list)}, Read: r.Options})
	report, err := new(Words).Report(ctx, c)
	return c, Reading{report, sampleOf(list.Words), r.forLink(ctx, list)}, err
}

// read takes each file for a list, but for the .aff files that go with a Hunspell dictionary.
func (r *OwnList) read(ctx context.Context) (*wordlist.List, error) {
	isAffixes := func(file ListFile) bool { return strings.EqualFold(path.Ext(file.Name), ".aff") }
	folder := fstest.MapFS{}
	for _, file := range r.Files {
		folder[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	var lists []*wordlist.List
	for _, file := range slices.DeleteFunc(slices.Clone(r.Files), isAffixes) {
		folder[file.Name].Data = file.Data // two files may have one name
		opts := r.Options
		if len(r.Files) > 1 && text.CheckEncoding(text.Block{Text: file.Data}) == nil {
			opts.Encoding = "" // The file is in UTF-8, so the encoding was chosen for another beside it.
		}
		list, err := wordlist.ReadFS(ctx, folder, file.Name, opts)
		if op.Stopped(err) {
			return nil, errListTooLarge()
		} else if err != nil {
			return nil, err
		}
		lists = append(lists, list)
	}
	if lists == nil {
		return nil, msg.Invalid("list-lacks-dic", "an .aff file holds no words: give it together with its .dic file")
	}
	return wordlist.Join(lists...), nil
}

func errListTooLarge() error {
	return msg.Invalid("list-too-large", "a browser can hold a list of up to %d MiB, unpacked: give this one to the doublets command, with --words", maxOwnListBytes>>20)
}

// unpackedSize counts no further than it takes to pass the limit. It leaves
// damaged files for the reader to explain.
func (file ListFile) unpackedSize() (size int64) {
	if unpacked, err := gzip.NewReader(bytes.NewReader(file.Data)); err == nil {
		size, _ = io.CopyN(io.Discard, unpacked, maxOwnListBytes+1)
	} else if archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data))); err == nil {
		for _, member := range archive.File {
			size += int64(min(member.UncompressedSize64, maxOwnListBytes+1))
		}
	}
	return max(size, int64(len(file.Data)))
}

// sampleOf returns a few words from all over a list.
func sampleOf(words []string) []string {
	sample := make([]string, min(len(words), 8))
	for i := range sample {
		sample[i] = words[i*len(words)/len(sample)]
	}
	return sample
}

// linkList is a list as a link carries it: its words and ranks, and nothing else
// of its files, whose other columns may be private.
type linkList struct {
	Text          string `json:"text"`
	Format        string `json:"format"`
	Casing        string `json:"casing"`
	KeepSymbols   bool   `json:"symbols"`
	IgnoreAccents bool   `json:"ignoreAccents"`
}

// forLink returns nil for a list that is too long, or that would not read back the same.
func (r *OwnList) forLink(ctx context.Context, list *wordlist.List) *linkList {
	if len(list.Words) > maxLinkWords {
		return nil
	}
	link := linkList{Format: "lines", Casing: list.Casing(), KeepSymbols: r.Options.KeepSymbols, IgnoreAccents: r.Options.IgnoreAccents}
	toCapital := unicode.ToTitle
	if link.Casing == text.TurkishCasing {
		toCapital = unicode.TurkishCase.ToTitle
	}
	var written strings.Builder
	for i, word := range list.Words {
		if list.IsName(word) {
			first, size := utf8.DecodeRuneInString(word)
			word = string(toCapital(first)) + word[size:]
		}
		if list.Ranks != nil {
			link.Format, word = "ranks", fmt.Sprint(word, "\t", list.Ranks[i])
		}
		written.WriteString(word + "\n")
	}
	link.Text = written.String()
	opts := wordlist.Options{Encoding: "utf-8", Format: link.Format, Casing: link.Casing, KeepSymbols: link.KeepSymbols, IgnoreAccents: link.IgnoreAccents}
	again, err := wordlist.Read(ctx, strings.NewReader(link.Text), "", opts)
	if err != nil || !slices.Equal(again.Words, list.Words) || !slices.Equal(again.Ranks, list.Ranks) {
		return nil
	}
	return &link
}
