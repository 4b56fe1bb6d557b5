// The exploring queries' results as plain text for a terminal.
import { listAxisNames } from "../client/explore-tables.ts";
import type { Cell } from "../client/tables.ts";
import type {
  Association,
  Clustering,
  Contrast,
  Occurrences,
  Projection,
  Segmentation,
  ZetaScore,
} from "../protocol/types.ts";
import { formatTable, stripControlCharacters } from "./terminal.ts";

const MAX_ASSOCIATIONS = 5;
const EXCERPT_LENGTH = 40;
const MAX_AXES = 4;
const LOADINGS_PER_DIRECTION = 8;
const MAX_CONTRAST_FEATURES = 30;
/** A deeper node is indented as if it were at this depth, as single linkage can nest every text. */
const MAX_TREE_DEPTH = 60;

const PROJECTION_NAMES: Record<Projection["projection"], string> = {
  pca: "Principal components of the correlations",
  "pca-covariance": "Principal components of the covariances",
  mds: "Classical multidimensional scaling",
};

function formatPercent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}

function joinSections(sections: string[]): string {
  return sections.filter(Boolean).join("\n");
}

function formatLine(line: string): string {
  return `${stripControlCharacters(line)}\n`;
}

function describeFeatures({ settings }: Clustering | Projection, count: string | number): string {
  return `${count} ${settings.wordList ? "listed" : "most frequent"} units (${"units" in settings && settings.units})`;
}

function formatAssociations(associations: Association[]): string {
  if (associations.length === 0) return "";
  return formatTable([
    ["Explains the clusters", "Kind", "Score", "p"],
    ...associations
      .slice(0, MAX_ASSOCIATIONS)
      .map(({ name, kind, score, pValue }) => [name, kind, score.toFixed(2), pValue.toFixed(2)]),
  ]);
}

/** One line for each node: its height or support, or its text. */
function formatTree({ labels, texts, merges, consensus }: Clustering): string {
  const innerNodes =
    consensus?.nodes.map(({ children, support }) => ({ children, text: `${Math.round(100 * support)}%` })) ??
    merges.map(({ left, right, height }) => ({ children: [left, right], text: height.toPrecision(3) }));
  const lines: string[] = [];
  const stack = [{ node: texts.length + innerNodes.length - 1, branch: "", indent: "" }];
  for (let entry = stack.pop(); entry; entry = stack.pop()) {
    const { node, branch, indent } = entry;
    if (node < texts.length) {
      const { group } = texts[node];
      lines.push(formatLine(`${branch}${labels[node]}${group ? ` (${group})` : ""}`));
      continue;
    }
    const { children, text } = innerNodes[node - texts.length];
    lines.push(formatLine(branch + text));
    const prefix = indent.slice(0, 2 * MAX_TREE_DEPTH);
    for (const [index, child] of children.toReversed().entries()) {
      const [connector, continuation] = index === 0 ? ["└ ", "  "] : ["├ ", "│ "];
      stack.push({ node: child, branch: prefix + connector, indent: prefix + continuation });
    }
  }
  return lines.join("");
}

export function formatClustering(clustering: Clustering): string {
  const { texts, linkage, settings, consensus, featureCount, associations } = clustering;
  const kind = consensus ? `Consensus of ${consensus.featureCounts.length} trees` : "Tree";
  const counts = consensus ? `${consensus.featureCounts[0]} to ${featureCount}` : featureCount;
  const heading = `${kind} of ${texts.length} texts: ${linkage} linkage, ${settings.method}, ${describeFeatures(clustering, counts)}`;
  return joinSections([formatLine(heading), formatTree(clustering), formatAssociations(associations)]);
}

/** The features at both ends of an axis. */
function formatLoadings({ loadings }: Projection, axis: number, name: string): string {
  const formatEnd = (sign: number): string =>
    loadings
      .filter(({ values }) => sign * values[axis] > 0)
      .toSorted((a, b) => sign * (b.values[axis] - a.values[axis]))
      .slice(0, LOADINGS_PER_DIRECTION)
      .map(({ feature }) => feature)
      .join("  ");
  return loadings.length === 0
    ? ""
    : formatLine(`${name} high: ${formatEnd(1)}`) + formatLine(`${name} low:  ${formatEnd(-1)}`);
}

export function formatProjection(projection: Projection): string {
  const { texts, labels, settings, coordinates, explainedVariance, featureCount, associations } = projection;
  const axisNames = listAxisNames(projection).slice(0, MAX_AXES);
  const distance = projection.projection === "mds" ? `${settings.method}, ` : "";
  const heading = `${PROJECTION_NAMES[projection.projection]} of ${texts.length} texts: ${distance}${describeFeatures(projection, featureCount)}`;
  return joinSections([
    formatLine(heading),
    formatTable([
      [
        "Text",
        "Group",
        ...axisNames.map((name, axis) => `${name} (${formatPercent(explainedVariance[axis])})`),
      ],
      ...texts.map(({ group }, index): Cell[] => [
        labels[index],
        group,
        ...coordinates[index].slice(0, MAX_AXES).map((value) => value.toFixed(3)),
      ]),
    ]),
    axisNames.map((name, axis) => formatLoadings(projection, axis, name)).join(""),
    formatAssociations(associations),
  ]);
}

function getSideNames({ group, against }: Contrast): string[] {
  return [group, against ?? "the rest"];
}

export function formatContrast(contrast: Contrast): string {
  const { zeta, slice, slices, features } = contrast;
  const sideNames = getSideNames(contrast);
  const [group, against] = ["group", "against"].map(
    (name, index) => `${sideNames[index]} (${slices.filter(({ side }) => side === name).length} slices)`,
  );
  const formatScores = (heading: string, entries: ZetaScore[]): string =>
    formatTable([
      [`${heading} (${entries.length})`, "Zeta", ...sideNames],
      ...entries
        .slice(0, MAX_CONTRAST_FEATURES)
        .map(({ feature, score, groupShare, againstShare }) => [
          feature,
          score.toFixed(3),
          formatPercent(groupShare),
          formatPercent(againstShare),
        ]),
    ]);
  return joinSections([
    formatLine(
      `${zeta === "craig" ? "Craig" : "Eder"}'s Zeta of ${group} against ${against}, in slices of ${slice} words`,
    ),
    formatScores(
      "Preferred",
      features.filter(({ score }) => score > 0),
    ),
    formatScores("Avoided", features.filter(({ score }) => score < 0).toReversed()),
  ]);
}

/** `sides` holds the occurrences in the group, then those in the texts against it. */
export function formatOccurrences(contrast: Contrast, word: string, sides: Occurrences[]): string {
  const formatSide = ({ count, lines }: Occurrences, index: number): string =>
    formatLine(`“${word}” in ${getSideNames(contrast)[index]}: ${count}`) +
    lines
      .map(({ title, before, hit, after }) => formatLine(`  ${title}: ${before}[${hit}]${after}`))
      .join("");
  return joinSections(sides.map(formatSide));
}

export function formatSegmentation({ title, words, boundaries }: Segmentation): string {
  const subject = `“${title}” (${words} words)`;
  if (boundaries.length === 0) {
    return formatLine(
      `${subject} changes in style no more than texts by one author do. Similar hands and short passages can go unnoticed.`,
    );
  }
  return joinSections([
    formatLine(
      `The style of ${subject} changes. Another hand can cause that, and so can a quotation or another genre.`,
    ),
    formatTable([
      ["Offset", "Word", "p", "Text"],
      ...boundaries.map(({ offset, word, pValue, before, after }) => [
        offset,
        word,
        pValue < 0.001 ? "<0.001" : pValue.toFixed(3),
        `…${before.slice(-EXCERPT_LENGTH)}‖ ${after.slice(0, EXCERPT_LENGTH)}…`.toWellFormed(),
      ]),
    ]),
  ]);
}
