import assert from "node:assert/strict";
import { test } from "node:test";
import { CORPUS_FILES, generateText } from "../support/authors.ts";
import { getDeepText, getTableRows, openWorkbench } from "./workbench-helpers.ts";

for (const method of ["recommended", "delta"]) {
  test(`with one candidate, ${method} highlights passages for the author and against`, async (t) => {
    const files = Object.entries(CORPUS_FILES).filter(([name]) => !/Ada|Cora/.test(name));
    const { showView } = await openWorkbench(t, Object.fromEntries(files), {
      attributes: `method="${method}"`,
    });
    const view = await showView("evidence");
    for (const title of ["Pulls toward Basil", "Pulls away from Basil"]) {
      assert.ok((await view.locator(`.prose mark[title="${title}"]`).count()) >= 3, title);
    }
    assert.match(
      await getDeepText(view),
      /more like Basil than the rest of this text.*can be differences from Basil/,
    );
  });
}

test("a concordance line opens its text at that line", async (t) => {
  const { page, showView } = await openWorkbench(t, {
    "known/Ada/long.txt": generateText(0, 1, 12_000),
    "known/Basil/long.txt": generateText(1, 1, 12_000),
    "questioned/letter.txt": generateText(1, 99),
  });
  const view = await showView("evidence");
  await view
    .getByRole("button", { name: /^“[a-z]+”$/ })
    .first()
    .click();
  const line = view.locator(".concordance").first().locator("li").last();
  const expected = await line.locator(".after").textContent();
  await line.getByRole("button").click();
  const mark = page.getByRole("dialog").locator("mark");
  const { followingText, isInViewport } = await mark.evaluate(async (element) => {
    const range = document.createRange();
    range.selectNodeContents(element.parentNode);
    range.setStartBefore(element);
    const [entry] = await new Promise((resolve) => new IntersectionObserver(resolve).observe(element));
    return { followingText: range.toString(), isInViewport: entry.isIntersecting };
  });
  assert.ok(followingText.replace(/\s+/g, " ").startsWith(expected.replace(/…$/, "")), expected);
  assert.ok(isInViewport);
});

test("with candidates: 1, every view still compares all the candidates", async (t) => {
  const { showView, saveFile } = await openWorkbench(t, CORPUS_FILES, { attributes: 'candidates="1"' });
  assert.equal((await getTableRows(await showView("certainty"), "four methods")).length, 1);
  assert.match(await getDeepText(await showView("record")), /Basil is nearest in/);

  const evidence = await showView("evidence");
  const selectedAuthors = await Promise.all(
    (await evidence.getByRole("combobox").all()).map((select) => select.inputValue()),
  );
  const comparedAuthors = (await evidence.locator("thead th").allTextContents())
    .slice(-2)
    .map((name) => name.trim());
  assert.deepEqual(selectedAuthors, comparedAuthors);

  const report = await saveFile((await showView("export")).getByRole("button", { name: "Save the report" }));
  assert.match(report.text, /Only the first of 3 candidates is shown/);
  assert.doesNotMatch(report.text, /that it is not Basil/);
});
