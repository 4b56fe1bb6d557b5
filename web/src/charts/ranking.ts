import { scaleLinear } from "d3-scale";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatProbability, joinSentences } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import type { Report, TextResult } from "../protocol/types.ts";
import { SOMEONE_ELSE_COLOR } from "../state/author-colors.ts";
import { type Bar, type BarGroup, listBarGroups } from "../ui/verdict-bars.ts";
import { describeAssumption } from "../ui/verdict-text.ts";
import { layOutRows, limitWidth, measureLabels } from "./layout.ts";
import {
  type Chart,
  createRectPath,
  type Drawing,
  FOREGROUND,
  type Frame,
  type GetAuthorColor,
  LINE_HEIGHT,
  type Mark,
  MUTED_OPACITY,
} from "./marks.ts";
import { createNumberColumn, createTextColumn } from "./table.ts";

const { ranking: labels, columns, mixedNote } = deferredMessages.charts;

const MAX_CANDIDATES = 9;
const GROUP_GAP = 14;

/** The ranked candidates and "someone else", in descending order of probability. */
export function listOutcomes({ ranking, someoneElse }: TextResult, getAuthorColor: GetAuthorColor): Bar[] {
  const outcomes = ranking.map(({ author, probability }) => ({
    name: author,
    color: getAuthorColor(author),
    probability,
  }));
  if (someoneElse > 0) {
    outcomes.push({
      name: messages.verdict.someoneElse,
      color: SOMEONE_ELSE_COLOR,
      probability: someoneElse,
    });
  }
  return outcomes.sort((a, b) => b.probability - a.probability);
}

function drawRanking(groups: BarGroup[], frame: Frame): Drawing {
  const width = measureLabels(
    groups.flatMap(({ bars }) => bars.map(({ name }) => name)),
    0.4,
    frame,
  );
  const x = scaleLinear([width + 12, frame.width - 48]);
  const marks: Mark[] = [];
  let top = 0;
  for (const { condition, bars } of groups) {
    if (condition) {
      marks.push({ text: condition, x: 0, y: top + LINE_HEIGHT / 2, opacity: MUTED_OPACITY });
      top += LINE_HEIGHT;
    }
    const rows = layOutRows(
      bars.map(({ name }) => name),
      { top, width, minHeight: 26 },
      frame,
    );
    for (const [index, { color, probability }] of bars.entries()) {
      const { middle, drawLabel } = rows[index];
      const createBar = (fraction: number): string =>
        createRectPath({ left: x(0), right: x(fraction), top: middle - 7, bottom: middle + 7 });
      marks.push(
        ...drawLabel({ x: 0 }),
        { d: createBar(1), fill: FOREGROUND, opacity: 0.07 },
        { d: createBar(probability), fill: color },
        { text: formatProbability(probability), x: frame.width, y: middle, anchor: "end" },
      );
    }
    top = rows[rows.length - 1].bottom + GROUP_GAP;
  }
  return { width: frame.width, height: top - GROUP_GAP, marks };
}

/** `candidateCount` is the study's, and exceeds `result.ranking.length` if the ranking is truncated. */
export function createRankingChart(
  report: Pick<Report, "settings">,
  result: TextResult,
  candidateCount: number,
  getAuthorColor: GetAuthorColor,
): Chart {
  const shownCount = Math.min(result.ranking.length, MAX_CANDIDATES);
  const groups = listBarGroups(report, result, getAuthorColor).map((group) => ({
    ...group,
    bars: group.bars.slice(0, shownCount),
  }));
  return {
    title: labels.title(result.title),
    caption: joinSentences(
      labels.caption,
      describeAssumption(report, result),
      shownCount < candidateCount && labels.truncatedNote(shownCount, candidateCount),
      result.mixed && mixedNote(result.mixed),
    ),
    table: {
      caption: labels.tableCaption,
      columns: [createTextColumn(labels.candidateColumn), createNumberColumn(columns.probability)],
      rows: groups.flatMap(({ condition, bars }) =>
        bars.map(({ name, color, probability }) => [
          { text: name, color },
          { text: formatProbability(probability), note: condition },
        ]),
      ),
    },
    draw: (frame) => drawRanking(groups, limitWidth(frame, 640)),
  };
}
