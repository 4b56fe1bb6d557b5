import assert from "node:assert/strict";
import { test } from "node:test";
import { CORPUS_FILES, generateText, KNOWN } from "../support/authors.ts";
import { getTableRows, openBlankPage, openWorkbench } from "./workbench-helpers.ts";

test("no export holds an id, an original file name or an author who is set aside", async (t) => {
  const { page, showView, saveFile } = await openWorkbench(t, CORPUS_FILES);
  await showView("export");
  // Ids keep the original paths after the labels are changed. Short and empty texts draw notices.
  const known = [
    ...KNOWN.map(({ author, title, text }) =>
      author === "Cora"
        ? { author: "Secret aside", title: `Secret ${title}`, text }
        : { author, title, text },
    ),
    { author: "Secret aside", title: "Secret empty", text: "" },
    { author: "Writer D", title: "note", text: generateText(3, 1, 300) },
  ].map((text, index) => ({ ...text, id: `known/secret-name/secret-file-${index}.txt` }));
  const questioned = [
    { id: "questioned/secret-letter.txt", title: "letter", text: generateText(1, 99, 1500) },
    { id: "questioned/secret/Book/secret-1.txt", work: "Book", title: "one", text: generateText(0, 98) },
    { id: "questioned/secret/Book/secret-2.txt", work: "Book", title: "two", text: generateText(0, 97) },
  ];
  await page.locator("publius-analyzer").evaluate((element, corpus) => element.load(corpus), {
    known,
    questioned,
    settings: { authors: ["Ada", "Basil", "Writer D"] },
  });
  const internalReport = await (await showView("export")).evaluate((view) =>
    JSON.stringify(view.context.report),
  );
  assert.match(internalReport, /secret-letter.*Secret empty/s);

  const saveAll = async (buttons) => {
    const files = [];
    for (const button of await buttons.all()) files.push(await saveFile(button));
    return files;
  };
  const files = [
    ...(await saveAll(
      (await showView("export")).getByRole("button", { name: /^(SVG|CSV|JSON|Save the report)/ }),
    )),
    ...(await saveAll((await showView("tables")).getByRole("button", { name: /CSV|For stylo/ }))),
    ...(await saveAll((await showView("rolling")).getByRole("button", { name: /CSV/ }))),
  ];
  assert.ok(files.length >= 22, `${files.length} files`);
  assert.deepEqual(
    files.flatMap(({ name, text }) => `${name} ${text}`.match(/.{0,40}secret.{0,20}/gi) ?? []),
    [],
  );
  const { notices } = JSON.parse(files.find(({ name }) => name === "publius-results.json").text);
  assert.deepEqual(notices.find(({ code }) => code === "little-text").ids, ["Writer D/note"]);
});

test("the report and the charts have each part of a work, and a mixed part's authors", async (t) => {
  const { "questioned/letter.txt": letter, ...knownFiles } = CORPUS_FILES;
  const { showView, saveFile } = await openWorkbench(
    t,
    {
      ...knownFiles,
      "questioned/Book/one.txt": letter,
      "questioned/Book/two.txt": `${generateText(0, 70, 2500)}\n\n${generateText(2, 71, 2500)}`,
    },
    { attributes: 'outsider-prior="0"' },
  );
  const view = await showView("export");
  const report = await openBlankPage();
  await report.setContent((await saveFile(view.getByRole("button", { name: "Save the report" }))).text);
  const rows = await getTableRows(report.locator("main"), "Every questioned text");
  assert.deepEqual(
    rows.slice(1).map((row) => row.slice(0, 3)),
    [
      ["Book: one", "800 words", "Likely Basil"],
      ["Book: two", "5,000 words", "Mixed (Ada and Cora)"],
    ],
  );
  await report.getByRole("img", { name: "Through two" }).waitFor();
  await report.setViewportSize({ width: 360, height: 740 });
  assert.equal(await report.evaluate(() => document.documentElement.scrollWidth), 360);
  const parts = await saveFile(view.getByRole("button", { name: "SVG: Each part of the work" }));
  assert.match(parts.text, /two: Mixed \(Ada and Cora\)/);
  const ranking = await saveFile(view.getByRole("button", { name: "SVG: The candidates ranked" }));
  assert.match(
    ranking.text.replace(/(<[^>]*>\s*)+/g, " "),
    /Assumes one author, who is one of the candidates/,
  );
});
