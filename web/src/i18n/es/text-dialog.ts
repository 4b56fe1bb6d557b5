import type { Boilerplate } from "../../protocol/types.ts";
import { formatConjunction, formatInteger } from "../format.ts";
import type { Translation } from "../translations.ts";

const EXCLUDED_KINDS: Record<Boilerplate, string> = {
  gutenberg: "la cabecera y la licencia del Proyecto Gutenberg",
  "mail-headers": "las cabeceras de correo",
  "quoted-reply": "las respuestas citadas",
  signature: "las firmas",
  "line-template": "las marcas de tiempo y los números de línea",
};

export const textDialog: Translation["textDialog"] = {
  title: "Título",
  work: "Parte de la obra",
  encoding: "Codificación del archivo",
  encodingNeedsFile: "Para elegir otra codificación, vuelva a añadir el archivo a este estudio.",
  boilerplateCounted:
    "Se están contando las cabeceras de correo, las respuestas citadas, las firmas y las licencias.",
  ignoreBoilerplate: "Excluirlas",
  excluded: (kinds) =>
    `Se tacha y no se cuenta lo siguiente: ${formatConjunction(kinds.map((kind) => EXCLUDED_KINDS[kind]))}.`,
  countBoilerplate: "Contarlo en todos los textos",
  bodyLabel: "El texto",
  firstPage: "Primera",
  previousPage: "Anterior",
  nextPage: "Siguiente",
  lastPage: "Última",
  pagePosition: (number, count) => `Página ${formatInteger(number)} de ${formatInteger(count)}`,
  startEditing: "Editar el texto",
  stopEditing: "Dejar de editar",
  remove: "Quitar este texto",
};
