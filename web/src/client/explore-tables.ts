// The exploring queries' results as rows and as CSV.
import type { Clustering, Contrast, Projection, Segmentation } from "../protocol/types.ts";
import { type Cell, formatCsv } from "./tables.ts";

/** The edge list for Gephi, with the columns of stylo's `EDGES.csv`. */
export function edgesCsv({ edges }: Clustering): string {
  return formatCsv([
    ["Source", "Target", "Weight", "Type"],
    ...edges.map(({ source, target, weight }) => [source, target, weight, "undirected"]),
  ]);
}

/** A row for each node of the tree or of the consensus, with its parent. The texts come first. */
export function clusteringCsv({ labels, texts, merges, consensus }: Clustering): string {
  const innerNodes =
    consensus?.nodes.map(({ children, support }) => ({ children, value: support })) ??
    merges.map(({ left, right, height }) => ({ children: [left, right], value: height }));
  const parents = new Map(
    innerNodes.flatMap(({ children }, index) => children.map((child) => [child, texts.length + index])),
  );
  return formatCsv([
    ["node", "parent", consensus ? "support" : "height", "id", "label", "group"],
    ...texts.map(({ id, group }, node) => [
      node,
      parents.get(node),
      consensus ? 1 : 0,
      id,
      labels[node],
      group,
    ]),
    ...innerNodes.map(({ value }, index) => {
      const node = texts.length + index;
      return [node, parents.get(node), value, "", "", ""];
    }),
  ]);
}

export function listAxisNames({ projection, explainedVariance }: Projection): string[] {
  return explainedVariance.map((_, axis) => `${projection === "mds" ? "MDS" : "PC"}${axis + 1}`);
}

/** A row of coordinates for each text. */
export function projectionCsv(projection: Projection): string {
  const { labels, texts, coordinates } = projection;
  return formatCsv([
    ["id", "label", "group", ...listAxisNames(projection)],
    ...texts.map(({ id, group }, index): Cell[] => [id, labels[index], group, ...coordinates[index]]),
  ]);
}

/** A row for each preferred or avoided feature, highest first. */
export function contrastCsv({ features }: Contrast): string {
  const fields = ["feature", "score", "groupShare", "againstShare"] as const;
  return formatCsv([[...fields], ...features.map((entry) => fields.map((field) => entry[field]))]);
}

/** A row for each boundary. */
export function segmentationCsv({ boundaries }: Segmentation): string {
  const fields = ["offset", "word", "pValue", "before", "after"] as const;
  return formatCsv([[...fields], ...boundaries.map((boundary) => fields.map((field) => boundary[field]))]);
}
