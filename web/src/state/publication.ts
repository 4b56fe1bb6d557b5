// What "Embed this" publishes. Every field is copied by name, so that a new one stays private by default.
import type { SavedStudy } from "../protocol/read-types.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Inspection, LeftOut } from "../protocol/types.ts";
import { groupByRole } from "./archive.ts";
import { getExcludedAuthors, getSettings } from "./study-options.ts";
import { compareNames, PASTED_TEXT_ID, type StudyState, type TextRecord } from "./study-state.ts";

export interface Publication {
  texts: TextRecord[];
  settings: Settings;
  /** Known texts whose author is set aside or missing, and questioned texts that are not samples. */
  withheldCount: number;
}

export function selectPublication(state: StudyState, includesSamples: boolean): Publication {
  // The candidate list is redundant once the other authors are withheld, as are the settings on metadata once they
  // are applied. A visitor's text must not be cut up.
  const { authors, groupBy, filter, split, sampleSize, sampleCount, sampling, seed, ...settings } =
    getSettings(state);
  const excluded = new Set(getExcludedAuthors(state));
  const isCandidate = (author: string | undefined): boolean =>
    !excluded.has(author ?? "") && (!!groupBy || (!!author && (authors?.includes(author) ?? true)));
  const isPublished = ({ id, role, author }: TextRecord): boolean => {
    if (role === "questioned") return includesSamples && id !== PASTED_TEXT_ID;
    return role === "background" || isCandidate(author);
  };
  // Sorted by label, as the order of import could reveal the file names.
  const texts = [...state.texts.values()]
    .filter(isPublished)
    .sort(
      (first, second) =>
        compareNames(first.author ?? "", second.author ?? "") || compareNames(first.title, second.title),
    );
  return { texts, settings, withheldCount: state.texts.size - texts.length };
}

/** Replaces each excluded range with a line break, so that the words on its two sides stay apart. */
export function removeRanges(text: string, ranges: Pick<LeftOut, "start" | "end">[]): string {
  const segments: string[] = [];
  let offset = 0;
  for (const { start, end } of ranges.toSorted((first, second) => first.start - second.start)) {
    if (start > offset) segments.push(text.slice(offset, start));
    offset = Math.max(offset, end);
  }
  return [...segments, text.slice(offset)].filter(Boolean).join("\n");
}

/** `inspection` must be of the state that `publication` was selected from. Ids are derived from the labels anew. */
export function toPublishedStudy({ texts, settings }: Publication, inspection: Inspection): SavedStudy {
  const inspected = [...inspection.texts, ...(inspection.replaced ?? [])];
  const excludedRanges = new Map(inspected.map(({ id, leftOut }) => [id, leftOut]));
  const analyzedTexts = Map.groupBy(inspection.texts, ({ id, sourceId }) => sourceId ?? id);
  const publishedTexts = texts.flatMap(({ id, role, title, work, kind, text }) => {
    const ranges = excludedRanges.get(id);
    // Publishing the whole text instead would leak what the analysis excludes.
    if (!ranges) throw new RangeError(id);
    // A text that is filtered out has no author here, and a grouped one has its group.
    const authors = new Set(analyzedTexts.get(id)?.map(({ author }) => author ?? undefined));
    const [author] = authors;
    if (authors.size !== 1 || (role === "known" && !author)) return [];
    return {
      role,
      title,
      work,
      kind,
      author: role === "questioned" ? undefined : author,
      text: removeRanges(text, ranges),
    };
  });
  return { ...groupByRole(publishedTexts), settings };
}
