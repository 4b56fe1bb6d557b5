// One text of our own, saved in each format.
import { strToU8, zipSync } from "fflate";
import { formatPage, formatPdf } from "./pdf-builder.ts";

export const PARAGRAPHS = [
  "The miller’s daughter kept a café by the weir, and nobody in the valley thought it remarkable.",
  "“Bread and salt,” she said, “are enough for a well-fed town; the rest is decoration.”",
];
export const TEXT = PARAGRAPHS.join("\n\n");

const within = (open: string, close: string) => PARAGRAPHS.map((text) => open + text + close).join("");

export function zip(files: Record<string, string | Uint8Array>) {
  const bytes = (file) => (typeof file === "string" ? strToU8(file) : file);
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, file]) => [name, bytes(file)])));
}

function windows1252(text: string) {
  const marks = { "’": "\x92", "“": "\x93", "”": "\x94" };
  return Buffer.from(
    text.replace(/[’“”]/g, (mark) => marks[mark]),
    "latin1",
  );
}

const html = `<html><title>Junk</title><nav>Junk</nav>${within("<p>", "</p>")}<script>junk()</script></html>`;
const headers = "From: Ada <ada@weir.example>\nDate: Tue, 1 Jul 2003 10:52:37 +0200\nSubject: Junk\n";
const mail = `${headers}\n${TEXT}\n\n> Junk that someone else wrote.\n\n-- \nAda\n`;

export const SAVED: Record<string, string | Uint8Array> = {
  "marked.txt": `\ufeff${TEXT}`,
  "utf-16.txt": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  "windows.txt": windows1252(TEXT.replaceAll("\n", "\r\n")),
  "hyphenated.txt": TEXT.replace("remarkable", "remark-\nable"),
  "a.md": TEXT.replace("weir", "[*weir*](https://weir.example)"),
  "a.html": html,
  "a.xml": `<TEI><teiHeader>Junk</teiHeader><text><body>${within("<p>", "<note>Junk</note></p>")}</body></text></TEI>`,
  "a.docx": zip({
    "word/document.xml": `<w:body>${within("<w:p><w:r><w:t>", "</w:t></w:r></w:p>")}</w:body>`,
  }),
  "a.odt": zip({ "content.xml": `<office:text>${within("<text:p>", "</text:p>")}</office:text>` }),
  "a.epub": zip({
    "META-INF/container.xml": "<rootfile full-path='a.opf'/>",
    "a.opf": "<package><item id='a' href='a.html'/><itemref idref='a'/></package>",
    "a.html": html,
  }),
  "a.eml": mail,
  "html.eml": `${headers}Content-Type: text/html\n\n${within("<p>", "</p>")}<blockquote>Junk</blockquote>`,
  "a.mbox": `From ada Tue Jul  1 10:52:37 2003\n${mail}`,
  "a.csv": `Letters\n\nAUTHOR;Text\nAda;"${TEXT}"\n;\n`,
  "a.tsv": `author\ttext\nAda\t${PARAGRAPHS.join(" ")}`,
  "a.zip": zip({ "letters/Ada/a.txt": TEXT, "__MACOSX/letters/._a.txt": "Junk" }),
  "a.pdf": windows1252(
    formatPdf([[`${PARAGRAPHS[0].slice(0, -5)}-`], [PARAGRAPHS[0].slice(-5), PARAGRAPHS[1]]].map(formatPage)),
  ),
};
