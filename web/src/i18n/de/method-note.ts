import type { Method } from "../../protocol/types.ts";
import { formatExact, formatInteger, formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";
import { nameUnits, quote } from "./phrases.ts";

const MEASURES: Record<Method, string> = {
  recommended:
    "mit seiner empfohlenen Methode, einem linearen Modell (Kernel-Ridge-Regression), das auf den Häufigkeiten von Wörtern, Satzzeichen, Wortpaaren und Zeichenfolgen in den gesicherten Texten trainiert wurde",
  delta: "mit Delta (Burrows 2002), der mittleren Differenz standardisierter Häufigkeiten",
  kld: "mit der Kullback-Leibler-Divergenz (Zhao und Zobel 2007)",
  labbe: "mit der intertextuellen Distanz (Labbé 2007)",
  bayes: "mit einem naiven Bayes-Modell (Mitchell 1997)",
  unigram: "mit einem Unigramm-Sprachmodell je Autor (Tür o. J.)",
  "cosine-delta":
    "mit Kosinus-Delta, einer Variante von Delta (Burrows 2002), wie das R-Paket stylo sie definiert",
  eder: "mit Eders Delta, einer Variante von Delta (Burrows 2002), wie das R-Paket stylo sie definiert",
  argamon: "mit Argamons Delta, einer Variante von Delta (Burrows 2002), wie das R-Paket stylo sie definiert",
  minmax: "mit der Min-Max-Distanz, wie das R-Paket stylo sie definiert",
  impostors:
    "mit der Impostor-Methode (Koppel und Winter 2014), in 100 Durchläufen von Delta (Burrows 2002) mit je der Hälfte der Merkmale und der Texte der anderen Autoren",
};

export const methodNote: Translation["methodNote"] = {
  comparison: (version, method) =>
    `Publius ${version} verglich jeden fraglichen Text mit den gesicherten Texten jedes Kandidaten, und zwar ${MEASURES[method]}.`,
  features: {
    builtInList: (units, name) =>
      `Gezählt wurden die ${nameUnits(units)} der eingebauten Liste ${quote(name)}.`,
    customList: (units, count) =>
      `Gezählt wurden ${nameUnits(units)} aus einer Liste mit ${formatPlural(count, { one: "# Eintrag", other: "# Einträgen" })}.`,
    mostFrequent: (units, count) =>
      `Gezählt wurden die ${formatInteger(count)} häufigsten ${nameUnits(units)}.`,
    all: (units) => `Gezählt wurden alle ${nameUnits(units)}.`,
  },
  sharedPassages: {
    ignore: "Passagen, die in mehreren Texten stehen, etwa Zitate und Fußzeilen, wurden ausgelassen.",
    keep: "Passagen, die in mehreren Texten stehen, etwa Zitate und Fußzeilen, wurden mitgezählt.",
  },
  conventions: {
    auto: "Wo sich die Texte in Großschreibung, Akzenten, Zeichensetzung oder Orthografie unterschieden, wurden sie anhand dessen verglichen, was ihnen gemeinsam ist.",
    keep: "Unterschiede in den Konventionen der Texte bei Großschreibung, Akzenten, Zeichensetzung und Orthografie wurden nicht ausgeglichen.",
  },
  calibration:
    "Die Werte wurden von einem neuronalen Netz in Likelihood-Quotienten und Wahrscheinlichkeiten umgerechnet, das sich auf Versuche mit zurückgehaltenen Passagen der gesicherten Texte stützt und vorab an simulierten Fällen aus anderen Korpora trainiert wurde.",
  closedSet: "Es wurde angenommen, dass der Autor einer der Kandidaten ist.",
  openSet: (outsiderPrior) =>
    `Dass der Autor keiner der Kandidaten ist, erhielt eine A-priori-Wahrscheinlichkeit von ${formatExact(outsiderPrior)}.`,
  supports:
    "Die Stützungen stammen aus zwei Beta-Verteilungen, die an die Distanzen der gesicherten Texte zu ihren eigenen und zu anderen Autoren angepasst wurden (Savoy 2015).",
  accuracy:
    "Die Trefferquote wurde gemessen, indem jedes gesicherte Werk der Reihe nach verdeckt wurde; die Intervalle sind 95-%-Intervalle nach Wilson.",
  caveat:
    "Stil ist ein Indiz und kein Beweis: Gattungswechsel, Übersetzung, Lektorat oder bewusste Verstellung können jeweils irreführen.",
};
