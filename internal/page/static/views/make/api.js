// The Make view's requests, and the shapes of their answers.

import { ask } from "../../shared/transport.js";

/** @import { Values } from "../../shared/address.js" */

/**
 * @typedef {string} Line a puzzle as JSON. It is kept as text, since JavaScript would round a long seed
 * @typedef {[string, string]} Ends
 *
 * @typedef {object} Puzzle
 * @property {string} from
 * @property {string} to
 * @property {number} steps
 * @property {string[]} ladder
 * @property {number} difficulty
 * @property {string} moves
 * @property {string} unit
 * @property {string} [theme]
 * @property {number} [par] of a chain
 * @property {(string | null)[]} [clues]
 * @property {string} [digraphs]
 * @property {string[][]} [graphemes] of each word in a chain by sound, which also has the next three
 * @property {string} [taught]
 * @property {string} [focus]
 * @property {string} [change]
 *
 * @typedef {object} Obstacle what kept a puzzle back, or a remark on one; its kind says which fields are set
 * @property {string} kind
 * @property {string} from
 * @property {string} to
 * @property {number} line
 * @property {string} word
 * @property {string[]} words
 * @property {number} number
 * @property {string} count
 * @property {string} fault
 * @property {{word: string, suggestions?: string[]}} [unlisted]
 *
 * @typedef {object} Made
 * @property {Line[]} puzzles
 * @property {number} [length] the letters in the first puzzle's start
 * @property {Obstacle[]} [obstacles]
 * @property {Obstacle[]} [remarks]
 * @property {Obstacle[]} [unread] the lines of a file that were passed over, in whole or in part
 * @property {boolean} [stopped]
 *
 * @typedef {Made & {html?: string, csv?: string}} Sheet
 * @typedef {{name: string, titles: Record<string, string>, family: boolean}} Theme
 * @typedef {{name: string, spelling: string, example: string, stage: number}} Grapheme
 */

/** @type {(line: Line) => Puzzle} */
export const puzzleOf = (line) => JSON.parse(line);

/** @type {(order: Values, texts: {clues: string, excludeWords: string, excludePairs: Ends[]}, signal: AbortSignal) => Promise<Made>} */
export const draw = (order, texts, signal) => ask("make/draw", order, JSON.stringify(texts), { signal });

/** @type {(options: Values, puzzles: Line[], clues: string) => Promise<Sheet>} */
export const sheet = (options, puzzles, clues) => ask("make/sheet", options, JSON.stringify({ puzzles, clues }));

/** @type {(file: Blob) => Promise<Made>} */
export const open = (file) => ask("make/open", {}, file);

/** @type {(file: Blob) => Promise<{pairs: Ends[], unread?: Obstacle[]}>} */
export const ends = (file) => ask("make/ends", {}, file);

/** @type {() => Promise<Theme[]>} */
export const themes = () => ask("make/themes", {});

/** @type {() => Promise<Grapheme[]>} */
export const graphemes = () => ask("make/graphemes", {});
