import { formatInteger, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const views: Translation["views"] = {
  stages: {
    reading: "Metinler okunuyor…",
    learning: "Yazarların alışkanlıkları öğreniliyor…",
    testing: "Yazarı bilinen metinlerde sınanıyor…",
    attributing: "Metinler karşılaştırılıyor…",
  },
  working: "Çalışıyor…",
  progress: "İlerleme",
  cancel: "İptal",
  cancelled: "İptal edildi.",
  restart: "Yeniden başlat",
  needsQuestionedText: "Bunu görmek için incelenecek bir metin ekleyin.",
  someoneElseCaveat:
    "Karar “başka biri”. Aşağıdakiler yalnızca hangi adayın bu metinden en az ayrıldığını gösterir.",
  showAsTable: "Tablo olarak",
  showMore: "Daha fazla göster",
  visibleRows: (visibleCount, rowCount) =>
    `${formatInteger(rowCount)} satırdan ${formatInteger(visibleCount)} tanesi.`,
  page: (number, count) => `Sayfa ${formatInteger(number)}/${formatInteger(count)}`,
  filePage: (number, count, title) =>
    `Sayfa ${formatInteger(number)}/${formatInteger(count)}: ${isolateBidi(title)}`,
  stepper: {
    previous: "Önceki",
    next: "Sonraki",
    page: {
      previous: "Önceki sayfa",
      next: "Sonraki sayfa",
      choose: "Sayfa seç",
    },
    window: {
      previous: "Önceki pencere",
      next: "Sonraki pencere",
      choose: "Pencere seç",
    },
  },
};
