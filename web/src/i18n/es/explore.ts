import { formatHundredths, formatInteger, formatSignificant } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, nameVariable, quote } from "./phrases.ts";

const describeScore = ({ score }: { score: number }): string =>
  `${formatHundredths(score)}; 0 es azar y 1, coincidencia perfecta`;

export const explore: Translation["explore"] = {
  sectionsLabel: "Tipo de exploración",
  sections: {
    clusters: "Mapa y árbol",
    contrast: "Contrastar dos grupos",
    segment: "Cambios de mano",
  },
  counting: {
    features: "Palabras más frecuentes",
    featuresSlider: "Palabras más frecuentes, con un control deslizante",
    method: "Distancia",
    colorBy: "Colorear por",
  },
  metadata: {
    summary: "Filtrar y agrupar",
    activeSummary: "Filtrar y agrupar (en uso)",
    groupBy: "Hace las veces de autor",
    groupByNote: "Esto también se aplica al dictamen.",
    filterColumn: "Filtrar por",
    filterLegend: "Los grupos que explorar",
    showAll: "Marcar todos",
    hideAll: "No marcar ninguno",
  },
  associations: {
    best: {
      author: (association) =>
        `La autoría es lo que mejor explica los grupos (${describeScore(association)}).`,
      column: (association) =>
        `La columna ${quote(nameVariable(association))} es lo que mejor explica los grupos (${describeScore(association)}).`,
      convention: (association) =>
        `Una convención de las ediciones, ${quote(nameVariable(association))}, es lo que mejor explica los grupos (${describeScore(association)}). Este puede ser un árbol de editores o cajistas.`,
      length: (association) =>
        `La longitud de los textos es lo que mejor explica los grupos (${describeScore(association)}). Pruebe con muestras de igual tamaño.`,
    },
    none: "Ninguna etiqueta, convención de las ediciones ni longitud explica los grupos mejor que el azar.",
    summary: "¿Qué más los explica?",
    tableCaption: "Lo bien que cada variable explica los grupos. Elija una para colorear por ella",
    variableColumn: "Variable",
    scoreColumn: "Coincidencia",
    pValueColumn: "p",
  },
  map: {
    heading: "¿Qué textos se parecen?",
    projection: "Proyección",
    projections: {
      pca: "ACP, correlaciones",
      "pca-covariance": "ACP, covarianzas",
      mds: "MDS, distancias",
    },
    xComponent: "Horizontal",
    yComponent: "Vertical",
    component: formatInteger,
    loadingsHeading: "¿Qué palabras los sitúan?",
  },
  tree: {
    heading: "¿Cómo se agrupan?",
    subtreeHeading: (textCount) => `Una rama, de ${countTexts(textCount)}`,
    note: "Elija un texto o una rama para ver las palabras que lo distinguen.",
    linkage: "Enlace",
    linkages: {
      ward: "Ward",
      average: "Promedio",
      complete: "Completo",
      single: "Simple",
    },
    consensus: "Consenso",
    consensusRange: {
      from: "Desde",
      to: "Hasta",
      step: "Paso",
    },
    consensusLegend: "Números de palabras del consenso",
    consensusStrength: "Fuerza",
    backToRoot: "Volver al árbol completo",
    expandAll: (textCount) => `Desplegar los ${formatInteger(textCount)} textos`,
    newick: {
      subject: "El árbol, para FigTree o R",
      button: "Newick",
      fileName: "publius árbol",
    },
    edges: {
      subject: "La lista de aristas, para Gephi",
      button: "CSV",
      fileName: "publius aristas",
    },
  },
  zoom: {
    in: "Ampliar",
    out: "Reducir",
    reset: "Mostrarlo todo",
    pointerHint: "Amplíe para ver más nombres; arrastre para desplazarse.",
    keyboardHint: "Las teclas más y menos amplían y reducen, las flechas desplazan y 0 lo muestra todo.",
    note: "Se muestra ampliada una parte del gráfico.",
  },
  selection: {
    textsHeading: "Textos",
    readText: "Leer el texto",
    showBranch: "Mostrar solo esta rama",
    wordsHeading: "Qué distingue a la selección",
    wordsNote:
      "Las palabras contadas que más difieren de los demás textos. Las cifras son usos por cada 1000 palabras. Elija una palabra para leerla en contexto.",
    moreCaption: "Más usadas",
    lessCaption: "Menos usadas",
    rateColumn: "Aquí",
    otherRateColumn: "En el resto",
    wholeTree: "Esta rama contiene todos los textos, así que no hay otros con los que compararla.",
  },
  occurrences: {
    heading: (feature) => `${quote(feature)} en contexto`,
    linesHeading: "Líneas con la palabra",
    allTexts: "Todos los textos",
  },
  contrast: {
    heading: "¿Qué palabras prefiere cada grupo?",
    note: "Zeta divide los textos en segmentos y busca las palabras que aparecen en muchos segmentos de un grupo y en pocos del otro. Elija una palabra para leerla en contexto.",
    column: "Agrupar por",
    group: "Grupo",
    against: "Grupo de comparación",
    zeta: "Puntuación",
    slice: "Palabras por segmento",
    needsGroups:
      "Un contraste necesita un grupo de textos. Asigne un autor a algunos textos o añada una tabla de metadatos.",
  },
  segment: {
    heading: "¿Cambia la mano?",
    note: "Esto no necesita candidatos: compara entre sí las partes de un texto. Elija un punto de la curva para leer allí el texto.",
    text: "Texto",
    boundary: (word, pValue) => `En la palabra ${formatInteger(word)} (p = ${formatSignificant(pValue)})`,
  },
};
