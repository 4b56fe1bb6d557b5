import { isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const downloads: Translation["downloads"] = {
  resultsHeading: "Informe y resultados",
  privacyNote:
    "Estos archivos solo nombran los textos y autores tal como están etiquetados en esta página, y omiten a los autores que usted ha apartado.",
  chartsHeading: "Gráficos",
  chartsNote:
    "SVG se ve nítido a cualquier tamaño y conviene a una editorial; PNG sirve para diapositivas y procesadores de texto. Para guardar un gráfico tal como lo ha ajustado, use los enlaces que hay debajo de él.",
  report: {
    subject: "Un informe para imprimir o citar",
    note: "Una página web con el dictamen, los gráficos, los ajustes, el método y una suma de verificación de cada texto. No contiene ningún texto completo.",
    button: "Guardar el informe",
    fileName: (title) => `publius informe ${title}`,
  },
  corpusReport: {
    note: "Una página web con las figuras de «Explorar», los ajustes y una suma de verificación de cada texto. No contiene ningún texto completo.",
    fileName: "publius informe",
  },
  results: {
    subject: "Los resultados",
    note: "Una fila por texto dubitado en CSV, para una hoja de cálculo; todas las cifras en JSON, para un programa.",
    fileName: "publius resultados",
  },
  evaluation: {
    subject: "La prueba con los textos indubitados",
    note: "El resultado de cada texto indubitado, ocultado por turno.",
    fileName: "publius evaluación",
  },
  csvHeader: (fieldName) => fieldName,
  buttonLabel: (action, subject) => `${action}: ${subject}`,
  saveAs: "Guardar:",
  saveChartAs: (format, title) => `Guardar como ${format}: ${title}`,
  tooLargeForPng: "Este gráfico es demasiado grande para un PNG. Guárdelo como SVG.",
  chartNames: {
    ranking: "La clasificación de los candidatos",
    parts: "Cada parte de la obra",
    mixture: "Las distancias escaladas y los apoyos de Savoy",
    features: "Los rasgos de más peso",
    band: "A lo largo del texto",
    partBand: (title) => `A lo largo de ${isolateBidi(title)}`,
    robustness: "El autor más próximo según cada método",
    lengths: "Acierto según la longitud del texto",
    reliability: "Si se cumplen las probabilidades",
    tippett: "El gráfico de Tippett de las razones de verosimilitud",
    confusion: "Quién se confunde con quién",
    scatter: "El mapa",
    loadings: "Las palabras que hay tras el mapa",
    dendrogram: "El árbol",
    zeta: "Las palabras que prefieren dos grupos",
    slices: "Los segmentos de dos grupos",
    segmentation: "Cambios de mano",
  },
  insufficientData: {
    mixture: "Hay muy poco texto para la prueba de Savoy. Añada más.",
    band: "Hay muy poco texto para varias ventanas. Añada más.",
    lengths: "Hay muy poco texto para pruebas por longitud. Añada más.",
  },
};
