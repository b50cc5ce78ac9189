// The case that the reader last typed, which the browser keeps.

import { Table } from "../../shared/store/table.js";

/** @typedef {{text: string, loaded: boolean}} Draft once it has been loaded, the history holds it too */

/** @type {Table<Draft>} */
const drafts = new Table("cases", {
  version: 1,
  read: ({ text, loaded }) => (typeof text === "string" ? { text, loaded: Boolean(loaded) } : undefined),
});

export const key = "typed";

/** @type {(text: string, loaded: boolean) => unknown} */
export const keepDraft = (text, loaded) => drafts.set(key, { text, loaded });

/** @param {() => void} listener */
export const watchDraft = (listener) => drafts.watch(listener);

export function hasUnloadedDraft() {
  const draft = drafts.get(key);
  return Boolean(draft?.text && !draft.loaded);
}

/**
 * Returns the text for the form. What was typed and not yet loaded gives way to nothing.
 * @param {string} linked the case in the address, if there is one
 * @param {string} example
 */
export function textForForm(linked, example) {
  const typed = drafts.get(key)?.text;
  return (hasUnloadedDraft() ? typed : linked) || typed || example;
}
