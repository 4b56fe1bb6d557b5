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

const nameText = (title: string | undefined): string => (title === undefined ? "ce texte" : quote(title));

const nameCandidates = (count: number | undefined): string =>
  count === undefined ? "les candidats" : `ces ${formatInteger(count)} candidats`;

const nameFactor = (factor: number): string => `${formatInteger(factor)} fois`;

export const verdict: Translation["verdict"] = {
  someoneElse: "Quelqu’un d’autre",
  condition: "Si l’auteur est l’un d’eux",
  copy: {
    headline: (title) => `La formulation de ${nameText(title)} est copiée d’un texte de référence.`,
    qualification:
      "Des mots copiés ne disent rien du style. Pour tester ce texte, retirez sa copie des textes de référence.",
    label: "Copie",
  },
  notComparable: {
    headline: (title) => `Le style ne peut pas dire qui a écrit ${nameText(title)}.`,
    qualification:
      "Il est dans une autre langue, ou trop différent de tous les textes de référence. Cela ne désigne ni ne disculpe personne.",
    label: "Non comparable",
  },
  mixed: {
    headline: (title, authors) =>
      `Des parties de ${nameText(title)} désignent des auteurs différents : ${formatConjunction(authors)}.`,
    qualification:
      "Ce peut être une collaboration, ou contenir de longues citations. Aucun chiffre ne vaut pour l’ensemble.",
    label: (authors) => `Mixte (${formatConjunction(authors)})`,
  },
  which: {
    clear: (title, author, count) =>
      `Parmi ${nameCandidates(count)}, c’est ${isolateBidi(author)} qui a écrit ${nameText(title)}.`,
    conditional: (title, author, count) =>
      `Si l’auteur de ${nameText(title)} est parmi ${nameCandidates(count)}, c’est ${isolateBidi(author)}.`,
    leaning: (title, author, count) =>
      `Parmi ${nameCandidates(count)}, ${nameText(title)} penche vers ${isolateBidi(author)}, mais pas assez pour s’y fier.`,
    ahead: (title, author, count) =>
      `Le style ne dit pas qui, parmi ${nameCandidates(count)}, a écrit ${nameText(title)}, bien que le plus proche soit ${isolateBidi(author)}.`,
    tie: (title, authors, count) =>
      `Parmi ${nameCandidates(count)}, le style ne peut pas départager ${formatConjunction(authors)} pour ${nameText(title)}.`,
    open: (title, count) =>
      `Le style ne dit pas qui, parmi ${nameCandidates(count)}, a écrit ${nameText(title)}.`,
  },
  outsider: {
    likely: (title) => `Le style de ${nameText(title)} désigne quelqu’un qui n’est pas parmi ces auteurs.`,
    leaning: (title) =>
      `Le style de ${nameText(title)} penche vers quelqu’un qui n’est pas parmi ces auteurs, mais pas assez pour s’y fier.`,
    possible: (title) =>
      `Quelqu’un d’autre a au moins autant de chances que chacun de ces auteurs d’avoir écrit ${nameText(title)}.`,
  },
  sole: {
    likely: (title, author) => `Le style de ${nameText(title)} désigne nettement ${isolateBidi(author)}.`,
    leaning: (title, author) =>
      `Le style de ${nameText(title)} penche vers ${isolateBidi(author)}, mais pas assez pour s’y fier.`,
    open: (title, author) => `Le style ne dit pas si ${isolateBidi(author)} a écrit ${nameText(title)}.`,
    leaningAway: (title, author) =>
      `Le style de ${nameText(title)} penche vers quelqu’un qui n’est pas ${isolateBidi(author)}, mais pas assez pour s’y fier.`,
    excluded: (title, author) =>
      `Le style de ${nameText(title)} désigne quelqu’un qui n’est pas ${isolateBidi(author)}.`,
    assumed: (title, author) =>
      `Tous les autres étant exclus d’avance, ${nameText(title)} revient à ${isolateBidi(author)}, quel que soit son style.`,
  },
  question: {
    about: (count, total) =>
      `Pourrait-ce être quelqu’un d’autre ? Environ ${formatPlural(count, { one: "# chance", other: "# chances" })} sur ${formatInteger(total)}.`,
    below: (count, total) =>
      `Pourrait-ce être quelqu’un d’autre ? Moins de ${formatPlural(count, { one: "# chance", other: "# chances" })} sur ${formatInteger(total)}.`,
    closedSet: "Pourrait-ce être quelqu’un d’autre ? Cela a été exclu d’avance.",
  },
  chance: {
    about: (count, total) =>
      `Il y a environ ${formatPlural(count, { one: "# chance", other: "# chances" })} sur ${formatInteger(total)} que ce soit quelqu’un d’autre.`,
    above: (count, total) =>
      `Il y a plus de ${formatPlural(count, { one: "# chance", other: "# chances" })} sur ${formatInteger(total)} que ce soit quelqu’un d’autre.`,
  },
  nearest: {
    clear: (author, count) =>
      `Parmi ${nameCandidates(count)}, le plus proche est nettement ${isolateBidi(author)}.`,
    leaning: (author, count) =>
      `Parmi ${nameCandidates(count)}, ${isolateBidi(author)} est un peu plus proche que les autres.`,
    none: (count) => `Parmi ${nameCandidates(count)}, aucun ne se détache.`,
  },
  ratio: {
    even: (author) =>
      `Ce style est à peu près aussi probable chez ${isolateBidi(author)} que chez un autre écrivain du même milieu.`,
    forAuthor: {
      about: (author, factor) =>
        `Ce style est environ ${nameFactor(factor)} plus probable chez ${isolateBidi(author)} que chez un autre écrivain du même milieu.`,
      above: (author, factor) =>
        `Ce style est plus de ${nameFactor(factor)} plus probable chez ${isolateBidi(author)} que chez un autre écrivain du même milieu.`,
    },
    againstAuthor: {
      about: (author, factor) =>
        `Ce style est environ ${nameFactor(factor)} plus probable chez un autre écrivain du même milieu que chez ${isolateBidi(author)}.`,
      above: (author, factor) =>
        `Ce style est plus de ${nameFactor(factor)} plus probable chez un autre écrivain du même milieu que chez ${isolateBidi(author)}.`,
    },
  },
  wholeTextFigures: "Les chiffres s’il s’agissait de l’œuvre d’un seul auteur",
  label: {
    likely: (author) => `Probablement ${isolateBidi(author)}`,
    conditional: (author) => `${isolateBidi(author)}, si c’est l’un d’eux`,
    leaning: (author) => `Plutôt ${isolateBidi(author)}`,
    tie: formatDisjunction,
    assumed: (author) => `${isolateBidi(author)}, par hypothèse`,
    uncertain: "Incertain",
    perhapsSomeoneElse: "Peut-être quelqu’un d’autre",
    someoneElse: "Probablement quelqu’un d’autre",
  },
  columns: {
    conditional: "Si c’est l’un d’eux",
    unconditional: "Probabilité",
  },
  advice: (kinds, authors) =>
    `Ce qui aiderait : ${formatDisjunction(kinds.map((kind) => ({ "longer-text": "un texte plus long", "more-known-text": `plus de textes écrits par ${formatConjunction(authors)}`, "another-candidate": "un autre candidat", "background-texts": "des textes témoins de personnes hors de cause" })[kind]))}.`,
  untested:
    "Les textes de référence sont trop peu nombreux pour y tester Publius ; prenez donc ces chiffres avec prudence.",
  untestedSoleCandidate:
    "Avec un seul candidat, seul le test de fiabilité contre des textes témoins peut montrer jusqu’où se fier à ces chiffres.",
  tested: ({ passages, words, right }, unit) =>
    `Testé sur ${formatPlural(passages, { one: "# passage retiré", other: "# passages retirés" })} des textes de référence (d’environ ${formatLength(words, unit)}), Publius a vu juste ${formatInteger(right)} fois.`,
  assumption: {
    oneAuthor: "On suppose un seul auteur.",
    closedSet: "On suppose un seul auteur, qui est l’un des candidats.",
    closedSoleCandidate: (author) => `On suppose un seul auteur, qui est ${isolateBidi(author)}.`,
    openSet: (outsiderPrior) =>
      `On suppose un seul auteur, et une probabilité a priori de ${formatProbability(outsiderPrior)} que ce ne soit aucun des candidats.`,
    openSoleCandidate: (outsiderPrior, author) =>
      `On suppose un seul auteur, et une probabilité a priori de ${formatProbability(outsiderPrior)} que ce ne soit pas ${isolateBidi(author)}.`,
  },
};
