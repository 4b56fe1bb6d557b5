import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { after, test } from "node:test";
import { COMMAND, runPublius } from "../support/command.ts";

const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0"]);
after(() => server.kill());
const address = new URL(/http\S+/.exec(String(await once(server.stdout, "data")))[0]);

/** Sends `path` verbatim, which `fetch` would normalise. */
async function requestPath(path) {
  const [response] = await once(get({ host: address.hostname, port: address.port, path }), "response");
  return response.resume();
}

test("serves the page at the loopback address that it prints", async () => {
  assert.equal(address.hostname, "127.0.0.1");
  assert.match(await (await fetch(address)).text(), /<publius-analyzer/);
  assert.equal((await requestPath("/engine.wasm?again")).headers["content-type"], "application/wasm");
  assert.equal((await fetch(new URL("manual", address))).url, `${address}manual/`);
});

test("serves only files of the site, and only to GET and HEAD", async () => {
  for (const path of [
    "/../node/index.js",
    "/%2e%2e/node/index.js",
    "/..%5cnode/index.js",
    "/%",
    "/%00",
    "/absent",
  ]) {
    assert.equal((await requestPath(path)).statusCode, 404, path);
  }
  assert.equal((await fetch(address, { method: "POST" })).status, 405);
});

test("exits with status 2 when the chosen port is in use", () => {
  const { status, stderr } = runPublius(["serve", "--port", address.port], { timeout: 60_000 });
  assert.equal(status, 2);
  assert.match(stderr, /Choose another with --port/);
});
