import { formatHundredths, formatInteger, formatPlural, formatSignificant } from "../format.ts";
import type { Translation } from "../translations.ts";
import { nameVariable, quote } from "./phrases.ts";

const describeScore = ({ score }: { score: number }): string =>
  `${formatHundredths(score)}; 0 ist Zufall, 1 völlige Übereinstimmung`;

export const explore: Translation["explore"] = {
  sectionsLabel: "Art der Erkundung",
  sections: {
    clusters: "Karte und Baum",
    contrast: "Zwei Gruppen kontrastieren",
    segment: "Wechsel der Hand",
  },
  counting: {
    features: "Häufigste Wörter",
    featuresSlider: "Häufigste Wörter, als Schieberegler",
    method: "Distanz",
    colorBy: "Färben nach",
  },
  metadata: {
    summary: "Filtern und gruppieren",
    activeSummary: "Filtern und gruppieren (aktiv)",
    groupBy: "Steht für den Autor",
    groupByNote: "Das gilt auch für das Urteil.",
    filterColumn: "Filtern nach",
    filterLegend: "Die zu erkundenden Gruppen",
    showAll: "Alle auswählen",
    hideAll: "Keine auswählen",
  },
  associations: {
    best: {
      author: (association) =>
        `Die Autorschaft erklärt die Cluster am besten (${describeScore(association)}).`,
      column: (association) =>
        `Die Spalte ${quote(nameVariable(association))} erklärt die Cluster am besten (${describeScore(association)}).`,
      convention: (association) =>
        `Eine Konvention der Ausgaben, ${quote(nameVariable(association))}, erklärt die Cluster am besten (${describeScore(association)}). Dies könnte ein Baum der Herausgeber oder Setzer sein.`,
      length: (association) =>
        `Die Länge der Texte erklärt die Cluster am besten (${describeScore(association)}). Versuchen Sie gleich große Stichproben.`,
    },
    none: "Keine Angabe, keine Konvention der Ausgaben und keine Länge erklärt die Cluster besser als der Zufall.",
    summary: "Was erklärt sie sonst?",
    tableCaption: "Wie gut jede Variable die Cluster erklärt. Wählen Sie eine, um danach zu färben",
    variableColumn: "Variable",
    scoreColumn: "Übereinstimmung",
    pValueColumn: "p",
  },
  map: {
    heading: "Welche Texte ähneln sich?",
    projection: "Projektion",
    projections: {
      pca: "PCA, Korrelationen",
      "pca-covariance": "PCA, Kovarianzen",
      mds: "MDS, Distanzen",
    },
    xComponent: "Waagerecht",
    yComponent: "Senkrecht",
    component: formatInteger,
    loadingsHeading: "Welche Wörter bestimmen ihre Lage?",
  },
  tree: {
    heading: "Wie gruppieren sie sich?",
    subtreeHeading: (textCount) =>
      `Ein Ast mit ${formatPlural(textCount, { one: "# Text", other: "# Texten" })}`,
    note: "Wählen Sie einen Text oder Ast, um die Wörter zu sehen, die ihn auszeichnen.",
    linkage: "Fusionsverfahren",
    linkages: {
      ward: "Ward",
      average: "Mittelwert",
      complete: "Vollständig",
      single: "Einfach",
    },
    consensus: "Konsens",
    consensusRange: {
      from: "Von",
      to: "Bis",
      step: "Schritt",
    },
    consensusLegend: "Wortzahlen im Konsens",
    consensusStrength: "Stärke",
    backToRoot: "Zurück zum ganzen Baum",
    expandAll: (textCount) => `Alle ${formatInteger(textCount)} Texte aufklappen`,
    newick: {
      subject: "Der Baum, für FigTree oder R",
      button: "Newick",
      fileName: "publius Baum",
    },
    edges: {
      subject: "Die Kantenliste, für Gephi",
      button: "CSV",
      fileName: "publius Kanten",
    },
  },
  zoom: {
    in: "Vergrößern",
    out: "Verkleinern",
    reset: "Alles zeigen",
    pointerHint: "Vergrößern Sie für mehr Namen; ziehen Sie zum Verschieben.",
    keyboardHint: "Plus und Minus zoomen, die Pfeiltasten verschieben, und 0 zeigt alles.",
    note: "Ein Ausschnitt des Diagramms ist vergrößert dargestellt.",
  },
  selection: {
    textsHeading: "Texte",
    readText: "Text lesen",
    showBranch: "Nur diesen Ast zeigen",
    wordsHeading: "Was die Auswahl auszeichnet",
    wordsNote:
      "Die gezählten Wörter, die am stärksten von den anderen Texten abweichen. Die Zahlen sind Belege je 1.000 Wörter. Wählen Sie ein Wort, um es im Kontext zu lesen.",
    moreCaption: "Häufiger verwendet",
    lessCaption: "Seltener verwendet",
    rateColumn: "Hier",
    otherRateColumn: "Sonst",
    wholeTree: "Dieser Ast enthält alle Texte; es gibt also keine anderen zum Vergleich.",
  },
  occurrences: {
    heading: (feature) => `${quote(feature)} im Kontext`,
    linesHeading: "Zeilen mit dem Wort",
    allTexts: "Alle Texte",
  },
  contrast: {
    heading: "Welche Wörter bevorzugt jede Gruppe?",
    note: "Zeta teilt die Texte in Segmente und findet die Wörter, die in vielen Segmenten der einen Gruppe und in wenigen der anderen vorkommen. Wählen Sie ein Wort, um es im Kontext zu lesen.",
    column: "Gruppieren nach",
    group: "Gruppe",
    against: "Vergleichsgruppe",
    zeta: "Wert",
    slice: "Wörter je Segment",
    needsGroups:
      "Ein Kontrast braucht eine Gruppe von Texten. Geben Sie einigen Texten einen Autor oder fügen Sie eine Metadatentabelle hinzu.",
  },
  segment: {
    heading: "Wechselt die Hand?",
    note: "Dazu braucht es keine Kandidaten: Die Teile eines Textes werden miteinander verglichen. Wählen Sie einen Punkt der Kurve, um den Text dort zu lesen.",
    text: "Text",
    boundary: (word, pValue) => `Bei Wort ${formatInteger(word)} (p = ${formatSignificant(pValue)})`,
  },
};
