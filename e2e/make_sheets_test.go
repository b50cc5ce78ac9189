package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// openSheet opens some puzzles under a name that no earlier report can hold.
func (p *tab) openSheet(content string) {
	p.Helper()
	name := p.Name()[strings.LastIndex(p.Name(), "/")+1:] + ".txt"
	p.giveFiles("#make-open-file", name, content)
	p.see("#make-report", name)
	p.settle()
}

func TestPageMakeLosesNoSheet(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		const pairs, rows = "cold warm\nhead tail\nlove hate\n", "cold → warm,head → tail,love → hate"
		p := on.open(t, "#make")
		p.click("#make-more summary")
		for _, field := range []string{"title", "to"} {
			p.run("enter-in-"+field, func(p *tab) {
				p.openSheet(pairs)
				p.fill(fmt.Sprintf("#make-form [name=%s]", field), "ward")
				p.press(kb.Enter)
				p.settle()
				p.holds(sheetPuzzles, rows)
				p.setOptions(field, "")
			})
		}
		p.run("double-click", func(p *tab) {
			p.openSheet(pairs)
			p.eval(`[1, 2].forEach(detail => document.querySelector('#make-puzzles [data-icon="drop"]').dispatchEvent(new MouseEvent("click", {detail})))`)
			p.holds(sheetPuzzles, "head → tail,love → hate")
		})
		p.run("reopened", func(p *tab) {
			p.setOptions("title", "Last week", "own-clues", "cot An old clue")
			p.openSheet(`{"format":1,"from":"cat","to":"dog","ladder":["cat","cot","dot","dog"],"theme":"animals"}`)
			for field, want := range map[string]string{"theme": "animals", "title": "", "own-clues": ""} {
				p.run(field, func(p *tab) { p.holds(valueOf("#make-form [name="+field+"]"), want) })
			}
		})
		p.run("passed-over", func(p *tab) {
			p.giveFiles("#make-open-file", "old.csv", "from,to,ladder,seed\ncat,dot,cat cot dot,1.2E+18\n")
			p.see("#make-report", "Line 2: The seed was passed over")
			p.giveFiles("#make-earlier-files", "used.txt", "Week five\ncold,warm\n")
			p.see("#make-report", "Line 1: This was skipped as a title")
		})
		p.run("saved-sheet", func(p *tab) {
			p.openSheet(pairs)
			p.setOptions("title", "Saved")
			saved := p.contentOf(p.saveFile("#make-save-html", "Saved.html"))
			p.giveFiles("#make-open-file", "Saved.html", saved)
			p.see("#make-report, #error", "Opened 3 puzzles in Saved.html")
		})
		p.run("two-tabs", func(p *tab) {
			p.openSheet(pairs)
			second := p.secondTab("#make")
			second.click(`#make-puzzles [data-icon="drop"]`)
			second.holds(sheetPuzzles, "head → tail,love → hate")
			p.await(`Object.values(localStorage).some(item => item.includes('[["cold","warm"]]'))`, "true")
			p.setOptions("title", "Both")
			p.visit("#make")
			p.holds(valueOf(sheetTitle)+`+":"+`+sheetPuzzles, "Both:head → tail,love → hate")
		})
		p.run("half-a-clue", func(p *tab) {
			p.openSheet(pairs)
			p.setOptions("own-clues", "cord")
			p.visit("#make")
			p.holds(onSheet(".given:first-child"), "cold|head|love")
			p.setOptions("own-clues", "")
		})
		p.run("full", func(p *tab) {
			p.openSheet(strings.Repeat("cat cot\n", 400))
			p.eval(`document.getElementById("make-add").click()`)
			p.settle()
			p.holds(`document.querySelectorAll("#make-puzzles li").length`, "400")
			p.see("#make-news", "at most 400")
		})
	})
}

func TestPageMakeSaysOnlyWhatIsSo(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#make")
		p.expected = "400"
		p.run("clues", func(p *tab) {
			p.openSheet(`{"format":1,"from":"abuse","to":"abate","ladder":["abuse","abase","abate"],"clues":[null,null]}`)
			p.await(onSheet(".key bdi"), "abase")
			p.holds(onSheet("p")+`.match(/The clues will help/) ?? ""`, "")
		})
		p.run("chain", func(p *tab) {
			p.openSheet(`{"format":1,"from":"cat","to":"cot","steps":3,"par":1,"ladder":["cat","hat","hot","cot"]}`)
			p.await(onSheet(".key bdi"), "hat")
			p.run("key", func(p *tab) { p.holds(onSheet(".key li")+`.match(/par \d/) ?? ""`, "") })
			p.watchClipboard()
			p.click(`#make-puzzles [data-icon="link"]`)
			p.await("window.copied", "#play")
			pupil := p.secondTab(p.eval("new URL(window.copied).hash"))
			pupil.run("link", func(p *tab) { p.seeOnly("#par", "3") })
		})
		p.run("bad-file", func(p *tab) {
			p.giveFiles("#make-open-file", "bad.csv", "from,to\nfive,need\nfive\n")
			p.see("#make-report, #error", "Complete it, or delete the line")
		})
		p.run("large-file", func(p *tab) {
			p.giveFiles("#make-open-file", "film.mp4", strings.Repeat("x", 4<<20+1))
			p.see("#make-report, #error", "limit of 4 MiB")
		})
	})
}
