package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPageStepsThroughTwoSearches(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		for _, c := range []struct{ lang, greedy, bfs, tooLong, shortest string }{
			{"en", "Take “load”, which looks closest", "Take “head”, which has waited longest", "6 steps: 2 too many", "4 steps: shortest"},
			{"ko", "가까워 보이는 ‘load’ 차례", "오래 기다린 ‘head’ 차례", "최단보다 2단계", "4단계: 최단"},
		} {
			t.Run(c.lang, func(t *testing.T) {
				p := on.open(t, "#learn?lang="+c.lang)
				p.click("#forward")
				p.press(strings.Repeat(kb.Enter, 3))
				p.seeOnly("#left-panel .queue li", "load2 head3 leaf4")
				p.seeOnly("#right-panel .queue li", "head1 leaf1 load1")
				p.click("#forward")
				p.await("location.hash", "step=6")
				p.do(chromedp.Reload())
				p.see("#left-panel .sentence", c.greedy)
				p.see("#right-panel .sentence", c.bfs)
				p.seeOnly(".graph .word-current", "load head")
				p.click("#back")
				p.seeOnly(".graph .word-current", "lead lead")
				p.see("#clock-face", "5 / ")

				p.click("#finish")
				p.see("#left-panel .tally", c.tooLong)
				p.see("#right-panel .tally", c.shortest)
				p.seeOnly("#right-panel .sentence", "lead → head → held → hold → gold")
			})
		}
	})
}

func TestPagePlaysASearchToItsEnd(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#learn?step=20")
		p.click("#run")
		p.see("#right-panel .tally", "shortest")
		p.seeOnly("#run", "Play")
	})
}

func TestPageNarratesEveryEventOfEveryStrategy(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "")
		const everyFrame = `Array.from({length: clock.max}, () => {
		const text = panels.innerText;
		document.getElementById("forward").click();
		return text;
	}).join()`
		for _, lang := range []string{"en", "ko"} {
			for _, pair := range []string{"left=astar&right=bidirectional", "left=dfs&right=backtrack"} {
				p.visit("#learn?" + pair + "&lang=" + lang)
				if text := p.eval(everyFrame); strings.Contains(text, "undefined") || strings.Contains(text, "NaN") {
					t.Errorf("%s in %s: %s", pair, lang, text)
				}
				p.seeOnly(".graph .word-answer text:not(.flag)", strings.TrimSpace(strings.Repeat("lead gold head held hold ", 2)))
			}
		}
	})
}

func TestPageTakesAPastedCase(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#learn")
		load := func(paste string) {
			t.Helper()
			p.fill("#paste", paste)
			p.click("#case-form .primary")
		}
		p.click("#own-case summary")
		load(`"hit"	"cog"	["hot", "dot", "dog", "lot", "log", "cog"]	4` + "\n" + `"hit"	"cog"	["hot", "dot", "dog", "lot", "log"]	0`)
		p.see("#moral", "among 7 words, the shortest ladder has 4 steps")
		p.do(chromedp.Focus(chromedp.CSS("#left")))
		p.press("A")
		p.see("#left-panel .idea", "lowest total")
		p.await("document.activeElement.id", "left")
		p.do(chromedp.Focus(chromedp.CSS("#which-case")))
		p.press("2")
		p.see("#left-panel .sentence", "must be a word of the list")

		load(`beginWord = "hit", wordList = ["hot",`)
		p.see("#error", "Line 1")
		p.expected = "status of 400"

		words := make([]string, 5000)
		for i := range words {
			words[i] = fmt.Sprintf("w%04d", i)
		}
		load(`beginWord = "w0000", endWord = "w4999", wordList = ["` + strings.Join(words, `","`) + `"]`)
		p.see("#abridged", "52 of the case’s 5,000 words")
		p.click("#finish")
		p.see("#right-panel .sentence", "Only the first 1,000 events")
		p.see("#right-panel .tally", "4 steps: shortest")
	})
}

func TestPageKeepsQueuedWordsOneHeight(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#learn?step=8")
		p.setViewport(375, 800)
		p.seeOnly("#right-panel .queue li", "load1 held2") // one row, beside the other panel's two
		if heights := p.eval(`new Set([...document.querySelectorAll(".queue li")].map(e => e.offsetHeight)).size`); heights != "1" {
			t.Errorf("queued words have %s heights, want 1", heights)
		}
	})
}
