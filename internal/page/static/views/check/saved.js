// What the Check view keeps in this browser.

import { readString, readStrings, Table } from "../../shared/store/table.js";

/** @type {Table<string>} what was typed: "code", and the answers to a judge's eight cases under "answers-127" and so on */
export const drafts = new Table("check", { version: 1, read: readString });

/** @type {Table<string[]>} the values that have been copied, by judge. Each is named by its row and column, as in "0.2". */
export const ticks = new Table("check-ticks", { version: 1, read: readStrings });
