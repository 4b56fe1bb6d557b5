// The IndexedDB schema: one record for each study, each text and each option.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { messages } from "../i18n/index.ts";
import type { AllSettings } from "../protocol/types.ts";
import {
  applyChange,
  type Change,
  createChange,
  getInsertions,
  getOperationKeys,
  type RecordKeys,
  type Records,
} from "./operations.ts";
import { createStudyState } from "./study-options.ts";
import type { StudyState, TextRecord } from "./study-state.ts";

export interface StudyInfo {
  id: string;
  name: string;
  /** The built-in example that the study started as. */
  example?: string;
  /** The user has edited the study since it was created. */
  isModified: boolean;
  textCount: number;
  /** Milliseconds since the epoch. */
  openedAt: number;
}

type RecordKey = [studyId: string, key: string];

interface Schema extends DBSchema {
  studies: { key: string; value: StudyInfo };
  studyTexts: { key: RecordKey; value: TextRecord };
  studyOptions: { key: RecordKey; value: unknown };
}

/** Schema version 1 held a single study. */
interface SchemaV1 extends DBSchema {
  texts: { key: string; value: TextRecord };
  choices: { key: "settings" | "xmlSkip" | "example"; value: unknown };
}

const SCHEMA_VERSION = 2;
const STORE_NAMES = ["studies", "studyTexts", "studyOptions"] as const;
type StoreNames = ArrayLike<(typeof STORE_NAMES)[number]>;
type ReadTransaction = IDBPTransaction<Schema, StoreNames, IDBTransactionMode>;
type WriteTransaction = IDBPTransaction<Schema, StoreNames, "readwrite" | "versionchange">;

/** The id of an origin's first study. It is fixed, so that two tabs that start empty share one study. */
export const FIRST_STUDY_ID = "first";

/** Characters cloned in one task, so that a large study never blocks the main thread. */
const BATCH_COST = 1_000_000;

/** The cost of cloning a record, in characters. */
function getCloneCost(text: TextRecord | undefined): number {
  return 5_000 + (text?.text.length ?? 0);
}

/** Every key of one study: an array sorts after any string. */
function getStudyRange(studyId: string, afterKey?: string): IDBKeyRange {
  return IDBKeyRange.bound(afterKey === undefined ? [studyId] : [studyId, afterKey], [studyId, []], true);
}

async function readRecords(
  transaction: ReadTransaction,
  studyId: string,
  keys: RecordKeys,
): Promise<Records> {
  const [texts, options] = await Promise.all([
    Promise.all(keys.texts.map((key) => transaction.objectStore("studyTexts").get([studyId, key]))),
    Promise.all(keys.options.map((key) => transaction.objectStore("studyOptions").get([studyId, key]))),
  ]);
  return {
    texts: new Map(keys.texts.map((key, index) => [key, texts[index]])),
    options: new Map(keys.options.map((key, index) => [key, options[index]])),
  };
}

async function readAllRecords(transaction: ReadTransaction, studyId: string): Promise<Records> {
  const optionKeys = await transaction.objectStore("studyOptions").getAllKeys(getStudyRange(studyId));
  const keys = { texts: [], options: optionKeys.map(([, key]) => key) };
  const records = await readRecords(transaction, studyId, keys);
  let lastId: string | undefined;
  for (let batchSize = 2; ;) {
    const batch = await transaction
      .objectStore("studyTexts")
      .getAll(getStudyRange(studyId, lastId), batchSize);
    for (const text of batch) records.texts.set(text.id, text);
    if (batch.length < batchSize) return records;
    lastId = batch[batchSize - 1].id;
    batchSize = Math.ceil(
      (batchSize * BATCH_COST) / batch.reduce((sum, text) => sum + getCloneCost(text), 0),
    );
  }
}

export interface StudySnapshot {
  info: StudyInfo;
  records: Records;
}

/** Merges `changes` into the stored records, and returns the resulting value of every key that they name. */
async function writeChanges(
  transaction: WriteTransaction,
  info: StudyInfo,
  changes: Change[],
): Promise<StudySnapshot> {
  const keys = getOperationKeys(changes.flatMap(({ operations }) => operations));
  const records = await readRecords(transaction, info.id, keys);
  const effects = changes.flatMap((change) => applyChange(records, change));
  const [texts, options] = [transaction.objectStore("studyTexts"), transaction.objectStore("studyOptions")];
  let { textCount } = info;
  let requests: Promise<unknown>[] = [];
  let cost = 0;
  for (const { type, key, before, after } of effects) {
    const recordKey: RecordKey = [info.id, key];
    if (type === "option") {
      requests.push(after === undefined ? options.delete(recordKey) : options.put(after, recordKey));
      continue;
    }
    requests.push(after ? texts.put(after, recordKey) : texts.delete(recordKey));
    textCount += (after ? 1 : 0) - (before ? 1 : 0);
    cost += getCloneCost(after);
    if (cost < BATCH_COST) continue;
    await Promise.all(requests);
    [requests, cost] = [[], 0];
  }
  const updatedInfo = { ...info, textCount };
  await Promise.all([...requests, transaction.objectStore("studies").put(updatedInfo)]);
  return { info: updatedInfo, records };
}

/** Moves the single study of schema version 1 into the current stores. */
async function migrateFromV1(transaction: WriteTransaction): Promise<void> {
  const source = transaction as unknown as IDBPTransaction<
    SchemaV1,
    ("texts" | "choices")[],
    "versionchange"
  >;
  const choices = source.objectStore("choices");
  const [texts, settings = {}, xmlSkip, example] = (await Promise.all([
    source.objectStore("texts").getAll(),
    choices.get("settings"),
    choices.get("xmlSkip"),
    choices.get("example"),
  ])) as [TextRecord[], AllSettings?, string[]?, string?];
  source.db.deleteObjectStore("texts");
  source.db.deleteObjectStore("choices");
  const operations = getInsertions(createStudyState(texts, settings, xmlSkip));
  if (operations.length === 0) return;
  const name = example ? messages.studies.exampleName(example) : messages.studies.defaultName;
  const info = { id: FIRST_STUDY_ID, name, example, isModified: true, textCount: 0, openedAt: Date.now() };
  await writeChanges(transaction, info, [createChange(operations)]);
}

/** Every method is one transaction, so a crash leaves a study as it was either before or after a change. */
export class StudyDatabase {
  readonly #name: string;
  readonly #onBlocked: () => void;
  #connection?: Promise<IDBPDatabase<Schema>>;

  /** `onBlocked` is called if a tab with an earlier schema version delays the upgrade. */
  constructor(name: string, onBlocked: () => void) {
    this.#name = name;
    this.#onBlocked = onBlocked;
  }

  async listStudies(): Promise<StudyInfo[]> {
    return (await this.#connect()).getAll("studies");
  }

  /** Reads `keys`, or the whole study. Returns undefined if the study does not exist. */
  async readStudy(studyId: string, keys?: RecordKeys): Promise<StudySnapshot | undefined> {
    const transaction = (await this.#connect()).transaction(STORE_NAMES);
    const info = await transaction.objectStore("studies").get(studyId);
    if (!info) return undefined;
    const records = await (keys
      ? readRecords(transaction, studyId, keys)
      : readAllRecords(transaction, studyId));
    return { info, records };
  }

  /**
   * Applies `changes` and `infoPatch`. A study that does not exist is first created from `initial`; without
   * `initial` it has been deleted, and the result is undefined.
   */
  writeStudy(
    studyId: string,
    changes: Change[],
    infoPatch: Partial<StudyInfo>,
    initial?: { info: StudyInfo; state: StudyState },
  ): Promise<(StudySnapshot & { isCreated: boolean }) | undefined> {
    return this.#write(async (transaction) => {
      const storedInfo = await transaction.objectStore("studies").get(studyId);
      if (storedInfo) {
        const snapshot = await writeChanges(transaction, { ...storedInfo, ...infoPatch }, changes);
        return { ...snapshot, isCreated: false };
      }
      if (!initial) return undefined;
      const info = { ...initial.info, ...infoPatch, textCount: 0 };
      const allChanges = [createChange(getInsertions(initial.state)), ...changes];
      return { ...(await writeChanges(transaction, info, allChanges)), isCreated: true };
    });
  }

  async deleteStudy(studyId: string): Promise<void> {
    await this.#write((transaction) =>
      Promise.all(
        STORE_NAMES.map((name) =>
          transaction.objectStore(name).delete(name === "studies" ? studyId : getStudyRange(studyId)),
        ),
      ),
    );
  }

  async deleteAllStudies(): Promise<void> {
    await this.#write((transaction) =>
      Promise.all(STORE_NAMES.map((name) => transaction.objectStore(name).clear())),
    );
  }

  /** Running transactions finish. The next call reconnects. */
  close(): void {
    this.#connection?.then(
      (database) => database.close(),
      () => {},
    );
    this.#connection = undefined;
  }

  async #write<Result>(action: (transaction: WriteTransaction) => Promise<Result>): Promise<Result> {
    const transaction = (await this.#connect()).transaction(STORE_NAMES, "readwrite");
    const [result] = await Promise.all([action(transaction as WriteTransaction), transaction.done]);
    return result;
  }

  #connect(): Promise<IDBPDatabase<Schema>> {
    this.#connection ??= openDB<Schema>(this.#name, SCHEMA_VERSION, {
      upgrade(database, oldVersion, _newVersion, transaction): void {
        database.createObjectStore("studies", { keyPath: "id" });
        database.createObjectStore("studyTexts");
        database.createObjectStore("studyOptions");
        // An aborted upgrade rejects the connection, and leaves version 1 intact.
        transaction.done.catch(() => {});
        if (oldVersion !== 1) return;
        migrateFromV1(transaction as WriteTransaction).catch(() => transaction.error ?? transaction.abort());
      },
      blocked: this.#onBlocked,
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    return this.#connection;
  }
}
