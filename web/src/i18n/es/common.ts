import { formatInteger, formatLanguageName, formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";

export const common: Translation["common"] = {
  close: "Cerrar",
  loading: "Cargando…",
  moduleLoadFailed: "No se pudo descargar esta parte de Publius. Compruebe la conexión y recargue la página.",
  noticeCount: (count) => formatPlural(count, { one: "# aviso", other: "# avisos" }),
  moreNotices: (count) => `${formatInteger(count)} más de este tipo`,
  truncatedNoticeCount: (count, listedCount) =>
    `${formatInteger(count)} avisos, de los que se muestran los ${formatInteger(listedCount)} primeros`,
  showMore: (count) => `Mostrar ${formatInteger(count)} más`,
  showMoreOf: (count, remainingCount) =>
    `Mostrar ${formatInteger(count)} más de un total de ${formatInteger(remainingCount)}`,
  languageName: (code) => (code === "und" ? "Idioma no reconocido" : formatLanguageName(code)),
};
