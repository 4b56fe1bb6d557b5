import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { generateText } from "../support/authors.ts";
import {
  dropFiles,
  expandGroup,
  getBars,
  getButton,
  NO_FEDERALIST,
  PHONE,
  useSite,
  visitTabs,
  waitForVerdict,
  waitForView,
} from "./page-helpers.ts";

const site = useSite();

/** Asserts that axe reports no violation, and that the page has no horizontal overflow. */
async function assertAccessible(page, state: string) {
  await page.locator('#results[aria-busy="false"]').waitFor({ state: "attached" });
  await page.evaluate(axe.source);
  const problems = await page.evaluate(async () => {
    const { violations } = await axe.run({ preload: false });
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...found, `${scrollWidth} px wide`] : found;
  });
  assert.deepEqual(problems, [], `${state}: ${problems.join("\n")}`);
}

for (const [variant, options] of Object.entries({
  "light, on a desktop": { colorScheme: "light" },
  "dark, on a phone": { colorScheme: "dark", ...PHONE },
})) {
  test(`axe reports no violation in any state of the workbench: ${variant}`, async () => {
    await assertAccessible(await site.open("", options), "empty");
    const page = await site.openStudy(options);
    await page.locator("#question").fill(generateText(0, 77, 30));
    await waitForVerdict(page, /this text/);
    await visitTabs(page, (tab) => assertAccessible(page, tab));

    await page.getByRole("tab", { name: "Verdict" }).click();
    await dropFiles(page.locator("#known"), { "unsigned.txt": generateText(5, 1), "empty.txt": "" });
    await page.getByLabel("Select unsigned").check();
    await expandGroup(page, "Ada");
    await page.getByText("Method: Recommended").click();
    await page.getByRole("combobox", { name: "Method", exact: true }).selectOption("delta");
    await assertAccessible(page, "lists and settings");
    for (const opener of ["Ada 1", "Studies", "Embed this", "Forget everything"]) {
      await getButton(page, opener).click();
      await page.getByRole("dialog").waitFor();
      await assertAccessible(page, opener);
      await page.keyboard.press("Escape");
    }
  });
}

test("axe reports no violation in the edition's page or the frame, on a phone", {
  skip: NO_FEDERALIST,
}, async () => {
  for (const path of ["edition/", "embed.html?corpus=examples/federalist.zip&scheme=dark"]) {
    const page = await site.open(path, PHONE);
    await getButton(page, "No. 51").click();
    await waitForVerdict(page);
    await waitForView(page);
    await assertAccessible(page, path);
  }
});

test("the keyboard alone gets from the empty page to a verdict, which is announced, and through the tabs", async () => {
  const page = await site.open();
  const tabTo = async (target) => {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
      assert.ok(presses < 30, `${target} is not reachable with Tab`);
      await page.keyboard.press("Tab");
    }
  };
  for (const [index, author] of ["Ada", "Basil"].entries()) {
    await tabTo(page.getByLabel(`Name of author ${index + 1}`));
    await page.keyboard.type(author);
    await page.keyboard.press("Tab");
    await page.keyboard.insertText(generateText(index, 1, 3000));
  }
  await tabTo(page.locator("#question"));
  await page.keyboard.insertText(generateText(1, 2));
  await page
    .getByRole("status")
    .getByText(await waitForVerdict(page))
    .waitFor();

  await tabTo(page.getByRole("tab", { name: "Verdict" }));
  for (const [key, tab] of [
    ["ArrowRight", "Evidence"],
    ["End", "Take it away"],
    ["ArrowRight", "Verdict"],
  ]) {
    await page.keyboard.press(key);
    await page.locator('[role="tab"][aria-selected="true"]:focus', { hasText: tab }).waitFor();
  }
});

test("closing a dialog restores the focus", async () => {
  const page = await site.openStudy();
  await getButton(page, "Read the text").press("Enter");
  await page.locator("dialog :focus").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("button:focus", { hasText: "Read the text" }).waitFor();
});

test("Hebrew runs from right to left in the boxes and the reader", async () => {
  const page = await site.open();
  const hebrew = "הלכנו אל הגן בבוקר, ודיברנו על המכתב ועל הנהר. ".repeat(30);
  await page.getByLabel("Name of author 1").fill("רחל");
  await page.getByLabel("Writing by author 1").fill(hebrew);
  await page.locator("#question").fill("בערב חזרנו אל הבית, וכתבנו על הדרך ועל השוק. ".repeat(10));
  assert.ok((await getBars(page)).some(([name]) => name === "רחל"));
  const direction = (selector) =>
    page.locator(selector).evaluate((element) => getComputedStyle(element).direction);
  assert.equal(await direction("#question"), "rtl");
  await getButton(page, "Keep this, and paste another").click();
  await getButton(page, "Read the text").click();
  assert.equal(await direction("dialog .text-page"), "rtl");
});
