import type { Role } from "../../protocol/types.ts";
import { formatInteger, formatPlural, isolateBidi, selectPlural } from "../format.ts";
import type { LengthUnit } from "../length-unit.ts";
import { counts } from "./counts.ts";

/** The panels of known and questioned texts. */
export const texts = {
  roles: {
    known: "Known writing",
    questioned: "Questioned text",
    background: "Background text",
  } satisfies Record<Role, string>,
  pastedTitle: "Pasted text",
  generatedTitle: (author: string): string => `Text by ${author}`,
  chooseFiles: "Files…",
  clear: "Clear",
  longPaste: (length: number): string => `All ${formatInteger(length)} characters are read.`,

  known: {
    heading: "Known writings",
    hint: "by each candidate",
    unlabeled: "Without an author",
    unlabeledNote: "You can explore these. They take no part in a verdict until you say who wrote them.",
    background: "Background",
    backgroundNote: "By people who are not suspects. They stand for “someone else”.",
    addAuthor: "+ Add an author",
    chooseDirectory: "A folder…",
    chooseBackground: "Background texts…",
    dropHint:
      "Or drop a zip or a folder here, with a folder inside for each author. Word, PDF, TEI, EPUB, mail and plain text all work.",
    dropAs: (author: string): string => `Add as writing by ${isolateBidi(author)}`,
  },
  card: {
    defaultAuthor: (number: number): string => `Author ${number}`,
    nameLabel: (number: number): string => `Name of author ${number}`,
    namePlaceholder: (defaultAuthor: string): string => `${defaultAuthor}’s name`,
    textLabel: (number: number): string => `Writing by author ${number}`,
    textPlaceholder: "Paste something that they certainly wrote. More is better.",
    done: "Done",
    cancel: "Cancel",
    addAnother: "Add another text",
  },
  author: {
    excluded: "set aside",
    renameLabel: (author: string): string => `Rename ${author}`,
    isCandidate: "A candidate",
    paste: "Paste a text",
    addFiles: "Add files…",
    remove: "Remove this author",
    mergeQuestion: "Merge two authors?",
    mergeWarning: (author: string, name: string): string =>
      `${isolateBidi(name)} is already in the study. The texts by ${isolateBidi(author)} would count as written by ${isolateBidi(name)}.`,
    confirmMerge: "Merge them",
    declineMerge: "Keep them apart",
  },
  inferred: {
    question: (count: number): string =>
      selectPlural(count, {
        one: "This name was taken from the name of a file or folder. Is it an author?",
        other: "These names were taken from the names of files or folders. Are they authors?",
      }),
    confirm: (count: number): string => selectPlural(count, { one: "Yes, it is", other: "Yes, all of them" }),
    reject: "Not an author",
    rejectLabel: (author: string): string => `Not an author: ${author}`,
    /** Without `author`, the works will wait for one. */
    asWorks: (count: number, author?: string): string =>
      author === undefined
        ? selectPlural(count, { one: "No, it is a work", other: "No, they are works" })
        : selectPlural(count, {
            one: `No, it is a work by ${isolateBidi(author)}`,
            other: `No, they are works by ${isolateBidi(author)}`,
          }),
  },
  questioned: {
    heading: "Questioned texts",
    hint: "whose author you seek",
    pastedLength: (count: number, unit: LengthUnit): string => `${counts.textLength(count, unit)} pasted`,
    group: "In question",
    boxLabel: "Questioned text",
    placeholder: "Paste the doubtful text, or drop files here.",
    placeholderAnother: "Paste another text, or drop files here.",
    partLeftOut: "Part of this is not the author’s own words, and is left out.",
    showLeftOut: "See what",
    keep: "Keep this, and paste another",
    toVerdict: "To the verdict ↓",
  },
  list: {
    size: (textCount: number, length: number, unit: LengthUnit): string =>
      `${counts.texts(textCount)}, ${counts.textLength(length, unit)}`,
    inWork: (work: string): string => `in ${isolateBidi(work)}`,
    partLeftOut: "part left out",
    seeNotice: "see notice",
    selectLabel: (title: string): string => `Select ${title}`,
    selectAll: "Select all, to label, group or remove them",
    author: "Author",
    authorLabel: (title: string): string => `Author of ${title}`,
    selectionLabel: (count: number): string =>
      formatPlural(count, { one: "Change the # text selected", other: "Change the # texts selected" }),
    work: "Group as the work",
    role: "Use as",
    unchanged: "Unchanged",
    workNote: "The parts of one work, such as chapters, are tested and judged together.",
    apply: (count: number): string =>
      formatPlural(count, { one: "Apply to # text", other: "Apply to # texts" }),
    ungroup: "Ungroup",
    remove: "Remove",
  },
  remedy: {
    removeLines: (count: number): string =>
      selectPlural(count, { one: "Leave this line out", other: "Leave these lines out" }),
    chooseEncoding: "Choose the encoding…",
  },
};
