import { formatInteger, formatPercent, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatEstimate, formatLength } from "./phrases.ts";

export const trackRecord: Translation["trackRecord"] = {
  heading: "Sizin metinlerinizde ne sıklıkla doğru çıkıyor?",
  accuracy: (rate) =>
    `Yazarı bilinen ${formatInteger(rate.total)} metnin ${formatInteger(rate.count)} tanesinde gerçek yazar ilk sırada çıktı: ${formatEstimate(rate)}.`,
  procedure:
    "Yazarı bilinen her metin, eserinin geri kalanıyla birlikte sırayla gizlendi ve diğerlerine bakılarak atfedildi. Buna “birini dışarıda bırakma” denir. Birkaç dosyadan oluşan bir eser ya da bir metin ile kopyaları bir kez sayılır. Ayraç içindeki %95 aralığı, gerçek oranın büyük olasılıkla içinde bulunduğu aralıktır. Başka bir türden ya da dönemden gelen bir metinde sonuç daha kötü olabilir.",
  singleCandidate:
    "Tek aday varken karıştırılacak kimse olmadığından bu sınama bir şey kanıtlamaz. Arka plan metinleri ya da bir yazar daha ekleyin.",
  untested: (count) => `Aynı yazarın başka eseri bulunmadığından ${formatInteger(count)} metin sınanamadı.`,
  closedSetNote: "“Başka biri” seçeneğini dışladınız; son satır, bu bir yanılgıysa ne olacağını gösterir.",
  summary: {
    caption: "Kısaca başarım",
    measureColumn: "Ne sıklıkla",
    accuracy: "Gerçek yazar ilk sırada çıktı",
    likelyRight: (threshold) => `Güçlü bir karar (en az ${formatPercent(threshold)}) doğru çıktı`,
    framed: "Gerçek yazar çıkarıldığında güçlü bir karar başkasını gösterdi",
  },
  lengths: {
    heading: "Metnim yeterince uzun mu?",
    tooShort: "Yazarı bilinen metinler pasaj kesilemeyecek kadar kısa.",
    tested: (textLength, { words, right }, unit) =>
      `Bu metinde ${formatLength(textLength, unit)} var. ${formatLength(words, unit)} uzunluğundaki pasajlarda ${formatInteger(right.total)} yanıtın ${formatInteger(right.count)} tanesi doğruydu: ${formatEstimate(right)}.`,
    shorterThanTested: (textLength, unit) =>
      `Bu metinde ${formatLength(textLength, unit)} var; sınanan bütün pasajlardan kısa olduğundan grafiktekinden daha kötü bir sonuç bekleyin.`,
  },
  confusion: {
    heading: "Kim kiminle karıştırılıyor?",
    instructions: "Metinlerini listelemek için bir hücre seçin.",
  },
  authors: {
    heading: "Yazar yazar",
    introduction:
      "*Duyarlılık*: yazarın kendi metinlerinden kaçının tanındığı. *Kesinlik*: yazara atfedilen metinlerden kaçının gerçekten onun olduğu.",
    tableCaption: "Her yazar için duyarlılık ve kesinlik",
    recallColumn: "Duyarlılık",
    precisionColumn: "Kesinlik",
  },
  robustness: {
    heading: (title) => `${isolateBidi(title)} için yanıt yönteme bağlı mı?`,
    start: "Bu metinde her yöntemi dene",
    unanimous: (author, trialCount) =>
      `${formatInteger(trialCount)} denemenin tümünde en yakın olan ${isolateBidi(author)}.`,
    divided: (author, winCount, trialCount) =>
      `${formatInteger(trialCount)} denemenin ${formatInteger(winCount)} tanesinde en yakın olan ${isolateBidi(author)}. Yanıt ne kadar değişirse o kadar az güven hak eder.`,
  },
  methods: {
    heading: "Bütün yöntemlerin karşılaştırması",
    introduction:
      "Savoy’un 1. ve 3. tablolarındaki gibi, aynı sınamadaki doğru yanıtlar. İki kuralı yalnızca, en yakın yazarına gerçek bir yazarda olağan olduğu kadar yakın olan metinler için yanıt verir; gerisini kararsız bırakır.",
    start: "Her yöntemi sına",
    tableCaption: "Her yöntemdeki doğru yanıtlar",
    accuracyColumn: "Bütün metinler",
    ruleNote: (rate, undecidedCount) => `${formatEstimate(rate)}; ${formatInteger(undecidedCount)} kararsız`,
    noneDecided: "hiçbirine karar verilmedi",
    summariesHeading: "Her yöntem ne yapar",
  },
};
