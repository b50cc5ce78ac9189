// The routes under /ui/, and the shapes of their answers.

import { toQuery } from "./address.js";

/**
 * @typedef {object} Setup
 * @property {boolean} own the server has its user's list in place of the embedded ones
 * @property {string} lang the list that the server was told to use, if any
 * @property {boolean} hangul
 * @property {boolean} hasCommon
 * @property {string} moves the default, as are unit and common
 * @property {string} unit
 * @property {boolean} common
 *
 * @typedef {object} Rung
 * @property {string} word
 * @property {string[]} letters
 * @property {"substitute" | "add" | "remove" | "anagram"} [move] from the rung before
 * @property {number} at the index of the letter concerned
 *
 * @typedef {object} Facts why there is no ladder
 * @property {{word: string, skipped?: string, suggestions?: string[]}[]} [unlisted]
 * @property {[number, number]} [islands]
 * @property {number} [with_add_remove]
 * @property {number} [without_common]
 *
 * @typedef {"empty-list" | "length-mismatch" | "target-unlisted" | "disconnected" | "constraints" | "limit"} Reason
 *
 * @typedef {object} Solution
 * @property {string} from
 * @property {string} to
 * @property {Reason} [reason]
 * @property {string} [count]
 * @property {Rung[]} rungs
 * @property {string} [picture] an SVG document, unless it would be too large
 * @property {Facts} facts
 *
 * @typedef {"unlisted" | "wrong-length" | "illegal-move" | "repeated"} Fault
 *
 * @typedef {object} Game
 * @property {Rung[]} rungs the start, and the words played up to the first that is refused
 * @property {Rung} target
 * @property {{word: string, fault: Fault}} [refused]
 * @property {string[] | null} shortest
 * @property {{steps_left: number | null, position: number | null, next: string | null}} hint
 *
 * @typedef {"bfs" | "bidirectional" | "astar" | "greedy" | "dfs" | "backtrack"} Strategy
 *
 * @typedef {object} SearchEvent
 * @property {"queue" | "expand" | "found" | "prune" | "retreat"} event
 * @property {string} word
 * @property {string} [parent]
 * @property {number} depth
 * @property {boolean} [backward]
 * @property {string[]} frontier
 * @property {number[]} priorities
 * @property {number} frontier_size
 *
 * @typedef {object} Run
 * @property {Strategy} strategy
 * @property {SearchEvent[]} events
 * @property {boolean} complete the events are all there
 * @property {string[] | null} ladder
 * @property {number} expanded
 * @property {boolean} stopped
 *
 * @typedef {object} Lesson
 * @property {string} paste
 * @property {string[][]} cases the ends of each case in the paste
 * @property {string} from
 * @property {string} to
 * @property {number | null} par
 * @property {Reason} [reason]
 * @property {number} size the case's words, its ends included
 * @property {string[]} words those to draw, the start first
 * @property {[number, number][]} links pairs of indices into words
 * @property {Run[]} runs
 */

/** The server's refusal of a request, or with the code "offline", its silence. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

let pending = new AbortController();

/** Drops the requests under way, which stops their searches. They fail with an AbortError. */
export function abandon() {
  pending.abort();
  pending = new AbortController();
}

/**
 * @param {string} route
 * @param {import("./address.js").Values} values
 * @param {RequestInit} [options]
 */
async function ask(route, values, options) {
  const { signal } = pending;
  let response, body;
  try {
    response = await fetch(`ui/${route}?${toQuery(values)}`, { signal, ...options });
    body = await response.json();
  } catch {
    signal.throwIfAborted();
    throw new Refusal(response?.status === 431 ? "too-large" : "offline", "");
  }
  signal.throwIfAborted();
  if (!response.ok) throw new Refusal(body.code, body.error);
  return body;
}

/** @returns {Promise<Setup>} */
export const setup = () => ask("setup", {});

/** @type {(query: {from: string, to: string, moves: string, unit: string, common: string}) => Promise<Solution>} */
export const solve = (query) => ask("solve", query);

/** @type {(order: {seed: string, lang?: string, unit: string}) => Promise<{from?: string, to?: string}>} */
export const deal = (order) => ask("deal", order);

/** @type {(state: {from: string, to: string, unit: string, rung: string[]}) => Promise<Game>} */
export const game = (state) => ask("game", state);

/** @type {(choice: {left: string, right: string, number: string}, paste: string) => Promise<Lesson>} */
export const lesson = (choice, paste) => ask("lesson", choice, { method: "POST", body: paste });
