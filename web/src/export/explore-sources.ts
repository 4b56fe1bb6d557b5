import { appendCaption } from "../charts/marks.ts";
import { createLoadingsChart } from "../charts/projection.ts";
import { getColumnValue, listColumns } from "../charts/text-groups.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import {
  type ExploreOptions,
  parseExploreOptions,
  toClusterQuery,
  toProjectionQuery,
} from "../protocol/explore-options.ts";
import type { ContrastQuery } from "../protocol/types.ts";
import type { ViewContext } from "../state/context.ts";
import { compareNames } from "../state/study-state.ts";
import { type ChartSource, memoizeLoad } from "./chart-loader.ts";
import {
  createContrastCharts,
  createCurveChart,
  createMapChart,
  createTreeChart,
} from "./explore-figures.ts";
import { selectExploredTexts } from "./selectors.ts";
import { resolveTextFilter } from "./text-filter.ts";

const { chartNames } = deferredMessages.downloads;

/** The groups that can be contrasted, by metadata column. The key undefined stands for the author. */
export function listContrastGroups(context: ViewContext, ids?: string[]): Map<string | undefined, string[]> {
  const texts = ids?.flatMap((id) => context.texts.get(id) ?? []) ?? selectExploredTexts(context);
  const entries = [undefined, ...listColumns(texts)].map((column): [string | undefined, string[]] => [
    column,
    [...new Set(texts.flatMap((text) => getColumnValue(text, column) ?? []))].sort(compareNames),
  ]);
  return new Map(entries.filter(([, groups]) => groups.length > 0));
}

/** Replaces a column or group that no longer exists with the first that does. Undefined if there are no groups. */
export function resolveContrastQuery(
  groupsByColumn: Map<string | undefined, string[]>,
  options: ExploreOptions,
  ids?: string[],
): ContrastQuery | undefined {
  const { contrastColumn, zeta, slice } = options;
  const groupBy = groupsByColumn.has(contrastColumn) ? contrastColumn : groupsByColumn.keys().next().value;
  const groups = groupsByColumn.get(groupBy);
  if (!groups) return undefined;
  const group = groups.find((name) => name === options.group) ?? groups[0];
  const others = groups.filter((name) => name !== group);
  const against = others.length === 1 ? others[0] : others.find((name) => name === options.against);
  return { groupBy, group, against, zeta, slice, ids };
}

/** The map and the tree, and the contrast and the segmentation that the user has chosen, if any. */
export function listExploreSources(context: ViewContext): ChartSource[] {
  const { study } = context;
  const options = parseExploreOptions(context.exploreOptions);
  const sources: ChartSource[] = [];
  const texts = selectExploredTexts(context);
  const { ids, note } = resolveTextFilter(texts, options);
  const addSource = (name: string, load: ChartSource["load"]): unknown =>
    sources.push({ name, section: "explore", load: async (call) => appendCaption(await load(call), note) });

  const loadProjection = memoizeLoad((call) => study.project(toProjectionQuery(options, ids), call));
  addSource(chartNames.scatter, async (call) => createMapChart(context, await loadProjection(call), options));
  if (options.projection !== "mds") {
    addSource(chartNames.loadings, async (call) => createLoadingsChart(await loadProjection(call), options));
  }
  addSource(chartNames.dendrogram, async (call) => {
    return createTreeChart(context, await study.cluster(toClusterQuery(options, ids), call), options);
  });

  const query = resolveContrastQuery(listContrastGroups(context, ids), options, ids);
  if (query && query.group === options.group) {
    const loadCharts = memoizeLoad(async (call) =>
      createContrastCharts(context, await study.contrast(query, call)),
    );
    addSource(chartNames.zeta, async (call) => (await loadCharts(call))[0]);
    addSource(chartNames.slices, async (call) => (await loadCharts(call))[1]);
  }
  const segmented = texts.find(({ id }) => id === options.segmentId);
  if (segmented) {
    const load: ChartSource["load"] = async (call) =>
      createCurveChart(context, await study.segment(segmented.id, call));
    sources.push({ name: chartNames.segmentation, section: "explore", load });
  }
  return sources;
}
