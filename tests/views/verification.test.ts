import assert from "node:assert/strict";
import { test } from "node:test";
import { CORPUS_FILES } from "../support/authors.ts";
import { findAxeViolations, getDeepText, getTableRows, openWorkbench } from "./workbench-helpers.ts";

test("one candidate with background texts gets the same verification in the tab and in the report", async (t) => {
  const files = Object.entries(CORPUS_FILES).map(([name, text]) => [
    name.replace(/^known\/(?=Ada|Cora)/, "background/"),
    text,
  ]);
  const { page, showView, saveFile } = await openWorkbench(t, Object.fromEntries(files));
  const view = await showView("record");
  const rows = await getTableRows(view, "The likelihood ratio on your own texts");
  const [cllr, auc] = rows.slice(-2).map(([, value]) => value);
  assert.match(auc, /^>?0\.9\d\d$/);
  const text = await getDeepText(view);
  assert.match(text, /A Tippett plot/);
  assert.doesNotMatch(text, /came first|mistaken for whom|All methods/);
  assert.deepEqual(await findAxeViolations(page), []);

  const report = await saveFile((await showView("export")).getByRole("button", { name: "Save the report" }));
  assert.match(report.text, new RegExp(`Cllr, .*?${cllr}.*A Tippett plot`, "s"));
  assert.match(report.text, /as probable from Basil as from another writer/);
});
