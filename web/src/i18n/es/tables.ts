import type { Translation } from "../translations.ts";

export const tables: Translation["tables"] = {
  commonWords: {
    heading: "Las palabras más comunes de cada autor",
    introduction:
      "Con sus recuentos, como en la tabla 1 de Gökhan Tür. Se excluyen las *palabras vacías*, como «el» y «de», por lo que estas muestran más el tema que el estilo.",
    tableCaption: "Las palabras más comunes de cada autor, con sus recuentos",
    download: "Guardar las palabras más comunes como CSV",
    fileName: "palabras más comunes",
  },
  passage: {
    heading: "Un pasaje, palabra por palabra",
    introduction: (unit) =>
      `Cuántas veces usa cada autor cada palabra de un pasaje por cada 10.000 ${unit === "words" ? "palabras" : "caracteres"}, sin contar las palabras vacías, como en la tabla 2 de Tür. La negrita marca a quien más la usa, y un guion, una palabra nunca usada. La *puntuación* suma los logaritmos de las probabilidades de las palabras: gana la más cercana a cero, y una ventaja de 1 significa diez veces más probable según este modelo sencillo.`,
    field: "Pasaje",
    onlyStopWords: "Este pasaje solo tiene palabras vacías. Pruebe con uno más largo.",
    tableCaption: "Usos de cada palabra por cada 10.000, según el autor",
    scoreColumn: "Puntuación",
    download: "Guardar las probabilidades de las palabras como CSV",
    fileName: "probabilidades de las palabras",
  },
  files: {
    heading: "Tablas para otros programas",
    introduction:
      "El CSV se abre en una hoja de cálculo. El otro formato es el que escribe y lee el paquete stylo de R.",
    styloButton: "Para stylo",
    frequencies: {
      subject: "Tabla de frecuencias",
      note: "La frecuencia de cada palabra contada en cada texto, en porcentaje.",
      deltaNote: "Este método no tiene tal tabla, así que esta es la de Delta.",
    },
    distances: {
      subject: "Tabla de distancias",
      note: "Cuánto difiere cada texto de cada uno de los demás, según el método elegido.",
    },
  },
};
