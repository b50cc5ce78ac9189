// The list of puzzles, each with its buttons, and the list of sheets.

import { byId, dim, html, part } from "../../shared/dom.js";
import { chain } from "../../shared/text.js";
import { puzzleOf } from "./api.js";
import { iconButton } from "./icons.js";
import { describe } from "./notes.js";
import { text } from "./text.js";
import { canUndo, current, currentKey, endsOf, maxPuzzles, sheets } from "./work.js";

/** @import { Line, Obstacle, Sheet } from "./api.js" */
/** @import { Icon } from "./icons.js" */
/** @typedef {Record<Icon, (line: Line) => void>} Actions */

/** @type {Icon[]} */
const tools = ["up", "down", "replace", "link", "drop"];

/** @type {Map<Line, Obstacle>} the puzzles that the present word list does not allow */
let leftOff = new Map();
/** @type {Map<Line, Obstacle[]>} */
let remarks = new Map();

/** @type {Line[]} those that the list shows */
let listed = [];
/** @type {Actions} */
let actions;

/** @param {Actions} given what the buttons of a row do */
export function onTools(given) {
  actions = given;
}

/** @param {Line} line */
export const isOnSheet = (line) => !leftOff.has(line) && listed.indexOf(line) < maxPuzzles;

/**
 * Keeps what a sheet says of each puzzle.
 * @param {Line[]} lines those that it was made from
 * @param {Sheet} sheet
 */
export function markPuzzles(lines, sheet) {
  leftOff = new Map(sheet.obstacles?.map((obstacle) => [lines[obstacle.line - 1], obstacle]));
  remarks = new Map(lines.map((line, i) => [line, sheet.remarks?.filter((remark) => remark.line === i + 1) ?? []]));
}

/**
 * Draws the list afresh. If one of its buttons has the focus, that stays in the same row, or goes to another.
 * @param {number} [focusRow]
 */
export function showList(focusRow) {
  const [list, focused] = [part("make-puzzles"), document.activeElement];
  const oldRow = [...list.children].findIndex((item) => item.contains(focused));
  let number = 0;
  listed = current().puzzles;
  const rows = listed.map((line, i) => row(line, i, isOnSheet(line) ? ++number : 0));
  // A button that is replaced while it is held down loses its click.
  if (rows.length !== list.children.length || rows.some((each, i) => !each.isEqualNode(list.children[i]))) list.replaceChildren(...rows);
  part("make-editor").hidden = listed.length === 0 && !canUndo();
  dim("make-undo", !canUndo());
  dim("make-links", number === 0);
  if (oldRow < 0) return;
  const item = list.children[Math.min(focusRow ?? oldRow, list.children.length - 1)];
  const button = [...(item?.querySelectorAll("button") ?? [])].find((each) => each.dataset.icon === focused?.getAttribute("data-icon"));
  (button ?? part("make-undo")).focus({ preventScroll: true });
  if (focusRow !== undefined) button?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Line} line
 * @param {number} index
 * @param {number} number on the sheet, or 0 if it is left off
 */
function row(line, index, number) {
  const { from, to, ladder, difficulty, graphemes } = puzzleOf(line);
  const pair = chain([from, to]);
  /** @type {Partial<Record<Icon, boolean>>} */
  const idle = { up: index === 0, down: index === listed.length - 1, link: number === 0 };
  const buttons = tools.map((tool) => {
    const button = iconButton(tool, text.tools[tool](pair), () => idle[tool] || actions[tool](listed[index]));
    button.ariaDisabled = idle[tool] ? "true" : null;
    return button;
  });
  const obstacle = leftOff.get(line);
  const reason = obstacle ? describe(obstacle) : text.full(maxPuzzles);
  const warnings = number === 0 ? [`${text.leftOff} ${reason}`] : (remarks.get(line) ?? []).map(describe);
  return html(
    "li",
    {},
    html("b", {}, number ? `${number}. ${pair}` : pair),
    html("span", { class: "make-tools" }, ...buttons),
    html("p", { class: "make-aside" }, html("bdi", {}, ladder.join(" ")), graphemes ? "" : ` · ${text.score(difficulty)}`),
    ...warnings.map((warning) => html("p", { class: "make-warning" }, warning)),
  );
}

/** Offers every stored sheet, the newest first, by its title or else its first puzzle. */
export function showSheets() {
  const all = sheets.all().sort((a, b) => (a.key < b.key ? 1 : -1));
  const choice = (/** @type {(typeof all)[number]} */ { key, value: { options, puzzles } }) => {
    const name = [options.title?.trim(), puzzles[0] && chain(endsOf(puzzles[0]))].filter(Boolean).join(": ");
    return html("option", { value: key }, text.withPuzzleCount(name || text.untitled, puzzles.length));
  };
  const select = byId("make-sheets", HTMLSelectElement);
  select.replaceChildren(...all.map(choice));
  select.value = currentKey();
  part("make-shelf").hidden = all.length < 2 && !all[0]?.value.puzzles.length;
}
