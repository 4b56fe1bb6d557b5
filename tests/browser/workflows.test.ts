import assert from "node:assert/strict";
import { test } from "node:test";
import { generateText } from "../support/authors.ts";
import {
  createZip,
  dropFiles,
  getBars,
  getButton,
  getGroup,
  NO_FEDERALIST,
  PHONE,
  readExampleFiles,
  useSite,
  waitForTopAuthor,
  waitForVerdict,
  waitForView,
} from "./page-helpers.ts";

const site = useSite();
const addresses = Object.entries(readExampleFiles("sotu"));
const getAddressesBy = (author: string) =>
  addresses.filter(([path]) => path.includes(`${author}/`)).map(([, text]) => text);

test("a historian pastes two authors and a doubtful text, and learns who wrote it and why", async () => {
  const page = await site.open();
  const [questioned, ...reagan] = getAddressesBy("Reagan");
  await page.getByLabel("Name of author 1").fill("Lincoln");
  await page.getByLabel("Writing by author 1").fill(getAddressesBy("Lincoln").join("\n\n").slice(0, 50_000));
  await page.getByText("Now add the text in question").waitFor();
  await page.getByLabel("Writing by author 2").fill(reagan.join("\n\n").slice(0, 50_000));
  await page.getByLabel("Questioned text", { exact: true }).fill(questioned);
  assert.equal((await getBars(page))[0][0], "Author 2");

  await page.getByLabel("Name of author 2").fill("Reagan");
  const ranked = await getBars(page);
  assert.equal(ranked[0][0], "Reagan");
  assert.deepEqual(ranked.map(([name]) => name).sort(), ["Lincoln", "Reagan", "Someone else"]);
  assert.doesNotMatch(await page.locator("#verdict").innerText(), /\b(100|0)%/);
  assert.match(await page.locator(".trust").innerText(), /1 in 5 chance beforehand/);

  await getButton(page, "Why? See the evidence").click();
  await waitForView(page);
  await page.locator("publius-evidence").getByText("Reagan").locator("visible=true").first().waitFor();
});

test("five words get no verdict, but advice", async () => {
  const page = await site.openStudy();
  await page.locator("#question").fill("It is in the garden.");
  await waitForVerdict(page, /(can’t choose|does not settle).* this text/);
  assert.match(await page.locator(".qualification").innerText(), /What would help: a longer text/);
});

test("a text in another language names and clears nobody", async () => {
  const page = await site.openStudy();
  await page
    .locator("#question")
    .fill("Вчера мы долго гуляли по саду и говорили о том, что будет с нами зимой. ".repeat(20));
  await waitForVerdict(page, /can’t say who wrote this text/);
  assert.equal(await page.locator(".bars").count(), 0);
});

test("a text spliced from two authors says so, and links to the rolling view", async () => {
  const page = await site.openStudy();
  await page.locator("#question").fill(`${generateText(0, 50, 4000)}\n\n${generateText(2, 50, 4000)}`);
  assert.match(
    await waitForVerdict(page, /this text/),
    /point to different authors: (Ada and Cora|Cora and Ada)/,
  );
  await getButton(page, "See where").click();
  await page.locator("publius-rolling").waitFor();
});

test("a scholar drops a zip of long works in stylo's layout, and questions one of them", async () => {
  const page = await site.open();
  const authors = ["Grant", "Hayes", "Jackson", "Taft", "Truman"];
  const files = authors.flatMap((author) =>
    getAddressesBy(author).map((text, index) => [`novels/${author}_Book${index + 1}.txt`, text]),
  );
  await dropFiles(page.locator("#known"), { "novels.zip": createZip(Object.fromEntries(files)) });
  await getGroup(page, "Truman")
    .getByText(/texts, [\d,]+ words/)
    .waitFor();
  assert.deepEqual(await page.locator("#known .group-name").allInnerTexts(), authors);

  await getButton(page, "See the track record").click();
  await page
    .locator("publius-record")
    .getByText(new RegExp(`of (your |the )?${files.length}`))
    .first()
    .waitFor();

  await page.getByRole("tab", { name: "Verdict" }).click();
  await getGroup(page, "Jackson").locator("summary").first().click();
  await getButton(getGroup(page, "Jackson"), "Jackson_Book3").click();
  await page.getByRole("dialog").getByLabel("Use as").selectOption("questioned");
  await page.keyboard.press("Escape");
  await waitForVerdict(page, /Jackson_Book3/);
  await waitForTopAuthor(page, "Jackson");
});

test("someone on a phone taps an example, and the verdict comes into view", {
  skip: NO_FEDERALIST,
}, async () => {
  const page = await site.open("", PHONE);
  const sentenceIsInView = () =>
    page.waitForFunction(() => {
      const { top, bottom } = document
        .querySelector("publius-analyzer")
        .shadowRoot.querySelector(".sentence")
        .getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  await getButton(page, "The Federalist Papers").tap();
  await waitForVerdict(page);
  await sentenceIsInView();
  await getButton(page.locator("#overview"), "No. 63").tap();
  await waitForVerdict(page, /No\. 63/);
  assert.equal((await getBars(page))[0][0], "Madison");
  await sentenceIsInView();

  await getButton(page, "Start a study of your own").tap();
  await page.locator(".card input:focus").waitFor();
  assert.equal(await page.locator(".group, .sentence").count(), 0);
});

test("a concordance line opens its text at that line", async () => {
  const page = await site.open();
  const files = [0, 1].map((author) => [`known/Author ${author}/long.txt`, generateText(author, 1, 9000)]);
  await dropFiles(page.locator("#known"), { "long.zip": createZip(Object.fromEntries(files)) });
  await page.locator("#question").fill(generateText(1, 2));
  await getButton(page, "Why? See the evidence").click();
  await waitForView(page);
  // The context's callback is what a concordance line calls.
  await page
    .locator("publius-evidence")
    .evaluate(({ context }) => context.openText("known/Author 1/long.txt", { start: 27_000, end: 27_012 }));
  const mark = page.locator("dialog mark");
  assert.equal(await mark.textContent(), files[1][1].slice(27_000, 27_012));
  await page.getByText("Page 2 of").waitFor();
  await mark.evaluate(
    (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && resolve(true)).observe(element),
      ),
  );
});
