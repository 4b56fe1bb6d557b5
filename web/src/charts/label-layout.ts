// Greedy label layout for scatter plots. Invariants, which tests/views/label-layout.test.ts checks:
// - A label is inside the plot, and intersects no symbol, label or leader line.
// - A label without a leader line is nearer to its own symbol than to any other, by `AMBIGUITY_MARGIN`.
// - A leader line runs from its symbol to its label, and crosses no other symbol, label or leader line.
import type { Box, Position } from "./marks.ts";
import { contains, inflateBox, SpatialIndex } from "./spatial-index.ts";

/** The distance from a symbol's edge to a label without a leader line. */
const ADJACENT_GAP = 2;
export const AMBIGUITY_MARGIN = 6;
const LEADER_LENGTHS = [11, 22, 38];
/** The minimum distance from a label with a leader line to any symbol. */
const LEADER_LABEL_CLEARANCE = 4;
/** The spacing of the points at which a leader line is tested for collisions. */
const LEADER_STEP = 2;
/** In sixteenths of a turn clockwise from east, in order of preference. */
const DIRECTIONS = [0, 8, 12, 4, 14, 2, 10, 6, 15, 1, 9, 7, 13, 3, 11, 5].map(
  (step): Position => [Math.cos((step * Math.PI) / 8), Math.sin((step * Math.PI) / 8)],
);
const ADJACENT_DIRECTION_COUNT = 8;

export interface LabelRequest {
  width: number;
  height: number;
  /** The indexes of the symbols that the label may be attached to, in order of preference. */
  anchors: number[];
  /** Whether the label is also true of this symbol, as a group's name is of each member. */
  isOwnSymbol(index: number): boolean;
}

export interface LabelPlacement {
  box: Box;
  anchor: number;
  leader?: [start: Position, end: Position];
}

const createPointBox = ([x, y]: Position): Box => ({ left: x, right: x, top: y, bottom: y });

export function measureDistance([x, y]: Position, { left, top, right, bottom }: Box): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** The box that lies beyond `(x, y)` in `direction` and touches that point with its nearest side or corner. */
function createLabelBox([x, y]: Position, [dx, dy]: Position, { width, height }: LabelRequest): Box {
  const left = Math.abs(dx) < 0.1 ? x - width / 2 : dx > 0 ? x : x - width;
  const top = Math.abs(dy) < 0.5 ? y - height / 2 : dy > 0 ? y : y - height;
  return { left, top, right: left + width, bottom: top + height };
}

/** A placement for each request, or undefined where none satisfies the invariants. Earlier requests have priority. */
export function layOutLabels(
  requests: LabelRequest[],
  positions: Position[],
  symbolRadius: number,
  plot: Box,
): (LabelPlacement | undefined)[] {
  const symbols = new SpatialIndex<Box & { index: number }>();
  for (const [index, position] of positions.entries()) {
    symbols.insert({ ...inflateBox(createPointBox(position), symbolRadius), index });
  }
  /** The placed labels, and the sample points of their leader lines. */
  const obstacles = new SpatialIndex<Box>();

  const hasSymbolWithin = (box: Box, distance: number, isExempt?: (index: number) => boolean): boolean =>
    symbols.hasIntersection(
      inflateBox(box, Math.max(distance, 0) + 0.01),
      ({ index }) => !isExempt?.(index) && measureDistance(positions[index], box) < symbolRadius + distance,
    );

  const place = (
    request: LabelRequest,
    anchor: number,
    direction: Position,
    length: number,
  ): LabelPlacement | undefined => {
    const getPoint = (distance: number): Position => [
      positions[anchor][0] + direction[0] * (symbolRadius + distance),
      positions[anchor][1] + direction[1] * (symbolRadius + distance),
    ];
    const hasLeader = length > ADJACENT_GAP;
    const box = createLabelBox(getPoint(length), direction, request);
    const isBlocked =
      !contains(plot, box) ||
      obstacles.hasIntersection(box) ||
      hasSymbolWithin(box, 1) ||
      hasSymbolWithin(
        box,
        hasLeader ? LEADER_LABEL_CLEARANCE : ADJACENT_GAP + AMBIGUITY_MARGIN,
        request.isOwnSymbol,
      );
    if (isBlocked) return undefined;
    const samples: Box[] = [];
    for (let distance = 0; hasLeader && distance < length; distance += LEADER_STEP) {
      const sample = createPointBox(getPoint(distance));
      const isCrossing =
        obstacles.hasIntersection(inflateBox(sample, 0.5)) ||
        hasSymbolWithin(sample, 0.5, (index) => index === anchor);
      if (isCrossing) return undefined;
      samples.push(inflateBox(sample, LEADER_STEP));
    }
    for (const obstacle of [{ ...box, left: box.left - 6, right: box.right + 6 }, ...samples])
      obstacles.insert(obstacle);
    return { box, anchor, leader: hasLeader ? [getPoint(-1), getPoint(length - 1)] : undefined };
  };

  return requests.map((request) => {
    for (const length of [ADJACENT_GAP, ...LEADER_LENGTHS]) {
      const directions = length > ADJACENT_GAP ? DIRECTIONS : DIRECTIONS.slice(0, ADJACENT_DIRECTION_COUNT);
      for (const anchor of request.anchors) {
        for (const direction of directions) {
          const placement = place(request, anchor, direction, length);
          if (placement) return placement;
        }
      }
    }
    return undefined;
  });
}
