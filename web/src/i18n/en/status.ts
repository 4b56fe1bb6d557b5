import type { Stage } from "../../protocol/types.ts";
import { formatInteger, formatSignificant, isolateBidi } from "../format.ts";

const formatMegabytes = (bytes: number): string => formatSignificant(bytes / 1e6);

/** Progress, and the errors that the page itself raises. */
export const status = {
  stage: {
    reading: "Reading the texts…",
    learning: "Learning each author’s style…",
    testing: "Testing on the known writings…",
    attributing: "Weighing the questioned texts…",
  } satisfies Record<Stage, string>,
  importing: "Working on the files…",
  working: "Working…",
  downloading: (receivedBytes: number, totalBytes?: number): string => {
    if (receivedBytes === 0) return "Waiting for the corpus…";
    const received = formatMegabytes(receivedBytes);
    return totalBytes === undefined
      ? `Fetching the corpus: ${received} MB…`
      : `Fetching the corpus: ${received} of ${formatMegabytes(totalBytes)} MB…`;
  },
  cancel: "Cancel",
  retry: "Try again",
  dismiss: "Dismiss",

  analysisCancelled: "The analysis was cancelled.",
  downloadCancelled: "The download of the corpus was cancelled.",
  corpusUnavailable: (url: string, cause: string): string =>
    `The corpus “${url}” could not be loaded. ${cause}`,
  corpusCause: {
    unreachable:
      "Either the connection is down, or connect-src in this page’s content security policy forbids the address, or the address is on another site that sends no CORS headers.",
    stalled: "The server stopped sending it. Check the connection.",
    status: (statusCode: number): string =>
      `The server answered with status ${statusCode}. Check the address.`,
    webPage: "The server sent a web page, not a zip. Check the address.",
    noAuthor: "None of its texts has an author. Put each in known/AUTHOR/ inside the zip.",
  },
  askNeedsString: "ask() takes the text as a string.",
  askNeedsWords: "The text has no words. Give one that has some.",

  someFilesSkipped: "Not all of the files were read as they stand.",
  noTextFound: "No text was found in those files.",
  alreadyInStudy: "Those texts are already in the study.",
  severalTexts: (count: number): string =>
    `That holds ${formatInteger(count)} texts. Drop one text at a time.`,
  wrongEncoding: (title: string, encoding: string): string =>
    `“${isolateBidi(title)}” can’t be read as ${encoding}. Choose another encoding.`,
  columns: {
    open: "Choose the table’s columns…",
    author: "Column of authors",
    text: "Column of texts",
    automatic: "By its header",
    submit: "Read the table again",
  },
};
