import { messages } from "../i18n/index.ts";
import { FIRST_STUDY_ID, StudyDatabase, type StudyInfo } from "./database.ts";
import type { RecordKeys } from "./operations.ts";
import { type SessionHost, StudySession } from "./study-session.ts";
import { createRandomId, EMPTY_STATE, getUniqueName, type StudyState } from "./study-state.ts";

export type StorageError = "full" | "refused" | "blocked";

/** What a tab tells the others after a transaction. Without `studyId`, every study was deleted. */
type TabMessage =
  { type: "written"; studyId: string; keys?: RecordKeys } | { type: "deleted"; studyId?: string };

/** The user's studies. They live in memory, and also in IndexedDB once `connect` has been called. */
export class StudyLibrary {
  current: StudySession;
  storageError?: StorageError;
  readonly #onChange: () => void;
  readonly #host: SessionHost & { database?: StudyDatabase };
  /** The studies opened in this tab. Each keeps its history while another is current. */
  readonly #sessions = new Map<string, StudySession>();
  #storedInfos: StudyInfo[] = [];
  #databaseName?: string;
  #channel?: BroadcastChannel;
  #isSuspended = false;
  #hasRequestedPersistence = false;
  /** Counts requests to change `current`, so that a slow one never overrides a later one. */
  #openCount = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#host = {
      onChange: (session): void => {
        // A slow import can edit a transient study after it was released.
        if (!session.isTransient && !session.isDisposed) this.#sessions.set(session.info.id, session);
        onChange();
      },
      onCommit: (session, keys) => this.#handleCommit(session, keys),
      onStorageError: (error) => this.#reportError(error),
      onDeleted: (session) => void this.#dropSessions(session.info.id),
    };
    this.current = this.#createSession(FIRST_STUDY_ID, messages.studies.defaultName, EMPTY_STATE);
  }

  /** Every study but the transient ones, the most recently opened first. */
  get studies(): StudyInfo[] {
    const infos = new Map(this.#storedInfos.map((info) => [info.id, info]));
    for (const { info, state, isTransient } of this.#sessions.values()) {
      if (!isTransient) infos.set(info.id, { ...info, textCount: state.texts.size });
    }
    return [...infos.values()].sort((first, second) => second.openedAt - first.openedAt);
  }

  get isPersistent(): boolean {
    return this.#host.database !== undefined && this.storageError !== "refused";
  }

  /** Whether closing the tab now would lose an edit. */
  get hasUnstoredChanges(): boolean {
    return [...this.#sessions.values()].some(
      (session) => session.hasUnstoredChanges && session.exportedState !== session.state,
    );
  }

  /** Stores studies under `storeName` from now on, and opens the one that this tab, or else any, last opened. */
  async connect(storeName: string): Promise<void> {
    this.#databaseName = `publius:${storeName}`;
    this.#host.database = new StudyDatabase(this.#databaseName, () => this.#setError("blocked"));
    this.#openChannel();
    await this.#reloadList();
    if (this.storageError === "blocked") this.#setError(undefined);
    const rememberedId = this.#accessTabStorage((storage, key) => storage.getItem(key));
    const { studies } = this;
    const info = studies.find(({ id }) => id === rememberedId) ?? studies[0];
    if (!info) return;
    this.#releaseTransient();
    await this.open(info.id);
  }

  async open(studyId: string): Promise<void> {
    const openCount = ++this.#openCount;
    const session = await this.#loadSession(studyId);
    if (session && openCount === this.#openCount) this.#setCurrent(session);
  }

  /** Opens a new study that is listed and stored only once the user edits it. */
  openTransient(name = messages.studies.defaultName, state = EMPTY_STATE): void {
    this.#releaseTransient();
    const id = this.studies.length === 0 ? FIRST_STUDY_ID : createRandomId();
    this.#setCurrent(this.#createSession(id, this.#getUniqueName(name), state));
  }

  /** Gives the current study the active locale's default name, if it is empty and was never edited. */
  translateDefaultName(): void {
    const { current } = this;
    if (current.isTransient && current.state.texts.size === 0)
      current.info = { ...current.info, name: this.#getUniqueName(messages.studies.defaultName) };
  }

  /** Adds a study to the list, and opens it. */
  add(name: string, state: StudyState, example?: string): void {
    const session = this.#createSession(createRandomId(), this.#getUniqueName(name), state);
    session.updateInfo({ example });
    this.#setCurrent(session);
  }

  async rename(studyId: string, name: string): Promise<void> {
    (await this.#loadSession(studyId))?.updateInfo({ name, isModified: true });
    this.#onChange();
  }

  async copy(studyId: string): Promise<void> {
    const source = await this.#loadSession(studyId);
    if (!source) return;
    const name = this.#getUniqueName(messages.studies.copyName(source.info.name));
    const copy = this.#createSession(createRandomId(), name, source.state);
    copy.updateInfo({ isModified: true, openedAt: source.info.openedAt });
    this.#onChange();
  }

  /** Deletes one study, or every study if `studyId` is undefined, in all tabs. */
  async delete(studyId?: string): Promise<void> {
    const { database } = this.#host;
    const deletion = studyId === undefined ? database?.deleteAllStudies() : database?.deleteStudy(studyId);
    const announcement = deletion?.then(
      () => this.#broadcast({ type: "deleted", studyId }),
      (error) => this.#reportError(error),
    );
    await Promise.all([announcement, this.#dropSessions(studyId)]);
  }

  /** Finishes the pending writes, then releases the database connection and the channel. */
  async suspend(): Promise<void> {
    this.#isSuspended = true;
    await this.waitUntilIdle();
    if (!this.#isSuspended) return;
    this.#channel?.close();
    this.#channel = undefined;
    this.#host.database?.close();
  }

  /** Reconnects after `suspend`, and reads what other tabs wrote meanwhile. */
  resume(): void {
    this.#isSuspended = false;
    if (this.#channel || !this.#host.database) return;
    this.#openChannel();
    for (const session of this.#sessions.values()) void session.reload();
    void this.#reloadList();
  }

  async waitUntilIdle(): Promise<void> {
    await Promise.all([...this.#sessions.values()].map((session) => session.waitUntilIdle()));
  }

  #getUniqueName(name: string): string {
    const names = new Set(this.studies.map((info) => info.name));
    return getUniqueName(name, (candidate) => names.has(candidate));
  }

  #createSession(id: string, name: string, state: StudyState): StudySession {
    const info = { id, name, isModified: false, textCount: state.texts.size, openedAt: Date.now() };
    const session = new StudySession(info, state, this.#host);
    this.#sessions.set(id, session);
    return session;
  }

  async #loadSession(studyId: string): Promise<StudySession | undefined> {
    const info = this.#storedInfos.find(({ id }) => id === studyId);
    let session = this.#sessions.get(studyId);
    if (!session && info) {
      // Registered before it is read, so that it misses no message from another tab.
      session = new StudySession(info, EMPTY_STATE, this.#host, true);
      this.#sessions.set(studyId, session);
      void session.reload();
    }
    await session?.waitUntilIdle();
    return this.#sessions.get(studyId);
  }

  /** Frees the memory and the id of the current study, if it is transient. */
  #releaseTransient(): void {
    const { current } = this;
    if (!current.isTransient || this.#sessions.get(current.info.id) !== current) return;
    this.#sessions.delete(current.info.id);
    current.info = { ...current.info, id: createRandomId() };
  }

  #setCurrent(session: StudySession): void {
    this.#openCount++;
    if (session !== this.current) this.#releaseTransient();
    this.current = session;
    const openedAt = Math.max(Date.now(), (this.studies[0]?.openedAt ?? 0) + 1);
    if (session.isTransient) session.info = { ...session.info, openedAt };
    else session.updateInfo({ openedAt });
    this.#rememberCurrent();
    this.#onChange();
  }

  async #dropSessions(studyId?: string): Promise<void> {
    const isDeleted = (id: string): boolean => studyId === undefined || id === studyId;
    this.#storedInfos = this.#storedInfos.filter(({ id }) => !isDeleted(id));
    for (const [id, session] of this.#sessions) {
      if (!isDeleted(id)) continue;
      session.dispose();
      this.#sessions.delete(id);
    }
    this.#onChange();
    if (this.#sessions.get(this.current.info.id) === this.current) return;
    const [next] = this.studies;
    this.openTransient();
    if (next) await this.open(next.id);
  }

  #handleCommit(session: StudySession, keys?: RecordKeys): void {
    this.#broadcast({ type: "written", studyId: session.info.id, keys });
    if (session === this.current) this.#rememberCurrent();
    if (![...this.#sessions.values()].some((other) => other.hasUnstoredChanges)) this.#setError(undefined);
    if (this.#hasRequestedPersistence || !session.history.lastEvent) return;
    this.#hasRequestedPersistence = true;
    // A refusal leaves the default, evictable storage.
    navigator.storage?.persist?.().catch(() => {});
  }

  #handleMessage(message: TabMessage): void {
    if (message.type === "deleted") void this.#dropSessions(message.studyId);
    else {
      void this.#sessions.get(message.studyId)?.reload(message.keys);
      void this.#reloadList();
    }
  }

  #openChannel(): void {
    if (!this.#databaseName || this.#isSuspended) return;
    this.#channel = new BroadcastChannel(this.#databaseName);
    this.#channel.onmessage = ({ data }: MessageEvent<TabMessage>): void => this.#handleMessage(data);
  }

  #broadcast(message: TabMessage): void {
    this.#channel?.postMessage(message);
  }

  async #reloadList(): Promise<void> {
    try {
      this.#storedInfos = (await this.#host.database?.listStudies()) ?? [];
      this.#onChange();
    } catch (error) {
      this.#reportError(error);
    }
  }

  /** Records the current study for this tab alone, so that a reload shows the same one. */
  #rememberCurrent(): void {
    if (this.current.isTransient) return;
    this.#accessTabStorage((storage, key) => storage.setItem(key, this.current.info.id));
  }

  #accessTabStorage<Result>(access: (storage: Storage, key: string) => Result): Result | undefined {
    try {
      return this.#databaseName ? access(sessionStorage, this.#databaseName) : undefined;
    } catch {
      // Where the browser denies access, a reload opens the most recent study.
      return undefined;
    }
  }

  #reportError(error: unknown): void {
    this.#setError(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused");
  }

  #setError(error: StorageError | undefined): void {
    this.storageError = error;
    this.#onChange();
  }
}
