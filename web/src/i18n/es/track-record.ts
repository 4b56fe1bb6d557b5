import { formatInteger, formatPercent, formatPlural, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatEstimate, formatFraction, formatLength } from "./phrases.ts";

export const trackRecord: Translation["trackRecord"] = {
  heading: "¿Con qué frecuencia acierta con sus textos?",
  accuracy: (rate) =>
    `El verdadero autor quedó primero en ${formatFraction(rate)} textos indubitados: ${formatEstimate(rate)}.`,
  procedure:
    "Cada texto indubitado se ocultó por turno, con el resto de su obra, y se atribuyó a partir de los demás. Es la validación dejando uno fuera. Una obra en varios archivos, o un texto y sus copias, cuenta una vez. Entre paréntesis figura un intervalo del 95 %: el margen en el que probablemente está la tasa real. Un texto dubitado de otro género o época puede salir peor parado.",
  singleCandidate:
    "Con un solo candidato no hay con quién confundirlo, así que esta prueba no demostraría nada. Añada textos de contraste u otro autor.",
  untested: (count) =>
    `${formatPlural(count, { one: "No se pudo probar # texto", other: "No se pudieron probar # textos" })}, a falta de otra obra del mismo autor.`,
  closedSetNote:
    "Ha descartado a «otra persona», así que la última fila muestra qué ocurriría si eso fuera un error.",
  summary: {
    caption: "La fiabilidad, en resumen",
    measureColumn: "Con qué frecuencia",
    accuracy: "El verdadero autor quedó primero",
    likelyRight: (threshold) => `Un dictamen firme (${formatPercent(threshold)} o más) fue correcto`,
    framed: "Retirado el verdadero autor, un dictamen firme señaló a otro",
  },
  lengths: {
    heading: "¿Es mi texto lo bastante largo?",
    tooShort: "Los textos indubitados son demasiado cortos para extraer pasajes.",
    tested: (textLength, { words, right }, unit) =>
      `Este texto tiene ${formatLength(textLength, unit)}. Con ${formatLength(words, unit)}, ${formatFraction(right)} respuestas fueron correctas: ${formatEstimate(right)}.`,
    shorterThanTested: (textLength, unit) =>
      `Este texto tiene ${formatLength(textLength, unit)}, menos que cualquier pasaje probado, así que espere resultados peores que los del gráfico.`,
  },
  confusion: {
    heading: "¿Quién se confunde con quién?",
    instructions: "Elija una celda para ver sus textos.",
  },
  authors: {
    heading: "Autor por autor",
    introduction:
      "*Exhaustividad*: cuántos de los textos del autor se reconocieron. *Precisión*: cuántos de los textos atribuidos al autor eran realmente suyos.",
    tableCaption: "Exhaustividad y precisión por autor",
    recallColumn: "Exhaustividad",
    precisionColumn: "Precisión",
  },
  robustness: {
    heading: (title) => `¿Depende del método la respuesta para ${isolateBidi(title)}?`,
    start: "Probar todos los métodos con este texto",
    unanimous: (author, trialCount) =>
      `${isolateBidi(author)} es el más próximo en los ${formatInteger(trialCount)} ensayos.`,
    divided: (author, winCount, trialCount) =>
      `${isolateBidi(author)} es el más próximo en ${formatInteger(winCount)} de ${formatInteger(trialCount)} ensayos. Cuanto más cambia la respuesta, menos confianza merece.`,
  },
  methods: {
    heading: "Comparación de todos los métodos",
    introduction:
      "Respuestas correctas en la misma prueba, como en las tablas 1 y 3 de Savoy. Sus dos reglas solo responden cuando un texto está tan cerca de su autor más próximo como suele estarlo del verdadero, y dejan el resto sin decidir.",
    start: "Probar todos los métodos",
    tableCaption: "Respuestas correctas con cada método",
    accuracyColumn: "Todos los textos",
    ruleNote: (rate, undecidedCount) =>
      `${formatEstimate(rate)}; ${formatInteger(undecidedCount)} sin decidir`,
    noneDecided: "ninguno decidido",
    summariesHeading: "Qué hace cada método",
  },
};
