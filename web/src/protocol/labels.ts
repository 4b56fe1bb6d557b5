import type { ReadOptions, Role, TextLabel } from "./read-types.ts";

/** The option `earlierTexts`: the labels alone, so that no text's body is copied to the reader. */
export function toEarlierTexts(texts: Iterable<TextLabel & { role: Role }>): ReadOptions["earlierTexts"] {
  return Array.from(texts, ({ role, id, title, author, work, metadata }) => ({
    role,
    label: { id, title, author, work, metadata },
  }));
}
