// Command wordlists regenerates an embedded word list and its NOTICE. From the
// root of the repository:
//
//	go run -C tools ./wordlists english
//	go run -C tools ./wordlists korean
//
// The same sources always give the same bytes. docs/embedded-lists.md explains
// the rules.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/doublets/doublets/internal/packed"
)

// A draft is a list before its blocklist is applied.
type draft struct {
	levels       map[string]int // 0 for the most common words
	commonLevels int
	notice       string
}

func main() {
	lists := flag.String("lists", "../wordlist", "the `folder` that holds the lists' packages")
	share := flag.String("share", "/usr/share", "the `folder` where Debian's scowl put dict/scowl and doc/scowl")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run -C tools ./wordlists [flags] english|korean")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := generate(flag.Arg(0), *lists, *share); err != nil {
		fmt.Fprintln(os.Stderr, "wordlists:", err)
		os.Exit(1)
	}
}

func generate(language, lists, share string) error {
	var d draft
	var err error
	switch language {
	case "english":
		d, err = draftEnglish(share)
	case "korean":
		d, err = draftKorean()
	default:
		err = fmt.Errorf("no list is called %q: choose english or korean", language)
	}
	if err != nil {
		return err
	}
	return d.write(filepath.Join(lists, language))
}

// write leaves out the words of the folder's blocklist and saves the rest there.
func (d draft) write(folder string) error {
	blocked, err := os.ReadFile(filepath.Join(folder, "blocked.txt"))
	if err != nil {
		return fmt.Errorf("%w: run this in tools/, or give -lists", err)
	}
	for _, word := range packed.Labelled(string(blocked)) {
		delete(d.levels, word)
	}
	text, err := packed.Encode(d.levels, d.commonLevels)
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "words.txt"), []byte(text), 0o644),
		os.WriteFile(filepath.Join(folder, "NOTICE"), []byte(d.notice), 0o644),
	)
}
