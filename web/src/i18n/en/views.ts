import type { Stage } from "../../protocol/types.ts";
import { formatInteger, isolateBidi } from "../format.ts";

const stages: Record<Stage, string> = {
  reading: "Reading the texts…",
  learning: "Learning the authors’ habits…",
  testing: "Testing on the known texts…",
  attributing: "Comparing the texts…",
};

/** The messages that several views share. */
export const views = {
  stages,
  working: "Working…",
  progress: "Progress",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  restart: "Start again",
  needsQuestionedText: "Add a questioned text to see this.",
  someoneElseCaveat:
    "The verdict is “someone else”. What follows shows only which candidate is least unlike this text.",
  showAsTable: "Show as a table",
  showMore: "Show more",
  visibleRows: (visibleCount: number, rowCount: number): string =>
    `${formatInteger(visibleCount)} of ${formatInteger(rowCount)} rows.`,
  page: (number: number, count: number): string => `Page ${formatInteger(number)} of ${formatInteger(count)}`,
  filePage: (number: number, count: number, title: string): string =>
    `Page ${formatInteger(number)} of ${formatInteger(count)}: ${isolateBidi(title)}`,
  stepper: {
    previous: "Previous",
    next: "Next",
    page: { previous: "Previous page", next: "Next page", choose: "Choose a page" },
    window: { previous: "Previous window", next: "Next window", choose: "Choose a window" },
  },
};
