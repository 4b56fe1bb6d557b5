import assert from "node:assert/strict";
import { test } from "node:test";
import { generateText, KNOWN } from "../support/authors.ts";
import {
  countStoredRecords,
  createZip,
  dropFiles,
  expandGroup,
  getButton,
  useSite,
  waitForVerdict,
} from "./page-helpers.ts";

const site = useSite();

test("a play's scenes survive a reload, and an edit to its text discards them", async () => {
  const scenes = [1, 2].map(
    (number) => `<div type="scene" n="${number}"><p>${generateText(number, 60, 300)}</p></div>`,
  );
  const files = Object.fromEntries(
    KNOWN.map(({ author, title, text }) => [`known/${author}/${title}.txt`, text]),
  );
  files["questioned/play.xml"] = `<TEI><text><div type="act" n="3">${scenes.join("")}</div></text></TEI>`;
  const page = await site.open();
  await dropFiles(page.locator("#known"), { "study.zip": createZip(files) });
  await waitForVerdict(page);
  assert.equal((await countStoredRecords(page)).studyTexts, KNOWN.length + 1);

  await page.reload();
  await page.getByRole("tab", { name: "Through the text" }).click();
  await page.getByLabel("Follow its chapters or scenes").check();
  await page.getByRole("heading", { name: "Act 3, Scene 1" }).waitFor();

  await getButton(await expandGroup(page, "play"), "play").click();
  await getButton(page, "Edit the text").click();
  await page.getByRole("textbox", { name: "The text", exact: true }).fill(generateText(1, 61, 900));
  await page.keyboard.press("Escape");
  await page.getByText("No chapters or scenes were found").waitFor();
  assert.equal(await page.getByText("The divisions of").count(), 0);
});
