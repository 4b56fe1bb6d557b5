import { createError } from "../protocol/error.ts";
import {
  CLUSTER_OPTIONS,
  CONTRAST_OPTIONS,
  PROJECTION_OPTIONS,
  withExplorationMethod,
} from "../protocol/exploration.ts";
import { checkOptions, type OptionTable, type OptionValues } from "../protocol/options.ts";
import type { InputFile, ReadFilesOptions, SavedStudy } from "../protocol/read-types.ts";
import { checkSettings, type Settings } from "../protocol/settings.ts";
import type {
  CallOptions,
  Clustering,
  ClusterQuery,
  Contrast,
  ContrastQuery,
  Inspection,
  Projection,
  ProjectionQuery,
  Report,
  RollingReport,
  Segmentation,
  StudyText,
  Windows,
} from "../protocol/types.ts";
import { type Reading, Study } from "./study.ts";
import { type Corpus, type CorpusText, studyTexts } from "./texts.ts";

export interface Input extends Corpus {
  settings?: Settings;
}

export interface RollingInput extends Omit<Input, "questioned">, Windows {
  /** One text, alone or in a list. */
  questioned: CorpusText | CorpusText[];
}

/** Texts of any role, which need no authors. */
export type ExplorationInput = Partial<Input>;

/** One text: as `text`, else as the only questioned text, else as the only known one. */
export type SegmentInput = Partial<Pick<CorpusText, "text" | "title"> & Omit<RollingInput, keyof Windows>>;

async function withStudy<T>(callback: (study: Study) => Promise<T>): Promise<T> {
  const study = new Study();
  try {
    return await callback(study);
  } finally {
    study.close();
  }
}

function runQuery<T>(
  input: Input,
  options: CallOptions | undefined,
  query: (study: Study, texts: StudyText[]) => Promise<T>,
): Promise<T> {
  return withStudy(async (study) => {
    options?.signal?.throwIfAborted();
    const texts = studyTexts(input);
    const edits = [() => study.configure(input.settings ?? {}), () => study.put(texts, options)];
    // A frequency table changes the default method, by which the settings are checked.
    await Promise.all((texts[0]?.kind ? edits.toReversed() : edits).map((edit) => edit()));
    return query(study, texts);
  });
}

/** Who wrote each questioned text. */
export function attribute(input: Input, options?: CallOptions): Promise<Report> {
  return runQuery(input, options, (study) => study.attribute(options));
}

/** Each known text held out in turn. */
export function evaluate(input: Input, options?: CallOptions): Promise<Report> {
  return runQuery(input, options, (study) => study.evaluate(options));
}

/** Attribution of one questioned text, window by window. */
export async function rolling(input: RollingInput, options?: CallOptions): Promise<RollingReport> {
  const { window, step, sections } = input;
  const questioned = [input.questioned ?? []].flat();
  if (questioned.length !== 1) {
    throw createError("malformed/rolling-text-count", { count: questioned.length });
  }
  return runQuery({ ...input, questioned }, options, (study, texts) => {
    const [{ id }] = texts.filter(({ role }) => role === "questioned");
    return study.rolling(id, { window, step, sections }, options);
  });
}

/** Runs an exploring query. `input` may be all that `read` returned, so only the keys of `table` are passed on. */
function explore<Table extends OptionTable, Result>(
  input: ExplorationInput,
  table: Table,
  options: CallOptions | undefined,
  run: (study: Study, query: OptionValues<Table>, texts: StudyText[]) => Promise<Result>,
): Promise<Result> {
  const query = checkOptions(
    table,
    Object.fromEntries(Object.entries(input).filter(([key]) => Object.hasOwn(table, key))),
  );
  const settings = withExplorationMethod(checkSettings(input.settings ?? {}));
  return runQuery({ ...input, known: input.known ?? [], settings }, options, (study, texts) =>
    run(study, query, texts),
  );
}

/** A tree of the texts or a consensus of trees, and their network. */
export async function cluster(
  input: ExplorationInput & ClusterQuery,
  options?: CallOptions,
): Promise<Clustering> {
  return explore(input, CLUSTER_OPTIONS, options, (study, query) => study.cluster(query, options));
}

/** Principal components, or classical multidimensional scaling. */
export async function project(
  input: ExplorationInput & ProjectionQuery,
  options?: CallOptions,
): Promise<Projection> {
  return explore(input, PROJECTION_OPTIONS, options, (study, query) => study.project(query, options));
}

/** The words that one group prefers and avoids against another, by Zeta. */
export async function contrast(
  input: ExplorationInput & ContrastQuery,
  options?: CallOptions,
): Promise<Contrast> {
  return explore(input, CONTRAST_OPTIONS, options, (study, query) =>
    study.contrast({ ...query, group: input.group }, options),
  );
}

/** Where the style of one text changes by more than chance explains. */
export async function segment(input: SegmentInput, options?: CallOptions): Promise<Segmentation> {
  const { text, title, settings, ...corpus } = input;
  const questioned = [text === undefined ? (corpus.questioned ?? []) : { text, title }].flat();
  const texts = questioned.length > 0 ? questioned : (corpus.known ?? []);
  if (texts.length !== 1) throw createError("malformed/segment-text-count", { count: texts.length });
  return explore({ questioned: texts, settings }, {}, options, (study, _, [{ id }]) =>
    study.segment(id, options),
  );
}

/** Each text's words, language and opening. `tokens` lists the units counted. */
export function inspect(input: Input, options?: CallOptions & { tokens?: boolean }): Promise<Inspection> {
  return runQuery(input, options, (study) => study.inspect(options));
}

/** Turns files, in any format and layout that Publius knows, into texts. */
export function read(files: InputFile[], options?: ReadFilesOptions & CallOptions): Promise<Reading> {
  return withStudy((study) => study.read(files, options));
}

/** A study zip, which `read`, the page and the command all open. */
export function save(savedStudy: SavedStudy, options?: CallOptions): Promise<Uint8Array> {
  return withStudy((study) => study.save(savedStudy, options));
}
