import type { Method } from "../../protocol/types.ts";
import { formatExact, formatInteger } from "../format.ts";
import type { Translation } from "../translations.ts";
import { nameUnits, quote } from "./phrases.ts";

const MEASURES: Record<Method, string> = {
  recommended:
    "önerdiği yöntemle, yani yazarı bilinen metinlerdeki sözcük, noktalama, sözcük çifti ve karakter dizisi sıklıklarıyla eğitilmiş doğrusal bir modelle (çekirdek ridge regresyonu)",
  delta: "standartlaştırılmış sıklıklar arasındaki ortalama fark olan Delta ile (Burrows 2002)",
  kld: "Kullback-Leibler ıraksamasıyla (Zhao ve Zobel 2007)",
  labbe: "metinlerarası uzaklıkla (Labbé 2007)",
  bayes: "naif bir Bayes modeliyle (Mitchell 1997)",
  unigram: "her yazar için bir unigram dil modeliyle (Tür t.y.)",
  "cosine-delta":
    "Delta’nın (Burrows 2002) bir türevi olan ve R paketi stylo’daki tanımı izleyen Kosinüs Deltasıyla",
  eder: "Delta’nın (Burrows 2002) bir türevi olan ve R paketi stylo’daki tanımı izleyen Eder Deltasıyla",
  argamon:
    "Delta’nın (Burrows 2002) bir türevi olan ve R paketi stylo’daki tanımı izleyen Argamon Deltasıyla",
  minmax: "R paketi stylo’da tanımlandığı biçimiyle min-maks uzaklığıyla",
  impostors:
    "özelliklerin yarısı ve diğer yazarların metinlerinin yarısı üzerinde 100 kez yinelenen Delta’ya (Burrows 2002) dayalı sahte adaylar yöntemiyle (Koppel ve Winter 2014)",
};

export const methodNote: Translation["methodNote"] = {
  comparison: (version, method) =>
    `Publius ${version}, incelenen her metni her adayın bilinen metinleriyle, ${MEASURES[method]} karşılaştırdı.`,
  features: {
    builtInList: (units, name) => `Yerleşik ${quote(name)} listesindeki ${nameUnits(units)} sayıldı.`,
    customList: (units, count) =>
      `${formatInteger(count)} maddelik bir listedeki ${nameUnits(units)} sayıldı.`,
    mostFrequent: (units, count) =>
      `En sık geçen ${formatInteger(count)} birim (${nameUnits(units)}) sayıldı.`,
    all: (units) => `Bütün ${nameUnits(units)} sayıldı.`,
  },
  sharedPassages: {
    ignore: "Alıntılar ve altbilgiler gibi birden çok metinde geçen pasajlar dışarıda bırakıldı.",
    keep: "Alıntılar ve altbilgiler gibi birden çok metinde geçen pasajlar sayıldı.",
  },
  conventions: {
    auto: "Metinler büyük harf, aksan, noktalama ya da yazım bakımından ayrıştığında, ortak yönleri üzerinden karşılaştırıldı.",
    keep: "Metinlerin büyük harf, aksan, noktalama ve yazım gelenekleri arasındaki farklar giderilmedi.",
  },
  calibration:
    "Puanlar, yazarı bilinen metinlerden ayrılan pasajlarla yapılan denemelere dayanan ve önceden başka derlemlerden üretilmiş benzetim vakalarıyla eğitilen bir sinir ağıyla olabilirlik oranlarına ve olasılıklara çevrildi.",
  closedSet: "Yazarın adaylardan biri olduğu varsayıldı.",
  openSet: (outsiderPrior) =>
    `Yazarın adaylardan hiçbiri olmamasına ${formatExact(outsiderPrior)} önsel olasılık verildi.`,
  supports:
    "Destekler, yazarı bilinen metinlerin kendi yazarlarına ve diğer yazarlara uzaklıklarına uydurulan iki Beta dağılımından gelir (Savoy 2015).",
  accuracy:
    "Doğruluk, yazarı bilinen her eser sırayla gizlenerek ölçüldü; aralıklar %95 Wilson aralıklarıdır.",
  caveat:
    "Üslup bir ipucudur, kesin kanıt değildir: tür değişikliği, çeviri, düzelti ya da kasıtlı gizleme yanıltabilir.",
};
