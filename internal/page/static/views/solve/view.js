// The Solve view.

import { go, keepPlaceOnTabClick, link } from "../../shared/address.js";
import { byId, html, part } from "../../shared/dom.js";
import { Draft } from "../../shared/draft.js";
import { ignoreComposingEnter } from "../../shared/entry.js";
import { waiting } from "../../shared/status.js";
import { chain, isHangul } from "../../shared/text.js";
import { showRungs } from "../../shared/tiles.js";
import * as api from "./api.js";
import { showPicture } from "./picture.js";
import { typedWords } from "./saved.js";
import { text } from "./text.js";
import { verdict } from "./verdict.js";

/** @import { Setup } from "../../shared/api.js" */
/** @import { Query, Rules } from "./api.js" */

const form = byId("solve-form", HTMLFormElement);
const [from, to, jamo, common] = ["from", "to", "jamo", "common"].map((id) => byId(id, HTMLInputElement));
const moves = [...form.querySelectorAll("input")].filter((input) => input.name === "moves");
/** It is shown while the form holds other words than those that were answered. */
const earlierWords = html("p", { id: "earlier-words", class: "notice" });

const drafts = [from, to].map(draftOf);

/** The words that the address last named. */
let lastNamed = "";
/** Whether the last question came from ticking a rule. More ticks may follow, so the rules stay in view. */
let ticked = false;

/** @param {string} word */
const listOf = (word) => (isHangul(word) ? "ko" : "en");

/** @param {import("../../shared/view.js").Visit} visit */
async function show({ params, setup, cause }) {
  const examples = text.examples.filter((example) => !setup.own && [listOf(example.from), ""].includes(setup.lang));
  const namesWords = params.has("from") || params.has("to");
  const query = queryOf(params, setup, namesWords ? undefined : examples[0]);

  const named = JSON.stringify([params.get("from"), params.get("to")]);
  const [isFirst, byTick] = [!lastNamed, ticked];
  const isAsked = cause === "address" || (!isFirst && named !== lastNamed);
  [lastNamed, ticked] = [named, false];
  if (isFirst && isEdited()) typedWords.set(named, [from.value, to.value]); // They were typed while the engine loaded.
  fillWords(query);
  fillRules(query, setup);
  showExamples(examples);

  if (setup.own && !namesWords) {
    const sample = await api.samplePair(query.unit);
    if (!isEdited()) fillWords(Object.assign(query, sample));
  }
  if (!query.from || !query.to) return clear();
  const solution = await waiting(() => text.searching(chain([query.from, query.to])), api.solve(query));
  Object.assign(query, solution.rules, { common: String(solution.rules.common) });
  fillRules(query, setup);
  showSolution(solution, query);
  if (byTick) part("verdict").scrollIntoView({ block: "nearest" });
  else if ((isAsked || (isFirst && namesWords)) && !isEdited()) reveal();
}

/**
 * @param {URLSearchParams} params
 * @param {Setup} setup
 * @param {Partial<Query>} [example]
 * @returns {Query}
 */
function queryOf(params, setup, example) {
  return {
    from: params.get("from") ?? example?.from ?? "",
    to: params.get("to") ?? example?.to ?? "",
    moves: params.getAll("moves").filter(Boolean).join(",") || setup.moves,
    unit: params.get("unit") ?? example?.unit ?? setup.unit,
    common: params.has("common") ? params.get("common") || "true" : String(setup.common),
    avoid: params.getAll("avoid"),
  };
}

function clear() {
  part("answer").hidden = true;
  part("verdict").replaceChildren();
}

const isEdited = () => [from, to].some((field) => field.value !== field.defaultValue);

/**
 * Shows a question's words, or those that were typed over them.
 * @param {Query} query
 */
function fillWords(query) {
  [from.defaultValue, to.defaultValue] = [query.from, query.to];
  for (const draft of drafts) draft.open(lastNamed);
}

/**
 * Both words are kept once either is edited, as the other may be an example that will not come again.
 * @param {HTMLInputElement} field
 * @param {number} end 0 for the start, and 1 for the target
 */
function draftOf(field, end) {
  /** @type {import("../../shared/draft.js").Texts} */
  const texts = {
    get: (key) => typedWords.get(key)?.[end] ?? field.defaultValue,
    set(key, word) {
      const words = (typedWords.get(key) ?? [from.value, to.value]).with(end, word);
      if (words[0] === from.defaultValue && words[1] === to.defaultValue) typedWords.delete(key);
      else typedWords.set(key, words);
    },
    watch: (listener) => typedWords.watch(listener),
  };
  return new Draft(field, texts, () => (earlierWords.hidden = !isEdited()));
}

/**
 * @param {Rules} rules
 * @param {Setup} setup
 */
function fillRules(rules, setup) {
  for (const move of moves) move.checked = rules.moves.split(",").includes(move.value);
  jamo.checked = rules.unit === "jamo";
  common.checked = !/^(0|f|false)$/i.test(rules.common);
  part("jamo-choice").hidden = !setup.hangul && !jamo.checked;
  part("common-choice").hidden = !setup.hasCommon && !common.checked;
}

/** @param {typeof text.examples} examples */
function showExamples(examples) {
  part("examples").hidden = examples.length === 0;
  part("examples").replaceChildren(
    html("span", { class: "caption" }, text.tryThese),
    ...examples.map((example) => html("a", { href: link("solve", example) }, `${example.from} → ${example.to}`)),
  );
}

/**
 * @param {api.Solution} solution
 * @param {Query} query
 */
function showSolution(solution, query) {
  earlierWords.textContent = text.earlierWords(chain([solution.from, solution.to]));
  earlierWords.hidden = !isEdited();
  part("verdict").replaceChildren(earlierWords, ...verdict(solution, query));
  part("answer").hidden = Boolean(solution.reason);
  if (solution.reason) return;
  showRungs(part("answer-rungs"), solution.rungs, solution.to);
  showPicture(solution);
}

/** Scrolls to the answer if its beginning is off screen, as it is under the form on a phone. */
function reveal() {
  const beginning = part("answer").hidden ? part("verdict") : part("answer-rungs").firstElementChild;
  const bottom = beginning?.getBoundingClientRect().bottom ?? 0;
  if (part("verdict").getBoundingClientRect().top >= 0 && bottom <= (visualViewport?.height ?? innerHeight)) return;
  part("verdict").focus({ preventScroll: true }); // which also puts a phone's keyboard away
  part("verdict").scrollIntoView();
}

function submit() {
  if (!moves.some((move) => move.checked)) moves[0].checked = true;
  typedWords.delete(lastNamed); // From now on, the address holds them.
  go("solve", {
    from: from.value.trim(),
    to: to.value.trim(),
    moves: moves.flatMap((move) => (move.checked ? move.value : [])).join(","),
    unit: jamo.checked ? "jamo" : "letter",
    common: String(common.checked),
  });
}

keepPlaceOnTabClick("solve");
ignoreComposingEnter(form);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
part("rules").addEventListener("change", () => {
  ticked = true;
  submit();
});
part("swap").addEventListener("click", () => {
  [from.value, to.value] = [to.value, from.value];
  submit();
});

/** @type {import("../../shared/view.js").View} */
export const view = { text, show, clear };
