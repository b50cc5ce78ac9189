// What Make's text has in common in every language.

/**
 * Lists the words that an obstacle names, and trails off if it counts more.
 * @param {import("./api.js").Obstacle} obstacle
 * @param {string} [end] follows a list that is whole
 */
export const someWords = ({ words, number }, end = "") => words.join(", ") + (number > words.length ? ", …" : end);
