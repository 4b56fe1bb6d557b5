// The two axes of a scatter plot, with zoom.
import { scaleLinear } from "d3-scale";
import { formatSignificant } from "../i18n/format.ts";
import { AXIS_HEIGHT, drawBottomAxis, measureLabels } from "./layout.ts";
import {
  type Box,
  createLinePath,
  FOREGROUND,
  type Frame,
  IDENTITY_VIEWPORT,
  LINE_HEIGHT,
  type Mark,
  MUTED_OPACITY,
  type Position,
} from "./marks.ts";

/** The space between the outermost values and the plot's border. */
const PADDING = 22;
const MAX_PLOT_HEIGHT = 600;
const TICK_SPACING = 70;

export interface Axes {
  titles: [x: string, y: string];
  /** Both axes share one scale, so that distances are isotropic. */
  isIsotropic: boolean;
  formatTick?(value: number): string;
}

export interface Plane {
  plot: Box;
  /** The border, ticks and axis titles. */
  marks: Mark[];
  bottom: number;
  toPosition(value: Position): Position;
}

export function createPlane(values: Position[], axes: Axes, frame: Frame): Plane {
  const { titles, isIsotropic, formatTick = formatSignificant } = axes;
  const viewport = frame.viewport ?? IDENTITY_VIEWPORT;
  const [xExtent, yExtent] = [0, 1].map((axis) => {
    const min = values.reduce((least, value) => Math.min(least, value[axis]), Number.POSITIVE_INFINITY);
    const max = values.reduce((most, value) => Math.max(most, value[axis]), Number.NEGATIVE_INFINITY);
    return { min, max, center: (min + max) / 2, span: max - min };
  });
  // A zero span would give an infinite scale.
  const minSpan = Math.max(xExtent.span, yExtent.span) * 1e-3 || 1;
  const [xSpan, ySpan] = [Math.max(xExtent.span, minSpan), Math.max(yExtent.span, minSpan)];
  // The margin allows for one more digit, so that the plot stays in place while it is zoomed.
  const sampleTicks = scaleLinear(
    [-1, 1].map((sign) => yExtent.center + (sign * ySpan) / 2),
    [0, 1],
  ).ticks(5);
  const left =
    Math.round(
      LINE_HEIGHT +
        10 +
        measureLabels(
          sampleTicks.map((tick) => `${formatTick(tick)}0`),
          0.25,
          frame,
        ),
    ) + 0.5;
  const width = frame.width - 0.5 - left;
  const naturalHeight = isIsotropic ? (width * ySpan) / xSpan : width * 0.72;
  const height = Math.round(
    Math.min(Math.max(naturalHeight, width * 0.6, 300), width * 1.3, MAX_PLOT_HEIGHT),
  );
  const plot = { left, top: 0.5, right: left + width, bottom: height + 0.5 };
  const fitted = [(width - 2 * PADDING) / xSpan, (height - 2 * PADDING) / ySpan];
  const [xFactor, yFactor] = isIsotropic ? fitted.map(() => Math.min(...fitted)) : fitted;
  const getDomain = (center: number, span: number, offset: number): number[] =>
    [0, 1].map((fraction) => center + ((fraction - offset) / viewport.scale - 0.5) * span);
  const x = scaleLinear(getDomain(xExtent.center, width / xFactor, viewport.x), [plot.left, plot.right]);
  const y = scaleLinear(getDomain(yExtent.center, -height / yFactor, viewport.y), [plot.top, plot.bottom]);

  const [xTicks, yTicks] = [x.ticks(width / TICK_SPACING), y.ticks(height / TICK_SPACING)];
  const zeroLines =
    (xTicks.includes(0) ? createLinePath(x(0), plot.top, x(0), plot.bottom) : "") +
    (yTicks.includes(0) ? createLinePath(plot.left, y(0), plot.right, y(0)) : "");
  const axisStyle = { stroke: FOREGROUND, opacity: MUTED_OPACITY };
  const marks: Mark[] = [
    { d: zeroLines, stroke: FOREGROUND, opacity: 0.12 },
    { d: `M${plot.left},${plot.bottom}V${plot.top}H${plot.right}V${plot.bottom}`, ...axisStyle },
    ...drawBottomAxis(
      plot,
      xTicks.map((tick) => ({ position: x(tick), text: formatTick(tick) })),
      titles[0],
      frame,
    ),
    ...yTicks.flatMap((tick): Mark[] => [
      { d: createLinePath(left - 4, y(tick), left, y(tick)), ...axisStyle },
      { text: formatTick(tick), x: left - 7, y: Math.max(y(tick), 6), anchor: "end", opacity: MUTED_OPACITY },
    ]),
    { text: titles[1], x: LINE_HEIGHT / 2, y: height / 2, anchor: "middle", vertical: true },
  ];
  return {
    plot,
    marks,
    bottom: plot.bottom + AXIS_HEIGHT,
    toPosition: (value) => [x(value[0]), y(value[1])],
  };
}
