// The form for a reader's own case, and the case's place in the address.

import { pack, unpack } from "../../shared/compress.js";
import { byId } from "../../shared/dom.js";
import { Draft } from "../../shared/draft.js";
import { key, keepDraft, textForForm, watchDraft } from "./draft.js";

/** @typedef {{case: string, packed: string}} CaseValues at most one is not empty */

const paste = byId("paste", HTMLTextAreaElement);

/** A case up to this length stays legible in the address. */
const longestPlain = 300;
/** No route takes a longer one. */
const mostBytes = 256 << 10;

/** @type {(params: URLSearchParams) => Promise<string>} */
export async function caseOf(params) {
  const packed = params.get("packed");
  return packed ? unpack(packed, mostBytes) : (params.get("case") ?? "");
}

/** @type {(pasted: string) => Promise<CaseValues>} */
export async function valuesOf(pasted) {
  return pasted.length <= longestPlain ? { case: pasted, packed: "" } : { case: "", packed: await pack(pasted) };
}

/** The case in the address, and the built-in one. The form shows them if nothing has been typed. */
let offered = { linked: "", example: "" };

const draft = new Draft(paste, {
  get: () => textForForm(offered.linked, offered.example),
  set: (_, text) => keepDraft(text, false),
  watch: watchDraft,
});

/** @param {Partial<typeof offered>} cases */
export function offerCase(cases) {
  offered = { ...offered, ...cases };
  draft.open(key);
}

/** Returns the form's text, which from now on counts as loaded. */
export function takeDraft() {
  keepDraft(paste.value, true);
  return paste.value;
}
