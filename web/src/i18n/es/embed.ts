import { formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";

export const embed: Translation["embed"] = {
  heading: "Insertar este estudio en un sitio",
  introduction:
    "Los visitantes de su sitio pegan un texto y ven a cuál de sus autores se parece. Sus textos nunca salen de su navegador.",
  corpusHeading: "1. Ponga el corpus junto a su página",
  corpusNote:
    "Cualquiera que visite la página puede descargarlo. Contiene lo que aquí se enumera y nada más: cada texto sin las partes tachadas en su vista previa, con estas etiquetas.",
  textCount: (count) => formatPlural(count, { one: "Se publica # texto", other: "Se publican # textos" }),
  columns: {
    title: "Título",
    author: "Autor",
    work: "Obra",
    role: "Usado como",
  },
  settingCount: (count) =>
    formatPlural(count, { one: "Se publica # ajuste", other: "Se publican # ajustes" }),
  withheld: (count) =>
    formatPlural(count, {
      one: "Queda en privado # texto más: es dubitado, o su autor está apartado o aún no tiene nombre.",
      other:
        "Quedan en privado # textos más: son dubitados, o sus autores están apartados o aún no tienen nombre.",
    }),
  includeSamples: "Incluir los archivos dubitados, como muestras para los visitantes",
  download: "Descargar corpus.zip",
  linesHeading: "2. Añada dos líneas a la página",
  address: "La dirección en la que aloja Publius",
  addressWarning: {
    invalid: "Esto no es una dirección web. Escríbala completa, empezando por https://.",
    local:
      "Solo su propio equipo o su red pueden acceder a esta dirección. Copie Publius a un servidor público e indique su dirección allí.",
    placeholder: "Esta dirección es solo un ejemplo. Indique aquella en la que aloja Publius.",
    notDirectory:
      "Indique la dirección de la carpeta que contiene publius.js, sin nombre de archivo, ? ni # al final.",
    insecure: "Una página con dirección https:// no puede cargar Publius desde una http://.",
  },
  lines: "Las dos líneas",
  cors: "Si Publius o el corpus están en un sitio distinto del de su página, ese sitio debe permitirlo con la cabecera CORS Access-Control-Allow-Origin, como hace GitHub Pages.",
  fallback: "Esta herramienta necesita JavaScript y no se pudo cargar.",
  frameHeading: "Si su sistema elimina los scripts",
  frameNote: "Ponga corpus.zip en la carpeta de Publius y use este marco.",
  frame: "El marco",
  frameTitle: "¿Quién escribió esto?",
};
