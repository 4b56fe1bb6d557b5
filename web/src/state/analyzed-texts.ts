// The texts as the engine sees them, after the settings that split, filter, group and sample them.
import type { InspectedText } from "../protocol/types.ts";
import type { StudyText } from "./context.ts";
import type { AnalysisResult } from "./scheduler.ts";

/** `inspectedTexts` are those that the engine analyses under the settings of `result.input`. */
export function getAnalyzedTexts(
  { input: { texts, settings }, parts }: AnalysisResult,
  inspectedTexts: InspectedText[],
): ReadonlyMap<string, StudyText> {
  if (!parts && !settings.groupBy && !settings.filter) return texts;
  const analyzed = new Map<string, StudyText>(parts?.map((part) => [part.id, part]));
  for (const { id, author, metadata } of inspectedTexts) {
    const text = texts.get(id);
    if (text) analyzed.set(id, { ...text, author: author ?? undefined, metadata });
  }
  // A questioned text can be newer than the inspection.
  for (const text of texts.values()) {
    const isNew = text.role === "questioned" && !parts && !text.metadata;
    if (isNew) analyzed.set(text.id, text);
  }
  return analyzed;
}

/** Each metadata column of `texts`, with its distinct values. */
export function listColumns(texts: Iterable<StudyText>): Map<string, Set<string>> {
  const columns = new Map<string, Set<string>>();
  for (const { metadata } of texts) {
    for (const [column, value] of Object.entries(metadata ?? {}))
      columns.set(column, (columns.get(column) ?? new Set<string>()).add(value));
  }
  return columns;
}
