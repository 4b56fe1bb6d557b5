import { formatDate, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const report: Translation["report"] = {
  documentTitle: (title) => `${title}: yazarlık raporu`,
  corpusTitle: "Bir derlemin keşfi",
  corpusByline: (version, date) => `Stilometri raporu · Publius ${version} · ${formatDate(date)}`,
  byline: (version, date) => `Yazarlık raporu · Publius ${version} · ${formatDate(date)}`,
  headings: {
    verdict: "Karar",
    results: "İncelenen bütün metinler",
    evidence: "Kanıtlar",
    trackRecord: "Başarım",
    explore: "Keşif",
    method: "Yöntem",
    settings: "Ayarlar",
    texts: "Metinler",
  },
  testName: "Sınama",
  omitted: (name, reason) => `${name}: yer verilmedi. ${reason}`,
  partTitle: (work, title) => `${isolateBidi(work)}: ${isolateBidi(title)}`,
  checksumNote:
    "Sağlama toplamı, metindeki her değişiklikle değişen bir parmak izidir. Buradakiler her metnin Publius’un okuduğu UTF-8 haline aittir; bu, kaydedilen çalışmadaki dosyasıyla aynıdır.",
  resultsTable: {
    caption: "İncelenen bütün metinler",
    lengthColumn: "Uzunluk",
    firstColumn: "Birinci aday",
    ratioColumn: "Log₁₀ oranı",
  },
  settingsTable: {
    caption: "Kullanılan ayarlar",
    nameColumn: "Ayar",
    valueColumn: "Değer",
  },
  textsTable: {
    caption: "Kullanılan her metin ve sağlama toplamı",
    authorColumn: "Yazar ya da rol",
    checksumColumn: "SHA-256",
    role: {
      questioned: "(incelenen)",
      background: "(arka plan)",
    },
  },
};
