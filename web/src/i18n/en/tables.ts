import type { LengthUnit } from "../length-unit.ts";

export const tables = {
  commonWords: {
    heading: "Each author’s commonest words",
    introduction:
      "With their counts, as in Gökhan Tür’s Table\u00a01. *Stop words*, such as “the” and “of”, are left out, so these show subject more than style.",
    tableCaption: "Each author’s commonest words, with their counts",
    download: "Save the commonest words as CSV",
    fileName: "commonest words",
  },
  passage: {
    heading: "A passage, word by word",
    introduction: (unit: LengthUnit): string =>
      `How many times in 10,000 ${unit}, stop words aside, each author uses each word of a passage, as in Tür’s Table\u00a02. Bold marks the most frequent user, and a dash a word never used. The *score* adds up the logarithms of the words’ probabilities: the nearest to zero wins, and a lead of 1 means ten times as likely under this simple model.`,
    field: "Passage",
    onlyStopWords: "This passage has only stop words. Try a longer one.",
    tableCaption: "Each word’s uses per 10,000 by each author",
    scoreColumn: "Score",
    download: "Save the word probabilities as CSV",
    fileName: "word probabilities",
  },
  files: {
    heading: "Tables for other programs",
    introduction:
      "CSV opens in a spreadsheet. The other form is the one that the R package stylo writes and reads.",
    styloButton: "For stylo",
    frequencies: {
      subject: "Frequency table",
      note: "How often each counted word occurs in each text, in percent.",
      deltaNote: "This method has no such table, so this is Delta’s.",
    },
    distances: {
      subject: "Distance table",
      note: "How unlike each text is to each other text, by the chosen method.",
    },
  },
};
