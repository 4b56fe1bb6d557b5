// What `--svg` draws. This module loads only then, as it brings the charts and their messages.
import { writeFileSync } from "node:fs";
import { appendCaption, type Chart } from "../charts/marks.ts";
import { createLoadingsChart } from "../charts/projection.ts";
import {
  createContrastCharts,
  createCurveChart,
  createMapChart,
  createTreeChart,
  type FigureContext,
} from "../export/explore-figures.ts";
import { estimateTextWidth } from "../export/font-metrics.ts";
import { encodeSvg } from "../export/svg-file.ts";
import { getErrorMessage } from "../protocol/error.ts";
import type { ExploreOptions } from "../protocol/explore-options.ts";
import type { Clustering, Contrast, Projection, Segmentation } from "../protocol/types.ts";
import { createCommandError } from "./errors.ts";

type ExplorationResult = Clustering | Projection | Contrast | Segmentation;

function createCharts(context: FigureContext, result: ExplorationResult, options: ExploreOptions): Chart[] {
  if ("curve" in result) return [createCurveChart(context, result)];
  if ("slices" in result) return createContrastCharts(context, result);
  // A file can't be unfolded, so it has every leaf.
  if ("merges" in result) return [createTreeChart(context, result, options, { expandAll: true })];
  const map = createMapChart(context, result, options);
  return result.loadings.length > 0 ? [map, createLoadingsChart(result, options)] : [map];
}

/** Writes the result's charts to `path`, one above the other. `filterNote` is appended to each caption. */
export function writeFigure(
  path: string,
  result: ExplorationResult,
  context: FigureContext & { options: ExploreOptions; filterNote?: string },
): void {
  const charts = createCharts(context, result, context.options).map((chart) =>
    appendCaption(chart, context.filterNote),
  );
  const svg = encodeSvg(charts, estimateTextWidth);
  try {
    writeFileSync(path, svg);
  } catch (thrown) {
    throw createCommandError("usage/unwritable-file", { path, cause: getErrorMessage(thrown) });
  }
}
