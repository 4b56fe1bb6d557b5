import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { api } from "../support/api.ts";
import { createRng, generateText } from "../support/authors.ts";
import { BROWSERS, launchChromium } from "../support/browsers.ts";
import { runPublius } from "../support/command.ts";
import { createTempDirectory, DIST } from "../support/paths.ts";
import { startStaticServer } from "../support/server.ts";
import { formatPage, formatPdf } from "./pdf-builder.ts";

const createPdf = (contents: string[], options?) => Buffer.from(formatPdf(contents, options), "latin1");
const normalizeSpaces = (text: string) => text.split(/\s+/).join(" ");

async function readPdfText(bytes: Uint8Array) {
  const { known, notices } = await api.read([{ name: "a.pdf", bytes }]);
  assert.deepEqual(notices, []);
  return normalizeSpaces(known[0].text);
}

const LETTER = createPdf([["A café by", "the weir"], ["kept open."]].map(formatPage));
const LETTER_TEXT = "A café by\nthe weir\nkept open.";

test("a PDF gives its lines without page numbers, also from a zip", async () => {
  const { known } = await api.read([
    { name: "a.zip", bytes: zipSync({ "Ada/a.pdf": LETTER, "Jay/b": LETTER }) },
  ]);
  assert.deepEqual(
    known.map(({ author, text }) => [author, text]),
    ["Ada", "Jay"].map((author) => [author, LETTER_TEXT]),
  );
});

test("reading a PDF prints nothing but the result", () => {
  const { stdout, stderr } = runPublius(["inspect", createTempDirectory({ "a.pdf": LETTER }), "--json"]);
  assert.deepEqual([JSON.parse(stdout).texts[0].words, stderr], [7, ""]);
});

const KEY = `<${"ab".repeat(32)}>`;
const JAPANESE_FONT = `/Subtype /Type0 /BaseFont /Mincho /Encoding /90ms-RKSJ-H
  /DescendantFonts [<< /Type /Font /Subtype /CIDFontType2 /BaseFont /Mincho
  /FontDescriptor << /Type /FontDescriptor /FontName /Mincho /Flags 6 >>
  /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> >>]`;
/** Shift_JIS codes, which only a predefined CMap maps to characters. */
const JAPANESE_PDF = createPdf(["BT /F 10 Tf 50 700 Td <93fa967b> Tj ET"], { font: JAPANESE_FONT });
const UNREADABLE = {
  "a scan": [createPdf([[], []].map(formatPage)), /scanned PDF.*OCR/],
  "a truncated download": [LETTER.subarray(0, 40), /damaged/],
  "a PDF with a password": [
    createPdf([formatPage(["Words"], 0)], {
      trailer: `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${KEY} /U ${KEY} >>`,
    }),
    /password/,
  ],
  "a PDF whose font maps to private-use characters": [
    createPdf([formatPage(["aaaa"], 0)], { toUnicode: "<61> <e001>" }),
    /fonts.*OCR/,
  ],
} as const;

for (const [description, [bytes, advice]] of Object.entries(UNREADABLE)) {
  test(`${description} is skipped with a notice that gives the remedy`, async () => {
    const { known, notices } = await api.read([{ name: "a.pdf", bytes }]);
    assert.deepEqual([known, notices[0].ids], [[], ["a.pdf"]]);
    assert.match(notices[0].message, advice);
  });
}

for (const { name, skip, open } of BROWSERS) {
  test(`reads a PDF in ${name} under the strict policy, and loads pdf.js and CMaps on demand`, {
    skip,
  }, async (t) => {
    const policy =
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob: 'self'; connect-src 'self'";
    const server = await startStaticServer(
      { "/": createTempDirectory({ "index.html": "<title>App</title>" }), "/publius/": DIST },
      { "Content-Security-Policy": policy },
    );
    t.after(server.close);
    const tab = await open();
    t.after(tab.close);
    await tab.goto(server.url);
    const readInPage = (bytes: Uint8Array) =>
      tab.evaluate(
        async (numbers) => {
          const { read } = await import(`${location.origin}/publius/browser/index.js`);
          return (await read([{ name: "a", bytes: Uint8Array.from(numbers) }])).known[0].text;
        },
        [...bytes],
      );
    const getLoadedParts = () => ["pdf", "cmaps"].filter((part) => server.requests.join().includes(part));
    assert.deepEqual([await readInPage(Buffer.from("Plain")), getLoadedParts()], ["Plain", []]);
    assert.deepEqual([await readInPage(LETTER), getLoadedParts()], [LETTER_TEXT, ["pdf"]]);
    assert.deepEqual([await readInPage(JAPANESE_PDF), getLoadedParts()], ["日本", ["pdf", "cmaps"]]);
  });
}

test("loads a predefined CMap in Node", async () => {
  assert.equal(await readPdfText(JAPANESE_PDF), "日本");
});

test("reads vertical Japanese from the right", async () => {
  const font = JAPANESE_FONT.replace("RKSJ-H", "RKSJ-V");
  const content = "BT /F 10 Tf 500 700 Td <93fa967b> Tj -15 0 Td <82cc8d60> Tj ET";
  assert.equal(await readPdfText(createPdf([content], { font })), "日本 の港");
});

test("keeps the letter order of a right-to-left ligature", async () => {
  // Drawn from the left: meem, lam-alef as two characters, seen, a space, lam-alef as a presentation form.
  const toUnicode = "<61> <0645> <62> <06440627> <63> <0633> <64> <fefb>";
  assert.equal(await readPdfText(createPdf([formatPage(["abc d"], 0)], { toUnicode })), "لا سلام");
});

test("uses ActualText, and omits pagination artifacts and rotated stamps", async () => {
  const content = `BT /F 10 Tf 50 700 Td (The ) Tj /Span << /ActualText (fi) >> BDC (?) Tj EMC (rst boat came in.) Tj ET
    /Artifact << /Type /Pagination >> BDC BT 50 760 Td (A head) Tj ET EMC
    BT 0 1 -1 0 30 690 Tm (DRAFT) Tj ET`;
  assert.equal(await readPdfText(createPdf([content])), "The first boat came in.");
});

test("reads a rotated page, and glyphs that are each drawn twice", async () => {
  const rotated = "BT /F 10 Tf 0 1 -1 0 100 50 Tm (The boat) Tj 0 -12 Td (came in.) Tj ET";
  const doubled =
    "BT /F 10 Tf 50 700 Td [(A) 650 (Al) 200 (ll) 200 (l w) 700 (we) 540 (el) 200 (ll) 200 (l)] TJ ET";
  assert.equal(await readPdfText(createPdf([rotated, doubled])), "The boat came in. All well");
});

test("reads layouts that Chromium prints", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const prose = generateText(0, 0, 2000);
  const hebrew = "בשנת 1948 נכנסה הסירה (הקטנה) לנמל New York, ו-50% מהאנשים ירדו. ".repeat(30).trim();
  const arabic = "في عام ١٩٤٨ لا سلام إلا في الميناء (الكبير)، ودفعنا 3.50 للأولاد. ".repeat(30).trim();
  const headers = {
    displayHeaderFooter: true,
    headerTemplate: '<p style="font-size: 8pt">The Harbour Book</p>',
    footerTemplate: '<p style="font-size: 8pt">Page <span class="pageNumber"></span></p>',
    margin: { top: "2cm", bottom: "2cm" },
  };
  for (const [name, text, style, options] of [
    ["justified columns with heads", prose, "columns: 2; text-align: justify", headers],
    ["a single page with a head", generateText(0, 0, 200), "", headers],
    ["three columns", prose, "columns: 3; column-rule: solid", {}],
    ["a drop cap", prose, "} p:first-child::first-letter { initial-letter: 3", {}],
    ["a text shadow", prose, "text-shadow: 0.5px 0.5px gray", {}],
    ["ligatures", "The official fled, baffled by the fish.", "font-family: DejaVu Serif", {}],
    ["Hebrew columns", hebrew, "direction: rtl; columns: 2", {}],
    ["Arabic", arabic, "direction: rtl", {}],
  ] as const) {
    await t.test(name, async () => {
      const paragraphs = text.replaceAll("\n\n", "<p>");
      await page.setContent(
        `<!doctype html><style>body { font: 11pt DejaVu Sans; ${style} }</style><p>${paragraphs}`,
      );
      // A line may break after a hyphen.
      const actual = (await readPdfText(await page.pdf(options))).replaceAll("- ", "-");
      assert.equal(actual, normalizeSpaces(text));
    });
  }
});

test("a PDF with corrupted bytes gives a text or a notice", async () => {
  const random = createRng(1787);
  const files = Array.from({ length: 100 }, (_, index) => ({
    name: `${index}.pdf`,
    bytes: Uint8Array.from(LETTER, (byte, offset) => (offset > 8 && random() < 0.01 ? 256 * random() : byte)),
  }));
  const { known, notices } = await api.read(files);
  const reportedIds = new Set([...known.map(({ id }) => id), ...notices.flatMap(({ ids }) => ids)]);
  assert.equal(reportedIds.size, files.length);
});
