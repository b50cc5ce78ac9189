// The Play view: opening a game, and the player's moves. The engine referees, and keeps nothing.

import { current, go, keepPlaceOnTabClick, record } from "../../shared/address.js";
import { byId, part } from "../../shared/dom.js";
import { attempt } from "../../shared/errors.js";
import { waiting } from "../../shared/status.js";
import * as api from "./api.js";
import { deal, showChoices } from "./deal.js";
import { adoptFirstReleaseGame, judged, openRound, resumed, storedNow } from "./open.js";
import { showRecord } from "./record.js";
import { entry, showNoGame, showRemark, showRound } from "./render.js";
import * as saved from "./saved.js";
import { copyLink, copyResult } from "./share.js";
import { gameValues, isSolved, nextTold, puzzleValues, readState } from "./state.js";
import { text } from "./text.js";
import { revealPlay } from "./viewport.js";

/** @import { Round } from "./open.js" */

/** @type {import("../../shared/api.js").Setup} */
let setup;
/** @type {Round | undefined} absent while a game is opening, and while the view is hidden */
let round;

/** @param {import("../../shared/view.js").Visit} visit */
async function show({ params, ...visit }) {
  round = undefined;
  const isNewList = Boolean(setup) && setup.listId !== visit.setup.listId;
  if (setup !== visit.setup) showChoices(visit.setup);
  setup = visit.setup;
  await adoptFirstReleaseGame(setup);
  const linked = readState(params);
  const origin = linked.from && linked.to ? "link" : params.has("fresh") ? "fresh" : "day";
  const { state, nearest = false } = origin === "link" ? { state: linked } : await waiting(() => text.dealing, deal(params, setup));
  if (state.from) round = await openRound(state, setup, origin);
  // The address still names a puzzle of the list before, so this list deals one of its own.
  if (isNewList && origin === "link" && (!round || linked.day) && !current().params.has("list")) return show({ ...visit, params: new URLSearchParams() });

  showChoices(setup, round?.state ?? state);
  drawRecord();
  if (!round) return showNoGame(state.from ? text.unsolvable(state.from, state.to) : text.noPuzzle);
  round.nearest = nearest;
  entry.resume(saved.keyOf(setup.listId, round.state));
  if (!round.visiting) record("play", gameValues(round.state));
  draw(round);
  if (isBehind(round)) hearOtherTab();
  // On a touch screen, the keyboard would cover the puzzle before it was read.
  if (matchMedia("(pointer: fine)").matches && !document.activeElement?.matches("#language, #play-jamo")) entry.focus();
}

/** @param {Round} played */
function draw(played) {
  const wasPlaying = part("game").contains(document.activeElement);
  showRound(played);
  if (played.game.refused) entry.refuse(played.game.refused.word);
  // The result takes the focus. A button would be pressed by a second Enter.
  if (wasPlaying && isSolved(played.state)) part("remark").focus({ preventScroll: true });
  revealPlay();
}

function drawRecord() {
  if (byId("record", HTMLDetailsElement).open) showRecord(saved.all(setup.listId));
}

// Moves wait their turn, so a fast typist's next word is judged after the last.
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** @param {Round} played */
const isBehind = (played) => !played.visiting && played.stored !== storedNow(setup, played.state);

/**
 * Takes up what another tab has made of this game.
 * @param {Round} played
 */
async function catchUp(played) {
  while (isBehind(played)) {
    const latest = saved.find(setup.listId, played.state);
    if (latest) Object.assign(played, await resumed(latest, setup, played.par));
    else played.stored = storedNow(setup, played.state); // The store was cleared, and the next move keeps the game again.
  }
}

function hearOtherTab() {
  const played = round;
  turn = turn.then(async () => {
    if (!played || played !== round) return;
    if (isBehind(played) && (await attempt(() => catchUp(played), { text }))) showRound(played);
    drawRecord();
  });
}

/**
 * Makes a move and keeps it, unless by its turn the game is won or another is on show.
 * If another tab has moved meanwhile, this move is made after that one.
 * @param {(played: Round) => Promise<Pick<Round, "state" | "game">>} change returns the game after the move
 * @param {string} [word] the one that was typed, which goes back into the entry if it could not be judged
 */
function move(change, word) {
  const played = round;
  turn = turn.then(async () => {
    if (!played || played !== round || played.visiting || isSolved(played.state)) return;
    const makeMove = async () => {
      let after;
      do {
        await catchUp(played);
        if (isSolved(played.state)) return;
        after = await change(played);
      } while (isBehind(played));
      keep(played, after);
    };
    if (await attempt(() => waiting(() => text.judging, makeMove()), { text })) return draw(played);
    if (word === undefined) return;
    entry.giveBack(word);
    if (played !== round) return;
    showRemark(text.notJudged(word), "bad");
    revealPlay();
  });
}

/**
 * @param {Round} played
 * @param {Pick<Round, "state" | "game">} after
 */
function keep(played, after) {
  const changed = after.state.hints !== played.state.hints || String(after.state.rung) !== String(played.state.rung);
  Object.assign(played, after);
  // So a saved word that the list has since lost is not dropped until the player moves.
  if (!changed) return;
  saved.save({ ...played.state, list: setup.listId, par: played.par });
  Object.assign(played, { stored: storedNow(setup, played.state), nearest: false });
  drawRecord();
}

/**
 * Has these words judged, in place of those played so far.
 * @param {Round} played
 * @param {string[]} rung
 */
async function referee({ state: before }, rung) {
  const game = await api.game({ ...before, rung });
  const state = judged(before, game);
  if (state.rung.length !== before.rung.length) state.told = "";
  return { state, game };
}

/** @param {Round} played */
async function takeHint({ state, game }) {
  const told = game.hint ? nextTold(state.told, game.hint) : "word";
  const hints = state.hints + (game.hint && told !== state.told ? 1 : 0);
  entry.focus();
  return { state: { ...state, told, hints }, game: { ...game, refused: undefined } };
}

entry.onWord((word) => {
  if (round) move((played) => referee(played, [...played.state.rung, word]), word);
  else entry.giveBack(word);
});

part("undo").addEventListener("click", () =>
  move(async (played) => {
    const after = await referee(played, played.state.rung.slice(0, -1));
    entry.clear();
    return after;
  }),
);

part("again").addEventListener("click", () => {
  if (!round) return;
  const { state, visiting } = round;
  go("play", visiting ? puzzleValues(state) : gameValues({ ...state, again: saved.nextGo(setup.listId, state) }));
});
part("hint").addEventListener("click", () => move(takeHint));
part("share").addEventListener("click", () => round && copyLink(round.state, setup));
part("share-result").addEventListener("click", () => round && copyResult(round.state, round.par, setup));
part("record").addEventListener("toggle", () => setup && drawRecord());
saved.watch(hearOtherTab);
keepPlaceOnTabClick("play");

/** @type {import("../../shared/view.js").View} */
export const view = { text, show, clear: () => showNoGame(""), leave: () => (round = undefined) };
