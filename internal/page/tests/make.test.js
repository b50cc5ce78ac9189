import assert from "node:assert/strict";
import { test } from "node:test";

import { newStorage, sample } from "./storage.js";

import { sheetFile, unwrap } from "../static/views/make/files.js";
import { Choices, optionsLike, playValues } from "../static/views/make/options.js";
import { taught, tick } from "../static/views/make/taught.js";

let tabs = 0;

/** Returns the work as a newly opened tab has it. */
const newTab = () => import(`../static/views/make/work.js?tab=${++tabs}`);

const line = (from) => JSON.stringify({ from, to: "end", ladder: [from, "end"] });
const lines = (starts) => starts.split(" ").map(line);
const starts = (tab) => tab.current().puzzles.map((each) => JSON.parse(each).from).join(" ");
const embedded = { own: false, english: true, lang: "", unit: "letter" };
const graphemes = Object.entries({ s: 1, o: 2, "s=z": 2, sh: 3 }).map(([name, stage]) => ({ name, stage }));

function loadSample() {
  const items = newStorage();
  const stored = JSON.parse(sample("sheets-v1.json"));
  for (const [name, item] of Object.entries(stored)) items.set(name, JSON.stringify(item));
  return stored;
}

test("the work of the first release opens whole, and a later release's is left alone", async () => {
  const items = newStorage();
  items.set("doublets.make", sample("make-v1.json"));
  const { version, ...old } = JSON.parse(sample("make-v1.json"));
  assert.deepEqual((await newTab()).current(), { ...old, kept: true });
  assert.equal(items.has("doublets.make"), false);

  const later = JSON.stringify({ ...old, version: version + 1 });
  items.set("doublets.make", later);
  (await newTab()).start(lines("a"), {});
  assert.equal(items.get("doublets.make"), later);
});

test("sheets and ticks of version 1 open whole", async () => {
  const [sheet] = Object.values(loadSample());
  assert.deepEqual((await newTab()).current(), sheet.value);
  assert.deepEqual(taught(graphemes), ["s", "o", "s=z"]);
});

test("two tabs edit one sheet, and Undo takes back only its own tab's change", async () => {
  newStorage();
  const [one, two] = [await newTab(), await newTab()];
  one.start(lines("a b c"), {});
  two.setOptions({ title: "Week 1" }, true);
  one.drop(line("a"));
  two.add(line("d"));
  one.replace(line("b"), line("e"));
  two.move(line("d"), -1);
  assert.equal(starts(one), "e d c");
  one.undo();
  one.undo();
  assert.equal(starts(two), "a b d c");
  assert.deepEqual([one.current().options, one.current().dropped], [{ title: "Week 1" }, []]);
});

test("a new sheet replaces neither another tab's nor one that was edited", async () => {
  newStorage();
  const [one, two] = [await newTab(), await newTab()];
  one.start(lines("a b"), {});
  one.move(line("a"), 1);
  for (let i = 0; i < 30; i++) two.start(lines(`new${i}`), {});
  assert.deepEqual([starts(one), starts(two), one.sheets.all().length], ["b a", "new29", 21]);
  while (two.canUndo()) two.undo();
  assert.equal(starts(two), "b a");
  two.removeSheet();
  two.undo();
  assert.equal(starts(two), "b a");
});

test("a full sheet takes no more puzzles, and stays as it is", async () => {
  newStorage();
  const tab = await newTab();
  tab.start(Array.from({ length: 399 }, (_, i) => line(`w${i}`)), {});
  assert.deepEqual([tab.add(line("a")), tab.add(line("b")), tab.current().puzzles.length], [true, false, 400]);
});

test("a file's puzzles bring their theme", () => {
  const themes = [{ name: "animals" }, { name: "food" }];
  const themeOf = (...names) => optionsLike(names.map((theme) => ({ from: "cat", moves: "substitute", theme })), 3, themes).theme;
  assert.deepEqual(
    [themeOf("animals", "animals"), themeOf("animals", "food"), themeOf("animals", undefined), themeOf(undefined), themeOf("my own")],
    ["animals", "any", "", "none", "none"],
  );
});

test("a saved sheet opens again, whatever its title", async () => {
  const options = { title: "a --> <!-- doublets-sheet b" };
  const opened = await unwrap(new File([sheetFile("<!DOCTYPE html>\n", lines("a b"), options)], "sheet.html"));
  assert.deepEqual([await opened.puzzles.text(), opened.options], [lines("a b").join("\n"), options]);

  const first = await unwrap(new File([sample("sheet-file-v1.html")], "sheet.html"));
  assert.deepEqual([JSON.parse(await first.puzzles.text()).clues[0], first.options.title], ["A bed", "Week 3"]);
  await assert.rejects(unwrap(new File(["<html></html>"], "page.html")), { code: "not-a-saved-sheet" });
  await assert.rejects(unwrap(new File([sample("sheet-file-v1.html").replace('"version":1', '"version":2')], "a")), { code: "later-format" });
});

test("English chains go by sound, and send no option that is for letters", () => {
  const options = { kind: "chains", lang: "en", focus: "sh", digraphs: "ch", theme: "food", unique: "true", length: "5", level: "hard" };
  const sent = (changes) => Object.fromEntries(Object.entries(new Choices({ ...options, ...changes }, embedded).order(["s", "a"])).filter(([, value]) => value));
  const common = { number: "6", chain: "6", "prefer-themes": "true", unit: "letter" };
  assert.deepEqual(sent({}), { ...common, lang: "en", length: "3", taught: "s,a", focus: "sh" });
  assert.deepEqual(sent({ lang: "ko" }), { ...common, lang: "ko", length: "5", digraphs: "ch", difficulty: "hard", clues: "true" });
  assert.deepEqual([true, false].map((english) => new Choices(options, { ...embedded, own: true, english }).bySound), [true, false]);
});

test("an order for chains by sound leaves the clues on the sheet of puzzles that is still on show", () => {
  const chosen = new Choices({ kind: "chains", lang: "en" }, embedded, { from: "cat" });
  assert.deepEqual([chosen.sheet.clues, chosen.order(["s"]).clues], ["true", ""]);
});

test("ticks start with the single letters, and are remembered", () => {
  newStorage();
  tick(graphemes, ["sh"], true);
  tick(graphemes, ["o", "s=z"], false);
  assert.deepEqual(taught(graphemes), ["s", "sh"]);
});

test("a chain's link gives its length and its graphemes, and not its par", () => {
  const link = playValues({ from: "sip", to: "ship", par: 1, steps: 5, taught: "s,i,p", focus: "sh" });
  assert.deepEqual([link.steps, link.taught], ["5", "s,i,p,sh"]);
  assert.equal(playValues({ from: "cat", to: "cot", steps: 1 }).steps, "");
});

test("the cap on untouched sheets takes nothing that was typed, added or opened", async () => {
  newStorage();
  const tab = await newTab();
  tab.start(lines("typed"), {});
  tab.setOptions({ "exclude-words": "cot" }, false);
  tab.start(lines("added"), {});
  const file = { name: "old.csv", pairs: [["cat", "dog"]] };
  tab.addEarlier(file);
  tab.start(lines("opened"), {}, true);
  tab.start(lines("cleared"), {});
  tab.removeEarlier(file);
  for (let i = 0; i < 30; i++) tab.start(lines(`new${i}`), {});
  const left = tab.sheets.all().map(({ value }) => JSON.parse(value.puzzles[0]).from);
  assert.deepEqual([left.slice(0, 5), left.length], [["typed", "added", "opened", "cleared", "new10"], 24]);
});
