package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPageSolves(t *testing.T) {
	s := serve(t)
	for _, c := range []struct{ lang, from, to, verdict, ladder, changed string }{
		{"en", "WHEAT", "bread", "6 steps, 7 words", "wheat cheat cleat bleat bleak break bread", "c l b k r d"},
		{"ko", "전쟁", "평화", "2단계, 단어 3개", "전쟁 전화 평화", "화 평"},
	} {
		t.Run(c.lang, func(t *testing.T) {
			p := open(t, s, "#solve?from=a&to=a&lang="+c.lang)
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
}

func TestPageAppliesTheRules(t *testing.T) {
	p := open(t, serve(t), "#solve?from=가수&to=배우")
	p.see("#verdict", "2 steps")
	p.click("#jamo")
	p.seeOnly("#answer-rungs .unseen", "가수 개수 배수 배우")
	p.eval("history.back()")
	p.see("#verdict", "2 steps")
	p.await("document.getElementById('jamo').checked", "false")
}

func TestPageSaysWhyThereIsNoLadderAndOffersACure(t *testing.T) {
	p := open(t, serve(t), "#solve?from=cat&to=coat")
	p.see("#verdict", "differ in length")
	p.click("#verdict a")
	p.seeOnly("#answer-rungs .rung-note", "+o")

	p.visit("#solve?from=cold&to=wram")
	p.see("#verdict", "“wram” is not in the list")
	p.see("#verdict a", "warm")
	p.seeOnly("#answer", "")
}

func TestPageShowsMarkupAsText(t *testing.T) {
	const a, b, c = "<script>a", "<script>b", "<script>>"
	p := open(t, serveWords(t, a, b), "#solve")
	check := func(selector, want string) {
		t.Helper()
		p.see(selector, want)
		p.await(`"scripts: " + document.querySelectorAll("script").length + "."`, "scripts: 1.")
	}
	p.visit("#solve?from=" + a + "&to=" + b)
	check("#answer-rungs .tiles", a+" "+b)
	check("#picture text", a+" "+b)
	p.visit("#solve?from=" + a + "&to=" + c)
	check("#verdict", c)
	p.visit("#play?from=" + a + "&to=" + b + "&rung=" + c)
	check("#challenge", a)
	check("#remark", c)
	p.visit(`#learn?case="` + a + `","` + b + `",["` + b + `"]`)
	check("#left-panel .graph", b)
	check("#left-panel .queue", a)
	check("#left-panel .sentence", a)
}

func TestPageSwitchesLanguageAndKeepsEachViewsPlace(t *testing.T) {
	p := open(t, serve(t), "#solve?from=ape&to=man")
	p.click("#to-learn")
	p.click("#language")
	p.see("#learn-view h1", "두 탐색")
	p.click("#to-solve")
	p.see("#verdict", "5단계")
	p.see("#answer-rungs", "ape")
	p.visit("")
	p.await("document.documentElement.lang", "ko")
}

func TestPageFitsAPhoneAndLabelsEveryControl(t *testing.T) {
	p := open(t, serve(t), "")
	p.do(chromedp.EmulateViewport(320, 640))
	const unnamed = `[...document.querySelectorAll("a, button, input, select, textarea, [data-label]")].filter(e =>
		e.checkVisibility() && !(e.ariaLabel || e.labels?.[0]?.textContent || e.textContent).trim()).length`
	for _, lang := range []string{"en", "ko"} {
		for _, view := range []string{
			"#solve?from=black&to=white", "#solve?from=internationalisation&to=internationalization", "#play?", "#learn?left=bidirectional&step=9",
		} {
			p.visit(view + "&lang=" + lang)
			if width := p.eval("document.documentElement.scrollWidth"); width != "320" {
				t.Errorf("%s in %s is %s pixels wide", view, lang, width)
			}
			if n := p.eval(unnamed); n != "0" {
				t.Errorf("%s in %s has %s controls with no name", view, lang, n)
			}
		}
	}
}

func TestPageShowsAWidePictureWhole(t *testing.T) {
	p := open(t, serve(t), "#solve?from=black&to=white")
	p.see("#picture text", "white")
	p.await(`(frame => frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight)(document.getElementById("picture-frame"))`, "true")
}

func TestPageFollowsDarkMode(t *testing.T) {
	p := open(t, serve(t), "")
	const red = `getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]`
	p.prefer("prefers-color-scheme", "light")
	p.await(red+" > 200", "true")
	p.prefer("prefers-color-scheme", "dark")
	p.await(red+" < 50", "true")
}

func TestPageSaysWhenTheServerHasGone(t *testing.T) {
	s := serve(t)
	p := open(t, s, "")
	p.must(nil, s.cmd.Process.Kill())
	_ = s.cmd.Wait()
	p.click("#swap")
	p.see("#trouble", "does not answer")
	p.seeOnly("#answer", "")
	p.expected = "net::ERR_CONNECTION"
}
