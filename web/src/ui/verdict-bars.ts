import { getSoleCandidate, getStatedProbability, isSomeoneElseFirst } from "../i18n/answers.ts";
import { messages } from "../i18n/index.ts";
import type { Report, TextResult } from "../protocol/types.ts";
import { SOMEONE_ELSE_COLOR } from "../state/author-colors.ts";

export interface Bar {
  name: string;
  probability: number;
  color: string;
}

/** The bars that answer one of the verdict's two questions. */
export interface BarGroup {
  kind: "candidates" | "someoneElse";
  /** The condition on the probabilities, if there is one. */
  condition?: string;
  bars: Bar[];
}

/** The groups in the order of the answers. A closed set has no group for someone else. */
export function listBarGroups(
  report: Pick<Report, "settings">,
  result: TextResult,
  getColor: (author: string) => string,
): BarGroup[] {
  const bars = result.ranking.map((candidate) => ({
    name: candidate.author,
    probability: getStatedProbability(report, result, candidate),
    color: getColor(candidate.author),
  }));
  if (report.settings.outsiderPrior === 0) return [{ kind: "candidates", bars }];
  const condition = getSoleCandidate(report, result) === undefined ? messages.verdict.condition : undefined;
  const groups: BarGroup[] = [
    { kind: "candidates", condition, bars },
    {
      kind: "someoneElse",
      bars: [
        { name: messages.verdict.someoneElse, probability: result.someoneElse, color: SOMEONE_ELSE_COLOR },
      ],
    },
  ];
  return isSomeoneElseFirst(result) ? groups.toReversed() : groups;
}
