// The Make view: a sheet of puzzles to print.

import { keepPlaceOnTabClick, record } from "../../shared/address.js";
import { byId, part } from "../../shared/dom.js";
import { describeError, RequestError } from "../../shared/errors.js";
import { offerUndo, waiting, withdrawUndo } from "../../shared/status.js";
import { chain } from "../../shared/text.js";
import * as api from "./api.js";
import { unwrap } from "./files.js";
import { choices, form, prepareForm, showEarlier, showFields, watchForm } from "./form.js";
import { clearSheet, inTurn, layOut, showRemarks } from "./layout.js";
import { copyLinks } from "./links.js";
import { isOnSheet, onTools, showList, showSheets } from "./list.js";
import { advice, clearNote, describe, describeInFile, showNote, tell } from "./notes.js";
import { optionsLike } from "./options.js";
import { watchOutput } from "./output.js";
import { revealPuzzle } from "./sheet.js";
import { showGraphemes, showTicks, taughtNames } from "./sounds.js";
import { ticks } from "./taught.js";
import { text } from "./text.js";
import * as work from "./work.js";

/** @type {import("../../shared/api.js").Setup | undefined} */
let setup;
/** @type {[api.Theme[], api.Grapheme[]] | undefined} */
let offered;
/** Ends the requests for puzzles that were made so far. */
let drawing = new AbortController();
/** @type {number | undefined} */
let typing;

const isShown = () => Boolean(setup) && !part("make-view").hidden;

/** @param {import("../../shared/view.js").Visit} visit */
async function show(visit) {
  if (visit.setup !== setup) clearNote(); // It was said of another list.
  setup = visit.setup;
  work.turnTo(visit.params.get("sheet"));
  changeLanguage();
  if (!offered) {
    offered = await Promise.all([api.themes(), api.graphemes()]);
    changeLanguage();
  }
  await layOut();
}

function changeLanguage() {
  if (setup) prepareForm(setup, offered?.[0] ?? []);
  showGraphemes(offered?.[1] ?? []);
  showWork();
  showNote();
  showRemarks();
}

/**
 * Shows all that needs no request. The address names the sheet, so that each tab finds its own after a reload.
 * @param {number} [row] of the list, which is to have the focus
 */
function showWork(row) {
  record("make", { sheet: work.currentKey() });
  showFields();
  showEarlier(removeEarlier);
  showSheets();
  showList(row);
}

function leave() {
  stopDrawing();
  clearSheet();
}

function stopDrawing() {
  drawing.abort();
  drawing = new AbortController();
}

/** Lays the sheet out once typing has paused, in this tab or in another. */
function layOutSoon() {
  clearTimeout(typing);
  typing = setTimeout(() => isShown() && inTurn(layOut), 300);
}

/**
 * Shows a change to the puzzles: in the list at once, and then on the sheet.
 * @param {() => string} news
 * @param {number} [row] where it took place
 */
function showChange(news, row) {
  withdrawUndo();
  tell("make-news", () => ({ heading: news() }));
  showWork(row);
  inTurn(async () => {
    await layOut();
    if (row !== undefined) revealPuzzle(work.current().puzzles.slice(0, row).filter(isOnSheet).length);
  });
}

/**
 * Shows a change that was made far from the list's Undo button, and offers to undo it.
 * @param {() => string} news
 */
function showRemoval(news) {
  showChange(news);
  offerUndo(news, undo);
}

function undo() {
  if (!work.canUndo()) return;
  stopDrawing();
  work.undo();
  showChange(() => text.undone);
}

/** @param {work.Earlier} file */
function removeEarlier(file) {
  work.removeEarlier(file);
  showRemoval(() => text.removed(file.name));
  part("make-add-earlier").focus();
}

/**
 * Draws puzzles as the form now says, and hands them to a task.
 * @param {boolean} oneMore or else a whole new sheet
 * @param {(made: api.Made, wanted: number) => Promise<void> | void} then
 */
function draw(oneMore, then) {
  if (!form.reportValidity()) return;
  const [chosen, { signal }] = [choices(), drawing];
  inTurn(async () => {
    const order = { ...chosen.order(taughtNames()), ...(oneMore && { number: "1" }) };
    // With no grapheme given, the engine would allow them all.
    if (chosen.bySound && !order.taught) return then({ puzzles: [], obstacles: [/** @type {api.Obstacle} */ ({ kind: "taught-too-few" })] }, 1);
    const { puzzles, dropped, earlier } = work.current();
    const excludePairs = [...earlier.flatMap((file) => file.pairs), ...(oneMore ? [...puzzles.map(work.endsOf), ...dropped] : [])];
    const texts = { clues: chosen.ownClues, excludeWords: chosen.get("exclude-words"), excludePairs };
    return then(await waiting(() => text.drawing, api.draw(order, texts, signal)), Number(order.number));
  });
}

/**
 * Draws one puzzle, or says why there is none.
 * @param {(line: api.Line) => void} use
 */
function drawOne(use) {
  draw(true, (made) => {
    if (made.puzzles.length > 0) use(made.puzzles[0]);
    else tell("make-news", () => ({ heading: text.noOther, details: advice(made), bad: true }));
  });
}

/**
 * Shows the outcome of a new sheet, or of a file, and brings it into view.
 * @param {() => import("./notes.js").Note} note
 */
async function report(note) {
  withdrawUndo();
  tell("make-report", note);
  showWork();
  await layOut();
  part("make-paper").scrollTop = 0;
  const { top, bottom } = part("make-result").getBoundingClientRect();
  if (top >= 0 && bottom <= innerHeight) return;
  part("make-report").focus({ preventScroll: true }); // This also puts a phone's keyboard away.
  part("make-result").scrollIntoView();
}

function makeSheet() {
  stopDrawing();
  const lang = choices().get("lang"); // From now on, the list no longer follows the page's language.
  draw(false, (made, wanted) => {
    const count = made.puzzles.length;
    if (count > 0) work.start(made.puzzles, { ...(lang && { lang }), ...work.current().options });
    const details = () => [...advice(made), ...(made.remarks ?? []).filter(({ kind }) => kind === "names-left-out").map(describe)];
    return report(() => ({ heading: text.made(count, wanted), details: details(), bad: count < wanted }));
  });
}

/** @param {File} file */
async function openFile(file) {
  stopDrawing();
  const saved = await unwrap(file);
  const { puzzles, length = 0, obstacles = [], remarks = [], unread = [] } = await api.open(saved.puzzles);
  if (puzzles.length > 0) work.start(puzzles, { ...optionsLike(puzzles.map(api.puzzleOf), length, offered?.[0] ?? []), ...saved.options }, true);
  // The list shows the other remarks. These are about the file, and the puzzles no longer earn them.
  const changes = remarks.filter(({ kind }) => ["par-corrected", "answer-replaced", "other-list"].includes(kind));
  await report(() => ({
    heading: text.opened(file.name, puzzles.length, obstacles.length),
    details: [...obstacles, ...unread, ...changes].map(describeInFile),
    bad: obstacles.length > 0,
  }));
}

/** @param {File} file */
async function addEarlier(file) {
  const { pairs, unread } = await api.ends((await unwrap(file)).puzzles);
  work.addEarlier({ name: file.name, pairs });
  if (unread) await report(() => ({ heading: text.withPuzzleCount(file.name, pairs.length), details: unread.map(describeInFile) }));
  else showWork();
}

/** @param {api.Line} line */
const nameOf = (line) => chain(work.endsOf(line));

/** @param {api.Line} line */
const rowOf = (line) => work.current().puzzles.lastIndexOf(line);

function addOne() {
  drawOne((line) => {
    if (work.add(line)) showChange(() => text.added(nameOf(line)), rowOf(line));
    else tell("make-news", () => ({ heading: text.full(work.maxPuzzles), bad: true }));
  });
}

/**
 * @param {api.Line} line
 * @param {number} by
 */
function move(line, by) {
  work.move(line, by);
  const row = rowOf(line);
  showChange(() => text.moved(nameOf(line), row + 1), row);
}

onTools({
  up: (line) => move(line, -1),
  down: (line) => move(line, 1),
  link: (line) => copyLinks([api.puzzleOf(line)], choices().setup),
  drop(line) {
    const row = rowOf(line);
    work.drop(line);
    showChange(() => text.dropped(nameOf(line)), row);
  },
  replace: (old) => drawOne((line) => work.replace(old, line) && showChange(() => text.replaced(nameOf(old), nameOf(line)), rowOf(line))),
});

/** @type {(id: string, listener: (event: MouseEvent) => void) => void} */
const onClick = (id, listener) => part(id).addEventListener("click", listener);

/**
 * Makes a button ask for files. One that cannot be used is named beside the sheet, and does not stop the rest.
 * @param {string} id
 * @param {string} inputId
 * @param {(file: File) => Promise<void>} use
 */
function onFiles(id, inputId, use) {
  const input = byId(inputId, HTMLInputElement);
  onClick(id, () => input.click());
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // The same file can then be chosen again.
    inTurn(async () => {
      clearNote();
      for (const file of files) {
        await waiting(() => text.reading(file.name), use(file)).catch((error) => {
          if (!(error instanceof RequestError)) throw error;
          return report(() => ({ heading: text.notOpened(file.name), details: [describeError(error, text.errors)], bad: true }));
        });
      }
    });
  });
}

keepPlaceOnTabClick("make");
work.sheets.watch(() => {
  if (!isShown()) return;
  showWork();
  layOutSoon();
});
ticks.watch(showTicks);
watchForm((changesSheet) => {
  record("make", { sheet: work.currentKey() });
  if (!changesSheet) return;
  showSheets();
  layOutSoon();
});
// The form has no submit button, so that Enter in a field cannot turn from the sheet that is being edited to a new one.
form.addEventListener("keydown", ({ key, target, isComposing, keyCode }) => {
  if (key !== "Enter" || isComposing || keyCode === 229 || !(target instanceof HTMLInputElement)) return;
  const ends = ["from", "to"];
  if (work.current().puzzles.length === 0) makeSheet();
  else if (ends.includes(target.name) && ends.every((end) => choices().get(end).trim())) addOne();
});
onClick("make-draw", makeSheet);
part("make-sheets").addEventListener("change", () => {
  stopDrawing();
  work.turnTo(byId("make-sheets", HTMLSelectElement).value);
  clearNote();
  showWork();
  inTurn(layOut);
});
onClick("make-remove", ({ detail }) => {
  if (detail > 1) return; // A double click would remove the next sheet too.
  stopDrawing();
  work.removeSheet();
  showRemoval(() => text.sheetRemoved);
});
onFiles("make-open", "make-open-file", openFile);
onFiles("make-add-earlier", "make-earlier-files", addEarlier);
onClick("make-add", addOne);
onClick("make-undo", undo);
onClick("make-links", () => copyLinks(work.current().puzzles.filter(isOnSheet).map(api.puzzleOf), choices().setup));
watchOutput();

/** @type {import("../../shared/view.js").View} */
export const view = { text, show, clear: clearSheet, leave, changeLanguage };
