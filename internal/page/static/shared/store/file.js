// All of the store as one file, to keep or to carry to another browser. Later releases must read version 1.

import { fromBase64, toBase64 } from "../base64.js";
import { RequestError } from "../errors.js";
import * as items from "./items.js";
import * as list from "./list.js";
import { tables } from "./table.js";

const [kind, version] = ["doublets-work", 1];

/** Returns the text of the file. It includes what the browser would not store. */
export async function workAsText() {
  for (const table of tables.values()) table.migrate();
  const names = items.names().filter((name) => !name.startsWith(list.changes.prefix));
  const records = Object.fromEntries(names.map((name) => [name, items.read(name)]));
  const source = await list.load();
  const files = await Promise.all((source?.files ?? []).map(async (file) => ({ name: file.name, base64: toBase64(new Uint8Array(await file.arrayBuffer())) })));
  return JSON.stringify({ kind, version, records, list: source && { ...source, files } });
}

/**
 * @param {string} text
 * @returns {{records: [string, items.Item][], source?: list.Source}}
 */
function parse(text) {
  try {
    const file = JSON.parse(text);
    if (file.kind === kind && file.version > version) throw new RequestError({ code: "newer-work-file" });
    const records = Object.entries(file.records);
    if (file.kind === kind && records.every(([name, item]) => name.includes("/") && items.isItem(item))) {
      return { records, source: file.list ? sourceOf(file.list) : undefined };
    }
  } catch (error) {
    if (error instanceof RequestError) throw error;
  }
  throw new RequestError({ code: "bad-work-file" });
}

/** @param {{name: string, files: {name: string, base64: string}[], options: Record<string, string>}} saved */
function sourceOf({ name, files, options }) {
  return { name: String(name), options: { ...options }, files: files.map((file) => new File([fromBase64(file.base64)], file.name)) };
}

/**
 * Adds a file's work to the store. Where both have a record, its table merges the two, or else
 * the file's is taken. It returns a function that undoes this, except for records that have changed since.
 * @param {string} text
 */
export async function openWork(text) {
  const { records, source } = parse(text);
  for (const table of tables.values()) table.migrate();
  const tableOf = (/** @type {string} */ name) => tables.get(name.split("/")[0]);
  if (records.some(([name, item]) => item.version > (tableOf(name)?.format.version ?? Infinity))) {
    throw new RequestError({ code: "newer-work-file" });
  }

  const undoers = records.flatMap(([name, item]) => {
    const [table, old] = [tableOf(name), items.read(name)];
    const [kept, brought] = [table?.open(old), table?.open(item)];
    if (table && brought === undefined) return []; // A damaged record must not replace a sound one.
    const merged = kept === undefined ? undefined : table?.format.merge?.(kept, brought);
    const written = table && merged ? { ...item, version: table.format.version, value: merged } : item;
    items.write(name, written);
    return () => {
      if (items.read(name)?.time !== written.time) return;
      if (old) items.write(name, old);
      else items.remove(name);
    };
  });
  const oldSource = source && (await list.load());
  if (source) await list.save(source);
  announce(Boolean(source));
  return async () => {
    for (const undo of undoers) undo();
    if (source) await (oldSource ? list.save(oldSource) : list.erase());
    announce(Boolean(source));
  };
}

/** @param {boolean} listChanged */
function announce(listChanged) {
  for (const type of listChanged ? ["write", "open", "list"] : ["write", "open"]) items.news.dispatchEvent(new Event(type));
}
