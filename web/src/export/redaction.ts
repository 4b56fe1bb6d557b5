// An id holds the original file path, which may name an author or title that the user has since changed.
// Exports therefore carry ids that are built from the current labels, and nothing about unused texts.
import { createIdGenerator } from "../client/texts.ts";
import type { Label, Notice, Report, TextResult } from "../protocol/types.ts";
import type { ViewContext } from "../state/context.ts";
import { selectUsedTexts } from "./selectors.ts";

type Texts = ViewContext["texts"];

/** Omits each notice that refers to an unused text, because its message names that text. */
export function selectPublicNotices(
  { notices, settings }: Pick<Report, "notices" | "settings">,
  texts: Texts,
): Notice[] {
  const usedIds = new Set(selectUsedTexts(texts, settings).map(({ id }) => id));
  return notices.filter(({ ids }) => ids.every((id) => usedIds.has(id) || !texts.has(id)));
}

/** Replaces each id with a unique `author/work/title`, in the results and in the notices alike. */
export function redactReport(report: Report, texts: Texts): Report {
  const generateId = createIdGenerator();
  const publicIds = new Map<string, string>();
  const getPublicId = ({ id, author, work, title }: Omit<Label, "role">): string => {
    const publicId = publicIds.get(id) ?? generateId([author, work, title].filter(Boolean).join("/"));
    publicIds.set(id, publicId);
    return publicId;
  };
  const redactResult = (result: TextResult): TextResult => ({
    ...result,
    // The id of a work in several files is not in `texts`.
    id: getPublicId({ ...result, work: texts.get(result.id)?.work }),
    ...(result.parts && { parts: result.parts.map(redactResult) }),
  });
  const redactId = (id: string): string[] => {
    const text = texts.get(id);
    const publicId = text ? getPublicId(text) : publicIds.get(id);
    return publicId === undefined ? [] : [publicId];
  };
  return {
    ...report,
    texts: report.texts.map(redactResult),
    notices: selectPublicNotices(report, texts).map((notice) => ({
      ...notice,
      ids: notice.ids.flatMap(redactId),
    })),
  };
}
