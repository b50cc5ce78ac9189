// The sheets that the browser keeps. Each is a record of its own, so a new one replaces nothing.
// Every change, and every undoing of one, starts from the record as it is now, and so keeps what
// another tab has done. Later releases must read version 1, of which e2e/testdata has a sample.

import { Table } from "../../shared/store/table.js";
import { puzzleOf } from "./api.js";

/** @import { Ends, Line } from "./api.js" */

/**
 * @typedef {{name: string, pairs: Ends[]}} Earlier a file of puzzles that must not come again
 *
 * @typedef {object} Work one sheet, and the form as it was left
 * @property {Record<string, string>} options the fields that were changed, by name
 * @property {Line[]} puzzles
 * @property {Ends[]} dropped since the sheet was made, so that they do not come back
 * @property {Earlier[]} earlier
 * @property {boolean} kept it has been opened from a file, edited, printed or saved, so only its owner removes it
 */

/** The most puzzles that the engine lays out on one sheet. */
export const maxPuzzles = 400;

/** People draw many sheets before they like one. Of those that they never touched, only this many are sure to stay. */
const maxUntouched = 20;

/** @type {Work} */
const blank = { options: {}, puzzles: [], dropped: [], earlier: [], kept: false };

/** @param {unknown} line */
function isPuzzle(line) {
  try {
    return Array.isArray(puzzleOf(String(line)).ladder);
  } catch {
    return false;
  }
}

/** @type {(value: any) => Work | undefined} */
function read({ options, puzzles, dropped, earlier, kept }) {
  if (![puzzles, dropped, earlier].every(Array.isArray)) return undefined;
  return { options: { ...options }, puzzles: puzzles.filter(isPuzzle), dropped, earlier, kept: Boolean(kept) };
}

/** Keys sort by age, and those of two browsers do not meet in a file of work. */
const newKey = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** @type {(text: string) => [string, Work][] | undefined} */
function fromFirstRelease(text) {
  const stored = JSON.parse(text);
  const work = stored.version === 1 ? read({ ...stored, kept: true }) : undefined;
  if (work?.options.kind === "chains") work.options["by-sound"] = ""; // Its chains went by letters.
  return work && [[newKey(), work]];
}

/** @type {Table<Work>} */
export const sheets = new Table("sheets", { version: 1, read, former: { item: "make", records: fromFirstRelease } });

/** This tab's sheet. Another tab may be on another. */
let key = "";

/** Returns the key of this tab's sheet. If it has none, or that has gone, it takes the one that was changed last. */
export function currentKey() {
  if (!sheets.get(key)) key = sheets.all().at(-1)?.key ?? "";
  return key;
}

export const current = () => sheets.get(key) ?? sheets.get(currentKey()) ?? blank;

/** @param {string | null} wanted the key of a sheet, which is passed over if there is none */
export function turnTo(wanted) {
  if (wanted && sheets.get(wanted)) key = wanted;
}

/** @param {(work: Work) => Partial<Work>} change */
function update(change) {
  key = currentKey() || newKey();
  sheets.update(key, (work = blank) => ({ ...work, ...change(work) }));
}

/**
 * @param {Record<string, string>} options
 * @param {boolean} showOnSheet they are part of the sheet, and not only an order for the next puzzles
 */
export function setOptions(options, showOnSheet) {
  update((work) => ({ options: { ...work.options, ...options }, kept: work.kept || showOnSheet }));
}

export const keep = () => update(() => ({ kept: true }));

/** @type {(() => void)[]} */
const undoStack = [];

export const canUndo = () => undoStack.length > 0;

export const undo = () => undoStack.pop()?.();

/** Notes the present sheet, and returns a function that turns back to it, and stores it again if it has gone. */
function bookmark() {
  const [work, marked] = [current(), key];
  return () => {
    if (!sheets.get(marked)) sheets.set(marked, work);
    key = marked;
  };
}

/**
 * Makes a change that can be undone.
 * @param {(work: Work) => Partial<Work>} change
 * @param {(work: Work) => Partial<Work>} reverse
 */
function edit(change, reverse) {
  update((work) => ({ ...change(work), kept: true }));
  const turnBack = bookmark();
  undoStack.push(() => {
    turnBack();
    update(reverse);
  });
}

/**
 * Turns to a new sheet, and leaves the present one as it is.
 * @param {Line[]} puzzles
 * @param {Record<string, string>} options
 * @param {boolean} [arranged] a person chose these puzzles, as in a file
 */
export function start(puzzles, options, arranged = false) {
  const old = current();
  const isOnlyForm = old.puzzles.length + old.dropped.length === 0 && Object.entries(old.options).every(([name, value]) => options[name] === value);
  if (key && !isOnlyForm) undoStack.push(bookmark());
  if (!key || !isOnlyForm) key = newKey();
  sheets.set(key, { ...blank, options, puzzles, earlier: old.earlier, kept: arranged || (isOnlyForm && old.kept) });
  prune();
}

/** Deletes the oldest untouched sheets. A form may hold what was typed, so the last sheet to have each form stays. */
function prune() {
  const untouched = sheets.all().filter(({ value }) => !value.kept);
  const forms = untouched.map(({ value }) => JSON.stringify([value.options, value.earlier]));
  for (const [i, each] of untouched.slice(0, -maxUntouched).entries()) {
    if (forms.includes(forms[i], i + 1)) sheets.delete(each.key);
  }
}

export function removeSheet() {
  if (!currentKey()) return;
  undoStack.push(bookmark());
  sheets.delete(key);
}

/**
 * @param {Line} line
 * @returns {Ends}
 */
export function endsOf(line) {
  const { from, to } = puzzleOf(line);
  return [from, to];
}

/**
 * Returns a list without the last item that equals one.
 * @template T
 * @param {T[]} list
 * @param {T} item
 */
function without(list, item) {
  const at = list.findLastIndex((each) => JSON.stringify(each) === JSON.stringify(item));
  return at < 0 ? list : list.toSpliced(at, 1);
}

/** @type {(list: Line[], old: Line, line: Line) => Line[]} */
const swapped = (list, old, line) => (list.includes(old) ? list.with(list.indexOf(old), line) : [...list, line]);

/** @type {(list: Line[], line: Line, by: number) => Line[]} */
const shifted = (list, line, by) => (list.includes(line) ? without(list, line).toSpliced(Math.max(0, list.lastIndexOf(line) + by), 0, line) : list);

// A puzzle is named by its line and not by its place, which another tab may have changed.

/**
 * Reports whether the sheet had room.
 * @param {Line} line
 */
export function add(line) {
  if (current().puzzles.length >= maxPuzzles) return false;
  edit(
    ({ puzzles }) => ({ puzzles: [...puzzles, line] }),
    ({ puzzles }) => ({ puzzles: without(puzzles, line) }),
  );
  return true;
}

/**
 * @param {Line} line
 * @param {number} by places down the list
 */
export function move(line, by) {
  edit(
    ({ puzzles }) => ({ puzzles: shifted(puzzles, line, by) }),
    ({ puzzles }) => ({ puzzles: shifted(puzzles, line, -by) }),
  );
}

/** @param {Line} line */
export function drop(line) {
  const at = current().puzzles.lastIndexOf(line);
  if (at < 0) return;
  edit(
    ({ puzzles, dropped }) => ({ puzzles: without(puzzles, line), dropped: [...dropped, endsOf(line)] }),
    ({ puzzles, dropped }) => ({ puzzles: puzzles.toSpliced(at, 0, line), dropped: without(dropped, endsOf(line)) }),
  );
}

/**
 * Reports whether the old puzzle was still there.
 * @param {Line} old
 * @param {Line} line
 */
export function replace(old, line) {
  if (!current().puzzles.includes(old)) return false;
  edit(
    ({ puzzles, dropped }) => ({ puzzles: swapped(puzzles, old, line), dropped: [...dropped, endsOf(old)] }),
    ({ puzzles, dropped }) => ({ puzzles: swapped(puzzles, line, old), dropped: without(dropped, endsOf(old)) }),
  );
  return true;
}

/** @param {Earlier} file */
export const addEarlier = (file) => update(({ earlier }) => ({ earlier: [...earlier, file] }));

/** @param {Earlier} file */
export function removeEarlier(file) {
  edit(
    ({ earlier }) => ({ earlier: without(earlier, file) }),
    ({ earlier }) => ({ earlier: [...earlier, file] }),
  );
}
