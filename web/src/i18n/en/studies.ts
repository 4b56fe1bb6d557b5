import { formatDate, formatPlural, isolateBidi } from "../format.ts";

const EXAMPLES: Record<string, { name: string; introduction: string }> = {
  federalist: {
    name: "The Federalist Papers",
    introduction:
      "In 1787–88 Hamilton, Madison and Jay published 85 essays as “Publius”. Hamilton and Madison each later claimed twelve of them. Those are in question here, with Nos. 18 to 20, to which both contributed.",
  },
  sotu: {
    name: "State of the Union",
    introduction:
      "Eight addresses are held back and judged against the rest. That of 1849 is Zachary Taylor’s only one, so its author is not among the candidates.",
  },
};

/** The toolbar, and the list of studies. */
export const studies = {
  defaultName: "My study",
  siteCorpusName: "This site’s corpus",
  copyName: (name: string): string => `Copy of ${name}`,
  exampleName: (example: string): string => EXAMPLES[example]?.name ?? example,
  exampleIntroduction: (example: string): string | undefined => EXAMPLES[example]?.introduction,

  tagline: "Give it writing by each candidate, and a doubtful text.",
  privacy: "Your texts stay in this browser.",
  tryExample: "Or try",
  list: "Studies",
  open: "Open",
  save: "Save",
  embed: "Embed this",
  forget: "Forget everything",
  manual: "Manual",
  startOwn: "Start a study of your own",
  current: (name: string): string => `This study is “${isolateBidi(name)}”.`,
  backTo: (name: string): string => `Back to “${isolateBidi(name)}”`,
  opening: "Opening the study…",

  listHeading: "Your studies",
  listStored: "They are kept in this browser alone. Save makes a lasting copy, as a file.",
  listUnstored: "They last until you leave this page. Save makes a lasting copy, as a file.",
  listEmpty: "A study appears here as soon as you add a text to it.",
  summary: (textCount: number, openedAt: number): string =>
    `${formatPlural(textCount, { one: "# text", other: "# texts" })}, last opened ${formatDate(openedAt)}`,
  create: "New study",
  openSiteCorpus: "Open this site’s corpus",
  rename: "Rename",
  nameLabel: (name: string): string => `Name of “${isolateBidi(name)}”`,
  copy: "Copy",
  delete: "Delete",
  deleteWarning: "Its texts and settings will be erased. This can’t be undone.",
  confirmDelete: "Delete it",
  keep: "Keep it",

  forgetQuestion: "Forget everything?",
  forgetWarning: "Every study will be erased from this browser, in all its tabs. This can’t be undone.",
  confirmForget: "Erase it all",
  saveFirst: "Save this study first",

  storageError: {
    full: "This browser’s storage is full, so your latest changes will be lost when you leave.",
    refused: "This browser refuses to store your work, so it will be lost when you leave.",
    blocked:
      "An earlier version of Publius is open in another tab. Close that tab, and your study will open here.",
  },
  saveAsFile: "Save the study as a file",
};
