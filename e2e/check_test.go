package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

const rightPython = `
def solution(begin, target, words):
    print("searching")
    steps = {begin: 0}
    queue = [begin]
    for word in queue:
        for other in words:
            if other not in steps and sum(a != b for a, b in zip(word, other)) == 1:
                steps[other] = steps[word] + 1
                queue.append(other)
    return steps.get(target, 0)
`

const rightJavaScript = `
function solution(begin, target, words) {
  console.log("searching");
  const steps = new Map([[begin, 0]]);
  for (const [word, n] of steps)
    for (const other of words)
      if (!steps.has(other) && [...word].filter((letter, i) => letter !== other[i]).length === 1) steps.set(other, n + 1);
  return steps.get(target) ?? 0;
}`

// keptState is right for LeetCode 433, but for a set that outlives its case.
const keptState = `
class Solution:
    seen = set()
    def minMutation(self, start: str, end: str, bank: List[str]) -> int:
        queue = deque([(start, 0)])
        while queue:
            gene, steps = queue.popleft()
            if gene == end:
                return steps
            for other in set(bank) - self.seen:
                if sum(a != b for a, b in zip(gene, other)) == 1:
                    self.seen.add(other)
                    queue.append((other, steps + 1))
        return -1
`

// check runs some code, and waits for what comes of it.
func (p *tab) check(code string, wanted ...string) {
	p.Helper()
	p.fill("#code", code)
	p.click("#run-code")
	p.awaitJudgement(wanted...)
}

func (p *tab) awaitJudgement(wanted ...string) {
	p.Helper()
	for range 4 { // a timeout is repeated several times, and Python may have to start again for each
		if p.until(func() bool { return p.eval(shown("#judgement")) != "" }) {
			break
		}
	}
	for _, want := range wanted {
		if got := p.eval(shown("#judgement")); !strings.Contains(got, want) {
			p.Errorf("the judgement is %q, want it to hold %q", got, want)
		}
	}
}

func TestSiteNamesTheMistakeInPython(t *testing.T) {
	t.Parallel()
	p := openOnSite(t, "#check")
	p.screenshot("empty")
	p.click("#example-code")
	p.click("#run-code")
	p.awaitJudgement("Wrong answer", "counts-visits", "dead ends included")
	p.checkAccessibility()
	p.screenshot("en")
	failing, draft := p.eval(shown("#judgement pre")), p.eval(`document.querySelector("#code").value`)

	p.setViewport(360, 640)
	p.click("#language")
	p.see("#judgement", "막다른 길")
	p.await(`/: [가-힣]/.test(document.querySelector(".mistake h3").textContent)`, "true")
	p.await("document.documentElement.scrollWidth <= innerWidth", "true")
	p.eval(`document.querySelector("#judgement").scrollIntoView()`)
	p.screenshot("ko")

	p.click("#to-lesson")
	p.await(`document.querySelector("#paste").value`, failing)
	p.see("#right-panel", "너비 우선")
	p.click("#to-check")
	p.see("#judgement", "counts-visits")
	p.await(`document.querySelector("#code").value`, draft)
	p.holds("location.hash", "#check?lang=ko")

	p.fill("#code", draft+"# edited")
	p.seeOnly("#judgement", "")
	p.see("#check-stale", "코드가 바뀌었습니다")
	second := p.secondTab("#check")
	second.holds(valueOf("#code"), draft+"# edited")
	second.fill("#code", "another")
	p.holds(valueOf("#code"), "another")
	p.eval(`document.querySelector("#undo-it").click()`)
	second.holds(valueOf("#code"), draft+"# edited")
}

func TestSiteJudgesSolutions(t *testing.T) {
	t.Parallel()
	p := openOnSite(t, "#check")
	for _, c := range []struct {
		name, code string
		wanted     []string
	}{
		{"right Python", rightPython, []string{"Passed", "all 200 cases"}},
		{"crashing Python", strings.Replace(rightPython, ".get(target, 0)", "[target]", 1), []string{"Crash", "no-ladder-value", "line 11", "KeyError", "printedsearching"}},
		{"kept state", keptState, []string{"LeetCode 433", "kept-state", "Run this first"}},
		{"bad Python", "def solution(a, b, c)\n  return 0", []string{"syntax error", "line 1"}},
		{"a library", "import numpy" + rightPython, []string{"needs a library", "numpy"}},
		{"right JavaScript", rightJavaScript, []string{"Passed"}},
		{"wrong JavaScript", strings.Replace(rightJavaScript, "begin, 0", "begin, 1", 1), []string{"Wrong answer", "counts-words"}},
		{"an unclosed brace", "function solution() {\n  if (1) {\n}", []string{"syntax error", "solution.js:3", "end of input"}},
		{"a stray token", "function solution() {\n  let x = = 1;\n}", []string{"solution.js:2", "let x = = 1", "token '='"}},
		{"no-break spaces", strings.ReplaceAll(strings.Replace(rightJavaScript, "begin, 0", "begin, 1", 1), " ", "\u00a0"), []string{"counts-words"}},
		{"a flood", `function solution() { console.log(new Set(["first"])); for (;;) console.log("x".repeat(1e6)); }`, []string{"Too much output", "Set(1) { 'first' }"}},
		{"markup", `function solution() { return "<img src=x>"; }`, []string{"Wrong answer", `"<img src=x>"`}},
		{"code outside", rightJavaScript + "\nnoSuchName();", []string{"outside your function", "noSuchName", "solution.js:10"}},
		{"Java", "class Solution {\n  public int solution(String a, String b, String[] c) { return 0; }\n}", []string{"Only C++, Python and JavaScript"}},
		{"no function", "hello", []string{"no function named solution"}},
	} {
		t.Log(c.name)
		p.check(c.code, c.wanted...)
	}
}

func TestSiteOutlivesAnEndlessLoop(t *testing.T) {
	t.Parallel()
	for name, code := range map[string]string{
		"Python":     "def solution(begin, target, words):\n    while True: pass",
		"JavaScript": "function solution() { for (;;); }",
		// Python cannot interrupt a loop that is written in C.
		"builtin": "import itertools\n" + strings.Replace(rightPython, `print("searching")`, "len(words) > 40 and all(itertools.repeat(1))", 1),
	} {
		t.Run(name, func(t *testing.T) {
			if name == "builtin" && !fullRun {
				t.Skip("set DOUBLETS_FULL for this: Python starts again after each timeout")
			}
			p := openOnSite(t, "#check")
			p.fill("#code", code)
			p.click("#run-code")
			p.see("#check-stage", "A case fails")
			p.click("#to-learn")
			p.see("#right-panel", "Breadth")
			p.click("#to-check")
			p.awaitJudgement("Timeout", "None after 2 seconds")

			p.click("#run-code")
			p.await(`document.querySelectorAll("iframe").length`, "1")
			p.click("#stop-code")
			p.awaitJudgement("You stopped")
			p.await(`document.querySelectorAll("iframe").length`, "0")
			p.check(rightJavaScript, "Passed")
		})
	}
}

func TestSiteConfinesASolution(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		w.Header().Set("Access-Control-Allow-Origin", "*")
	}))
	defer other.Close()
	p := openOnSite(t, "#check?code=function+solution(){}")
	p.expected = "Content Security Policy"
	p.holds(valueOf("#code"), "")

	// It tries each way once, and answers with what has come of them by then.
	tries := fmt.Sprintf(`
		const url = %q, opened = (socket) => new Promise((resolve, reject) => { socket.onopen = resolve; socket.onerror = reject; });
		const ways = {
			fetch: () => fetch(url, {mode: "no-cors"}),
			request: () => { const r = new XMLHttpRequest(); r.open("GET", url, false); r.send(); },
			script: () => import(url),
			socket: () => opened(new WebSocket(url.replace("http", "ws"))),
			events: () => opened(new EventSource(url)),
			database: () => indexedDB.open("doublets"),
			cache: () => caches.keys(),
			files: () => navigator.storage.getDirectory(),
			page: () => parent.localStorage,
		};
		const ends = (Object.ends ??= Object.entries(ways).map(([name, way], i) => {
			Promise.resolve().then(way).then(() => (ends[i] = name + " allowed"), () => (ends[i] = "refused"));
			return name + " pending";
		}));
		function solution() {
			for (const began = Date.now(); Date.now() < began + 100 && String(ends).includes("pending"); );
			return [origin, ...new Set(ends)];
		}`, other.URL)
	p.until(func() bool { // On a busy machine, a refusal can come after the last case.
		p.check(tries)
		return !strings.Contains(p.eval(shown("#judgement")), "pending")
	})
	p.awaitJudgement(`["null","refused"]`)
	p.check(fmt.Sprintf("import js\ndef solution(begin, target, words):\n    r = js.XMLHttpRequest.new()\n    r.open('GET', %q, False)\n    r.send()",
		other.URL), "Crash", "NetworkError")
	if n := requests.Load(); n != 0 {
		t.Errorf("the other server got %d requests", n)
	}
}

func TestSiteChecksOfflineWhatItHasFetched(t *testing.T) {
	t.Parallel()
	p := openOffline(t, "#check?lang=ko")
	p.expected = "Failed to load resource"
	p.check(rightJavaScript, "통과")
	p.check(rightPython, "파일을 받지 못했습니다")
}

func TestPageNamesTheMistakeFromEightCases(t *testing.T) {
	onServerAndSite(t, func(t *testing.T, on target) {
		p := on.open(t, "#check?judge=43163")
		p.expected = "status of 400"
		p.await(`document.querySelector("#check-way").hidden`, fmt.Sprint(on.name == "server"))
		p.seeOnly("#sample-fields li:nth-child(4) code", `"fan" "fix" ["fin", "van", "far"] 0`)
		p.watchClipboard()
		p.click("#sample-fields li:last-child button:nth-child(1)")
		p.seeOnly("#sample-fields .copied small", "begin")
		p.click("#sample-fields li:last-child button:nth-child(3)")
		p.await("JSON.parse(window.copied ?? '[]').length", "50")

		answer := func(answers string, wanted ...string) {
			p.fill("#answers", answers)
			p.click("#read-answers")
			p.awaitJudgement(wanted...)
		}
		answer("7,10,10,0,0,4,timeout,50", "Timeout", "fails number 7", "every-path")
		p.seeOnly("#understood .wrong", "Timeout ✗")
		p.checkAccessibility()
		p.screenshot("en")
		p.setViewport(360, 640)
		p.click("#language")
		p.see("#judgement", "모든 경로")
		p.await("document.documentElement.scrollWidth <= innerWidth", "true")
		p.eval(`document.querySelector("#samples").scrollIntoView()`)
		p.screenshot("ko")
		p.holds(`[...document.querySelectorAll("#check-view :is(button, select, a, .choices label)")]
			.filter(e => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML)`, "")
		answer("7,10", "8개 필요한데 2개")
		answer(`입력값 〉 "pin", "cub", ["con"]`+"\n실행 결과 〉 테스트를 통과하였습니다.", "2번 케이스(ekm → sel)")

		p.fill("#answers", "7, 10")
		p.seeOnly("#judgement", "")
		p.visit("#check?judge=43163")
		p.holds(valueOf("#answers"), "7, 10")
		p.seeOnly("#sample-fields .copied small", "begin words")
		p.click("#clear-ticks")
		p.seeOnly("#sample-fields .copied small", "")
		p.click("#undo-it")
		p.seeOnly("#sample-fields .copied small", "begin words")

		p.eval(`location.hash = "#check?judge=127&lang=en"`)
		p.holds(valueOf("#answers"), "")
		p.see("#sample-fields", "Copy all eight")
		p.eval(`navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))`)
		p.click("#sample-fields button")
		p.await(`document.activeElement.value?.split("\n").length`, "24")
	})
}
