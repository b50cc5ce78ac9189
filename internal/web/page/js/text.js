import { en } from "./text-en.js";
import { ko } from "./text-ko.js";

/** The page's words, in the present language. */
export let text = en;

/**
 * Sets the language, and fills in the fixed labels of index.html.
 * @param {string} language a tag such as ko-KR
 */
export function setLanguage(language) {
  text = /^ko\b/i.test(language) ? ko : en;
  document.documentElement.lang = text.code;
  /** @type {Record<string, string>} */
  const labels = text.labels;
  for (const element of document.querySelectorAll("[data-label]")) {
    element.textContent = labels[element.getAttribute("data-label") ?? ""];
  }
  for (const element of document.querySelectorAll("[data-name]")) {
    const name = labels[element.getAttribute("data-name") ?? ""];
    element.setAttribute("aria-label", name);
    if (element instanceof HTMLButtonElement) element.title = name;
  }
}

/**
 * Joins words with arrows. Right-to-left words would swap places around one without the mark.
 * @param {string[]} words
 */
export function chain(words) {
  return words.join(words.some((word) => /[\u0590-\u08ff]/.test(word)) ? " \u200e→ " : " → ");
}
