// What the view tells its reader. A note is kept as a function, so that it can be worded again in another language.

import { html, part } from "../../shared/dom.js";
import { chain } from "../../shared/text.js";
import { text } from "./text.js";

/** @import { Made, Obstacle } from "./api.js" */
/**
 * @typedef {"make-report" | "make-news"} Place above the sheet, or under the list of puzzles
 * @typedef {{heading: string, details?: string[], bad?: boolean, extra?: Node}} Note
 */

/** @type {{place: Place, word: () => Note} | undefined} */
let latest;

/** More details than these would push the sheet out of sight. */
const maxDetails = 5;

/**
 * Shows a note in place of any other.
 * @param {Place} place
 * @param {() => Note} note
 */
export function tell(place, note) {
  latest = { place, word: note };
  showNote();
}

export function clearNote() {
  latest = undefined;
  showNote();
}

export function showNote() {
  for (const place of /** @type {Place[]} */ (["make-report", "make-news"])) {
    const note = latest?.place === place ? latest.word() : undefined;
    part(place).className = note?.bad ? "notice make-short" : "notice";
    part(place).replaceChildren(...(note ? elementsOf(note) : []));
  }
}

/** @param {Note} note */
function elementsOf({ heading, details = [], extra }) {
  const shown = details.length > maxDetails ? [...details.slice(0, maxDetails - 1), text.andMore(details.length - maxDetails + 1)] : details;
  const list = shown.length > 0 ? html("ul", {}, ...shown.map((detail) => html("li", {}, detail))) : undefined;
  return [html("p", {}, heading), list, extra].filter((element) => element !== undefined);
}

/** @param {Obstacle} obstacle */
export const describe = (obstacle) => text.obstacles[obstacle.kind]?.(obstacle) ?? text.otherObstacle;

/**
 * Describes an obstacle in a file, starting with its line and its puzzle if it has them.
 * @param {Obstacle} obstacle
 */
export function describeInFile(obstacle) {
  const { line, from, to } = obstacle;
  return line ? text.atLine(line, from ? chain([from, to]) : "", describe(obstacle)) : describe(obstacle);
}

/**
 * Says which conditions to loosen.
 * @param {Made} made
 */
export const advice = ({ obstacles = [], stopped }) => (stopped ? [text.stopped] : obstacles.map(describe));
