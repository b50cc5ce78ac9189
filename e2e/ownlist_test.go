package e2e

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const ladderShown = "#answer-rungs .unseen"

// chooseFiles gives the list panel some files, as names and contents by turns.
func (p *tab) chooseFiles(namesAndContents ...string) {
	p.Helper()
	p.giveFiles("#list-files", namesAndContents...)
}

func openListPanel(t *testing.T, fragment string) *tab {
	t.Helper()
	p := openOnSite(t, fragment)
	p.click("#list-open")
	return p
}

func TestSiteUsesRemembersAndForgetsAList(t *testing.T) {
	t.Parallel()
	p := openListPanel(t, "#solve?from=cat&to=dog")
	p.see("#list-status", "built-in")
	p.screenshot("empty")
	p.chooseFiles("class.csv", "word,count,pupil\ncat,9,Ann\ndat,1,Bo\ndag,2,Cy\ndog,8,Di\nit's,4,Ed\nice cream,3,Flo\nCat,1,Gus\n")
	p.see("#list-status", "class.csv (4 words). This browser remembers it.")
	p.see("#list-report", "from column “word”")
	p.see("#list-report", "Entries with punctuation, left out: 1 (it's)")
	p.seeOnly(ladderShown, "cat dat dag dog")
	p.click("#list-keep-symbols")
	p.see("#list-status", "5 words")
	p.screenshot("read")
	p.checkAccessibility()
	p.setViewport(320, 640)
	p.setColorScheme("dark")
	p.checkAccessibility()

	p.visit("#play?from=cat&to=dog&lang=ko")
	p.see("#list-strip", "class.csv (단어 5개)")
	p.await("document.documentElement.scrollWidth", "320")
	p.screenshot("phone")
	p.playWord("dat")
	p.see(played, "cat dat")
	p.click("#list-change")
	p.screenshot("phone-panel")
	p.click("#list-forget")
	p.seeOnly("#list-strip", "")
	p.click("#list-undo")
	p.see("#list-strip", "class.csv (단어 5개)")
	p.click("#list-forget")
	p.seeOnly("#list-strip", "")
	p.visit("#solve?from=cold&to=warm&lang=en")
	p.see("#verdict", "4 steps")
}

func TestSiteLetsTheReaderSettleAnAmbiguousList(t *testing.T) {
	t.Parallel()
	p := openListPanel(t, "#solve?from=hund&to=mond")
	p.chooseFiles("pairs.csv", "dog,hund\nmouth,mund\nmoon,mond\n")
	p.setViewport(360, 740)
	p.see("#list-fault button", "hund, mund, mond")
	p.checkBothThemes("question")
	p.eval(`[...document.querySelectorAll("#list-fault button")].find(e => e.textContent.startsWith("hund")).click()`)
	p.seeOnly(ladderShown, "hund mund mond")
	p.seeOnly("#list-fault", "")
	p.fill("#list-column", "9")
	p.press(kb.Enter)
	p.see("#list-fault", "no column “9”")
	p.holds(valueOf("#list-column"), "2")

	// Another tab opens the list with its answer, and replaces it while a puzzle of it is on show.
	second := p.secondTab("#play?from=hund&to=mond")
	second.seeOnly(played, "hund")
	second.click("#list-open")
	second.chooseFiles("pets.txt", "cat\ncot\ndot\ndog\n")
	second.holds(`/^(cat|cot|dot|dog)$/.test(`+shown(played)+`)`, "true")
	p.see("#list-strip", "pets.txt (4 words)")
	second.click("#list-undo")
	p.seeOnly(ladderShown, "hund mund mond")
}

// A reader's message may name any of these as the cure.
func TestSiteOffersEveryLayoutAndCasing(t *testing.T) {
	t.Parallel()
	p := openListPanel(t, "#solve")
	for _, flag := range []string{"list-format", "casing"} {
		completions, err := exec.CommandContext(t.Context(), binary, "__complete", "words", "--"+flag, "").Output()
		p.must(nil, err)
		values, _, _ := strings.Cut(string(completions), ":")
		offered := fmt.Sprintf(`[...document.querySelector("#list-options [name=%s]").options].map(option => option.value || "auto").sort().join()`, flag)
		p.await(offered, strings.Join(slices.Sorted(strings.FieldsSeq(values)), ","))
	}
}

func TestSiteFoldsAListAsToldAndSoDoesItsLink(t *testing.T) {
	t.Parallel()
	teacher := openListPanel(t, "#solve?from=sÍt&to=SIn")
	teacher.chooseFiles("sounds.txt", "sIt\nsIt\nSIt\nsIn\nSIn\nsIp\nSÍp\nSIP\n")
	teacher.see("#list-report", "use “Capitals” keep")
	teacher.eval(`Object.assign(document.getElementById("list-casing"), {value: "keep"}).dispatchEvent(new Event("change", {bubbles: true}))`)
	teacher.see("#list-status", "7 words")
	teacher.click("#list-ignore-accents")
	teacher.see("#list-report", "SIp")
	teacher.see("#verdict", "one of 2 shortest")
	teacher.screenshot("folded")
	teacher.click("#list-share")
	_, fragment, _ := strings.Cut(teacher.eval(`document.getElementById("list-link").value`), "#")

	pupil := openOnSite(t, "#"+fragment)
	pupil.see("#list-strip", "sounds.txt (7 words)")
	pupil.see("#verdict", "one of 2 shortest")
	pupil.see(ladderShown, "sIt")
}

func TestSiteReadsWorkbooksZipsAndCode(t *testing.T) {
	t.Parallel()
	zipOf := func(namesAndContents ...string) string {
		var archive bytes.Buffer
		w := zip.NewWriter(&archive)
		for member := range slices.Chunk(namesAndContents, 2) {
			file, err := w.Create(member[0])
			if err == nil {
				_, err = io.WriteString(file, member[1])
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		return archive.String()
	}
	row := func(word string) string { return `<row><c t="inlineStr"><is><t>` + word + `</t></is></c></row>` }
	workbook := zipOf(
		"xl/workbook.xml", `<workbook><sheets><sheet name="Week 1" id="1"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels", `<Relationships><Relationship Id="1" Type="worksheet" Target="1.xml"/></Relationships>`,
		"xl/1.xml", "<worksheet><sheetData>"+row("cat")+row("cot")+row("dot")+"</sheetData></worksheet>")

	p := openListPanel(t, "#solve?from=cat&to=dot")
	for _, c := range []struct{ name, content, report, ladder string }{
		{"class.xlsx", workbook, "an Excel workbook", "cat cot dot"},
		{"class.zip", zipOf("README", "Our words.", "words.txt", "cat\ndat\ndot\n"), "zip", "cat dat dot"},
		{"game.py", "WORDS = ['cat', 'hat', 'hot', 'dot']\n", "an array in source code", "cat hat hot dot"},
	} {
		p.chooseFiles(c.name, c.content)
		p.see("#list-report", c.report)
		p.seeOnly(ladderShown, c.ladder)
	}
}

func TestSiteReadsPastesDropsAndDictionaries(t *testing.T) {
	t.Parallel()
	p := openListPanel(t, "#solve?from=кот&to=кит")
	p.chooseFiles("ru.aff", "SET KOI8-R\n", "ru.dic", "2\n\xcb\xcf\xd4\n\xcb\xc9\xd4\n")
	p.seeOnly(ladderShown, "кот кит")

	p.fill("#list-text", "кот, рот, кит")
	p.click("#list-use")
	p.see("#list-status", "Pasted words (3 words)")

	p.eval(`(dataTransfer => {
		dataTransfer.items.add(new File(['["<b>", "one", "two"]'], "<i>.json"));
		document.getElementById("list-drop").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})(new DataTransfer())`)
	p.see("#list-status", "<i>.json (2 words)")
	p.see("#list-report", "<b>")
}

func TestSiteKeepsItsListWhenAnotherIsRefused(t *testing.T) {
	t.Parallel()
	p := openOnSite(t, "#solve?from=cat&to=cot", "cat", "cot")
	p.click("#list-open")
	huge := strings.Repeat("a\n", 32<<20+1)
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	p.must(w.Write([]byte(huge)))
	p.must(nil, w.Close())
	for _, c := range []struct{ name, content, fault string }{
		{"huge.txt", huge, "doublets serve --words"},
		{"empty.txt", "", "No word was found"},
		{"huge.gz", packed.String(), "64 MiB"},
		{"alone.aff", "SET UTF-8\n", ".dic"},
		{"paper.pdf", "%PDF-1.4\n\x00\x9c", "not a plain text file"},
	} {
		p.chooseFiles(c.name, c.content)
		p.see("#list-fault", c.fault)
	}
	p.see("#list-status", "words.txt (2 words)")
	p.seeOnly("#list-options-title", "How words.txt is read")
	p.click("#list-mend")
	p.seeOnly("#list-options-title", "How paper.pdf is read")
	p.click("#list-close")
	p.click("#list-open")
	p.seeOnly("#list-fault", "")
	p.seeOnly("#list-options-title", "How words.txt is read")
	p.eval(`location.hash = "solve?from=cot&to=cat"`)
	p.seeOnly(ladderShown, "cot cat")
}

func TestSiteSendsAListInALink(t *testing.T) {
	t.Parallel()
	teacher := openListPanel(t, "#play?from=cat&to=dog&rung=dat")
	teacher.chooseFiles("class.csv", "word,count,pupil\ncat,9,Ann\ndat,1,Bo\ndag,2,Cy\ndog,8,Di\n")
	teacher.see("#list-status", "4 words")
	teacher.click("#list-share")
	_, fragment, _ := strings.Cut(teacher.eval(`document.getElementById("list-link").value`), "#")
	carried := teacher.eval(`import("./shared/compress.js").then(({unpack}) => unpack(new URLSearchParams("` + fragment + `").get("list")))`)
	if strings.Contains(fragment, "rung=") || strings.Contains(carried, "Ann") || !strings.Contains(carried, "dag") {
		t.Errorf("the link %s carries %s", fragment, carried)
	}

	pupil := openOnSite(t, "#"+fragment, "own", "owl")
	pupil.see("#list-strip", "class.csv (4 words)")
	if setup := []string{"setup?"}; pupil.answers(setup)[0] != teacher.answers(setup)[0] {
		t.Errorf("the pupil has %s, and the teacher %s", pupil.answers(setup), teacher.answers(setup))
	}
	pupil.playWord("dat")
	pupil.seeOnly(played, "cat dat")
	pupil.visit(pupil.eval("location.hash"))
	pupil.seeOnly(played, "cat dat")
	pupil.click("#to-solve")
	pupil.settle()
	pupil.see("#list-strip", "class.csv")
	pupil.click("#list-change")
	pupil.click("#list-leave")
	pupil.see("#list-strip", "words.txt (2 words)")

	pupil.visit("#" + strings.Replace(fragment, "list=1.", "list=1.AAAA", 1))
	pupil.see("#error", "link")
	openOnServer(t, "#"+fragment).see("#error", "carries a word list")
}

func TestSiteSendsTheRulesWithAList(t *testing.T) {
	t.Parallel()
	teacher := openListPanel(t, "#play?from=chap&to=mash&digraphs=ch,sh")
	teacher.chooseFiles("class.txt", "chap\nmap\nmash\n")
	teacher.see("#list-status", "3 words")
	teacher.click("#list-share")
	_, fragment, _ := strings.Cut(teacher.eval(valueOf("#list-link")), "#")
	openOnSite(t, "#"+fragment).seeOnly("#played .tile", "ch a p")
}

// What a release stored must open in every later one.
func TestSiteOpensListsOfVersion1(t *testing.T) {
	t.Parallel()
	link, err := os.ReadFile("testdata/list-link-v1.txt")
	p := openOnSite(t, strings.TrimSpace(string(link)))
	p.must(nil, err)
	p.seeOnly(ladderShown, "cat dat dag dog")
	p.see("#list-strip", "class.csv (4 words)")
	p.await(`import("./shared/api.js").then(api => api.setup()).then(setup => setup.listId)`, "98482f181fe9502c")

	remember := func(sample string) {
		p.eval(`new Promise(done => {
			const list = ` + p.contentOf("testdata/"+sample) + `;
			for (const file of list.files) file.bytes = Uint8Array.from(file.bytes, byte => byte.charCodeAt(0)).buffer;
			indexedDB.open("doublets").onsuccess = ({target}) => {
				const transaction = target.result.transaction("lists", "readwrite");
				transaction.objectStore("lists").put(list, "own");
				transaction.oncomplete = done;
			};
		})`)
	}
	remember("list-stored-v1.json")
	p.visit("#solve?from=hund&to=mond")
	p.seeOnly(ladderShown, "hund mund mond")

	remember("list-columns-v1.json")
	p.visit("#solve?from=cat&to=dog")
	p.seeOnly(ladderShown, "cat cot dot dog")
	p.see("#list-strip", "weeks.csv (4 words)")

	// The first release guessed this list's encoding, and did not store its guess.
	remember("list-guessed-v1.json")
	p.setViewport(360, 740)
	p.visit("#solve?from=사랑&to=바람&lang=ko")
	p.see("#list-fault button:first-of-type", "사랑")
	p.screenshot("guessed")
	p.click("#list-fault button:first-of-type")
	p.seeOnly(ladderShown, "사랑 사람 바람")
	p.screenshot("answered")
	p.visit(p.eval("location.hash"))
	p.seeOnly(ladderShown, "사랑 사람 바람")
}
