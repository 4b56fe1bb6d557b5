import type { Translation } from "../translations.ts";

export const tables: Translation["tables"] = {
  commonWords: {
    heading: "Die häufigsten Wörter jedes Autors",
    introduction:
      "Mit ihrer Anzahl, wie in Gökhan Türs Tabelle 1. *Stoppwörter* wie „der“ und „von“ sind ausgelassen; diese Wörter zeigen daher eher das Thema als den Stil.",
    tableCaption: "Die häufigsten Wörter jedes Autors mit ihrer Anzahl",
    download: "Häufigste Wörter als CSV speichern",
    fileName: "häufigste Wörter",
  },
  passage: {
    heading: "Eine Passage, Wort für Wort",
    introduction: (unit) =>
      `Wie oft jeder Autor jedes Wort einer Passage je 10.000 ${unit === "words" ? "Wörter" : "Zeichen"} verwendet, Stoppwörter ausgenommen, wie in Türs Tabelle 2. Fett steht, wer es am häufigsten verwendet, ein Strich für ein nie verwendetes Wort. Der *Wert* summiert die Logarithmen der Wortwahrscheinlichkeiten: Wer null am nächsten kommt, gewinnt, und ein Vorsprung von 1 bedeutet in diesem einfachen Modell die zehnfache Wahrscheinlichkeit.`,
    field: "Passage",
    onlyStopWords: "Diese Passage enthält nur Stoppwörter. Versuchen Sie eine längere.",
    tableCaption: "Belege jedes Wortes je 10.000 bei jedem Autor",
    scoreColumn: "Wert",
    download: "Wortwahrscheinlichkeiten als CSV speichern",
    fileName: "Wortwahrscheinlichkeiten",
  },
  files: {
    heading: "Tabellen für andere Programme",
    introduction:
      "CSV öffnet sich in einer Tabellenkalkulation. Die andere Form ist die, die das R-Paket stylo schreibt und liest.",
    styloButton: "Für stylo",
    frequencies: {
      subject: "Häufigkeitstabelle",
      note: "Wie oft jedes gezählte Wort in jedem Text vorkommt, in Prozent.",
      deltaNote: "Diese Methode hat keine solche Tabelle; dies ist daher die von Delta.",
    },
    distances: {
      subject: "Distanztabelle",
      note: "Wie unähnlich jeder Text jedem anderen ist, nach der gewählten Methode.",
    },
  },
};
