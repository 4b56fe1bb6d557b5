import { formatInteger, formatSignificant } from "../format.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const status: Translation["status"] = {
  stage: {
    reading: "Metinler okunuyor…",
    learning: "Her yazarın üslubu öğreniliyor…",
    testing: "Yazarı bilinen metinlerde sınanıyor…",
    attributing: "İncelenen metinler tartılıyor…",
  },
  importing: "Dosyalar işleniyor…",
  working: "Çalışıyor…",
  downloading: (receivedBytes, totalBytes) =>
    receivedBytes === 0
      ? "Derlem bekleniyor…"
      : totalBytes === undefined
        ? `Derlem indiriliyor: ${formatSignificant(receivedBytes / 1e6)} MB…`
        : `Derlem indiriliyor: ${formatSignificant(receivedBytes / 1e6)} / ${formatSignificant(totalBytes / 1e6)} MB…`,
  cancel: "İptal",
  retry: "Yeniden dene",
  dismiss: "Gizle",
  analysisCancelled: "Çözümleme iptal edildi.",
  downloadCancelled: "Derlemin indirilmesi iptal edildi.",
  corpusUnavailable: (url, cause) => `${quote(url)} derlemi yüklenemedi. ${cause}`,
  corpusCause: {
    unreachable:
      "Ya bağlantı yok, ya bu sayfanın içerik güvenliği politikasındaki connect-src adresi yasaklıyor, ya da adres CORS başlığı göndermeyen başka bir sitede.",
    stalled: "Sunucu göndermeyi kesti. Bağlantıyı denetleyin.",
    status: (statusCode) => `Sunucu ${statusCode} durum koduyla yanıt verdi. Adresi denetleyin.`,
    webPage: "Sunucu zip yerine bir web sayfası gönderdi. Adresi denetleyin.",
    noAuthor: "Metinlerin hiçbirinin yazarı yok. Her birini zip içinde known/YAZAR/ klasörüne koyun.",
  },
  askNeedsString: "ask() metni dizgi olarak alır.",
  askNeedsWords: "Metinde hiç sözcük yok. Sözcük içeren bir metin verin.",
  someFilesSkipped: "Dosyaların tümü olduğu gibi okunmadı.",
  noTextFound: "Bu dosyalarda metin bulunamadı.",
  alreadyInStudy: "Bu metinler zaten çalışmada var.",
  severalTexts: (count) => `Bunun içinde ${formatInteger(count)} metin var. Her seferinde tek metin bırakın.`,
  wrongEncoding: (title, encoding) =>
    `${quote(title)} ${encoding} olarak okunamıyor. Başka bir kodlama seçin.`,
  columns: {
    open: "Tablonun sütunlarını seç…",
    author: "Yazar sütunu",
    text: "Metin sütunu",
    automatic: "Başlığına göre",
    submit: "Tabloyu yeniden oku",
  },
};
