// Shows the view that the address names, whenever the address changes.

import { current } from "./address.js";
import * as api from "./api.js";
import { part } from "./dom.js";
import * as learn from "./learn.js";
import * as play from "./play.js";
import * as solve from "./solve.js";
import { recall, remember } from "./storage.js";
import { setLanguage, text } from "./text.js";
import { attempt } from "./trouble.js";

const views = { solve, play, learn };
const names = /** @type {(keyof typeof views)[]} */ (Object.keys(views));

/** @type {api.Setup | undefined} */
let setup;
let showings = 0;

async function show() {
  const { view, params } = current();
  const name = names.find((known) => known === view) ?? "solve";
  api.abandon();
  learn.pause();
  setLanguage(params.get("lang") ?? recall("language") ?? navigator.language);
  document.title = `${text.labels[name]} · Doublets`;
  part("language").lang = text.otherCode;
  for (const other of names) {
    part(`${other}-view`).hidden = other !== name;
    part(`to-${other}`).ariaCurrent = other === name ? "page" : null;
    retarget(other, other === name ? "" : (part(`to-${other}`).getAttribute("href") ?? ""));
    part(`${other}-view`).ariaBusy = other === name ? "true" : null;
  }
  const showing = ++showings;
  await attempt(async () => {
    setup ??= await api.setup();
    document.body.classList.toggle("embedded", !setup.own);
    await views[name].show(params, setup);
  }, views[name].clear);
  if (showing === showings) part(`${name}-view`).ariaBusy = null;
}

/**
 * Points a view's tab at an address, in the present language.
 * @param {string} name
 * @param {string} address
 */
function retarget(name, address) {
  const params = new URLSearchParams(address.split("?")[1]);
  const lang = current().params.get("lang");
  if (lang) params.set("lang", lang);
  else params.delete("lang");
  part(`to-${name}`).setAttribute("href", `#${name}?${params}`.replace(/\?$/, ""));
}

part("language").addEventListener("click", () => {
  const { view, params } = current();
  params.set("lang", text.otherCode);
  remember("language", text.otherCode);
  location.replace(`#${view || "solve"}?${params}`);
});

addEventListener("hashchange", ({ oldURL }) => {
  // A tab leads back to where its view was left.
  const left = names.find((name) => oldURL.split("#")[1]?.startsWith(name));
  if (left) retarget(left, new URL(oldURL).hash);
  show();
});
show();
