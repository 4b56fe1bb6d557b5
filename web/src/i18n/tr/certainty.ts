import { formatExact, formatSignificant, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

const RULES_CAVEAT = "İki kural da temkinlidir ve pek çok doğru yanıtı kararsız bırakır.";

export const certainty: Translation["certainty"] = {
  heading: "Benzerlik her zamanki kadar yakın mı?",
  introduction:
    "*Uzaklık*, bir metnin bir yazarın yazılarından ne kadar farklı olduğunu tek bir sayıyla verir. Jacques Savoy’un sınaması, bu metnin en yakın yazarına, yazarı bilinen metinlerin kendi yazarlarına olduğu kadar yakın olup olmadığını sorar. Bunun için, yazarı bilinen metinlerdeki en büyük değerin 1 olduğu *ölçekli uzaklık* kullanılır.",
  notComparable:
    "Bu metin yazarı bilinen metinlerle karşılaştırılamıyor; dolayısıyla aşağıdakilerin hiçbiri yazarını göstermez.",
  tooFewTexts:
    "Yazarı bilinen metinler neyin olağan olduğunu göstermeye yetmiyor. En az iki yazardan daha fazla metin ekleyin.",
  support: {
    name: "Destek",
    meaning:
      "Gerçek yazarından en az bu kadar uzakta olan metinlerin payı. Yüksek olması iyidir. Haklı çıkma olasılığı değildir: doğru atıfların yaklaşık yarısı 0,5’in altında kalır.",
  },
  supportAgainst: {
    name: "Karşı destek",
    meaning:
      "Yanlış bir yazara olan uzaklıklar içinde en az bu kadar kısa olanların payı. Düşük olması iyidir.",
  },
  decided: "Karar verildi",
  undecided: "Kararsız",
  meanRule: {
    name: "Ortalama kuralı",
    accepted: (distance, mean, author) =>
      `Bu metnin ölçekli uzaklığı (${formatSignificant(distance)}) gerçek yazar ortalamasının (${formatSignificant(mean)}) altında; bu yüzden kural ${isolateBidi(author)} adlı yazarı kabul ediyor.`,
    rejected: (distance, mean) =>
      `Bu metnin ölçekli uzaklığı (${formatSignificant(distance)}) gerçek yazar ortalamasının (${formatSignificant(mean)}) altında değil; bu yüzden kural kimseyi göstermiyor.`,
  },
  supportRule: {
    name: "Destek kuralı",
    accepted: (threshold, author) =>
      `Destek ${formatExact(threshold)} eşiğine ulaşıyor; bu yüzden kural ${isolateBidi(author)} adlı yazarı kabul ediyor. ${RULES_CAVEAT}`,
    rejected: (threshold) =>
      `Destek ${formatExact(threshold)} eşiğinin altında kalıyor; bu yüzden kural kimseyi göstermiyor. ${RULES_CAVEAT}`,
  },
  thresholdField: "Destek kuralının eşiği",
  sideBySide: {
    heading: "Savoy’un dört yöntemi yan yana",
    introduction:
      "Savoy’un 5. tablosundaki gibi, dört klasik uzaklık ölçüsüne göre en yakın yazar ve desteği. Yıldız, destek kuralının kabul ettiği yanıtları gösterir. Bu yöntemler her zaman adaylardan birini gösterir.",
    start: "Dört yöntemi çalıştır",
    singleCandidate: "En az iki aday gerektirirler.",
    tableCaption: "Savoy’un dört yönteminin her birine göre en yakın yazar ve destek",
    notComparable: "karşılaştırılamaz",
  },
};
