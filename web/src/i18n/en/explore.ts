import type { Association, Linkage, ProjectionKind } from "../../protocol/types.ts";
import { formatHundredths, formatInteger, formatSignificant, isolateBidi } from "../format.ts";
import { counts } from "./counts.ts";
import { figures } from "./figures.ts";

const linkages: Record<Linkage, string> = {
  ward: "Ward",
  average: "Average",
  complete: "Complete",
  single: "Single",
};
const projections: Record<ProjectionKind, string> = {
  pca: "PCA, correlations",
  "pca-covariance": "PCA, covariances",
  mds: "MDS, distances",
};
const quoteVariable = (association: Association): string =>
  `“${isolateBidi(figures.variableName(association))}”`;
const describeScore = ({ score }: Association): string =>
  `${formatHundredths(score)}, where 0 is chance and 1 a perfect match`;

/** The Explore view's headings, controls and dialogs. */
export const explore = {
  sectionsLabel: "Kind of exploration",
  sections: { clusters: "Map and tree", contrast: "Contrast two groups", segment: "Changes of hand" },
  counting: {
    features: "Most frequent words",
    featuresSlider: "Most frequent words, as a slider",
    method: "Distance",
    colorBy: "Colour by",
  },
  metadata: {
    summary: "Filter and group",
    activeSummary: "Filter and group (in use)",
    groupBy: "Stands for the author",
    groupByNote: "This applies to the verdict too.",
    filterColumn: "Filter by",
    filterLegend: "The groups to explore",
    showAll: "Tick all",
    hideAll: "Tick none",
  },
  associations: {
    best: {
      author: (association: Association): string =>
        `Authorship explains the clusters best (${describeScore(association)}).`,
      column: (association: Association): string =>
        `The column ${quoteVariable(association)} explains the clusters best (${describeScore(association)}).`,
      convention: (association: Association): string =>
        `A convention of the editions, ${quoteVariable(association)}, explains the clusters best (${describeScore(association)}). This may be a tree of editors or typesetters.`,
      length: (association: Association): string =>
        `The texts’ lengths explain the clusters best (${describeScore(association)}). Try samples of equal size.`,
    },
    none: "No label, convention of the editions or length explains the clusters better than chance.",
    summary: "What else explains them?",
    tableCaption: "How well each variable explains the clusters. Choose one to colour by it",
    variableColumn: "Variable",
    scoreColumn: "Match",
    pValueColumn: "p",
  },
  map: {
    heading: "Which texts are alike?",
    projection: "Projection",
    projections,
    xComponent: "Across",
    yComponent: "Up",
    component: (number: number): string => formatInteger(number),
    loadingsHeading: "Which words place them?",
  },
  tree: {
    heading: "How do they group?",
    subtreeHeading: (textCount: number): string => `One branch, of ${counts.texts(textCount)}`,
    note: "Choose a text or a branch to see the words that set it apart.",
    linkage: "Linkage",
    linkages,
    consensus: "Consensus",
    consensusRange: { from: "From", to: "To", step: "Step" },
    consensusLegend: "Numbers of words in the consensus",
    consensusStrength: "Strength",
    backToRoot: "Back to the whole tree",
    expandAll: (textCount: number): string => `Unfold all ${counts.texts(textCount)}`,
    newick: { subject: "The tree, for FigTree or R", button: "Newick", fileName: "publius tree" },
    edges: { subject: "The edge list, for Gephi", button: "CSV", fileName: "publius edges" },
  },
  zoom: {
    in: "Zoom in",
    out: "Zoom out",
    reset: "Show everything",
    pointerHint: "Zoom in for more names; drag to move.",
    keyboardHint: "The plus and minus keys zoom, the arrow keys move, and 0 shows everything.",
    note: "A part of the plot is shown enlarged.",
  },
  selection: {
    textsHeading: "Texts",
    readText: "Read the text",
    showBranch: "Show only this branch",
    wordsHeading: "What sets it apart",
    wordsNote:
      "The counted words that differ most from the other texts. The numbers are uses per 1,000 words. Choose a word to read it in context.",
    moreCaption: "Used more",
    lessCaption: "Used less",
    rateColumn: "Here",
    otherRateColumn: "Elsewhere",
    wholeTree: "This branch holds every text, so there are no others to compare it with.",
  },
  occurrences: {
    heading: (feature: string): string => `“${isolateBidi(feature)}” in context`,
    linesHeading: "Lines with the word",
    allTexts: "All the texts",
  },
  contrast: {
    heading: "Which words does each group prefer?",
    note: "Zeta cuts the texts into slices, and finds the words that occur in many slices of one group and few of the other. Choose a word to read it in context.",
    column: "Groups of",
    group: "Group",
    against: "Against",
    zeta: "Score",
    slice: "Words in a slice",
    needsGroups: "A contrast needs a group of texts. Give some texts an author, or add a table of metadata.",
  },
  segment: {
    heading: "Does the hand change?",
    note: "This needs no candidates: it compares the parts of one text with each other. Choose a point of the curve to read the text there.",
    text: "Text",
    boundary: (word: number, pValue: number): string =>
      `At word ${formatInteger(word)} (p = ${formatSignificant(pValue)})`,
  },
};
