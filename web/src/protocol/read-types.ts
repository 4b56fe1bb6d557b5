import type { Notice, ReadOptions, TextLabel } from "../../generated/read.js";

export type { Notice, ReadOptions, Role, TextLabel } from "../../generated/read.js";

export interface InputFile {
  /** A path, with `/` between its parts. */
  name: string;
  /** A `Blob` is read only if the file is part of the corpus. */
  bytes: Uint8Array | Blob;
}

/** A file that need not be in memory until its turn. */
export interface LazyFile {
  name: string;
  /** In bytes. With it, too much text is refused before any is loaded. */
  size?: number;
  bytes: Uint8Array | Blob | (() => Uint8Array | Promise<Uint8Array>);
}

/** A known text with no author waits for a label. */
export interface ReadText<T = string> extends TextLabel {
  text: T;
}

export interface ReadFilesOptions extends ReadOptions {
  /** A table with a row for each of the files. */
  metadata?: InputFile;
}

export interface ReadSummary {
  /** The labels among `earlierTexts` that a metadata table changed. */
  relabeledEarlier?: TextLabel[];
  /** This, `xmlSkip` and `explore` are those of a saved study. */
  settings?: object;
  xmlSkip?: string[];
  explore?: Record<string, unknown>;
  notices: Notice[];
}

export interface ReadResult<T = string> extends ReadSummary {
  known: ReadText<T>[];
  questioned: ReadText<T>[];
  background: ReadText<T>[];
}

export type SavedText = Partial<ReadText<unknown>> & { text: string | Uint8Array };

export interface SavedStudy<Text = SavedText> {
  known: Text[];
  questioned?: Text[];
  background?: Text[];
  settings?: object;
  xmlSkip?: string[];
  /** The options of the page's Explore views. */
  explore?: Record<string, unknown>;
}
