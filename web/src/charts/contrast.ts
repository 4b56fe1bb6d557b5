import { scaleLinear } from "d3-scale";
import { deferredMessages } from "../i18n/deferred.ts";
import {
  formatHundredths,
  formatPercent,
  formatProportion,
  formatSignificant,
  joinSentences,
} from "../i18n/format.ts";
import type { Contrast } from "../protocol/types.ts";
import { AUTHOR_COLORS } from "../state/author-colors.ts";
import { describeSelection, formatFeature } from "./exploration.ts";
import {
  AXIS_HEIGHT,
  drawBottomAxis,
  drawLines,
  layOutRows,
  limitWidth,
  measureLabels,
  wrapText,
} from "./layout.ts";
import {
  BOLD_WIDTH_FACTOR,
  type Chart,
  createLinePath,
  createRectPath,
  type Drawing,
  FOREGROUND,
  type Frame,
  type GetAuthorColor,
  type HitRegion,
  LINE_HEIGHT,
  type Mark,
} from "./marks.ts";
import { drawScatter, type ScatterPoint } from "./scatter.ts";
import { getSymbolStyle, QUESTIONED_SYMBOL } from "./symbols.ts";
import { createNumberColumn, createTextColumn } from "./table.ts";
import { describeText, type TextGroup } from "./text-groups.ts";

const { contrast: labels, slices: sliceLabels, groups: groupLabels } = deferredMessages.figures;
const { features: featureLabels } = deferredMessages.charts;

/** On each side. */
const MAX_DRAWN_FEATURES = 25;

type Feature = Contrast["features"][number];

export interface ContrastSides {
  group: TextGroup;
  against: TextGroup;
}

export function createContrastSides({ group, against }: Contrast, getColor?: GetAuthorColor): ContrastSides {
  const groupColor = getColor?.(group) ?? AUTHOR_COLORS[0];
  const againstColor = against === null ? undefined : getColor?.(against);
  return {
    group: { key: "group", kind: "value", name: group, color: groupColor, symbol: getSymbolStyle(0) },
    against: {
      key: "against",
      kind: "value",
      name: against ?? labels.rest,
      // The palette repeats among many authors, and the two sides must differ.
      color: [againstColor, AUTHOR_COLORS[1], AUTHOR_COLORS[0]].find(
        (color) => color && color !== groupColor,
      ) as string,
      symbol: getSymbolStyle(1),
    },
  };
}

function describeMethod({ zeta, group, against, slice, slices, settings }: Contrast): string {
  const countSlices = (side: string): number => slices.filter((candidate) => candidate.side === side).length;
  return joinSentences(
    labels.method(zeta, {
      group,
      against,
      slice,
      groupSlices: countSlices("group"),
      againstSlices: countSlices("against"),
    }),
    describeSelection(settings),
  );
}

/** Bars extend left from the center for `preferred`, and right for `avoided`, with each word at the outer edge. */
function drawZetaBars(
  lists: [preferred: Feature[], avoided: Feature[]],
  sides: ContrastSides,
  axisTitle: string,
  frame: Frame,
): Drawing {
  const middle = frame.width / 2;
  const headings = [sides.group, sides.against].map(({ name }) =>
    wrapText(name, (middle - 12) / BOLD_WIDTH_FACTOR, frame),
  );
  const top = Math.max(...headings.map((lines) => lines.length)) * LINE_HEIGHT + 8;
  const names = lists.map((list) => list.map(({ feature }) => formatFeature(feature)));
  const width = measureLabels(names.flat(), 0.32, frame);
  const maxScore = Math.max(Number.MIN_VALUE, ...lists.flat().map(({ score }) => Math.abs(score)));
  const x = scaleLinear([maxScore, -maxScore], [width + 8, frame.width - width - 8]);
  const marks: Mark[] = [];
  const hitRegions: HitRegion[] = [];
  let bottom = top;
  for (const [side, list] of lists.entries()) {
    const { color } = side === 0 ? sides.group : sides.against;
    const [direction, outward, inward] =
      side === 0 ? ([-1, "end", 0] as const) : ([1, "start", frame.width] as const);
    marks.push(
      ...drawLines(headings[side], {
        x: middle + 8 * direction,
        y: LINE_HEIGHT / 2,
        anchor: outward,
        bold: true,
      }),
    );
    for (const [index, row] of layOutRows(names[side], { top, width, minHeight: 19 }, frame).entries()) {
      const { feature, score } = list[index];
      const d = createRectPath({
        left: middle,
        right: x(score),
        top: row.middle - 5.5,
        bottom: row.middle + 5.5,
      });
      marks.push(
        { d, fill: color, opacity: side === 0 ? 0.9 : 0.55 },
        ...row.drawLabel({ x: x(score) + 5 * direction, anchor: outward }),
      );
      const [left, right] = [Math.min(inward, middle), Math.max(inward, middle)];
      hitRegions.push({
        left,
        right,
        top: row.top,
        bottom: row.bottom,
        pick: feature,
        label: labels.scoreLabel(names[side][index], score),
      });
      bottom = Math.max(bottom, row.bottom);
    }
  }
  const plot = { left: x(maxScore), right: x(-maxScore), top, bottom: bottom + 4 };
  const ticks = x
    .ticks(Math.max(3, (plot.right - plot.left) / 60))
    .map((score) => ({ position: x(score), text: formatSignificant(score) }));
  marks.push(
    { d: createLinePath(middle, 0, middle, plot.bottom), stroke: FOREGROUND, opacity: 0.6 },
    ...drawBottomAxis(plot, ticks, axisTitle, frame),
  );
  return { width: frame.width, height: plot.bottom + AXIS_HEIGHT, marks, hitRegions };
}

/** A pick is a feature. */
export function createZetaChart(contrast: Contrast, sides: ContrastSides): Chart {
  const { features, zeta, group, against } = contrast;
  const preferred = features.filter(({ score }) => score > 0);
  const avoided = features.filter(({ score }) => score < 0).reverse();
  const [drawnPreferred, drawnAvoided] = [preferred, avoided].map((list) =>
    list.slice(0, MAX_DRAWN_FEATURES),
  );
  return {
    title: labels.title(group, against),
    caption: joinSentences(
      describeMethod(contrast),
      labels.caption[zeta],
      labels.countNote(preferred.length, avoided.length, MAX_DRAWN_FEATURES),
    ),
    table: {
      caption: labels.tableCaption,
      columns: [
        createTextColumn(featureLabels.featureColumn),
        ...[
          labels.zetaName[zeta],
          labels.shareColumn(sides.group.name),
          labels.shareColumn(sides.against.name),
        ].map(createNumberColumn),
      ],
      rows: features
        .toSorted((a, b) => Math.abs(b.score) - Math.abs(a.score))
        .map(({ feature, score, groupShare, againstShare }) => [
          { text: formatFeature(feature), pick: feature },
          formatHundredths(score),
          ...[groupShare, againstShare].map(formatPercent),
        ]),
    },
    draw: (frame) =>
      drawZetaBars([drawnPreferred, drawnAvoided], sides, labels.zetaName[zeta], limitWidth(frame, 720)),
  };
}

/** The slices of both groups and of the questioned texts. A pick is an index into `contrast.texts`. */
export function createSlicesChart(contrast: Contrast, sides: ContrastSides): Chart {
  const { texts, group } = contrast;
  const questioned: TextGroup = {
    key: "questioned",
    kind: "questioned",
    name: groupLabels.names.questioned,
    color: FOREGROUND,
    symbol: QUESTIONED_SYMBOL,
  };
  const slices = contrast.slices.filter(
    ({ side, text }) => side !== "other" || texts[text].role === "questioned",
  );
  const sliceCounts = Map.groupBy(slices, ({ text }) => text);
  const points = slices.map(({ side, text, index, preferred, avoided }): ScatterPoint => {
    const isOnlySlice = sliceCounts.get(text)?.length === 1;
    return {
      value: [preferred, avoided],
      group: side === "other" ? questioned : sides[side],
      label:
        side !== "other"
          ? undefined
          : isOnlySlice
            ? texts[text].title
            : sliceLabels.slice(texts[text].title, index + 1),
      tooltip: sliceLabels.slice(describeText(texts[text]), index + 1),
      pick: `${text}`,
    };
  });
  const groups = [
    sides.group,
    sides.against,
    ...(slices.some(({ side }) => side === "other") ? [questioned] : []),
  ];
  const titles: [string, string] = [sliceLabels.preferredAxis, sliceLabels.avoidedAxis];
  return {
    title: sliceLabels.title(group, contrast.against),
    caption: joinSentences(describeMethod(contrast), sliceLabels.caption(group)),
    table: {
      caption: sliceLabels.tableCaption,
      columns: [
        createTextColumn(sliceLabels.sliceColumn),
        createTextColumn(sliceLabels.groupColumn),
        ...titles.map(createNumberColumn),
      ],
      rows: points.map(({ tooltip, pick, group, value }) => [
        { text: tooltip, pick },
        group.name,
        ...value.map(formatProportion),
      ]),
    },
    draw: (frame) =>
      drawScatter(
        points,
        groups,
        { titles, isIsotropic: false, formatTick: (share) => formatSignificant(100 * share) },
        limitWidth(frame, 720),
      ),
  };
}
