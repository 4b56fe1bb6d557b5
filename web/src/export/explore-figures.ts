// The exploratory charts under a study's options, for the page, the report and the command alike.
import { createContrastSides, createSlicesChart, createZetaChart } from "../charts/contrast.ts";
import { createDendrogramChart, createTree, type TreeOptions } from "../charts/dendrogram.ts";
import { createFigureStyle, type StyleOptions } from "../charts/exploration.ts";
import { appendCaption, type Chart, type GetAuthorColor } from "../charts/marks.ts";
import { createProjectionChart } from "../charts/projection.ts";
import { createSegmentationChart } from "../charts/segmentation.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import type { LengthUnit } from "../i18n/length-unit.ts";
import type { ExploreOptions } from "../protocol/explore-options.ts";
import type { Clustering, Contrast, Projection, Segmentation, TextResult } from "../protocol/types.ts";
import { describeConfound } from "./associations.ts";
import { getFileIds } from "./selectors.ts";

/** The part of a `ViewContext` that styles a figure. */
export interface FigureContext {
  texts: StyleOptions["labels"];
  getAuthorColor?: GetAuthorColor;
  result?: TextResult | null;
  getLengthUnit(ids: string[]): LengthUnit;
}

/** The charts' lengths and features are in words, which needs a note if the texts are counted by character. */
function appendUnitNote(chart: Chart, { getLengthUnit }: FigureContext, texts: { id: string }[]): Chart {
  const isCountedByCharacter = getLengthUnit(texts.map(({ id }) => id)) === "characters";
  return isCountedByCharacter ? appendCaption(chart, deferredMessages.figures.counting.characterNote) : chart;
}

export function createCurveChart(context: FigureContext, segmentation: Segmentation): Chart {
  return appendUnitNote(createSegmentationChart(segmentation), context, [segmentation]);
}

export function createMapChart(
  context: FigureContext,
  projection: Projection,
  options: ExploreOptions,
): Chart {
  const { texts: labels, getAuthorColor, result = null } = context;
  const style = createFigureStyle(projection, { colorBy: options.colorBy, labels, getAuthorColor });
  const chart = createProjectionChart(projection, style, {
    ...options,
    selectedIds: getFileIds(result).slice(0, 1),
  });
  return appendCaption(appendUnitNote(chart, context, projection.texts), describeConfound(projection));
}

export function createTreeChart(
  context: FigureContext,
  clustering: Clustering,
  { colorBy }: ExploreOptions,
  {
    tree = createTree(clustering),
    ...treeOptions
  }: TreeOptions & { tree?: ReturnType<typeof createTree> } = {},
): Chart {
  const { texts: labels, getAuthorColor } = context;
  const chart = createDendrogramChart(
    clustering,
    tree,
    createFigureStyle(clustering, { colorBy, labels, getAuthorColor }),
    treeOptions,
  );
  return appendCaption(appendUnitNote(chart, context, clustering.texts), describeConfound(clustering));
}

/** Authors keep their colors; the values of a metadata column have none. */
export function getContrastSides(
  { getAuthorColor }: FigureContext,
  contrast: Contrast,
): ReturnType<typeof createContrastSides> {
  return createContrastSides(
    contrast,
    contrast.texts.every(({ group, author }) => group === author) ? getAuthorColor : undefined,
  );
}

export function createContrastCharts(
  context: FigureContext,
  contrast: Contrast,
): [words: Chart, slices: Chart] {
  const sides = getContrastSides(context, contrast);
  const [words, slices] = [createZetaChart, createSlicesChart].map((createChart) =>
    appendUnitNote(createChart(contrast, sides), context, contrast.texts),
  );
  return [words, slices];
}
