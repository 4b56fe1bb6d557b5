import assert from "node:assert/strict";
import { test } from "node:test";
import { CORPUS_FILES, generateText } from "../support/authors.ts";
import {
  findAxeViolations,
  getDeepText,
  openBlankPage,
  openWorkbench,
  VIEWS,
  waitUntilIdle,
} from "./workbench-helpers.ts";

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`axe finds nothing in any view, ${colorScheme} and ${width} px wide`, async (t) => {
    const { page, showView } = await openWorkbench(t, CORPUS_FILES, {
      colorScheme,
      viewport: { width, height: 800 },
    });
    for (const name of VIEWS) {
      const view = await showView(name);
      for (const summary of await view.locator("summary").all()) await summary.click();
      if (name === "evidence") await view.locator("tbody button").first().click();
      if (name === "record") await view.getByRole("button", { name: "6 texts" }).first().click();
      await waitUntilIdle(view);
      assert.deepEqual(await findAxeViolations(page), [], name);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, name);
    }
  });
}

test("a text in Hebrew letters is laid out right to left", async (t) => {
  const toHebrew = (text: string) =>
    text.toLowerCase().replace(/[a-z]/g, (letter) => String.fromCharCode(0x5d0 + letter.charCodeAt(0) - 97));
  const files = Object.fromEntries(
    Object.entries(CORPUS_FILES).map(([name, text]) => [name.replaceAll("Basil", "ברוך"), toHebrew(text)]),
  );
  const { showView } = await openWorkbench(t, files);
  for (const name of ["evidence", "rolling"] as const) {
    const prose = (await showView(name)).locator(".prose");
    assert.equal(await prose.evaluate((element) => getComputedStyle(element).direction), "rtl");
  }
  assert.ok((await getDeepText(await showView("explore"))).includes("\u2068ברוך\u2069"));
});

test("names and texts that look like markup or formulas stay text", async (t) => {
  const [author, title] = ["=1+1 <img src=x onerror=alert(1)> &amp;", "<script>\"'$&\u0001"];
  const files = Object.fromEntries(
    Object.entries(CORPUS_FILES).map(([name, text]) => [
      name.replace("Basil/", `${author}/`).replace("Cora/", "__proto__/").replace("letter", title),
      `<img src=y> ${text} </style></title> ${generateText(0, 1, 5)}`,
    ]),
  );
  const { page, showView, saveFile } = await openWorkbench(t, files);
  for (const name of VIEWS.filter((name) => name !== "export")) {
    const view = await showView(name);
    assert.ok((await getDeepText(view)).includes(author), name);
    assert.equal(await view.locator("img, script").count(), 0, name);
  }
  const view = await showView("export");
  const svg = await saveFile(view.getByRole("button", { name: "SVG: The candidates ranked" }));
  const parsed = await page.evaluate((source) => {
    const image = new DOMParser().parseFromString(source, "image/svg+xml");
    return [...new Set([...image.querySelectorAll("*")].map(({ localName }) => localName))].sort();
  }, svg.text);
  assert.deepEqual(parsed, ["g", "path", "rect", "svg", "text"]);
  assert.match(svg.name, /^[\w-]+\.svg$/);
  assert.ok((await saveFile(view.getByRole("button", { name: "CSV: The results" }))).text.includes("'=1+1"));

  const report = await openBlankPage();
  await report.setContent((await saveFile(view.getByRole("button", { name: "Save the report" }))).text);
  assert.equal(await report.locator("img, script").count(), 0);
  assert.ok((await report.locator(".checksums").innerText()).includes(author));
});
