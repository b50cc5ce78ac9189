package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

// visit loads the page afresh, as from a link.
func (p *tab) visit(fragment string) {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.url+fragment))
	p.await(`String(!document.querySelector("[aria-busy]"))`, "true")
}

// eval returns the value of an expression as a string. It waits for a promise.
func (p *tab) eval(expression string) string {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p *tab) until(done func() bool) bool {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// await waits until an expression's value holds some text.
func (p *tab) await(expression, want string) {
	p.Helper()
	if !p.until(func() bool { return strings.Contains(p.eval(expression), want) }) {
		p.Fatalf("%s is %q, want it to hold %q", expression, p.eval(expression), want)
	}
}

// awaitAcrossLoads is await for a page that is about to load itself again, which fails any evaluation under way.
func (p *tab) awaitAcrossLoads(expression, want string) {
	p.Helper()
	p.until(func() bool {
		value, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")"))
		return strings.Contains(value, want)
	})
	p.await(expression, want)
}

// shown is an expression for the text of the visible elements that a selector finds.
func shown(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.textContent).join(" ")`, selector)
}

// see waits until the elements' text holds want.
func (p *tab) see(selector, want string) {
	p.Helper()
	p.await(shown(selector), want)
}

// seeOnly waits until the elements' text is want.
func (p *tab) seeOnly(selector, want string) {
	p.Helper()
	p.holds(shown(selector), want)
}

func (p *tab) click(selector string) {
	p.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

// press sends keys to whatever has the focus.
func (p *tab) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// fill replaces a field's text, and leaves the focus there.
func (p *tab) fill(selector, text string) {
	p.Helper()
	p.do(chromedp.Focus(chromedp.CSS(selector)))
	p.eval("document.activeElement.select()")
	p.must(chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

func (p *tab) must(_ any, err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

// holds fails the test unless an expression comes to have exactly this value.
func (p *tab) holds(expression, want string) {
	p.Helper()
	p.await(`"[" + (`+expression+`) + "]"`, "["+want+"]")
}

// valueOf is an expression for a field's text.
func valueOf(selector string) string {
	return fmt.Sprintf("document.querySelector(%q).value", selector)
}

// beforeEachLoad runs a script ahead of the page's own, from the next visit on.
func (p *tab) beforeEachLoad(script string) {
	p.Helper()
	p.must(chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

// watchClipboard has what the page copies put in window.copied.
func (p *tab) watchClipboard() {
	p.Helper()
	p.eval("navigator.clipboard.writeText = async (text) => { window.copied = text }")
}

// giveFiles hands a file input some files, as names and contents by turns.
func (p *tab) giveFiles(input string, namesAndContents ...string) {
	p.Helper()
	var paths []string
	for file := range slices.Chunk(namesAndContents, 2) {
		path := filepath.Join(p.TempDir(), file[0])
		p.must(nil, os.WriteFile(path, []byte(file[1]), 0o600))
		paths = append(paths, path)
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS(input), paths))
}

// saveFile presses a button, and returns the path of the file that the browser saves under this name.
func (p *tab) saveFile(button, name string) string {
	p.Helper()
	dir := p.TempDir()
	p.must(chromedp.Call(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	}))
	p.click(button)
	path := filepath.Join(dir, name)
	if !p.until(func() bool { info, err := os.Stat(path); return err == nil && info.Size() > 0 }) {
		p.Fatalf("%s saved no %s", button, name)
	}
	return path
}

func (p *tab) contentOf(path string) string {
	p.Helper()
	content, err := os.ReadFile(filepath.Clean(path))
	p.must(nil, err)
	return string(content)
}

// run makes a subtest on this tab, which spares opening another page.
func (p *tab) run(name string, test func(p *tab)) {
	p.Helper()
	p.Run(name, func(t *testing.T) { test(&tab{T: t, ctx: p.ctx, url: p.url}) })
}
