// The user's edits, and their translation to operations.
import { messages } from "../i18n/index.ts";
import type { TextLabel } from "../protocol/read-types.ts";
import type { HistoryEntry } from "./history.ts";
import type { Operation } from "./operations.ts";
import { getExcludedAuthors, getExclusionKey, type OptionPatch } from "./study-options.ts";
import {
  getUniqueName,
  groupTexts,
  normalizeLabel,
  PASTED_TEXT_ID,
  type StudyState,
  type TextRecord,
} from "./study-state.ts";

/** The fields to change in one text. Other fields keep whatever value they have when the edit is applied. */
export type TextUpdate = Pick<TextRecord, "id"> & Partial<TextRecord>;

export interface Edit extends Omit<HistoryEntry, "operations"> {
  add?: TextRecord[];
  update?: TextUpdate[];
  remove?: string[];
  options?: OptionPatch;
}

/** An input event that changes more characters than this is a paste or a cut, not a keystroke. */
const MAX_KEYSTROKE_LENGTH = 20;

/** The title of `text` once its author is `newAuthor`. A generated title must not keep the previous author's name. */
function getRelabeledTitle({ title, author }: TextRecord, newAuthor: string | undefined): string {
  const { generatedTitle, pastedTitle } = messages.texts;
  const prefix = author && generatedTitle(author);
  if (!prefix || (title !== prefix && title.replace(/ \(\d+\)$/, "") !== prefix)) return title;
  return (newAuthor ? generatedTitle(newAuthor) : pastedTitle) + title.slice(prefix.length);
}

function applyUpdate(text: TextRecord, update: TextUpdate): TextRecord {
  const isRelabeled = "author" in update || "role" in update;
  const isRewritten = update.text !== undefined && update.text !== text.text;
  return {
    ...text,
    ...(isRelabeled && { isAuthorInferred: undefined }),
    ...("author" in update && { title: getRelabeledTitle(text, update.author) }),
    // Offsets into the earlier body would be wrong.
    ...(isRewritten && { divisions: undefined }),
    ...update,
  };
}

export function toOperations(state: StudyState, edit: Edit): Operation[] {
  const changedTexts = new Map<string, TextRecord | undefined>();
  for (const id of edit.remove ?? []) changedTexts.set(id, undefined);
  for (const text of edit.add ?? []) changedTexts.set(text.id, text);
  for (const update of edit.update ?? []) {
    const text = state.texts.get(update.id);
    if (text) changedTexts.set(update.id, applyUpdate(text, update));
  }
  // An exclusion ends with the author's last text, so that it can't apply to a later namesake.
  const options = { ...edit.options };
  const excludedAuthors = getExcludedAuthors(state);
  if (excludedAuthors.length > 0) {
    const texts = [...new Map([...state.texts, ...changedTexts]).values()];
    const authors = new Set(texts.map((text) => text?.role === "known" && text.author));
    for (const author of excludedAuthors)
      if (!authors.has(author)) options[getExclusionKey(author)] = undefined;
  }
  return [
    ...[...changedTexts].map(
      ([key, after]): Operation => ({ type: "text", key, before: state.texts.get(key), after }),
    ),
    ...Object.entries(options).map(
      ([key, after]): Operation => ({ type: "option", key, before: state.options.get(key), after }),
    ),
  ];
}

/**
 * The operations that move an exclusion to the new name of each author whom `effects` renamed. They are derived from
 * the effects, because an undo can rename an author whom another tab has excluded since the edit.
 */
export function getExclusionTransfers(
  previous: StudyState,
  next: StudyState,
  effects: Operation[],
): Operation[] {
  const excludedAuthors = getExcludedAuthors(previous);
  if (excludedAuthors.length === 0) return [];
  const [previousAuthors, nextAuthors] = [previous, next].map(
    ({ texts }) => groupTexts(texts.values()).authors,
  );
  const options: OptionPatch = {};
  for (const effect of effects) {
    if (effect.type !== "text") continue;
    const [oldName, newName] = [effect.before?.author, effect.after?.author];
    if (!oldName || !newName || !excludedAuthors.includes(oldName)) continue;
    if (nextAuthors.has(oldName) || previousAuthors.has(newName)) continue;
    options[getExclusionKey(oldName)] = undefined;
    options[getExclusionKey(newName)] = true;
  }
  return toOperations(next, { description: "", options });
}

/** The lengths of the one span that differs between two strings. */
export function measureDifference(before: string, after: string): { removed: number; inserted: number } {
  const maxShared = Math.min(before.length, after.length);
  let prefix = 0;
  while (prefix < maxShared && before[prefix] === after[prefix]) prefix++;
  let suffix = 0;
  while (prefix + suffix < maxShared && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;
  return { removed: before.length - prefix - suffix, inserted: after.length - prefix - suffix };
}

/** Stores the value of a text box: creates `text`, changes its body, or removes it if the box is empty. */
export function createTextInputEdit(state: StudyState, text: TextRecord): Edit {
  const { id, title } = text;
  const previous = state.texts.get(id);
  if (!text.text) {
    const isDestructive = (previous?.text.length ?? 0) > MAX_KEYSTROKE_LENGTH;
    return { description: messages.history.removedText(title), remove: [id], isDestructive };
  }
  const change = previous ? { update: [{ id, text: text.text }] } : { add: [text] };
  const { removed, inserted } = measureDifference(previous?.text ?? "", text.text);
  if (removed + inserted <= MAX_KEYSTROKE_LENGTH) {
    return { ...change, description: messages.history.typed(title), mergeKey: `body:${id}` };
  }
  const describe = inserted > MAX_KEYSTROKE_LENGTH ? messages.history.pasted : messages.history.edited;
  return { ...change, description: describe(title) };
}

/** The pasted text as a listed questioned text, titled with its first words. */
export function toListedText(state: StudyState, pasted: TextRecord): TextRecord {
  const firstWords = pasted.text.trim().slice(0, 40).split(/\s+/).slice(0, 5).join(" ");
  const title = `${firstWords.replace(/\p{Cs}$/u, "")}…`;
  return { ...pasted, title, id: getUniqueName(`questioned/${title}`, (id) => state.texts.has(id)) };
}

export function createPastedText(text: string): TextRecord {
  return { id: PASTED_TEXT_ID, role: "questioned", title: messages.texts.pastedTitle, text };
}

/** Gives texts the `labels` that a metadata table has for them. */
export function createMetadataEdit(state: StudyState, labels: TextLabel[]): Edit {
  const update = labels.map(({ id, author, work, metadata }) => ({
    id,
    work,
    metadata,
    ...(author !== state.texts.get(id)?.author && { author }),
  }));
  return { description: messages.history.addedMetadata(labels.length), update };
}

/** Renames `author`, or merges that author into an existing `name`, which keeps its own candidate status. */
export function createRenameEdit(state: StudyState, author: string, name: string): Edit {
  const knownTexts = [...state.texts.values()].filter(({ role }) => role === "known");
  const isMerge = knownTexts.some((text) => text.author === name);
  return {
    description: (isMerge ? messages.history.mergedAuthors : messages.history.renamedAuthor)(author, name),
    update: knownTexts.filter((text) => text.author === author).map(({ id }) => ({ id, author: name })),
  };
}

/** Deletes from `text` each line that equals one of `lines`, ignoring differences of whitespace. */
function removeLines({ id, text, divisions }: TextRecord, lines: Set<string | undefined>): TextUpdate {
  const removals: { start: number; length: number }[] = [];
  const remaining = text.replace(/^.+$/gm, (line, start: number) => {
    if (!lines.has(normalizeLabel(line))) return line;
    removals.push({ start, length: line.length });
    return "";
  });
  const shiftOffset = (offset: number): number =>
    removals.reduce(
      (shifted, { start, length }) => shifted - Math.min(Math.max(offset - start, 0), length),
      offset,
    );
  return {
    id,
    text: remaining,
    divisions: divisions?.map((division) => ({
      ...division,
      start: shiftOffset(division.start),
      end: shiftOffset(division.end),
    })),
  };
}

export function createLineRemovalEdit(state: StudyState, ids: string[], lines: string[]): Edit {
  const normalizedLines = new Set(lines.map(normalizeLabel));
  const update = ids
    .flatMap((id) => state.texts.get(id) ?? [])
    .map((text) => removeLines(text, normalizedLines));
  return { description: messages.history.removedLines, update, isDestructive: true };
}
