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

const nameText = (title: string | undefined): string => (title === undefined ? "este texto" : quote(title));

const nameCandidates = (count: number | undefined): string =>
  count === undefined ? "los candidatos" : `estos ${formatInteger(count)} candidatos`;

const nameFactor = (factor: number): string => `${formatInteger(factor)} veces`;

export const verdict: Translation["verdict"] = {
  someoneElse: "Otra persona",
  condition: "Si el autor es uno de estos",
  copy: {
    headline: (title) => `La redacción de ${nameText(title)} es copia de un texto indubitado.`,
    qualification:
      "Las palabras copiadas no dicen nada del estilo. Para examinar este texto, quite su copia de los textos indubitados.",
    label: "Copia",
  },
  notComparable: {
    headline: (title) => `El estilo no puede decir quién escribió ${nameText(title)}.`,
    qualification:
      "Está en otro idioma o difiere demasiado de todos los textos indubitados. Eso no señala ni descarta a nadie.",
    label: "No comparable",
  },
  mixed: {
    headline: (title, authors) =>
      `Distintas partes de ${nameText(title)} apuntan a distintos autores: ${formatConjunction(authors)}.`,
    qualification:
      "Puede ser una colaboración o contener citas extensas. Ninguna cifra vale para el conjunto.",
    label: (authors) => `Mixto (${formatConjunction(authors)})`,
  },
  which: {
    clear: (title, author, count) =>
      `De ${nameCandidates(count)}, fue ${isolateBidi(author)} quien escribió ${nameText(title)}.`,
    conditional: (title, author, count) =>
      `Si uno de ${nameCandidates(count)} escribió ${nameText(title)}, fue ${isolateBidi(author)}.`,
    leaning: (title, author, count) =>
      `Entre ${nameCandidates(count)}, ${nameText(title)} se inclina hacia ${isolateBidi(author)}, pero no lo bastante para fiarse.`,
    ahead: (title, author, count) =>
      `El estilo no resuelve cuál de ${nameCandidates(count)} escribió ${nameText(title)}, aunque ${isolateBidi(author)} es el más próximo.`,
    tie: (title, authors, count) =>
      `De ${nameCandidates(count)}, el estilo no permite elegir entre ${formatConjunction(authors)} para ${nameText(title)}.`,
    open: (title, count) =>
      `El estilo no resuelve cuál de ${nameCandidates(count)} escribió ${nameText(title)}.`,
  },
  outsider: {
    likely: (title) => `El estilo de ${nameText(title)} apunta a alguien que no está entre estos autores.`,
    leaning: (title) =>
      `El estilo de ${nameText(title)} se inclina hacia alguien que no está entre estos autores, pero no lo bastante para fiarse.`,
    possible: (title) =>
      `Que otra persona escribiera ${nameText(title)} es al menos tan probable como que lo hiciera cualquiera de estos autores.`,
  },
  sole: {
    likely: (title, author) => `El estilo de ${nameText(title)} apunta claramente a ${isolateBidi(author)}.`,
    leaning: (title, author) =>
      `El estilo de ${nameText(title)} se inclina hacia ${isolateBidi(author)}, pero no lo bastante para fiarse.`,
    open: (title, author) => `El estilo no resuelve si ${isolateBidi(author)} escribió ${nameText(title)}.`,
    leaningAway: (title, author) =>
      `El estilo de ${nameText(title)} se inclina hacia alguien distinto de ${isolateBidi(author)}, pero no lo bastante para fiarse.`,
    excluded: (title, author) =>
      `El estilo de ${nameText(title)} apunta a alguien distinto de ${isolateBidi(author)}.`,
    assumed: (title, author) =>
      `Descartados de antemano todos los demás, ${nameText(title)} corresponde a ${isolateBidi(author)}, sea cual sea su estilo.`,
  },
  question: {
    about: (count, total) =>
      `¿Podría ser otra persona? Más o menos en ${formatInteger(count)} de cada ${formatInteger(total)} casos.`,
    below: (count, total) =>
      `¿Podría ser otra persona? En menos de ${formatInteger(count)} de cada ${formatInteger(total)} casos.`,
    closedSet: "¿Podría ser otra persona? Se descartó de antemano.",
  },
  chance: {
    about: (count, total) =>
      `La probabilidad de que sea otra persona es de aproximadamente ${formatInteger(count)} entre ${formatInteger(total)}.`,
    above: (count, total) =>
      `La probabilidad de que sea otra persona es de más de ${formatInteger(count)} entre ${formatInteger(total)}.`,
  },
  nearest: {
    clear: (author, count) =>
      `De ${nameCandidates(count)}, ${isolateBidi(author)} es claramente el más próximo.`,
    leaning: (author, count) =>
      `De ${nameCandidates(count)}, ${isolateBidi(author)} está algo más próximo que los demás.`,
    none: (count) => `De ${nameCandidates(count)}, ninguno destaca.`,
  },
  ratio: {
    even: (author) =>
      `El estilo es más o menos igual de probable en ${isolateBidi(author)} que en otro escritor del mismo círculo.`,
    forAuthor: {
      about: (author, factor) =>
        `El estilo es unas ${nameFactor(factor)} más probable en ${isolateBidi(author)} que en otro escritor del mismo círculo.`,
      above: (author, factor) =>
        `El estilo es más de ${nameFactor(factor)} más probable en ${isolateBidi(author)} que en otro escritor del mismo círculo.`,
    },
    againstAuthor: {
      about: (author, factor) =>
        `El estilo es unas ${nameFactor(factor)} más probable en otro escritor del mismo círculo que en ${isolateBidi(author)}.`,
      above: (author, factor) =>
        `El estilo es más de ${nameFactor(factor)} más probable en otro escritor del mismo círculo que en ${isolateBidi(author)}.`,
    },
  },
  wholeTextFigures: "Las cifras si fuera obra de un solo autor",
  label: {
    likely: (author) => `Probablemente ${isolateBidi(author)}`,
    conditional: (author) => `${isolateBidi(author)}, si es uno de estos`,
    leaning: (author) => `Se inclina hacia ${isolateBidi(author)}`,
    tie: formatDisjunction,
    assumed: (author) => `${isolateBidi(author)}, por hipótesis`,
    uncertain: "Incierto",
    perhapsSomeoneElse: "Quizá otra persona",
    someoneElse: "Probablemente otra persona",
  },
  columns: {
    conditional: "Si es uno de estos",
    unconditional: "Probabilidad",
  },
  advice: (kinds, authors) =>
    `Qué ayudaría: ${formatDisjunction(kinds.map((kind) => ({ "longer-text": "un texto más largo", "more-known-text": `más escritos de ${formatConjunction(authors)}`, "another-candidate": "otro candidato", "background-texts": "textos de contraste de personas que no sean sospechosas" })[kind]))}.`,
  untested:
    "Hay muy pocos textos indubitados para probar Publius con ellos, así que tome estas cifras con cautela.",
  untestedSoleCandidate:
    "Con un solo candidato, solo la prueba de fiabilidad frente a textos de contraste puede mostrar hasta dónde fiarse de estas cifras.",
  tested: ({ passages, words, right }, unit) =>
    `Probado con ${formatPlural(passages, { one: "# pasaje reservado", other: "# pasajes reservados" })} de los textos indubitados (de ${formatLength(words, unit)} aproximadamente), Publius acertó ${formatPlural(right, { one: "# vez", other: "# veces" })}.`,
  assumption: {
    oneAuthor: "Se supone un solo autor.",
    closedSet: "Se supone un solo autor, que es uno de los candidatos.",
    closedSoleCandidate: (author) => `Se supone un solo autor, que es ${isolateBidi(author)}.`,
    openSet: (outsiderPrior) =>
      `Se supone un solo autor y una probabilidad previa del ${formatProbability(outsiderPrior)} de que no sea ninguno de los candidatos.`,
    openSoleCandidate: (outsiderPrior, author) =>
      `Se supone un solo autor y una probabilidad previa del ${formatProbability(outsiderPrior)} de que no sea ${isolateBidi(author)}.`,
  },
};
