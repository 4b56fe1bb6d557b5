import { formatInteger, formatPercent, formatPlural, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const rolling: Translation["rolling"] = {
  heading: "¿Cambia la mano por el camino?",
  introduction:
    "Una *ventana* recorre el texto *paso* a paso y se atribuye en cada parada. Las ventanas cortas detectan interpolaciones breves, pero son menos seguras.",
  partField: "Archivo",
  lengthFields: {
    window: {
      words: "Palabras por ventana",
      characters: "Caracteres por ventana",
    },
    step: {
      words: "Palabras por paso",
      characters: "Caracteres por paso",
    },
  },
  automaticLength: "autom.",
  sectionsField: "Seguir sus capítulos o escenas",
  tooShort: "Este texto es demasiado corto para dividirlo en ventanas.",
  singleWindow: "El texto solo llena una ventana. Elija ventanas más cortas para mirar dentro de él.",
  noneComparable: "Ninguna ventana se puede comparar con los textos indubitados.",
  leaders: ([[name, leadCount], ...others], windowCount) =>
    `${isolateBidi(name)} va en cabeza en ${formatInteger(leadCount)} de ${formatPlural(windowCount, { one: "# ventana", other: "# ventanas" })}${others.map(([name, count]) => `; ${isolateBidi(name)}, en ${formatInteger(count)}`).join("")}.`,
  strongLeads: (count, threshold) =>
    `La ventaja es clara (${formatPercent(threshold)} o más) en ${count === 0 ? "ninguna" : formatInteger(count)} de ellas.`,
  viewerLabel: "El texto de esta ventana",
  leftOutNote: "Las palabras tachadas no se contaron.",
  download: "Guardar las ventanas como CSV",
  fileName: (title) => `ventanas ${title}`,
};
