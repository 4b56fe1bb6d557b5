import { formatHundredths, formatInteger, formatSignificant } from "../format.ts";
import type { Translation } from "../translations.ts";
import { nameVariable, quote } from "./phrases.ts";

const describeScore = ({ score }: { score: number }): string =>
  `${formatHundredths(score)}; 0 rastlantı, 1 tam uyum demektir`;

export const explore: Translation["explore"] = {
  sectionsLabel: "Keşif türü",
  sections: {
    clusters: "Harita ve ağaç",
    contrast: "İki grubu karşılaştır",
    segment: "Kalem değişimleri",
  },
  counting: {
    features: "En sık sözcükler",
    featuresSlider: "En sık sözcükler, kaydırıcıyla",
    method: "Uzaklık",
    colorBy: "Renk ölçütü",
  },
  metadata: {
    summary: "Süz ve grupla",
    activeSummary: "Süz ve grupla (etkin)",
    groupBy: "Yazarın yerini tutan",
    groupByNote: "Bu, karar için de geçerlidir.",
    filterColumn: "Süzme ölçütü",
    filterLegend: "Keşfedilecek gruplar",
    showAll: "Tümünü işaretle",
    hideAll: "İşaretleri kaldır",
  },
  associations: {
    best: {
      author: (association) => `Kümeleri en iyi yazarlık açıklıyor (${describeScore(association)}).`,
      column: (association) =>
        `Kümeleri en iyi ${quote(nameVariable(association))} sütunu açıklıyor (${describeScore(association)}).`,
      convention: (association) =>
        `Kümeleri en iyi baskılara özgü bir gelenek olan ${quote(nameVariable(association))} açıklıyor (${describeScore(association)}). Bu, editörlerin ya da dizgicilerin ağacı olabilir.`,
      length: (association) =>
        `Kümeleri en iyi metinlerin uzunluğu açıklıyor (${describeScore(association)}). Eşit büyüklükte örneklemler deneyin.`,
    },
    none: "Hiçbir etiket, baskı geleneği ya da uzunluk kümeleri rastlantıdan daha iyi açıklamıyor.",
    summary: "Başka ne açıklıyor?",
    tableCaption: "Her değişkenin kümeleri ne kadar iyi açıkladığı. Renklendirmek için birini seçin",
    variableColumn: "Değişken",
    scoreColumn: "Uyum",
    pValueColumn: "p",
  },
  map: {
    heading: "Hangi metinler birbirine benziyor?",
    projection: "İzdüşüm",
    projections: {
      pca: "TBA, korelasyonlar",
      "pca-covariance": "TBA, kovaryanslar",
      mds: "ÇBÖ, uzaklıklar",
    },
    xComponent: "Yatay",
    yComponent: "Dikey",
    component: formatInteger,
    loadingsHeading: "Konumlarını hangi sözcükler belirliyor?",
  },
  tree: {
    heading: "Nasıl gruplanıyorlar?",
    subtreeHeading: (textCount) => `${formatInteger(textCount)} metinlik bir dal`,
    note: "Ayırt edici sözcüklerini görmek için bir metin ya da dal seçin.",
    linkage: "Bağlantı",
    linkages: {
      ward: "Ward",
      average: "Ortalama",
      complete: "Tam",
      single: "Tek",
    },
    consensus: "Uzlaşı",
    consensusRange: {
      from: "Başlangıç",
      to: "Bitiş",
      step: "Adım",
    },
    consensusLegend: "Uzlaşıdaki sözcük sayıları",
    consensusStrength: "Güç",
    backToRoot: "Ağacın tümüne dön",
    expandAll: (textCount) => `${formatInteger(textCount)} metnin tümünü aç`,
    newick: {
      subject: "Ağaç, FigTree ya da R için",
      button: "Newick",
      fileName: "publius ağaç",
    },
    edges: {
      subject: "Kenar listesi, Gephi için",
      button: "CSV",
      fileName: "publius kenarlar",
    },
  },
  zoom: {
    in: "Yakınlaştır",
    out: "Uzaklaştır",
    reset: "Tümünü göster",
    pointerHint: "Daha çok ad görmek için yakınlaştırın; kaydırmak için sürükleyin.",
    keyboardHint: "Artı ve eksi tuşları yakınlaştırıp uzaklaştırır, ok tuşları kaydırır, 0 tümünü gösterir.",
    note: "Grafiğin bir bölümü büyütülmüş olarak gösteriliyor.",
  },
  selection: {
    textsHeading: "Metinler",
    readText: "Metni oku",
    showBranch: "Yalnızca bu dalı göster",
    wordsHeading: "Onu ayıran nedir",
    wordsNote:
      "Sayılan sözcüklerden diğer metinlere göre en çok ayrışanlar. Sayılar, 1.000 sözcükteki kullanım sayısıdır. Bağlamında okumak için bir sözcük seçin.",
    moreCaption: "Daha çok kullanılan",
    lessCaption: "Daha az kullanılan",
    rateColumn: "Burada",
    otherRateColumn: "Diğerlerinde",
    wholeTree: "Bu dal bütün metinleri içerdiğinden karşılaştırılacak başka metin yok.",
  },
  occurrences: {
    heading: (feature) => `Bağlamında ${quote(feature)}`,
    linesHeading: "Sözcüğün geçtiği satırlar",
    allTexts: "Bütün metinler",
  },
  contrast: {
    heading: "Her grup hangi sözcükleri yeğliyor?",
    note: "Zeta metinleri dilimlere ayırır ve bir grubun birçok diliminde, ötekinin ise pek azında geçen sözcükleri bulur. Bağlamında okumak için bir sözcük seçin.",
    column: "Gruplama ölçütü",
    group: "Grup",
    against: "Karşı grup",
    zeta: "Puan",
    slice: "Dilimdeki sözcük sayısı",
    needsGroups:
      "Karşılaştırma için bir metin grubu gerekir. Bazı metinlere yazar verin ya da bir üstveri tablosu ekleyin.",
  },
  segment: {
    heading: "Kalem değişiyor mu?",
    note: "Bunun için aday gerekmez: tek bir metnin bölümleri birbiriyle karşılaştırılır. Metni o noktada okumak için eğri üzerinde bir yer seçin.",
    text: "Metin",
    boundary: (word, pValue) => `${formatInteger(word)}. sözcükte (p = ${formatSignificant(pValue)})`,
  },
};
