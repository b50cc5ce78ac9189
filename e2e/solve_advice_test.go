package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPageRemarksOnAnUnlistedStart(t *testing.T) {
	onSmallScreens(t, func(p *tab) {
		p.visit("#solve?from=codl&to=warm")
		p.see("#verdict", "“codl” is not in the list")
		p.seeInViewport("#verdict .notice")
		p.checkBothThemes("remark")
		p.click("#verdict a")
		p.seeOnly("#answer-rungs .unseen", "cold cord card ward warm")
		p.seeOnly("#verdict .notice", "")
	})
}

func TestPageOffersTheSmallestChangeOfRules(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "")
		for question, offer := range map[string]string{
			"from=happy&to=angry":           "Allow rearranging, for",
			"from=friend&to=enemy":          "Allow adding or removing a letter and rearranging, for",
			"from=cat&to=puppy&common=true": "Allow uncommon words and adding or removing a letter, for",
		} {
			p.visit("#solve?" + question)
			p.see("#cure a", offer)
			_, steps, _ := strings.Cut(p.eval(shown("#cure a")), "ladder of ")
			p.click("#cure a")
			p.see("#verdict h2", steps)
		}
		p.visit("#solve?from=학교&to=컴퓨터&lang=ko")
		p.see("#cure", "규칙을 어떻게 바꿔도")
		p.checkBothThemes("no-cure")

		p.visit("#solve?from=cold&to=wrm&lang=en")
		p.seeOnly("#verdict a:first-of-type", "warm")

		p = on.open(t, "#solve?from=가수&to=배우&unit=jamo", "가수", "배수", "배우")
		p.see("#cure a", "Allow changing a whole syllable")
		p.click("#cure a")
		p.seeOnly("#answer-rungs .unseen", "가수 배수 배우")
	})
}

func TestPageKeepsOffensiveWordsOutOfSight(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#solve?from=ship&to=chit", "ship", "shit", "chip", "chit", "shut", "chut")
		p.seeOnly("#picture-caption", "1 of the 2 shortest ladders")
		p.seeOnly("#picture text", "ship chip chit")

		p.visit("#solve?from=ship&to=shut")
		p.see("#verdict", "an offensive word")
		p.click("#verdict a")
		p.seeOnly("#answer-rungs .unseen", "ship chip chit chut shut")
	})
}

func TestPageTicksTheRulesOfItsAnswer(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "")
		for rules, ticked := range map[string]string{
			"common=1": "substitute,common", "common": "substitute,common", "common=F&moves=": "substitute",
			"moves=substitute,+anagram": "substitute,anagram", "moves=anagram&moves=add-remove": "add-remove,anagram",
		} {
			p.visit("#solve?from=cold&to=warm&" + rules)
			p.holds(`[...document.querySelectorAll("#rules :checked")].map(box => box.id || box.value)`, ticked)
		}
	})
}

func TestPageKeepsTypedWords(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#solve?from=ape&to=man")
		p.fill("#from", "cat")
		p.click("#language")
		p.see("#verdict", "5단계")
		p.click("#to-solve")
		p.click("#to-learn")
		p.see("#moral", "lead")
		p.click("#to-solve")
		p.see("#answer-rungs", "ape")
		p.holds(valueOf("#from")+"+"+valueOf("#to"), "catman")

		words := valueOf("#from") + "+" + valueOf("#to")
		p.visit("#solve?from=cold&to=warm")
		p.holds(words, "coldwarm")
		p.visit("#solve?from=ape&to=man")
		p.holds(words, "catman")
		p.click("#solve-form .primary")
		p.see("#answer-rungs", "cat")
		p.travel("Back")
		p.holds(words, "apeman")
	})
}

func TestPageKeepsWordsTypedBeforeTheSamplePairComes(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#learn", "cold", "cord", "card", "ward", "warm")
		// This runs just after the view has asked for a pair, and so before it can have one.
		p.eval(`addEventListener("popstate", () => document.getElementById("from").value = "wa", {once: true})`)
		p.click("#to-solve")
		p.see("#solve-view h1", "One letter")
		p.settle()
		p.holds(valueOf("#from")+"+"+valueOf("#to"), "wa")
	})
}

func TestPageBringsTheAnswerOnScreen(t *testing.T) {
	onSmallScreens(t, func(p *tab) {
		p.fill("#from", "cold")
		p.fill("#to", "warm")
		p.click("#solve-form .primary")
		p.see("#answer-rungs", "cord")
		p.seeInViewport("#verdict, #answer-rungs li:first-child")

		for _, question := range []string{"unit=jamo", "unit=letter"} {
			p.visit("#solve?from=사랑&to=미움&lang=ko&" + question)
			p.see("#picture .word.recommended", "미움")
			p.holds(`[...document.querySelectorAll("#picture .word.recommended")].every(word => {
				const [box, frame] = [word, word.closest("div")].map(e => e.getBoundingClientRect());
				return box.left >= frame.left && box.right <= frame.right;
			})`, "true")
			p.await(`document.querySelector("#picture title").textContent`, "가장 짧은 사다리")
			p.eval(`document.getElementById("picture").scrollIntoView()`)
			p.checkBothThemes("picture-" + question)
		}
	})
}

func TestPageWordsErrorsInTheReadersLanguage(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "", "cat", "cot")
		p.expected = "status of 400"
		for address, want := range map[string]string{
			"#solve?lang=en&from=cat&to=cot&common=1":                "This list does not say which words are everyday ones. Allow them all.",
			"#solve?lang=ko&from=cat&to=cot&moves=fly":               "입력이나 주소에 올바르지 않은 값이 있습니다.",
			"#solve?lang=ko&to=cot&from=" + strings.Repeat("a", 300): "단어가 300글자입니다. 255글자까지만 쓸 수 있습니다.",
			`#learn?lang=ko&case="hit","cog",["hot",`:                "1번째 줄 13번째 칸: 여는 괄호 ‘[’의 짝이 없습니다. ‘]’까지 다시 복사하세요.",
			"#learn?lang=ko&number=2":                                "2번 케이스는 없습니다. 붙여 넣은 케이스는 1개입니다.",
			"#learn?lang=ko&packed=1.cut":                            "링크가 손상되었거나 잘렸습니다. 링크 전체를 복사해서 다시 여세요.",
		} {
			p.visit(address)
			p.seeOnly("#error", want)
		}
		p.checkBothThemes("error")
	})
}

func TestPageSaysWhyAWordWasSkipped(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "words.txt")
	if err := os.WriteFile(path, []byte("cat\ncot\nc-t\ncut\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := openPage(t, serve(t, "--words", path).url, "#solve?from=cat&to=c-t")
	p.see("#verdict", "It has punctuation or a symbol. Did you mean")
	p.click("#language")
	p.see("#verdict", "문장 부호나 기호가 들어 있습니다.")
}
