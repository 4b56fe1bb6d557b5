import assert from "node:assert/strict";
import { test } from "node:test";
import { api } from "../support/api.ts";
import { CORPUS_FILES, generateText, KNOWN, QUESTIONED } from "../support/authors.ts";
import { getDeepText, getTableRows, openWorkbench, VIEWS, waitUntilIdle } from "./workbench-helpers.ts";

const EXPECTED_FIGURE_COUNTS = {
  certainty: 1,
  evidence: 0,
  record: 4,
  rolling: 1,
  explore: 3,
  tables: 0,
  export: 0,
};

for (const method of ["recommended", "delta", "bayes", "unigram", "cosine-delta"]) {
  test(`a user opens every view under ${method}`, async (t) => {
    const { showView } = await openWorkbench(t, CORPUS_FILES, { attributes: `method="${method}"` });
    for (const name of VIEWS) {
      const view = await showView(name);
      assert.equal(await view.locator("publius-figure").count(), EXPECTED_FIGURE_COUNTS[name], name);
      assert.equal(await view.locator("publius-figure table").count(), EXPECTED_FIGURE_COUNTS[name], name);
      assert.deepEqual(await view.locator(".notice[role]").allTextContents(), [], name);
      assert.equal(await view.locator('path[d*="NaN"], text[x="NaN"]').count(), 0, name);
      assert.doesNotMatch(await getDeepText(view), /NaN|undefined|Infinity|(?<![\d.])(100|0)(\.0)?%/, name);
    }
  });
}

test("a user reads the engine's supports, and moves the threshold", async (t) => {
  const { page, showView } = await openWorkbench(t, CORPUS_FILES, { attributes: 'method="delta"' });
  const report = await api.attribute({ known: KNOWN, questioned: QUESTIONED, settings: { method: "delta" } });
  const support = report.texts[0].savoy.support.toFixed(3);
  const view = await showView("certainty");
  await view.locator("dt", { hasText: `Support ${support}` }).waitFor();
  const [[title, delta, ...others]] = await getTableRows(view, "four methods");
  assert.deepEqual([title, others.length], ["letter", 3]);
  assert.ok(delta.startsWith(`Basil ${support}`), delta);

  for (const [threshold, decision] of [
    ["0.999", "Undecided"],
    ["0.001", "Decided"],
  ]) {
    await page.getByLabel("The rule of support decides from").fill(threshold);
    await page.keyboard.press("Enter");
    await view.locator("dt", { hasText: new RegExp(`Rule of support ${decision}`) }).waitFor();
  }
});

test("a user compares two authors, and follows a feature into the known texts", async (t) => {
  const { page, showView } = await openWorkbench(t, CORPUS_FILES);
  const view = await showView("evidence");
  assert.equal(await view.locator(".prose").textContent(), QUESTIONED[0].text);
  const countHighlights = (author: string) =>
    view.locator(`.prose mark[title="Pulls toward ${author}"]`).count();
  assert.ok(
    (await countHighlights("Basil")) > (await countHighlights("Ada")) + (await countHighlights("Cora")),
  );

  await view.getByRole("combobox").first().selectOption("Ada");
  await view.getByRole("combobox").last().selectOption("Cora");
  await waitUntilIdle(view);
  assert.deepEqual(
    (await view.locator("thead th").allTextContents()).slice(-2).map((name) => name.trim()),
    ["Ada", "Cora"],
  );

  const feature = view.getByRole("button", { name: /^“[a-z]+”$/ }).first();
  const word = (await feature.innerText()).slice(1, -1);
  await feature.press("Enter");
  const line = view.locator(".concordance li").first();
  assert.equal((await line.locator("strong").innerText()).toLowerCase(), word);
  const source = await line.getByRole("button").innerText();
  await line.getByRole("button").click();
  await page.getByRole("dialog").getByRole("heading", { name: source }).waitFor();
});

test("a user finds a mislabelled text through the confusion matrix", async (t) => {
  const { page, showView } = await openWorkbench(
    t,
    { ...CORPUS_FILES, "known/Ada/stray.txt": generateText(2, 50) },
    { attributes: 'method="labbe"' },
  );
  const view = await showView("record");
  assert.match(await view.locator(".lead").innerText(), /18 of 19 known texts: 94\.7% \(75\.4% to 99\.1%\)/);
  const authors = await getTableRows(view, "Recall and precision");
  assert.deepEqual(authors[0], ["Ada", "6 of 7 85.7% (48.7% to 97.4%)", "6 of 6 61.0% or more"]);

  const matrix = view.locator("publius-figure", { has: page.getByRole("img", { name: "Who is mistaken" }) });
  await matrix.locator('text[font-weight="bold"]').click();
  await view.getByRole("heading", { name: "1 text by Ada, given to Cora" }).waitFor();
  await view.getByRole("button", { name: "stray" }).click();
  await page.getByRole("dialog").getByRole("heading", { name: "stray" }).waitFor();
  assert.equal((await getTableRows(view, "Right answers under each method")).length, 10);
});

test("a user finds the boundary in a spliced text", async (t) => {
  const [opening, ending] = [generateText(0, 70, 2000), generateText(2, 71, 2000)];
  const { page, showView } = await openWorkbench(t, {
    ...CORPUS_FILES,
    "questioned/letter.txt": `${opening}\n\n${ending}`,
  });
  const view = await showView("rolling");
  for (const label of ["Words in a window", "Words in a step"]) {
    await view.getByLabel(label).fill("1000");
    await page.keyboard.press("Enter");
  }
  await view.getByText("leads in 2 of 4 windows").waitFor();
  assert.match(await view.locator(".outcomes").innerText(), /^Ada/);
  assert.ok(opening.startsWith((await view.locator(".prose").textContent()).trim()));
  await view.getByRole("slider").press("End");
  await view.locator(".outcomes span").first().getByText("Cora").waitFor();
  assert.ok(ending.includes((await view.locator(".prose").textContent()).trim()));
});

test("a view discards its result as soon as its text is edited", async (t) => {
  const known = Object.fromEntries(
    Object.entries(CORPUS_FILES).filter(([name]) => name.startsWith("known/")),
  );
  const { page, showView } = await openWorkbench(t, known);
  await page.locator("#question").fill(generateText(0, 80));
  const view = await showView("evidence");
  const isStale = await page.locator("#question").evaluate(
    async (element: HTMLTextAreaElement, [view, text]) => {
      element.value = text;
      element.dispatchEvent(new Event("input", { bubbles: true }));
      await view.updateComplete;
      return view.shadowRoot.querySelector("publius-text-viewer") !== null;
    },
    [await view.elementHandle(), generateText(2, 81)],
  );
  assert.equal(isStale, false);
  await view.locator(".prose", { hasText: generateText(2, 81).slice(0, 60) }).waitFor();
});

test("a user explores a study too large for one tree", async (t) => {
  const name = "Anna Maria Wilhelmina van Schurman tot Nieuwenhuizen en Oud-Beijerland";
  const files = Object.fromEntries(
    Array.from({ length: 330 }, (_, index) => [
      `known/${[name, "Basil", "Cora"][index % 3]}/text ${index}.txt`,
      generateText(index % 3, index, 300),
    ]),
  );
  const { page, showView } = await openWorkbench(t, files, {
    viewport: { width: 360, height: 740 },
    attributes: 'method="delta"',
  });
  const view = await showView("explore");
  const tree = view.locator("publius-figure").last();
  assert.ok(
    (await getDeepText(tree.locator("svg[role=img]"))).replace(/\s/g, "").includes(name.replace(/\s/g, "")),
  );
  await tree.getByText("Show as a table").click();
  const branch = tree
    .getByRole("rowheader")
    .getByRole("button", { name: /^[^,]+ ×\d+$/ })
    .first();
  const size = Number((await branch.innerText()).match(/×(\d+)/)[1]);
  await branch.click();
  await view.getByRole("button", { name: "Show only this branch" }).click();
  await view.getByRole("heading", { name: `One branch, of ${size} texts` }).waitFor();
  assert.equal((await getTableRows(tree, "The tree’s rows")).length, size);

  const record = await showView("record");
  await record.getByRole("button", { name: "Test every method" }).evaluate(async (button: HTMLElement) => {
    button.click();
    await Promise.resolve();
    button.click();
  });
  await record.getByText("Cancelled.").waitFor();
  await record.getByRole("button", { name: "Test every method" }).click();
  await page.getByRole("rowheader", { name: "Min-max" }).waitFor();
});

test("a user reads a long text a page at a time", async (t) => {
  const novel = generateText(1, 90, 20_000);
  const { showView } = await openWorkbench(t, { ...CORPUS_FILES, "questioned/letter.txt": novel });
  const view = await showView("evidence");
  const next = view.getByRole("button", { name: "Next page" });
  const pages = [await view.locator(".prose").textContent()];
  while (await next.isEnabled()) {
    await next.click();
    pages.push(await view.locator(".prose").textContent());
  }
  assert.ok(pages.length > 3);
  assert.deepEqual(pages.join(" ").split(/\s+/), novel.split(/\s+/));
  await view.getByRole("button", { name: "Go to the strongest pull toward Basil" }).click();
  assert.equal(await view.locator("mark:focus").getAttribute("title"), "Pulls toward Basil");
});

test("a user looks up a passage word by word", async (t) => {
  const { showView } = await openWorkbench(t, {
    ...CORPUS_FILES,
    "known/Cora/zoo.txt": `${"zebra ".repeat(400)}${generateText(2, 60)}`,
  });
  const view = await showView("tables");
  assert.deepEqual((await getTableRows(view, "commonest words"))[2].slice(0, 2), ["Cora", "zebra 400"]);
  await view.getByLabel("Passage").fill("zebra");
  await view.getByRole("columnheader", { name: "zebra" }).waitFor();
  const [best, ...others] = await getTableRows(view, "uses per 10,000");
  assert.equal(best[0], "Cora");
  assert.ok(Number(best[2].replace(",", "")) > 500);
  assert.deepEqual(
    others.map((row) => row[2]),
    ["–", "–"],
  );
});

test("a user with one short text by one candidate sees what is missing", async (t) => {
  const { showView, saveFile } = await openWorkbench(t, {
    "known/Ada/note.txt": generateText(0, 1, 60),
    "questioned/five.txt": "It was not the river",
  });
  for (const name of VIEWS)
    assert.doesNotMatch(await getDeepText(await showView(name)), /NaN|undefined|Publius failed/, name);
  assert.match(await getDeepText(await showView("certainty")), /too few to show what is usual/);
  assert.match(await getDeepText(await showView("record")), /Add (more known texts|another author)/);
  const report = await saveFile((await showView("export")).getByRole("button", { name: "Save the report" }));
  assert.match(report.text, /The test: left out/);
});

test("a user follows a work file by file, and a file chapter by chapter", async (t) => {
  const chapters = `CHAPTER I\n\n${generateText(0, 72, 1200)}\n\nCHAPTER II\n\n${generateText(2, 73, 1200)}`;
  const { "questioned/letter.txt": letter, ...known } = CORPUS_FILES;
  const { showView } = await openWorkbench(t, {
    ...known,
    "questioned/Book/one.txt": letter,
    "questioned/Book/two.txt": chapters,
  });
  const evidence = await showView("evidence");
  await evidence.getByRole("button", { name: "Next page" }).click();
  await evidence.getByText("Page 2 of 2: two").waitFor();
  assert.equal(await evidence.locator(".prose").textContent(), chapters);

  const view = await showView("rolling");
  await view.getByLabel("Follow its chapters or scenes").check();
  await view.getByText("No chapters or scenes were found").waitFor();
  await view.getByRole("combobox").selectOption("two");
  await view.getByRole("heading", { name: "CHAPTER I:" }).waitFor();
  assert.deepEqual(
    (await getTableRows(view, "each window")).map(([title]) => title),
    ["CHAPTER I", "CHAPTER II"],
  );
});

test("a visitor to a widget sees the compact evidence view", async (t) => {
  const { page } = await openWorkbench(t, CORPUS_FILES, { attributes: 'mode="ask"' });
  await page.locator("publius-analyzer").evaluate(
    async (element, text) => {
      await customElements.whenDefined("publius-analyzer");
      await element.ask(text);
    },
    generateText(1, 98),
  );
  const view = await waitUntilIdle(page.locator("publius-evidence"));
  assert.equal((await getTableRows(view, "weightiest features")).length, 6);
  assert.equal(await view.getByRole("combobox").count(), 0);
});

test("identical texts, a single candidate and a text in another language each render valid views", async (t) => {
  const same = generateText(0, 1);
  const singleCandidateFiles = Object.entries(CORPUS_FILES).filter(([name]) => !/Ada|Cora/.test(name));
  const studies = {
    identical: Object.fromEntries(Object.keys(CORPUS_FILES).map((name) => [name, same])),
    singleCandidate: Object.fromEntries(singleCandidateFiles),
    foreign: {
      ...CORPUS_FILES,
      "questioned/letter.txt": "Это письмо написано совсем на другом языке. ".repeat(150),
    },
  };
  for (const [kind, files] of Object.entries(studies)) {
    const { showView, saveFile } = await openWorkbench(t, files);
    for (const name of VIEWS) {
      const view = await showView(name);
      assert.equal(
        await view.locator('[d*="NaN"], [x="NaN"], [height="NaN"]').count(),
        0,
        `${kind}, ${name}`,
      );
      const text = await getDeepText(view);
      assert.doesNotMatch(text, /NaN|undefined|Infinity|Publius failed/, `${kind}, ${name}`);
      if (kind !== "identical") assert.doesNotMatch(text, /is nearest in/, `${kind}, ${name}`);
    }
    const { text } = await saveFile(
      (await showView("export")).getByRole("button", { name: "Save the report" }),
    );
    assert.doesNotMatch(text, /NaN|undefined|Infinity/, kind);
  }
});

test("each tab keeps its choices while another is shown", async (t) => {
  const { page, showView } = await openWorkbench(t, CORPUS_FILES);
  await (await showView("evidence")).getByRole("combobox").first().selectOption("Cora");
  await (await showView("explore")).getByLabel("Linkage").selectOption("Single");
  await (await showView("tables")).getByLabel("Passage").fill("silver bridge");
  const rolling = await showView("rolling");
  await rolling.getByLabel("Words in a window").fill("200");
  await page.keyboard.press("Enter");
  await waitUntilIdle(rolling);
  await rolling.getByRole("button", { name: "Next window" }).click();

  assert.equal(await (await showView("evidence")).getByRole("combobox").first().inputValue(), "Cora");
  assert.equal(await (await showView("explore")).getByLabel("Linkage").inputValue(), "single");
  assert.equal(await (await showView("tables")).getByLabel("Passage").inputValue(), "silver bridge");
  await showView("rolling");
  assert.equal(await rolling.getByLabel("Words in a window").inputValue(), "200");
  assert.match(await rolling.locator("h4").innerText(), /window 2:/);
});

test("a tab that was hidden during an edit shows the new text's results", async (t) => {
  const knownFiles = Object.entries(CORPUS_FILES).filter(([name]) => name.startsWith("known/"));
  const { page, showView } = await openWorkbench(t, Object.fromEntries(knownFiles));
  await page.locator("#question").fill(generateText(0, 80));
  await showView("evidence");
  await showView("explore");
  await page.locator("#question").fill(generateText(2, 81));
  await page.getByRole("status").filter({ hasText: "Cora" }).waitFor({ state: "attached" });
  const view = await showView("evidence");
  assert.equal(await view.locator(".prose").textContent(), generateText(2, 81));
  assert.equal(await view.getByRole("combobox").first().inputValue(), "Cora");
});

test("the lengths of Chinese texts are given in characters", async (t) => {
  const toHan = (word: string) =>
    String.fromCodePoint(
      0x4e00 + ([...word.toLowerCase()].reduce((hash, letter) => hash * 31 + letter.charCodeAt(0), 0) % 5000),
    );
  const files = Object.entries(CORPUS_FILES).map(([name, text]) => [
    name,
    text.replace(/[a-z]+ ?/gi, (word) => toHan(word.trim())),
  ]);
  const { showView, saveFile } = await openWorkbench(t, Object.fromEntries(files));
  const texts = [];
  for (const name of ["evidence", "record", "rolling", "tables"] as const)
    texts.push(await getDeepText(await showView(name)));
  texts.push(
    (await saveFile((await showView("export")).getByRole("button", { name: "Save the report" }))).text,
  );
  for (const text of texts) {
    assert.match(text, /\d characters/);
    assert.doesNotMatch(text, /\d words|Words in/);
  }
});
