import { isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const downloads: Translation["downloads"] = {
  resultsHeading: "Bericht und Ergebnisse",
  privacyNote:
    "Diese Dateien nennen Texte und Autoren nur so, wie sie auf dieser Seite bezeichnet sind, und lassen die zurückgestellten Autoren aus.",
  chartsHeading: "Diagramme",
  chartsNote:
    "SVG bleibt in jeder Größe scharf und eignet sich für Verlage; PNG passt zu Folien und Textverarbeitung. Um ein Diagramm so zu speichern, wie Sie es eingestellt haben, verwenden Sie die Links darunter.",
  report: {
    subject: "Ein Bericht zum Drucken oder Zitieren",
    note: "Eine Webseite mit Urteil, Diagrammen, Einstellungen, Methode und einer Prüfsumme jedes Textes. Sie enthält keinen Text vollständig.",
    button: "Bericht speichern",
    fileName: (title) => `publius Bericht ${title}`,
  },
  corpusReport: {
    note: "Eine Webseite mit den Abbildungen aus „Erkunden“, den Einstellungen und einer Prüfsumme jedes Textes. Sie enthält keinen Text vollständig.",
    fileName: "publius Bericht",
  },
  results: {
    subject: "Die Ergebnisse",
    note: "Eine Zeile je fraglichem Text als CSV, für Tabellenkalkulationen; alle Zahlen als JSON, für Programme.",
    fileName: "publius Ergebnisse",
  },
  evaluation: {
    subject: "Der Test an den gesicherten Texten",
    note: "Das Ergebnis für jeden gesicherten Text, der Reihe nach verdeckt.",
    fileName: "publius Auswertung",
  },
  csvHeader: (fieldName) => fieldName,
  buttonLabel: (action, subject) => `${action}: ${subject}`,
  saveAs: "Speichern:",
  saveChartAs: (format, title) => `Als ${format} speichern: ${title}`,
  tooLargeForPng: "Dieses Diagramm ist zu groß für ein PNG. Speichern Sie es als SVG.",
  chartNames: {
    ranking: "Die Rangfolge der Kandidaten",
    parts: "Jeder Teil des Werks",
    mixture: "Savoys skalierte Distanzen und Stützungen",
    features: "Die gewichtigsten Merkmale",
    band: "Im Textverlauf",
    partBand: (title) => `Im Verlauf von ${isolateBidi(title)}`,
    robustness: "Der nächste Autor nach jeder Methode",
    lengths: "Trefferquote nach Textlänge",
    reliability: "Ob die Wahrscheinlichkeiten eintreffen",
    tippett: "Das Tippett-Diagramm der Likelihood-Quotienten",
    confusion: "Wer mit wem verwechselt wird",
    scatter: "Die Karte",
    loadings: "Die Wörter hinter der Karte",
    dendrogram: "Der Baum",
    zeta: "Die Wörter, die zwei Gruppen bevorzugen",
    slices: "Die Segmente zweier Gruppen",
    segmentation: "Wechsel der Hand",
  },
  insufficientData: {
    mixture: "Für Savoys Test ist zu wenig Text vorhanden. Fügen Sie mehr hinzu.",
    band: "Für mehrere Fenster ist zu wenig Text vorhanden. Fügen Sie mehr hinzu.",
    lengths: "Für Tests nach Länge ist zu wenig Text vorhanden. Fügen Sie mehr hinzu.",
  },
};
