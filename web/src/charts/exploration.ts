// What the charts of `cluster` and `project` share.
import { deferredMessages } from "../i18n/deferred.ts";
import { joinSentences } from "../i18n/format.ts";
import { resolveMethod } from "../protocol/settings.ts";
import type { AllSettings, Association, Clustering, Projection } from "../protocol/types.ts";
import { compareNames } from "../state/study-state.ts";
import type { GetAuthorColor } from "./marks.ts";
import {
  createGrouping,
  type FigureText,
  type Grouping,
  getColumnValue,
  listColumns,
} from "./text-groups.ts";

const { counting: labels } = deferredMessages.figures;

export interface FigureStyle {
  /** Parallel to the result's `labels`. */
  texts: FigureText[];
  grouping: Grouping;
}

export function describeDistance(settings: AllSettings): string {
  return labels.distance(resolveMethod(settings));
}

/** How the texts were selected and cut. Empty if they are whole and unfiltered. */
export function describeSelection({ filter, split, sampleSize, sampling, seed }: AllSettings): string {
  return joinSentences(
    filter && labels.filter(filter),
    split && labels.split[split],
    sampleSize !== undefined &&
      (sampling === "random"
        ? labels.randomSamples(sampleSize, seed)
        : labels.consecutiveSamples(sampleSize)),
  );
}

/** The features and every setting that changes them, for a caption. `featureCounts` ascend. */
export function describeFeatures(settings: AllSettings, featureCounts: number[]): string {
  const { units = "words", wordList, leaveOut, culling, punctuation } = settings;
  const [min, max] = [featureCounts[0], featureCounts[featureCounts.length - 1]];
  return joinSentences(
    wordList ? labels.listedFeatures(units, max) : labels.frequentFeatures(units, min, max),
    punctuation === "keep" && labels.punctuation,
    leaveOut && labels.leaveOut(leaveOut),
    !!culling && labels.culling(culling / 100),
    describeSelection(settings),
  );
}

export function describeGrouping(grouping: Grouping, { groupBy }: AllSettings): string | undefined {
  const column = grouping.column ?? groupBy;
  return column === undefined ? undefined : labels.grouping(column);
}

/** Quotes a feature that would be easy to overlook: one without letters or digits, or with a space at either end. */
export function formatFeature(feature: string): string {
  return /[\p{L}\p{N}]/u.test(feature) && feature.trim() === feature
    ? feature
    : deferredMessages.charts.features.quotedFeature(feature);
}

export const getVariableKey = ({ kind, name }: Pick<Association, "kind" | "name">): string =>
  `${kind}:${name}`;

export interface StyleOptions {
  /** A result of `getVariableKey`. If the variable does not exist, the texts are grouped by author. */
  colorBy?: string;
  /** The texts' metadata, by id. */
  labels: ReadonlyMap<string, Pick<FigureText, "metadata">>;
  getAuthorColor?: GetAuthorColor;
}

/** The metadata columns, then the conventions and the length, by `getVariableKey`. */
export function listVariables(
  { texts, associations }: Clustering | Projection,
  labels: StyleOptions["labels"],
): Map<string, Pick<Association, "kind" | "name" | "values">> {
  const metadata = texts.map((text) => ({ ...text, metadata: labels.get(text.id)?.metadata }));
  const columns = listColumns(metadata).map((name) => ({
    kind: "column" as const,
    name,
    values: metadata.map((text) => getColumnValue(text, name) ?? null),
  }));
  const derived = associations.filter(({ kind }) => kind === "convention" || kind === "length");
  const variables = [...columns, ...derived.sort((a, b) => compareNames(a.name, b.name))];
  return new Map(variables.map((variable) => [getVariableKey(variable), variable]));
}

export function createFigureStyle(result: Clustering | Projection, options: StyleOptions): FigureStyle {
  const variable = listVariables(result, options.labels).get(options.colorBy ?? "");
  const column = variable && deferredMessages.figures.variableName(variable);
  const texts = result.texts.map((text, index): FigureText => {
    const value = variable?.values[index];
    return column && value ? { ...text, metadata: { [column]: value } } : text;
  });
  return { texts, grouping: createGrouping(texts, column, options.getAuthorColor) };
}
