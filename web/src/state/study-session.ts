import type { StudyDatabase, StudyInfo, StudySnapshot } from "./database.ts";
import {
  createPastedText,
  createTextInputEdit,
  type Edit,
  getExclusionTransfers,
  measureDifference,
  toListedText,
  toOperations,
} from "./edits.ts";
import { EditHistory } from "./history.ts";
import {
  applyChange,
  type Change,
  composeOperations,
  createChange,
  getConflictCopyId,
  getOperationKeys,
  type Operation,
  patchState,
  type RecordKeys,
  type Records,
  selectRecords,
} from "./operations.ts";
import { isEqual, PASTED_TEXT_ID, type StudyState } from "./study-state.ts";

export interface SessionHost {
  /** Undefined if studies live in memory only. */
  readonly database?: StudyDatabase;
  /** `state`, `info` or `history` has changed. */
  onChange(session: StudySession): void;
  /** A write has committed. Without `keys`, it created the study. */
  onCommit?(session: StudySession, keys?: RecordKeys): void;
  onStorageError?(error: unknown): void;
  /** The stored study no longer exists. */
  onDeleted?(session: StudySession): void;
}

/**
 * One study in one tab. Edits apply to `state` at once, and are then merged into the stored records.
 * Invariant: `state` is the records last read from the database, with `#pendingChanges` applied.
 */
export class StudySession {
  info: StudyInfo;
  state: StudyState;
  readonly history = new EditHistory((operations) => this.#apply(operations));
  /** The state that the user last downloaded as a zip. */
  exportedState?: StudyState;
  readonly #host: SessionHost;
  /** A transient study is neither listed nor stored. The first edit ends that. */
  #isTransient: boolean;
  /** What to create the stored study from. Undefined once it exists. */
  #initialState?: StudyState;
  #pendingChanges: Change[] = [];
  #inFlightCount = 0;
  #pendingInfo?: Partial<StudyInfo>;
  /** Serializes reads and writes, so that a read never includes a change that is still pending. */
  #queue: Promise<void> = Promise.resolve();
  #isDisposed = false;
  #ownsPastedText = false;

  /** With `isStored`, call `reload` to read the study; otherwise it is transient. */
  constructor(info: StudyInfo, state: StudyState, host: SessionHost, isStored = false) {
    this.info = info;
    this.state = state;
    this.#host = host;
    this.#isTransient = !isStored;
    this.#initialState = isStored ? undefined : state;
  }

  get isTransient(): boolean {
    return this.#isTransient;
  }

  get isDisposed(): boolean {
    return this.#isDisposed;
  }

  get hasUnstoredChanges(): boolean {
    return this.#pendingChanges.length > 0 || this.#pendingInfo !== undefined;
  }

  edit(edit: Edit): void {
    const { description, mergeKey, isDestructive } = edit;
    this.history.execute({
      description,
      mergeKey,
      isDestructive,
      operations: toOperations(this.state, edit),
    });
    this.#host.onChange(this);
  }

  /** An edit by the host page. It leaves a transient study transient. */
  editAsHost(edit: Edit): void {
    if (!this.#isTransient) {
      this.edit(edit);
      return;
    }
    this.#applyInMemory(toOperations(this.state, edit));
    this.#initialState = this.state;
    this.#host.onChange(this);
  }

  undo(): void {
    this.history.undo();
    this.#host.onChange(this);
  }

  redo(): void {
    this.history.redo();
    this.#host.onChange(this);
  }

  /**
   * Sets the text of the paste box. If that replaces a text from another tab or an earlier visit, whose undo
   * history this tab lacks, that text is kept in the list of questioned texts.
   */
  setPastedText(text: string): void {
    const previous = this.state.texts.get(PASTED_TEXT_ID);
    const edit = createTextInputEdit(this.state, createPastedText(text));
    const isReplacement =
      previous && text && measureDifference(previous.text, text).removed > previous.text.length / 2;
    if (isReplacement && !this.#ownsPastedText) edit.add = [toListedText(this.state, previous)];
    if (isReplacement || !previous) this.#ownsPastedText = true;
    this.edit(edit);
  }

  /** Changes `info`, and stores the study if it was transient. */
  updateInfo(patch: Partial<StudyInfo>): void {
    this.info = { ...this.info, ...patch };
    this.#isTransient = false;
    if (!this.#host.database) return;
    this.#pendingInfo = { ...this.#pendingInfo, ...patch };
    void this.#enqueue((database) => this.#commit(database));
  }

  /** Reads what another tab has written: `keys`, or the whole study. */
  reload(keys?: RecordKeys): Promise<void> {
    return this.#enqueue((database) => this.#read(database, keys));
  }

  /** Resolves when the reads and writes requested so far have ended. */
  waitUntilIdle(): Promise<void> {
    return this.#queue;
  }

  /** Drops the pending writes of a deleted study, and ignores later ones. */
  dispose(): void {
    this.#isDisposed = true;
  }

  #applyInMemory(operations: Operation[]): Operation[] {
    const records = selectRecords(this.state, getOperationKeys(operations));
    const effects = applyChange(records, createChange(operations));
    this.state = patchState(this.state, records);
    return effects;
  }

  #apply(operations: Operation[]): { effects: Operation[]; hasConflict: boolean } {
    const previous = this.state;
    const effects = this.#applyInMemory(operations);
    effects.push(...this.#applyInMemory(getExclusionTransfers(previous, this.state, effects)));
    const hasConflict = operations.some(({ type, key, before, after }) => {
      if (type === "option") return !isEqual(this.state.options.get(key), after);
      const current = this.state.texts.get(key);
      if (!after || !current) return after !== current;
      const fields = Object.keys({ ...before, ...after }) as (keyof typeof after)[];
      return fields.some(
        (field) => !isEqual(before?.[field], after[field]) && !isEqual(current[field], after[field]),
      );
    });
    if (effects.length === 0) return { effects, hasConflict };
    if (this.#host.database) {
      // Keystrokes that wait for a slow or full database would otherwise each hold a copy of the text.
      const last = this.#pendingChanges.slice(this.#inFlightCount).at(-1);
      const composed = last && composeOperations(last.operations, effects);
      if (composed) last.operations = composed;
      else this.#pendingChanges.push(createChange(effects));
    }
    this.updateInfo({ isModified: true });
    return { effects, hasConflict };
  }

  #enqueue(task: (database: StudyDatabase) => Promise<void>): Promise<void> {
    const { database } = this.#host;
    this.#queue = this.#queue
      .then(() => (database && !this.#isDisposed ? task(database) : undefined))
      .catch((error) => this.#host.onStorageError?.(error));
    return this.#queue;
  }

  /** If the write fails, the changes stay pending and are retried with the next edit. */
  async #commit(database: StudyDatabase): Promise<void> {
    const infoPatch = this.#pendingInfo;
    if (!infoPatch) return;
    const changes = [...this.#pendingChanges];
    const initial = this.#initialState && { info: this.info, state: this.#initialState };
    this.#inFlightCount = changes.length;
    const snapshot = await database.writeStudy(this.info.id, changes, infoPatch, initial).finally(() => {
      this.#inFlightCount = 0;
    });
    if (this.#isDisposed) return;
    if (!snapshot) {
      this.#host.onDeleted?.(this);
      return;
    }
    this.#pendingChanges.splice(0, changes.length);
    if (this.#pendingInfo === infoPatch) this.#pendingInfo = undefined;
    const { texts, options } = snapshot.records;
    const keys = { texts: [...texts.keys()], options: [...options.keys()] };
    // A conflict copy that was predicted in memory exists only if the transaction made it too.
    for (const change of changes) {
      for (const id of getOperationKeys(change.operations).texts) {
        const copyId = getConflictCopyId(id, change);
        if (!texts.has(copyId) && this.state.texts.has(copyId)) texts.set(copyId, undefined);
      }
    }
    this.#initialState = undefined;
    this.#merge(snapshot);
    this.#host.onCommit?.(this, snapshot.isCreated ? undefined : keys);
    // Another tab created the study first, so this tab has not seen all of it.
    if (initial && !snapshot.isCreated) await this.#read(database);
  }

  async #read(database: StudyDatabase, requestedKeys?: RecordKeys): Promise<void> {
    const keys = this.#initialState ? undefined : requestedKeys;
    const snapshot = await database.readStudy(this.info.id, keys);
    if (this.#isDisposed) return;
    if (!snapshot) {
      if (!this.#initialState) this.#host.onDeleted?.(this);
      return;
    }
    if (!keys) this.#addAbsentKeys(snapshot.records);
    this.#initialState = undefined;
    this.#isTransient = false;
    this.#merge(snapshot);
  }

  /** Completes the records of a whole study with an undefined value for each key that only this tab has. */
  #addAbsentKeys({ texts, options }: Records): void {
    const pendingKeys = getOperationKeys(this.#pendingChanges.flatMap(({ operations }) => operations));
    for (const key of [...this.state.texts.keys(), ...pendingKeys.texts]) texts.set(key, texts.get(key));
    for (const key of [...this.state.options.keys(), ...pendingKeys.options])
      options.set(key, options.get(key));
  }

  #merge({ info, records }: StudySnapshot): void {
    for (const change of this.#pendingChanges) applyChange(records, change);
    const previous = this.state;
    this.state = patchState(previous, records);
    this.info = { ...info, ...this.#pendingInfo };
    if (previous.texts.get(PASTED_TEXT_ID) !== this.state.texts.get(PASTED_TEXT_ID))
      this.#ownsPastedText = false;
    this.#host.onChange(this);
  }
}
