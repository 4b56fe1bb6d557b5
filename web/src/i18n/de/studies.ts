import { formatDate } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, quote } from "./phrases.ts";

const EXAMPLES: Record<string, { name: string; introduction: string }> = {
  federalist: {
    name: "Die Federalist Papers",
    introduction:
      "1787/88 veröffentlichten Hamilton, Madison und Jay 85 Essays als „Publius“. Zwölf davon beanspruchten später sowohl Hamilton als auch Madison. Um sie geht es hier, dazu um die Nummern 18 bis 20, zu denen beide beitrugen.",
  },
  sotu: {
    name: "Reden zur Lage der Nation",
    introduction:
      "Acht Reden werden zurückgehalten und an den übrigen gemessen. Die von 1849 ist Zachary Taylors einzige; ihr Autor ist also nicht unter den Kandidaten.",
  },
};

export const studies: Translation["studies"] = {
  defaultName: "Meine Studie",
  siteCorpusName: "Korpus dieser Website",
  copyName: (name) => `Kopie von ${name}`,
  exampleName: (example) => EXAMPLES[example]?.name ?? example,
  exampleIntroduction: (example) => EXAMPLES[example]?.introduction,
  tagline: "Geben Sie Publius Schriften jedes Kandidaten und einen fraglichen Text.",
  privacy: "Ihre Texte bleiben in diesem Browser.",
  tryExample: "Beispiele:",
  list: "Studien",
  open: "Öffnen",
  save: "Speichern",
  embed: "Einbetten",
  forget: "Alles vergessen",
  manual: "Handbuch (englisch)",
  startOwn: "Eine eigene Studie beginnen",
  current: (name) => `Diese Studie heißt ${quote(name)}.`,
  backTo: (name) => `Zurück zu ${quote(name)}`,
  opening: "Die Studie wird geöffnet…",
  listHeading: "Ihre Studien",
  listStored: "Sie liegen nur in diesem Browser. „Speichern“ legt eine dauerhafte Kopie als Datei an.",
  listUnstored:
    "Sie bleiben erhalten, bis Sie diese Seite verlassen. „Speichern“ legt eine dauerhafte Kopie als Datei an.",
  listEmpty: "Eine Studie erscheint hier, sobald Sie ihr einen Text hinzufügen.",
  summary: (textCount, openedAt) => `${countTexts(textCount)}, zuletzt geöffnet am ${formatDate(openedAt)}`,
  create: "Neue Studie",
  openSiteCorpus: "Korpus dieser Website öffnen",
  rename: "Umbenennen",
  nameLabel: (name) => `Name von ${quote(name)}`,
  copy: "Kopieren",
  delete: "Löschen",
  deleteWarning: "Ihre Texte und Einstellungen werden gelöscht. Das lässt sich nicht rückgängig machen.",
  confirmDelete: "Endgültig löschen",
  keep: "Behalten",
  forgetQuestion: "Alles vergessen?",
  forgetWarning:
    "Jede Studie wird aus diesem Browser gelöscht, in allen seinen Tabs. Das lässt sich nicht rückgängig machen.",
  confirmForget: "Alles löschen",
  saveFirst: "Diese Studie zuerst speichern",
  storageError: {
    full: "Der Speicher dieses Browsers ist voll; Ihre letzten Änderungen gehen beim Verlassen verloren.",
    refused: "Dieser Browser weigert sich, Ihre Arbeit zu speichern; sie geht beim Verlassen verloren.",
    blocked:
      "In einem anderen Tab ist eine ältere Version von Publius geöffnet. Schließen Sie diesen Tab, dann öffnet sich Ihre Studie hier.",
  },
  saveAsFile: "Studie als Datei speichern",
};
