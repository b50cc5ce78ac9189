package korean_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/doublets/doublets/wordlist/korean"
)

// Grades in the National Institute of Korean Language's dictionary for learners.
const (
	beginner     = "1"
	intermediate = "2"
	advanced     = "3"
	ungraded     = "4"
)

// learnerGrades returns the grade of each noun in that dictionary.
func learnerGrades(t *testing.T) map[string]string {
	t.Helper()
	corpus := os.Getenv("DOUBLETS_CORPUS")
	if corpus == "" {
		t.Skip("DOUBLETS_CORPUS does not name a folder of public word lists")
	}
	file, err := os.ReadFile(filepath.Join(corpus, "korean-learner-nouns.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	_, rows, _ := strings.Cut(string(file), "\n")
	grades := make(map[string]string)
	for row := range strings.Lines(rows) {
		word, grade, _ := strings.Cut(strings.TrimSpace(row), "\t")
		grades[word] = grade
	}
	return grades
}

func TestLearnersNounsAreCovered(t *testing.T) {
	grades := learnerGrades(t)
	graded := []string{beginner, intermediate, advanced}
	for _, test := range []struct {
		syllables            int
		grades               []string
		minListed, minCommon float64 // percent
	}{
		{1, graded, 95, 75},
		{2, graded, 95, 85},
		{2, []string{beginner}, 95, 90},
		{2, []string{intermediate}, 95, 90},
		{2, []string{advanced}, 95, 80},
		{2, []string{ungraded}, 70, 25},
		{3, graded, 65, 35},
	} {
		list := korean.OfLength(test.syllables)
		var nouns, listed, common int
		for word, grade := range grades {
			if utf8.RuneCountInString(word) != test.syllables || !slices.Contains(test.grades, grade) {
				continue
			}
			nouns++
			if i, found := slices.BinarySearch(list.Words, word); found {
				listed++
				if list.Common[i] {
					common++
				}
			}
		}
		t.Logf("%d syllables, grades %v: %d nouns, %.1f%% listed, %.1f%% common",
			test.syllables, test.grades, nouns, percent(listed, nouns), percent(common, nouns))
		if percent(listed, nouns) < test.minListed || percent(common, nouns) < test.minCommon {
			t.Errorf("want at least %v%% listed and %v%% common", test.minListed, test.minCommon)
		}
	}
}

func TestLearnersMeetTheCommonWords(t *testing.T) {
	grades := learnerGrades(t)
	list := korean.OfLength(2)
	common := list.Filter(func(i int) bool { return list.Common[i] }).Words
	var known, graded int
	for _, word := range common {
		if grade, found := grades[word]; found {
			known++
			if grade != ungraded {
				graded++
			}
		}
	}
	t.Logf("%d common nouns of 2 syllables: %.1f%% in the dictionary, %.1f%% graded",
		len(common), percent(known, len(common)), percent(graded, len(common)))
	if percent(known, len(common)) < 95 {
		t.Error("want at least 95% in the dictionary")
	}
}

// percent is 0 of nothing, so that an empty file fails the tests.
func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }
