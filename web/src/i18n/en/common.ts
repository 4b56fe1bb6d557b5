import { formatInteger, formatLanguageName, formatPlural } from "../format.ts";

/** The messages of the controls in ui/. */
export const common = {
  close: "Close",
  loading: "Loading…",
  moduleLoadFailed: "This part of Publius could not be fetched. Check the connection, and reload the page.",
  noticeCount: (count: number): string => formatPlural(count, { one: "# notice", other: "# notices" }),
  moreNotices: (count: number): string => `${formatInteger(count)} more of this kind`,
  truncatedNoticeCount: (count: number, listedCount: number): string =>
    `${formatInteger(count)} notices, of which the first ${formatInteger(listedCount)} are listed`,
  showMore: (count: number): string => `Show ${formatInteger(count)} more`,
  showMoreOf: (count: number, remainingCount: number): string =>
    `Show ${formatInteger(count)} more of ${formatInteger(remainingCount)}`,
  /** `code` is an ISO 639-1 code, or `und`. */
  languageName: (code: string): string =>
    code === "und" ? "Language not recognised" : formatLanguageName(code),
};
