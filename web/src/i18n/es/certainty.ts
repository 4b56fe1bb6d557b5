import { formatExact, formatSignificant, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

const RULES_CAVEAT = "Ambas reglas son prudentes y dejan sin decidir muchas respuestas correctas.";

export const certainty: Translation["certainty"] = {
  heading: "¿Es el parecido tan estrecho como de costumbre?",
  introduction:
    "Una *distancia* resume en un número cuánto difiere un texto de los escritos de un autor. La prueba de Jacques Savoy comprueba si este texto está tan cerca de su autor más próximo como los textos indubitados del suyo. Usa una *distancia escalada*, en la que la mayor entre los textos indubitados vale 1.",
  notComparable:
    "Este texto no se puede comparar con los indubitados, así que nada de lo que sigue identifica a su autor.",
  tooFewTexts:
    "Hay muy pocos textos indubitados para mostrar qué es lo habitual. Añada más, de dos autores como mínimo.",
  support: {
    name: "Apoyo",
    meaning:
      "La proporción de textos que están al menos a esta distancia de su verdadero autor. Cuanto más alto, mejor. No es la probabilidad de acertar: cerca de la mitad de las atribuciones correctas obtienen menos de 0,5.",
  },
  supportAgainst: {
    name: "Apoyo en contra",
    meaning:
      "La proporción de distancias a un autor equivocado que son al menos así de cortas. Cuanto más bajo, mejor.",
  },
  decided: "Decidido",
  undecided: "Sin decidir",
  meanRule: {
    name: "Regla de la media",
    accepted: (distance, mean, author) =>
      `La distancia escalada de este texto, ${formatSignificant(distance)}, es inferior a la media de un autor verdadero, ${formatSignificant(mean)}, así que la regla acepta a ${isolateBidi(author)}.`,
    rejected: (distance, mean) =>
      `La distancia escalada de este texto, ${formatSignificant(distance)}, no es inferior a la media de un autor verdadero, ${formatSignificant(mean)}, así que la regla no señala a nadie.`,
  },
  supportRule: {
    name: "Regla del apoyo",
    accepted: (threshold, author) =>
      `El apoyo alcanza ${formatExact(threshold)}, así que la regla acepta a ${isolateBidi(author)}. ${RULES_CAVEAT}`,
    rejected: (threshold) =>
      `El apoyo no llega a ${formatExact(threshold)}, así que la regla no señala a nadie. ${RULES_CAVEAT}`,
  },
  thresholdField: "Umbral de la regla del apoyo",
  sideBySide: {
    heading: "Los cuatro métodos de Savoy, frente a frente",
    introduction:
      "El autor más próximo según cuatro medidas clásicas de distancia, cada una con su apoyo, como en su tabla 5. Un asterisco marca las respuestas que acepta la regla del apoyo. Estos métodos siempre señalan a uno de los candidatos.",
    start: "Ejecutar los cuatro métodos",
    singleCandidate: "Necesitan dos candidatos como mínimo.",
    tableCaption: "El autor más próximo y el apoyo según cada uno de los cuatro métodos de Savoy",
    notComparable: "no comparable",
  },
};
