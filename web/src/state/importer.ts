import { loadAsset } from "#platform";
import { requireFullEngine } from "../client/engine-asset.ts";
import { Study } from "../client/study.ts";
import { messages } from "../i18n/index.ts";
import { activateLocale, bindToLocale } from "../i18n/locale.ts";
import { freeBytes } from "../protocol/buffers.ts";
import { type PubliusError, toPubliusError } from "../protocol/error.ts";
import { toEarlierTexts } from "../protocol/labels.ts";
import type { InputFile, ReadOptions, ReadResult } from "../protocol/read-types.ts";
import type { Notice } from "../protocol/types.ts";
import { createMetadataEdit, type TextUpdate } from "./edits.ts";
import { PageError } from "./page-error.ts";
import { createNoTextError, type Reading, toReading, toStudy } from "./reading.ts";
import { createResetPatch, getXmlSkip, type OptionPatch, XML_SKIP } from "./study-options.ts";
import type { StudySession } from "./study-session.ts";
import { getUniqueName, PASTED_TEXT_ID, type TextRecord } from "./study-state.ts";
import type { StudyStore } from "./study-store.ts";

const TABLE_EXTENSION = /\.(csv|tsv|json|jsonl|ndjson|xlsx|ods)$/i;

/** Files that were added during this visit, kept so that they can be read again with other options. */
interface FileImport {
  session: StudySession;
  files: InputFile[];
  options: ReadOptions;
  /** By the reader's id: the id in the study, and each body that a reading gave. Any other body is a user's edit. */
  texts: Map<string, { id: string; bodies: string[] }>;
}

export type TableColumns = Pick<ReadOptions, "authorColumn" | "textColumn">;

/** Reads files into studies, as cancellable jobs. */
export class FileImporter {
  /** The notices of the latest job that are not stored with a text. */
  notices: Notice[] = [];
  error?: PubliusError;
  /** The latest job, if it read a table. `foundColumns` are those that the reader has reported. */
  tableImport?: FileImport & { foundColumns: string[] };
  readonly #store: StudyStore;
  readonly #waitUntilReady: () => Promise<void>;
  readonly #jobs = new Set<AbortController>();
  #openJob?: AbortController;
  #imports: FileImport[] = [];
  #readers?: Study;

  /** Each job starts after `waitUntilReady`, so that it sees the study that the page is about to display. */
  constructor(store: StudyStore, waitUntilReady: () => Promise<void>) {
    this.#store = store;
    this.#waitUntilReady = waitUntilReady;
  }

  /** A second worker, so that opening and saving never wait for an analysis. */
  get readers(): Study {
    this.#readers ??= bindToLocale(new Study(), this.#store.getLocale);
    return this.#readers;
  }

  get isBusy(): boolean {
    return this.#jobs.size > 0;
  }

  cancel(): void {
    for (const job of this.#jobs) job.abort();
  }

  dismissMessages(): void {
    this.notices = [];
    this.error = undefined;
    this.tableImport = undefined;
    this.#store.requestUpdate();
  }

  /** Terminates the worker. The next job starts another. */
  close(): void {
    this.cancel();
    this.#readers?.close();
    this.#readers = undefined;
  }

  /** Reads a zip that the site provides. Most need no reader module. It frees the downloaded bytes. */
  async readSiteZip(name: string, download: Promise<Uint8Array>, signal: AbortSignal): Promise<ReadResult> {
    const [plainZip, bytes] = await Promise.all([
      import("../readers/plain-zip.ts").catch(() => {}),
      download,
    ]);
    const result = await plainZip?.readPlainZip(bytes as Uint8Array<ArrayBuffer>, loadAsset);
    signal.throwIfAborted();
    activateLocale(this.#store.getLocale());
    const reading = result ?? (await this.readers.read([{ name, bytes }], { signal }));
    freeBytes(bytes);
    return reading;
  }

  /**
   * Runs a cancellable job, and displays its error. `task` receives the session that is displayed when it starts,
   * and must edit only that one.
   */
  async runJob(
    task: (signal: AbortSignal, session: StudySession) => Promise<void>,
    controller = new AbortController(),
  ): Promise<void> {
    const { signal } = controller;
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const runTask = async (): Promise<void> => {
      await this.#waitUntilReady();
      activateLocale(this.#store.getLocale());
      if (!signal.aborted) await task(signal, this.#store.session);
    };
    this.#jobs.add(controller);
    this.#imports = this.#imports.filter(({ session }) => !session.isDisposed);
    this.dismissMessages();
    try {
      await Promise.race([runTask(), aborted]);
    } catch (thrown) {
      if (!signal.aborted) this.error = toPubliusError(thrown);
    }
    this.#jobs.delete(controller);
    this.#store.requestUpdate();
  }

  addFiles(files: InputFile[] | Promise<InputFile[]>, options: ReadOptions): Promise<void> {
    // Files can make a large study, whose model would be fitted again when the full engine takes over.
    requireFullEngine();
    return this.runJob(async (signal, session) => {
      const fileImport = { session, files: await files, options, texts: new Map() };
      if (fileImport.files.length > 0) await this.#import(fileImport, signal);
    });
  }

  /** Reads the latest table again with named columns, in place of the texts that it gave. */
  setTableColumns(columns: TableColumns): Promise<void> {
    const previous = this.tableImport;
    return this.runJob(async (signal) => {
      if (!previous) return;
      await this.#import(
        { ...previous, options: { ...previous.options, ...columns } },
        signal,
        previous.foundColumns,
      );
    });
  }

  /** Puts a file's text in the paste box. */
  pasteFiles(files: Promise<InputFile[]>): Promise<void> {
    return this.runJob(async (signal, session) => {
      const reading = toReading(await this.readers.read(await files, { role: "questioned", signal }));
      if (reading.texts.length === 0) throw createNoTextError(reading);
      if (reading.texts.length > 1)
        throw new PageError("unreadable", () => messages.status.severalTexts(reading.texts.length));
      session.setPastedText(reading.texts[0].text);
    });
  }

  openZip(file: InputFile): Promise<void> {
    requireFullEngine();
    return this.#runOpenJob(async (signal) => {
      const { state, notices } = toStudy(await this.readers.read([file], { signal }));
      this.notices = notices;
      this.#store.library.add(file.name.replace(/\.zip$/i, ""), state);
    });
  }

  /** Opens the unedited copy of an example, and creates it if there is none. */
  openExample(example: string): Promise<void> {
    return this.#runOpenJob(async (signal) => {
      const { library } = this.#store;
      const existing = library.studies.find((info) => info.example === example && !info.isModified);
      if (existing) return library.open(existing.id);
      const name = `examples/${example}.zip`;
      const { state } = toStudy(await this.readSiteZip(name, loadAsset(name), signal));
      library.add(messages.studies.exampleName(example), state, example);
    });
  }

  /** Sets the XML elements to skip, and reads again the imported texts that the user has not edited. */
  setXmlSkip(xmlSkip: string[] | undefined): Promise<void> {
    return this.runJob(async (signal, session) => {
      const update: TextUpdate[] = [];
      for (const fileImport of this.#imports.filter((candidate) => candidate.session === session)) {
        const getEncoding = (id: string): string | undefined => session.state.texts.get(id)?.encoding;
        const ids = [...fileImport.texts.values()].map(({ id }) => id);
        for (const [encoding, group] of Map.groupBy(ids, getEncoding)) {
          update.push(...(await this.#reread(fileImport, new Set(group), { xmlSkip, encoding }, signal)));
        }
      }
      session.edit({
        description: messages.history.changedXmlSkip,
        update,
        options: { [XML_SKIP]: xmlSkip },
      });
    });
  }

  /** Whether the text's file is still available, and the text unedited. */
  canReread(text: TextRecord): boolean {
    return this.#findImport(this.#store.session, text) !== undefined;
  }

  setEncoding(text: TextRecord, encoding: string): Promise<void> {
    return this.runJob(async (signal, session) => {
      const fileImport = this.#findImport(session, text);
      const options = { xmlSkip: getXmlSkip(session.state), encoding };
      const [update] = fileImport ? await this.#reread(fileImport, new Set([text.id]), options, signal) : [];
      if (!update)
        throw new PageError("unreadable", () => messages.status.wrongEncoding(text.title, encoding));
      session.edit({ description: messages.history.changedEncoding(text.title, encoding), update: [update] });
    });
  }

  /** A job that changes the current study. It cancels an earlier one, so that the user's last choice wins. */
  #runOpenJob(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#openJob?.abort();
    this.#openJob = new AbortController();
    return this.runJob(task, this.#openJob);
  }

  #findImport(session: StudySession, text: TextRecord): FileImport | undefined {
    return this.#imports.findLast(
      (fileImport) =>
        fileImport.session === session &&
        fileImport.texts.values().some(({ id, bodies }) => id === text.id && bodies.includes(text.text)),
    );
  }

  /** Adds the texts of `source.files`, in place of the unedited ones in `source.texts`. */
  async #import(source: FileImport, signal: AbortSignal, foundColumns: string[] = []): Promise<void> {
    const { session, files, options } = source;
    const hasTable = files.some(({ name }) => TABLE_EXTENSION.test(name));
    if (hasTable && !options.isMetadata) this.tableImport = { ...source, foundColumns };
    const listedTexts = session.state.texts.values().filter(({ id }) => id !== PASTED_TEXT_ID);
    const earlierTexts = hasTable || options.isMetadata ? toEarlierTexts(listedTexts) : undefined;
    const xmlSkip = getXmlSkip(session.state);
    const result = await this.readers.read(files, { ...options, earlierTexts, xmlSkip, signal });
    const reading = toReading(result, files);
    if (result.relabeledEarlier) {
      this.tableImport = undefined;
      this.notices = result.notices;
      return session.edit(createMetadataEdit(session.state, result.relabeledEarlier));
    }
    const reportedColumns = reading.notices.map(({ parameters }) => parameters?.columns).find(Array.isArray);
    const offerColumns = (fileImport: FileImport): void => {
      // A table of frequencies or metadata has no column of texts to choose.
      const hasRecords =
        reading.texts.length === 0 || reading.texts.some(({ id, kind }) => !kind && /#\d+$/.test(id));
      this.tableImport = undefined;
      if ((hasTable && hasRecords) || reportedColumns)
        this.tableImport = { ...fileImport, foundColumns: reportedColumns ?? foundColumns };
    };
    offerColumns(source);
    if (reading.texts.length === 0) throw createNoTextError(reading);

    const { state } = session;
    const remove = [...source.texts.values()]
      .filter(({ id, bodies }) => bodies.includes(state.texts.get(id)?.text as string))
      .map(({ id }) => id);
    const fileImport: FileImport = { ...source, texts: new Map() };
    const add = assignIds(reading, fileImport, new Set(remove));
    this.#imports.push(fileImport);
    if (add.length === 0) throw new PageError("unreadable", () => messages.status.alreadyInStudy);
    this.notices = reading.notices;
    offerColumns(fileImport);
    const savedOptions = state.texts.size === 0 ? getSavedOptions(result, session) : {};
    session.edit({
      description: messages.history.addedTexts(add.length),
      add,
      remove,
      options: savedOptions,
    });
    const questioned = add.find(({ role }) => role === "questioned");
    if (questioned && !questioned.work && session === this.#store.session)
      this.#store.selectResult(questioned.id);
  }

  /** The updates that reading `fileImport` again gives for the unedited texts among `ids`. */
  async #reread(
    { session, files, options, texts }: FileImport,
    ids: Set<string>,
    overrides: ReadOptions,
    signal: AbortSignal,
  ): Promise<TextUpdate[]> {
    const reading = toReading(await this.readers.read(files, { ...options, ...overrides, signal }));
    return reading.texts.flatMap(({ id: readerId, text, divisions, notices }) => {
      const imported = texts.get(readerId);
      const current = imported && ids.has(imported.id) && session.state.texts.get(imported.id);
      if (!current || !imported.bodies.includes(current.text)) return [];
      if (!imported.bodies.includes(text)) imported.bodies.push(text);
      return [{ id: current.id, text, divisions, notices, encoding: overrides.encoding }];
    });
  }
}

/** Gives each text an id that is free in the study, records it in `fileImport`, and omits those already there. */
function assignIds(reading: Reading, { session, texts }: FileImport, removedIds: Set<string>): TextRecord[] {
  const takenIds = new Set(session.state.texts.keys()).difference(removedIds);
  return reading.texts.flatMap((text) => {
    const existing = removedIds.has(text.id) ? undefined : session.state.texts.get(text.id);
    const isDuplicate = existing?.text === text.text && existing.role === text.role;
    const id = isDuplicate ? text.id : getUniqueName(text.id, (candidate) => takenIds.has(candidate));
    takenIds.add(id);
    texts.set(text.id, { id, bodies: [text.text] });
    return isDuplicate ? [] : [{ ...text, id }];
  });
}

/** A saved study that is added to an empty one brings its own settings. */
function getSavedOptions(result: ReadResult, session: StudySession): OptionPatch {
  const { options } = toStudy(result).state;
  return { ...(result.settings && createResetPatch(session.state)), ...Object.fromEntries(options) };
}
