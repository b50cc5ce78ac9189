// The store as a view sees it: tables of records, which all of a browser's tabs share.
// Nothing is cached, so every call sees what another tab has written.

import * as items from "./items.js";

/**
 * @template T
 * @typedef {object} Format
 * @property {number} version of the records that are written. A later release's are never read or replaced.
 * @property {(value: any, version: number) => T | undefined} read checks a stored value, and brings an earlier version up to date
 * @property {(kept: T, brought: T) => T} [merge] joins a record with one of the same key from a file or a former release
 * @property {Former<T>} [former]
 * @property {boolean} [minor] its records are preferences, whose loss is not worth a notice
 */

/**
 * @template T
 * @typedef {object} Former the one item in which an earlier release kept all of a table
 * @property {string} item its name after "doublets."
 * @property {(text: string) => [string, T][] | undefined} records If it fails or returns nothing, the item is left alone.
 */

/** @type {Map<string, Table<any>>} */
export const tables = new Map();

let lastTime = 0;

/** Returns the time of a write. No two of a tab's writes have the same, so that they keep their order. */
const now = () => (lastTime = Math.max(Date.now(), lastTime + 1));

/** @template T a value that JSON can hold */
export class Table {
  /** @type {string | null} the former item's text, if it has been read and could not be removed */
  #leftOver = null;

  /**
   * @param {string} name
   * @param {Format<T>} format
   */
  constructor(name, format) {
    this.prefix = `${name}/`;
    this.format = format;
    tables.set(name, this);
  }

  /** @param {string} key */
  get(key) {
    this.migrate();
    return this.open(items.read(this.prefix + key));
  }

  /** Returns every record, with the one that was written last at the end. */
  all() {
    this.migrate();
    const records = items.names().flatMap((name) => {
      const item = name.startsWith(this.prefix) ? items.read(name) : undefined;
      const value = this.open(item);
      return item && value !== undefined ? [{ key: name.slice(this.prefix.length), value, time: item.time }] : [];
    });
    return records.sort((a, b) => a.time - b.time);
  }

  /**
   * Reports whether the browser took the record. If not, it lasts until the page closes, and the page says so.
   * @param {string} key
   * @param {T} value
   */
  set(key, value) {
    this.migrate();
    const stored = this.#write(key, value);
    if (this.format.minor) items.troubles.delete(this.prefix + key);
    else items.news.dispatchEvent(new Event("write"));
    return stored;
  }

  /**
   * Changes a record as it is now, which may not be as this tab last drew it, and returns the new value.
   * @param {string} key
   * @param {(value: T | undefined) => T} change
   */
  update(key, change) {
    const value = change(this.get(key));
    this.set(key, value);
    return value;
  }

  /** @param {string} key */
  delete(key) {
    if (this.get(key) === undefined) return;
    items.remove(this.prefix + key);
    if (!this.format.minor) items.news.dispatchEvent(new Event("write"));
  }

  /** @param {() => void} listener is called when another tab, or a file of work, may have changed a record */
  watch(listener) {
    items.watch(this.prefix, listener);
  }

  /**
   * Returns the value of an item, unless it is damaged or a later release's.
   * @param {items.Item | undefined} item
   */
  open(item) {
    try {
      return item && item.version <= this.format.version ? this.format.read(item.value, item.version) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Turns a former release's item into records. It is removed only once all of them are stored. */
  migrate() {
    const { former, merge } = this.format;
    const text = former ? items.readText(former.item) : null;
    if (!former || text === null || text === this.#leftOver) return;
    this.#leftOver = text;
    let records;
    try {
      records = former.records(text);
    } catch {
      return;
    }
    const stored = records?.map(([key, value]) => {
      const kept = this.open(items.read(this.prefix + key));
      return this.#write(key, kept === undefined ? value : (merge?.(kept, value) ?? kept));
    });
    if (stored?.every(Boolean)) {
      items.remove(former.item);
      this.#leftOver = null;
    }
  }

  /**
   * @param {string} key
   * @param {T} value
   */
  #write(key, value) {
    return items.write(this.prefix + key, { version: this.format.version, time: now(), value });
  }
}

/** @param {unknown} value */
export const readString = (value) => (typeof value === "string" ? value : undefined);

/** @param {unknown} value */
export const readStrings = (value) => (Array.isArray(value) ? value.map(String) : undefined);

/** @type {Table<string>} the reader's small choices, such as the language */
export const settings = new Table("settings", {
  version: 1,
  minor: true,
  read: readString,
  former: { item: "language", records: (language) => [["language", language]] },
});
