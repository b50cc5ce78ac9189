package wordlist

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/internal/text/workbook"
)

func isZipped(extension string) bool {
	return extension == ".zip" || extension == ".xlsx" || extension == ".xlsm"
}

// unzip starts on a workbook, or on the one list that a zip file holds.
func (f *file) unzip(r io.Reader, opts Options, isInner bool) error {
	content, err := maxZipSize.ReadBytes(text.Interruptible(f.ctx, r))
	if err != nil {
		return err
	}
	archive, _ := zip.NewReader(bytes.NewReader(content), int64(len(content))) // It comes with an error if a name is unsafe to write to.
	if archive == nil {
		return workbook.Damaged()
	}
	if book, err := workbook.Open(f.ctx, archive); err != nil {
		return err
	} else if book != nil {
		return f.useWorkbook(book)
	}
	name, err := onlyList(archive)
	if err != nil {
		return err
	}
	open := func(name string) (io.ReadCloser, error) {
		at := slices.IndexFunc(archive.File, func(file *zip.File) bool { return file.Name == name })
		if at < 0 {
			return nil, fs.ErrNotExist
		}
		r, err := archive.File[at].Open()
		if isLocked := archive.File[at].Flags&1 != 0; isLocked || err != nil {
			return nil, workbook.Damaged()
		}
		return member{r}, nil
	}
	list, err := open(name)
	switch {
	case err != nil:
		return err
	case isInner:
		return text.Malformed(0, "nested-zip", "this zip file holds another; unpack it first")
	case isZipped(extensionOf(name)):
		return f.unzip(list, opts, true)
	}
	err = f.open(list, name, open, opts)
	f.encoding += ", zip"
	return err
}

// A member words the errors of unpacking for users. It lies in memory, and needs no closing.
type member struct{ io.ReadCloser }

func (m member) Read(p []byte) (int, error) {
	n, err := m.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = workbook.Damaged()
	}
	return n, err
}

// onlyList returns the name of the file that is the list, beside those that go with one.
func onlyList(archive *zip.Reader) (string, error) {
	var all []string
	for _, file := range archive.File {
		if !file.FileInfo().IsDir() && !strings.HasPrefix(path.Base(file.Name), ".") && !strings.HasPrefix(file.Name, "__MACOSX/") {
			all = append(all, file.Name)
		}
	}
	slices.Sort(all)
	names := filter(all, func(name string) bool {
		stem, isDictionary := strings.CutSuffix(name, ".dic")
		return isDictionary && has(all, stem+".aff")
	})
	if len(names) == 0 {
		names = filter(all, func(name string) bool {
			base := strings.ToLower(path.Base(name))
			return !slices.ContainsFunc(strings.Fields("readme license licence copying copyright changelog thumbs.db"), func(s string) bool { return strings.HasPrefix(base, s) })
		})
	}
	if len(names) != 1 {
		return "", text.Malformed(0, "not-one-list", "the zip file holds %d files that may be lists; unpack it, and name those to read", len(names))
	}
	return names[0], nil
}

func (f *file) useWorkbook(book *workbook.Book) error {
	if len(book.Sheets) > maxSheets.Most {
		return maxSheets.Exceeded(0)
	}
	f.format, f.encoding = formatXLSX, "utf-8"
	for _, tab := range book.Sheets {
		f.sheets = append(f.sheets, sheet{
			path: []string{tab.Name}, family: tab.Name, isSpreadsheet: true, isSpare: tab.Hidden,
			each: func(_ *collector, do func(row) error) error { return book.EachRow(tab, do) },
		})
	}
	return nil
}
