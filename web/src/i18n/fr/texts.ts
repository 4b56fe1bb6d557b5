import { formatInteger, formatPlural, isolateBidi, selectPlural } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, formatLength, quote } from "./phrases.ts";

export const texts: Translation["texts"] = {
  roles: {
    known: "Texte de référence",
    questioned: "Texte en question",
    background: "Texte témoin",
  },
  pastedTitle: "Texte collé",
  generatedTitle: (author) => `Texte par ${author}`,
  chooseFiles: "Fichiers…",
  clear: "Effacer",
  longPaste: (length) => `Les ${formatInteger(length)} caractères sont tous lus.`,
  known: {
    heading: "Textes de référence",
    hint: "de chaque candidat",
    unlabeled: "Sans auteur",
    unlabeledNote:
      "Vous pouvez les explorer. Ils n’entrent dans un verdict que lorsque vous avez dit qui les a écrits.",
    background: "Témoins",
    backgroundNote: "De personnes hors de cause. Ils représentent « quelqu’un d’autre ».",
    addAuthor: "+ Ajouter un auteur",
    chooseDirectory: "Un dossier…",
    chooseBackground: "Textes témoins…",
    dropHint:
      "Ou déposez ici un zip ou un dossier, avec un sous-dossier par auteur. Word, PDF, TEI, EPUB, courriel et texte brut conviennent.",
    dropAs: (author) => `Ajouter comme écrit par ${isolateBidi(author)}`,
  },
  card: {
    defaultAuthor: (number) => `Auteur ${number}`,
    nameLabel: (number) => `Nom de l’auteur ${number}`,
    namePlaceholder: (defaultAuthor) => `${defaultAuthor} : nom`,
    textLabel: (number) => `Écrit de l’auteur ${number}`,
    textPlaceholder:
      "Collez un texte dont cette personne est sûrement l’auteur. Plus il y en a, mieux c’est.",
    done: "Terminé",
    cancel: "Annuler",
    addAnother: "Ajouter un autre texte",
  },
  author: {
    excluded: "mis de côté",
    renameLabel: (author) => `Renommer ${author}`,
    isCandidate: "Candidat",
    paste: "Coller un texte",
    addFiles: "Ajouter des fichiers…",
    remove: "Retirer cet auteur",
    mergeQuestion: "Fusionner deux auteurs ?",
    mergeWarning: (author, name) =>
      `${isolateBidi(name)} figure déjà dans l’étude. Les textes écrits par ${isolateBidi(author)} compteraient comme écrits par ${isolateBidi(name)}.`,
    confirmMerge: "Les fusionner",
    declineMerge: "Les garder distincts",
  },
  inferred: {
    question: (count) =>
      selectPlural(count, {
        one: "Ce nom vient de celui d’un fichier ou d’un dossier. Est-ce un auteur ?",
        other: "Ces noms viennent de ceux de fichiers ou de dossiers. Sont-ce des auteurs ?",
      }),
    confirm: (count) => selectPlural(count, { one: "Oui", other: "Oui, tous" }),
    reject: "Pas un auteur",
    rejectLabel: (author) => `Pas un auteur : ${author}`,
    asWorks: (count, author) =>
      author === undefined
        ? selectPlural(count, { one: "Non, c’est une œuvre", other: "Non, ce sont des œuvres" })
        : selectPlural(count, {
            one: `Non, c’est une œuvre écrite par ${isolateBidi(author)}`,
            other: `Non, ce sont des œuvres écrites par ${isolateBidi(author)}`,
          }),
  },
  questioned: {
    heading: "Textes en question",
    hint: "dont vous cherchez l’auteur",
    pastedLength: (count, unit) => `Collé : ${formatLength(count, unit)}`,
    group: "En question",
    boxLabel: "Texte en question",
    placeholder: "Collez le texte douteux, ou déposez des fichiers ici.",
    placeholderAnother: "Collez un autre texte, ou déposez des fichiers ici.",
    partLeftOut: "Une partie n’est pas de la main de l’auteur, et elle est écartée.",
    showLeftOut: "Voir laquelle",
    keep: "Garder celui-ci et en coller un autre",
    toVerdict: "Aller au verdict ↓",
  },
  list: {
    size: (textCount, length, unit) => `${countTexts(textCount)}, ${formatLength(length, unit)}`,
    inWork: (work) => `dans ${isolateBidi(work)}`,
    partLeftOut: "en partie écarté",
    seeNotice: "voir la remarque",
    selectLabel: (title) => `Sélectionner ${title}`,
    selectAll: "Tout sélectionner, pour étiqueter, regrouper ou retirer",
    author: "Auteur",
    authorLabel: (title) => `Auteur de ${quote(title)}`,
    selectionLabel: (count) =>
      formatPlural(count, {
        one: "Modifier # texte sélectionné",
        other: "Modifier les # textes sélectionnés",
      }),
    work: "Regrouper en une œuvre",
    role: "Utiliser comme",
    unchanged: "Inchangé",
    workNote: "Les parties d’une même œuvre, comme les chapitres, sont testées et jugées ensemble.",
    apply: (count) => `Appliquer à ${countTexts(count)}`,
    ungroup: "Dissocier",
    remove: "Retirer",
  },
  remedy: {
    removeLines: (count) => selectPlural(count, { one: "Écarter cette ligne", other: "Écarter ces lignes" }),
    chooseEncoding: "Choisir l’encodage…",
  },
};
