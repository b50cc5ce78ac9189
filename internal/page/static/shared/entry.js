// Typing words, with or without an input method such as Korean's.

import { Draft } from "./draft.js";
import { tile } from "./tiles.js";

/** @type {Intl.Segmenter | undefined} made at first use, so that an old browser can load the page and be told what it lacks */
let segmenter;

/**
 * Splits a word as the engine will: into graphemes, and digraphs, the longest first from the left.
 * @param {string} word
 * @param {string[]} digraphs in lower case
 */
function lettersOf(word, digraphs) {
  segmenter ??= new Intl.Segmenter();
  const graphemes = Array.from(segmenter.segment(word), ({ segment }) => segment);
  const longest = Math.max(0, ...digraphs.map((digraph) => digraph.length));
  const letters = [];
  while (graphemes.length > 0) {
    const head = graphemes.slice(0, longest);
    const last = head.findLastIndex((_, i) => digraphs.includes(head.slice(0, i + 1).join("").toLowerCase()));
    letters.push(graphemes.splice(0, Math.max(last, 0) + 1).join(""));
  }
  return letters;
}

/**
 * Stops the Enter that ends an input method's composition from submitting the form too.
 * Safari sends it just after the composition, with the key code 229.
 * @param {HTMLElement} form
 */
export function ignoreComposingEnter(form) {
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  });
}

/**
 * A word typed onto tiles. The tiles only mirror the field, whose value is left alone while the
 * player types: writing to it would break an input method's composition.
 */
export class WordEntry {
  #form;
  #field;
  #tiles;
  #draft;
  #blanks = 0;
  /** @type {string[]} */
  #digraphs = [];

  /**
   * @param {HTMLFormElement} form of the class "entry", holding an input and an element of the class "tiles"
   * @param {import("./draft.js").Texts} texts keeps what has been typed and not yet entered
   */
  constructor(form, texts) {
    const [field, tiles] = [form.querySelector("input"), form.querySelector(".tiles")];
    if (!field || !tiles) throw new Error(`#${form.id} lacks its input or its tiles`);
    this.#form = form;
    this.#field = field;
    this.#tiles = tiles;
    this.#draft = new Draft(field, texts, () => this.#mirror());

    ignoreComposingEnter(form);
    for (const type of ["keyup", "select", "selectionchange"]) field.addEventListener(type, () => this.#mirror());
    form.addEventListener("animationend", () => form.classList.remove("refused"));

    // The unseen text does not line up with the tiles, so a click puts the caret at the end.
    field.addEventListener("click", () => {
      field.setSelectionRange(field.value.length, field.value.length);
      this.#mirror();
    });
  }

  /**
   * @param {number} letters how many blanks to show; 0 hides the entry
   * @param {string[]} [digraphs] what shares one tile
   */
  open(letters, digraphs = []) {
    this.#blanks = letters;
    this.#digraphs = digraphs;
    this.#form.hidden = letters === 0;
    this.#mirror();
  }

  /** @param {string} key names the game whose letters are to be shown and kept */
  resume(key) {
    this.#draft.open(key);
    this.#mirror();
  }

  clear() {
    this.#draft.write("");
  }

  focus() {
    this.#field.focus({ preventScroll: true });
  }

  /** @param {string} word to shake and give back */
  refuse(word) {
    this.#form.classList.add("refused");
    this.giveBack(word);
  }

  /**
   * Puts a word back, selected so that typing replaces it, unless the player has begun another.
   * @param {string} word
   */
  giveBack(word) {
    if (this.#field.value !== "") return;
    this.#draft.write(word);
    this.#field.setSelectionRange(0, word.length);
    this.#mirror();
  }

  /** @param {(word: string) => void} listener */
  onWord(listener) {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const word = this.#field.value.trim();
      this.clear();
      this.focus();
      if (word) listener(word);
    });
  }

  #mirror() {
    const { value, selectionStart, selectionEnd } = this.#field;
    const letters = lettersOf(value, this.#digraphs);
    const length = Math.max(this.#blanks, letters.length);
    const [start, end] = [selectionStart, selectionEnd].map((at) => lettersOf(value.slice(0, at ?? 0), this.#digraphs).length);
    const tiles = Array.from({ length }, (_, i) => {
      const caret = i === Math.min(start, length - 1) || (start <= i && i < end);
      return tile(letters[i] ?? "", { blank: i >= letters.length, caret });
    });
    this.#tiles.replaceChildren(...tiles);
  }
}
