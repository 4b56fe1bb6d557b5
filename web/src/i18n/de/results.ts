import { formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";

export const results: Translation["results"] = {
  heading: "Ergebnisse",
  tabs: {
    verdict: "Urteil",
    evidence: "Indizien",
    record: "Trefferbilanz",
    rolling: "Im Textverlauf",
    explore: "Erkunden",
    tables: "Tabellen",
    export: "Mitnehmen",
  },
  method: (methodName, changedCount) =>
    changedCount === 0
      ? `Methode: ${methodName}`
      : `Methode: ${methodName}, ${formatPlural(changedCount, { one: "# Einstellung", other: "# Einstellungen" })} geändert`,
  resetSettings: "Empfohlene Einstellungen verwenden",
  textMenu: "Zum Text",
  nextStep: {
    analyzing: "Die Texte werden geprüft…",
    noWords: "Die Texte enthalten noch keine Wörter, die Publius zählen kann.",
    addQuestioned: "Fügen Sie nun den fraglichen Text hinzu; dann erscheint hier das Urteil.",
    trackRecordHint: "Inzwischen können Sie sehen, wie gut Publius diese Autoren unterscheidet.",
    showTrackRecord: "Trefferbilanz ansehen",
    exploreHint:
      "Um zu sehen, wie sich die Texte gruppieren, brauchen Sie weder Autoren noch einen fraglichen Text.",
    showExplore: "Texte erkunden",
    labelTexts: "Geben Sie an, wer die Texte ohne Autor geschrieben hat.",
    includeAuthor:
      "Alle Autoren sind zurückgestellt. Fügen Sie einen hinzu, oder öffnen Sie einen und kreuzen Sie „Kandidat“ an.",
    addKnown: "Fügen Sie nun Texte von jeder Person hinzu, die ihn geschrieben haben könnte.",
  },
  primer: [
    {
      heading: "Gewohnheiten, nicht Themen",
      body: "Schreibende unterscheiden sich in Kleinigkeiten, die sie kaum bemerken: „daher“ oder „deshalb“, „obwohl“ oder „obgleich“, wo die Kommas stehen. Publius zählt sie.",
    },
    {
      heading: "Eine Antwort und ihr Zweifel",
      body: "Jeder Kandidat erhält eine Wahrscheinlichkeit, ebenso jemand, an den Sie nicht gedacht haben. Wo der Stil nicht entscheidet, sagt Publius es.",
    },
    {
      heading: "Was Sie brauchen",
      body: "Einige tausend Wörter von jedem Kandidaten, von derselben Art wie der fragliche Text: Briefe für einen Brief, Verse für Verse. Jede Sprache ist recht.",
    },
  ],
  closedSet: "Der Autor ist sicher einer von diesen",
  showEvidence: "Warum? Zu den Indizien",
  showMixedPassages: "Stellen ansehen",
  readText: "Text lesen",
  secondOpinion: "Eine zweite Meinung: Savoys Maß der Gewissheit und seine vier Methoden",
  barsLabels: {
    candidates: "Die Wahrscheinlichkeit, jeweils der Autor zu sein",
    someoneElse: "Die Wahrscheinlichkeit, dass der Autor kein Kandidat ist",
  },
  moreBars: (count) =>
    formatPlural(count, { one: "Der nächste Kandidat", other: "Die nächsten # Kandidaten" }),
  moreBarsLabel: "Weniger wahrscheinliche Kandidaten",
  table: {
    caption: "Alle fraglichen Texte. Wählen Sie einen, um sein Urteil zu sehen.",
    text: "Text",
    verdict: "Urteil",
  },
  ask: {
    heading: "Wer hat das geschrieben?",
    candidates: "Die Kandidaten",
    loading: "Die Texte der Autoren werden geladen…",
    noCorpus: "Es sind keine Texte von Autoren geladen.",
    placeholder: "Fügen Sie hier einen Text ein, am besten einige Absätze oder mehr.",
    trySample: "Beispiele:",
    privacy: "Ihr Text bleibt in diesem Browser.",
    verdictHeading: "Das Urteil",
  },
};
