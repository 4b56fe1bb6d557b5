import { formatDate } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, quote } from "./phrases.ts";

const EXAMPLES: Record<string, { name: string; introduction: string }> = {
  federalist: {
    name: "El Federalista",
    introduction:
      "En 1787-1788, Hamilton, Madison y Jay publicaron 85 ensayos con el seudónimo «Publius». Más tarde, tanto Hamilton como Madison reclamaron doce de ellos. Esos son aquí los dubitados, junto con los números 18 a 20, en los que colaboraron ambos.",
  },
  sotu: {
    name: "Discursos del estado de la Unión",
    introduction:
      "Se reservan ocho discursos y se juzgan frente al resto. El de 1849 es el único de Zachary Taylor, de modo que su autor no figura entre los candidatos.",
  },
};

export const studies: Translation["studies"] = {
  defaultName: "Mi estudio",
  siteCorpusName: "Corpus de este sitio",
  copyName: (name) => `Copia de ${name}`,
  exampleName: (example) => EXAMPLES[example]?.name ?? example,
  exampleIntroduction: (example) => EXAMPLES[example]?.introduction,
  tagline: "Aporte escritos de cada candidato y un texto dudoso.",
  privacy: "Sus textos no salen de este navegador.",
  tryExample: "Ejemplos:",
  list: "Estudios",
  open: "Abrir",
  save: "Guardar",
  embed: "Insertar en un sitio",
  forget: "Olvidarlo todo",
  manual: "Manual (en inglés)",
  startOwn: "Empezar un estudio propio",
  current: (name) => `Este estudio es ${quote(name)}.`,
  backTo: (name) => `Volver a ${quote(name)}`,
  opening: "Abriendo el estudio…",
  listHeading: "Sus estudios",
  listStored: "Solo se conservan en este navegador. «Guardar» crea una copia duradera en un archivo.",
  listUnstored: "Duran hasta que salga de esta página. «Guardar» crea una copia duradera en un archivo.",
  listEmpty: "Un estudio aparece aquí en cuanto se le añade un texto.",
  summary: (textCount, openedAt) =>
    `${countTexts(textCount)}; abierto por última vez el ${formatDate(openedAt)}`,
  create: "Nuevo estudio",
  openSiteCorpus: "Abrir el corpus de este sitio",
  rename: "Cambiar el nombre",
  nameLabel: (name) => `Nombre de ${quote(name)}`,
  copy: "Copiar",
  delete: "Eliminar",
  deleteWarning: "Se borrarán sus textos y ajustes. No se puede deshacer.",
  confirmDelete: "Eliminarlo",
  keep: "Conservar",
  forgetQuestion: "¿Olvidarlo todo?",
  forgetWarning:
    "Se borrarán todos los estudios de este navegador, en todas sus pestañas. No se puede deshacer.",
  confirmForget: "Borrarlo todo",
  saveFirst: "Guardar antes este estudio",
  storageError: {
    full: "El almacenamiento de este navegador está lleno, así que sus últimos cambios se perderán al salir.",
    refused: "Este navegador no permite almacenar su trabajo, así que se perderá al salir.",
    blocked:
      "Hay una versión anterior de Publius abierta en otra pestaña. Ciérrela y su estudio se abrirá aquí.",
  },
  saveAsFile: "Guardar el estudio en un archivo",
};
