import { formatInteger, formatPlural, isolateBidi, selectPlural } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, formatLength } from "./phrases.ts";

export const texts: Translation["texts"] = {
  roles: {
    known: "Gesicherter Text",
    questioned: "Fraglicher Text",
    background: "Hintergrundtext",
  },
  pastedTitle: "Eingefügter Text",
  generatedTitle: (author) => `Text von ${author}`,
  chooseFiles: "Dateien…",
  clear: "Leeren",
  longPaste: (length) => `Alle ${formatInteger(length)} Zeichen werden gelesen.`,
  known: {
    heading: "Gesicherte Texte",
    hint: "von jedem Kandidaten",
    unlabeled: "Ohne Autor",
    unlabeledNote:
      "Sie können diese Texte erkunden. In ein Urteil gehen sie erst ein, wenn Sie angeben, wer sie geschrieben hat.",
    background: "Hintergrund",
    backgroundNote: "Von Personen, die nicht in Frage kommen. Sie stehen für „jemand anderes“.",
    addAuthor: "+ Autor hinzufügen",
    chooseDirectory: "Ordner…",
    chooseBackground: "Hintergrundtexte…",
    dropHint:
      "Oder legen Sie hier ein ZIP-Archiv oder einen Ordner mit einem Unterordner je Autor ab. Word, PDF, TEI, EPUB, E-Mail und reiner Text werden gelesen.",
    dropAs: (author) => `Als Text von ${isolateBidi(author)} hinzufügen`,
  },
  card: {
    defaultAuthor: (number) => `Autor ${number}`,
    nameLabel: (number) => `Name von Autor ${number}`,
    namePlaceholder: (defaultAuthor) => `Name von ${defaultAuthor}`,
    textLabel: (number) => `Text von Autor ${number}`,
    textPlaceholder: "Fügen Sie etwas ein, das sicher von dieser Person stammt. Je mehr, desto besser.",
    done: "Fertig",
    cancel: "Abbrechen",
    addAnother: "Weiteren Text hinzufügen",
  },
  author: {
    excluded: "zurückgestellt",
    renameLabel: (author) => `${author} umbenennen`,
    isCandidate: "Kandidat",
    paste: "Text einfügen",
    addFiles: "Dateien hinzufügen…",
    remove: "Diesen Autor entfernen",
    mergeQuestion: "Zwei Autoren zusammenführen?",
    mergeWarning: (author, name) =>
      `${isolateBidi(name)} ist bereits in der Studie. Die Texte von ${isolateBidi(author)} würden als Texte von ${isolateBidi(name)} gelten.`,
    confirmMerge: "Zusammenführen",
    declineMerge: "Getrennt lassen",
  },
  inferred: {
    question: (count) =>
      selectPlural(count, {
        one: "Dieser Name stammt aus dem Namen einer Datei oder eines Ordners. Ist das ein Autor?",
        other: "Diese Namen stammen aus den Namen von Dateien oder Ordnern. Sind das Autoren?",
      }),
    confirm: (count) => selectPlural(count, { one: "Ja", other: "Ja, alle" }),
    reject: "Kein Autor",
    rejectLabel: (author) => `Kein Autor: ${author}`,
    asWorks: (count, author) =>
      author === undefined
        ? selectPlural(count, { one: "Nein, das ist ein Werk", other: "Nein, das sind Werke" })
        : selectPlural(count, {
            one: `Nein, das ist ein Werk von ${isolateBidi(author)}`,
            other: `Nein, das sind Werke von ${isolateBidi(author)}`,
          }),
  },
  questioned: {
    heading: "Fragliche Texte",
    hint: "deren Autor Sie suchen",
    pastedLength: (count, unit) => `${formatLength(count, unit)} eingefügt`,
    group: "Fraglich",
    boxLabel: "Fraglicher Text",
    placeholder: "Fügen Sie den fraglichen Text ein oder legen Sie hier Dateien ab.",
    placeholderAnother: "Fügen Sie einen weiteren Text ein oder legen Sie hier Dateien ab.",
    partLeftOut: "Ein Teil davon stammt nicht vom Autor selbst und wird ausgelassen.",
    showLeftOut: "Ansehen",
    keep: "Behalten und einen weiteren einfügen",
    toVerdict: "Zum Urteil ↓",
  },
  list: {
    size: (textCount, length, unit) => `${countTexts(textCount)}, ${formatLength(length, unit)}`,
    inWork: (work) => `in ${isolateBidi(work)}`,
    partLeftOut: "teils ausgelassen",
    seeNotice: "siehe Hinweis",
    selectLabel: (title) => `${title} auswählen`,
    selectAll: "Alle auswählen, um sie zuzuordnen, zu gruppieren oder zu entfernen",
    author: "Autor",
    authorLabel: (title) => `Autor von ${title}`,
    selectionLabel: (count) =>
      formatPlural(count, { one: "# ausgewählten Text ändern", other: "# ausgewählte Texte ändern" }),
    work: "Als Werk zusammenfassen",
    role: "Verwenden als",
    unchanged: "Unverändert",
    workNote: "Die Teile eines Werks, etwa Kapitel, werden gemeinsam getestet und beurteilt.",
    apply: (count) => `Auf ${countTexts(count)} anwenden`,
    ungroup: "Gruppierung aufheben",
    remove: "Entfernen",
  },
  remedy: {
    removeLines: (count) =>
      selectPlural(count, { one: "Diese Zeile auslassen", other: "Diese Zeilen auslassen" }),
    chooseEncoding: "Kodierung wählen…",
  },
};
