import type { Translation } from "../translations.ts";

export const tables: Translation["tables"] = {
  commonWords: {
    heading: "Her yazarın en sık kullandığı sözcükler",
    introduction:
      "Gökhan Tür’ün 1. tablosundaki gibi, sayılarıyla birlikte. “Ve”, “bir” gibi *durak sözcükleri* dışarıda bırakıldığından bunlar üsluptan çok konuyu gösterir.",
    tableCaption: "Her yazarın en sık kullandığı sözcükler ve sayıları",
    download: "En sık sözcükleri CSV olarak kaydet",
    fileName: "en sık sözcükler",
  },
  passage: {
    heading: "Sözcük sözcük bir pasaj",
    introduction: (unit) =>
      `Tür’ün 2. tablosundaki gibi, durak sözcükleri dışında, her yazarın bir pasajdaki her sözcüğü 10.000 ${unit === "words" ? "sözcükte" : "karakterde"} kaç kez kullandığı. Kalın yazı en sık kullananı, çizgi hiç kullanılmayan sözcüğü gösterir. *Puan*, sözcük olasılıklarının logaritmalarının toplamıdır: sıfıra en yakın olan kazanır ve 1 puanlık fark, bu basit modelde on kat daha olası demektir.`,
    field: "Pasaj",
    onlyStopWords: "Bu pasajda yalnızca durak sözcükleri var. Daha uzun bir pasaj deneyin.",
    tableCaption: "Her yazarda her sözcüğün 10.000’deki kullanım sayısı",
    scoreColumn: "Puan",
    download: "Sözcük olasılıklarını CSV olarak kaydet",
    fileName: "sözcük olasılıkları",
  },
  files: {
    heading: "Başka programlar için tablolar",
    introduction: "CSV bir hesap tablosunda açılır. Öteki biçim, R paketi stylo’nun yazıp okuduğu biçimdir.",
    styloButton: "stylo için",
    frequencies: {
      subject: "Sıklık tablosu",
      note: "Sayılan her sözcüğün her metindeki sıklığı, yüzde olarak.",
      deltaNote: "Bu yöntemin böyle bir tablosu olmadığından Delta’nınki veriliyor.",
    },
    distances: {
      subject: "Uzaklık tablosu",
      note: "Seçilen yönteme göre her metnin diğer her metinden ne kadar farklı olduğu.",
    },
  },
};
