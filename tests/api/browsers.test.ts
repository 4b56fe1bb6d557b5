import assert from "node:assert/strict";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { KNOWN as known, QUESTIONED as questioned } from "../support/authors.ts";
import { BROWSERS } from "../support/browsers.ts";
import { createTempDirectory, DIST } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";

for (const { name, skip, open } of BROWSERS) {
  test(`returns Node's report in ${name}, also after the worker exits without an event`, {
    skip,
  }, async (t) => {
    const server = await startStaticServer({
      "/": createTempDirectory({ "index.html": "<title>App</title>" }),
      "/publius/": DIST,
    });
    t.after(server.close);
    const tab = await open();
    t.after(tab.close);
    await tab.goto(server.url);
    const { reports, workers } = await tab.evaluate(
      async (corpus) => {
        const workers = [];
        globalThis.Worker = new Proxy(Worker, {
          construct: (NativeWorker, args) => workers[workers.push(new NativeWorker(...args)) - 1],
        });
        const { Study, studyTexts } = await import(`${location.origin}/publius/browser/index.js`);
        const study = new Study();
        await study.put(studyTexts(corpus));
        const before = await study.attribute();
        workers[0].terminate();
        return { reports: [before, await study.attribute()], workers: workers.length };
      },
      { known, questioned },
    );
    const expected = await api.attribute({ known, questioned });
    assert.deepEqual(reports, [expected, expected]);
    assert.equal(workers, 2);
  });
}
