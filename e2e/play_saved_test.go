package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// openOnAFriday returns a tab with nothing stored, whose clock stands at noon on 25 December 2026.
func openOnAFriday(t *testing.T, on target) *tab {
	t.Helper()
	p := on.open(t, "#solve")
	p.beforeEachLoad(`Date = class extends Date {
		constructor(...parts) { parts.length ? super(...parts) : super(2026, 11, 25, 12) }
	}`)
	return p
}

// store puts a file of testdata in the browser's storage.
func (p *tab) store(key, file string) {
	p.Helper()
	content, err := os.ReadFile("testdata/" + file)
	p.must(nil, err)
	text := strings.TrimSpace(string(content))
	p.eval(fmt.Sprintf("localStorage.setItem(%q, %q)", key, text))
}

func TestPageKeepsTheDailyPuzzleSolved(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := openOnAFriday(t, on)
		p.visit("#play?lang=ko")
		other := func() {
			t.Helper()
			p.seeOnly("#steps-taken", "0")
		}
		p.click("#play-jamo")
		p.await("location.hash", "from=")
		p.see("#how", "자모 하나")
		p.playByHints()
		partway := p.eval("location.hash")
		p.click("#today") // which adds an entry to the history
		p.await(`location.hash === "`+partway+`" && !document.querySelector("[aria-busy]")`, "true")
		ladder := p.finishByHints()
		stillSolved := func() {
			t.Helper()
			p.seeOnly(played, ladder)
			p.see("#remark.won", "단계 만에")
		}
		p.travel("Back")
		p.settle()
		stillSolved()

		p.click("#play-jamo")
		other()
		p.click("#play-jamo")
		stillSolved()

		p.watchClipboard()
		p.click("#share")
		p.visit(p.eval("new URL(window.copied).hash"))
		stillSolved()

		p.visit("#play?lang=en")
		other()
		p.playByHints()
		p.visit("#play?lang=ko") // the unit is remembered
		stillSolved()
	})
}

func TestPageTakesNoRungsFromAnAddress(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#play?from=cold&to=warm")
		p.playWords("cord card")
		p.click("#fresh")
		p.seeOnly("#steps-taken", "0")
		ladder := p.playByHints()
		p.click("#to-play")
		p.settle()
		p.seeOnly(played, ladder)

		p.click("#record summary")
		p.click("#unfinished li:last-child a")
		p.seeOnly(played, "cold cord card")
		p.click("#undo")
		p.seeOnly(played, "cold cord")
		p.travel("Back")
		p.travel("Back")
		p.settle()
		p.seeOnly(played, "cold cord")

		p.visit("#play?from=COLD&to=Warm&unit=jamo&rung=cord&rung=card&rung=ward&rung=warm")
		p.seeOnly("#occasion", "Somebody’s attempt")
		p.seeOnly(played, "cold cord card ward warm")
		p.seeOnly("#share-result, #undo", "")
		p.click("#again")
		p.seeOnly(played, "cold cord")

		p.fill("#rung", "wo")
		p.click("#language")
		p.see("#how", "한 글자씩")
		p.click("#to-solve")
		p.click("#to-play")
		p.settle()
		p.seeOnly("#entry-tiles", "wo")
		p.follow("#play?from=cat&to=dog")
		p.seeOnly(played, "cat")
		p.seeOnly("#entry-tiles", "")
		p.visit("#play?from=cold&to=warm")
		p.seeOnly("#entry-tiles", "wo")
	})
}

func TestPageLeavesAWinAlone(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		const ladder = "cat cot dot dog"
		p := on.open(t, "#play?from=cat&to=dog")
		p.playWords("cot dot")
		p.fill("#rung", "dog")
		p.eval(`[document.getElementById("entry").requestSubmit(), document.getElementById("undo").click()]`)
		p.see("#remark.won", "at par")
		p.press(kb.Enter + kb.Enter)
		p.settle()
		p.seeOnly(played, ladder)
		p.seeOnly("#undo", "")

		p.click("#again")
		p.seeOnly(played, "cat")
		p.playWords("bat")
		p.do(chromedp.Reload())
		p.seeOnly(played, "cat bat")
		p.playWords("bag bog dog")
		p.visit("#play?from=cat&to=dog")
		p.seeOnly(played, ladder)
	})
}

func TestPageKeepsATypedRungWhenItsRequestFails(t *testing.T) {
	t.Parallel()
	p := openOnServer(t, "#play?from=cold&to=warm")
	p.eval("[window.realFetch, window.fetch] = [fetch, () => Promise.reject(new TypeError())]")
	p.playWord("cord")
	p.see("#error", "does not answer")
	p.see("#remark", "could not be checked")
	p.seeOnly("#entry-tiles", "cord")
	p.eval("window.fetch = realFetch")
	p.press(kb.Enter)
	p.seeOnly(played, "cold cord")
	p.seeOnly("#error", "")
}

func TestPageResumesTheFirstReleasesGame(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := openOnAFriday(t, on)
		p.store("doublets.daily", "daily-v1.txt")
		for _, address := range []string{"#play", "#play?from=lean&to=word&day=2026-12-25"} {
			p.visit(address)
			p.seeOnly(played, "lean lead load")
			p.see("#occasion", "Today’s puzzle")
			p.seeOnly("#hints-taken", "2")
			p.see("#remark", "Change letter 3")
		}
		p.playWords("lord word")
		p.visit("#play")
		p.see("#remark.won", "at par")

		// A game by jamo opens by jamo, and one of an earlier day joins the record.
		p.eval(`[localStorage.clear(), localStorage.setItem("doublets.daily", "from=가수&to=배우&unit=jamo&day=2026-12-25&rung=개수")]`)
		p.visit("#play?lang=ko")
		p.seeOnly(played, "가수 개수")
		p.eval(`[localStorage.clear(), localStorage.setItem("doublets.daily", "from=cat&to=dog&day=2026-11-02&rung=cot&rung=dot&rung=dog")]`)
		p.visit("#play?lang=en")
		p.seeOnly("#steps-taken", "0")
		p.click("#record summary")
		p.see("#days .solved", "cat → dog3 steps, par 3")
	})
}

func TestPageShowsTheRecordOfPastDays(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := openOnAFriday(t, on)
		p.store("doublets.play", "play-v1.json")
		p.visit("#play?from=chap&to=mash&digraphs=ch,sh")
		p.seeOnly(played, "chap map")
		p.await(`[...document.querySelectorAll("#deals select")].map(select => select.value)`, "5,hard")
		p.click("#record summary")
		p.seeOnly("#record dd", "3 2 2")
		p.seeOnly("#days .outcome", "Not played 5 steps, par 4, 2 hints 3 steps, par 3 Not finished 3 steps, par 3 Not played Not played")

		p.click("#days li:nth-child(4) a")
		p.seeOnly(played, "head heal")
		p.see("#remark", "Clue")
		p.click("#days li:nth-child(6) a")
		p.see("#occasion", "Daily puzzle · 20 December 2026")
		p.click("#today")
		p.see("#occasion", "Today’s puzzle")
		p.finishByHints()
		p.seeOnly("#days-solved, #streak", "4 3")
	})
}

func TestPageMakesAMoveAfterThatOfAnotherTab(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#play?from=cold&to=warm")
		// This tab hears nothing, like one that the browser has frozen.
		p.beforeEachLoad(`addEventListener("storage", event => event.stopImmediatePropagation())`)
		p.visit("#play?from=cold&to=warm")
		second := p.secondTab("#play?from=cold&to=warm")
		second.playWords("cord card")
		p.await(`JSON.stringify(localStorage)`, "card")
		p.playWord("bold")
		p.see("#remark.bad", "changes more than one letter of “card”")
		p.playWords("ward")
		second.seeOnly(played, "cold cord card ward")
	})
}
