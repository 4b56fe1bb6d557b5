import { resolve } from "node:path";
import { createIdGenerator } from "../client/texts.ts";
import type { ReadOptions, TextLabel } from "../protocol/read-types.ts";
import { checkSettings, type Settings } from "../protocol/settings.ts";
import type { Label, Notice, Progress, Role } from "../protocol/types.ts";
import { readEach, readMetadata } from "../readers/index.ts";
import type { WorkerApi } from "../worker/api.ts";
import { createCommandError } from "./errors.ts";
import { listFiles, readInputFile } from "./files.ts";

const MAX_LISTED_TITLES = 8;

/** Reads the command's paths into the engine, one file at a time. */
export class CorpusLoader {
  readonly labels: Label[] = [];
  readonly notices: Notice[] = [];
  /** From a saved study. */
  settings: Settings = {};
  exploreOptions?: Record<string, unknown>;

  readonly #engine: WorkerApi;
  readonly #reportProgress: (progress: Progress) => void;
  readonly #readOptions: ReadOptions;
  readonly #metadataPaths: string[];
  readonly #generateId = createIdGenerator();
  /** The argument that first used each id and each work's name. */
  readonly #argumentByName = new Map<string, string>();

  constructor(
    engine: WorkerApi,
    reportProgress: (progress: Progress) => void,
    readOptions: ReadOptions,
    metadataPaths: string[] = [],
  ) {
    this.#engine = engine;
    this.#reportProgress = reportProgress;
    this.#readOptions = readOptions;
    this.#metadataPaths = metadataPaths;
  }

  /** Reads `paths` as texts in `role`. A study sets its own roles, and only its texts in `keptRoles` are added. */
  async addPaths(paths: string[], role: Role, keptRoles: Role[] = [role]): Promise<void> {
    const [labelCount, noticeCount] = [this.labels.length, this.notices.length];
    for (const path of new Set(paths)) await this.#addPath(path, role, keptRoles);
    if (paths.length === 0 || this.labels.length > labelCount) return;
    throw createCommandError("no-texts/empty-paths", {
      paths,
      role,
      cause: this.notices[noticeCount]?.message ?? "",
    });
  }

  /** Makes questioned texts of those with these titles or ids. */
  async markQuestioned(titles: string[]): Promise<void> {
    for (const title of titles) {
      const labels = this.labels.filter((label) => label.title === title.normalize() || label.id === title);
      if (labels.length === 0) {
        const examples = this.labels.slice(0, MAX_LISTED_TITLES).map((label) => label.title);
        throw createCommandError("unknown-text/unknown-title", {
          title,
          titles: examples,
          count: this.labels.length,
        });
      }
      for (const label of labels) Object.assign(label, { role: "questioned", author: undefined });
      await this.#engine.relabel(labels);
    }
    if (titles.length > 0) this.#updateInferredAuthors();
  }

  /** Joins each metadata table to all the texts that were read. */
  async applyMetadata(): Promise<void> {
    for (const path of this.#metadataPaths) {
      const summary = await readMetadata(readInputFile(path), this.labels, this.#readOptions.encoding);
      await this.#relabel(summary.relabeledEarlier ?? []);
      this.notices.push(...summary.notices);
      this.#updateInferredAuthors();
    }
  }

  async #relabel(changes: TextLabel[]): Promise<void> {
    if (changes.length === 0) return;
    const labelsById = new Map(this.labels.map((label) => [label.id, label]));
    const labels = changes.flatMap(({ id, author, work, metadata }) => {
      const label = labelsById.get(id);
      return label ? [Object.assign(label, { author, work, metadata })] : [];
    });
    await this.#engine.relabel(labels);
  }

  /** Drops each notice of inferred authors none of whose texts still has such an author. */
  #updateInferredAuthors(): void {
    const authorsById = new Map(this.labels.map(({ id, author }) => [id, author ?? ""]));
    const isCurrent = ({ code, ids, parameters }: Notice): boolean => {
      const authors = new Set([parameters.authors].flat());
      return code !== "inferred-author" || ids.some((id) => authors.has(authorsById.get(id) ?? ""));
    };
    this.notices.splice(0, this.notices.length, ...this.notices.filter(isCurrent));
  }

  async #addPath(path: string, role: Role, keptRoles: Role[]): Promise<void> {
    const { files: listedFiles, isDirectory, notices } = listFiles(path);
    const metadataPaths = this.#metadataPaths.map((metadataPath) => resolve(metadataPath));
    const files = listedFiles.filter(
      ({ name }) => metadataPaths.length === 0 || !metadataPaths.includes(resolve(path, name)),
    );
    const argument = `${role} ${path}`;
    // Two arguments can hold different texts or works under one name, so the later name is prefixed with its path.
    const qualifyName = (namespace: string, name: string): string => {
      const firstArgument = this.#argumentByName.get(`${namespace} ${name}`) ?? argument;
      this.#argumentByName.set(`${namespace} ${name}`, firstArgument);
      if (firstArgument === argument) return name;
      return path.endsWith(name) ? path : `${path.replace(/[\\/]$/, "")}/${name}`;
    };
    const assignedIds = new Map<string, string>();
    const roles = new Map<string, Role>();
    const skippedIds = new Set<string>();
    const summary = await readEach(
      files,
      async (textRole, { id, title, author, work, metadata, kind, ...content }) => {
        if (!keptRoles.includes(textRole)) return void skippedIds.add(id);
        const label = {
          id: this.#generateId(qualifyName("id", id)),
          role: textRole,
          title,
          author,
          metadata,
          kind,
          work: work && qualifyName(`${textRole} work`, work),
        };
        await this.#engine.put([{ ...content, ...label }]);
        this.labels.push(label);
        assignedIds.set(id, label.id);
        roles.set(id, textRole);
        this.#reportProgress({ stage: "reading", done: Math.min(assignedIds.size / files.length, 1) });
      },
      { ...this.#readOptions, role, relative: isDirectory },
    );
    await this.#relabel(
      summary.relabeled.flatMap(({ id, work, ...fields }) => {
        const assignedId = assignedIds.get(id);
        return assignedId
          ? [{ ...fields, id: assignedId, work: work && qualifyName(`${roles.get(id)} work`, work) }]
          : [];
      }),
    );
    for (const notice of [...notices, ...summary.notices]) {
      if (notice.ids.length > 0 && notice.ids.every((id) => skippedIds.has(id))) continue;
      this.notices.push({ ...notice, ids: notice.ids.map((id) => assignedIds.get(id) ?? id) });
    }
    this.exploreOptions ??= summary.explore;
    if (summary.settings && role === "known") this.settings = checkSettings(summary.settings);
  }
}
