import { formatInteger, formatLanguageName, formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";

export const common: Translation["common"] = {
  close: "Schließen",
  loading: "Wird geladen…",
  moduleLoadFailed:
    "Dieser Teil von Publius konnte nicht geladen werden. Prüfen Sie die Verbindung und laden Sie die Seite neu.",
  noticeCount: (count) => formatPlural(count, { one: "# Hinweis", other: "# Hinweise" }),
  moreNotices: (count) => `Noch ${formatInteger(count)} dieser Art`,
  truncatedNoticeCount: (count, listedCount) =>
    `${formatInteger(count)} Hinweise, von denen die ersten ${formatInteger(listedCount)} aufgeführt sind`,
  showMore: (count) => `${formatInteger(count)} weitere anzeigen`,
  showMoreOf: (count, remainingCount) =>
    `${formatInteger(count)} weitere von ${formatInteger(remainingCount)} anzeigen`,
  languageName: (code) => (code === "und" ? "Sprache nicht erkannt" : formatLanguageName(code)),
};
