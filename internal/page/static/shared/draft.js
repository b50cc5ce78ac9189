// A text box whose text outlasts a reload, and is the same in every tab.

import { offerUndo, withdrawUndo } from "./status.js";
import { sharedText } from "./text.js";

/**
 * @typedef {object} Texts where a box's texts are kept, such as a Table of strings
 * @property {(key: string) => string | undefined} get
 * @property {(key: string, text: string) => unknown} set
 * @property {(listener: () => void) => void} watch
 */

export class Draft {
  #box;
  #texts;
  #key = "";
  #changed;
  /** Whether the text was last edited in this tab. */
  #editedHere = false;

  /**
   * @param {HTMLTextAreaElement | HTMLInputElement} box
   * @param {Texts} texts
   * @param {() => void} [changed] is called when the text is edited, here or in another tab
   */
  constructor(box, texts, changed) {
    this.#box = box;
    this.#texts = texts;
    this.#changed = changed;
    box.addEventListener("input", () => {
      withdrawUndo();
      this.#save();
    });
    texts.watch(() => this.#key && this.#follow());
  }

  /** Shows the text that is kept under a key, and keeps later edits there. @param {string} key */
  open(key) {
    if (key !== this.#key) [this.#key, this.#editedHere] = [key, false];
    const text = (this.#texts.get(key) ?? "").replace(/\r\n?/g, "\n");
    // Any write would move the caret, and break an input method's composition.
    if (this.#box.value !== text) this.#box.value = text;
  }

  /** @param {string} value */
  write(value) {
    this.#box.value = value;
    this.#save();
  }

  #save() {
    if (this.#key) this.#texts.set(this.#key, this.#box.value);
    this.#editedHere = true;
    this.#changed?.();
  }

  /** Takes another tab's text, with a way back to what was typed here. */
  #follow() {
    const [key, own] = [this.#key, this.#box.value];
    this.open(key);
    if (own === this.#box.value) return;
    if (this.#editedHere && own) offerUndo(() => sharedText.changedElsewhere, () => this.#restore(key, own));
    this.#editedHere = false;
    this.#changed?.();
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #restore(key, value) {
    const replaced = this.#texts.get(key) ?? "";
    if (key === this.#key) this.write(value);
    else this.#texts.set(key, value);
    offerUndo(() => sharedText.putBack, () => this.#restore(key, replaced));
  }
}
