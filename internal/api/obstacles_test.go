package api

import (
	"cmp"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/doublets/doublets/internal/catalog"
	"github.com/doublets/doublets/internal/page"
	"github.com/doublets/doublets/internal/setter"
	"github.com/doublets/doublets/wordlist"
)

// Each request meets one kind of obstacle, and the page must have words for exactly the kinds that they meet.
func TestThePageWordsEveryObstacle(t *testing.T) {
	english, six := builtIn(), own(classWords[:6]...)
	named, err := wordlist.Read(t.Context(), strings.NewReader("cat\ncot\ndot\nDon\n"), "names", wordlist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	withName := New(Config{Catalog: catalog.New(catalog.Config{Words: []catalog.File{catalog.FileOf(named)}})})
	requests := map[string]struct {
		router       *Router
		target, body string
	}{
		"end-offensive":          {own("cat", "slut", "slot"), "draw?from=slut&lang=en", ""},
		"end-offensive-unlisted": {english, "draw?from=slut", ""},
		"end-unlisted":           {english, "draw?from=zzzq", ""},
		"end-uncommon":           {english, "draw?from=wold", ""},
		"end-excluded":           {six, "draw?from=cat", `{"excludeWords": "cat"}`},
		"end-untaught":           {english, "draw?taught=s,a,t,p&from=dog", ""},
		"end-soundless":          {english, "draw?taught=s,a,t,p&from=water", ""},
		"focus-too-narrow":       {english, "draw?taught=s,a,t,p&change=first&focus=a", ""},
		"change-too-narrow":      {english, "draw?taught=s,a,t,p,n,m&change=middle", ""},
		"taught-too-few":         {english, "draw?taught=s,a", ""},
		"sounds-too-many":        {english, "draw?taught=s,a,t,p,i,n,m,d&length=6", ""},
		"words-soundless":        {own("cat", "cot", "zqx"), "draw?taught=c,a,t,o", ""},
		"names-left-out":         {withName, "draw?length=3", ""},
		"list-empty":             {own(), "draw", ""},
		"list-too-small":         {own("cat", "dog"), "draw?chain=4", ""},
		"length-absent":          {six, "draw?length=5", ""},
		"length-korean":          {english, "draw?lang=ko&length=5", ""},
		"steps-too-many":         {six, "draw?steps=9", ""},
		"steps-too-narrow":       {six, "draw?steps=3&number=9", ""},
		"steps-or-unique":        {six, "draw?steps=3&number=9&unique", ""},
		"difficulty-too-narrow":  {six, "draw?steps=3&difficulty=99-100", ""},
		"theme-too-small":        {english, "draw?theme=animals&length=8", ""},
		"chain-too-long":         {six, "draw?chain=8", ""},
		"words-excluded":         {six, "draw?steps=3&number=3", `{"excludeWords": "cat pig"}`},
		"puzzles-excluded":       {six, "draw?steps=3&number=3", `{"excludePairs": [["dog", "cat"]]}`},

		"pair-is-one":         {six, "draw?from=cat&to=dog&number=2", ""},
		"pair-equal":          {six, "open", "cat cat"},
		"pair-unjoined":       {own("cat", "dog"), "open", "cat dog"},
		"pair-excluded":       {six, "draw?from=cat&to=dog", `{"excludePairs": [["dog", "cat"]]}`},
		"pair-unthemed":       {english, "draw?from=cold&to=bolt&theme=animals", ""},
		"pair-par":            {six, "draw?from=cat&to=dog&steps=2", ""},
		"pair-difficulty":     {six, "draw?from=cat&to=dog&difficulty=99-100", ""},
		"pair-not-unique":     {english, "draw?from=cat&to=dog&unique", ""},
		"pair-uncommon":       {own("slot", "slut", "shut"), "open?lang=en", "slot shut"},
		"pair-needs-excluded": {six, "draw?from=cat&to=dog", `{"excludeWords": "cot"}`},
		"pair-no-chain":       {six, "draw?from=cat&to=dog&chain=6", ""},

		"answer-invalid":  {six, "open", "from,to,ladder\ncat,dog,cat cog dog"},
		"answer-replaced": {own("slot", "slut", "shut", "shot"), "open?lang=en", "from,to,ladder\nslot,shut,slot slut shut"},
		"answer-over-par": {english, "open", "from,to,ladder\ncat,bat,cat hat bat"},
		"par-corrected":   {six, "open", "from,to,par\ncat,dog,7"},
		"other-list":      {six, "open", "format,from,to,list\n2,cat,dog,own-00000000"},
		"uses-uncommon":   {english, "open", "from,to,ladder\ncold,word,cold wold word"},
		"uses-unpleasant": {english, "open", "from,to,ladder\nhill,kilt,hill kill kilt"},
		"clues-missing":   {own("zab", "zib"), "sheet?clues", `{"puzzles": ["zab zib"]}`},
		"clue-unread":     {six, "sheet?clues", `{"puzzles": ["cat dog"], "clues": "cot"}`},

		"title-skipped":  {six, "open", "Week five\ncat,dog"},
		"header-guessed": {six, "open", "start,end\ncat dog"},
		"seed-unread":    {six, "open", "from,to,ladder,seed\ncat,cot,cat cot,1.2E+18"},
		"field-unread":   {six, "open", `{"from": "cat", "to": "dog", "theme": {"name": "pets"}}`},
		"only-ends":      {six, "open", "from,to,par\ncat,dog,three"},
		"more-unread":    {six, "ends", "from,to,ladder,seed\n" + strings.Repeat("cat,cot,cat cot,x\n", 1001)},
	}
	var kinds []string
	for kind, r := range requests {
		made := ask[setter.Made](t, r.router, "/ui/make/"+r.target, cmp.Or(r.body, "{}"))
		if all := slices.Concat(made.Obstacles, made.Remarks, made.Unread); !slices.ContainsFunc(all, func(o setter.Obstacle) bool { return o.Kind == kind }) {
			t.Errorf("%s %.60q: got %.300v, want %s", r.target, r.body, all, kind)
		}
		kinds = append(kinds, kind)
	}
	slices.Sort(kinds)
	for _, language := range []string{"en", "ko"} {
		if worded := obstaclesWordedIn(t, language); !slices.Equal(worded, kinds) {
			t.Errorf("%s.js words %v, and the requests meet %v", language, worded, kinds)
		}
	}
}

func obstaclesWordedIn(t *testing.T, language string) (kinds []string) {
	t.Helper()
	text, err := fs.ReadFile(page.Files(), "views/make/"+language+".js")
	if err != nil {
		t.Fatal(err)
	}
	table := regexp.MustCompile(`(?s)obstacles: \{.*otherObstacle`).Find(text)
	for _, match := range regexp.MustCompile(`(?m)^ *"([a-z-]+)":`).FindAllSubmatch(table, -1) {
		kinds = append(kinds, string(match[1]))
	}
	slices.Sort(kinds)
	return kinds
}
