import type { Method } from "../../protocol/types.ts";
import { formatExact, formatInteger, formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";
import { nameUnits, quote } from "./phrases.ts";

const MEASURES: Record<Method, string> = {
  recommended:
    "su método recomendado, un modelo lineal (regresión ridge con núcleo) entrenado con las frecuencias de palabras, puntuación, pares de palabras y secuencias de caracteres de los textos indubitados",
  delta: "la Delta (Burrows 2002), la diferencia media entre frecuencias estandarizadas",
  kld: "la divergencia de Kullback-Leibler (Zhao y Zobel 2007)",
  labbe: "la distancia intertextual (Labbé 2007)",
  bayes: "un modelo bayesiano ingenuo (Mitchell 1997)",
  unigram: "un modelo de lenguaje de unigramas para cada autor (Tür s. f.)",
  "cosine-delta":
    "la Delta del coseno, una variante de la Delta (Burrows 2002), tal como la define el paquete stylo de R",
  eder: "la Delta de Eder, una variante de la Delta (Burrows 2002), tal como la define el paquete stylo de R",
  argamon:
    "la Delta de Argamon, una variante de la Delta (Burrows 2002), tal como la define el paquete stylo de R",
  minmax: "la distancia mín-máx, tal como la define el paquete stylo de R",
  impostors:
    "el método de los impostores (Koppel y Winter 2014), en 100 iteraciones de la Delta (Burrows 2002) con la mitad de los rasgos y la mitad de los textos de los demás autores",
};

export const methodNote: Translation["methodNote"] = {
  comparison: (version, method) =>
    `Publius ${version} comparó cada texto dubitado con los textos indubitados de cada candidato mediante ${MEASURES[method]}.`,
  features: {
    builtInList: (units, name) =>
      `Se contaron las unidades (${nameUnits(units)}) de la lista incorporada ${quote(name)}.`,
    customList: (units, count) =>
      `Se contó una lista de ${formatPlural(count, { one: "# unidad", other: "# unidades" })} (${nameUnits(units)}).`,
    mostFrequent: (units, count) =>
      `Se contaron las ${formatInteger(count)} unidades más frecuentes (${nameUnits(units)}).`,
    all: (units) => `Se contaron todas las unidades (${nameUnits(units)}).`,
  },
  sharedPassages: {
    ignore: "Se excluyeron los pasajes presentes en varios textos, como citas y pies de página.",
    keep: "Se contaron los pasajes presentes en varios textos, como citas y pies de página.",
  },
  conventions: {
    auto: "Cuando los textos diferían en mayúsculas, acentos, puntuación u ortografía, se compararon por lo que tienen en común.",
    keep: "No se igualaron las diferencias entre las convenciones de mayúsculas, acentos, puntuación y ortografía de los textos.",
  },
  calibration:
    "Las puntuaciones se convirtieron en razones de verosimilitud y probabilidades mediante una red neuronal que se basa en ensayos con pasajes reservados de los textos indubitados y que se entrenó de antemano con casos simulados de otros corpus.",
  closedSet: "Se supuso que el autor es uno de los candidatos.",
  openSet: (outsiderPrior) =>
    `A que el autor no sea ninguno de los candidatos se le dio una probabilidad a priori de ${formatExact(outsiderPrior)}.`,
  supports:
    "Los apoyos proceden de dos distribuciones beta, ajustadas a las distancias de los textos indubitados a su propio autor y a los demás (Savoy 2015).",
  accuracy:
    "El acierto se midió ocultando por turno cada obra indubitada; los intervalos son intervalos de Wilson del 95 %.",
  caveat:
    "El estilo es un indicio y no una prueba: un cambio de género, una traducción, una revisión o un disfraz deliberado pueden inducir a error.",
};
