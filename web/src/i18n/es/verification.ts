import { formatHundredths, formatInteger, formatSupport, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatFraction } from "./phrases.ts";

export const verification: Translation["verification"] = {
  summary: ({ falseNegatives, falsePositives }, author) =>
    `La razón de verosimilitud fue contraria a ${isolateBidi(author)} en ${formatFraction(falseNegatives)} textos indubitados, y favorable a ${isolateBidi(author)} en ${formatFraction(falsePositives)} textos de contraste.`,
  procedure:
    "La razón de verosimilitud indica cuántas veces más probable es el estilo de un texto en el candidato que en otro escritor. Cada texto indubitado se ocultó con el resto de su obra, y cada texto de contraste, con todo lo de su autor. La prueba solo vale para escritores tan cercanos al candidato como estos.",
  unlabelled: (count) =>
    `${formatInteger(count)} textos de contraste no tienen nombre de autor, así que cada uno se ocultó por separado. Si algunos comparten escritor, estas cifras son demasiado buenas, quizá con mucho. Asigne a cada uno su autor.`,
  tableCaption: "La razón de verosimilitud con sus propios textos",
  measureColumn: "Medida",
  valueColumn: "Resultado",
  falseNegatives: "Un texto indubitado apuntó a otra persona",
  falsePositives: "Un texto de contraste apuntó al candidato",
  framed: "Un dictamen firme atribuyó un texto de contraste al candidato",
  cllr: "Cllr, el coste de los errores: 0 es perfecto; 1, no mejor que adivinar",
  auc: "AUC, lo bien que la razón separa ambos: 1 es perfecto; 0,5, adivinar",
  scores: ({ cllr, auc }) =>
    `El Cllr es ${formatHundredths(cllr)} (0 es perfecto; 1, no mejor que adivinar) y el AUC, ${formatSupport(auc)} (1 es perfecto; 0,5, adivinar).`,
  chartTitle: "¿Los distingue la razón? Un gráfico de Tippett",
  chartCaption: (author) =>
    `Una razón mayor que 1 favorece a ${isolateBidi(author)}. Cuanto más separadas estén las dos líneas, mejor. Toda parte de la línea discontinua que siga alta a la derecha de 1 son indicios que apuntarían a ${isolateBidi(author)} en un texto de otro escritor.`,
  sameAuthor: (author) => `Textos de ${isolateBidi(author)}`,
  differentAuthor: "Textos de contraste",
  shareAxis: "Textos con esta razón o más",
  ratioAxis: "Razón de verosimilitud",
  ratio: (exponent) => (exponent < 0 ? `1/${formatInteger(10 ** -exponent)}` : formatInteger(10 ** exponent)),
  fraction: (count, total) => `${formatInteger(count)} de ${formatInteger(total)}`,
};
