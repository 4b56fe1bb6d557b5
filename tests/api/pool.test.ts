import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { generateText } from "../support/authors.ts";
import { runPublius } from "../support/command.ts";
import { createTempDirectory } from "../support/paths.ts";

/** Counts the helpers' replies by type, and writes the counts to stderr on exit. With FAIL, each helper dies early. */
const OBSERVER = `
const counts = { helpers: 0, tokens: 0, scores: 0 };
const helpers = [];
process.on("worker", (worker) => {
  counts.helpers = helpers.push(worker);
  // Lets the helper start before the main thread has done all the work.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
});
const { on } = MessagePort.prototype;
MessagePort.prototype.on = function (type, listener) {
  return on.call(this, type, (reply) => {
    const isResult = reply instanceof Uint8Array || Array.isArray(reply);
    if (isResult) counts[Array.isArray(reply) ? "scores" : "tokens"]++;
    if (isResult && process.env.FAIL) helpers.forEach((helper) => helper.terminate());
    listener(reply);
  });
};
process.on("exit", () => require("node:fs").writeSync(2, JSON.stringify(counts)));`;

const files: Record<string, string> = { "observer.cjs": OBSERVER };
for (let index = 0; index < 5000; index++) {
  const author = index % 4;
  // Each fiftieth names its author, and so has a notice.
  const text = `${index % 50 === 0 ? `By Writer${"abcd"[author]}\n\n` : ""}${generateText(author, index, index < 40 ? 1000 : 150)}`;
  files[index < 40 ? `known/Writer${"abcd"[author]}/${index}.txt` : `questioned/${index}.txt`] = text;
}
const directory = createTempDirectory(files);

function attribute(threadCount: number, questioned = "questioned", environment = {}) {
  const { status, stdout, stderr } = runPublius(["attribute", "known", questioned, "--json"], {
    cwd: directory,
    env: {
      ...process.env,
      ...environment,
      PUBLIUS_THREADS: String(threadCount),
      NODE_OPTIONS: `--require ${JSON.stringify(join(directory, "observer.cjs"))}`,
    },
  });
  assert.equal(status, 0, stderr);
  return { stdout, counts: JSON.parse(stderr) };
}

test("the report is the same to the byte for any number of threads, and if the helpers die", () => {
  const expected = attribute(1);
  assert.deepEqual(expected.counts, { helpers: 0, tokens: 0, scores: 0 });
  assert.ok(JSON.parse(expected.stdout).notices.some(({ code }) => code === "author-named"));
  for (const [threadCount, environment] of [[2], [4], [2, { FAIL: "1" }]] as const) {
    const { stdout, counts } = attribute(threadCount, "questioned", environment);
    assert.ok(counts.tokens > 0 && counts.scores > 0, JSON.stringify(counts));
    assert.ok(stdout === expected.stdout, `the report differs with ${threadCount} threads`);
  }
});

test("a small study starts no helper", () => {
  assert.equal(attribute(8, "questioned/41.txt").counts.helpers, 0);
});
