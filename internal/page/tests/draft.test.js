import assert from "node:assert/strict";
import { test } from "node:test";

import { openWork } from "../static/shared/store/file.js";
import { keyOf, letters } from "../static/views/play/saved.js";
import { readState } from "../static/views/play/state.js";
import { typedWords } from "../static/views/solve/saved.js";
import { newStorage, sample } from "./storage.js";

test("Play's letters and Solve's words of version 1 open whole, and an empty entry leaves no record", async () => {
  const storage = newStorage();
  await openWork(sample("typed-v1.json"));
  const game = keyOf("", readState(new URLSearchParams("from=cold&to=warm")));
  assert.deepEqual([letters.get(game), typedWords.get('["ape","man"]')], ["co", ["사랑", ""]]);
  letters.set(game, "");
  assert.equal(storage.size, 1);
});
