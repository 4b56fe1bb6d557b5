// Writes minimal PDF files.

const HELVETICA = "/Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding";

const formatStream = (content: string) => `<< /Length ${content.length} >>\nstream\n${content}\nendstream`;

/** Returns a PDF's source, with one content stream per page. The font is `/F`, and `toUnicode` maps its codes. */
export function formatPdf(contents: string[], { font = HELVETICA, trailer = "", toUnicode = "" } = {}) {
  const pageReferences = contents.map((_, index) => `${5 + 2 * index} 0 R`).join(" ");
  const resources = "/MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >>";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${contents.length} /Kids [${pageReferences}] >>`,
    `<< /Type /Font ${font} ${toUnicode && "/ToUnicode 4 0 R"} >>`,
    formatStream(`1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfchar ${toUnicode} endbfchar`),
    ...contents.flatMap((content, index) => [
      `<< /Type /Page /Parent 2 0 R ${resources} /Contents ${6 + 2 * index} 0 R >>`,
      formatStream(content),
    ]),
  ];
  let source = "%PDF-1.4\n";
  let crossReferences = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    crossReferences += `${String(source.length).padStart(10, "0")} 00000 n \n`;
    source += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const dictionary = `<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>`;
  return `${source}${crossReferences}trailer\n${dictionary}\nstartxref\n${source.length}\n%%EOF`;
}

/** Returns a content stream that draws `lines` from the top of the page, and the page number at its foot. */
export function formatPage(lines: string[], pageIndex: number) {
  const body = `BT /F 10 Tf 12 TL 50 750 Td ${lines.map((line) => `(${line}) '`).join(" ")} ET`;
  return `${body} BT /F 10 Tf 300 40 Td (${pageIndex + 1}) Tj ET`;
}
