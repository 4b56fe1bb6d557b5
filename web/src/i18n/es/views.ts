import { formatInteger, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const views: Translation["views"] = {
  stages: {
    reading: "Leyendo los textos…",
    learning: "Aprendiendo los hábitos de los autores…",
    testing: "Probando con los textos indubitados…",
    attributing: "Comparando los textos…",
  },
  working: "Trabajando…",
  progress: "Progreso",
  cancel: "Cancelar",
  cancelled: "Cancelado.",
  restart: "Empezar de nuevo",
  needsQuestionedText: "Añada un texto dubitado para ver esto.",
  someoneElseCaveat:
    "El dictamen es «otra persona». Lo que sigue solo muestra qué candidato difiere menos de este texto.",
  showAsTable: "Como tabla",
  showMore: "Mostrar más",
  visibleRows: (visibleCount, rowCount) =>
    `${formatInteger(visibleCount)} de ${formatInteger(rowCount)} filas.`,
  page: (number, count) => `Página ${formatInteger(number)} de ${formatInteger(count)}`,
  filePage: (number, count, title) =>
    `Página ${formatInteger(number)} de ${formatInteger(count)}: ${isolateBidi(title)}`,
  stepper: {
    previous: "Anterior",
    next: "Siguiente",
    page: {
      previous: "Página anterior",
      next: "Página siguiente",
      choose: "Elegir una página",
    },
    window: {
      previous: "Ventana anterior",
      next: "Ventana siguiente",
      choose: "Elegir una ventana",
    },
  },
};
