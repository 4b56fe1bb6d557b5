import { isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const downloads: Translation["downloads"] = {
  resultsHeading: "Rapor ve sonuçlar",
  privacyNote:
    "Bu dosyalar metinleri ve yazarları yalnızca bu sayfadaki etiketleriyle anar; kenara ayırdığınız yazarlara yer vermez.",
  chartsHeading: "Grafikler",
  chartsNote:
    "SVG her boyutta net kalır, yayınevleri için uygundur; PNG sunumlara ve kelime işlemcilere uyar. Bir grafiği ayarladığınız haliyle kaydetmek için altındaki bağlantıları kullanın.",
  report: {
    subject: "Yazdırmak ya da kaynak göstermek için rapor",
    note: "Kararı, grafikleri, ayarları, yöntemi ve her metnin sağlama toplamını içeren tek bir web sayfası. Hiçbir metnin tamamını içermez.",
    button: "Raporu kaydet",
    fileName: (title) => `publius rapor ${title}`,
  },
  corpusReport: {
    note: "“Keşfet” şekillerini, ayarları ve her metnin sağlama toplamını içeren tek bir web sayfası. Hiçbir metnin tamamını içermez.",
    fileName: "publius rapor",
  },
  results: {
    subject: "Sonuçlar",
    note: "Hesap tabloları için CSV’de her incelenen metne bir satır; programlar için JSON’da bütün sayılar.",
    fileName: "publius sonuçlar",
  },
  evaluation: {
    subject: "Yazarı bilinen metinlerdeki sınama",
    note: "Sırayla gizlenen her yazarı bilinen metnin sonucu.",
    fileName: "publius değerlendirme",
  },
  csvHeader: (fieldName) => fieldName,
  buttonLabel: (action, subject) => `${action}: ${subject}`,
  saveAs: "Kaydet:",
  saveChartAs: (format, title) => `${format} olarak kaydet: ${title}`,
  tooLargeForPng: "Bu grafik PNG için fazla büyük. SVG olarak kaydedin.",
  chartNames: {
    ranking: "Adayların sıralaması",
    parts: "Eserin her parçası",
    mixture: "Savoy’un ölçekli uzaklıkları ve destekleri",
    features: "En ağır basan özellikler",
    band: "Metin boyunca",
    partBand: (title) => `${isolateBidi(title)} boyunca`,
    robustness: "Her yönteme göre en yakın yazar",
    lengths: "Metin uzunluğuna göre doğruluk",
    reliability: "Olasılıkların tutup tutmadığı",
    tippett: "Olabilirlik oranlarının Tippett grafiği",
    confusion: "Kim kiminle karıştırılıyor",
    scatter: "Harita",
    loadings: "Haritanın ardındaki sözcükler",
    dendrogram: "Ağaç",
    zeta: "İki grubun yeğlediği sözcükler",
    slices: "İki grubun dilimleri",
    segmentation: "Kalem değişimleri",
  },
  insufficientData: {
    mixture: "Savoy’un sınaması için metin çok az. Daha fazla ekleyin.",
    band: "Birden çok pencere için metin çok az. Daha fazla ekleyin.",
    lengths: "Uzunluğa göre sınamalar için metin çok az. Daha fazla ekleyin.",
  },
};
