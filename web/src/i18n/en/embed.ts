import { formatPlural } from "../format.ts";

export const embed = {
  heading: "Embed this study",
  introduction:
    "Visitors to your site paste a text, and see which of your authors it resembles. Their texts never leave their browsers.",
  corpusHeading: "1. Put the corpus beside your page",
  corpusNote:
    "Anyone who visits the page can download it. It holds what is listed here and nothing else: each text without the parts that are struck through in its preview, under these labels.",
  textCount: (count: number): string =>
    formatPlural(count, { one: "# text is published", other: "# texts are published" }),
  columns: { title: "Title", author: "Author", work: "Work", role: "Used as" },
  settingCount: (count: number): string =>
    formatPlural(count, { one: "# setting is published", other: "# settings are published" }),
  withheld: (count: number): string =>
    formatPlural(count, {
      one: "# other text stays private: it is in question, or its author is set aside or not yet named.",
      other:
        "# other texts stay private: they are in question, or their authors are set aside or not yet named.",
    }),
  includeSamples: "Include the questioned files, as samples for visitors to try",
  download: "Download corpus.zip",
  linesHeading: "2. Add two lines to the page",
  address: "The address at which you host Publius",
  addressWarning: {
    invalid: "This is not a web address. Give the whole of it, starting with https://.",
    local:
      "Only your own computer or network can reach this address. Copy Publius to a public host, and give its address there.",
    placeholder: "This address is only an example. Give the one at which you host Publius.",
    notDirectory: "Give the address of the folder that holds publius.js, with no file name, ? or # after it.",
    insecure: "A page at an https:// address can’t load Publius from an http:// one.",
  },
  lines: "The two lines",
  cors: "If Publius or the corpus is on another site than your page, that site must allow it with the CORS header Access-Control-Allow-Origin, as GitHub Pages does.",
  fallback: "This tool needs JavaScript, and could not be loaded.",
  frameHeading: "If your system strips scripts",
  frameNote: "Put corpus.zip in Publius’s folder instead, and use this frame.",
  frame: "The frame",
  frameTitle: "Who wrote this?",
};
