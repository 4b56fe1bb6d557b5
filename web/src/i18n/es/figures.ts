import type { Linkage } from "../../protocol/types.ts";
import {
  formatConjunction,
  formatExact,
  formatHundredths,
  formatInteger,
  formatPercent,
  formatPlural,
  formatProportion,
  formatSignificant,
  isolateBidi,
} from "../format.ts";
import type { Translation } from "../translations.ts";
import { methods } from "./methods.ts";
import { countTexts, nameUnits, nameVariable, quote } from "./phrases.ts";

const LINKAGES: Record<Linkage, string> = {
  ward: "con el método de Ward",
  average: "con enlace promedio",
  complete: "con enlace completo",
  single: "con enlace simple",
};

const ZETA_NAMES = { craig: "Zeta de Craig", eder: "Zeta de Eder" };

const nameAgainst = (against: string | null): string =>
  against === null ? "los demás textos" : isolateBidi(against);

const countSlices = (count: number): string =>
  formatPlural(count, { one: "# segmento", other: "# segmentos" });

export const figures: Translation["figures"] = {
  variableName: nameVariable,
  groups: {
    author: "Autor",
    names: {
      missing: "Sin autor",
      background: "Contraste",
      questioned: "En cuestión",
    },
    noValue: "Sin indicar",
    range: (first, last) => `de ${first} a ${last}`,
    textLabel: {
      known: (title, author) => `${isolateBidi(author)}, ${isolateBidi(title)}`,
      questioned: (title) => `${isolateBidi(title)} (dubitado)`,
      background: (title) => `${isolateBidi(title)} (contraste)`,
    },
  },
  counting: {
    distance: (method) => `Distancia: ${methods?.[method]?.name}.`,
    frequentFeatures: (units, min, max) =>
      `Rasgos: ${min === max ? `las ${formatInteger(max)}` : `de las ${formatInteger(min)} a las ${formatInteger(max)}`} unidades más frecuentes (${nameUnits(units)}).`,
    listedFeatures: (units, count) =>
      `Rasgos: una lista de ${formatPlural(count, { one: "# unidad", other: "# unidades" })} (${nameUnits(units)}).`,
    characterNote: "En el idioma de estos textos, cada carácter cuenta como una palabra.",
    punctuation: "También se cuentan los signos de puntuación.",
    leaveOut: (list) =>
      typeof list === "string"
        ? `Se excluye la lista incorporada ${quote(list)}.`
        : formatPlural(list.length, {
            one: "Se excluye # palabra de la lista.",
            other: "Se excluyen # palabras de la lista.",
          }),
    culling: (share) => `Criba: ${formatPercent(share)}.`,
    filter: (conditions) =>
      `Los textos se filtran por ${conditions.length > 6 ? `${formatInteger(conditions.length)} condiciones` : formatConjunction(conditions.map(quote))}.`,
    shownGroups: (column, names) =>
      `Solo se incluyen estos valores de ${quote(column)}: ${formatConjunction(names)}.`,
    hiddenGroups: (column, names) =>
      `Se excluyen estos valores de ${quote(column)}: ${formatConjunction(names)}.`,
    split: {
      act: "Cada acto es un texto.",
      scene: "Cada escena es un texto.",
      chapter: "Cada capítulo es un texto.",
      speaker: "Los parlamentos de cada personaje son un texto.",
    },
    consecutiveSamples: (size) => `Los textos son muestras consecutivas de ${formatInteger(size)} palabras.`,
    randomSamples: (size, seed) =>
      `Los textos son muestras aleatorias de ${formatInteger(size)} palabras${seed === undefined ? "" : ` (semilla ${seed})`}.`,
    grouping: (name) => `Los colores y las formas muestran ${quote(name)}.`,
  },
  tree: {
    title: "Los textos en forma de árbol",
    consensusTitle: "El árbol de consenso de los textos",
    method: (textCount, linkage) =>
      `Análisis de conglomerados de ${countTexts(textCount)}, ${LINKAGES[linkage]}.`,
    consensusMethod: (textCount, treeCount, linkage) =>
      `Consenso de ${formatInteger(treeCount)} análisis de conglomerados de ${countTexts(textCount)}, ${LINKAGES[linkage]}.`,
    caption:
      "Cuanto más a la izquierda se unen dos ramas, más difieren; su orden de arriba abajo no significa nada.",
    consensusCaption: (strength) =>
      `Fuerza del consenso: ${formatExact(strength)}. El número de una rama es su apoyo, la proporción de árboles que la contienen. El árbol no tiene raíz, y la longitud de sus ramas no significa nada.`,
    subtreeNote: (textCount) => `Se muestra una rama de ${countTexts(textCount)}.`,
    squareRootNote: "El eje tiene escala de raíz cuadrada.",
    collapsedNote: "Una cuña representa una rama de varios textos, y «×» indica cuántos.",
    axis: "Altura de la unión",
    branch: (textCount) => `Rama de ${countTexts(textCount)}`,
    unlabeledBranch: (title, otherCount) => `${isolateBidi(title)} y ${formatInteger(otherCount)} más`,
    uniformBranch: (count, name) => `${isolateBidi(name)} ×${formatInteger(count)}`,
    diverseBranch: (count, groupCount) => `${countTexts(count)} de ${formatInteger(groupCount)} grupos`,
    mixedBranch: (count, groups, hasOthers) =>
      `${groups.map(({ name, count }) => `${isolateBidi(name)} ×${formatInteger(count)}`).join(", ")}${hasOthers ? ` y otros (${countTexts(count)})` : ""}`,
    tableCaption: "Las filas del árbol, de arriba abajo",
    rowColumn: "Texto o rama",
    branchColumn: "Se une a la fila siguiente en",
    heightColumn: "Altura",
    supportColumn: "Apoyo",
  },
  projection: {
    title: "Los textos según su parecido de estilo",
    method: {
      pca: (textCount) =>
        `Análisis de componentes principales de ${countTexts(textCount)}, sobre la matriz de correlaciones.`,
      "pca-covariance": (textCount) =>
        `Análisis de componentes principales de ${countTexts(textCount)}, sobre la matriz de covarianzas.`,
      mds: (textCount) => `Escalamiento multidimensional clásico de ${countTexts(textCount)}.`,
    },
    axis: {
      pca: (number, variance) => `CP${formatInteger(number)} (${formatProportion(variance)} de la varianza)`,
      mds: (number, variance) =>
        `Dimensión ${formatInteger(number)} (${formatProportion(variance)} de la varianza)`,
    },
    caption: (variance) =>
      `Cada marca es un texto, y los de estilo parecido quedan cerca. Los dos ejes muestran el ${formatProportion(variance)} de la varianza, así que los vecinos aquí aún pueden diferir.`,
    tableCaption: "El lugar de cada texto en el mapa",
  },
  loadings: {
    title: "Las palabras que hay tras el mapa",
    axis: (number) => `Carga en CP${formatInteger(number)}`,
    caption:
      "Cada palabra se sitúa según sus cargas: los textos que quedan en su dirección en el mapa tienden a usarla más. Donde las palabras se solaparían, se dibuja la de mayores cargas.",
    tableCaption: "Las cargas de cada palabra, de mayor a menor",
  },
  contrast: {
    title: (group, against) =>
      `Las palabras que distinguen a ${isolateBidi(group)} de ${nameAgainst(against)}`,
    rest: "Los demás textos",
    zetaName: ZETA_NAMES,
    method: (zeta, { group, against, slice, groupSlices, againstSlices }) =>
      `${ZETA_NAMES[zeta]} de ${isolateBidi(group)} (${countSlices(groupSlices)}) frente a ${nameAgainst(against)} (${countSlices(againstSlices)}), en segmentos de ${formatInteger(slice)} palabras.`,
    caption: {
      craig:
        "La puntuación de una palabra es la proporción de segmentos del primer grupo que la contienen, menos la del segundo.",
      eder: "La puntuación de una palabra es la diferencia entre las proporciones de segmentos de los dos grupos que la contienen, dividida por su suma.",
    },
    countNote: (preferredCount, avoidedCount, maxDrawn) =>
      `Palabras preferidas: ${formatInteger(preferredCount)}; evitadas: ${formatInteger(avoidedCount)}. Se dibujan hasta ${formatInteger(maxDrawn)} de cada clase.`,
    scoreLabel: (feature, score) => `${isolateBidi(feature)}: ${formatHundredths(score)}`,
    tableCaption: "Las palabras preferidas y evitadas, con las más marcadas primero",
    shareColumn: (name) => `Segmentos que la contienen: ${isolateBidi(name)}`,
  },
  slices: {
    title: (group, against) => `Los segmentos de ${isolateBidi(group)} y ${nameAgainst(against)}`,
    caption: (group) =>
      `Cada marca es un segmento, situado según las proporciones de sus palabras distintas que ${isolateBidi(group)} prefiere y evita. Las palabras se eligieron con los propios segmentos de los dos grupos, así que estos quedan separados aunque los grupos solo difieran por azar.`,
    preferredAxis: "Palabras preferidas (%)",
    avoidedAxis: "Palabras evitadas (%)",
    slice: (title, number) => `${isolateBidi(title)}, segmento ${formatInteger(number)}`,
    tableCaption: "Las proporciones de palabras preferidas y evitadas de cada segmento",
    sliceColumn: "Segmento",
    groupColumn: "Grupo",
  },
  segmentation: {
    title: (title) => `Cambios de estilo en ${isolateBidi(title)}`,
    caption:
      "La curva muestra cuánto difieren las palabras más frecuentes antes y después de cada punto. Un cambio de género, tema o hablante puede elevarla igual que un cambio de mano.",
    boundaryNote: (boundaries) =>
      `El estilo cambia más de lo que explica el azar en ${formatConjunction(boundaries.map(({ word, pValue }) => `la palabra ${formatInteger(word)} (p = ${formatSignificant(pValue)})`))}.`,
    noBoundaryNote: "Ningún cambio es mayor de lo que explica el azar.",
    curve: "Diferencia",
    threshold: "Límite del azar",
    boundary: "Cambio de estilo",
    scoreAxis: "Diferencia entre antes y después",
    positionAxis: "Palabras desde el inicio",
    pointLabel: (word, score) => `Palabra ${formatInteger(word)}: ${formatSignificant(score)}`,
    tableCaption: "La diferencia en cada punto del texto",
  },
};
