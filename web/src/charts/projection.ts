import { deferredMessages } from "../i18n/deferred.ts";
import { formatSignificant, joinSentences } from "../i18n/format.ts";
import type { Projection } from "../protocol/types.ts";
import {
  describeDistance,
  describeFeatures,
  describeGrouping,
  type FigureStyle,
  formatFeature,
} from "./exploration.ts";
import { limitWidth } from "./layout.ts";
import {
  type Box,
  type Chart,
  type Drawing,
  FONT_SIZE,
  type Frame,
  type HitRegion,
  type Mark,
  type Position,
} from "./marks.ts";
import { type Axes, createPlane } from "./plane.ts";
import { drawScatter, type ScatterPoint } from "./scatter.ts";
import { contains, inflateBox, SpatialIndex } from "./spatial-index.ts";
import { createNumberColumn, createTextColumn } from "./table.ts";
import { describeText } from "./text-groups.ts";

const { projection: labels, loadings: loadingsLabels, groups: groupLabels } = deferredMessages.figures;
const { columns, features: featureLabels } = deferredMessages.charts;

const MAX_WIDTH = 900;

export interface ProjectionOptions {
  /** The zero-based components on the horizontal and vertical axes. */
  xComponent?: number;
  yComponent?: number;
  /** The texts whose labels are laid out first, in bold. */
  selectedIds?: string[];
}

/** The first two components, unless `options` name two others that exist. */
export function resolveComponents(
  { explainedVariance }: Projection,
  { xComponent = 0, yComponent = 1 }: ProjectionOptions,
): [x: number, y: number] {
  const isValid =
    xComponent !== yComponent && [xComponent, yComponent].every((index) => index in explainedVariance);
  return isValid ? [xComponent, yComponent] : [0, 1];
}

const selectComponents = (values: number[], [x, y]: [number, number]): Position => [values[x], values[y]];

/** A pick is an index into `style.texts`. */
export function createProjectionChart(
  result: Projection,
  { texts, grouping }: FigureStyle,
  options: ProjectionOptions = {},
): Chart {
  const { projection, coordinates, explainedVariance, settings, featureCount } = result;
  const components = resolveComponents(result, options);
  const getAxisTitle = (index: number): string =>
    labels.axis[projection === "mds" ? "mds" : "pca"](index + 1, explainedVariance[index]);
  const axes: Axes = {
    titles: [getAxisTitle(components[0]), getAxisTitle(components[1])],
    isIsotropic: true,
  };
  const groups = grouping.listGroups(texts);
  const points = texts.map(
    (text, index): ScatterPoint => ({
      value: selectComponents(coordinates[index], components),
      group: grouping.getGroup(text),
      label: text.title,
      tooltip: describeText(text),
      pick: `${index}`,
      isSelected: options.selectedIds?.includes(text.id),
    }),
  );
  return {
    title: labels.title,
    caption: joinSentences(
      labels.method[projection](texts.length),
      projection === "mds" && describeDistance(settings),
      describeFeatures(settings, [featureCount]),
      labels.caption(explainedVariance[components[0]] + explainedVariance[components[1]]),
      describeGrouping(grouping, settings),
    ),
    table: {
      caption: labels.tableCaption,
      columns: [
        createTextColumn(columns.text),
        createTextColumn(grouping.column ?? groupLabels.author),
        ...axes.titles.map(createNumberColumn),
      ],
      rows: points.map(({ value, group, pick }, index) => [
        { text: texts[index].title, pick },
        group.name,
        ...value.map(formatSignificant),
      ]),
    },
    draw: (frame) => drawScatter(points, groups, axes, limitWidth(frame, MAX_WIDTH)),
  };
}

interface Loading {
  feature: string;
  text: string;
  value: Position;
}

/** Each word is centered on its loadings. It is omitted if it would overlap an earlier one. */
function drawLoadings(loadings: Loading[], axes: Axes, frame: Frame): Drawing {
  const { plot, marks, bottom, toPosition } = createPlane(
    [[0, 0], ...loadings.map(({ value }) => value)],
    axes,
    frame,
  );
  const placed = new SpatialIndex<Box>();
  const wordMarks: Mark[] = [];
  const hitRegions: HitRegion[] = [];
  for (const { feature, text, value } of loadings) {
    const [exactX, y] = toPosition(value);
    if (!contains(plot, { left: exactX, right: exactX, top: y - FONT_SIZE, bottom: y + FONT_SIZE })) continue;
    const halfWidth = frame.measureText(text) / 2 + 2;
    // A word at the edge is shifted inward, and still covers its exact position.
    const x = Math.max(plot.left + halfWidth, Math.min(exactX, plot.right - halfWidth));
    const box = {
      left: x - halfWidth,
      right: x + halfWidth,
      top: y - FONT_SIZE / 2,
      bottom: y + FONT_SIZE / 2,
    };
    if (placed.hasIntersection(inflateBox(box, 1))) continue;
    placed.insert(box);
    wordMarks.push({ text, x, y, anchor: "middle" });
    hitRegions.push({ ...box, label: text, pick: feature });
  }
  return { width: frame.width, height: bottom, marks: [...marks, ...wordMarks], hitRegions, zoomArea: plot };
}

/** `projection.loadings` must not be empty. A pick is a feature. */
export function createLoadingsChart(result: Projection, options: ProjectionOptions = {}): Chart {
  const { projection, loadings, settings, featureCount, texts } = result;
  const components = resolveComponents(result, options);
  const [x, y] = components;
  const axes: Axes = { titles: [loadingsLabels.axis(x + 1), loadingsLabels.axis(y + 1)], isIsotropic: true };
  const sorted = loadings
    .map(
      ({ feature, values }): Loading => ({
        feature,
        text: formatFeature(feature),
        value: selectComponents(values, components),
      }),
    )
    .sort((a, b) => Math.hypot(...b.value) - Math.hypot(...a.value));
  return {
    title: loadingsLabels.title,
    caption: joinSentences(
      labels.method[projection](texts.length),
      describeFeatures(settings, [featureCount]),
      loadingsLabels.caption,
    ),
    table: {
      caption: loadingsLabels.tableCaption,
      columns: [createTextColumn(featureLabels.featureColumn), ...axes.titles.map(createNumberColumn)],
      rows: sorted.map(({ feature, text, value }) => [
        { text, pick: feature },
        ...value.map(formatSignificant),
      ]),
    },
    draw: (frame) => drawLoadings(sorted, axes, limitWidth(frame, MAX_WIDTH)),
  };
}
