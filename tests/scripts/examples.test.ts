import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { buildExample } from "../../scripts/build/data.ts";
import { createTempDirectory } from "../support/paths.ts";

// With no Python on PATH, the download fails without a network request.
process.env.PATH = createTempDirectory();

test("a failed Federalist download fails the build in CI", async () => {
  process.env.CI = "true";
  await assert.rejects(
    buildExample("federalist", createTempDirectory(), createTempDirectory()),
    /could not download the federalist example/,
  );
});

test("outside CI, a failed download is a warning and is not cached", async (t) => {
  delete process.env.CI;
  const { mock } = t.mock.method(console, "error", () => {});
  const [cacheRoot, outputDirectory] = [createTempDirectory(), createTempDirectory()];
  await buildExample("federalist", cacheRoot, outputDirectory);
  assert.match(mock.calls[0].arguments[0], /omits the example/);
  assert.deepEqual([readdirSync(cacheRoot), readdirSync(outputDirectory)], [[], []]);
});
