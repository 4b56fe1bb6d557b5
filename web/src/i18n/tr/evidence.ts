import { formatInteger, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const evidence: Translation["evidence"] = {
  notComparable: "Bu metin yazarı bilinen metinlerle karşılaştırılamıyor; dolayısıyla tartılacak kanıt yok.",
  firstAuthorField: "Birinci yazar",
  secondAuthorField: "İkinci yazar",
  passages: {
    heading: "Metin nerede kime çekiyor",
    introduction:
      "Bir cümlenin rengi ne kadar koyuysa ifadesi o yöne o kadar güçlü çeker. Her metinde iki yöne de çeken cümleler bulunur ve hiçbiri tek başına bir şey kanıtlamaz.",
    singleCandidateNote: (author) =>
      `Tek aday varken işaretler, hangi cümlelerin ${isolateBidi(author)} adlı yazara metnin geri kalanından daha çok, hangilerinin daha az benzediğini gösterir.`,
    viewerLabel: "İncelenen metin; bir yöne çeken pasajlar işaretli",
    goToStrongest: "En güçlüsüne git",
    goToStrongestLabel: {
      toward: (author) => `En güçlüsüne git: ${isolateBidi(author)} lehine`,
      away: (author) => `En güçlüsüne git: ${isolateBidi(author)} aleyhine`,
    },
    none: "pasaj yok",
  },
  features: {
    heading: "En ağır basanlar",
    instructions:
      "Ayraç içindeki, kullanım sayısıdır. Yazarı bilinen metinlerde görmek için bir özellik seçin.",
    none: "Bu metinde hiçbir sözcük ya da işaret bu yazarları ayırt etmiyor.",
  },
  concordance: {
    heading: (feature) => `Yazarı bilinen metinlerde ${quote(feature)}`,
    unused: "hiç kullanmıyor",
    uses: (count) => `${formatInteger(count)} kullanım`,
    sampledUses: (count, shownCount) =>
      `${formatInteger(count)} kullanım, ${formatInteger(shownCount)} tanesi gösteriliyor`,
  },
};
