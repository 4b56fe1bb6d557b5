import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { api } from "../support/api.ts";
import { generateText, KNOWN as known, QUESTIONED as questioned } from "../support/authors.ts";
import { createTempDirectory, DIST } from "../support/paths.ts";

const texts = api.studyTexts({ known, questioned });
const letter = texts.at(-1);
const workers = [];
process.on("worker", (worker) => workers.push(worker));

async function createStudy(t) {
  const study = new api.Study();
  t.after(() => study.close());
  await study.put(texts);
  await study.configure({ method: "delta", features: 50 });
  return { study, report: await study.attribute() };
}

/** Cancels a call when it first reports progress. */
function createAbortOnProgressOptions() {
  const controller = new AbortController();
  return { signal: controller.signal, onProgress: () => controller.abort() };
}

test("applies unawaited edits in order, with the result of a new study", async (t) => {
  const { study } = await createStudy(t);
  const edited = [
    { ...texts[1], author: "Cora" },
    ...texts.slice(2, -1),
    { ...letter, text: generateText(2, 99) },
  ];
  study.remove([texts[0].id]);
  study.relabel([edited[0]]);
  study.put([edited.at(-1)]);
  study.configure({ method: "kld" });
  const expected = await api.attribute({
    known: edited.slice(0, -1),
    questioned: edited.slice(-1),
    settings: { method: "kld" },
  });
  assert.deepEqual(await study.attribute(), expected);
});

test("runs every query", async (t) => {
  const { study } = await createStudy(t);
  const explanation = await study.explain(letter.id, "Basil", "Cora");
  assert.deepEqual([explanation.first, explanation.second], ["Basil", "Cora"]);
  assert.equal((await study.concordance("the", "Ada")).lines[0].hit.toLowerCase(), "the");
  assert.equal((await study.mixture(letter.id)).author, "Basil");
  assert.equal((await study.sideBySide())[0].methods.length, 4);
  assert.equal((await study.trackRecord()).accuracy.total, 18);
  assert.ok((await study.compareMethods()).some(({ method }) => method === "labbe"));
  assert.equal((await study.robustness(letter.id)).rows[0].winners[0], "Basil");
  assert.equal((await study.map()).points.length, 19);
  assert.equal((await study.commonWords(3))[0].words.length, 3);
  assert.deepEqual((await study.wordTable("river candle")).words, ["river", "candle"]);
  assert.equal((await study.frequencyTable()).rows.length, 50);
  assert.equal((await study.distanceTable()).values[4][4], 0);
  assert.deepEqual(await study.readWordList("upon\nwhile"), ["upon", "while"]);
});

test("terminates the worker after reading a large study, unless it holds texts", async (t) => {
  const files = [{ name: "known/Ada/long.txt", bytes: Buffer.from("a word ".repeat(1_500_000)) }];
  const { study, report } = await createStudy(t);
  const empty = new api.Study();
  t.after(() => empty.close());
  const workerCount = workers.length;
  await study.read(files);
  assert.deepEqual([await study.attribute(), workers.length], [report, workerCount]);

  await Promise.all([empty.configure({ method: "delta", features: 50 }), empty.read(files)]);
  await empty.put(texts);
  assert.deepEqual([await empty.attribute(), workers.length], [report, workerCount + 2]);
});

test("counts the same words in a string and in its UTF-8 bytes, past the encode buffer", async () => {
  const long = "ü語𝔞 ".repeat(900_000);
  const known = [long, "ü語𝔞 two", "one"].flatMap((text) => [{ text }, { text: Buffer.from(text) }]);
  const words = (await api.inspect({ known: known.map((text, id) => ({ ...text, id: `${id}` })) })).texts;
  assert.deepEqual(
    words.map(({ words }) => words),
    [2_700_000, 2_700_000, 4, 4, 1, 1],
  );
});

test("leaves the study unchanged after a failed edit", async (t) => {
  const { study, report } = await createStudy(t);
  const invalid = { ...letter, id: "bad", text: Uint8Array.of(0xff, 0xfe, 0xfd) };
  await assert.rejects(study.put([{ ...letter, text: "Changed." }, { ...letter, id: "new" }, invalid]), {
    name: "PubliusError",
  });
  await assert.rejects(
    study.relabel([
      { ...texts[0], author: "Zed" },
      { ...letter, id: "absent" },
    ]),
    { code: "unknown-text" },
  );
  await assert.rejects(study.configure({ features: 5 }), { code: "bad-setting" });
  assert.deepEqual(await study.attribute(), report);
});

test("leaves the study unchanged after a partly applied edit is cancelled", async (t) => {
  const { study, report } = await createStudy(t);
  await assert.rejects(study.put([{ ...letter, text: "Changed." }], createAbortOnProgressOptions()), {
    name: "AbortError",
  });
  assert.deepEqual(await study.attribute(), report);
});

test("cancels a queued call, which then never runs, and keeps the worker", async (t) => {
  const { study, report } = await createStudy(t);
  const workerCount = workers.length;
  const controller = new AbortController();
  const running = study.evaluate();
  const queued = study.put([{ ...letter, id: "another" }], { signal: controller.signal });
  controller.abort(new Error("superseded"));
  await assert.rejects(queued, /superseded/);
  await running;
  assert.deepEqual(await study.attribute(), report);
  assert.equal(workers.length, workerCount);
});

test("terminates the worker when a cancelled call times out, and restores the texts", async (t) => {
  const { study, report } = await createStudy(t);
  const controller = new AbortController();
  // The worker never receives the request, so the call never completes.
  t.mock.method(workers.at(-1), "postMessage", () => controller.abort());
  await assert.rejects(study.evaluate({ signal: controller.signal }), { name: "AbortError" });
  assert.deepEqual(await study.attribute(), report);
});

test("restores the study after the worker exits, idle or during a call", async (t) => {
  const { study, report } = await createStudy(t);
  const workerCount = workers.length;
  await workers.at(-1).terminate();
  assert.deepEqual(await study.attribute(), report);
  const second = workers.at(-1);
  t.mock.method(second, "postMessage", () => second.terminate());
  assert.deepEqual(await study.attribute(), report);
  assert.equal(workers.length, workerCount + 2);
});

test("rejects with worker-died when the retry fails too", async (t) => {
  const { study, report } = await createStudy(t);
  const terminateWorker = (worker) => worker.terminate();
  process.on("worker", terminateWorker);
  await workers.at(-1).terminate();
  await assert
    .rejects(study.attribute(), { code: "worker-died" })
    .finally(() => process.off("worker", terminateWorker));
  assert.deepEqual(await study.attribute(), report);
});

test("reports progress for each batch of texts", async (t) => {
  const { study } = await createStudy(t);
  const progressEvents = [];
  const text = generateText(0, 1).repeat(150);
  await study.put(
    [1, 2, 3, 4].map((id) => ({ ...letter, id: `${id}`, text })),
    { onProgress: (step) => progressEvents.push(step) },
  );
  assert.deepEqual(progressEvents, [
    { stage: "reading", done: 0.5 },
    { stage: "reading", done: 1 },
  ]);
});

test("rejects pending and later calls after close()", async (t) => {
  const { study } = await createStudy(t);
  const calls = Promise.allSettled([study.evaluate(), study.map()]);
  study.close();
  assert.deepEqual(
    (await calls).map(({ reason }) => reason.code),
    ["closed", "closed"],
  );
  await assert.rejects(study.attribute(), { code: "closed" });
});

test("lets Node exit with an unclosed idle study", () => {
  const script = `import { Study } from "${pathToFileURL(join(DIST, "node/index.js"))}";
    console.log((await new Study().inspect()).texts.length);`;
  const { status, stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    timeout: 60_000,
  });
  assert.deepEqual([status, String(stdout)], [0, "0\n"]);
});

test("rejects with missing-asset while a module is missing, and loads it on the next call", async (t) => {
  const directory = createTempDirectory({ "package.json": '{"type": "module"}' });
  cpSync(join(DIST, "node"), join(directory, "node"), { recursive: true });
  const { Study } = await import(pathToFileURL(join(directory, "node/index.js")).href);
  const study = new Study();
  t.after(() => study.close());
  await assert.rejects(study.put(texts), {
    code: "missing-asset",
    parameters: { reason: "installation", address: join(realpathSync(directory), "site/engine.wasm") },
  });
  cpSync(join(DIST, "site/engine.wasm"), join(directory, "site/engine.wasm"));
  await study.put([letter]);
  assert.equal((await study.inspect()).texts.length, 1);
});
