// The rung being typed. The tiles only mirror the field, whose value is left alone while the
// player types: writing to it would break an input method's composition.

import { byId, html, ignoreComposingEnter, part } from "./dom.js";

const form = byId("entry", HTMLFormElement);
const field = byId("rung", HTMLInputElement);
const segmenter = new Intl.Segmenter();
let blanks = 0;

/** @param {string} word */
const lettersOf = (word) => Array.from(segmenter.segment(word), ({ segment }) => segment);

function mirror() {
  const letters = lettersOf(field.value);
  const length = Math.max(blanks, letters.length);
  const [start, end] = [field.selectionStart, field.selectionEnd].map((at) => lettersOf(field.value.slice(0, at ?? 0)).length);
  const tiles = Array.from({ length }, (_, i) => {
    const tile = html("span", { class: i < letters.length ? "tile" : "tile blank" }, letters[i] ?? "");
    tile.classList.toggle("caret", i === Math.min(start, length - 1) || (start <= i && i < end));
    return tile;
  });
  part("entry-tiles").replaceChildren(...tiles);
}

/** @param {number} letters how many blanks to show; 0 hides the entry */
export function open(letters) {
  blanks = letters;
  form.hidden = letters === 0;
  mirror();
}

export function clear() {
  field.value = "";
  mirror();
}

export function focus() {
  field.focus();
}

/**
 * Gives back a refused word, selected, so that typing replaces it.
 * @param {string} word
 */
export function refuse(word) {
  form.classList.add("refused");
  if (field.value !== "") return;
  field.value = word;
  field.select();
  mirror();
}

/** @param {(word: string) => void} listener */
export function onWord(listener) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const word = field.value.trim();
    clear();
    focus();
    if (word) listener(word);
  });
}

ignoreComposingEnter(form);
for (const type of ["input", "keyup", "select", "selectionchange"]) field.addEventListener(type, mirror);
form.addEventListener("animationend", () => form.classList.remove("refused"));

// The unseen text does not line up with the tiles, so a click puts the caret at the end.
field.addEventListener("click", () => {
  field.setSelectionRange(field.value.length, field.value.length);
  mirror();
});
