import { formatDate, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const report: Translation["report"] = {
  documentTitle: (title) => `${title}: informe de autoría`,
  corpusTitle: "Exploración de un corpus",
  corpusByline: (version, date) => `Informe estilométrico · Publius ${version} · ${formatDate(date)}`,
  byline: (version, date) => `Informe de autoría · Publius ${version} · ${formatDate(date)}`,
  headings: {
    verdict: "Dictamen",
    results: "Todos los textos dubitados",
    evidence: "Indicios",
    trackRecord: "Fiabilidad",
    explore: "Exploración",
    method: "Método",
    settings: "Ajustes",
    texts: "Textos",
  },
  testName: "La prueba",
  omitted: (name, reason) => `${name}: se omite. ${reason}`,
  partTitle: (work, title) => `${isolateBidi(work)}: ${isolateBidi(title)}`,
  checksumNote:
    "Una suma de verificación es una huella que cambia con cualquier cambio en un texto. Estas son las de cada texto tal como lo leyó Publius, en UTF-8: igual que su archivo en el estudio guardado.",
  resultsTable: {
    caption: "Todos los textos dubitados",
    lengthColumn: "Longitud",
    firstColumn: "Primer candidato",
    ratioColumn: "Log₁₀ de la razón",
  },
  settingsTable: {
    caption: "Los ajustes empleados",
    nameColumn: "Ajuste",
    valueColumn: "Valor",
  },
  textsTable: {
    caption: "Cada texto empleado, con su suma de verificación",
    authorColumn: "Autor o función",
    checksumColumn: "SHA-256",
    role: {
      questioned: "(dubitado)",
      background: "(contraste)",
    },
  },
};
