import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { api } from "../support/api.ts";
import { CORPUS_FILES, KNOWN, QUESTIONED } from "../support/authors.ts";
import { findAxeViolations, openBlankPage, openWorkbench } from "./workbench-helpers.ts";

const computeSha256 = (content) => createHash("sha256").update(content).digest("hex");

test("a user saves the results and stylo's tables", async (t) => {
  const { showView, saveFile } = await openWorkbench(t, CORPUS_FILES, {
    attributes: 'method="delta" features="20"',
  });
  const expected = await api.attribute({
    known: KNOWN,
    questioned: QUESTIONED,
    settings: { method: "delta", features: 20 },
  });
  const view = await showView("export");
  const json = JSON.parse((await saveFile(view.getByRole("button", { name: "JSON: The results" }))).text);
  assert.deepEqual(json.texts[0].ranking, expected.texts[0].ranking);
  const csv = await saveFile(view.getByRole("button", { name: "CSV: The results" }));
  assert.ok(csv.text.startsWith("\ufeffid,title"));
  assert.ok(csv.text.includes(`Basil,${expected.texts[0].ranking[0].probability}`));

  const tables = await showView("tables");
  const frequencies = await saveFile(tables.getByRole("button", { name: "For stylo: Frequency table" }));
  assert.equal(frequencies.name, "table_with_frequencies.txt");
  assert.equal(frequencies.text.trim().split("\n").length, 1 + 20);
  const distances = await saveFile(tables.getByRole("button", { name: "CSV: Distance table" }));
  assert.equal(distances.text.trim().split("\n").length, 1 + KNOWN.length + QUESTIONED.length);
});

test("each chart is saved as a standalone SVG, and a PNG that looks the same", async (t) => {
  const { showView, saveFile } = await openWorkbench(t, CORPUS_FILES, { colorScheme: "dark" });
  const view = await showView("export");
  const viewer = await openBlankPage();
  const buttons = await view.getByRole("button", { name: /^SVG: / }).all();
  assert.equal(buttons.length, 11);
  for (const [index, button] of buttons.entries()) {
    const svg = await saveFile(button);
    const png = await saveFile(view.getByRole("button", { name: /^PNG: / }).nth(index));
    assert.doesNotMatch(svg.text, /var\(|currentColor|style=|<!--|NaN/, svg.name);
    const sources = [
      `image/svg+xml;base64,${svg.bytes.toString("base64")}`,
      `image/png;base64,${png.bytes.toString("base64")}`,
    ];
    const { darkness, difference } = await viewer.evaluate(async (sources) => {
      const [svgPixels, pngPixels] = await Promise.all(
        sources.map(async (source) => {
          const image = Object.assign(new Image(), { src: `data:${source}` });
          await image.decode();
          const full = new OffscreenCanvas(1200, 1200);
          full.getContext("2d").drawImage(image, 0, 0, 1200, 1200);
          const context = new OffscreenCanvas(40, 40).getContext("2d");
          context.imageSmoothingQuality = "high";
          context.drawImage(full, 0, 0, 40, 40);
          return [...context.getImageData(0, 0, 40, 40).data];
        }),
      );
      const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
      return {
        darkness: sum(svgPixels.map((value) => 255 - value)),
        difference: sum(svgPixels.map((value, index) => Math.abs(value - pngPixels[index]))),
      };
    }, sources);
    assert.ok(
      darkness > 10_000 && difference < darkness * 0.2,
      `${svg.name}: ${difference} of ${darkness} differs`,
    );
  }
});

test("a user saves a standalone report, on a site without crypto.subtle", async (t) => {
  const { page, showView, saveFile } = await openWorkbench(t, CORPUS_FILES, { attributes: 'method="labbe"' });
  await page.evaluate(() => Reflect.deleteProperty(Crypto.prototype, "subtle"));
  await page.locator("#verdict .sentence").waitFor();
  const answers = await page.locator("#verdict :is(.sentence, .answer)").allInnerTexts();
  const { text } = await saveFile(
    (await showView("export")).getByRole("button", { name: "Save the report" }),
  );

  const report = await openBlankPage({ offline: true });
  await report.setContent(text);
  assert.deepEqual(await report.locator(".lead").allInnerTexts(), answers);
  assert.equal(await report.locator("figure > svg").count(), 11);
  assert.equal(await report.locator("[src], [href], script").count(), 0);
  assert.match(
    await report.locator("main").innerText(),
    /Publius \d+\.\d+\.\d+ compared .* \(Labbé 2007\)\. It counted the 300 most frequent words/,
  );
  assert.deepEqual(
    (await report.locator(".references li").allInnerTexts()).map((work) => work.slice(0, 5)),
    ["Labbé", "Savoy"],
  );
  const checksums = await report.locator(".checksums td:last-child").allInnerTexts();
  const expected = Object.values(CORPUS_FILES).map(computeSha256);
  assert.deepEqual(checksums.sort(), expected.sort());
  const study = unzipSync((await saveFile(page.getByRole("button", { name: "Save", exact: true }))).bytes);
  const saved = Object.keys(study).filter((name) => name.endsWith(".txt"));
  assert.deepEqual(saved.map((name) => computeSha256(study[name])).sort(), checksums);
  assert.deepEqual(await findAxeViolations(report), []);
});
