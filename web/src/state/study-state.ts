import type { ReadText } from "../protocol/read-types.ts";
import type { Notice, Role } from "../protocol/types.ts";
import type { StudyText } from "./context.ts";

/** The id of the questioned text in the paste box. */
export const PASTED_TEXT_ID = "pasted";
export const ROLES: readonly Role[] = ["known", "questioned", "background"];

/** A text as the page stores it. */
export interface TextRecord extends StudyText {
  divisions?: ReadText["divisions"];
  /** `author` comes from a file or directory name, and the user has not confirmed it. */
  isAuthorInferred?: boolean;
  /** With `isAuthorInferred`, the directory that held the author's directory and every other imported file. */
  topDirectory?: string;
  /** The encoding that the user chose for the text's file. */
  encoding?: string;
  /** The reader's notices about the text's file. */
  notices?: Omit<Notice, "ids">[];
}

/** An immutable snapshot of a study. Unchanged maps and records keep their identity across snapshots. */
export interface StudyState {
  texts: ReadonlyMap<string, TextRecord>;
  /** Everything but the texts, one key for each independently editable value. See study-options.ts. */
  options: ReadonlyMap<string, unknown>;
}

export const EMPTY_STATE: StudyState = { texts: new Map(), options: new Map() };

/** Structural equality of JSON values, in which an undefined property equals a missing one. */
export function isEqual(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (typeof first !== "object" || typeof second !== "object" || !first || !second) return false;
  return Object.keys({ ...first, ...second }).every((key) =>
    isEqual(Reflect.get(first, key), Reflect.get(second, key)),
  );
}

/** `name`, or `name (N)` with the lowest N from 2 that is not taken. */
export function getUniqueName(name: string, isTaken: (candidate: string) => boolean): string {
  let candidate = name;
  for (let suffix = 2; isTaken(candidate); suffix++) candidate = `${name} (${suffix})`;
  return candidate;
}

/** An id that is unique across tabs. `crypto.randomUUID` is unavailable on plain HTTP origins. */
export function createRandomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Trims, collapses whitespace and applies NFC, as the readers do. Returns undefined for a blank label. */
export function normalizeLabel(label: unknown): string | undefined {
  return (
    String(label ?? "")
      .trim()
      .replace(/\s+/g, " ")
      .normalize() || undefined
  );
}

export const compareNames = new Intl.Collator("en", { numeric: true }).compare;

export interface GroupedTexts {
  /** Known texts by author, sorted by name. */
  authors: Map<string, TextRecord[]>;
  /** Known texts without an author. */
  unlabeled: TextRecord[];
  questioned: TextRecord[];
  background: TextRecord[];
}

export function groupTexts(texts: Iterable<TextRecord>): GroupedTexts {
  const groups: GroupedTexts = { authors: new Map(), unlabeled: [], questioned: [], background: [] };
  for (const text of texts) {
    if (text.role !== "known") groups[text.role].push(text);
    else if (!text.author) groups.unlabeled.push(text);
    else if (groups.authors.has(text.author)) groups.authors.get(text.author)?.push(text);
    else groups.authors.set(text.author, [text]);
  }
  groups.authors = new Map([...groups.authors].sort(([first], [second]) => compareNames(first, second)));
  return groups;
}
