package catalog

import (
	"context"
	"errors"
	"slices"

	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/text"
	"github.com/doublets/doublets/wordlist"
	"github.com/doublets/doublets/wordlist/english"
	"github.com/doublets/doublets/wordlist/korean"
)

// File is a word list that has not been read yet.
type File struct {
	Read func(context.Context, wordlist.Options) (*wordlist.List, error)
	Once bool // it is a pipe, and cannot be read again
}

// FileOf returns a list that has been read already as a File.
func FileOf(list *wordlist.List) File {
	return File{Once: true, Read: func(context.Context, wordlist.Options) (*wordlist.List, error) { return list, nil }}
}

type listKey struct {
	lang string
	// bare means that the list lost its accents after it was loaded.
	bare bool
}

// loadedList is a list with Block, CommonWords and Top applied.
type loadedList struct {
	list   *wordlist.List
	length int // if not 0, it has only the words of this length
}

// load returns a list that has at least the words of a length, or all for 0. Only
// the first call for a list reads by length, so no file is read more than twice.
// It needs the turn.
func (c *Catalog) load(ctx context.Context, lang string, length int) (loadedList, error) {
	key := listKey{lang: lang}
	c.mu.Lock()
	loaded, again := c.lists[key]
	failure := c.failure
	c.mu.Unlock()
	if failure != nil {
		return loadedList{}, failure
	}
	if again && (loaded.length == 0 || loaded.length == length) {
		return loaded, nil
	}
	// The ranks of joined lists depend on all their words.
	files := c.config.Words
	if again || c.resident || c.pasted != nil || len(files) > 1 || len(files) == 1 && files[0].Once {
		length = 0
	}
	list, err := c.read(ctx, lang, length)
	if err != nil {
		return loadedList{}, err
	}
	if !again {
		c.report(list)
	}
	if c.config.Words != nil && c.pasted == nil {
		c.mu.Lock()
		c.casing = list.Casing()
		c.mu.Unlock()
	}
	return c.asConfigured().keep(ctx, key, loadedList{list, length})
}

// keep trims a list, and holds it for later calls.
func (c *Catalog) keep(ctx context.Context, key listKey, loaded loadedList) (_ loadedList, err error) {
	if loaded.list, err = c.trim(ctx, loaded.list); err != nil {
		return loadedList{}, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lists[key] = loaded
	return loaded, nil
}

func (c *Catalog) read(ctx context.Context, lang string, length int) (*wordlist.List, error) {
	switch {
	case c.pasted != nil:
		return &wordlist.List{Words: slices.Compact(slices.Sorted(slices.Values(c.pasted)))}, nil
	case c.config.Words != nil:
		opts := c.config.Read
		opts.Length = length
		return readFiles(ctx, c.config.Words, opts)
	case lang == "ko" && length == 0:
		return korean.List(), nil
	case lang == "ko":
		return korean.OfLength(length), nil
	case length == 0:
		return english.List(), nil
	}
	return english.OfLength(length), nil
}

func readFiles(ctx context.Context, files []File, opts wordlist.Options) (*wordlist.List, error) {
	lists := make([]*wordlist.List, len(files))
	for i, file := range files {
		var err error
		if lists[i], err = file.Read(ctx, opts); err != nil {
			return nil, err
		}
	}
	return wordlist.Join(lists...), nil
}

func (c *Catalog) report(list *wordlist.List) {
	if c.config.Report != nil {
		for _, report := range list.Reports {
			c.config.Report(report)
		}
	}
}

// fileSets holds the words of CommonWords and of Block, as they were written, once they are read.
type fileSets struct{ common, blocked []string }

// trim applies CommonWords, Top and Block.
func (c *Catalog) trim(ctx context.Context, list *wordlist.List) (_ *wordlist.List, err error) {
	if c.config.CommonWords != nil {
		marked := *list
		if marked.Common, err = c.heldBy(ctx, list, c.config.CommonWords, "--common-words", &c.sets.common); err != nil {
			return nil, err
		}
		list = &marked
	}
	if c.config.Block != nil {
		blocked, err := c.heldBy(ctx, list, c.config.Block, "--block", &c.sets.blocked)
		if err != nil {
			return nil, err
		}
		list = list.Filter(func(i int) bool { return !blocked[i] })
	}
	return cut(ctx, list, Selection{Top: c.config.Top})
}

// heldBy reports, for each word of a list, whether the files of a flag hold it.
// It reads them into set, unless that has been done.
func (c *Catalog) heldBy(ctx context.Context, list *wordlist.List, files []File, flag string, set *[]string) (held []bool, err error) {
	if *set == nil {
		*set, err = c.readSet(ctx, files, flag)
	}
	held = make([]bool, len(list.Words))
	folding := c.currentFolding()
	for _, word := range *set {
		if i, listed := slices.BinarySearch(list.Words, folding.Fold(word)); listed {
			held[i] = true
		}
	}
	return held, err
}

// ReadWords reads the files of a flag that names some words, such as --exclude-words, and folds
// them as the list's are.
func (c *Catalog) ReadWords(ctx context.Context, files []File, flag string) ([]string, error) {
	words, err := c.readSet(ctx, files, flag)
	for i, word := range words {
		words[i] = c.Fold(word)
	}
	return words, err
}

func (c *Catalog) readSet(ctx context.Context, files []File, flag string) ([]string, error) {
	set, err := readFiles(ctx, files, wordlist.Options{KeepSymbols: true, Casing: text.KeepCasing})
	if errors.Is(err, wordlist.ErrAmbiguous) {
		// The flags that would answer the question are for --words alone.
		question := msg.From(err)
		return nil, msg.In(question.File, msg.New("set-ambiguous",
			`this file can be read in more than one way. Save the file for %s with a word on each line, as UTF-8: in Excel, Save As "CSV UTF-8"; in Notepad, Save As with the encoding "UTF-8"`,
			flag).At(question.Line).Of(wordlist.ErrAmbiguous))
	} else if err != nil {
		return nil, err
	}
	c.report(set)
	return append([]string{}, set.Words...), nil // Even an empty set is not nil, which would mean unread.
}
