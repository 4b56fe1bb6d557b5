import { formatInteger, isolateBidi, selectPlural } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, formatLength } from "./phrases.ts";

export const texts: Translation["texts"] = {
  roles: {
    known: "Yazarı bilinen metin",
    questioned: "İncelenen metin",
    background: "Arka plan metni",
  },
  pastedTitle: "Yapıştırılan metin",
  generatedTitle: (author) => `${author} metni`,
  chooseFiles: "Dosyalar…",
  clear: "Temizle",
  longPaste: (length) => `${formatInteger(length)} karakterin tümü okunuyor.`,
  known: {
    heading: "Yazarı bilinen metinler",
    hint: "her adaydan",
    unlabeled: "Yazarsız",
    unlabeledNote: "Bunları keşfedebilirsiniz. Kimin yazdığını belirtene kadar karara katılmazlar.",
    background: "Arka plan",
    backgroundNote: "Şüpheli olmayan kişilerin metinleri. “Başka biri”ni temsil ederler.",
    addAuthor: "+ Yazar ekle",
    chooseDirectory: "Klasör…",
    chooseBackground: "Arka plan metinleri…",
    dropHint:
      "Ya da içinde her yazar için bir klasör bulunan bir zip veya klasörü buraya bırakın. Word, PDF, TEI, EPUB, e-posta ve düz metin okunur.",
    dropAs: (author) => `${isolateBidi(author)} adlı yazarın metni olarak ekle`,
  },
  card: {
    defaultAuthor: (number) => `Yazar ${number}`,
    nameLabel: (number) => `${number}. yazarın adı`,
    namePlaceholder: (defaultAuthor) => `${defaultAuthor}: ad`,
    textLabel: (number) => `${number}. yazarın metni`,
    textPlaceholder: "Bu kişinin yazdığı kesin olan bir metin yapıştırın. Ne kadar çok olursa o kadar iyi.",
    done: "Tamam",
    cancel: "İptal",
    addAnother: "Başka bir metin ekle",
  },
  author: {
    excluded: "kenara ayrıldı",
    renameLabel: (author) => `Yeniden adlandır: ${author}`,
    isCandidate: "Aday",
    paste: "Metin yapıştır",
    addFiles: "Dosya ekle…",
    remove: "Bu yazarı kaldır",
    mergeQuestion: "İki yazar birleştirilsin mi?",
    mergeWarning: (author, name) =>
      `${isolateBidi(name)} zaten çalışmada var. ${isolateBidi(author)} adlı yazarın metinleri ${isolateBidi(name)} tarafından yazılmış sayılacak.`,
    confirmMerge: "Birleştir",
    declineMerge: "Ayrı kalsınlar",
  },
  inferred: {
    question: (count) =>
      selectPlural(count, {
        one: "Bu ad, bir dosya ya da klasör adından alındı. Bir yazar mı?",
        other: "Bu adlar, dosya ya da klasör adlarından alındı. Bunlar yazar mı?",
      }),
    confirm: (count) => selectPlural(count, { one: "Evet", other: "Evet, hepsi" }),
    reject: "Yazar değil",
    rejectLabel: (author) => `Yazar değil: ${author}`,
    asWorks: (count, author) =>
      author === undefined
        ? selectPlural(count, { one: "Hayır, bu bir eser", other: "Hayır, bunlar eser" })
        : selectPlural(count, {
            one: `Hayır, ${isolateBidi(author)} adlı yazarın bir eseri`,
            other: `Hayır, ${isolateBidi(author)} adlı yazarın eserleri`,
          }),
  },
  questioned: {
    heading: "İncelenen metinler",
    hint: "yazarını aradıklarınız",
    pastedLength: (count, unit) => `${formatLength(count, unit)} yapıştırıldı`,
    group: "İncelenenler",
    boxLabel: "İncelenen metin",
    placeholder: "Yazarı tartışmalı metni yapıştırın ya da dosyaları buraya bırakın.",
    placeholderAnother: "Başka bir metin yapıştırın ya da dosyaları buraya bırakın.",
    partLeftOut: "Bunun bir kısmı yazarın kendi sözleri değil ve dışarıda bırakılıyor.",
    showLeftOut: "Göster",
    keep: "Bunu sakla ve bir tane daha yapıştır",
    toVerdict: "Karara git ↓",
  },
  list: {
    size: (textCount, length, unit) => `${countTexts(textCount)}, ${formatLength(length, unit)}`,
    inWork: (work) => `${isolateBidi(work)} içinde`,
    partLeftOut: "bir kısmı dışarıda",
    seeNotice: "uyarıya bakın",
    selectLabel: (title) => `Seç: ${title}`,
    selectAll: "Etiketlemek, gruplamak ya da kaldırmak için tümünü seç",
    author: "Yazar",
    authorLabel: (title) => `${title} metninin yazarı`,
    selectionLabel: (count) => `Seçilen ${formatInteger(count)} metni değiştir`,
    work: "Eser olarak grupla",
    role: "Kullanım",
    unchanged: "Değişmesin",
    workNote: "Bir eserin bölümler gibi parçaları birlikte sınanır ve değerlendirilir.",
    apply: (count) => `${formatInteger(count)} metne uygula`,
    ungroup: "Grubu çöz",
    remove: "Kaldır",
  },
  remedy: {
    removeLines: (count) => selectPlural(count, { one: "Bu satırı çıkar", other: "Bu satırları çıkar" }),
    chooseEncoding: "Kodlamayı seç…",
  },
};
