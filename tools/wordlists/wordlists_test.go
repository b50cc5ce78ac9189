package main

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCommittedListsAreUpToDate(t *testing.T) {
	const share = "/usr/share"
	for _, language := range []string{"english", "korean"} {
		t.Run(language, func(t *testing.T) {
			if _, err := os.Stat(filepath.Join(share, "dict", "scowl")); language == "english" && err != nil {
				t.Skip("Debian's scowl package is not installed")
			}
			committed := filepath.Join("..", "..", "wordlist", language)
			lists := t.TempDir()
			if err := os.CopyFS(filepath.Join(lists, language), os.DirFS(committed)); err != nil {
				t.Fatal(err)
			}
			if err := generate(language, lists, share); err != nil {
				t.Fatal(err)
			}
			for _, name := range []string{"words.txt", "NOTICE"} {
				if !bytes.Equal(read(t, committed, name), read(t, lists, language, name)) {
					t.Errorf("%s is stale: run go run -C tools ./wordlists %s", name, language)
				}
			}
		})
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestErrorsNameTheCure(t *testing.T) {
	empty := t.TempDir()
	for cure, err := range map[string]error{
		"choose english or korean": generate("latin", empty, empty),
		"install Debian's scowl":   generate("english", empty, empty),
		"give -lists":              draft{}.write(empty),
		"remove them: brr cs":      correct(nil, correction{"english-nonwords.txt", moveTo(unlisted)}),
	} {
		if err == nil || !strings.Contains(err.Error(), cure) {
			t.Errorf("got %v, want an error that says %q", err, cure)
		}
	}
}

func TestKoreanLevels(t *testing.T) {
	plain := defaultCosts[plainClass]
	got := koreanLevels([]entry{
		{word: "사람", class: plainClass, cost: plain - 2500},
		{word: "사람", class: "장소", cost: defaultCosts["장소"]},
		{word: "눈사람", class: plainClass, cost: plain, parts: []string{"눈", "사람"}},
		{word: "목장", class: "장소", cost: defaultCosts["장소"]},
		{word: "바를", class: plainClass, cost: plain + 100},
		{word: "경건주의", class: plainClass, cost: 1583},
		{word: "공소주의", class: plainClass, cost: 1583},
		{word: "규문주의", class: plainClass, cost: 1583},
		{word: "속심주의", class: plainClass, cost: 1583},
		{word: "민주주의", class: plainClass, cost: plain - 1000},
	})
	want := map[string]int{
		"사람": topScore - 8 - 1, "민주주의": topScore - 6, "목장": topScore,
		"눈사람": unattested, "바를": unattested,
		"경건주의": unattested, "공소주의": unattested, "규문주의": unattested, "속심주의": unattested,
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
