import assert from "node:assert/strict";
import { test } from "node:test";
import { formatProbability } from "../../web/src/client/probability.ts";

test("never formats 0% or 100%, nor rounds up to the verdict threshold", () => {
  assert.deepEqual([0, 0.5, 0.899, 0.9, 1].map(formatProbability), ["<1%", "50%", "89%", "90%", ">99%"]);
});
