// Installs the package outside the checkout, as its users do.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { CACHE } from "../../scripts/build/cache.ts";
import { CORPUS_FILES, KNOWN, QUESTIONED } from "../support/authors.ts";
import { BROWSERS } from "../support/browsers.ts";
import { createTempDirectory, ROOT } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";

const CORPUS = `{ known: ${JSON.stringify(KNOWN)}, questioned: ${JSON.stringify(QUESTIONED)} }`;
const APP = {
  ...CORPUS_FILES,
  "package.json": '{ "name": "app", "private": true, "type": "module" }',
  "attribute.js": `import { attribute } from "publius";
    const report = await attribute({ ...${CORPUS}, settings: { method: "delta", units: "lemmas" } });
    export const author = report.texts[0].ranking[0].author;
    console.log(author);`,
  "index.html": `<!doctype html><title></title><script type="module">
    import "publius/element";
    import { read } from "publius";
    import { author } from "./attribute.js";
    const { known } = await read([{ name: "Ada_Note.html", bytes: new TextEncoder().encode("<p>Some words") }]);
    document.title = [author, known[0].text.trim(), typeof customElements.get("publius-analyzer")].join();
    </script>`,
  "typed.ts": `import { attribute, type Report, type Settings, Study } from "publius";
    const report: Report = await attribute({ known: [], questioned: [], settings: { method: "delta", features: "all" } });
    const probability: number = report.texts[0].ranking[0].probability;
    await new Study().configure(report.settings);
    // @ts-expect-error
    const invalidSettings: Settings = { method: "recommended", features: probability };
    // @ts-expect-error
    (await new Study().trackRecord()).accuracy.percent;`,
};

/** Without the variables that `npm test` exports, which point npm at the checkout. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST)/.test(name)),
);

function runShell(cwd, command, env = {}) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    shell: true,
    encoding: "utf8",
    env: { ...ENV, ...env },
  });
  assert.equal(status, 0, `${command}\n${stdout}\n${stderr}`);
  return stdout.trim();
}

const getToolCommand = (path) => `node "${join(ROOT, "node_modules", path)}"`;

function assertCommandApiAndTypesWork(app, env = {}) {
  assert.match(runShell(app, "node_modules/.bin/publius attribute known questioned", env), /letter .*Basil/);
  assert.equal(runShell(app, "node attribute.js", env), "Basil");
  runShell(
    app,
    `${getToolCommand("typescript/bin/tsc")} --noEmit --strict --module nodenext --target es2025 --lib es2025,dom typed.ts`,
  );
}

test("installs the tarball, with no Rust", async (t) => {
  const app = createTempDirectory(APP);
  runShell(ROOT, `npm pack --ignore-scripts --pack-destination "${app}"`);
  const paths = ENV.PATH.split(delimiter).filter((directory) => !existsSync(join(directory, "cargo")));
  const node = createTempDirectory();
  symlinkSync(process.execPath, join(node, "node"));
  const envWithoutRust = { PATH: [node, ...paths].join(delimiter) };
  runShell(
    app,
    `npm install --prefer-offline --no-audit ./${readdirSync(app).find((name) => name.endsWith(".tgz"))}`,
    envWithoutRust,
  );
  await t.test("and uses the command, the API and the types", () =>
    assertCommandApiAndTypesWork(app, envWithoutRust),
  );

  const browser = BROWSERS.find(({ skip }) => !skip);
  const assertPageShowsResult = async (t, url) => {
    const tab = await browser.open();
    t.after(tab.close);
    await tab.goto(url);
    assert.equal(await tab.waitFor(() => document.title), "Basil,Some words,function");
  };
  await t.test("and builds a Vite app for a sub-path", async (t) => {
    runShell(app, `${getToolCommand("vite/bin/vite.js")} build --base /app/`);
    const server = await startStaticServer({ "/app/": join(app, "dist") });
    t.after(server.close);
    await assertPageShowsResult(t, `${server.url}app/`);
  });
  await t.test("and runs it on Vite's development server", async (t) => {
    const { createServer } = await import("vite");
    const vite = await createServer({ root: app, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
    t.after(() => vite.close());
    await vite.listen();
    await assertPageShowsResult(t, vite.resolvedUrls.local[0]);
  });
});

test("installs from git", () => {
  // A repository of the current working tree, so that the WebAssembly just built from it can be reused.
  const repository = createTempDirectory();
  for (const file of runShell(ROOT, "git ls-files -z --cached --others --exclude-standard").split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  const commit =
    "git -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit -qm Snapshot";
  runShell(repository, `git init -q && git add . && ${commit}`);
  const app = createTempDirectory(APP);
  runShell(app, `npm install --prefer-offline --no-audit git+${pathToFileURL(repository)}`, {
    PUBLIUS_BUILD_CACHE: CACHE,
  });
  assertCommandApiAndTypesWork(app);
});
