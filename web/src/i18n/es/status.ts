import { formatInteger, formatSignificant } from "../format.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const status: Translation["status"] = {
  stage: {
    reading: "Leyendo los textos…",
    learning: "Aprendiendo el estilo de cada autor…",
    testing: "Probando con los textos indubitados…",
    attributing: "Sopesando los textos dubitados…",
  },
  importing: "Procesando los archivos…",
  working: "Trabajando…",
  downloading: (receivedBytes, totalBytes) =>
    receivedBytes === 0
      ? "Esperando el corpus…"
      : totalBytes === undefined
        ? `Descargando el corpus: ${formatSignificant(receivedBytes / 1e6)} MB…`
        : `Descargando el corpus: ${formatSignificant(receivedBytes / 1e6)} de ${formatSignificant(totalBytes / 1e6)} MB…`,
  cancel: "Cancelar",
  retry: "Reintentar",
  dismiss: "Descartar",
  analysisCancelled: "Se canceló el análisis.",
  downloadCancelled: "Se canceló la descarga del corpus.",
  corpusUnavailable: (url, cause) => `No se pudo cargar el corpus ${quote(url)}. ${cause}`,
  corpusCause: {
    unreachable:
      "O no hay conexión, o connect-src prohíbe la dirección en la política de seguridad de contenido de esta página, o la dirección está en otro sitio que no envía cabeceras CORS.",
    stalled: "El servidor dejó de enviarlo. Compruebe la conexión.",
    status: (statusCode) => `El servidor respondió con el estado ${statusCode}. Compruebe la dirección.`,
    webPage: "El servidor envió una página web, no un zip. Compruebe la dirección.",
    noAuthor: "Ninguno de sus textos tiene autor. Ponga cada uno en known/AUTOR/ dentro del zip.",
  },
  askNeedsString: "ask() recibe el texto como cadena.",
  askNeedsWords: "El texto no tiene palabras. Aporte uno que las tenga.",
  someFilesSkipped: "No todos los archivos se leyeron tal como están.",
  noTextFound: "No se encontró texto en esos archivos.",
  alreadyInStudy: "Esos textos ya están en el estudio.",
  severalTexts: (count) => `Eso contiene ${formatInteger(count)} textos. Suelte un solo texto cada vez.`,
  wrongEncoding: (title, encoding) =>
    `${quote(title)} no se puede leer como ${encoding}. Elija otra codificación.`,
  columns: {
    open: "Elegir las columnas de la tabla…",
    author: "Columna de autores",
    text: "Columna de textos",
    automatic: "Según el encabezado",
    submit: "Volver a leer la tabla",
  },
};
