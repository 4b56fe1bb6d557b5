import { formatInteger, formatPercent, formatPlural, isolateBidi } from "../format.ts";

export const rolling = {
  heading: "Does the hand change along the way?",
  introduction:
    "A *window* slides through the text a *step* at a time, and is attributed at each stop. Short windows find short insertions, but are less sure.",
  partField: "File",
  lengthFields: {
    window: { words: "Words in a window", characters: "Characters in a window" },
    step: { words: "Words in a step", characters: "Characters in a step" },
  },
  automaticLength: "auto",
  sectionsField: "Follow its chapters or scenes",
  tooShort: "This text is too short to cut into windows.",
  singleWindow: "The text fills only one window. Choose shorter windows to look inside it.",
  noneComparable: "No window can be compared with the known writings.",
  /** `leaders` is not empty, and is in descending order of `leadCount`. */
  leaders: (
    [[name, leadCount], ...others]: [name: string, leadCount: number][],
    windowCount: number,
  ): string => {
    const windows = formatPlural(windowCount, { one: "# window", other: "# windows" });
    const share = leadCount === windowCount ? `all ${windows}` : `${formatInteger(leadCount)} of ${windows}`;
    const rest = others.map(([name, count]) => `, ${isolateBidi(name)} in ${formatInteger(count)}`).join("");
    return `${isolateBidi(name)} leads in ${share}${rest}.`;
  },
  strongLeads: (count: number, threshold: number): string =>
    `The lead is strong (${formatPercent(threshold)} or more) in ${count === 0 ? "none" : formatInteger(count)} of them.`,
  viewerLabel: "The text of this window",
  leftOutNote: "The words that are struck through were not counted.",
  download: "Save the windows as CSV",
  fileName: (title: string): string => `windows ${title}`,
};
