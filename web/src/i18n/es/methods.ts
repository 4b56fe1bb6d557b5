import type { Translation } from "../translations.ts";

export const methods: Translation["methods"] = {
  recommended: {
    name: "Recomendado",
    summary:
      "Pondera a la vez palabras, pares de palabras, secuencias de letras y puntuación, y aprende de los textos indubitados cuáles distinguen a los autores.",
  },
  delta: {
    name: "Delta de Burrows",
    summary:
      "Mide cuánto se aparta la frecuencia de cada palabra común de la del autor, en relación con su variación habitual, y calcula la media.",
  },
  kld: {
    name: "Kullback-Leibler",
    summary: "Mide cuán sorprendente sería la mezcla de palabras comunes del texto si procediera del autor.",
  },
  labbe: {
    name: "Distancia de Labbé",
    summary:
      "Reduce el texto y los escritos del autor a una misma longitud y cuenta la proporción de palabras en que difieren.",
  },
  bayes: {
    name: "Bayes ingenuo",
    summary: "Estima, una por una, la probabilidad de que el autor use cada palabra común del texto.",
  },
  unigram: {
    name: "Modelo de unigramas de Tür",
    summary:
      "Estima la probabilidad de que el autor use cada palabra del texto, salvo las más comunes, por lo que también sigue el tema.",
  },
  "cosine-delta": {
    name: "Delta del coseno",
    summary:
      "Comprueba si el texto y el autor prefieren y evitan las mismas palabras comunes, sin importar en qué grado.",
  },
  eder: {
    name: "Delta de Eder",
    summary: "Es la Delta de Burrows con más peso en las palabras más comunes.",
  },
  argamon: {
    name: "Delta de Argamon",
    summary: "Es la Delta de Burrows con más peso en las mayores diferencias.",
  },
  minmax: {
    name: "Mín-máx",
    summary: "Mide lo poco que se solapan las frecuencias de palabras comunes del texto con las del autor.",
  },
  impostors: {
    name: "Impostores",
    summary:
      "Pregunta cien veces, cada una con una mitad aleatoria de las palabras comunes, si el autor está más cerca que los demás escritores. Necesita textos de contraste u otros candidatos.",
  },
};
