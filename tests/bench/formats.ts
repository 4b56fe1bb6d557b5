import { strToU8, zipSync } from "fflate";
import { generateText } from "../support/authors.ts";
import { launchChromium } from "../support/browsers.ts";

const WORD_COUNT = 200_000;

const createZip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

async function printToPdf(html: string): Promise<Uint8Array> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.setContent(html);
    return await page.pdf();
  } finally {
    await browser.close();
  }
}

/** One synthetic book of about 1 MB, in each format. */
export async function generateFormatFiles(): Promise<Record<string, string | Uint8Array>> {
  const text = generateText(0, 0, WORD_COUNT);
  const paragraphs = text.split("\n\n");
  const wrapParagraphs = (open: string, close: string) =>
    paragraphs.map((paragraph) => open + paragraph + close).join("\n");
  const html = `<html xmlns="http://www.w3.org/1999/xhtml"><body>${wrapParagraphs("<p>", "</p>")}</body></html>`;
  const createMessage = (body: string) => `From: Ada <ada@example.org>\nSubject: A book\n\n${body}\n\n`;
  const odf = "urn:oasis:names:tc:opendocument:xmlns";
  return {
    "book.txt": text,
    "windows-1252.txt": Buffer.from(text.replaceAll("market", "café"), "latin1"),
    "book.md": text,
    "book.html": html,
    "book.xml": `<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>${wrapParagraphs("<p>", "</p>")}</body></text></TEI>`,
    "book.csv": `author,text\n${wrapParagraphs('Ada,"', '"')}`,
    "book.eml": createMessage(text),
    "book.mbox": paragraphs
      .map((body) => `From ada@example.org Mon Jan  1 00:00:00 2024\n${createMessage(body)}`)
      .join(""),
    "book.zip": createZip({ "book.txt": text }),
    "book.docx": createZip({
      "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${wrapParagraphs("<w:p><w:r><w:t>", "</w:t></w:r></w:p>")}</w:body></w:document>`,
    }),
    "book.odt": createZip({
      mimetype: "application/vnd.oasis.opendocument.text",
      "content.xml": `<office:document-content xmlns:office="${odf}:office:1.0" xmlns:text="${odf}:text:1.0"><office:body><office:text>${wrapParagraphs("<text:p>", "</text:p>")}</office:text></office:body></office:document-content>`,
    }),
    "book.epub": createZip({
      mimetype: "application/epub+zip",
      "META-INF/container.xml":
        '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
      "book.opf":
        '<package><manifest><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>',
      "a.xhtml": html,
    }),
    "book.pdf": await printToPdf(html),
  };
}
