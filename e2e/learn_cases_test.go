package e2e

import (
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func leetCode(begin, target string, words []string) string {
	return fmt.Sprintf(`beginWord = %q, endWord = %q, wordList = ["%s"]`, begin, target, strings.Join(words, `","`))
}

// learnLink is a link in the first release's form.
func learnLink(paste, more string) string {
	return "#learn?case=" + url.QueryEscape(paste) + "&" + more
}

// corridor returns a ladder of up to 75 steps that has no short cut.
func corridor(steps int) []string {
	word := []byte("aaa")
	words := []string{string(word)}
	for i := range steps {
		word[i%3]++
		words = append(words, string(word))
	}
	return words
}

// numbered returns words that are each a step from dozens of others.
func numbered(count int) []string {
	words := make([]string, count)
	for i := range words {
		words[i] = fmt.Sprintf("%04d", i)
	}
	return words
}

const commonThreeLetterWords = `bad bag ban bat bed beg bet big bit bog bot bud bug bun but can cap cat cog cop cot cub cup cut
	dig dip dog dot dug fan fat fig fit fog fun hat hit hog hop hot hug hut lag lap let lit log lot mat pat`

func TestPageKeepsADraftCase(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		const draft = `"hit", "cog", ["hot",`
		p := on.open(t, "#learn")
		p.click("#own-case summary")
		p.fill("#paste", draft)
		p.do(chromedp.Focus(chromedp.CSS("#left")))
		p.press("A")
		p.see("#left-panel .idea", "lowest total")
		p.click("#language")
		p.see("#left-panel .idea", "지나온 단계")
		p.click("#to-learn")
		p.click("#to-solve")
		p.click("#to-learn")
		p.see("#left-panel .idea", "지나온 단계")
		p.settle()
		p.holds(valueOf("#paste"), draft)
		p.click("#built-in")
		p.see("#left-panel .idea", "바꿀 글자가 가장 적은")
		p.holds(valueOf("#paste"), draft)

		p.visit("#learn?left=foo")
		p.seeInViewport("#paste")
		p.holds(valueOf("#paste"), draft)
		p.fill("#paste", draft+` "cot", "cog"]`)
		p.click("#case-form .primary")
		p.see("#moral", "‘hit’")
	})
}

func TestPageSaysHowToMendACase(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#learn")
		p.expected = "status of 4"
		p.click("#own-case summary")
		for _, c := range []struct{ name, paste, want string }{
			{"cut-short", `"hit", "cog", ["hot",`, "copy it again"},
			{"wrong-bracket", `"hit", "cog", ["hot", "cog"}`, "change it to ]"},
			{"too-large", `"hit", "cog", ["` + strings.Repeat("a", 256<<10) + `"]`, "256 KiB"},
		} {
			p.run(c.name, func(p *tab) {
				p.fill("#paste", c.paste)
				p.click("#case-form .primary")
				p.see("#error", c.want)
			})
		}
	})
}

func TestPageKeepsALongLessonOnScreen(t *testing.T) {
	onSmallScreens(t, func(p *tab) {
		words := corridor(50)
		p.visit("#learn?left=bidirectional&right=dfs")
		p.click("#own-case summary")
		p.fill("#paste", leetCode(words[0], words[50], words))
		p.click("#case-form .primary")
		p.see("#moral", "has 50 steps")
		p.seeInViewport("#moral, #playback, .panel select")
		p.screenshot("loaded")

		p.click("#forward")
		p.holds(`Array.from({length: clock.max}, (_, frame) => {
			const bar = playback.getBoundingClientRect();
			const within = (inner, outer) => inner.top >= outer.top && inner.bottom <= outer.bottom && inner.left >= outer.left && inner.right <= outer.right;
			const room = new DOMRect(0, bar.bottom, innerWidth, innerHeight - bar.bottom);
			const isShown = [...document.querySelectorAll(".graph .word-current rect, .queue, .sentence")].every(e =>
				[room, e.closest(".graph, .panel").getBoundingClientRect()].every(outer => within(e.getBoundingClientRect(), outer)));
			document.getElementById("forward").click();
			return isShown ? [] : frame;
		}).flat()`, "")
		p.checkBothThemes("end")

		p.eval("scrollTo(0, document.body.scrollHeight)")
		p.eval(`document.getElementById("left-graph").focus({preventScroll: true})`)
		p.eval("scrollTo(0, document.body.scrollHeight)")
		p.do(chromedp.KeyEvent(kb.Tab))
		p.holds(`document.activeElement.id + (document.activeElement.getBoundingClientRect().top >= playback.getBoundingClientRect().bottom - 1)`, "righttrue")
	})
}

func TestPageSaysWhenDepthFirstStartsAgain(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		words := corridor(50)
		p := on.open(t, learnLink(leetCode(words[0], words[50], words), "left=dfs&step=67"))
		p.see("#left-panel .sentence", "start again with a depth limit of 64")
		p.seeOnly("#left-panel .graph :is(.word-done, .word-current)", "")
	})
}

func TestPageSaysThatBacktrackingGaveUp(t *testing.T) {
	onSmallScreens(t, func(p *tab) {
		p.visit(learnLink(leetCode("hit", "cog", strings.Fields(commonThreeLetterWords)), "left=backtrack&step=9999"))
		p.click("#finish")
		p.await(`/Gave up; best so far \d+ steps, \d+ too many/.test(`+shown("#left-panel .tally")+`)`, "true")
		p.see("#left-panel .sentence", "too many paths")
		p.seeOnly("#left-panel .graph .word-answer", "")
		p.seeInViewport(".tally")
		p.checkBothThemes("small")
		p.holds(wordsBehindTheRedLine, "")

		p.visit(learnLink(leetCode("0000", "0499", numbered(2500)), "left=backtrack&step=9999&lang=ko"))
		p.click("#finish")
		p.see("#left-panel .sentence", "…")
		p.seeOnly(".queue", "기록 없음 기록 없음")
		p.seeOnly(".graph .word-waiting", "")
		p.seeInViewport(".tally")
		p.screenshot("large")
		p.holds(wordsBehindTheRedLine, "")
	})
}

// wordsBehindTheRedLine finds the words that a highlighted link crosses, other than its own two.
const wordsBehindTheRedLine = `[...document.querySelectorAll(".link.on-path")].flatMap(link => {
	const points = Array.from({length: 201}, (_, i) => link.getPointAtLength(link.getTotalLength() * i / 200).matrixTransform(link.getScreenCTM()));
	const crossed = [...link.closest("svg").querySelectorAll("rect")].filter(word => {
		const box = word.getBoundingClientRect();
		return points.some(({x, y}) => x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1);
	});
	return crossed.length > 2 ? crossed.map(word => word.parentNode.textContent) : [];
})`

func TestPageDrawsALongLadderOfALargeCaseWhole(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		ladder := corridor(60)
		p := on.open(t, learnLink(leetCode(ladder[0], ladder[60], append(numbered(100), ladder...)), "step=9999"))
		p.holds(`document.querySelectorAll("#right-panel .word-answer").length`, "61")
		p.holds(`document.querySelectorAll("#right-panel .on-path").length`, "60")
	})
}

func TestPageGivesTheJudgesValue(t *testing.T) {
	onSmallScreens(t, func(p *tab) {
		words := strings.Fields("hot dot dog lot log cog")
		p.visit(learnLink(leetCode("hit", "cog", words), ""))
		p.see("#moral", "4 steps. LeetCode 127 expects 5")
		p.seeOnly("#lesson [data-unlisted]", "")
		p.visit(learnLink(leetCode("hit", "cog", words[:5]), ""))
		p.see("#moral", "The target is not in the list. LeetCode 127 expects 0.")
		p.seeOnly("#lesson [data-unlisted]", "cog✕ cog✕ target, not in the list")
		p.checkBothThemes("unlisted")
	})
}

func TestPageCopiesAShortLinkToALargeCase(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		long := learnLink(leetCode("0000", "4999", numbered(5000)), "right=astar&step=7")
		p := on.open(t, long)
		p.watchClipboard()
		p.click("#copy-lesson")
		p.see("#lesson-link", "copied")
		_, short, _ := strings.Cut(p.eval("window.copied"), "#")
		if len(short) > len(long)/4 {
			t.Errorf("the link has %d characters, and had %d", len(short), len(long))
		}
		p.visit("#" + short)
		p.see("#moral", "among 5,000 words")
		p.holds(valueOf("#right")+"+"+valueOf("#clock"), "astar7")
	})
}

// People keep links, so each form that was ever made must open.
func TestPageOpensEveryFormOfLearnLink(t *testing.T) {
	links, err := os.ReadFile("testdata/learn-links.txt")
	if err != nil {
		t.Fatal(err)
	}
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "")
		for link := range strings.FieldsSeq(string(links)) {
			p.visit(link)
			p.see("#moral", "From “가수” to “배우” among 3 words")
			p.holds(valueOf("#left")+"+"+valueOf("#clock"), "dfs3")
		}
	})
}

func TestPageShowsNoOldAnswerWhileItWaits(t *testing.T) {
	t.Parallel()
	p := openOnServer(t, "#learn?step=99")
	const holdAnswers = `(real => { window.fetch = (...request) => new Promise(done => { window.answer = () => done(real(...request)) }) })(fetch)`
	hidden := func(selector string) {
		t.Helper()
		p.holds(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => e.checkVisibility({checkOpacity: true}))`, selector), "false")
	}
	p.eval(holdAnswers)
	p.do(chromedp.Focus(chromedp.CSS("#left")))
	p.press("A")
	p.see("#waiting", "Running the searches: A* and Breadth-first")
	hidden(".tally, .sentence, .graph, #moral")
	p.eval("answer()")
	p.see("#left-panel .idea", "lowest total")
	p.seeOnly("#waiting", "")

	p.visit("#solve?from=cat&to=dog")
	p.fill("#to", "pig")
	p.see("#verdict > *", "still the answer for cat → dog")
	p.eval(holdAnswers)
	p.press(kb.Enter)
	p.see("#waiting", "cat → pig")
	hidden("#verdict, #answer")
}

func TestPageSaysWhenTheWordInHandIsNotDrawn(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, learnLink(leetCode("0000", "4999", numbered(5000)), "left=dfs&step=900"))
		p.seeOnly("#left-panel .graph .word-current", "")
		p.see("#left-panel .sentence", "is not in the picture")
	})
}
