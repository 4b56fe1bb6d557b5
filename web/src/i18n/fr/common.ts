import { formatInteger, formatLanguageName, formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";

export const common: Translation["common"] = {
  close: "Fermer",
  loading: "Chargement…",
  moduleLoadFailed:
    "Cette partie de Publius n’a pas pu être chargée. Vérifiez la connexion et rechargez la page.",
  noticeCount: (count) => formatPlural(count, { one: "# remarque", other: "# remarques" }),
  moreNotices: (count) => `Encore ${formatInteger(count)} du même type`,
  truncatedNoticeCount: (count, listedCount) =>
    `${formatInteger(count)} remarques, dont les ${formatInteger(listedCount)} premières sont affichées`,
  showMore: (count) => `En afficher ${formatInteger(count)} de plus`,
  showMoreOf: (count, remainingCount) =>
    `En afficher ${formatInteger(count)} de plus sur ${formatInteger(remainingCount)}`,
  languageName: (code) => (code === "und" ? "Langue non reconnue" : formatLanguageName(code)),
};
