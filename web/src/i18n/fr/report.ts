import { formatDate, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const report: Translation["report"] = {
  documentTitle: (title) => `${title} : rapport d’attribution`,
  corpusTitle: "Exploration d’un corpus",
  corpusByline: (version, date) => `Rapport stylométrique · Publius ${version} · ${formatDate(date)}`,
  byline: (version, date) => `Rapport d’attribution · Publius ${version} · ${formatDate(date)}`,
  headings: {
    verdict: "Verdict",
    results: "Tous les textes en question",
    evidence: "Indices",
    trackRecord: "Fiabilité",
    explore: "Exploration",
    method: "Méthode",
    settings: "Réglages",
    texts: "Textes",
  },
  testName: "Le test",
  omitted: (name, reason) => `${name} : partie omise. ${reason}`,
  partTitle: (work, title) => `${isolateBidi(work)} : ${isolateBidi(title)}`,
  checksumNote:
    "Une somme de contrôle est une empreinte qui change à la moindre modification d’un texte. Celles-ci portent sur chaque texte tel que Publius l’a lu, en UTF-8 : identique à son fichier dans l’étude enregistrée.",
  resultsTable: {
    caption: "Tous les textes en question",
    lengthColumn: "Longueur",
    firstColumn: "Premier candidat",
    ratioColumn: "Log₁₀ du rapport",
  },
  settingsTable: {
    caption: "Les réglages employés",
    nameColumn: "Réglage",
    valueColumn: "Valeur",
  },
  textsTable: {
    caption: "Chaque texte employé, avec sa somme de contrôle",
    authorColumn: "Auteur ou rôle",
    checksumColumn: "SHA-256",
    role: {
      questioned: "(en question)",
      background: "(témoin)",
    },
  },
};
