import { formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";

export const results: Translation["results"] = {
  heading: "Resultados",
  tabs: {
    verdict: "Dictamen",
    evidence: "Indicios",
    record: "Fiabilidad",
    rolling: "A lo largo del texto",
    explore: "Explorar",
    tables: "Tablas",
    export: "Exportar",
  },
  method: (methodName, changedCount) =>
    changedCount === 0
      ? `Método: ${methodName}`
      : `Método: ${methodName}, con ${formatPlural(changedCount, { one: "# ajuste cambiado", other: "# ajustes cambiados" })}`,
  resetSettings: "Usar los ajustes recomendados",
  textMenu: "Sobre el texto",
  nextStep: {
    analyzing: "Sopesando los textos…",
    noWords: "Los textos aún no tienen palabras que Publius pueda contar.",
    addQuestioned: "Añada ahora el texto dubitado y el dictamen aparecerá aquí.",
    trackRecordHint: "Mientras tanto, puede ver cómo de bien distingue Publius a estos autores.",
    showTrackRecord: "Ver la fiabilidad",
    exploreHint: "Para ver cómo se agrupan los textos no hacen falta autores ni un texto dubitado.",
    showExplore: "Explorar los textos",
    labelTexts: "Indique quién escribió los textos que esperan autor.",
    includeAuthor: "Todos los autores están apartados. Añada otro, o abra uno y marque «Es candidato».",
    addKnown: "Añada ahora escritos de cada persona que pudo haberlo escrito.",
  },
  primer: [
    {
      heading: "Hábitos, no temas",
      body: "Los escritores difieren en pequeñeces que apenas notan: «quizá» o «tal vez», «pero» o «mas», dónde caen las comas. Publius las cuenta.",
    },
    {
      heading: "Una respuesta, con su duda",
      body: "Cada candidato recibe una probabilidad, y también alguien en quien usted no ha pensado. Cuando el estilo no basta, Publius lo dice.",
    },
    {
      heading: "Qué hace falta",
      body: "Unos miles de palabras de cada candidato, del mismo tipo que el texto dudoso: cartas para una carta, verso para el verso. Sirve cualquier idioma.",
    },
  ],
  closedSet: "El autor es con certeza uno de estos",
  showEvidence: "¿Por qué? Ver los indicios",
  showMixedPassages: "Ver dónde",
  readText: "Leer el texto",
  secondOpinion: "Una segunda opinión: la medida de certeza de Savoy y sus cuatro métodos",
  barsLabels: {
    candidates: "La probabilidad de que cada uno sea el autor",
    someoneElse: "La probabilidad de que el autor no sea ningún candidato",
  },
  moreBars: (count) =>
    formatPlural(count, { one: "El siguiente candidato", other: "Los # candidatos siguientes" }),
  moreBarsLabel: "Candidatos menos probables",
  table: {
    caption: "Todos los textos dubitados. Elija uno para ver su dictamen.",
    text: "Texto",
    verdict: "Dictamen",
  },
  ask: {
    heading: "¿Quién escribió esto?",
    candidates: "Los candidatos",
    loading: "Descargando los escritos de los autores…",
    noCorpus: "No hay escritos de autores cargados.",
    placeholder: "Pegue aquí un texto. Lo ideal son varios párrafos o más.",
    trySample: "Ejemplos:",
    privacy: "Su texto no sale de este navegador.",
    verdictHeading: "El dictamen",
  },
};
