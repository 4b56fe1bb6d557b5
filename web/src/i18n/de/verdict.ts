import {
  formatConjunction,
  formatDisjunction,
  formatInteger,
  formatPlural,
  formatProbability,
  isolateBidi,
} from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatLength, quote } from "./phrases.ts";

const nameText = (title: string | undefined): string => (title === undefined ? "diesen Text" : quote(title));

const nameTextInGenitive = (title: string | undefined): string =>
  title === undefined ? "dieses Textes" : `von ${quote(title)}`;

const nameCandidates = (count: number | undefined): string =>
  count === undefined ? "den Kandidaten" : `diesen ${formatInteger(count)} Kandidaten`;

const nameFactor = (factor: number): string => (factor === 2 ? "doppelt" : `${formatInteger(factor)}-mal`);

export const verdict: Translation["verdict"] = {
  someoneElse: "Jemand anderes",
  condition: "Falls der Autor einer von diesen ist",
  copy: {
    headline: (title) => `Der Wortlaut ${nameTextInGenitive(title)} ist eine Kopie eines gesicherten Textes.`,
    qualification:
      "Kopierte Wörter sagen nichts über den Stil. Um diesen Text zu prüfen, entfernen Sie seine Kopie aus den gesicherten Texten.",
    label: "Kopie",
  },
  notComparable: {
    headline: (title) => `Der Stil kann nicht sagen, wer ${nameText(title)} geschrieben hat.`,
    qualification:
      "Der Text ist in einer anderen Sprache oder allen gesicherten Texten zu unähnlich. Das belastet und entlastet niemanden.",
    label: "Nicht vergleichbar",
  },
  mixed: {
    headline: (title, authors) =>
      `Teile ${nameTextInGenitive(title)} weisen auf verschiedene Autoren: ${formatConjunction(authors)}.`,
    qualification:
      "Es kann eine Gemeinschaftsarbeit sein oder lange Zitate enthalten. Keine einzelne Zahl gilt für das Ganze.",
    label: (authors) => `Gemischt (${formatConjunction(authors)})`,
  },
  which: {
    clear: (title, author, count) =>
      `Von ${nameCandidates(count)} hat ${isolateBidi(author)} ${nameText(title)} geschrieben.`,
    conditional: (title, author, count) =>
      `Wenn einer von ${nameCandidates(count)} ${nameText(title)} geschrieben hat, dann ${isolateBidi(author)}.`,
    leaning: (title, author, count) =>
      `Unter ${nameCandidates(count)} deutet der Stil ${nameTextInGenitive(title)} eher auf ${isolateBidi(author)}, aber nicht verlässlich.`,
    ahead: (title, author, count) =>
      `Der Stil entscheidet nicht, wer von ${nameCandidates(count)} ${nameText(title)} geschrieben hat, auch wenn ${isolateBidi(author)} am nächsten liegt.`,
    tie: (title, authors, count) =>
      `Unter ${nameCandidates(count)} kann der Stil für ${nameText(title)} nicht zwischen ${formatConjunction(authors)} entscheiden.`,
    open: (title, count) =>
      `Der Stil entscheidet nicht, wer von ${nameCandidates(count)} ${nameText(title)} geschrieben hat.`,
  },
  outsider: {
    likely: (title) =>
      `Der Stil ${nameTextInGenitive(title)} weist auf jemanden, der nicht unter diesen Autoren ist.`,
    leaning: (title) =>
      `Der Stil ${nameTextInGenitive(title)} deutet eher auf jemanden, der nicht unter diesen Autoren ist, aber nicht verlässlich.`,
    possible: (title) =>
      `Dass jemand anderes ${nameText(title)} geschrieben hat, ist mindestens so wahrscheinlich wie bei jedem dieser Autoren.`,
  },
  sole: {
    likely: (title, author) =>
      `Der Stil ${nameTextInGenitive(title)} weist deutlich auf ${isolateBidi(author)}.`,
    leaning: (title, author) =>
      `Der Stil ${nameTextInGenitive(title)} deutet eher auf ${isolateBidi(author)}, aber nicht verlässlich.`,
    open: (title, author) =>
      `Der Stil entscheidet nicht, ob ${isolateBidi(author)} ${nameText(title)} geschrieben hat.`,
    leaningAway: (title, author) =>
      `Der Stil ${nameTextInGenitive(title)} deutet eher auf jemand anderen als ${isolateBidi(author)}, aber nicht verlässlich.`,
    excluded: (title, author) =>
      `Der Stil ${nameTextInGenitive(title)} weist auf jemand anderen als ${isolateBidi(author)}.`,
    assumed: (title, author) =>
      `Da alle anderen vorab ausgeschlossen sind, gilt ${isolateBidi(author)} als Autor ${nameTextInGenitive(title)}, gleich wie der Stil ist.`,
  },
  question: {
    about: (count, total) =>
      `Könnte es jemand anderes sein? Etwa in ${formatInteger(count)} von ${formatInteger(total)} Fällen.`,
    below: (count, total) =>
      `Könnte es jemand anderes sein? In weniger als ${formatInteger(count)} von ${formatInteger(total)} Fällen.`,
    closedSet: "Könnte es jemand anderes sein? Das wurde vorab ausgeschlossen.",
  },
  chance: {
    about: (count, total) =>
      `Jemand anderes wäre es etwa in ${formatInteger(count)} von ${formatInteger(total)} Fällen.`,
    above: (count, total) =>
      `Jemand anderes wäre es in mehr als ${formatInteger(count)} von ${formatInteger(total)} Fällen.`,
  },
  nearest: {
    clear: (author, count) =>
      `Von ${nameCandidates(count)} liegt ${isolateBidi(author)} deutlich am nächsten.`,
    leaning: (author, count) =>
      `Von ${nameCandidates(count)} liegt ${isolateBidi(author)} etwas näher als die übrigen.`,
    none: (count) => `Von ${nameCandidates(count)} sticht keiner hervor.`,
  },
  ratio: {
    even: (author) =>
      `Der Stil ist bei ${isolateBidi(author)} etwa so wahrscheinlich wie bei einem anderen Autor desselben Kreises.`,
    forAuthor: {
      about: (author, factor) =>
        `Der Stil ist bei ${isolateBidi(author)} etwa ${nameFactor(factor)} so wahrscheinlich wie bei einem anderen Autor desselben Kreises.`,
      above: (author, factor) =>
        `Der Stil ist bei ${isolateBidi(author)} mehr als ${nameFactor(factor)} so wahrscheinlich wie bei einem anderen Autor desselben Kreises.`,
    },
    againstAuthor: {
      about: (author, factor) =>
        `Der Stil ist bei einem anderen Autor desselben Kreises etwa ${nameFactor(factor)} so wahrscheinlich wie bei ${isolateBidi(author)}.`,
      above: (author, factor) =>
        `Der Stil ist bei einem anderen Autor desselben Kreises mehr als ${nameFactor(factor)} so wahrscheinlich wie bei ${isolateBidi(author)}.`,
    },
  },
  wholeTextFigures: "Die Zahlen, wenn es das Werk eines einzigen Autors wäre",
  label: {
    likely: (author) => `Wahrscheinlich ${isolateBidi(author)}`,
    conditional: (author) => `${isolateBidi(author)}, falls einer von diesen`,
    leaning: (author) => `Eher ${isolateBidi(author)}`,
    tie: formatDisjunction,
    assumed: (author) => `${isolateBidi(author)}, laut Annahme`,
    uncertain: "Unsicher",
    perhapsSomeoneElse: "Vielleicht jemand anderes",
    someoneElse: "Wahrscheinlich jemand anderes",
  },
  columns: {
    conditional: "Falls einer von diesen",
    unconditional: "Wahrscheinlichkeit",
  },
  advice: (kinds, authors) =>
    `Helfen würde: ${formatDisjunction(kinds.map((kind) => ({ "longer-text": "ein längerer Text", "more-known-text": `mehr Text von ${formatConjunction(authors)}`, "another-candidate": "ein weiterer Kandidat", "background-texts": "Hintergrundtexte von Unverdächtigen" })[kind]))}.`,
  untested:
    "Es gibt zu wenige gesicherte Texte, um Publius daran zu testen; behandeln Sie diese Zahlen daher mit Vorsicht.",
  untestedSoleCandidate:
    "Bei nur einem Kandidaten kann allein der Test gegen Hintergrundtexte in der Trefferbilanz zeigen, wie weit diesen Zahlen zu trauen ist.",
  tested: ({ passages, words, right }, unit) =>
    `Im Test an ${formatPlural(passages, { one: "# zurückgehaltenen Passage", other: "# zurückgehaltenen Passagen" })} der gesicherten Texte (je etwa ${formatLength(words, unit)}) lag Publius ${formatInteger(right)}-mal richtig.`,
  assumption: {
    oneAuthor: "Angenommen wird ein einziger Autor.",
    closedSet: "Angenommen wird ein einziger Autor, und zwar einer der Kandidaten.",
    closedSoleCandidate: (author) => `Angenommen wird ein einziger Autor, und zwar ${isolateBidi(author)}.`,
    openSet: (outsiderPrior) =>
      `Angenommen wird ein einziger Autor und vorab eine Wahrscheinlichkeit von ${formatProbability(outsiderPrior)}, dass es keiner der Kandidaten ist.`,
    openSoleCandidate: (outsiderPrior, author) =>
      `Angenommen wird ein einziger Autor und vorab eine Wahrscheinlichkeit von ${formatProbability(outsiderPrior)}, dass es nicht ${isolateBidi(author)} ist.`,
  },
};
