import { formatInteger, formatLanguageName } from "../format.ts";
import type { Translation } from "../translations.ts";

export const common: Translation["common"] = {
  close: "Kapat",
  loading: "Yükleniyor…",
  moduleLoadFailed: "Publius’un bu bölümü yüklenemedi. Bağlantıyı denetleyip sayfayı yenileyin.",
  noticeCount: (count) => `${formatInteger(count)} uyarı`,
  moreNotices: (count) => `Bu türden ${formatInteger(count)} uyarı daha`,
  truncatedNoticeCount: (count, listedCount) =>
    `${formatInteger(count)} uyarı; ilk ${formatInteger(listedCount)} tanesi listeleniyor`,
  showMore: (count) => `${formatInteger(count)} tane daha göster`,
  showMoreOf: (count, remainingCount) =>
    `Kalan ${formatInteger(remainingCount)} öğeden ${formatInteger(count)} tanesini göster`,
  languageName: (code) => (code === "und" ? "Dil tanınamadı" : formatLanguageName(code)),
};
