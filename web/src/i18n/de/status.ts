import { formatInteger, formatSignificant } from "../format.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const status: Translation["status"] = {
  stage: {
    reading: "Die Texte werden gelesen…",
    learning: "Der Stil jedes Autors wird gelernt…",
    testing: "Test an den gesicherten Texten…",
    attributing: "Die fraglichen Texte werden geprüft…",
  },
  importing: "Die Dateien werden verarbeitet…",
  working: "In Arbeit…",
  downloading: (receivedBytes, totalBytes) =>
    receivedBytes === 0
      ? "Warten auf das Korpus…"
      : totalBytes === undefined
        ? `Das Korpus wird geladen: ${formatSignificant(receivedBytes / 1e6)} MB…`
        : `Das Korpus wird geladen: ${formatSignificant(receivedBytes / 1e6)} von ${formatSignificant(totalBytes / 1e6)} MB…`,
  cancel: "Abbrechen",
  retry: "Erneut versuchen",
  dismiss: "Ausblenden",
  analysisCancelled: "Die Analyse wurde abgebrochen.",
  downloadCancelled: "Das Herunterladen des Korpus wurde abgebrochen.",
  corpusUnavailable: (url, cause) => `Das Korpus ${quote(url)} konnte nicht geladen werden. ${cause}`,
  corpusCause: {
    unreachable:
      "Entweder besteht keine Verbindung, oder connect-src in der Content Security Policy dieser Seite verbietet die Adresse, oder die Adresse liegt auf einer anderen Website, die keine CORS-Header sendet.",
    stalled: "Der Server hat die Übertragung eingestellt. Prüfen Sie die Verbindung.",
    status: (statusCode) => `Der Server antwortete mit Status ${statusCode}. Prüfen Sie die Adresse.`,
    webPage: "Der Server sandte eine Webseite statt eines ZIP-Archivs. Prüfen Sie die Adresse.",
    noAuthor: "Keiner seiner Texte hat einen Autor. Legen Sie jeden im ZIP-Archiv unter known/AUTOR/ ab.",
  },
  askNeedsString: "ask() erwartet den Text als Zeichenkette.",
  askNeedsWords: "Der Text enthält keine Wörter. Geben Sie einen mit Wörtern an.",
  someFilesSkipped: "Nicht alle Dateien wurden unverändert gelesen.",
  noTextFound: "In diesen Dateien wurde kein Text gefunden.",
  alreadyInStudy: "Diese Texte sind bereits in der Studie.",
  severalTexts: (count) => `Das enthält ${formatInteger(count)} Texte. Legen Sie jeweils nur einen Text ab.`,
  wrongEncoding: (title, encoding) =>
    `${quote(title)} lässt sich nicht als ${encoding} lesen. Wählen Sie eine andere Kodierung.`,
  columns: {
    open: "Spalten der Tabelle wählen…",
    author: "Spalte der Autoren",
    text: "Spalte der Texte",
    automatic: "Nach der Überschrift",
    submit: "Tabelle erneut lesen",
  },
};
