import { formatHundredths, formatInteger, formatSupport, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const verification: Translation["verification"] = {
  summary: ({ falseNegatives, falsePositives }, author) =>
    `Olabilirlik oranı, yazarı bilinen ${formatInteger(falseNegatives.total)} metnin ${formatInteger(falseNegatives.count)} tanesinde ${isolateBidi(author)} aleyhine, ${formatInteger(falsePositives.total)} arka plan metninin ${formatInteger(falsePositives.count)} tanesinde ${isolateBidi(author)} lehine çıktı.`,
  procedure:
    "Olabilirlik oranı, bir metnin üslubunun adayda başka bir yazara göre kaç kat daha olası olduğunu söyler. Yazarı bilinen her metin eserinin geri kalanıyla, her arka plan metni de yazarının bütün metinleriyle birlikte gizlendi. Sınama yalnızca adaya bunlar kadar yakın olan yazarlar için geçerlidir.",
  unlabelled: (count) =>
    `${formatInteger(count)} arka plan metninin yazar adı olmadığından her biri tek başına gizlendi. Bazılarının yazarı ortaksa bu sayılar olduğundan iyi, belki de çok daha iyi görünür. Her birinin yazarını belirtin.`,
  tableCaption: "Kendi metinlerinizde olabilirlik oranı",
  measureColumn: "Ölçü",
  valueColumn: "Sonuç",
  falseNegatives: "Yazarı bilinen bir metin başka birine işaret etti",
  falsePositives: "Bir arka plan metni adaya işaret etti",
  framed: "Güçlü bir karar, bir arka plan metnini adaya atfetti",
  cllr: "Cllr, hataların maliyeti: 0 kusursuz, 1 tahminden iyi değil",
  auc: "AUC, oranın ikisini ne kadar iyi ayırdığı: 1 kusursuz, 0,5 tahmin",
  scores: ({ cllr, auc }) =>
    `Cllr ${formatHundredths(cllr)} (0 kusursuz, 1 tahminden iyi değil), AUC ise ${formatSupport(auc)} (1 kusursuz, 0,5 tahmin).`,
  chartTitle: "Oran onları ayırt ediyor mu? Tippett grafiği",
  chartCaption: (author) =>
    `1’in üzerindeki oran ${isolateBidi(author)} lehinedir. İki çizgi birbirinden ne kadar uzaksa o kadar iyidir. Kesikli çizginin 1’in sağında yüksek kalan kısmı, başka bir yazarın metninde ${isolateBidi(author)} adlı yazara işaret edecek kanıttır.`,
  sameAuthor: (author) => `${isolateBidi(author)} metinleri`,
  differentAuthor: "Arka plan metinleri",
  shareAxis: "Oranı en az bu kadar olan metinler",
  ratioAxis: "Olabilirlik oranı",
  ratio: (exponent) => (exponent < 0 ? `1/${formatInteger(10 ** -exponent)}` : formatInteger(10 ** exponent)),
  fraction: (count, total) => `${formatInteger(count)}/${formatInteger(total)}`,
};
