import type { Linkage } from "../../protocol/types.ts";
import {
  formatConjunction,
  formatExact,
  formatHundredths,
  formatInteger,
  formatPercent,
  formatProportion,
  formatSignificant,
  isolateBidi,
} from "../format.ts";
import type { Translation } from "../translations.ts";
import { methods } from "./methods.ts";
import { countTexts, nameUnits, nameVariable, quote } from "./phrases.ts";

const LINKAGES: Record<Linkage, string> = {
  ward: "Ward bağlantısıyla",
  average: "ortalama bağlantıyla",
  complete: "tam bağlantıyla",
  single: "tek bağlantıyla",
};

const ZETA_NAMES = { craig: "Craig Zetası", eder: "Eder Zetası" };

const nameAgainst = (against: string | null): string =>
  against === null ? "diğer metinler" : isolateBidi(against);

const countSlices = (count: number): string => `${formatInteger(count)} dilim`;

export const figures: Translation["figures"] = {
  variableName: nameVariable,
  groups: {
    author: "Yazar",
    names: {
      missing: "Yazarsız",
      background: "Arka plan",
      questioned: "İncelenenler",
    },
    noValue: "Belirtilmemiş",
    range: (first, last) => `${first} – ${last}`,
    textLabel: {
      known: (title, author) => `${isolateBidi(author)}, ${isolateBidi(title)}`,
      questioned: (title) => `${isolateBidi(title)} (incelenen)`,
      background: (title) => `${isolateBidi(title)} (arka plan)`,
    },
  },
  counting: {
    distance: (method) => `Uzaklık: ${methods?.[method]?.name}.`,
    frequentFeatures: (units, min, max) =>
      `Özellikler: en sık geçen ${min === max ? formatInteger(max) : `${formatInteger(min)} – ${formatInteger(max)}`} birim (${nameUnits(units)}).`,
    listedFeatures: (units, count) =>
      `Özellikler: ${formatInteger(count)} maddelik bir liste (${nameUnits(units)}).`,
    characterNote: "Bu metinlerin dilinde her karakter bir sözcük sayılır.",
    punctuation: "Noktalama işaretleri de sayılıyor.",
    leaveOut: (list) =>
      typeof list === "string"
        ? `Yerleşik ${quote(list)} listesi dışarıda bırakılıyor.`
        : `Listedeki ${formatInteger(list.length)} sözcük dışarıda bırakılıyor.`,
    culling: (share) => `Ayıklama: ${formatPercent(share)}.`,
    filter: (conditions) =>
      conditions.length > 6
        ? `Metinler ${formatInteger(conditions.length)} koşula göre süzüldü.`
        : `Metinler şuna göre süzüldü: ${formatConjunction(conditions.map(quote))}.`,
    shownGroups: (column, names) =>
      `${quote(column)} sütununun yalnızca şu değerleri alındı: ${formatConjunction(names)}.`,
    hiddenGroups: (column, names) =>
      `${quote(column)} sütununun şu değerleri dışarıda bırakıldı: ${formatConjunction(names)}.`,
    split: {
      act: "Her perde bir metindir.",
      scene: "Her sahne bir metindir.",
      chapter: "Her bölüm bir metindir.",
      speaker: "Her konuşmacının replikleri bir metindir.",
    },
    consecutiveSamples: (size) => `Metinler ${formatInteger(size)} sözcüklük ardışık örneklemlerdir.`,
    randomSamples: (size, seed) =>
      `Metinler ${formatInteger(size)} sözcüklük rastgele örneklemlerdir${seed === undefined ? "" : ` (tohum ${seed})`}.`,
    grouping: (name) => `Renkler ve şekiller ${quote(name)} değişkenini gösterir.`,
  },
  tree: {
    title: "Ağaç olarak metinler",
    consensusTitle: "Metinlerin uzlaşı ağacı",
    method: (textCount, linkage) =>
      `${formatInteger(textCount)} metnin ${LINKAGES[linkage]} kümeleme analizi.`,
    consensusMethod: (textCount, treeCount, linkage) =>
      `${formatInteger(textCount)} metnin ${LINKAGES[linkage]} yapılan ${formatInteger(treeCount)} kümeleme analizinin uzlaşısı.`,
    caption:
      "İki dal ne kadar solda birleşiyorsa o kadar farklıdır; yukarıdan aşağıya sıralarının bir anlamı yoktur.",
    consensusCaption: (strength) =>
      `Uzlaşı gücü: ${formatExact(strength)}. Bir dalın üzerindeki sayı desteğidir, yani o dalı içeren ağaçların payıdır. Ağaç köksüzdür ve dal uzunluklarının bir anlamı yoktur.`,
    subtreeNote: (textCount) => `${formatInteger(textCount)} metinlik tek bir dal gösteriliyor.`,
    squareRootNote: "Eksen karekök ölçeklidir.",
    collapsedNote: "Üçgen, birkaç metinlik bir dalı temsil eder; “×” sayılarını verir.",
    axis: "Birleşme yüksekliği",
    branch: (textCount) => `${formatInteger(textCount)} metinlik dal`,
    unlabeledBranch: (title, otherCount) =>
      `${isolateBidi(title)} ve ${formatInteger(otherCount)} metin daha`,
    uniformBranch: (count, name) => `${isolateBidi(name)} ×${formatInteger(count)}`,
    diverseBranch: (count, groupCount) => `${formatInteger(groupCount)} gruptan ${countTexts(count)}`,
    mixedBranch: (count, groups, hasOthers) =>
      `${groups.map(({ name, count }) => `${isolateBidi(name)} ×${formatInteger(count)}`).join(", ")}${hasOthers ? ` ve diğerleri (${countTexts(count)})` : ""}`,
    tableCaption: "Ağacın satırları, yukarıdan aşağıya",
    rowColumn: "Metin ya da dal",
    branchColumn: "Sonraki satırla birleştiği dal",
    heightColumn: "Yükseklik",
    supportColumn: "Destek",
  },
  projection: {
    title: "Üslup benzerliğine göre metinler",
    method: {
      pca: (textCount) =>
        `${formatInteger(textCount)} metnin korelasyon matrisi üzerinden temel bileşenler analizi.`,
      "pca-covariance": (textCount) =>
        `${formatInteger(textCount)} metnin kovaryans matrisi üzerinden temel bileşenler analizi.`,
      mds: (textCount) => `${formatInteger(textCount)} metnin klasik çok boyutlu ölçeklemesi.`,
    },
    axis: {
      pca: (number, variance) => `TB${formatInteger(number)} (varyans payı ${formatProportion(variance)})`,
      mds: (number, variance) =>
        `Boyut ${formatInteger(number)} (varyans payı ${formatProportion(variance)})`,
    },
    caption: (variance) =>
      `Her işaret bir metindir; üslubu benzer metinler birbirine yakın durur. İki eksenin gösterdiği varyans payı ${formatProportion(variance)} olduğundan buradaki komşular yine de farklı olabilir.`,
    tableCaption: "Her metnin haritadaki yeri",
  },
  loadings: {
    title: "Haritanın ardındaki sözcükler",
    axis: (number) => `TB${formatInteger(number)} yükü`,
    caption:
      "Her sözcük yüklerine göre konumlanır: haritada onun yönünde duran metinler onu daha çok kullanma eğilimindedir. Sözcüklerin üst üste bineceği yerde yükü büyük olan çizilir.",
    tableCaption: "Her sözcüğün yükleri, büyükten küçüğe",
  },
  contrast: {
    title: (group, against) =>
      `${isolateBidi(group)} ile ${nameAgainst(against)} arasındaki ayırt edici sözcükler`,
    rest: "Diğer metinler",
    zetaName: ZETA_NAMES,
    method: (zeta, { group, against, slice, groupSlices, againstSlices }) =>
      `${isolateBidi(group)} (${countSlices(groupSlices)}) ile ${nameAgainst(against)} (${countSlices(againstSlices)}) arasında, ${formatInteger(slice)} sözcüklük dilimlerle ${ZETA_NAMES[zeta]}.`,
    caption: {
      craig:
        "Bir sözcüğün puanı, birinci grupta onu içeren dilimlerin payından ikinci gruptakinin çıkarılmasıyla bulunur.",
      eder: "Bir sözcüğün puanı, iki grupta onu içeren dilimlerin payları arasındaki farkın, bu payların toplamına bölümüdür.",
    },
    countNote: (preferredCount, avoidedCount, maxDrawn) =>
      `Yeğlenen sözcükler: ${formatInteger(preferredCount)}; kaçınılanlar: ${formatInteger(avoidedCount)}. Her birinden en çok ${formatInteger(maxDrawn)} tanesi çizilir.`,
    scoreLabel: (feature, score) => `${isolateBidi(feature)}: ${formatHundredths(score)}`,
    tableCaption: "Yeğlenen ve kaçınılan sözcükler; önce en belirginler",
    shareColumn: (name) => `Geçtiği dilimler: ${isolateBidi(name)}`,
  },
  slices: {
    title: (group, against) => `Dilimler: ${isolateBidi(group)} ve ${nameAgainst(against)}`,
    caption: (group) =>
      `Her işaret bir dilimdir; farklı sözcükleri içinde ${isolateBidi(group)} grubunun yeğlediği ve kaçındığı sözcüklerin paylarına göre konumlanır. Sözcükler iki grubun kendi dilimlerinden seçildiği için, gruplar yalnızca rastlantıyla ayrışsa bile bu dilimler ayrı durur.`,
    preferredAxis: "Yeğlenen sözcükler (%)",
    avoidedAxis: "Kaçınılan sözcükler (%)",
    slice: (title, number) => `${isolateBidi(title)}, dilim ${formatInteger(number)}`,
    tableCaption: "Her dilimde yeğlenen ve kaçınılan sözcüklerin payları",
    sliceColumn: "Dilim",
    groupColumn: "Grup",
  },
  segmentation: {
    title: (title) => `${isolateBidi(title)} metnindeki üslup değişimleri`,
    caption:
      "Eğri, her noktadan önceki en sık sözcüklerin sonrakilerden ne kadar ayrıldığını gösterir. Tür, konu ya da konuşmacı değişimi de onu kalem değişimi gibi yükseltebilir.",
    boundaryNote: (boundaries) =>
      `Üslup ${formatConjunction(boundaries.map(({ word, pValue }) => `${formatInteger(word)}. sözcükte (p = ${formatSignificant(pValue)})`))} rastlantının açıklayabileceğinden fazla değişiyor.`,
    noBoundaryNote: "Hiçbir değişim rastlantının açıklayabileceğinden büyük değil.",
    curve: "Fark",
    threshold: "Rastlantı sınırı",
    boundary: "Üslup değişimi",
    scoreAxis: "Öncesi ile sonrası arasındaki fark",
    positionAxis: "Baştan itibaren sözcük sayısı",
    pointLabel: (word, score) => `${formatInteger(word)}. sözcük: ${formatSignificant(score)}`,
    tableCaption: "Metnin her noktasındaki fark",
  },
};
