// Invertible changes to a study. The same three-way merge runs in memory and inside IndexedDB transactions.
import { createRandomId, isEqual, type StudyState, type TextRecord } from "./study-state.ts";

/** An undefined `before` is an insertion, and an undefined `after` a removal. */
interface Replacement<Type, Value> {
  type: Type;
  key: string;
  before: Value | undefined;
  after: Value | undefined;
}
type TextOperation = Replacement<"text", TextRecord>;
export type Operation = TextOperation | Replacement<"option", unknown>;

/** Operations that are applied atomically. */
export interface Change {
  /** Makes the ids of conflict copies the same wherever the change is applied. */
  id: string;
  operations: Operation[];
}

/** The values of some keys of a study. Undefined means that the key has no record. */
export interface Records {
  texts: Map<string, TextRecord | undefined>;
  options: Map<string, unknown>;
}

export interface RecordKeys {
  texts: string[];
  options: string[];
}

export function createChange(operations: Operation[]): Change {
  return { id: createRandomId(), operations };
}

export function getConflictCopyId(textId: string, change: Change): string {
  return `${textId}~${change.id}`;
}

export function invertOperations(operations: Operation[]): Operation[] {
  return operations
    .map((operation) => ({ ...operation, before: operation.after, after: operation.before }) as Operation)
    .reverse();
}

/** The operations that build `state` in an empty study. */
export function getInsertions({ texts, options }: StudyState): Operation[] {
  return [
    ...[...texts].map(([key, after]): Operation => ({ type: "text", key, before: undefined, after })),
    ...[...options].map(([key, after]): Operation => ({ type: "option", key, before: undefined, after })),
  ];
}

/** One operation with the effect of both lists, if each is a single operation and `second` continues `first`. */
export function composeOperations(first: Operation[], second: Operation[]): Operation[] | undefined {
  if (first.length !== 1 || second.length !== 1) return undefined;
  const [[earlier], [later]] = [first, second];
  const isContinuation =
    earlier.type === later.type && earlier.key === later.key && isEqual(earlier.after, later.before);
  return isContinuation ? [{ ...later, before: earlier.before } as Operation] : undefined;
}

export function getOperationKeys(operations: Operation[]): RecordKeys {
  const selectKeys = (type: Operation["type"]): string[] => [
    ...new Set(operations.filter((operation) => operation.type === type).map(({ key }) => key)),
  ];
  return { texts: selectKeys("text"), options: selectKeys("option") };
}

export function selectRecords(state: StudyState, keys: RecordKeys): Records {
  return {
    texts: new Map(keys.texts.map((key) => [key, state.texts.get(key)])),
    options: new Map(keys.options.map((key) => [key, state.options.get(key)])),
  };
}

/**
 * Merges an operation into the `current` record, which another tab may have changed since `before`.
 * A field changes only if it still has its `before` value. A body that the operation has not seen is never
 * overwritten or removed: "conflict" tells the caller to store `after` beside it.
 */
function mergeText(
  current: TextRecord | undefined,
  { before, after }: TextOperation,
): TextRecord | undefined | "conflict" {
  if (!after) return current?.text === before?.text ? undefined : current;
  const changesBody = before?.text !== after.text;
  if (!current) return changesBody ? after : undefined;
  if (!before) return isEqual(current, after) ? current : "conflict";
  if (changesBody && current.text !== before.text && current.text !== after.text) return "conflict";
  const merged = { ...current };
  for (const field of Object.keys({ ...before, ...after }) as (keyof TextRecord)[]) {
    if (isEqual(current[field], before[field])) Reflect.set(merged, field, after[field]);
  }
  return merged;
}

/**
 * Applies `change` to `records` in place, skipping operations on keys that `records` lacks.
 * Returns the operations that took effect; their inverse undoes exactly that.
 */
export function applyChange(records: Records, change: Change): Operation[] {
  const effects: Operation[] = [];
  const writeText = (key: string, after: TextRecord | undefined): void => {
    const before = records.texts.get(key);
    if (isEqual(before, after)) return;
    records.texts.set(key, after);
    effects.push({ type: "text", key, before, after });
  };
  for (const operation of change.operations) {
    const { key } = operation;
    if (operation.type === "option") {
      const { before, after } = operation;
      if (!records.options.has(key) || !isEqual(records.options.get(key), before)) continue;
      if (isEqual(before, after)) continue;
      records.options.set(key, after);
      effects.push(operation);
    } else if (records.texts.has(key)) {
      const merged = mergeText(records.texts.get(key), operation);
      if (merged !== "conflict") writeText(key, merged);
      else {
        const id = getConflictCopyId(key, change);
        writeText(id, operation.after && { ...operation.after, id });
      }
    }
  }
  return effects;
}

function patchMap<Value>(
  map: ReadonlyMap<string, Value>,
  patch: ReadonlyMap<string, Value | undefined>,
): ReadonlyMap<string, Value> {
  let patched: Map<string, Value> | undefined;
  for (const [key, value] of patch) {
    if (isEqual(map.get(key), value)) continue;
    patched ??= new Map(map);
    if (value === undefined) patched.delete(key);
    else patched.set(key, value);
  }
  return patched ?? map;
}

/** Returns `state` itself if it already agrees with `records`. */
export function patchState(state: StudyState, records: Records): StudyState {
  const texts = patchMap(state.texts, records.texts);
  const options = patchMap(state.options, records.options);
  return texts === state.texts && options === state.options ? state : { texts, options };
}
