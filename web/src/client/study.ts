import {
  CLUSTER_OPTIONS,
  CONTRAST_OPTIONS,
  EXPLORATION_OPTIONS,
  PROJECTION_OPTIONS,
} from "../protocol/exploration.ts";
import { checkOptions, WINDOW_OPTIONS } from "../protocol/options.ts";
import type { InputFile, ReadFilesOptions, ReadResult, SavedStudy } from "../protocol/read-types.ts";
import { checkSettings, type Settings } from "../protocol/settings.ts";
import type * as T from "../protocol/types.ts";
import { Supervisor } from "./supervisor.ts";
import { checkFiles, checkLabel, checkSavedStudy, checkText } from "./texts.ts";

/** Characters past which freeing the readers' memory is worth restarting the worker. */
const LARGE_STUDY_LENGTH = 10_000_000;

/** A saved study's settings are checked when they are used. */
export type Reading = Omit<ReadResult, "settings"> & { settings?: Settings };

function checkIds(ids: string[]): string[] {
  return checkOptions(EXPLORATION_OPTIONS, { ids }).ids ?? [];
}

/**
 * Texts and fitted models, kept in a worker between calls so that an edit is cheap.
 * Calls run in the order made, so an edit need not be awaited before the next query.
 */
export class Study {
  readonly #worker = new Supervisor();

  /** Adds texts, or replaces those with their ids. If it fails or is cancelled, nothing changes. */
  async put(texts: T.StudyText[], options?: T.CallOptions): Promise<void> {
    return this.#worker.put(texts.map(checkText), options);
  }

  /** Changes texts' authors, titles, roles or works, without reading them again. */
  async relabel(labels: T.Label[]): Promise<void> {
    return this.#worker.relabel(labels.map(checkLabel));
  }

  async remove(ids: string[]): Promise<void> {
    return this.#worker.remove([...ids]);
  }

  /** Replaces all the settings. If they are refused, the earlier ones stay. */
  async configure(settings: Settings): Promise<void> {
    return this.#worker.configure(checkSettings(settings));
  }

  /** Turns files into texts. It does not add them to the study. */
  async read(files: InputFile[], options: ReadFilesOptions & T.CallOptions = {}): Promise<Reading> {
    const { onProgress, signal, ...readOptions } = options;
    const checkedFiles = checkFiles(files);
    if (readOptions.metadata) [readOptions.metadata] = checkFiles([readOptions.metadata]);
    const result = await this.#worker.callReaders((api) => api.readFiles(checkedFiles, readOptions), {
      onProgress,
      signal,
    });
    this.#releaseMemoryIfLarge(result);
    return result;
  }

  /** A study zip of the given texts and settings. */
  async save(study: SavedStudy, options?: T.CallOptions): Promise<Uint8Array> {
    const checkedStudy = checkSavedStudy(study);
    const zip = await this.#worker.callReaders((api) => api.writeStudy(checkedStudy), options);
    this.#releaseMemoryIfLarge(study);
    return zip;
  }

  /** Words for `wordList` or `leaveOut`, from a file or as a user typed them. */
  readWordList(list: InputFile | string): Promise<string[]> {
    return this.#worker.callReaders((api) => api.readWordList(list));
  }

  /** Pairs for `replacements`, from a file or as a user typed them. */
  readReplacements(table: InputFile | string): Promise<[string, string][]> {
    return this.#worker.callReaders((api) => api.readReplacements(table));
  }

  /** The XML elements that `read` leaves out unless it is given `xmlSkip`. */
  defaultXmlSkip(): Promise<string[]> {
    return this.#worker.callReaders((api) => api.defaultXmlSkip());
  }

  /** Terminates the worker and rejects the pending calls. */
  close(): void {
    this.#worker.close();
  }

  /** What was read. `tokens` lists the units counted. */
  inspect(options: { tokens?: boolean } & T.CallOptions = {}): Promise<T.Inspection> {
    const { tokens = false } = options;
    return this.#worker.callEngine((api) => api.inspect(tokens), options);
  }

  /** The samples and parts that the settings `split` and `sampleSize` make, each with its text. */
  async parts(options?: T.CallOptions): Promise<(T.Label & { text: string })[]> {
    const parts = await this.#worker.callEngine((api) => api.parts(), options);
    return parts.map(({ label, text }) => ({ ...label, text }));
  }

  /** Who wrote each questioned text. */
  attribute(options?: T.CallOptions): Promise<T.Report> {
    return this.#worker.callEngine((api) => api.attribute(), options);
  }

  /** Each known text held out in turn. */
  evaluate(options?: T.CallOptions): Promise<T.Report> {
    return this.#worker.callEngine((api) => api.evaluate(), options);
  }

  /** Attribution window by window. `id` is one questioned file. */
  async rolling(id: string, windows: T.Windows = {}, options?: T.CallOptions): Promise<T.RollingReport> {
    const checkedWindows = checkOptions(WINDOW_OPTIONS, windows);
    return this.#worker.callEngine((api) => api.rolling(id, checkedWindows), options);
  }

  /** Savoy's Figure 4. Here and below, `id` is that of a result from `attribute`. */
  async mixture(id: string, options?: T.CallOptions): Promise<T.MixtureFigure | null> {
    return (await this.#worker.callEngine((api) => api.mixture(id), options)) ?? null;
  }

  /** Savoy's Table 5: each questioned text under his four methods. */
  sideBySide(options?: T.CallOptions): Promise<T.SideBySide[]> {
    return this.#worker.callEngine((api) => api.sideBySide(), options);
  }

  /** Why a text is closer to one author than to another; by default, its first two candidates. */
  explain(id: string, first?: string, second?: string, options?: T.CallOptions): Promise<T.Explanation> {
    return this.#worker.callEngine((api) => api.explain(id, first, second), options);
  }

  /** A feature in context in one author's known texts. */
  concordance(feature: string, author: string, options?: T.CallOptions): Promise<T.Concordance> {
    return this.#worker.callEngine((api) => api.concordance(feature, author), options);
  }

  /** Leave-one-out on the known texts, aggregated. */
  trackRecord(options?: T.CallOptions): Promise<T.TrackRecord> {
    return this.#worker.callEngine((api) => api.trackRecord(), options);
  }

  /** Savoy's Tables 1 and 3, for every method. */
  compareMethods(options?: T.CallOptions): Promise<T.MethodRecord[]> {
    return this.#worker.callEngine((api) => api.compareMethods(), options);
  }

  /** The first candidate under each method, by the number of most frequent words. */
  robustness(id: string, options?: T.CallOptions): Promise<T.Robustness> {
    return this.#worker.callEngine((api) => api.robustness(id), options);
  }

  /** The texts in two dimensions, and as a tree. */
  map(options?: T.CallOptions): Promise<T.TextMap> {
    return this.#worker.callEngine((api) => api.map(), options);
  }

  /** A tree of all the texts or a consensus of trees, and their network. From here to `occurrences`, no author is needed. */
  async cluster(query: T.ClusterQuery = {}, options?: T.CallOptions): Promise<T.Clustering> {
    const checkedQuery = checkOptions(CLUSTER_OPTIONS, query);
    return this.#worker.callEngine((api) => api.cluster(checkedQuery), options);
  }

  /** Principal components, or classical multidimensional scaling. */
  async project(query: T.ProjectionQuery = {}, options?: T.CallOptions): Promise<T.Projection> {
    const checkedQuery = checkOptions(PROJECTION_OPTIONS, query);
    return this.#worker.callEngine((api) => api.project(checkedQuery), options);
  }

  /** The words that one group prefers and avoids against another, by Zeta. */
  async contrast(query: T.ContrastQuery, options?: T.CallOptions): Promise<T.Contrast> {
    const checkedQuery = { ...checkOptions(CONTRAST_OPTIONS, query), group: query.group };
    return this.#worker.callEngine((api) => api.contrast(checkedQuery), options);
  }

  /** Where the style of one text changes by more than chance explains. */
  segment(id: string, options?: T.CallOptions): Promise<T.Segmentation> {
    return this.#worker.callEngine((api) => api.segment(String(id)), options);
  }

  /** The words that set the texts `ids` apart from the rest. */
  async distinguish(
    ids: string[],
    query: T.ExplorationQuery = {},
    options?: T.CallOptions,
  ): Promise<T.Distinction> {
    const [checkedIds, checkedQuery] = [checkIds(ids), checkOptions(EXPLORATION_OPTIONS, query)];
    return this.#worker.callEngine((api) => api.distinguish(checkedIds, checkedQuery), options);
  }

  /** A word that one of these queries named, in context in the texts `ids`. */
  async occurrences(feature: string, ids: string[], options?: T.CallOptions): Promise<T.Occurrences> {
    const checkedIds = checkIds(ids);
    return this.#worker.callEngine((api) => api.occurrences(String(feature), checkedIds), options);
  }

  /** Tür's Table 1: each author's `count` commonest words. */
  async commonWords(count: number, options?: T.CallOptions): Promise<T.CommonWords[]> {
    checkOptions({ count: { flag: "count", type: "integer" } }, { count });
    return this.#worker.callEngine((api) => api.commonWords(count), options);
  }

  /** Tür's Table 2: the probability of each word of a passage under each author's model. */
  wordTable(passage: string, options?: T.CallOptions): Promise<T.WordTable> {
    return this.#worker.callEngine((api) => api.wordTable(passage), options);
  }

  /** Units by texts, in percent. `styloTable` writes it as stylo does. */
  frequencyTable(options?: T.CallOptions): Promise<T.NumberTable> {
    return this.#worker.callEngine((api) => api.frequencyTable(), options);
  }

  /** Texts by texts. */
  distanceTable(options?: T.CallOptions): Promise<T.NumberTable> {
    return this.#worker.callEngine((api) => api.distanceTable(), options);
  }

  #releaseMemoryIfLarge({ known, questioned, background }: SavedStudy): void {
    const texts = [known, questioned, background].flatMap((texts) => texts ?? []);
    const totalLength = texts.reduce((sum, { text }) => sum + text.length, 0);
    if (totalLength > LARGE_STUDY_LENGTH) this.#worker.releaseEmptyWorker();
  }
}
