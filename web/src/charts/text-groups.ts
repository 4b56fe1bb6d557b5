// How the exploratory charts name, group and style texts.
import { scaleLinear } from "d3-scale";
import { deferredMessages } from "../i18n/deferred.ts";
import type { Role } from "../protocol/types.ts";
import { AUTHOR_COLORS, SOMEONE_ELSE_COLOR } from "../state/author-colors.ts";
import { compareNames } from "../state/study-state.ts";
import type { LegendItem } from "./layout.ts";
import { FOREGROUND, type GetAuthorColor } from "./marks.ts";
import { drawSymbols, getSymbolStyle, QUESTIONED_SYMBOL, type SymbolStyle } from "./symbols.ts";

const { groups: labels } = deferredMessages.figures;

/** A numeric column with more distinct values is grouped into ranges. */
const MAX_DISTINCT_NUMBERS = 10;
const RANGE_COUNT_HINT = 6;
const RANGE_COLORS = ["#6a51b8", "#3279b7", "#169573", "#ad8a0e", "#c9452f"];
/** A decimal number, or an ISO 8601 date, of which the year is used. */
const NUMERIC_VALUE = /^(?:-?\d+(?:\.\d+)?|\d{4}-\d\d(?:-\d\d)?)$/;
const MAX_LEGEND_ITEMS = 60;

/** A text, a sample or a part. */
export interface FigureText {
  id: string;
  title: string;
  role: Role;
  author?: string | null;
  metadata?: Record<string, string>;
}

export interface TextGroup {
  /** Unique, whatever the names. */
  key: string;
  /** `value` is an author or a metadata value, and `missing` the lack of one. */
  kind: "value" | "missing" | "background" | "questioned";
  name: string;
  color: string;
  symbol: SymbolStyle;
}

export interface Grouping {
  /** The metadata column. Undefined groups by author. */
  column?: string;
  getGroup(text: FigureText): TextGroup;
  /** The groups that occur in `texts`, in legend order. */
  listGroups(texts: FigureText[]): TextGroup[];
}

export function getColumnValue(text: FigureText, column: string | undefined): string | undefined {
  if (column === undefined) return (text.role === "known" && text.author) || undefined;
  return (text.metadata && Object.hasOwn(text.metadata, column) && text.metadata[column]) || undefined;
}

export function listColumns(texts: Iterable<FigureText>): string[] {
  return [...new Set([...texts].flatMap(({ metadata }) => Object.keys(metadata ?? {})))].sort(compareNames);
}

/** Ordered ranges with a sequential palette, keyed by the values in them. */
function createRangeGroups(values: string[]): Map<string, TextGroup> {
  const sorted = values.toSorted((a, b) => Number.parseFloat(a) - Number.parseFloat(b));
  const numbers = sorted.map((value) => Number.parseFloat(value));
  const thresholds = scaleLinear([numbers[0], numbers[numbers.length - 1]], [0, 1]).ticks(RANGE_COUNT_HINT);
  const ranges = [
    ...Map.groupBy(sorted.keys(), (index) =>
      thresholds.findLast((limit) => limit <= numbers[index]),
    ).values(),
  ];
  const getColor = scaleLinear(
    RANGE_COLORS.map((_, index) => (index * Math.max(ranges.length - 1, 1)) / (RANGE_COLORS.length - 1)),
    RANGE_COLORS,
  );
  const toHex = (rgb: string): string =>
    `#${(rgb.match(/\d+/g) ?? []).map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
  return new Map(
    ranges.flatMap((indexes, rank) => {
      const [first, last] = [sorted[indexes[0]], sorted[indexes[indexes.length - 1]]];
      const group: TextGroup = {
        key: `range/${first}`,
        kind: "value",
        name: first === last ? first : labels.range(first, last),
        color: toHex(getColor(rank)),
        symbol: getSymbolStyle(rank),
      };
      return indexes.map((index) => [sorted[index], group] as const);
    }),
  );
}

/** Styles are assigned from all of `texts`, so a group keeps its style in a chart of one branch. */
export function createGrouping(
  texts: FigureText[],
  column?: string,
  getAuthorColor?: GetAuthorColor,
): Grouping {
  const values = [...new Set(texts.flatMap((text) => getColumnValue(text, column) ?? []))].sort(compareNames);
  const isNumeric =
    column !== undefined &&
    values.length > MAX_DISTINCT_NUMBERS &&
    values.every((value) => NUMERIC_VALUE.test(value));
  const createValueGroup = (name: string, index: number): TextGroup => ({
    key: `value/${name}`,
    kind: "value",
    name,
    color: (column === undefined && getAuthorColor?.(name)) || AUTHOR_COLORS[index % AUTHOR_COLORS.length],
    symbol: getSymbolStyle(index),
  });
  const groupsByValue = isNumeric
    ? createRangeGroups(values)
    : new Map(values.map((value, index) => [value, createValueGroup(value, index)]));
  const valueGroups = [...new Set(groupsByValue.values())];
  const [missing, background, questioned] = (["missing", "background", "questioned"] as const).map(
    (kind, index): TextGroup => ({
      key: kind,
      kind,
      name: kind === "missing" && column !== undefined ? labels.noValue : labels.names[kind],
      color:
        kind === "questioned"
          ? FOREGROUND
          : values.length + index === 0
            ? AUTHOR_COLORS[0]
            : SOMEONE_ELSE_COLOR,
      symbol: kind === "questioned" ? QUESTIONED_SYMBOL : getSymbolStyle(valueGroups.length + index),
    }),
  );
  const getGroup = (text: FigureText): TextGroup => {
    const value = getColumnValue(text, column);
    return groupsByValue.get(value ?? "") ?? { known: missing, background, questioned }[text.role];
  };
  return {
    column,
    getGroup,
    listGroups(members): TextGroup[] {
      const present = new Set(members.map(getGroup));
      return [...valueGroups, missing, background, questioned].filter((group) => present.has(group));
    },
  };
}

/** The text's title, with its author or role unless the title already names the author. */
export function describeText({ role, author, title }: FigureText): string {
  if (role !== "known") return labels.textLabel[role](title);
  return author && !title.includes(author) ? labels.textLabel.known(title, author) : title;
}

/** Empty for an unlabeled corpus. With too many groups to list, only the questioned texts have an item. */
export function createGroupLegend(groups: TextGroup[]): LegendItem[] {
  if (groups.length === 1 && groups[0].kind === "missing") return [];
  return groups
    .filter(({ kind }) => groups.length <= MAX_LEGEND_ITEMS || kind === "questioned")
    .map((group) => ({ name: group.name, drawSymbol: (x, y) => drawSymbols(group, [[x, y]], 4.4) }));
}
