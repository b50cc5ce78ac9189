package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const sheetRows = "#make-puzzles b"

var phonicsWords = strings.Fields("cat cot cog dog dig pig pin pan man map mop top chap chop shop ship chip")

// onSheet is an expression for the text of what a selector finds in the sheet.
func onSheet(selector string) string {
	return fmt.Sprintf(`[...document.getElementById("make-sheet").shadowRoot.querySelectorAll(%q)].map(e => e.textContent).join("|")`, selector)
}

// setOptions fills in fields of the Make form, given as names and values by turns. It clicks a checkbox.
func (p *tab) setOptions(namesAndValues ...string) {
	p.Helper()
	for pair := range slices.Chunk(namesAndValues, 2) {
		p.eval(fmt.Sprintf(`(field => {
			if (field.disabled) throw new Error(field.name + " does not apply");
			if (field.type === "checkbox") return field.click();
			field.value = %q;
			for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));
		})(document.getElementById("make-form").elements.namedItem(%q))`, pair[1], pair[0]))
	}
}

// makeSheet asks for a sheet with some more options, and waits for a report.
func (p *tab) makeSheet(report string, namesAndValues ...string) {
	p.Helper()
	p.setOptions(namesAndValues...)
	p.click("#make-draw")
	p.settle()
	p.see("#make-report", report)
}

func (p *tab) openPuzzles(content, report string) {
	p.Helper()
	p.giveFiles("#make-open-file", "week.csv", content)
	p.see("#make-report", report)
	p.settle()
}

// printedPages prints the page and counts the sheets. It keeps the PDF with any screenshots.
func (p *tab) printedPages(name string) int {
	p.Helper()
	pdf, err := chromedp.Call(p.ctx, page.PrintToPDF, page.PrintToPDFParams{})
	p.must(nil, err)
	p.keep(name+".pdf", pdf.Data)
	return bytes.Count(pdf.Data, []byte("/Type /Page\n"))
}

func TestPageMakesASheetInOnePress(t *testing.T) {
	onSmallScreens(t, func(p *tab) {
		for lang, want := range map[string][2]string{"en": {"Made 6 puzzles.", "Word ladders"}, "ko": {"6문제를 만들었습니다.", "낱말 사다리"}} {
			p.eval("localStorage.clear()")
			p.visit("#make?lang=" + lang)
			p.screenshot(lang + "-empty")
			p.makeSheet(want[0])
			p.holds(onSheet("header h1"), want[1])
			p.holds(onSheet("h2 small")+`.split("|").length`, "6") // each has a theme
			p.holds(onSheet(".clue")+`.length > 100`, "true")
			p.seeInViewport("#make-report, #make-output, #make-paper")
			p.holds("document.documentElement.scrollWidth <= innerWidth", "true")
			p.checkBothThemes(lang)

			p.click(`#make-puzzles li:last-child [data-icon="up"]`)
			p.seeInViewport("#make-news, #make-puzzles :focus")
			p.screenshot(lang + "-list")
			p.click("#make-more summary")
			p.eval(`document.getElementById("make-more").scrollIntoView()`)
			p.checkBothThemes(lang + "-more")
		}
	})
}

func TestPageMakePassesOnEachOption(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#make")
		all := func(condition string) {
			t.Helper()
			p.holds(`JSON.parse(localStorage["doublets.sheets/" + `+valueOf("#make-sheets")+`]).value.puzzles.map(line => JSON.parse(line)).every(p => `+condition+`)`, "true")
		}
		p.makeSheet("Made 9", "number", "9", "length", "3", "steps-low", "5", "steps-high", "4", "difficulty-low", "30", "unique", "", "theme", "none")
		all(`p.from.length === 3 && [4, 5].includes(p.steps) && p.difficulty >= 30 && p.count === "1" && !p.theme`)
		p.see("#make-more summary", "3 in use")
		p.makeSheet("Made 2", "number", "2", "length", "", "difficulty-low", "", "unique", "", "theme", "animals")
		all(`p.theme === "animals"`)
		p.makeSheet("Made 4", "number", "4", "theme", "none", "level", "easy")
		all(`p.difficulty < 36`)
		p.makeSheet("Made 3", "number", "3", "theme", "", "level", "", "lang", "ko", "jamo", "")
		all(`p.unit === "jamo" && p.from.length === 2`)
		p.makeSheet("Made 1 puzzle.", "lang", "en", "from", "Cold", "to", "warm", "exclude-words", "corm, Word")
		all(`p.from === "cold" && p.to === "warm" && p.steps === 4 && !p.ladder.includes("word")`)
		p.makeSheet("Made 3", "kind", "chains", "by-sound", "", "chain", "7", "from", "chap", "to", "", "digraphs", "ch sh", "word-bank", "")
		all(`p.ladder.length === 7 && p.from === "chap" && p.digraphs === "ch,sh"`)
		p.await(onSheet("td.digraph"), "ch")
		p.holds(onSheet(".bank h2"), "Word bank")
	})
}

func TestPageMakeEditsByKeyboard(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#make")
		p.openPuzzles("cold warm\nhead tail\nlove hate\n", "Opened 3 puzzles in week.csv.")
		p.do(chromedp.Focus(chromedp.CSS(`#make-puzzles [data-icon="up"]`)))
		p.press(kb.Enter + kb.Tab + kb.Enter + kb.Enter + kb.Enter) // the first and the last press have nowhere to go
		p.seeOnly(sheetRows, "1. head → tail 2. love → hate 3. cold → warm")
		p.holds(onSheet(".given:first-child"), "head|love|cold")

		p.press(kb.Tab + kb.Enter)
		p.see("#make-news", "Replaced cold → warm with")
		p.holds(`/cold → warm/.test(`+shown(sheetRows)+`)`, "false")
		p.press(kb.Tab + kb.Tab + " " + " ")
		p.seeOnly(sheetRows, "1. head → tail")
		p.holds(onSheet(".given:first-child"), "head")
		p.press(" ")
		p.see("#make-empty", "will appear")
		p.press(kb.Enter + kb.Enter) // the focus has gone to Undo
		p.seeOnly(sheetRows, "1. head → tail 2. love → hate")

		p.setOptions("from", "ape", "length", "")
		p.do(chromedp.Focus(chromedp.CSS("#make-more summary")))
		p.press(kb.Enter)
		p.fill(`#make-form [name="to"]`, "man")
		p.press(kb.Enter)
		p.seeOnly(sheetRows, "1. head → tail 2. love → hate 3. ape → man")
		p.click("#make-add")
		p.see("#make-news", "This pair has been used already")

		p.click("#make-undo")
		p.see("#make-news", "is undone")
		p.setOptions("from", "cold", "to", "warm") // the pair that was replaced
		p.click("#make-add")
		p.see("#make-news", "This pair has been used already")
	})
}

func TestPageMakeSavesWhatTheCommandReadsAndWrites(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		const title, clue = `<b>Week</b> style="3" </style>`, `<img src=x onerror="alert(1)">, a | bed`
		p := on.open(t, "#make")
		p.openPuzzles("cat cot dot dog\n사랑 사람\n", "Opened 2")
		p.setOptions("title", title, "own-clues", "cot "+clue, "word-bank", "")
		p.holds(onSheet("header h1"), title)
		p.await(onSheet(".clue"), clue)
		p.holds(onSheet("img, b"), "")

		const name = "b Week b style 3 style"
		saved := p.contentOf(p.saveFile("#make-save-html", name+".html"))
		sheet, _, _ := strings.Cut(saved, "<!-- doublets-sheet")
		other := on.open(t, "#make")
		for button, extension := range map[string]string{"#make-save-csv": ".csv", "#make-save-json": ".jsonl"} {
			path := p.saveFile(button, name+extension)
			p.must(exec.CommandContext(t.Context(), binary, "check", "--file", path).Output())
			want, err := exec.CommandContext(t.Context(), binary, "generate", "--pairs", path, "--title", title, "--word-bank", "--format", "html").Output()
			if err != nil || string(want) != sheet {
				t.Errorf("from the %s file the command writes (%v):\n%s\nand the page saved:\n%s", extension, err, want, sheet)
			}
			if hasMark := strings.HasPrefix(p.contentOf(path), "\ufeff"); hasMark != (extension == ".csv") {
				t.Errorf("the %s file has a byte order mark: %v", extension, hasMark)
			}
			other.setOptions("title", "Another", "own-clues", "cot Another clue")
			other.giveFiles("#make-open-file", "week"+extension, p.contentOf(path))
			other.see("#make-report", "Opened 2 puzzles in week"+extension)
			other.await(onSheet(".clue"), clue)
			other.holds(onSheet("header h1"), "Word ladders")
		}
		other.openPuzzles(saved, "Opened 2 puzzles in week.csv")
		other.holds(onSheet("header h1, .bank h2"), title+"|Word bank")
		other.await(onSheet(".clue"), clue)
	})
}

func TestPageMakePrintsOnlyTheSheet(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#make")
		p.setColorScheme("dark")
		p.makeSheet("Made 6")
		p.eval("window.print = () => { window.printed = " + onSheet("header h1") + " }")
		p.setOptions("title", "Just typed")
		p.click("#make-print")
		p.holds("window.printed", "Just typed")
		if pages := p.printedPages("clued"); pages != 2 {
			t.Errorf("six puzzles and their answers take %d pages", pages)
		}
		p.setViewport(360, 640)
		p.makeSheet("Made 40", "number", "40", "lang", "ko", "kind", "chains", "clues", "", "word-bank", "")
		if pages := p.printedPages("chains"); pages < 4 {
			t.Errorf("forty chains take only %d pages", pages)
		}
		// The bank at the top of the frame is that of the puzzles under it.
		p.holds(`(root => {
			root.querySelectorAll(".puzzle")[20].scrollIntoView();
			const {left, top, width} = document.getElementById("make-paper").getBoundingClientRect();
			return root.elementFromPoint(left + width / 2, top + 8)?.closest(".bank")?.querySelector("h2").textContent;
		})(document.getElementById("make-sheet").shadowRoot)`, "보기 (13–24)")
		p.click("#to-solve")
		p.holds(`document.documentElement.classList.contains("has-sheet")`, "false")
	})
}

func TestPageMakeOpensFilesOfTheFirstRelease(t *testing.T) {
	words, err := os.ReadFile("../testdata/puzzles/words.txt")
	if err != nil {
		t.Fatal(err)
	}
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#make", strings.Fields(string(words))...)
		for _, name := range []string{"format-1.csv", "format-1.jsonl"} {
			p.giveFiles("#make-open-file", name, p.contentOf("../testdata/puzzles/"+name))
			p.seeOnly("#make-report", "Opened 6 puzzles in "+name+".")
			p.await(onSheet(".key bdi"), "five → fine → find → fend → feed → need|lain → loin")
		}
		p.expected = "400"
		p.giveFiles("#make-open-file", "bad.csv", "from,to\nfive,need\nfive\n")
		p.see("#make-report", "bad.csv could not be opened.Line 3: This puzzle lacks")
		p.await(onSheet(".key bdi"), "|lain → loin")
		p.openPuzzles("five need\nfive zzzz\n", "Opened 1 of the 2 puzzles")
		p.see("#make-report", "Line 2, five → zzzz: “zzzz” is not in the word list.")
	})
}

func TestPageMakeSaysWhatToLoosen(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#make", phonicsWords[:6]...)
		p.makeSheet("Only 3 of 6 puzzles could be made.Widen “Steps”", "steps-low", "3", "steps-high", "3")
		p.await(onSheet("p"), "our word list")
		p.click(`#make-puzzles [data-icon="replace"]`)
		p.see("#make-news", "No other puzzle fits")
		p.giveFiles("#make-earlier-files", "old.txt", "dog cat\ncot dig\n")
		p.await(`document.getElementById("make-earlier").textContent`, "old.txt (2 puzzles)")
		p.makeSheet("Earlier puzzles to leave out")
		p.holds(`/^1. (cog → pig|pig → cog)$/.test(`+shown(sheetRows)+`)`, "true")

		p.makeSheet("Set “Letters in a word” to 3.", "length", "5")
		p.holds(onSheet(".key li")+`.includes("cog")`, "true") // the sheet outlasts an order that gives nothing
		p.click("#language")
		p.see("#make-report", "‘글자 수’를 3글자로")
		p.checkBothThemes("short")

		p.expected = "400"
		for _, c := range [][3]string{{"digraphs", "c", "두 글자 이상"}, {"from", "cat", "서로 맞아야"}} {
			p.setOptions(c[0], c[1])
			p.click("#make-draw")
			p.see("#error", c[2])
			if message := p.eval(shown("#error")); regexp.MustCompile(`--|[a-z]{4}`).MatchString(message) {
				t.Errorf("the error names a flag, or is in English: %s", message)
			}
			p.setOptions(c[0], "")
		}
	})
}

func TestPageMakeCopiesLinksToPlay(t *testing.T) {
	onServerAndSite(t, func(t *testing.T, on target) {
		p := on.open(t, "#make", phonicsWords...)
		p.makeSheet("Made 6")
		p.watchClipboard()
		p.click("#make-links")
		p.holds(`window.copied?.match(/^\d\. .*#play\?/gm).length`, "6")
		p.makeSheet("Made 1", "from", "chap", "to", "top", "digraphs", "ch,sh")
		p.eval("navigator.clipboard.writeText = () => Promise.reject(new Error())")
		p.click(`#make-puzzles [data-icon="link"]`)
		p.see("#make-news", "by hand")
		p.checkAccessibility()
		_, fragment, _ := strings.Cut(p.eval("document.activeElement.value"), "#")

		pupil := p
		if on.name != "server" {
			pupil = on.open(t, "") // who has no list but the link's
		}
		pupil.visit("#" + fragment)
		pupil.playWord("map")
		pupil.see(played, "chap map")
		pupil.holds(`document.body.classList.contains("embedded")`, "false")
	})
}

func TestPageMakeKeepsItsWork(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "")
		p.eval(fmt.Sprintf(`localStorage["doublets.make"] = %q`, p.contentOf("testdata/make-v1.json")))
		p.visit("#make")
		p.seeOnly(sheetRows, "1. cat → dog 2. chap → mop")
		p.await(onSheet("h1, .clue"), "Week 3|A baby’s bed")
		p.see("#make-more summary", "4 in use")
		p.click(`#make-puzzles [data-icon="down"]`)
		p.fill(`#make-form [name="title"]`, "Week 4")
		p.press(kb.Enter)
		p.setOptions("own-clues", "cot A baby’s bed\ndot")
		for _, leave := range []func(){
			func() { p.click("#language") },
			func() { p.click("#to-solve"); p.settle(); p.click("#to-make") },
			func() { p.visit("#make") },
		} {
			leave()
			p.seeOnly(sheetRows, "1. chap → mop 2. cat → dog")
			p.holds(onSheet("header h1"), "Week 4")
			p.holds(valueOf(`#make-form [name="digraphs"]`), "ch, sh")
			p.see("#make-remarks", "2")
		}
		if file := p.contentOf(p.saveFile("#make-save-json", "Week 4.jsonl")); !strings.Contains(file, `"seed":9223372036854775807`) {
			t.Errorf("the seed is lost from %s", file)
		}

		second := p.secondTab("#make?lang=en")
		second.setOptions("title", "Week 5")
		p.holds(onSheet("header h1"), "Week 5")
		second.makeSheet("Made 2")
		p.holds(`document.getElementById("make-sheets").length`, "2")
		p.visit(p.eval("location.hash"))
		p.seeOnly(sheetRows, "1. chap → mop 2. cat → dog")

		for detail := 1; detail <= 2; detail++ { // These are the clicks of a double click.
			p.eval(fmt.Sprintf(`document.querySelector('#make-puzzles [data-icon="drop"]').dispatchEvent(new MouseEvent("click", {detail: %d}))`, detail))
		}
		p.seeOnly(sheetRows, "1. cat → dog")
		p.click("#make-remove")
		p.holds(`document.getElementById("make-sheets").length`, "1")
		p.click("#undo-it")
		p.seeOnly(sheetRows, "1. cat → dog")
	})
}

func TestPageMakesChainsFromTheGraphemesThatAreTicked(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#make")
		p.setViewport(360, 740)
		p.setOptions("kind", "chains")
		p.click(`#make-stages legend input[value^="m,"]`)
		p.click(`#make-stages input[value="o"]`)
		p.checkBothThemes("ticks")
		p.visit("#make")
		p.see("#make-taught summary", "7 graphemes")
		p.makeSheet("Made 3", "number", "3", "focus", "sh")
		p.holds(`[...document.querySelectorAll("#make-puzzles bdi")].every(e => /^(sh|[satpino ])+$/.test(e.textContent) && e.textContent.includes("sh"))`, "true")
		p.await(onSheet(".script"), "What word?")
		p.holds(onSheet(".clue"), "")
		p.screenshot("sheet")
		p.watchClipboard()
		p.click(`#make-puzzles [data-icon="link"]`)
		p.await("decodeURIComponent(window.copied)", "steps=5&taught=s,a,t,p,i,n,o,sh")
	})
}

func TestSiteMakeKeepsPuzzlesThatANewListLacks(t *testing.T) {
	t.Parallel()
	p := openOnSite(t, "#make")
	p.openPuzzles("cold warm\ncat cog\n", "Opened 2")
	p.click("#make-own")
	p.chooseFiles("class.txt", strings.Join(phonicsWords, "\n"))
	p.see("#make-puzzles", "Left off the sheet. “cold” is not in the word list.")
	p.holds(onSheet(".given:first-child"), "cat")
	p.click("#list-forget")
	p.holds(onSheet(".given:first-child"), "cold|cat")
}
