// The Check view: a solution is run here, or on the judge with eight cases, and its mistake is named.

import { go, keepPlaceOnTabClick } from "../../shared/address.js";
import { target } from "../../shared/backend.js";
import { byId, dim, part } from "../../shared/dom.js";
import { Draft } from "../../shared/draft.js";
import { RequestError } from "../../shared/errors.js";
import { waiting } from "../../shared/status.js";
import * as api from "./api.js";
import { describeOutcome } from "./judgement.js";
import { showSamples } from "./samples.js";
import { drafts } from "./saved.js";
import { text } from "./text.js";

/** @import { Outcome } from "./judgement.js" */
/** @typedef {"code" | "samples"} Way */

const code = byId("code", HTMLTextAreaElement);
const answers = byId("answers", HTMLTextAreaElement);
const judge = byId("sample-judge", HTMLSelectElement);
const bar = byId("check-bar", HTMLProgressElement);
const [codeDraft, answersDraft] = [code, answers].map((box) => new Draft(box, drafts, drawEdit));

/** It counts the words that it visits. */
const example = `from collections import deque

def solution(begin, target, words):
    queue, seen, steps = deque([begin]), {begin}, 0
    while queue:
        word = queue.popleft()
        if word == target:
            return steps
        steps += 1
        for other in words:
            if other not in seen and sum(a != b for a, b in zip(word, other)) == 1:
                seen.add(other)
                queue.append(other)
    return 0
`;

/** @type {Way} */
let way = "code";
/** @type {Partial<Record<Way, {question: string, outcome: Outcome}>>} the last of each way, with what it was asked about */
const outcomes = {};
/** @type {api.SampleForm | undefined} */
let form;
/** @type {{stop: AbortController, progress: api.Progress} | undefined} the run under way, which goes on while the view is hidden */
let running;
let visits = 0;
let draws = 0;

/**
 * The address holds the judge of the eight cases, and never any code.
 * @param {import("../../shared/view.js").Visit} visit
 */
async function show({ params }) {
  const visit = ++visits;
  way = target === "server" || params.has("judge") ? "samples" : "code";
  if (way === "samples") judge.value = params.get("judge") ?? "";
  judge.value ||= "43163";
  if (String(form?.judge) !== judge.value) form = outcomes.samples = undefined;
  codeDraft.open("code");
  answersDraft.open(`answers-${judge.value}`);
  draw();
  if (way === "code" || form) return;
  const fetched = await api.samples(judge.value);
  if (visit === visits) showSamples((form = fetched));
}

function draw() {
  part("check-way").hidden = target === "server";
  byId(`by-${way}`, HTMLInputElement).checked = true;
  part("code-form").hidden = way !== "code";
  part("samples").hidden = way !== "samples";
  showSamples(form);
  drawProgress();
  drawOutcome();
}

function drawProgress() {
  dim("run-code", Boolean(running));
  part("stop-code").hidden = part("check-progress").hidden = !running;
  part("example-code").hidden = Boolean(running || code.value);
  if (!running) return;
  const { progress } = running;
  const share = progress.stage !== "cases" ? progress.share : progress.shrinking ? undefined : progress.passed / progress.of;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  part("check-stage").textContent = describeProgress(progress);
}

/** @param {api.Progress} progress */
function describeProgress(progress) {
  if (progress.stage === "cases") return text.progress(progress);
  if (progress.stage !== "clang") return text.stages[progress.stage];
  const megabytes = progress.size / 1e6;
  return text.fetchingClang(Math.round(progress.share * megabytes), Math.round(megabytes));
}

function drawEdit() {
  drawProgress();
  drawOutcome();
}

/** Returns all that an outcome depends on. @param {Way} asker */
const questionOf = (asker) => (asker === "code" ? code.value : `${judge.value}\n${answers.value}`);

/** An outcome is shown only beside the text that it is about. */
async function drawOutcome() {
  const [turn, last] = [++draws, outcomes[way]];
  const outcome = last?.question === questionOf(way) ? last.outcome : undefined;
  const notice = last && !outcome ? text.stale[way] : "";
  // A screen reader would say it again at each key.
  if (part("check-stale").textContent !== notice) part("check-stale").textContent = notice;
  const parts = outcome ? await describeOutcome(outcome, way === "code") : [];
  if (turn === draws) part("judgement").replaceChildren(...parts);
}

/**
 * Shows what a request comes to. A refusal goes in the same place, as it may quote a traceback.
 * @param {Way} asker
 * @param {() => Promise<api.Judgement>} request
 */
async function present(asker, request) {
  const question = questionOf(asker);
  outcomes[asker] = undefined;
  drawOutcome();
  try {
    outcomes[asker] = { question, outcome: await request() };
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    if (!(error instanceof RequestError)) throw error;
    outcomes[asker] = { question, outcome: error };
  }
  await drawOutcome();
  // Someone who has gone on typing keeps their place.
  if (way !== asker || question !== questionOf(asker) || document.activeElement === code) return;
  part("judgement").focus({ preventScroll: true });
  part("judgement").scrollIntoView({ block: "nearest" });
}

async function runCode() {
  const run = (running = { stop: new AbortController(), progress: /** @type {api.Progress} */ ({ stage: "engine" }) });
  const report = (/** @type {api.Progress} */ progress) => {
    run.progress = progress;
    drawProgress();
  };
  drawProgress();
  part("check-progress").scrollIntoView({ block: "nearest" });
  try {
    return await api.stress(code.value, report, run.stop.signal);
  } finally {
    running = undefined;
    drawProgress();
  }
}

part("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!running) present("code", runCode);
});
part("stop-code").addEventListener("click", () => running?.stop.abort(new RequestError({ code: "stopped" })));
part("example-code").addEventListener("click", () => {
  codeDraft.write(example);
  part("run-code").focus();
});

part("answers-form").addEventListener("submit", (event) => {
  event.preventDefault();
  present("samples", () => waiting(() => text.readingAnswers, api.diagnosis(judge.value, answers.value)));
});
part("by-code").addEventListener("change", () => go("check", {}));
for (const control of [part("by-samples"), judge]) control.addEventListener("change", () => go("check", { judge: judge.value }));
keepPlaceOnTabClick("check");

/** @type {import("../../shared/view.js").View} */
export const view = { text, show, clear: draw, changeLanguage: draw };
