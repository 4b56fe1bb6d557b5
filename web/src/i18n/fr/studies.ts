import { formatDate } from "../format.ts";
import type { Translation } from "../translations.ts";
import { countTexts, quote } from "./phrases.ts";

const EXAMPLES: Record<string, { name: string; introduction: string }> = {
  federalist: {
    name: "Le Fédéraliste",
    introduction:
      "En 1787-1788, Hamilton, Madison et Jay publièrent 85 essais sous le nom de « Publius ». Douze d’entre eux furent ensuite revendiqués à la fois par Hamilton et par Madison. Ce sont eux qui sont ici en question, avec les numéros 18 à 20, auxquels tous deux contribuèrent.",
  },
  sotu: {
    name: "Discours sur l’état de l’Union",
    introduction:
      "Huit discours sont mis à l’écart et confrontés aux autres. Celui de 1849 est le seul de Zachary Taylor : son auteur ne figure donc pas parmi les candidats.",
  },
};

export const studies: Translation["studies"] = {
  defaultName: "Mon étude",
  siteCorpusName: "Corpus de ce site",
  copyName: (name) => `${name} (copie)`,
  exampleName: (example) => EXAMPLES[example]?.name ?? example,
  exampleIntroduction: (example) => EXAMPLES[example]?.introduction,
  tagline: "Donnez à Publius des écrits de chaque candidat et un texte douteux.",
  privacy: "Vos textes restent dans ce navigateur.",
  tryExample: "Exemples :",
  list: "Études",
  open: "Ouvrir",
  save: "Enregistrer",
  embed: "Intégrer",
  forget: "Tout oublier",
  manual: "Manuel (en anglais)",
  startOwn: "Commencer votre propre étude",
  current: (name) => `Cette étude s’intitule ${quote(name)}.`,
  backTo: (name) => `Revenir à ${quote(name)}`,
  opening: "Ouverture de l’étude…",
  listHeading: "Vos études",
  listStored:
    "Elles ne sont conservées que dans ce navigateur. « Enregistrer » en fait une copie durable, sous forme de fichier.",
  listUnstored:
    "Elles durent jusqu’à ce que vous quittiez cette page. « Enregistrer » en fait une copie durable, sous forme de fichier.",
  listEmpty: "Une étude apparaît ici dès que vous y ajoutez un texte.",
  summary: (textCount, openedAt) => `${countTexts(textCount)}, dernière ouverture le ${formatDate(openedAt)}`,
  create: "Nouvelle étude",
  openSiteCorpus: "Ouvrir le corpus de ce site",
  rename: "Renommer",
  nameLabel: (name) => `Nom de ${quote(name)}`,
  copy: "Copier",
  delete: "Supprimer",
  deleteWarning: "Ses textes et ses réglages seront effacés. Cette action est irréversible.",
  confirmDelete: "La supprimer",
  keep: "Conserver",
  forgetQuestion: "Tout oublier ?",
  forgetWarning:
    "Toutes les études seront effacées de ce navigateur, dans tous ses onglets. Cette action est irréversible.",
  confirmForget: "Tout effacer",
  saveFirst: "Enregistrer d’abord cette étude",
  storageError: {
    full: "Le stockage de ce navigateur est plein : vos dernières modifications seront perdues quand vous partirez.",
    refused: "Ce navigateur refuse de stocker votre travail : il sera perdu quand vous partirez.",
    blocked:
      "Une version antérieure de Publius est ouverte dans un autre onglet. Fermez-le, et votre étude s’ouvrira ici.",
  },
  saveAsFile: "Enregistrer l’étude dans un fichier",
};
