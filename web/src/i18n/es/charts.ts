import type { MixtureComponent } from "../../protocol/types.ts";
import {
  formatConjunction,
  formatInteger,
  formatPlural,
  formatProbability,
  formatSignificant,
  formatSupport,
  isolateBidi,
} from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatFraction, quote } from "./phrases.ts";

const nameBeta = ({ a, b }: MixtureComponent): string =>
  `Beta(${formatSignificant(a)}; ${formatSignificant(b)})`;

const countDistances = (count: number): string =>
  formatPlural(count, { one: "# distancia", other: "# distancias" });

export const charts: Translation["charts"] = {
  thisText: "Este texto",
  otherCandidates: "Otros candidatos",
  mixedNote: (authors) =>
    `Distintas partes de este texto apuntan a distintos autores, ${formatConjunction(authors)}, así que ninguna cifra vale para el conjunto.`,
  columns: {
    text: "Texto",
    texts: "Textos",
    author: "Autor",
    method: "Método",
    verdict: "Dictamen",
    probability: "Probabilidad",
    length: {
      words: "Palabras",
      characters: "Caracteres",
    },
  },
  ranking: {
    title: (title) => `¿Quién escribió ${isolateBidi(title)}?`,
    caption: "La probabilidad de que cada candidato haya escrito el texto.",
    truncatedNote: (shownCount, candidateCount) =>
      formatPlural(shownCount, {
        one: `Solo se muestra el primero de ${formatInteger(candidateCount)} candidatos.`,
        other: `Solo se muestran los # primeros de ${formatInteger(candidateCount)} candidatos.`,
      }),
    tableCaption: "Los candidatos más probables",
    candidateColumn: "Candidato",
  },
  parts: {
    title: (title) => `¿Quién escribió cada parte de ${isolateBidi(title)}?`,
    caption:
      "Cada barra es un archivo de la obra. Cuanto más largo es el color de un autor, más probable es. Cada archivo se juzga como si estuviera solo.",
    partLabel: (title, outcome) => `${isolateBidi(title)}: ${outcome}`,
    tableCaption: "Las probabilidades en cada parte",
    rowColumn: "Parte",
  },
  band: {
    title: (title) => `A lo largo de ${isolateBidi(title)}`,
    caption:
      "Cada columna es una ventana: un tramo del texto. Cuanto más alto es el color de un autor, más probable es; los colores se apilan desde abajo en el orden de la leyenda. Un cambio breve puede ser azar o una cita; uno largo, otra mano. Cada ventana se juzga como si estuviera sola.",
    skippedNote: "Un tramo que ninguna ventana cubre queda en blanco.",
    leftOutNote: "Lo que no se contó, como un pasaje compartido con un texto indubitado, queda en blanco.",
    boundaryNote: (positions) =>
      `Una línea discontinua marca cada cambio de mano, hacia el ${formatConjunction(positions.map(formatProbability))} del texto.`,
    notComparableNote: "Una ventana que no se puede comparar con los textos indubitados queda en blanco.",
    axis: "Lugar en el texto",
    startTick: "inicio",
    endTick: "final",
    windowTitle: (title, number) => `${isolateBidi(title)}, ventana ${formatInteger(number)}`,
    windowLabel: (title, outcome) => `${isolateBidi(title)}: ${outcome}`,
    tableCaption: "Las probabilidades en cada ventana",
    rowColumn: "Ventana",
  },
  features: {
    title: (title) => `Los rasgos de más peso de ${isolateBidi(title)}`,
    caption:
      "Un rasgo es una palabra, expresión o signo que se cuenta. Cuanto más larga es su barra, más pesa; también puede pesar por su ausencia.",
    rateNote: {
      words: "Las cifras son usos por cada 1000 palabras.",
      characters: "Las cifras son usos por cada 1000 caracteres.",
    },
    singleCandidateNote: (author) =>
      `Con un solo candidato, la mayor parte de la lista pueden ser diferencias respecto de ${isolateBidi(author)}, aun en un texto de ese autor.`,
    wildcardNote: "«…» representa cualquier palabra menos común.",
    quotedFeature: quote,
    pull: {
      toward: (author) => `A favor de ${isolateBidi(author)}`,
      away: (author) => `En contra de ${isolateBidi(author)}`,
    },
    weight: {
      toward: (weight, author) => `${formatSignificant(weight)} a favor de ${isolateBidi(author)}`,
      away: (weight, author) => `${formatSignificant(weight)} en contra de ${isolateBidi(author)}`,
    },
    zeroRate: "nunca",
    rateWithCount: (rate, count) => `${rate} (${formatInteger(count)})`,
    tableCaption: {
      words: "Los rasgos de más peso, con su frecuencia por cada 1000 palabras",
      characters: "Los rasgos de más peso, con su frecuencia por cada 1000 caracteres",
    },
    featureColumn: "Rasgo",
    weightColumn: "Peso",
  },
  mixture: {
    title: (title, author) => `La distancia escalada de ${isolateBidi(title)} a ${isolateBidi(author)}`,
    allHeldOut: (count) =>
      `Cada uno de los ${formatInteger(count)} textos indubitados que se pueden probar se ocultó por turno.`,
    sampleHeldOut: (heldOutCount, testableCount) =>
      `De los ${formatInteger(testableCount)} textos indubitados que se pueden probar, se ocultó por turno una muestra de ${formatInteger(heldOutCount)}.`,
    caption: (own, other, maximum) =>
      `Cada uno se midió frente a su propio autor (${countDistances(own.count)}) y frente a los demás (${countDistances(other.count)}). Una distancia escalada es la distancia del método dividida por la mayor de ellas, ${formatSignificant(maximum)}. Las barras muestran dónde cayeron las distancias escaladas. Las curvas suavizan las barras; son ${nameBeta(own)} y ${nameBeta(other)}. Según la figura 4 de Savoy.`,
    axis: "Distancia escalada: a la izquierda, más parecido",
    offScaleMarker: (distance) => `Este texto, en ${formatSignificant(distance)} →`,
    ownCurve: "Textos indubitados a su propio autor",
    otherCurve: "Textos indubitados a otros autores",
    supportArea: (support) => `Apoyo: ${formatSupport(support)}`,
    supportAgainstArea: (support) => `Apoyo en contra: ${formatSupport(support)}`,
    tableCaption: "La densidad de las distancias escaladas de los textos indubitados en cada tramo",
    binColumn: "Distancia escalada",
    ownColumn: "A su propio autor",
    otherColumn: "A otros autores",
    bin: (low, high) => `de ${formatSignificant(low)} a ${formatSignificant(high)}`,
    textBinNote: (distance) => `este texto está en ${formatSignificant(distance)}`,
  },
  accuracy: {
    axis: "Respuestas correctas",
    minTick: "nada",
    maxTick: "todo",
    column: "Correctas",
    pointLabel: (rate) => `Aciertos: ${formatFraction(rate)}`,
    intervalNote:
      "Cada línea vertical es un intervalo del 95 %: el margen en el que probablemente está la tasa real.",
  },
  reliability: {
    title: "¿Se cumplen las probabilidades?",
    caption:
      "Los textos probados se agrupan por la probabilidad dada a su primer candidato, descartada «otra persona». En la línea discontinua, las respuestas con un 80 % aciertan el 80 % de las veces.",
    axis: "Probabilidad declarada",
    underconfident: "demasiado cauto",
    overconfident: "demasiado seguro",
    tableCaption: "Respuestas correctas, según la probabilidad declarada",
  },
  lengths: {
    title: "Acierto según la longitud del texto",
    caption: "De los textos ocultos se extrajeron y atribuyeron pasajes de cada longitud.",
    axis: {
      words: "Palabras del pasaje",
      characters: "Caracteres del pasaje",
    },
    tableCaption: "Respuestas correctas, según la longitud del pasaje",
  },
  confusion: {
    title: "Quién se confunde con quién",
    caption:
      "En esta matriz de confusión, cada fila contiene los textos de un autor, bajo el autor al que se atribuyeron. Los aciertos están en la diagonal; los errores, en negrita.",
    truncatedNote: (authorCount) =>
      `Muestra los ${formatInteger(authorCount)} autores de los errores más comunes; la tabla los contiene todos.`,
    actualAxis: "Autor verdadero",
    predictedAxis: "Atribuido a",
    cell: ({ actual, guessed, count }) =>
      formatPlural(count, {
        one: `# texto de ${isolateBidi(actual)}, atribuido a ${isolateBidi(guessed)}`,
        other: `# textos de ${isolateBidi(actual)}, atribuidos a ${isolateBidi(guessed)}`,
      }),
    tableCaption: "Los textos de cada autor según el autor al que se atribuyeron, con los errores primero",
  },
  robustness: {
    title: (title) => `El autor más próximo a ${isolateBidi(title)} según cada método`,
    caption:
      "Cada celda señala al candidato más próximo, por débil que sea el caso; no puede señalar a «otra persona». Un método que elige sus propias palabras tiene una sola celda. Los métodos cuentan casi las mismas palabras, así que no son testigos independientes.",
    axis: {
      words: "Palabras más comunes contadas",
      characters: "Caracteres más comunes contados",
    },
    legendItem: (author, cellCount) =>
      `${isolateBidi(author)}, ${formatPlural(cellCount, { one: "# celda", other: "# celdas" })}`,
    tableCaption: {
      words: "El autor más próximo, por método y número de palabras más comunes",
      characters: "El autor más próximo, por método y número de caracteres más comunes",
    },
  },
};
