// The form: it shows the sheet's options, and stores each one as it is changed.

import { target } from "../../shared/backend.js";
import { byId, html, part } from "../../shared/dom.js";
import { sharedText } from "../../shared/text.js";
import { puzzleOf } from "./api.js";
import { iconButton } from "./icons.js";
import { Choices, switched } from "./options.js";
import { text } from "./text.js";
import * as work from "./work.js";

/** @import { Setup } from "../../shared/api.js" */
/** @import { Theme } from "./api.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

export const form = byId("make-form", HTMLFormElement);
const fields = /** @type {Field[]} */ ([...form.querySelectorAll("[name]")]);

/** The fields that change the sheet at once. The others are for the next puzzles to be drawn. */
const sheetFields = ["title", "clues", "own-clues", "word-bank"];

/** @type {Setup} */
let setup;

/** @type {(field: Field) => field is HTMLInputElement & {type: "checkbox"}} */
const isSwitch = (field) => field.type === "checkbox";

export function choices() {
  const { options, puzzles } = work.current();
  return new Choices(options, setup, puzzles.length > 0 ? puzzleOf(puzzles[0]) : undefined);
}

/**
 * Fits the form to a word list and to the present language.
 * @param {Setup} listSetup
 * @param {Theme[]} themes
 */
export function prepareForm(listSetup, themes) {
  setup = listSetup;
  form.inert = false; // Until now, its fields did not show what is stored.
  const named = themes.map(({ name, titles, family }) => ({ name, title: titles[sharedText.code], family }));
  named.sort((a, b) => Number(a.family) - Number(b.family) || a.title.localeCompare(b.title, sharedText.code));
  form.querySelector("[name=theme]")?.replaceChildren(
    ...[...text.themeChoices, ...named].map(({ name, title }) => html("option", { value: name }, title)),
  );
  for (const field of fields) field.setAttribute("placeholder", text.examples[field.dataset.example ?? ""] ?? "");
  part("make-own").hidden = target !== "site" || setup.own;
}

export function showFields() {
  const chosen = choices();
  for (const field of fields) {
    const value = chosen.all[field.name] ?? "";
    if (isSwitch(field)) field.checked = Boolean(value);
    else if (field.value !== value) field.value = value; // A needless write would break an input method's composition.
    field.disabled = !chosen.applies(field.name);
    field.closest("label, fieldset")?.toggleAttribute("hidden", field.disabled);
  }
  part("make-taught").hidden = !chosen.bySound;
  part("make-scores").hidden = !chosen.applies("difficulty-low");
  // Options that are out of sight still count, so the summary says how many there are.
  const hidden = fields.filter((field) => part("make-more").contains(field) && chosen.get(field.name).trim());
  const inUse = new Set(hidden.map((field) => field.name.replace(/-(low|high)$/, ""))).size + Math.sign(work.current().earlier.length);
  part("make-more").querySelector("summary")?.replaceChildren(text.more(inUse));
}

/** @param {(file: work.Earlier) => void} remove */
export function showEarlier(remove) {
  const row = (/** @type {work.Earlier} */ file) =>
    html("li", {}, html("span", {}, text.withPuzzleCount(file.name, file.pairs.length)), iconButton("drop", text.removeFile(file.name), () => remove(file)));
  part("make-earlier").replaceChildren(...work.current().earlier.map(row));
}

/** @param {(changesSheet: boolean) => void} onChange */
export function watchForm(onChange) {
  form.addEventListener("input", (event) => {
    const field = fields.find((each) => each === event.target);
    if (!field) return;
    const changed = { [field.name]: isSwitch(field) ? switched(field.checked) : field.value };
    if (field.name === "own-clues" && field.value) changed.clues = "true";
    if (field.name === "lang") changed.length = ""; // Four syllables are not like four letters.
    work.setOptions(changed, sheetFields.includes(field.name));
    showFields();
    onChange(sheetFields.includes(field.name));
  });
  // A browser cannot point at a fault in a field that is folded away.
  part("make-more").addEventListener("invalid", () => part("make-more").setAttribute("open", ""), true);
  part("make-own").addEventListener("click", () => part("list-open").click());
}
