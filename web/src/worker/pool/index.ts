import type { Workload } from "../../../generated/engine.js";
import type { Settings } from "../../protocol/settings.ts";
import type { StudyText } from "../../protocol/types.ts";
import type { MainEngine } from "./helper-group.ts";
import type { TokenizingPool } from "./tokenizing.ts";

/** Less text than this is tokenized before a helper could repay its start. */
const MIN_SHARED_BYTES = 16 << 20;
/** A text costs as much as this many more bytes. */
const BYTES_PER_TEXT = 4_000;
/** The helpers get new texts after each such amount. */
const LENDING_INTERVAL_BYTES = 1 << 20;
const MIN_SHARED_ITEMS = 200;

/** Decides when the engine's work is shared among workers. For a small study it loads and starts nothing. */
export class WorkerPool {
  /** Those of the main engine. */
  settings: Settings = {};
  #tokenizing?: TokenizingPool;
  /** They include the texts that were removed, which only costs a check. */
  readonly #ids = { known: new Set<string>(), questioned: new Set<string>(), background: new Set<string>() };
  /** The bytes added since the last query, and how many of them the helpers were told about. */
  #newBytes = 0;
  #lentBytes = 0;

  /** Follows each `put`. */
  async addTexts(main: MainEngine, texts: StudyText[]): Promise<void> {
    for (const { id, role, text } of texts) {
      this.#ids[role].add(id);
      this.#newBytes += text.length + BYTES_PER_TEXT;
    }
    const minBytes = Math.max(MIN_SHARED_BYTES, this.#lentBytes + LENDING_INTERVAL_BYTES);
    if (this.#newBytes < minBytes || !hasSpareThreads(main)) return;
    this.#lentBytes = this.#newBytes;
    await (await this.#loadTokenizingPool(main))?.lendTexts(this.#newBytes);
  }

  /** Precedes the query `name`, and does its shareable work. */
  async prepareQuery(main: MainEngine, name: string): Promise<void> {
    [this.#newBytes, this.#lentBytes] = [0, 0];
    await this.#tokenizing?.finish(MIN_SHARED_BYTES);
    if (!isWorkload(name)) return;
    const itemCount = this.#ids[name === "attribute" ? "questioned" : "known"].size;
    if (itemCount < MIN_SHARED_ITEMS || !hasSpareThreads(main)) return;
    const scoring = await import("./scoring.ts").catch(() => undefined);
    await scoring?.shareScoring(main, name, MIN_SHARED_ITEMS);
  }

  /** `undefined` if its script can't be loaded, in which case the main engine does all the work. */
  async #loadTokenizingPool(main: MainEngine): Promise<TokenizingPool | undefined> {
    this.#tokenizing ??= await import("./tokenizing.ts").then(
      ({ TokenizingPool }) => new TokenizingPool(main, () => this.settings),
      () => undefined,
    );
    return this.#tokenizing;
  }
}

function hasSpareThreads({ environment }: MainEngine): boolean {
  return environment.pool.getThreadCount() > 1;
}

function isWorkload(name: string): name is Workload {
  return (["attribute", "evaluate", "trackRecord"] satisfies Workload[] as string[]).includes(name);
}
