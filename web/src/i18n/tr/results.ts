import { formatInteger } from "../format.ts";
import type { Translation } from "../translations.ts";

export const results: Translation["results"] = {
  heading: "Sonuçlar",
  tabs: {
    verdict: "Karar",
    evidence: "Kanıtlar",
    record: "Başarım",
    rolling: "Metin boyunca",
    explore: "Keşfet",
    tables: "Tablolar",
    export: "Dışa aktar",
  },
  method: (methodName, changedCount) =>
    changedCount === 0
      ? `Yöntem: ${methodName}`
      : `Yöntem: ${methodName}, ${formatInteger(changedCount)} ayar değiştirildi`,
  resetSettings: "Önerilen ayarları kullan",
  textMenu: "Ele alınan metin",
  nextStep: {
    analyzing: "Metinler tartılıyor…",
    noWords: "Metinlerde henüz Publius’un sayabileceği sözcük yok.",
    addQuestioned: "Şimdi incelenecek metni ekleyin; karar burada görünecek.",
    trackRecordHint: "Bu arada Publius’un bu yazarları ne kadar iyi ayırt ettiğini görebilirsiniz.",
    showTrackRecord: "Başarımı gör",
    exploreHint: "Metinlerin nasıl gruplandığını görmek için ne yazar ne de incelenecek metin gerekir.",
    showExplore: "Metinleri keşfet",
    labelTexts: "Yazar bekleyen metinleri kimin yazdığını belirtin.",
    includeAuthor:
      "Bütün yazarlar kenara ayrılmış. Yeni bir yazar ekleyin ya da birini açıp “Aday” kutusunu işaretleyin.",
    addKnown: "Şimdi, onu yazmış olabilecek her kişiden birkaç yazı ekleyin.",
  },
  primer: [
    {
      heading: "Konular değil, alışkanlıklar",
      body: "Yazarlar pek farkında olmadıkları küçük şeylerde ayrışır: “ama” mı “fakat” mı, “ya da” mı “veya” mı, virgüller nereye düşüyor. Publius bunları sayar.",
    },
    {
      heading: "Bir yanıt ve kuşku payı",
      body: "Her adaya bir olasılık verilir; aklınıza gelmeyen birine de. Üslup yetmediğinde Publius bunu açıkça söyler.",
    },
    {
      heading: "Neler gerekir",
      body: "Her adaydan, tartışmalı metinle aynı türde birkaç bin sözcük: mektup için mektup, şiir için şiir. Her dil olur.",
    },
  ],
  closedSet: "Yazar kesinlikle bunlardan biri",
  showEvidence: "Neden? Kanıtları gör",
  showMixedPassages: "Nerede olduğunu gör",
  readText: "Metni oku",
  secondOpinion: "İkinci bir görüş: Savoy’un kesinlik ölçüsü ve dört yöntemi",
  barsLabels: {
    candidates: "Her birinin yazar olma olasılığı",
    someoneElse: "Yazarın adaylardan biri olmama olasılığı",
  },
  moreBars: (count) => `Sonraki ${formatInteger(count)} aday`,
  moreBarsLabel: "Daha az olası adaylar",
  table: {
    caption: "İncelenen bütün metinler. Kararını görmek için birini seçin.",
    text: "Metin",
    verdict: "Karar",
  },
  ask: {
    heading: "Bunu kim yazdı?",
    candidates: "Adaylar",
    loading: "Yazarların metinleri indiriliyor…",
    noCorpus: "Yüklenmiş yazar metni yok.",
    placeholder: "Buraya bir metin yapıştırın. En iyi sonuç birkaç paragraf ve üzerinde alınır.",
    trySample: "Örnekler:",
    privacy: "Metniniz bu tarayıcıda kalır.",
    verdictHeading: "Karar",
  },
};
