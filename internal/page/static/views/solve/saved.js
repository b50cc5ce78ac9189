// Words that were typed and not yet submitted. They belong to the question that was on show, so a link opens with its own.

import { Table } from "../../shared/store/table.js";

/** @type {Table<string[]>} the start and the target, by the words that the address named */
export const typedWords = new Table("solve-words", {
  version: 1,
  read: ([from, to]) => (typeof from === "string" && typeof to === "string" ? [from, to] : undefined),
});
