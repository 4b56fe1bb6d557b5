import type { Linkage } from "../../protocol/types.ts";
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
import type { Translation } from "../translations.ts";
import { methods } from "./methods.ts";
import { countTexts, nameUnits, nameVariable, quote } from "./phrases.ts";

const LINKAGES: Record<Linkage, string> = {
  ward: "nach Ward",
  average: "nach Average Linkage",
  complete: "nach Complete Linkage",
  single: "nach Single Linkage",
};

const ZETA_NAMES = { craig: "Craigs Zeta", eder: "Eders Zeta" };

const nameAgainst = (against: string | null): string =>
  against === null ? "den anderen Texten" : isolateBidi(against);

const countSlices = (count: number): string => formatPlural(count, { one: "# Segment", other: "# Segmente" });

export const figures: Translation["figures"] = {
  variableName: nameVariable,
  groups: {
    author: "Autor",
    names: {
      missing: "Ohne Autor",
      background: "Hintergrund",
      questioned: "Fraglich",
    },
    noValue: "Ohne Angabe",
    range: (first, last) => `${first} bis ${last}`,
    textLabel: {
      known: (title, author) => `${isolateBidi(author)}, ${isolateBidi(title)}`,
      questioned: (title) => `${isolateBidi(title)} (fraglich)`,
      background: (title) => `${isolateBidi(title)} (Hintergrund)`,
    },
  },
  counting: {
    distance: (method) => `Distanz: ${methods?.[method]?.name}.`,
    frequentFeatures: (units, min, max) =>
      `Merkmale: die ${min === max ? formatInteger(max) : `${formatInteger(min)} bis ${formatInteger(max)}`} häufigsten ${nameUnits(units)}.`,
    listedFeatures: (units, count) =>
      `Merkmale: ${nameUnits(units)} aus einer Liste mit ${formatPlural(count, { one: "# Eintrag", other: "# Einträgen" })}.`,
    characterNote: "In der Sprache dieser Texte zählt jedes Zeichen als Wort.",
    punctuation: "Satzzeichen werden mitgezählt.",
    leaveOut: (list) =>
      typeof list === "string"
        ? `Die eingebaute Liste ${quote(list)} wird ausgelassen.`
        : formatPlural(list.length, {
            one: "# aufgeführtes Wort wird ausgelassen.",
            other: "# aufgeführte Wörter werden ausgelassen.",
          }),
    culling: (share) => `Culling: ${formatPercent(share)}.`,
    filter: (conditions) =>
      `Die Texte sind nach ${conditions.length > 6 ? `${formatInteger(conditions.length)} Bedingungen` : formatConjunction(conditions.map(quote))} gefiltert.`,
    shownGroups: (column, names) =>
      `Nur diese Werte von ${quote(column)} sind einbezogen: ${formatConjunction(names)}.`,
    hiddenGroups: (column, names) =>
      `Diese Werte von ${quote(column)} sind ausgelassen: ${formatConjunction(names)}.`,
    split: {
      act: "Jeder Akt ist ein Text.",
      scene: "Jede Szene ist ein Text.",
      chapter: "Jedes Kapitel ist ein Text.",
      speaker: "Die Reden jeder Figur sind ein Text.",
    },
    consecutiveSamples: (size) =>
      `Die Texte sind fortlaufende Stichproben von ${formatInteger(size)} Wörtern.`,
    randomSamples: (size, seed) =>
      `Die Texte sind Zufallsstichproben von ${formatInteger(size)} Wörtern${seed === undefined ? "" : ` (Startwert ${seed})`}.`,
    grouping: (name) => `Farben und Formen zeigen ${quote(name)}.`,
  },
  tree: {
    title: "Die Texte als Baum",
    consensusTitle: "Der Konsensbaum der Texte",
    method: (textCount, linkage) =>
      `Clusteranalyse von ${formatInteger(textCount)} Texten ${LINKAGES[linkage]}.`,
    consensusMethod: (textCount, treeCount, linkage) =>
      `Konsens aus ${formatInteger(treeCount)} Clusteranalysen von ${formatInteger(textCount)} Texten ${LINKAGES[linkage]}.`,
    caption:
      "Je weiter links sich zwei Äste treffen, desto mehr unterscheiden sie sich; ihre Reihenfolge von oben nach unten bedeutet nichts.",
    consensusCaption: (strength) =>
      `Konsensstärke: ${formatExact(strength)}. Die Zahl an einem Ast ist seine Stützung, der Anteil der Bäume, die ihn enthalten. Der Baum hat keine Wurzel, und die Längen seiner Äste bedeuten nichts.`,
    subtreeNote: (textCount) =>
      `Gezeigt wird ein Ast mit ${formatPlural(textCount, { one: "# Text", other: "# Texten" })}.`,
    squareRootNote: "Die Achse hat eine Quadratwurzelskala.",
    collapsedNote: "Ein Keil steht für einen Ast mit mehreren Texten; „×“ gibt ihre Zahl an.",
    axis: "Höhe der Vereinigung",
    branch: (textCount) => `Ast mit ${formatPlural(textCount, { one: "# Text", other: "# Texten" })}`,
    unlabeledBranch: (title, otherCount) => `${isolateBidi(title)} und ${formatInteger(otherCount)} weitere`,
    uniformBranch: (count, name) => `${isolateBidi(name)} ×${formatInteger(count)}`,
    diverseBranch: (count, groupCount) => `${countTexts(count)} aus ${formatInteger(groupCount)} Gruppen`,
    mixedBranch: (count, groups, hasOthers) =>
      `${groups.map(({ name, count }) => `${isolateBidi(name)} ×${formatInteger(count)}`).join(", ")}${hasOthers ? ` und andere (${countTexts(count)})` : ""}`,
    tableCaption: "Die Zeilen des Baums von oben nach unten",
    rowColumn: "Text oder Ast",
    branchColumn: "Trifft die nächste Zeile in",
    heightColumn: "Höhe",
    supportColumn: "Stützung",
  },
  projection: {
    title: "Die Texte nach stilistischer Ähnlichkeit",
    method: {
      pca: (textCount) =>
        `Hauptkomponentenanalyse von ${formatInteger(textCount)} Texten anhand der Korrelationsmatrix.`,
      "pca-covariance": (textCount) =>
        `Hauptkomponentenanalyse von ${formatInteger(textCount)} Texten anhand der Kovarianzmatrix.`,
      mds: (textCount) => `Klassische multidimensionale Skalierung von ${formatInteger(textCount)} Texten.`,
    },
    axis: {
      pca: (number, variance) => `HK${formatInteger(number)} (${formatProportion(variance)} der Varianz)`,
      mds: (number, variance) =>
        `Dimension ${formatInteger(number)} (${formatProportion(variance)} der Varianz)`,
    },
    caption: (variance) =>
      `Jede Marke ist ein Text, und stilistisch ähnliche Texte liegen nah beieinander. Die beiden Achsen zeigen ${formatProportion(variance)} der Varianz; Nachbarn hier können sich also dennoch unterscheiden.`,
    tableCaption: "Die Lage jedes Textes auf der Karte",
  },
  loadings: {
    title: "Die Wörter hinter der Karte",
    axis: (number) => `Ladung auf HK${formatInteger(number)}`,
    caption:
      "Jedes Wort steht bei seinen Ladungen: Texte, die auf der Karte in seiner Richtung liegen, verwenden es eher häufiger. Wo sich Wörter überdecken würden, wird das mit den größeren Ladungen gezeichnet.",
    tableCaption: "Die Ladungen jedes Wortes, die größten zuerst",
  },
  contrast: {
    title: (group, against) =>
      `Die Wörter, die ${isolateBidi(group)} von ${nameAgainst(against)} unterscheiden`,
    rest: "Die anderen Texte",
    zetaName: ZETA_NAMES,
    method: (zeta, { group, against, slice, groupSlices, againstSlices }) =>
      `${ZETA_NAMES[zeta]} von ${isolateBidi(group)} (${countSlices(groupSlices)}) gegenüber ${nameAgainst(against)} (${countSlices(againstSlices)}), in Segmenten von ${formatInteger(slice)} Wörtern.`,
    caption: {
      craig:
        "Der Wert eines Wortes ist der Anteil der Segmente der ersten Gruppe, die es enthalten, abzüglich des Anteils bei der zweiten.",
      eder: "Der Wert eines Wortes ist die Differenz der Anteile der Segmente beider Gruppen, die es enthalten, geteilt durch deren Summe.",
    },
    countNote: (preferredCount, avoidedCount, maxDrawn) =>
      `Bevorzugte Wörter: ${formatInteger(preferredCount)}; gemiedene: ${formatInteger(avoidedCount)}. Jeweils bis zu ${formatInteger(maxDrawn)} werden gezeichnet.`,
    scoreLabel: (feature, score) => `${isolateBidi(feature)}: ${formatHundredths(score)}`,
    tableCaption: "Die bevorzugten und gemiedenen Wörter, die stärksten zuerst",
    shareColumn: (name) => `Segmente mit dem Wort: ${isolateBidi(name)}`,
  },
  slices: {
    title: (group, against) => `Die Segmente von ${isolateBidi(group)} und ${nameAgainst(against)}`,
    caption: (group) =>
      `Jede Marke ist ein Segment, platziert nach den Anteilen seiner verschiedenen Wörter, die ${isolateBidi(group)} bevorzugt und meidet. Die Wörter wurden an den Segmenten der beiden Gruppen selbst gewählt; diese liegen daher auch dann auseinander, wenn sich die Gruppen nur zufällig unterscheiden.`,
    preferredAxis: "Bevorzugte Wörter (%)",
    avoidedAxis: "Gemiedene Wörter (%)",
    slice: (title, number) => `${isolateBidi(title)}, Segment ${formatInteger(number)}`,
    tableCaption: "Die Anteile bevorzugter und gemiedener Wörter in jedem Segment",
    sliceColumn: "Segment",
    groupColumn: "Gruppe",
  },
  segmentation: {
    title: (title) => `Stilwechsel in ${isolateBidi(title)}`,
    caption:
      "Die Kurve zeigt, wie stark sich die häufigsten Wörter vor jedem Punkt von denen danach unterscheiden. Ein Wechsel von Gattung, Thema oder Sprecher kann sie ebenso heben wie ein Wechsel der Hand.",
    boundaryNote: (boundaries) =>
      `Der Stil ändert sich stärker, als der Zufall erklärt, bei ${formatConjunction(boundaries.map(({ word, pValue }) => `Wort ${formatInteger(word)} (p = ${formatSignificant(pValue)})`))}.`,
    noBoundaryNote: "Kein Wechsel ist größer, als der Zufall erklärt.",
    curve: "Unterschied",
    threshold: "Grenze des Zufalls",
    boundary: "Stilwechsel",
    scoreAxis: "Unterschied zwischen vorher und nachher",
    positionAxis: "Wörter ab Anfang",
    pointLabel: (word, score) => `Wort ${formatInteger(word)}: ${formatSignificant(score)}`,
    tableCaption: "Der Unterschied an jeder Stelle des Textes",
  },
};
