import { formatDate, isolateBidi } from "../format.ts";

/** The saved HTML report. */
export const report = {
  documentTitle: (title: string): string => `${title}: authorship report`,
  corpusTitle: "A corpus explored",
  corpusByline: (version: string, date: Date): string =>
    `Stylometric report · Publius ${version} · ${formatDate(date)}`,
  byline: (version: string, date: Date): string =>
    `Authorship report · Publius ${version} · ${formatDate(date)}`,
  headings: {
    verdict: "Verdict",
    results: "All questioned texts",
    evidence: "Evidence",
    trackRecord: "Track record",
    explore: "Exploration",
    method: "Method",
    settings: "Settings",
    texts: "Texts",
  },
  testName: "The test",
  omitted: (name: string, reason: string): string => `${name}: left out. ${reason}`,
  partTitle: (work: string, title: string): string => `${isolateBidi(work)}: ${isolateBidi(title)}`,
  checksumNote:
    "A checksum is a fingerprint that changes with any change to a text. These are of each text as Publius read it, in UTF-8: the same as its file in the saved study.",
  resultsTable: {
    caption: "Every questioned text",
    lengthColumn: "Length",
    firstColumn: "First candidate",
    ratioColumn: "Log₁₀ ratio",
  },
  settingsTable: { caption: "The settings as used", nameColumn: "Setting", valueColumn: "Value" },
  textsTable: {
    caption: "Every text that was used, with its checksum",
    authorColumn: "Author or role",
    checksumColumn: "SHA-256",
    role: { questioned: "(questioned)", background: "(background)" },
  },
};
