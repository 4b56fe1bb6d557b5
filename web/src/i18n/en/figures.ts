import type { Association, Linkage, Method, Segmentation, Zeta } from "../../protocol/types.ts";
import {
  formatConjunction,
  formatExact,
  formatHundredths,
  formatInteger,
  formatPercent,
  formatPlural,
  formatProportion,
  formatSignificant,
  isolateBidi,
} from "../format.ts";
import { counts } from "./counts.ts";
import { nameUnits } from "./method-note.ts";
import { methods } from "./methods.ts";

export interface ContrastSummary {
  group: string;
  /** Null stands for all the other texts. */
  against: string | null;
  slice: number;
  groupSlices: number;
  againstSlices: number;
}

const LINKAGES: Record<Linkage, string> = {
  ward: "Ward’s linkage",
  average: "average linkage",
  complete: "complete linkage",
  single: "single linkage",
};
const ZETA_NAMES: Record<Zeta, string> = { craig: "Craig’s Zeta", eder: "Eder’s Zeta" };
const nameAgainst = (against: string | null): string =>
  against === null ? "the other texts" : isolateBidi(against);
const countSlices = (count: number): string => formatPlural(count, { one: "# slice", other: "# slices" });
const quote = (text: string): string => `“${isolateBidi(text)}”`;

/** Keyed by `Association.name`, for every kind but `column`. */
const variables: Record<string, string> = {
  author: "Author",
  length: "Length of the text",
  "quotation-marks": "Quotation marks",
  capitals: "Use of capitals",
  accents: "Accents",
  "letter-forms": "Forms of letters",
  spelling: "Old or modern spelling",
  "regional-spelling": "Regional spelling",
  punctuation: "Punctuation",
  "script-variant": "Variant of the script",
  damage: "Scanning or encoding errors",
};

/** The titles, captions, axes and table headers of the exploratory charts. */
export const figures = {
  variableName: ({ kind, name }: Pick<Association, "kind" | "name">): string =>
    kind === "column" ? name : (variables[name] ?? name),
  groups: {
    author: "Author",
    names: { missing: "No author", background: "Background", questioned: "Questioned" },
    noValue: "Not given",
    range: (first: string, last: string): string => `${first} to ${last}`,
    textLabel: {
      known: (title: string, author: string): string => `${isolateBidi(author)}, ${isolateBidi(title)}`,
      questioned: (title: string): string => `${isolateBidi(title)} (questioned)`,
      background: (title: string): string => `${isolateBidi(title)} (background)`,
    },
  },
  counting: {
    distance: (method: Method): string => `Distance: ${methods[method].name}.`,
    frequentFeatures: (units: string, min: number, max: number): string =>
      min === max
        ? `Features: the ${formatInteger(max)} most frequent ${nameUnits(units)}.`
        : `Features: from the ${formatInteger(min)} to the ${formatInteger(max)} most frequent ${nameUnits(units)}.`,
    listedFeatures: (units: string, count: number): string =>
      `Features: a list of ${formatInteger(count)} ${nameUnits(units)}.`,
    characterNote: "In the language of these texts, each character counts as a word.",
    punctuation: "Punctuation marks are counted too.",
    leaveOut: (list: string | string[]): string =>
      typeof list === "string"
        ? `The built-in list ${quote(list)} is left out.`
        : formatPlural(list.length, {
            one: "# listed word is left out.",
            other: "# listed words are left out.",
          }),
    culling: (share: number): string => `Culling: ${formatPercent(share)}.`,
    filter: (conditions: string[]): string =>
      conditions.length > 6
        ? `The texts are filtered by ${formatInteger(conditions.length)} conditions.`
        : `The texts are filtered by ${formatConjunction(conditions.map(quote))}.`,
    shownGroups: (column: string, names: string[]): string =>
      `Only these values of ${quote(column)} are included: ${formatConjunction(names)}.`,
    hiddenGroups: (column: string, names: string[]): string =>
      `These values of ${quote(column)} are left out: ${formatConjunction(names)}.`,
    split: {
      act: "Each act is a text.",
      scene: "Each scene is a text.",
      chapter: "Each chapter is a text.",
      speaker: "Each speaker’s lines are a text.",
    },
    consecutiveSamples: (size: number): string =>
      `The texts are consecutive samples of ${formatInteger(size)} words.`,
    randomSamples: (size: number, seed: number | undefined): string =>
      `The texts are random samples of ${formatInteger(size)} words${seed === undefined ? "" : ` (seed ${seed})`}.`,
    grouping: (name: string): string => `Colours and shapes show ${quote(name)}.`,
  },
  tree: {
    title: "The texts as a tree",
    consensusTitle: "The consensus tree of the texts",
    method: (textCount: number, linkage: Linkage): string =>
      `Cluster analysis of ${counts.texts(textCount)}, with ${LINKAGES[linkage]}.`,
    consensusMethod: (textCount: number, treeCount: number, linkage: Linkage): string =>
      `Consensus of ${formatInteger(treeCount)} cluster analyses of ${counts.texts(textCount)}, with ${LINKAGES[linkage]}.`,
    caption:
      "The further left two branches meet, the more they differ; their order from top to bottom means nothing.",
    consensusCaption: (strength: number): string =>
      `Consensus strength: ${formatExact(strength)}. The number on a branch is its support, the share of the trees that have it. The tree is unrooted, and the lengths of its branches mean nothing.`,
    subtreeNote: (textCount: number): string => `One branch of ${counts.texts(textCount)} is shown.`,
    squareRootNote: "The axis has a square-root scale.",
    collapsedNote: "A wedge stands for a branch of several texts, and “×” gives their number.",
    axis: "Height of the join",
    branch: (textCount: number): string => `Branch of ${counts.texts(textCount)}`,
    unlabeledBranch: (title: string, otherCount: number): string =>
      `${isolateBidi(title)} and ${formatInteger(otherCount)} more`,
    uniformBranch: (count: number, name: string): string => `${isolateBidi(name)} ×${formatInteger(count)}`,
    diverseBranch: (count: number, groupCount: number): string =>
      `${counts.texts(count)} of ${formatInteger(groupCount)} groups`,
    mixedBranch: (count: number, groups: { name: string; count: number }[], hasOthers: boolean): string => {
      const shares = groups.map(({ name, count }) => `${isolateBidi(name)} ×${formatInteger(count)}`);
      return `${shares.join(", ")}${hasOthers ? ` and others (${counts.texts(count)})` : ""}`;
    },
    tableCaption: "The tree’s rows from top to bottom",
    rowColumn: "Text or branch",
    branchColumn: "Joins the next row in",
    heightColumn: "Height",
    supportColumn: "Support",
  },
  projection: {
    title: "The texts by likeness of style",
    method: {
      pca: (textCount: number): string =>
        `Principal component analysis of ${counts.texts(textCount)}, on the correlation matrix.`,
      "pca-covariance": (textCount: number): string =>
        `Principal component analysis of ${counts.texts(textCount)}, on the covariance matrix.`,
      mds: (textCount: number): string => `Classical multidimensional scaling of ${counts.texts(textCount)}.`,
    },
    axis: {
      pca: (number: number, variance: number): string =>
        `PC${formatInteger(number)} (${formatProportion(variance)} of variance)`,
      mds: (number: number, variance: number): string =>
        `Dimension ${formatInteger(number)} (${formatProportion(variance)} of variance)`,
    },
    caption: (variance: number): string =>
      `Each mark is a text, and texts of like style lie close together. The two axes show ${formatProportion(variance)} of the variance, so neighbours here can still differ.`,
    tableCaption: "Each text’s place on the map",
  },
  loadings: {
    title: "The words behind the map",
    axis: (number: number): string => `Loading on PC${formatInteger(number)}`,
    caption:
      "Each word stands at its loadings: the texts that lie in its direction on the map tend to use it more. Where words would overlap, the one with the greater loadings is drawn.",
    tableCaption: "Each word’s loadings, the greatest first",
  },
  contrast: {
    title: (group: string, against: string | null): string =>
      `The words that set ${isolateBidi(group)} apart from ${nameAgainst(against)}`,
    rest: "The other texts",
    zetaName: ZETA_NAMES,
    method: (zeta: Zeta, { group, against, slice, groupSlices, againstSlices }: ContrastSummary): string =>
      `${ZETA_NAMES[zeta]} of ${isolateBidi(group)} (${countSlices(groupSlices)}) against ${nameAgainst(against)} (${countSlices(againstSlices)}), in slices of ${formatInteger(slice)} words.`,
    caption: {
      craig:
        "A word’s score is the share of the first group’s slices that contain it, less that of the second’s.",
      eder: "A word’s score is the difference between the shares of the two groups’ slices that contain it, divided by their sum.",
    },
    countNote: (preferredCount: number, avoidedCount: number, maxDrawn: number): string =>
      `Words preferred: ${formatInteger(preferredCount)}; avoided: ${formatInteger(avoidedCount)}. Up to ${formatInteger(maxDrawn)} of each are drawn.`,
    scoreLabel: (feature: string, score: number): string =>
      `${isolateBidi(feature)}: ${formatHundredths(score)}`,
    tableCaption: "The preferred and avoided words, the strongest first",
    shareColumn: (name: string): string => `Slices with it: ${isolateBidi(name)}`,
  },
  slices: {
    title: (group: string, against: string | null): string =>
      `The slices of ${isolateBidi(group)} and ${nameAgainst(against)}`,
    caption: (group: string): string =>
      `Each mark is a slice, placed by the shares of its distinct words that ${isolateBidi(group)} prefers and avoids. The words were chosen on the two groups’ own slices, so those lie apart even if the groups differ only by chance.`,
    preferredAxis: "Preferred words (%)",
    avoidedAxis: "Avoided words (%)",
    slice: (title: string, number: number): string => `${isolateBidi(title)}, slice ${formatInteger(number)}`,
    tableCaption: "Each slice’s shares of preferred and avoided words",
    sliceColumn: "Slice",
    groupColumn: "Group",
  },
  segmentation: {
    title: (title: string): string => `Changes of style in ${isolateBidi(title)}`,
    caption:
      "The curve shows how much the most frequent words before each point differ from those after it. A change of genre, subject or speaker can raise it as a change of hand does.",
    boundaryNote: (boundaries: Segmentation["boundaries"]): string =>
      `The style changes more than chance explains at ${formatConjunction(
        boundaries.map(
          ({ word, pValue }) => `word ${formatInteger(word)} (p = ${formatSignificant(pValue)})`,
        ),
      )}.`,
    noBoundaryNote: "No change is greater than chance explains.",
    curve: "Difference",
    threshold: "Limit of chance",
    boundary: "Change of style",
    scoreAxis: "Difference between before and after",
    positionAxis: "Words from the start",
    pointLabel: (word: number, score: number): string =>
      `Word ${formatInteger(word)}: ${formatSignificant(score)}`,
    tableCaption: "The difference at each point of the text",
  },
};
