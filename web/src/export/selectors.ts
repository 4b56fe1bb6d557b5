// Values that the views and the exports derive from a `ViewContext`.
import type { LengthUnit } from "../i18n/length-unit.ts";
import type { Report, TextResult } from "../protocol/types.ts";
import type { StudyText, ViewContext } from "../state/context.ts";

/** Past either limit, work that runs every method starts only on request. */
const LARGE_STUDY = { characterCount: 3_000_000, textCount: 300 };

export function isLargeStudy({ texts }: ViewContext): boolean {
  if (texts.size > LARGE_STUDY.textCount) return true;
  return [...texts.values()].reduce((sum, { text }) => sum + text.length, 0) > LARGE_STUDY.characterCount;
}

/** The per-file results of a work, or the result itself. */
export function getFileResults(result: TextResult | null): TextResult[] {
  return result ? (result.parts ?? [result]) : [];
}

export const getFileIds = (result: TextResult | null): string[] => getFileResults(result).map(({ id }) => id);

/** The length unit of `result`, or of the whole study if there is none. */
export function getResultUnit(context: ViewContext, result = context.result): LengthUnit {
  return context.getLengthUnit(result ? getFileIds(result) : context.texts.keys());
}

/** Whether "the nearest candidate" is informative: the text is comparable, and the study has several candidates. */
export function hasNearestCandidate({ result, candidateCount }: ViewContext): boolean {
  return result !== null && result.verdict !== "not-comparable" && candidateCount > 1;
}

/** The texts that the analysis uses: not those of an excluded author, nor known texts without an author. */
export function selectUsedTexts(texts: ViewContext["texts"], settings?: Report["settings"]): StudyText[] {
  const candidates = settings?.authors && new Set(settings.authors);
  return [...texts.values()].filter(
    ({ role, author }) => role !== "known" || (author !== undefined && (candidates?.has(author) ?? true)),
  );
}

/** The texts that Explore uses: those of the analysis, and known texts without an author. */
export function selectExploredTexts({ texts, settings }: ViewContext): StudyText[] {
  const used = new Set(selectUsedTexts(texts, settings));
  return [...texts.values()].filter((text) => used.has(text) || text.author === undefined);
}
