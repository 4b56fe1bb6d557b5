import { getNoticeLines, groupNotices } from "../protocol/notices.ts";
import type { Notice } from "../protocol/types.ts";
import { stripControlCharacters } from "./terminal.ts";

/** A kind of notice that occurs more often than this is folded. */
const MAX_UNFOLDED_COUNT = 5;
/** How many notices of a folded kind are still printed. */
const FOLDED_SAMPLE_COUNT = 3;

function formatNotice(notice: Notice): string {
  const quotedLines = getNoticeLines(notice).map((line) => `  | ${stripControlCharacters(line)}\n`);
  return `Notice: ${stripControlCharacters(notice.message)}\n${quotedLines.join("")}`;
}

export function formatNotices(notices: Notice[], { fold }: { fold: boolean }): string {
  const formatGroup = (group: Notice[]): string => {
    if (!fold || group.length <= MAX_UNFOLDED_COUNT) return group.map(formatNotice).join("");
    const sample = group.slice(0, FOLDED_SAMPLE_COUNT).map(formatNotice).join("");
    const foldedCount = group.length - FOLDED_SAMPLE_COUNT;
    return `${sample}Notice: ${foldedCount} more of this kind (${group[0].code}). Add --json to list them all.\n`;
  };
  return groupNotices(notices).map(formatGroup).join("");
}
