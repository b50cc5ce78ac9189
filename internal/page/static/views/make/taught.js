// The graphemes that the class has been taught. They belong to the class, and so outlast any sheet.

import { readStrings, Table } from "../../shared/store/table.js";

/** @import { Grapheme } from "./api.js" */

/** @type {Table<string[]>} the names that --taught takes */
export const ticks = new Table("phonics", { version: 1, read: readStrings });

const key = "taught";

/** The stages that are ticked until the teacher has chosen. They hold the single letters. */
const firstStages = 2;

export const hasTicked = () => ticks.get(key) !== undefined;

/**
 * Returns the names of those that are ticked, in teaching order.
 * @param {Grapheme[]} graphemes
 */
export function taught(graphemes) {
  const names = ticks.get(key);
  return graphemes.filter(({ name, stage }) => (names ? names.includes(name) : stage <= firstStages)).map(({ name }) => name);
}

/**
 * @param {Grapheme[]} graphemes all that there are
 * @param {string[]} names
 * @param {boolean} on
 */
export function tick(graphemes, names, on) {
  ticks.update(key, (now = taught(graphemes)) => [...now.filter((name) => !names.includes(name)), ...(on ? names : [])]);
}
