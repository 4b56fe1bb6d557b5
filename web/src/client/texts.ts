import { createError } from "../protocol/error.ts";
import type { InputFile, ReadText, SavedStudy } from "../protocol/read-types.ts";
import type { Division, Label, Role, StudyText } from "../protocol/types.ts";

const ROLES: Role[] = ["known", "questioned", "background"];
const DEFAULT_TITLE = "Untitled";

function getDisplayName({ id, title }: Partial<Label>): string {
  return String(id || (title ?? DEFAULT_TITLE));
}

/** Returns a copy with only the fields of `Label`, so that the caller's later mutations can't reach the study. */
export function checkLabel(label: Label): Label {
  const { id, role, title, author, work, kind } = label;
  const name = getDisplayName(label);
  if (!ROLES.includes(role)) throw createError("malformed/invalid-role", { name, values: [...ROLES] });
  for (const [field, value] of Object.entries({ id, title, author: author ?? "", work: work ?? "" })) {
    if (typeof value !== "string") throw createError("malformed/invalid-label", { name, field });
  }
  const metadata = checkMetadata(label);
  return { id, role, title, author: author ?? undefined, work: work ?? undefined, metadata, kind };
}

/** Returns a copy in which each number or boolean is a string, without the null values. */
function checkMetadata(label: Label): Label["metadata"] {
  if (!label.metadata) return undefined;
  const entries = Object.entries(label.metadata).filter(([, value]) => value !== null && value !== undefined);
  if (typeof label.metadata !== "object" || entries.some(([, value]) => typeof value === "object"))
    throw createError("malformed/invalid-metadata", { name: getDisplayName(label) });
  return Object.fromEntries(entries.map(([column, value]) => [column, String(value)]));
}

function checkContent(studyText: StudyText): string | Uint8Array {
  const { text } = studyText;
  if (typeof text === "string" || text instanceof Uint8Array) return text;
  throw createError("malformed/invalid-text", { name: getDisplayName(studyText) });
}

/** Returns a copy. The engine checks each division's fields. */
function checkDivisions(studyText: StudyText): Division[] | undefined {
  const divisions = studyText.divisions ?? undefined;
  if (divisions === undefined || Array.isArray(divisions))
    return divisions?.map((division) => ({ ...division }));
  throw createError("malformed/invalid-divisions", { name: getDisplayName(studyText) });
}

export function checkText(studyText: StudyText): StudyText {
  const text = checkContent(studyText);
  // Copying a view also keeps the rest of its buffer out of each message.
  const textCopy = typeof text === "string" ? text : new Uint8Array(text);
  return { ...checkLabel(studyText), text: textCopy, divisions: checkDivisions(studyText) };
}

export function checkFiles(files: InputFile[]): InputFile[] {
  return files.map(({ name, bytes }) => {
    if (typeof name === "string" && (bytes instanceof Uint8Array || bytes instanceof Blob))
      return { name, bytes };
    throw createError("malformed/invalid-file", { name: String(name) });
  });
}

export interface CorpusText {
  /** By default `ROLE/AUTHOR/WORK/TITLE`, numbered where that repeats. */
  id?: string;
  title?: string;
  author?: string;
  work?: string;
  /** Values by column, for the settings `groupBy` and `filter`. */
  metadata?: Label["metadata"];
  /** `frequencies` for a column of a frequency table, as `read` gives it. */
  kind?: Label["kind"];
  text: string | Uint8Array;
  /** As `read` gives them, for this very `text`. */
  divisions?: Division[];
}

export interface Corpus {
  known: CorpusText[];
  questioned?: CorpusText[];
  /** Texts by people who are not suspects. */
  background?: CorpusText[];
}

function checkTextList<Text>(role: Role, texts: Text[] | undefined): Text[] {
  const list = texts ?? [];
  if (Array.isArray(list) && list.every((text) => typeof text === "object" && text !== null)) return list;
  throw createError("malformed/invalid-text-list", { role });
}

/** Fills in each text's optional fields. An empty `id` makes the writer use the text's path in the zip. */
export function checkSavedStudy(study: SavedStudy): SavedStudy<ReadText<string | Uint8Array>> {
  const [known, questioned, background] = ROLES.map((role) =>
    checkTextList(role, study[role]).map(({ id = "", title = DEFAULT_TITLE, ...fields }) => {
      const studyText = { ...fields, id, title, role };
      return { ...fields, ...checkLabel(studyText), text: checkContent(studyText) };
    }),
  );
  return {
    known,
    questioned,
    background,
    settings: study.settings,
    xmlSkip: study.xmlSkip,
    explore: study.explore,
  };
}

/** Returns a function that makes names unique: `name`, then `name (2)` and so on. */
export function createIdGenerator(): (name: string) => string {
  const lastSuffixes = new Map<string, number>();
  return (name) => {
    let id = name;
    for (let suffix = lastSuffixes.get(name) ?? 1; lastSuffixes.has(id);) {
      id = `${name} (${++suffix})`;
      lastSuffixes.set(name, suffix);
    }
    lastSuffixes.set(id, 1);
    return id;
  };
}

/** A corpus as `Study.put` takes it. */
export function studyTexts(corpus: Corpus): StudyText[] {
  const generateId = createIdGenerator();
  return ROLES.flatMap((role) =>
    checkTextList(role, corpus[role]).map(({ id, title = DEFAULT_TITLE, ...fields }) => ({
      ...fields,
      id: generateId(id ?? [role, fields.author, fields.work, title].filter(Boolean).join("/")),
      role,
      title,
    })),
  );
}
