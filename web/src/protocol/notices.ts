// Accessors for notices, shared by the page, the report and the command.
import type { Notice, Report, TextResult } from "./types.ts";

/** The excerpts in `parameters.lines`, if any. */
export function getNoticeLines({ parameters }: Partial<Pick<Notice, "parameters">>): string[] {
  return Array.isArray(parameters?.lines) ? parameters.lines : [];
}

/** Groups by `code` and `parameters.reason`, so that folding a group never hides a notice with another cause. */
export function groupNotices(notices: Notice[]): Notice[][] {
  return [...Map.groupBy(notices, ({ code, parameters }) => `${code}/${parameters.reason}`).values()];
}

/** Whether `result` is `not-comparable` because its text, or each of its parts, is a copy of known text. */
export function isWholeCopy({ notices }: Pick<Report, "notices">, result: TextResult): boolean {
  const hasCopyNotice = ({ id }: TextResult): boolean =>
    notices.some(({ code, ids }) => code === "repeats-known" && ids[0] === id);
  return result.verdict === "not-comparable" && (result.parts ?? [result]).every(hasCopyNotice);
}
