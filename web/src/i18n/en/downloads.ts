import { isolateBidi } from "../format.ts";

export const downloads = {
  resultsHeading: "Report and results",
  privacyNote:
    "These files name texts and authors only as they are labelled on this page, and leave out the authors whom you have set aside.",
  chartsHeading: "Charts",
  chartsNote:
    "SVG stays sharp at any size, for a publisher; PNG suits slides and word processors. To save a chart as you have adjusted it, use the links beneath it.",
  report: {
    subject: "A report to print or cite",
    note: "One web page with the verdict, charts, settings, method and a checksum of each text. It holds no text in full.",
    button: "Save the report",
    fileName: (title: string): string => `publius report ${title}`,
  },
  corpusReport: {
    note: "One web page with the figures of Explore, the settings and a checksum of each text. It holds no text in full.",
    fileName: "publius report",
  },
  results: {
    subject: "The results",
    note: "A row for each questioned text in CSV, for a spreadsheet; every number in JSON, for a program.",
    fileName: "publius results",
  },
  evaluation: {
    subject: "The test on the known texts",
    note: "The result for each known text, hidden in turn.",
    fileName: "publius evaluation",
  },
  /** A CSV column's heading. English keeps the field names that the API and the command write. */
  csvHeader: (fieldName: string): string => fieldName,
  buttonLabel: (action: string, subject: string): string => `${action}: ${subject}`,
  saveAs: "Save as",
  saveChartAs: (format: string, title: string): string => `Save as ${format}: ${title}`,
  tooLargeForPng: "This chart is too large for a PNG. Save it as SVG instead.",
  chartNames: {
    ranking: "The candidates ranked",
    parts: "Each part of the work",
    mixture: "Savoy’s scaled distances and supports",
    features: "The weightiest features",
    band: "Through the text",
    partBand: (title: string): string => `Through ${isolateBidi(title)}`,
    robustness: "The nearest author under each method",
    lengths: "Accuracy by length of text",
    reliability: "Whether the probabilities come true",
    tippett: "The Tippett plot of the likelihood ratios",
    confusion: "Who is mistaken for whom",
    scatter: "The map",
    loadings: "The words behind the map",
    dendrogram: "The tree",
    zeta: "The words that two groups prefer",
    slices: "The slices of two groups",
    segmentation: "Changes of hand",
  },
  insufficientData: {
    mixture: "There is too little text for Savoy’s test. Add more.",
    band: "There is too little text for several windows. Add more.",
    lengths: "There is too little text for tests by length. Add more.",
  },
};
