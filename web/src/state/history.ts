import { composeOperations, invertOperations, type Operation } from "./operations.ts";

export interface HistoryEntry {
  description: string;
  /** The operations that took effect in this tab. */
  operations: Operation[];
  /** Consecutive entries with the same key become one, such as the keystrokes in one text box. */
  mergeKey?: string;
  /** The edit discards something, so the page offers to undo it. */
  isDestructive?: boolean;
}

export interface HistoryEvent {
  action: "edit" | "undo" | "redo";
  entry: HistoryEntry;
  /** Another tab had changed some of the same values, and its changes were kept. */
  hasConflict: boolean;
}

/** Applies operations to the study, and returns those that took effect. */
type Apply = (operations: Operation[]) => { effects: Operation[]; hasConflict: boolean };

/** The undo and redo stacks of one study in one tab. */
export class EditHistory {
  lastEvent?: HistoryEvent;
  readonly #apply: Apply;
  readonly #undoStack: HistoryEntry[] = [];
  #redoStack: HistoryEntry[] = [];

  constructor(apply: Apply) {
    this.#apply = apply;
  }

  get nextUndo(): HistoryEntry | undefined {
    return this.#undoStack.at(-1);
  }

  get nextRedo(): HistoryEntry | undefined {
    return this.#redoStack.at(-1);
  }

  execute(requested: HistoryEntry): void {
    const { effects, hasConflict } = this.#apply(requested.operations);
    if (effects.length === 0) return;
    const previous = this.lastEvent?.action === "edit" ? this.nextUndo : undefined;
    const isMergeable = previous?.mergeKey !== undefined && previous.mergeKey === requested.mergeKey;
    const composed = isMergeable ? composeOperations(previous.operations, effects) : undefined;
    if (composed) this.#undoStack.pop();
    const entry = { ...requested, operations: composed ?? effects };
    this.#undoStack.push(entry);
    this.#redoStack = [];
    this.lastEvent = { action: "edit", entry, hasConflict };
  }

  undo(): void {
    this.#revert("undo", this.#undoStack, this.#redoStack);
  }

  redo(): void {
    this.#revert("redo", this.#redoStack, this.#undoStack);
  }

  /** Each stack holds the operations that last took effect, so both directions apply the inverse. */
  #revert(action: "undo" | "redo", source: HistoryEntry[], destination: HistoryEntry[]): void {
    const entry = source.pop();
    if (!entry) return;
    const { effects, hasConflict } = this.#apply(invertOperations(entry.operations));
    destination.push({ ...entry, operations: effects });
    this.lastEvent = { action, entry, hasConflict };
  }
}
