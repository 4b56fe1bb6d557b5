import assert from "node:assert/strict";
import { test } from "node:test";
import { generateText } from "../support/authors.ts";
import {
  expandGroup,
  getBars,
  getButton,
  getGroup,
  getGroupNames,
  getToolButton,
  renameAuthor,
  useSite,
  waitForTopAuthor,
} from "./page-helpers.ts";

const site = useSite();

test("Undo and Redo cover pastes, typing, settings and removals in order, and say what they did", async () => {
  const page = await site.openStudy();
  const question = page.locator("#question");
  const [first, second] = [generateText(0, 60), generateText(2, 60)];
  await question.fill(first);
  await question.fill(second);
  await question.pressSequentially(" So.");
  await waitForTopAuthor(page, "Cora");
  await page.getByLabel("certainly one of these").check();
  await getButton(await expandGroup(page, "Basil"), "Remove this author").click();
  await page.locator("#undo:focus").waitFor();

  const getState = async () => [await question.inputValue(), (await getBars(page)).length];
  const steps = [
    ["Removed Basil", [`${second} So.`, 2]],
    ["Changed the chance of someone else", [`${second} So.`, 3]],
    ["Typed in “Pasted text”", [`${second} So.`, 4]],
    ["Pasted into “Pasted text”", [second, 4]],
  ];
  for (const [description, expected] of steps) {
    assert.deepEqual(await getState(), expected);
    await getToolButton(page, "Undo").click();
    await page.locator("#history-message").getByText(`Undone: ${description}.`).waitFor();
  }
  assert.deepEqual(await getState(), [first, 4]);
  for (const [description, expected] of steps.toReversed()) {
    await getToolButton(page, "Redo").click();
    await page.locator("#history-message").getByText(`Redone: ${description}.`).waitFor();
    assert.deepEqual(await getState(), expected);
  }
  assert.ok(await getToolButton(page, "Redo").isDisabled());
});

test("Ctrl+Z undoes outside a text field", async () => {
  const page = await site.openStudy();
  await getButton(await expandGroup(page, "Basil"), "Remove this author").click();
  await page.locator("#undo:focus").press("Control+z");
  await getGroup(page, "Basil").waitFor();
});

test("undoing a rename keeps what another tab has since added to that author's text", async () => {
  const first = await site.openStudy();
  const second = await site.openSecondTab(first);
  await renameAuthor(first, "Cora", "Celia");
  await getButton(await expandGroup(second, "Celia"), "Cora 1").click();
  await getButton(second, "Edit the text").click();
  await second
    .getByRole("textbox", { name: "The text", exact: true })
    .fill(`${generateText(2, 1)} ${generateText(2, 9, 2252)}`);
  await getGroup(first, "Celia").getByText("6 texts, 7,052 words").waitFor();
  await getToolButton(first, "Undo").click();
  for (const tab of [first, second]) await getGroup(tab, "Cora").getByText("6 texts, 7,052 words").waitFor();
});

test("a double click on Remove this author removes one author", async () => {
  const page = await site.openStudy();
  for (const author of ["Ada", "Basil"]) await expandGroup(page, author);
  await getButton(getGroup(page, "Ada"), "Remove this author").dblclick({ delay: 60 });
  await getGroup(page, "Ada").waitFor({ state: "detached" });
  assert.deepEqual(await getGroupNames(page), ["Basil", "Cora"]);
});
