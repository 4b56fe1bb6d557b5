import type { Translation } from "../translations.ts";

export const methods: Translation["methods"] = {
  recommended: {
    name: "Önerilen",
    summary:
      "Sözcükleri, sözcük çiftlerini, harf dizilerini ve noktalamayı birlikte tartar; hangilerinin yazarları ayırt ettiğini yazarı bilinen metinlerden öğrenir.",
  },
  delta: {
    name: "Burrows Deltası",
    summary:
      "Her yaygın sözcüğün sıklığının yazarınkinden ne kadar saptığını olağan değişkenliğine oranla ölçer ve ortalamasını alır.",
  },
  kld: {
    name: "Kullback-Leibler",
    summary:
      "Metindeki yaygın sözcük dağılımının, o yazardan gelmiş olsa ne kadar şaşırtıcı olacağını ölçer.",
  },
  labbe: {
    name: "Labbé uzaklığı",
    summary: "Metni ve yazarın yazılarını aynı uzunluğa ölçekler, ayrıştıkları sözcüklerin payını sayar.",
  },
  bayes: {
    name: "Naif Bayes",
    summary: "Yazarın metindeki her yaygın sözcüğü kullanma olasılığını tek tek sorar.",
  },
  unigram: {
    name: "Tür’ün unigram modeli",
    summary:
      "Yazarın, en yaygınları dışında metindeki her sözcüğü kullanma olasılığını sorar; bu yüzden konudan da etkilenir.",
  },
  "cosine-delta": {
    name: "Kosinüs Deltası",
    summary:
      "Metnin ve yazarın, derecesine bakmaksızın, aynı yaygın sözcükleri çok ya da az kullanıp kullanmadığını sorar.",
  },
  eder: {
    name: "Eder Deltası",
    summary: "En yaygın sözcüklere daha çok ağırlık veren Burrows Deltasıdır.",
  },
  argamon: {
    name: "Argamon Deltası",
    summary: "En büyük farklara daha çok ağırlık veren Burrows Deltasıdır.",
  },
  minmax: {
    name: "Min-maks",
    summary: "Metindeki yaygın sözcük sıklıklarının yazarınkilerle ne kadar az örtüştüğünü ölçer.",
  },
  impostors: {
    name: "Sahte adaylar",
    summary:
      "Her seferinde yaygın sözcüklerin rastgele bir yarısıyla, yazarın diğer yazarlardan daha yakın olup olmadığını yüz kez sorar. Arka plan metinleri ya da başka adaylar gerektirir.",
  },
};
