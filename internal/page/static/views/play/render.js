// Draws a game in the Play view.

import { link } from "../../shared/address.js";
import { byId, dim, html, part } from "../../shared/dom.js";
import { WordEntry } from "../../shared/entry.js";
import { chain, sharedText } from "../../shared/text.js";
import { rungItem, showRungs } from "../../shared/tiles.js";
import { formatDay, today } from "./calendar.js";
import { letters } from "./saved.js";
import { isClassic, isSolved, nextTold, unitOf } from "./state.js";
import { text } from "./text.js";

/** @import { Game } from "./api.js" */
/** @import { Round } from "./open.js" */
/** @import { Told } from "./state.js" */

export const entry = new WordEntry(byId("entry", HTMLFormElement), letters);

/** @param {Round} round */
export function showRound(round) {
  const { state, game, par, visiting } = round;
  const { rungs, target, hint, refused } = game;
  const [steps, won] = [state.rung.length, isSolved(state)];
  const over = won || Boolean(visiting);
  part("occasion").textContent = occasion(round);
  part("challenge").textContent = text.challenge(state.from, state.to);
  part("theme").textContent = game.theme ? text.theme(game.theme[sharedText.code]) : "";
  part("how").textContent = (state.rules.steps ? text.howInChain : text.how)(unitOf(state), par);
  part("steps-taken").textContent = String(steps);
  part("par-label").textContent = state.rules.steps ? text.chainLength : text.par;
  part("par").textContent = String(par);
  part("hints-taken").textContent = String(state.hints);

  showRungs(part("played"), rungs, target.word);
  entry.open(over ? 0 : target.letters.length, game.digraphs);
  part("goal").replaceChildren(rungItem(target, { end: true }));
  part("goal").hidden = won;
  part("moves-in-play").hidden = over;
  for (const id of ["game", "share"]) part(id).hidden = false;
  for (const id of ["link-copied", "result-copied"]) part(id).textContent = "";
  part("after-play").hidden = !over;
  part("share-result").hidden = visiting || state.again > 0;
  part("again").textContent = visiting ? text.playItYourself : text.again;
  showClues(game.clues ?? []);
  dim("undo", steps === 0);
  part("hint").textContent = hint && state.told ? text.moreHints[nextTold(state.told, hint)] : text.takeHint;

  if (visiting) showRemark(text.visiting);
  else if (won) showWin(round);
  else if (refused) showRemark(text.refusal(refused, rungs[steps], unitOf(state), par), "bad");
  else if (state.told) showHint(round, state.told);
  else showRemark(round.nearest ? text.nearest : text.prompt(rungs[steps].word));
}

/** @param {Round} round */
function occasion({ state: { day, again }, visiting }) {
  if (visiting) return text.somebodys;
  if (again) return text.practice;
  if (!day) return text.anyPuzzle;
  return `${day === today() ? text.labels.today : text.dailyPuzzle} · ${formatDay(day, { dateStyle: "long" })}`;
}

/**
 * @param {Round} round
 * @param {Told} told
 */
function showHint({ state, game: { hint, dead_end: deadEnd }, par }, told) {
  if (!hint) {
    showRemark(state.rules.steps ? text.noWayInChain(par) : deadEnd ? text.deadEnd : text.noHint);
    return;
  }
  if (told === "clue" && hint.clue) {
    showRemark(text.hintClue(hint.clue));
    return;
  }
  part("played").lastElementChild?.querySelectorAll(".tile")[hint.position - 1].classList.add("hinted");
  if (told === "word") showRemark(text.hintWord(hint.next));
  else if (hint.clue) showRemark(`${text.hintPosition(hint.position, unitOf(state))} ${text.hintClue(hint.clue)}`);
  else showRemark(`${text.hintPosition(hint.position, unitOf(state))} ${text.stepsLeft(hint.steps_left)}`);
}

/** @param {Round} round */
function showWin({ state, game: { shorter }, par }) {
  const { from, to, rung, rules } = state;
  const over = rung.length - par;
  const sentences = [over || rules.steps ? text.overPar(rung.length) : text.atPar(rung.length)];
  if (shorter) sentences.push(text.shorterWay(chain(shorter)));
  if (over && !rules.steps && shorter?.length !== par + 1) sentences.push(text.parNeedsOtherWords);
  showRemark(sentences.join(" "), "won");
  part("remark").prepend(html("strong", {}, rules.steps ? text.chainDone : text.won(over)));
  if (!isClassic(state)) return; // Solve has none of the other rules.
  const all = link("solve", { from, to, unit: unitOf(state), moves: "substitute", common: "false" });
  part("remark").append(" ", html("a", { href: all }, text.seeAll));
}

/** @param {NonNullable<Game["clues"]>} clues */
function showClues(clues) {
  part("meanings").hidden = clues.length === 0;
  part("meaning-list").replaceChildren(...clues.flatMap(({ word, clue }) => [html("dt", {}, word), html("dd", {}, clue)]));
}

/**
 * @param {string} remark
 * @param {"" | "bad" | "won"} [mood]
 */
export function showRemark(remark, mood = "") {
  part("remark").className = `notice ${mood}`;
  part("remark").textContent = remark;
}

/** @param {string} why */
export function showNoGame(why) {
  for (const id of ["game", "share", "meanings"]) part(id).hidden = true;
  for (const id of ["occasion", "theme", "link-copied"]) part(id).textContent = "";
  part("challenge").textContent = text.nothingToPlay;
  part("how").textContent = why;
}
