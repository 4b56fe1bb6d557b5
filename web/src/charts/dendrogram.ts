import { scalePow } from "d3-scale";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatHundredths, formatSignificant, joinSentences } from "../i18n/format.ts";
import type { Clustering } from "../protocol/types.ts";
import { describeDistance, describeFeatures, describeGrouping, type FigureStyle } from "./exploration.ts";
import { AXIS_HEIGHT, drawBottomAxis, drawLegend, layOutRows, limitWidth, measureLabels } from "./layout.ts";
import {
  BOLD_WIDTH_FACTOR,
  type Chart,
  createLinePath,
  type Drawing,
  FOREGROUND,
  type Frame,
  type HitRegion,
  type Mark,
  roundCoordinate,
} from "./marks.ts";
import { drawSymbols } from "./symbols.ts";
import { createNumberColumn, createTextColumn, EMPTY_CELL, type Table } from "./table.ts";
import { createGroupLegend, describeText, type FigureText, type TextGroup } from "./text-groups.ts";
import {
  buildConsensusTree,
  buildTree,
  countLeaves,
  expandTree,
  getLeafIndexes,
  type Tree,
  type TreeNode,
} from "./tree-nodes.ts";

const { tree: labels } = deferredMessages.figures;

/** A tree with more leaves is collapsed to `COLLAPSED_ROW_COUNT` rows. */
export const MAX_EXPANDED_ROWS = 120;
const COLLAPSED_ROW_COUNT = 60;
const MAX_NAMED_GROUPS = 2;
const MAX_PLOT_WIDTH = 460;
const MIN_LABEL_WIDTH = 110;
/** From the end of a leaf's line to its label. */
const LABEL_OFFSET = 18;
/** The vertical space that a support value needs above its branch. */
const SUPPORT_HEIGHT = 13;

interface TreeRow {
  node: TreeNode;
  label: string;
  groups: TextGroup[];
}

interface TreeLayout {
  root: TreeNode;
  rows: TreeRow[];
  internalNodes: TreeNode[];
  isConsensus: boolean;
  /** A few high merges dominate the range, so a square-root scale is needed to keep the low ones legible. */
  isSkewed: boolean;
  legendGroups: TextGroup[];
}

export function createTree({ labels: { length }, merges, consensus, order }: Clustering): Tree {
  if (consensus) return buildConsensusTree(length, consensus.nodes);
  // Each node's position in `order` is that of any of its leaves.
  const ranks: number[] = Array(length);
  for (const [rank, index] of order.entries()) ranks[index] = rank;
  const branches = merges.map(({ left, right, height }) => {
    ranks.push(ranks[left]);
    return { children: ranks[left] < ranks[right] ? [left, right] : [right, left], height };
  });
  return buildTree(length, branches);
}

/** Names the questioned texts, and the largest groups that hold at least a fifth of the subtree. */
export function describeSubtree(texts: FigureText[], { grouping }: FigureStyle): string {
  const groups = [...Map.groupBy(texts, grouping.getGroup)].map(([{ name, kind }, { length }]) => ({
    name,
    kind,
    count: length,
  }));
  if (groups.length === 1 && groups[0].kind === "missing")
    return labels.unlabeledBranch(texts[0].title, texts.length - 1);
  if (groups.length === 1) return labels.uniformBranch(texts.length, groups[0].name);
  const namedGroups = groups
    .toSorted((a, b) => b.count - a.count)
    .filter(
      ({ kind, count }, rank) =>
        kind === "questioned" || (rank < MAX_NAMED_GROUPS && count >= texts.length / 5),
    );
  if (namedGroups.length === 0) return labels.diverseBranch(texts.length, groups.length);
  return labels.mixedBranch(texts.length, namedGroups, namedGroups.length < groups.length);
}

const getColor = ({ groups }: TreeRow): string => (groups.length === 1 ? groups[0].color : FOREGROUND);

const isQuestioned = ({ groups }: TreeRow): boolean => groups.some(({ kind }) => kind === "questioned");

/** For a consensus tree: each drawn node's number of levels above the rows. A collapsed subtree counts as a leaf. */
function computeLevels(internalNodes: TreeNode[]): Map<TreeNode, number> {
  const levels = new Map<TreeNode, number>();
  for (const node of internalNodes) {
    levels.set(node, 1 + node.children.reduce((max, child) => Math.max(max, levels.get(child) ?? 0), 0));
  }
  return levels;
}

function drawDendrogram(layout: TreeLayout, frame: Frame): Drawing {
  const { root, rows: treeRows, internalNodes, isConsensus, isSkewed } = layout;
  const rowLabels = treeRows.map(({ label }) => label);
  const supportWidth = frame.measureText(formatHundredths(1)) + 7;
  // Each level of a consensus tree must hold a support value, so a deep one is wider than the frame.
  const levels = isConsensus ? computeLevels(internalNodes) : undefined;
  const getHeight = (node: TreeNode): number => (levels ? (levels.get(node) ?? 0) : node.height);
  const minPlotWidth = isConsensus ? getHeight(root) * supportWidth : 0;
  const freeWidth = (frame.width - minPlotWidth - LABEL_OFFSET - 7) / BOLD_WIDTH_FACTOR;
  const labelFraction = Math.min(0.5, Math.max(freeWidth, MIN_LABEL_WIDTH) / frame.width);
  const labelWidth = measureLabels(rowLabels, labelFraction, frame);
  const boldWidth =
    measureLabels(
      treeRows.filter(isQuestioned).map(({ label }) => label),
      labelFraction,
      frame,
    ) * BOLD_WIDTH_FACTOR;
  const textWidth = Math.max(labelWidth, boldWidth) + LABEL_OFFSET;
  const rows = layOutRows(rowLabels, { top: 0, width: labelWidth, minHeight: 18 }, frame);
  const plot = {
    left: 6,
    right: Math.max(6 + minPlotWidth, Math.min(MAX_PLOT_WIDTH, frame.width - textWidth)),
    top: 0,
    bottom: rows[rows.length - 1].bottom + 6,
  };
  const right = plot.right + textWidth;
  const x = scalePow([0, getHeight(root) || 1], [plot.right, plot.left])
    .exponent(isSkewed ? 0.5 : 1)
    .clamp(true);

  const anchors = new Map(
    treeRows.map((row, index) => [row.node, { y: rows[index].middle, color: getColor(row) }]),
  );
  const pathsByColor = new Map<string, string>();
  const supportMarks: Mark[] = [];
  const branchRegions: HitRegion[] = [];
  for (const parent of internalNodes) {
    const children = parent.children.map((node) => ({ node, y: 0, color: FOREGROUND, ...anchors.get(node) }));
    const [first, last] = [children[0], children[children.length - 1]];
    const [parentX, y] = [x(getHeight(parent)), (first.y + last.y) / 2];
    const color = children.every((child) => child.color === first.color) ? first.color : FOREGROUND;
    anchors.set(parent, { y, color });
    const appendPath = (stroke: string, d: string): unknown =>
      pathsByColor.set(stroke, (pathsByColor.get(stroke) ?? "") + d);
    appendPath(color, createLinePath(parentX, first.y, parentX, last.y));
    for (const { node, y: childY, color: stroke } of children) {
      appendPath(
        stroke,
        `M${roundCoordinate(parentX)},${roundCoordinate(childY)}H${roundCoordinate(x(getHeight(node)))}`,
      );
      if (node.support === undefined) continue;
      const position = { x: x(getHeight(node)) - 3, y: childY - SUPPORT_HEIGHT / 2 - 0.5 };
      supportMarks.push({ text: formatHundredths(node.support), ...position, anchor: "end" });
    }
    const label = labels.branch(countLeaves(parent));
    branchRegions.push({
      left: parentX - 4,
      right: parentX + 4,
      top: first.y - 4,
      bottom: last.y + 4,
      pick: `${parent.index}`,
      label,
    });
  }
  const ticks = x
    .ticks(Math.max(3, (plot.right - plot.left) / (isSkewed ? 40 : 70)))
    .map((height) => ({ position: x(height), text: formatSignificant(height) }));
  const legend = drawLegend(
    createGroupLegend(layout.legendGroups),
    plot.bottom + (isConsensus ? 0 : AXIS_HEIGHT) + 6,
    frame,
  );
  const marks: Mark[] = [
    ...[...pathsByColor].map(([stroke, d]) => ({
      d,
      stroke,
      width: 1.25,
      opacity: stroke === FOREGROUND ? 0.65 : 1,
    })),
    ...supportMarks,
    ...treeRows.flatMap((row, index): Mark[] => {
      const { middle: y, drawLabel } = rows[index];
      const label = drawLabel({ x: plot.right + LABEL_OFFSET, bold: isQuestioned(row) });
      if (row.node.children.length === 0)
        return [...drawSymbols(row.groups[0], [[plot.right + 7, y]], 4), ...label];
      const d = `${createLinePath(Math.min(x(getHeight(row.node)), plot.right - 2), y, plot.right + 11, y - 6)}v12Z`;
      return [{ d, fill: getColor(row), opacity: row.groups.length > 1 ? 0.35 : 0.8 }, ...label];
    }),
    ...(isConsensus ? [] : drawBottomAxis(plot, ticks.reverse(), labels.axis, frame)),
    ...legend.marks,
  ];
  const rowRegions = treeRows.map(({ node, label }, index) => {
    const { top, bottom } = rows[index];
    return { left: plot.right, right, top, bottom, pick: `${node.index}`, label };
  });
  const width = layout.legendGroups.length > 0 ? Math.max(right, frame.width) : right;
  return { width, height: legend.bottom + 2, marks, hitRegions: [...rowRegions, ...branchRegions] };
}

/** Each internal node appears beside the rows at which its children end, so that the keyboard can pick it. */
function tabulateTree({ rows, internalNodes, isConsensus }: TreeLayout): Table {
  const nodesByBoundary = new Map(
    internalNodes.flatMap((node) => node.children.slice(0, -1).map(({ end }) => [end, node] as const)),
  );
  const formatValue = ({ support, height }: TreeNode): string =>
    isConsensus
      ? support === undefined
        ? EMPTY_CELL
        : formatHundredths(support)
      : formatSignificant(height);
  return {
    caption: labels.tableCaption,
    columns: [
      createTextColumn(labels.rowColumn),
      createTextColumn(labels.branchColumn),
      createNumberColumn(isConsensus ? labels.supportColumn : labels.heightColumn),
    ],
    rows: rows.map(({ node, label }) => {
      const branch = nodesByBoundary.get(node.end);
      const branchCells = branch
        ? [{ text: labels.branch(countLeaves(branch)), pick: `${branch.index}` }, formatValue(branch)]
        : [EMPTY_CELL, EMPTY_CELL];
      return [{ text: label, pick: `${node.index}` }, ...branchCells];
    }),
  };
}

export interface TreeOptions {
  /** The subtree to draw. */
  root?: TreeNode;
  expandAll?: boolean;
}

/** `tree` is `createTree(clustering)`. A pick is a node's `index`. */
export function createDendrogramChart(
  { settings, featureCount, linkage, consensus }: Clustering,
  tree: Tree,
  style: FigureStyle,
  { root = tree.root, expandAll = false }: TreeOptions = {},
): Chart {
  const { texts, grouping } = style;
  const getTexts = (node: TreeNode): FigureText[] => getLeafIndexes(tree, node).map((index) => texts[index]);
  const { rowNodes, internalNodes } = expandTree(
    root,
    !expandAll && countLeaves(root) > MAX_EXPANDED_ROWS ? COLLAPSED_ROW_COUNT : countLeaves(root),
  );
  const rows = rowNodes.map((node): TreeRow => {
    const members = getTexts(node);
    const label = members.length > 1 ? describeSubtree(members, style) : describeText(members[0]);
    return { node, label, groups: grouping.listGroups(members) };
  });
  // The labels already name the authors.
  const legendGroups = grouping.column === undefined ? [] : grouping.listGroups(getTexts(root));
  const isSkewed =
    !consensus &&
    internalNodes.filter(({ height }) => height < root.height / 6).length > internalNodes.length / 2;
  const layout = { root, rows, internalNodes, isConsensus: consensus !== null, isSkewed, legendGroups };
  return {
    title: consensus ? labels.consensusTitle : labels.title,
    caption: joinSentences(
      consensus
        ? labels.consensusMethod(texts.length, consensus.featureCounts.length, linkage)
        : labels.method(texts.length, linkage),
      describeDistance(settings),
      describeFeatures(settings, consensus?.featureCounts ?? [featureCount]),
      consensus ? labels.consensusCaption(consensus.strength) : labels.caption,
      isSkewed && labels.squareRootNote,
      root !== tree.root && labels.subtreeNote(countLeaves(root)),
      rows.length < countLeaves(root) && labels.collapsedNote,
      describeGrouping(grouping, settings),
    ),
    table: tabulateTree(layout),
    draw: (frame) => drawDendrogram(layout, limitWidth(frame, 900)),
  };
}
