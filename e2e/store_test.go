package e2e

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

// refuseEverything is a browser whose user has blocked sites' data and the clipboard.
const refuseEverything = `
	const refuse = () => { throw new DOMException("", "SecurityError") };
	for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {get: refuse});
	if (navigator.clipboard) navigator.clipboard.writeText = async () => refuse();`

func TestPageOffersWorkAsAFileWhereItCannotKeepIt(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		const game, draft = "#play?from=cold&to=warm", `"가수", "배우", [`
		p := on.open(t, "#solve")
		p.beforeEachLoad(refuseEverything)
		p.visit(game)
		p.seeOnly("#not-kept", "")
		p.playWords("cord")
		p.see("#not-kept", "does not let the page keep anything")
		p.click("#share")
		p.see("#link-copied", "copy it from here:"+p.url+game)
		p.click("#to-learn")
		p.settle()
		p.click("#copy-lesson")
		p.see("#lesson-link", "copy it from here:"+p.url+"#learn?left=greedy")
		p.click("#own-case summary")
		p.fill("#paste", draft)
		p.checkBothThemes("refused")
		path := p.saveFile("#rescue-work", "doublets-work.json")

		other := on.open(t, game)
		other.see("#how-kept", "which may clear it")
		other.giveFiles("#work-file", "words.txt", "cold warm")
		other.see("#error", "not made by “Save my work as a file”")
		other.giveFiles("#work-file", filepath.Base(path), p.contentOf(path))
		other.seeOnly(played, "cold cord")
		other.see("#undo-what", "doublets-work.json")
		other.checkAccessibility()
		other.visit("#learn")
		other.holds(valueOf("#paste"), draft)
	})
}

func TestPageAsksTheBrowserToKeepWork(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := on.open(t, "#play?from=cold&to=warm")
		p.eval("navigator.storage.persist = async () => window.askedToKeep = true")
		p.playWords("cord")
		p.holds("window.askedToKeep", "true")
		p.see("#how-kept", "until you clear its data")
		p.eval(`Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`)
		p.playWords("card")
		p.see("#not-kept", "storage is full")
	})
}

func TestSiteOpensAListFromAFileOfWorkAndSaysWhichLinksCarryIt(t *testing.T) {
	t.Parallel()
	p := openOnSite(t, "#play?from=cat&to=dog")
	p.giveFiles("#work-file", "work.json", p.contentOf("testdata/work-v1.json"))
	p.see("#list-in-use", "pets.txt")
	p.settle()
	p.watchClipboard()
	p.click("#share")
	p.see("#link-copied", "The link carries your word list")
	p.await("window.copied", "list=")
	p.do(chromedp.Navigate(p.eval("window.copied")))
	p.click("#to-learn")
	p.settle()
	p.click("#copy-lesson")
	p.holds("window.copied", p.url+"#learn?left=greedy&right=bfs&step=1")
}
