// Texts or slices as labeled symbols on a plane.
import { type LabelRequest, layOutLabels } from "./label-layout.ts";
import { drawLegend, drawLines, measureLabels, wrapText } from "./layout.ts";
import {
  BOLD_WIDTH_FACTOR,
  type Box,
  createLinePath,
  type Drawing,
  FOREGROUND,
  type Frame,
  LINE_HEIGHT,
  type Mark,
  type Position,
} from "./marks.ts";
import { type Axes, createPlane } from "./plane.ts";
import { contains, inflateBox } from "./spatial-index.ts";
import { drawSymbols, MAX_SYMBOL_EXTENT } from "./symbols.ts";
import { createGroupLegend, type TextGroup } from "./text-groups.ts";

/** Every visible point is labeled if each has this many square pixels of the plot. Otherwise groups are. */
const MIN_AREA_PER_LABEL = 5500;
/** Bounds the layout time. */
const MAX_LABEL_REQUESTS = 300;
const MAX_GROUP_ANCHORS = 6;
/** With more visible questioned texts, they have no priority over the other labels. */
const MAX_PRIORITY_QUESTIONED = 20;
/** With fewer groups, the legend suffices. */
const MIN_LABELED_GROUPS = 6;

export interface ScatterPoint {
  value: Position;
  group: TextGroup;
  /** The label on the plot. Undefined for a point that is never labeled individually. */
  label?: string;
  tooltip: string;
  pick: string;
  /** Its label is bold, and is laid out first. */
  isSelected?: boolean;
}

interface TextLabel extends Pick<LabelRequest, "anchors" | "isOwnSymbol"> {
  text: string;
  bold?: boolean;
}

/** `indexes` in ascending order of distance from their coordinate-wise median. */
function sortByCentrality(indexes: number[], positions: Position[]): number[] {
  const [x, y] = [0, 1].map(
    (axis) => indexes.map((index) => positions[index][axis]).sort((a, b) => a - b)[indexes.length >> 1],
  );
  const measureOffset = (index: number): number =>
    Math.hypot(positions[index][0] - x, positions[index][1] - y);
  return indexes.toSorted((a, b) => measureOffset(a) - measureOffset(b));
}

/** In order of priority. */
function selectLabels(points: ScatterPoint[], positions: Position[], plot: Box): TextLabel[] {
  const createPointLabel = (index: number): TextLabel[] => {
    const { label: text, isSelected: bold } = points[index];
    return text === undefined
      ? []
      : [{ text, bold, anchors: [index], isOwnSymbol: (other) => other === index }];
  };
  const indexes = [...points.keys()];
  const questioned = indexes.filter((index) => points[index].group.kind === "questioned");
  const priorityIndexes = new Set([
    ...indexes.filter((index) => points[index].isSelected),
    ...(questioned.length <= MAX_PRIORITY_QUESTIONED ? questioned : []),
  ]);
  const membersByGroup = [...Map.groupBy(indexes, (index) => points[index].group)].filter(
    ([{ kind }]) => kind === "value",
  );
  const area = (plot.right - plot.left) * (plot.bottom - plot.top);
  const labelsEachPoint = membersByGroup.length === 0 || points.length * MIN_AREA_PER_LABEL <= area;
  // Outlying points have the most free space, and are the most likely to be asked about.
  const otherLabels = labelsEachPoint
    ? sortByCentrality(indexes, positions)
        .reverse()
        .filter((index) => !priorityIndexes.has(index))
        .flatMap(createPointLabel)
    : (membersByGroup.length < MIN_LABELED_GROUPS ? [] : membersByGroup).map(
        ([group, members]): TextLabel => ({
          text: group.name,
          anchors: sortByCentrality(members, positions).slice(0, MAX_GROUP_ANCHORS),
          isOwnSymbol: (other) => points[other].group === group,
        }),
      );
  return [...[...priorityIndexes].flatMap(createPointLabel), ...otherLabels].slice(0, MAX_LABEL_REQUESTS);
}

function drawLabels(
  labels: TextLabel[],
  positions: Position[],
  radius: number,
  plot: Box,
  frame: Frame,
): Mark[] {
  const requests = labels.map((label) => {
    const lines = wrapText(label.text, Math.max(130, frame.width * 0.3), frame);
    const width = measureLabels(lines, 1, frame) * (label.bold ? BOLD_WIDTH_FACTOR : 1);
    return { ...label, lines, width, height: lines.length * LINE_HEIGHT - 2 };
  });
  return layOutLabels(requests, positions, radius, inflateBox(plot, -3)).flatMap(
    (placement, index): Mark[] => {
      if (!placement) return [];
      const { box, leader } = placement;
      const { lines, bold } = requests[index];
      const text = drawLines(lines, {
        x: (box.left + box.right) / 2,
        y: box.top + 7,
        anchor: "middle",
        bold,
      });
      if (!leader) return text;
      return [
        { d: createLinePath(...leader[0], ...leader[1]), stroke: FOREGROUND, width: 0.6, opacity: 0.7 },
        ...text,
      ];
    },
  );
}

/** `groups` are those of `allPoints`, in legend order, which is also the painting order. */
export function drawScatter(
  allPoints: ScatterPoint[],
  groups: TextGroup[],
  axes: Axes,
  frame: Frame,
): Drawing {
  const { plot, marks, bottom, toPosition } = createPlane(
    allPoints.map(({ value }) => value),
    axes,
    frame,
  );
  const getBox = ([x, y]: Position, margin: number): Box =>
    inflateBox({ left: x, right: x, top: y, bottom: y }, margin);
  const points = allPoints.filter(({ value }) => contains(plot, getBox(toPosition(value), 5)));
  const positions = points.map(({ value }) => toPosition(value));
  const areaPerPoint = ((plot.right - plot.left) * (plot.bottom - plot.top)) / points.length;
  const radius = areaPerPoint < 250 ? 2.4 : areaPerPoint < 900 ? 3.5 : 4.4;
  const positionsByGroup = Map.groupBy(positions, (_, index) => points[index].group);
  const legend = drawLegend(createGroupLegend(groups), bottom + 6, frame);
  return {
    width: frame.width,
    height: legend.bottom + 2,
    marks: [
      ...marks,
      ...groups.flatMap((group) => drawSymbols(group, positionsByGroup.get(group) ?? [], radius)),
      ...drawLabels(
        selectLabels(points, positions, plot),
        positions,
        radius * MAX_SYMBOL_EXTENT,
        plot,
        frame,
      ),
      ...legend.marks,
    ],
    hitRegions: points.map(({ pick, tooltip }, index) => ({
      ...getBox(positions[index], 7),
      pick,
      label: tooltip,
    })),
    zoomArea: plot,
  };
}
