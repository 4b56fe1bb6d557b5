import { formatInteger, formatPlural, isolateBidi, selectPlural } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, formatLength } from "./phrases.ts";

export const texts: Translation["texts"] = {
  roles: {
    known: "Texto indubitado",
    questioned: "Texto dubitado",
    background: "Texto de contraste",
  },
  pastedTitle: "Texto pegado",
  generatedTitle: (author) => `Texto de ${author}`,
  chooseFiles: "Archivos…",
  clear: "Borrar",
  longPaste: (length) => `Se leen los ${formatInteger(length)} caracteres.`,
  known: {
    heading: "Textos indubitados",
    hint: "de cada candidato",
    unlabeled: "Sin autor",
    unlabeledNote: "Puede explorarlos. No intervienen en un dictamen hasta que indique quién los escribió.",
    background: "Contraste",
    backgroundNote: "De personas que no son sospechosas. Representan a «otra persona».",
    addAuthor: "+ Añadir un autor",
    chooseDirectory: "Una carpeta…",
    chooseBackground: "Textos de contraste…",
    dropHint:
      "O suelte aquí un zip o una carpeta, con una subcarpeta por autor. Sirven Word, PDF, TEI, EPUB, correo y texto plano.",
    dropAs: (author) => `Añadir como escrito de ${isolateBidi(author)}`,
  },
  card: {
    defaultAuthor: (number) => `Autor ${number}`,
    nameLabel: (number) => `Nombre del autor ${number}`,
    namePlaceholder: (defaultAuthor) => `${defaultAuthor}: nombre`,
    textLabel: (number) => `Escrito del autor ${number}`,
    textPlaceholder: "Pegue algo que haya escrito con certeza. Cuanto más, mejor.",
    done: "Listo",
    cancel: "Cancelar",
    addAnother: "Añadir otro texto",
  },
  author: {
    excluded: "apartado",
    renameLabel: (author) => `Cambiar el nombre de ${author}`,
    isCandidate: "Es candidato",
    paste: "Pegar un texto",
    addFiles: "Añadir archivos…",
    remove: "Quitar este autor",
    mergeQuestion: "¿Fusionar dos autores?",
    mergeWarning: (author, name) =>
      `${isolateBidi(name)} ya está en el estudio. Los textos de ${isolateBidi(author)} contarían como escritos por ${isolateBidi(name)}.`,
    confirmMerge: "Fusionarlos",
    declineMerge: "Mantenerlos separados",
  },
  inferred: {
    question: (count) =>
      selectPlural(count, {
        one: "Este nombre se tomó del de un archivo o carpeta. ¿Es un autor?",
        other: "Estos nombres se tomaron de los de archivos o carpetas. ¿Son autores?",
      }),
    confirm: (count) => selectPlural(count, { one: "Sí, lo es", other: "Sí, todos" }),
    reject: "No es un autor",
    rejectLabel: (author) => `No es un autor: ${author}`,
    asWorks: (count, author) =>
      author === undefined
        ? selectPlural(count, { one: "No, es una obra", other: "No, son obras" })
        : selectPlural(count, {
            one: `No, es una obra de ${isolateBidi(author)}`,
            other: `No, son obras de ${isolateBidi(author)}`,
          }),
  },
  questioned: {
    heading: "Textos dubitados",
    hint: "cuyo autor busca",
    pastedLength: (count, unit) => `Pegado: ${formatLength(count, unit)}`,
    group: "En cuestión",
    boxLabel: "Texto dubitado",
    placeholder: "Pegue el texto dudoso o suelte aquí archivos.",
    placeholderAnother: "Pegue otro texto o suelte aquí archivos.",
    partLeftOut: "Una parte no son palabras del propio autor y se excluye.",
    showLeftOut: "Ver cuál",
    keep: "Conservar este y pegar otro",
    toVerdict: "Ir al dictamen ↓",
  },
  list: {
    size: (textCount, length, unit) => `${countTexts(textCount)}, ${formatLength(length, unit)}`,
    inWork: (work) => `en ${isolateBidi(work)}`,
    partLeftOut: "parte excluida",
    seeNotice: "véase el aviso",
    selectLabel: (title) => `Seleccionar ${title}`,
    selectAll: "Seleccionar todos, para etiquetarlos, agruparlos o quitarlos",
    author: "Autor",
    authorLabel: (title) => `Autor de ${title}`,
    selectionLabel: (count) =>
      formatPlural(count, {
        one: "Cambiar # texto seleccionado",
        other: "Cambiar los # textos seleccionados",
      }),
    work: "Agrupar como obra",
    role: "Usar como",
    unchanged: "Sin cambios",
    workNote: "Las partes de una obra, como los capítulos, se prueban y se juzgan juntas.",
    apply: (count) => `Aplicar a ${countTexts(count)}`,
    ungroup: "Desagrupar",
    remove: "Quitar",
  },
  remedy: {
    removeLines: (count) => selectPlural(count, { one: "Excluir esta línea", other: "Excluir estas líneas" }),
    chooseEncoding: "Elegir la codificación…",
  },
};
