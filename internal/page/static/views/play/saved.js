// The games and choices that the browser keeps. Each game is a record of its own.

import { toQuery } from "../../shared/address.js";
import { readString, settings, Table } from "../../shared/store/table.js";
import { isDay } from "./calendar.js";
import { gameValues, isSolved, readState } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {State & {list: string, par: number}} SavedGame its list is "" for the embedded ones
 * @typedef {"unit" | "length" | "level"} Choice
 */

/** @type {Table<SavedGame>} */
const games = new Table("games", {
  version: 2,
  read: (game) => (isWhole(game) ? game : undefined),
  merge: (kept, brought) => (!isSolved(kept) && (isSolved(brought) || brought.rung.length > kept.rung.length) ? brought : kept),
  former: { item: "play", records: fromVersion1 },
});

/** @type {Table<string>} The first release kept one game, as the query of its link. */
const firstGame = new Table("first-game", { version: 1, read: String, former: { item: "daily", records: (query) => [["daily", query]] } });

/** @type {Table<string>} */
const unentered = new Table("play-letters", { version: 1, read: readString });

/** @type {import("../../shared/draft.js").Texts} what was typed and not yet entered, by its game's key */
export const letters = {
  get: (key) => unentered.get(key),
  set: (key, text) => (text ? unentered.set(key, text) : unentered.delete(key)),
  watch: (listener) => unentered.watch(listener),
};

/** @param {SavedGame} game */
function isWhole(game) {
  const texts = [game.list, game.from, game.to, game.day, game.told, ...game.rung, ...Object.values(game.rules)];
  const numbers = [game.hints, game.par, game.again];
  return Array.isArray(game.rung) && texts.every((text) => typeof text === "string") && numbers.every(Number.isInteger) && (!game.day || isDay(game.day));
}

/**
 * Version 1 was a single item, with the choices and all the games.
 * @param {string} text
 * @returns {[string, SavedGame][] | undefined}
 */
function fromVersion1(text) {
  const stored = JSON.parse(text);
  if (stored.version !== 1) return undefined;
  for (const [name, value] of Object.entries(stored.choices ?? {})) {
    if (!chosen(/** @type {Choice} */ (name))) choose(/** @type {Choice} */ (name), value);
  }
  /** @type {any[]} */
  const oldGames = stored.games;
  return oldGames.flatMap((old) => {
    if (!Array.isArray(old?.rung)) return [];
    const { unit, digraphs = "", ...rest } = old;
    // The engine's order, in which a game's digraphs are now kept.
    const sorted = [...new Set(String(digraphs).split(/[,;]/).filter(Boolean))].sort().join();
    const game = { ...rest, again: 0, rules: { ...(unit === "jamo" && { unit }), ...(sorted && { digraphs: sorted }) } };
    return isWhole(game) ? [/** @type {[string, SavedGame]} */ ([keyOf(game.list, game), game])] : [];
  });
}

/**
 * @param {string} list
 * @param {State} state
 */
export function keyOf(list, state) {
  const values = toQuery({ ...gameValues(state), list });
  values.sort();
  return String(values);
}

/** @param {Choice} name */
export const chosen = (name) => settings.get(`play-${name}`);

/** @type {(name: Choice, value: string) => unknown} */
export const choose = (name, value) => settings.set(`play-${name}`, value);

/** @type {(list: string, state: State) => SavedGame | undefined} */
export const find = (list, state) => games.get(keyOf(list, state));

/** @type {(list: string) => SavedGame[]} the latest last */
export const all = (list) => games.all().flatMap(({ value }) => (value.list === list ? [value] : []));

/** @param {string} list */
export const dailyGames = (list) => all(list).filter((game) => game.day && !game.again);

/**
 * Returns the game that an address resumes. One that names no day also finds the daily game of its
 * pair. The reverse is not so, as a pair that was played before its day does not count for that day.
 * @param {string} list
 * @param {State} state
 */
export function resume(list, state) {
  const own = find(list, state);
  if (own || state.day) return own;
  return all(list).findLast((game) => keyOf(list, { ...game, day: "" }) === keyOf(list, state));
}

/**
 * Returns the first game of a puzzle that is not solved, whether or not it has been begun.
 * @param {string} list
 * @param {State} state
 */
export function nextGo(list, state) {
  for (let again = 0; ; again++) {
    const game = resume(list, { ...state, again });
    if (!game || !isSolved(game)) return again;
  }
}

/** @param {SavedGame} game takes the place of the last state of that game, unless that was a solution */
export function save(game) {
  games.update(keyOf(game.list, game), (old) => (old && isSolved(old) ? old : game));
}

/** @param {() => void} listener */
export const watch = (listener) => games.watch(listener);

/** Returns the one game that the first release kept, if there is one. */
export function firstReleaseGame() {
  const state = readState(new URLSearchParams(firstGame.get("daily")));
  return state.from && state.to && state.day ? state : undefined;
}
