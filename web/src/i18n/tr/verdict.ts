import {
  formatConjunction,
  formatDisjunction,
  formatInteger,
  formatProbability,
  isolateBidi,
} from "../format.ts";
import type { Translation } from "../translations.ts";
import { formatLength, quote } from "./phrases.ts";

const nameText = (title: string | undefined): string =>
  title === undefined ? "bu metnin" : `${quote(title)} metninin`;

const startWithText = (title: string | undefined): string =>
  title === undefined ? "Bu metnin" : `${quote(title)} metninin`;

const nameCandidates = (count: number | undefined): string =>
  count === undefined ? "Adaylar" : `Bu ${formatInteger(count)} aday`;

const nameFactor = (factor: number): string => `${formatInteger(factor)} kat`;

export const verdict: Translation["verdict"] = {
  someoneElse: "Başka biri",
  condition: "Yazar bunlardan biriyse",
  copy: {
    headline: (title) => `${startWithText(title)} sözleri, yazarı bilinen bir metnin kopyası.`,
    qualification:
      "Kopyalanmış sözler üslup hakkında bir şey söylemez. Bu metni sınamak için kopyasını yazarı bilinen metinlerden çıkarın.",
    label: "Kopya",
  },
  notComparable: {
    headline: (title) => `Üslup, ${nameText(title)} yazarının kim olduğunu söyleyemiyor.`,
    qualification:
      "Metin başka bir dilde ya da yazarı bilinen bütün metinlerden çok farklı. Bu, kimseyi ne gösterir ne de aklar.",
    label: "Karşılaştırılamaz",
  },
  mixed: {
    headline: (title, authors) =>
      `${startWithText(title)} bölümleri farklı yazarlara işaret ediyor: ${formatConjunction(authors)}.`,
    qualification:
      "Ortak bir çalışma olabilir ya da uzun alıntılar içerebilir. Tek bir sayı bütünü temsil etmez.",
    label: (authors) => `Karma (${formatConjunction(authors)})`,
  },
  which: {
    clear: (title, author, count) =>
      `${nameCandidates(count)} arasında ${nameText(title)} yazarı ${isolateBidi(author)}.`,
    conditional: (title, author, count) =>
      `${startWithText(title)} yazarı ${nameCandidates(count).toLowerCase()} arasındaysa, o kişi ${isolateBidi(author)}.`,
    leaning: (title, author, count) =>
      `${nameCandidates(count)} arasında ${nameText(title)} üslubu ${isolateBidi(author)} adlı yazara yakın duruyor, ama güvenilecek kadar değil.`,
    ahead: (title, author, count) =>
      `${nameCandidates(count)} arasında en yakını ${isolateBidi(author)} olsa da üslup, ${nameText(title)} yazarını belirlemiyor.`,
    tie: (title, authors, count) =>
      `${nameCandidates(count)} içinden üslup, ${nameText(title)} yazarı olarak ${formatConjunction(authors)} arasında seçim yapamıyor.`,
    open: (title, count) =>
      `${nameCandidates(count)} arasında ${nameText(title)} yazarının kim olduğunu üslup belirlemiyor.`,
  },
  outsider: {
    likely: (title) => `${startWithText(title)} üslubu, bu yazarlar arasında olmayan birine işaret ediyor.`,
    leaning: (title) =>
      `${startWithText(title)} üslubu bu yazarlar arasında olmayan birini düşündürüyor, ama güvenilecek kadar değil.`,
    possible: (title) =>
      `${startWithText(title)} yazarının başka biri olması, en az bu yazarlardan herhangi biri olması kadar olası.`,
  },
  sole: {
    likely: (title, author) =>
      `${startWithText(title)} üslubu güçlü biçimde ${isolateBidi(author)} adlı yazara işaret ediyor.`,
    leaning: (title, author) =>
      `${startWithText(title)} üslubu ${isolateBidi(author)} adlı yazara yakın duruyor, ama güvenilecek kadar değil.`,
    open: (title, author) =>
      `Üslup, ${nameText(title)} yazarının ${isolateBidi(author)} olup olmadığını belirlemiyor.`,
    leaningAway: (title, author) =>
      `${startWithText(title)} üslubu ${isolateBidi(author)} dışında birini düşündürüyor, ama güvenilecek kadar değil.`,
    excluded: (title, author) =>
      `${startWithText(title)} üslubu ${isolateBidi(author)} dışında birine işaret ediyor.`,
    assumed: (title, author) =>
      `Diğer herkes baştan dışlandığı için, üslubu ne olursa olsun ${nameText(title)} yazarı ${isolateBidi(author)} sayılıyor.`,
  },
  question: {
    about: (count, total) =>
      `Başka biri olabilir mi? Olasılık yaklaşık ${formatInteger(count)}/${formatInteger(total)}.`,
    below: (count, total) =>
      `Başka biri olabilir mi? Olasılık ${formatInteger(count)}/${formatInteger(total)} değerinin altında.`,
    closedSet: "Başka biri olabilir mi? Bu, baştan dışlandı.",
  },
  chance: {
    about: (count, total) =>
      `Başka biri olma olasılığı yaklaşık ${formatInteger(count)}/${formatInteger(total)}.`,
    above: (count, total) =>
      `Başka biri olma olasılığı ${formatInteger(count)}/${formatInteger(total)} değerinin üzerinde.`,
  },
  nearest: {
    clear: (author, count) =>
      `${nameCandidates(count)} arasında açık farkla en yakını ${isolateBidi(author)}.`,
    leaning: (author, count) =>
      `${nameCandidates(count)} arasında ${isolateBidi(author)} diğerlerinden biraz daha yakın.`,
    none: (count) => `${nameCandidates(count)} arasında öne çıkan yok.`,
  },
  ratio: {
    even: (author) =>
      `Bu üslubun ${isolateBidi(author)} adlı yazardan çıkması, aynı çevreden başka bir yazardan çıkmasıyla hemen hemen aynı olasılıkta.`,
    forAuthor: {
      about: (author, factor) =>
        `Bu üslup ${isolateBidi(author)} adlı yazarda, aynı çevreden başka bir yazara göre yaklaşık ${nameFactor(factor)} daha olası.`,
      above: (author, factor) =>
        `Bu üslup ${isolateBidi(author)} adlı yazarda, aynı çevreden başka bir yazara göre en az ${nameFactor(factor)} daha olası.`,
    },
    againstAuthor: {
      about: (author, factor) =>
        `Bu üslup aynı çevreden başka bir yazarda, ${isolateBidi(author)} adlı yazara göre yaklaşık ${nameFactor(factor)} daha olası.`,
      above: (author, factor) =>
        `Bu üslup aynı çevreden başka bir yazarda, ${isolateBidi(author)} adlı yazara göre en az ${nameFactor(factor)} daha olası.`,
    },
  },
  wholeTextFigures: "Tek bir yazarın eseri olsaydı çıkacak sayılar",
  label: {
    likely: (author) => `Büyük olasılıkla ${isolateBidi(author)}`,
    conditional: (author) => `Bunlardan biriyse ${isolateBidi(author)}`,
    leaning: (author) => `Daha çok ${isolateBidi(author)}`,
    tie: formatDisjunction,
    assumed: (author) => `Varsayım gereği ${isolateBidi(author)}`,
    uncertain: "Belirsiz",
    perhapsSomeoneElse: "Belki başka biri",
    someoneElse: "Büyük olasılıkla başka biri",
  },
  columns: {
    conditional: "Bunlardan biriyse",
    unconditional: "Olasılık",
  },
  advice: (kinds, authors) =>
    `Şunlar işe yarar: ${formatDisjunction(kinds.map((kind) => ({ "longer-text": "daha uzun bir metin", "more-known-text": `${formatConjunction(authors)} imzalı daha çok yazı`, "another-candidate": "bir aday daha", "background-texts": "şüpheli olmayan kişilerden arka plan metinleri" })[kind]))}.`,
  untested: "Yazarı bilinen metinler Publius’u sınamaya yetmiyor; bu yüzden bu sayılara temkinle yaklaşın.",
  untestedSoleCandidate:
    "Tek aday varken bu sayılara ne kadar güvenileceğini ancak arka plan metinleriyle yapılan başarım sınaması gösterebilir.",
  tested: ({ passages, words, right }, unit) =>
    `Yazarı bilinen metinlerden ayrılan, yaklaşık ${formatLength(words, unit)} uzunluğundaki ${formatInteger(passages)} pasajla sınandığında Publius ${formatInteger(right)} kez doğru çıktı.`,
  assumption: {
    oneAuthor: "Tek yazar varsayılıyor.",
    closedSet: "Adaylardan biri olan tek bir yazar varsayılıyor.",
    closedSoleCandidate: (author) => `Tek yazar olduğu ve bunun ${isolateBidi(author)} olduğu varsayılıyor.`,
    openSet: (outsiderPrior) =>
      `Tek yazar varsayılıyor; bunun adaylardan hiçbiri olmamasına baştan ${formatProbability(outsiderPrior)} olasılık veriliyor.`,
    openSoleCandidate: (outsiderPrior, author) =>
      `Tek yazar varsayılıyor; bunun ${isolateBidi(author)} olmamasına baştan ${formatProbability(outsiderPrior)} olasılık veriliyor.`,
  },
};
