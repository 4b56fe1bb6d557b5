import { formatInteger, formatPercent, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const rolling: Translation["rolling"] = {
  heading: "Metin boyunca kalem değişiyor mu?",
  introduction:
    "Bir *pencere* metin üzerinde *adım* adım kayar ve her durakta bir yazara atfedilir. Kısa pencereler kısa eklemeleri bulur, ama daha az güvenilirdir.",
  partField: "Dosya",
  lengthFields: {
    window: {
      words: "Penceredeki sözcük sayısı",
      characters: "Penceredeki karakter sayısı",
    },
    step: {
      words: "Adımdaki sözcük sayısı",
      characters: "Adımdaki karakter sayısı",
    },
  },
  automaticLength: "otom.",
  sectionsField: "Bölümlerini ya da sahnelerini izle",
  tooShort: "Bu metin pencerelere bölünemeyecek kadar kısa.",
  singleWindow: "Metin yalnızca bir pencereyi dolduruyor. İçine bakmak için daha kısa pencereler seçin.",
  noneComparable: "Hiçbir pencere yazarı bilinen metinlerle karşılaştırılamıyor.",
  leaders: ([[name, leadCount], ...others], windowCount) =>
    `${formatInteger(windowCount)} pencerenin ${formatInteger(leadCount)} tanesinde ${isolateBidi(name)}${others.map(([name, count]) => `, ${formatInteger(count)} tanesinde ${isolateBidi(name)}`).join("")} önde.`,
  strongLeads: (count, threshold) =>
    count === 0
      ? `Hiçbirinde üstünlük belirgin (en az ${formatPercent(threshold)}) değil.`
      : `Bunların ${formatInteger(count)} tanesinde üstünlük belirgin (en az ${formatPercent(threshold)}).`,
  viewerLabel: "Bu pencerenin metni",
  leftOutNote: "Üstü çizili sözcükler sayılmadı.",
  download: "Pencereleri CSV olarak kaydet",
  fileName: (title) => `pencereler ${title}`,
};
