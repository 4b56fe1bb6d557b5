export {
  clusteringCsv,
  contrastCsv,
  edgesCsv,
  projectionCsv,
  segmentationCsv,
} from "./client/explore-tables.ts";
export * from "./client/one-shot.ts";
export { type Reading, Study } from "./client/study.ts";
export { commonWordsCsv, numberTableCsv, reportCsv, styloTable, wordTableCsv } from "./client/tables.ts";
export { type Corpus, type CorpusText, studyTexts } from "./client/texts.ts";
export { PubliusError } from "./protocol/error.ts";
export type { InputFile, ReadOptions, ReadText, SavedStudy } from "./protocol/read-types.ts";
export type { Settings } from "./protocol/settings.ts";
export type * from "./protocol/types.ts";
