import { formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";

export const embed: Translation["embed"] = {
  heading: "Intégrer cette étude",
  introduction:
    "Les visiteurs de votre site collent un texte et voient auquel de vos auteurs il ressemble. Leurs textes ne quittent jamais leur navigateur.",
  corpusHeading: "1. Placez le corpus à côté de votre page",
  corpusNote:
    "Tout visiteur de la page peut le télécharger. Il contient ce qui est listé ici et rien d’autre : chaque texte, sans les parties barrées dans son aperçu, sous ces étiquettes.",
  textCount: (count) => formatPlural(count, { one: "# texte est publié", other: "# textes sont publiés" }),
  columns: {
    title: "Titre",
    author: "Auteur",
    work: "Œuvre",
    role: "Utilisé comme",
  },
  settingCount: (count) =>
    formatPlural(count, { one: "# réglage est publié", other: "# réglages sont publiés" }),
  withheld: (count) =>
    formatPlural(count, {
      one: "# autre texte reste privé : il est en question, ou son auteur est mis de côté ou pas encore nommé.",
      other:
        "# autres textes restent privés : ils sont en question, ou leurs auteurs sont mis de côté ou pas encore nommés.",
    }),
  includeSamples: "Inclure les fichiers en question, comme exemples à essayer pour les visiteurs",
  download: "Télécharger corpus.zip",
  linesHeading: "2. Ajoutez deux lignes à la page",
  address: "L’adresse à laquelle vous hébergez Publius",
  addressWarning: {
    invalid: "Ce n’est pas une adresse web. Donnez-la en entier, en commençant par https://.",
    local:
      "Seul votre ordinateur ou votre réseau peut atteindre cette adresse. Copiez Publius sur un serveur public, et donnez son adresse sur celui-ci.",
    placeholder: "Cette adresse n’est qu’un exemple. Donnez celle à laquelle vous hébergez Publius.",
    notDirectory:
      "Donnez l’adresse du dossier qui contient publius.js, sans nom de fichier, ? ni # à la suite.",
    insecure: "Une page en https:// ne peut pas charger Publius depuis une adresse en http://.",
  },
  lines: "Les deux lignes",
  cors: "Si Publius ou le corpus se trouve sur un autre site que votre page, ce site doit l’autoriser par l’en-tête CORS Access-Control-Allow-Origin, comme le fait GitHub Pages.",
  fallback: "Cet outil nécessite JavaScript et n’a pas pu être chargé.",
  frameHeading: "Si votre système supprime les scripts",
  frameNote: "Placez plutôt corpus.zip dans le dossier de Publius, et utilisez ce cadre.",
  frame: "Le cadre",
  frameTitle: "Qui a écrit ceci ?",
};
