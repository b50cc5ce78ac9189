package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestPageSolves(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		for _, c := range []struct{ lang, from, to, verdict, ladder, changed string }{
			{"en", "WHEAT", "bread", "6 steps, 7 words", "wheat cheat cleat bleat bleak break bread", "c l b k r d"},
			{"ko", "전쟁", "평화", "2단계, 단어 3개", "전쟁 전화 평화", "화 평"},
		} {
			t.Run(c.lang, func(t *testing.T) {
				p := on.open(t, "#solve?from=a&to=a&lang="+c.lang)
				p.fill("#from", c.from)
				p.fill("#to", c.to)
				p.press(kb.Enter)
				for range 2 { // the second time from the address alone
					p.see("#verdict", c.verdict)
					p.seeOnly("#answer-rungs .unseen", c.ladder)
					p.seeOnly("#answer-rungs .changed", c.changed)
					p.seeOnly("#picture .recommended text", c.ladder)
					p.await("document.documentElement.lang", c.lang)
					p.visit(p.eval("location.hash"))
				}
			})
		}
	})
}

func TestPageAppliesTheRules(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#solve?from=가수&to=배우")
		p.see("#verdict", "2 steps")
		p.click("#jamo")
		p.seeOnly("#answer-rungs .unseen", "가수 개수 배수 배우")
		p.eval("history.back()")
		p.see("#verdict", "2 steps")
		p.await("document.getElementById('jamo').checked", "false")
	})
}

func TestPageSaysWhyThereIsNoLadderAndOffersACure(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#solve?from=cat&to=coat")
		p.see("#verdict", "differ in length")
		p.click("#verdict a")
		p.seeOnly("#answer-rungs .rung-note", "+o")

		p.visit("#solve?from=cold&to=wram")
		p.see("#verdict", "“wram” is not in the list")
		p.see("#verdict a", "warm")
		p.seeOnly("#answer", "")
		p.click("#verdict a")
		p.seeOnly("#answer-rungs .unseen", "cold cord card ward warm")
	})
}

func TestPageShowsAWidePictureWhole(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#solve?from=black&to=white")
		p.see("#picture text", "white")
		p.await(`(frame => frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight)(document.getElementById("picture-frame"))`, "true")
	})
}
