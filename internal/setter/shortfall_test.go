package setter

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/doublets/doublets/internal/page"
)

func TestThePageWordsEveryObstacle(t *testing.T) {
	var kinds []string
	sources, _ := filepath.Glob("*.go")
	for _, name := range sources {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`Kind: "([a-z-]+)"`).FindAllSubmatch(source, -1) {
			kinds = append(kinds, string(match[1]))
		}
	}
	if len(kinds) < 40 {
		t.Errorf("found only the kinds %v", kinds)
	}
	for _, language := range []string{"en", "ko"} {
		text, err := fs.ReadFile(page.Files(), "views/make/"+language+".js")
		for _, kind := range kinds {
			if !bytes.Contains(text, []byte(`"`+kind+`":`)) && kind != "pairs-too-few" { // The view gives no number with a file.
				t.Errorf("%s.js lacks %s (%v)", language, kind, err)
			}
		}
	}
}
