import type { MixtureComponent } from "../../protocol/types.ts";
import {
  formatConjunction,
  formatInteger,
  formatProbability,
  formatSignificant,
  formatSupport,
  isolateBidi,
} from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatFraction, quote } from "./phrases.ts";

const nameBeta = ({ a, b }: MixtureComponent): string =>
  `Beta(${formatSignificant(a)}; ${formatSignificant(b)})`;

const countDistances = (count: number): string => `${formatInteger(count)} uzaklık`;

export const charts: Translation["charts"] = {
  thisText: "Bu metin",
  otherCandidates: "Diğer adaylar",
  mixedNote: (authors) =>
    `Bu metnin bölümleri farklı yazarlara (${formatConjunction(authors)}) işaret ediyor; bu yüzden tek bir sayı bütünü temsil etmez.`,
  columns: {
    text: "Metin",
    texts: "Metinler",
    author: "Yazar",
    method: "Yöntem",
    verdict: "Karar",
    probability: "Olasılık",
    length: {
      words: "Sözcük",
      characters: "Karakter",
    },
  },
  ranking: {
    title: (title) => `${isolateBidi(title)} metnini kim yazdı?`,
    caption: "Her adayın metni yazmış olma olasılığı.",
    truncatedNote: (shownCount, candidateCount) =>
      `${formatInteger(candidateCount)} adaydan yalnızca ilk ${formatInteger(shownCount)} tanesi gösteriliyor.`,
    tableCaption: "En olası adaylar",
    candidateColumn: "Aday",
  },
  parts: {
    title: (title) => `${isolateBidi(title)} eserinin her parçasını kim yazdı?`,
    caption:
      "Her çubuk eserin bir dosyasıdır. Bir yazarın rengi ne kadar uzunsa o yazar o kadar olasıdır. Her dosya tek başınaymış gibi değerlendirilir.",
    partLabel: (title, outcome) => `${isolateBidi(title)}: ${outcome}`,
    tableCaption: "Her parçadaki olasılıklar",
    rowColumn: "Parça",
  },
  band: {
    title: (title) => `${isolateBidi(title)} boyunca`,
    caption:
      "Her sütun bir pencere, yani metnin bir kesitidir. Bir yazarın rengi ne kadar yüksekse o yazar o kadar olasıdır; renkler alttan başlayarak göstergedeki sırayla dizilir. Kısa bir değişim rastlantı ya da alıntı, uzun bir değişim başka bir kalem olabilir. Her pencere tek başınaymış gibi değerlendirilir.",
    skippedNote: "Hiçbir pencerenin kapsamadığı kesit boş bırakılır.",
    leftOutNote: "Yazarı bilinen bir metinle ortak pasajlar gibi sayılmayan kısımlar boş bırakılır.",
    boundaryNote: (positions) =>
      `Kesikli çizgi her kalem değişimini gösterir; metindeki yaklaşık konum: ${formatConjunction(positions.map(formatProbability))}.`,
    notComparableNote: "Yazarı bilinen metinlerle karşılaştırılamayan pencere boş bırakılır.",
    axis: "Metindeki yer",
    startTick: "baş",
    endTick: "son",
    windowTitle: (title, number) => `${isolateBidi(title)}, pencere ${formatInteger(number)}`,
    windowLabel: (title, outcome) => `${isolateBidi(title)}: ${outcome}`,
    tableCaption: "Her penceredeki olasılıklar",
    rowColumn: "Pencere",
  },
  features: {
    title: (title) => `${isolateBidi(title)} metninin en ağır basan özellikleri`,
    caption:
      "Özellik, sayılan bir sözcük, söz öbeği ya da işarettir. Çubuğu ne kadar uzunsa o kadar ağır basar; bir özellik yokluğuyla da ağır basabilir.",
    rateNote: {
      words: "Sayılar, 1.000 sözcükteki kullanım sayısıdır.",
      characters: "Sayılar, 1.000 karakterdeki kullanım sayısıdır.",
    },
    singleCandidateNote: (author) =>
      `Tek aday varken, metin o yazara ait olsa bile listenin çoğu ${isolateBidi(author)} adlı yazardan farklar olabilir.`,
    wildcardNote: "“…” daha seyrek herhangi bir sözcüğün yerini tutar.",
    quotedFeature: quote,
    pull: {
      toward: (author) => `${isolateBidi(author)} lehine`,
      away: (author) => `${isolateBidi(author)} aleyhine`,
    },
    weight: {
      toward: (weight, author) => `${isolateBidi(author)} lehine ${formatSignificant(weight)}`,
      away: (weight, author) => `${isolateBidi(author)} aleyhine ${formatSignificant(weight)}`,
    },
    zeroRate: "hiç",
    rateWithCount: (rate, count) => `${rate} (${formatInteger(count)})`,
    tableCaption: {
      words: "En ağır basan özellikler ve 1.000 sözcükteki sıklıkları",
      characters: "En ağır basan özellikler ve 1.000 karakterdeki sıklıkları",
    },
    featureColumn: "Özellik",
    weightColumn: "Ağırlık",
  },
  mixture: {
    title: (title, author) => `${isolateBidi(title)} ile ${isolateBidi(author)} arasındaki ölçekli uzaklık`,
    allHeldOut: (count) =>
      `Yazarı bilinen ve sınanabilen ${formatInteger(count)} metnin her biri sırayla gizlendi.`,
    sampleHeldOut: (heldOutCount, testableCount) =>
      `Yazarı bilinen ve sınanabilen ${formatInteger(testableCount)} metinden ${formatInteger(heldOutCount)} metinlik bir örneklem sırayla gizlendi.`,
    caption: (own, other, maximum) =>
      `Her biri kendi yazarına (${countDistances(own.count)}) ve diğerlerine (${countDistances(other.count)}) göre ölçüldü. Ölçekli uzaklık, yöntemin uzaklığının bunların en büyüğüne (${formatSignificant(maximum)}) bölümüdür. Çubuklar ölçekli uzaklıkların dağılımını gösterir. Çubukları yumuşatan eğriler ${nameBeta(own)} ve ${nameBeta(other)} dağılımlarıdır. Savoy’un 4. şeklinden uyarlanmıştır.`,
    axis: "Ölçekli uzaklık: sola gittikçe daha benzer",
    offScaleMarker: (distance) => `Bu metin: ${formatSignificant(distance)} →`,
    ownCurve: "Bilinen metinlerden kendi yazarlarına",
    otherCurve: "Bilinen metinlerden diğer yazarlara",
    supportArea: (support) => `Destek: ${formatSupport(support)}`,
    supportAgainstArea: (support) => `Karşı destek: ${formatSupport(support)}`,
    tableCaption: "Yazarı bilinen metinlerin ölçekli uzaklıklarının her aralıktaki yoğunluğu",
    binColumn: "Ölçekli uzaklık",
    ownColumn: "Kendi yazarlarına",
    otherColumn: "Diğer yazarlara",
    bin: (low, high) => `${formatSignificant(low)} – ${formatSignificant(high)}`,
    textBinNote: (distance) => `bu metnin değeri ${formatSignificant(distance)}`,
  },
  accuracy: {
    axis: "Doğru yanıtlar",
    minTick: "hiç",
    maxTick: "tümü",
    column: "Doğru",
    pointLabel: (rate) => `${formatFraction(rate)} doğru`,
    intervalNote:
      "Her dikey çizgi bir %95 aralığıdır: gerçek oranın büyük olasılıkla içinde bulunduğu aralık.",
  },
  reliability: {
    title: "Olasılıklar tutuyor mu?",
    caption:
      "Sınanan metinler, “başka biri” dışlanarak, birinci adaylarına verilen olasılığa göre gruplanmıştır. Kesikli çizgi üzerinde, %80 verilen yanıtların %80’i doğru çıkar.",
    axis: "Bildirilen olasılık",
    underconfident: "fazla çekingen",
    overconfident: "fazla emin",
    tableCaption: "Bildirilen olasılığa göre doğru yanıtlar",
  },
  lengths: {
    title: "Metin uzunluğuna göre doğruluk",
    caption: "Gizlenen metinlerden her uzunlukta pasajlar kesilip atfedildi.",
    axis: {
      words: "Pasajdaki sözcük sayısı",
      characters: "Pasajdaki karakter sayısı",
    },
    tableCaption: "Pasaj uzunluğuna göre doğru yanıtlar",
  },
  confusion: {
    title: "Kim kiminle karıştırılıyor",
    caption:
      "Bu karışıklık matrisinde her satır bir yazarın metinlerini, atfedildikleri yazarın altında gösterir. Doğru yanıtlar köşegendedir; hatalar kalın yazılmıştır.",
    truncatedNote: (authorCount) =>
      `En sık hatalara konu olan ${formatInteger(authorCount)} yazar gösteriliyor; tabloda hepsi var.`,
    actualAxis: "Gerçek yazar",
    predictedAxis: "Atfedilen yazar",
    cell: ({ actual, guessed, count }) =>
      `${isolateBidi(actual)} adlı yazarın ${formatInteger(count)} metni ${isolateBidi(guessed)} adlı yazara atfedildi`,
    tableCaption: "Her yazarın metinleri, atfedildikleri yazara göre; önce hatalar",
  },
  robustness: {
    title: (title) => `Her yönteme göre ${isolateBidi(title)} metnine en yakın yazar`,
    caption:
      "Her hücre, dayanağı ne kadar zayıf olursa olsun en yakın adayı gösterir; “başka biri”ni gösteremez. Sözcüklerini kendi seçen yöntemin tek hücresi vardır. Yöntemler hemen hemen aynı sözcükleri saydığından bağımsız tanıklar değildir.",
    axis: {
      words: "Sayılan en sık sözcükler",
      characters: "Sayılan en sık karakterler",
    },
    legendItem: (author, cellCount) => `${isolateBidi(author)}, ${formatInteger(cellCount)} hücre`,
    tableCaption: {
      words: "Yönteme ve en sık sözcük sayısına göre en yakın yazar",
      characters: "Yönteme ve en sık karakter sayısına göre en yakın yazar",
    },
  },
};
