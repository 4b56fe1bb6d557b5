import { formatInteger, formatSignificant } from "../format.ts";
import type { Translation } from "../translations.ts";
import { quote } from "./phrases.ts";

export const status: Translation["status"] = {
  stage: {
    reading: "Lecture des textes…",
    learning: "Apprentissage du style de chaque auteur…",
    testing: "Test sur les textes de référence…",
    attributing: "Examen des textes en question…",
  },
  importing: "Traitement des fichiers…",
  working: "Calcul en cours…",
  downloading: (receivedBytes, totalBytes) =>
    receivedBytes === 0
      ? "En attente du corpus…"
      : totalBytes === undefined
        ? `Téléchargement du corpus : ${formatSignificant(receivedBytes / 1e6)} Mo…`
        : `Téléchargement du corpus : ${formatSignificant(receivedBytes / 1e6)} sur ${formatSignificant(totalBytes / 1e6)} Mo…`,
  cancel: "Annuler",
  retry: "Réessayer",
  dismiss: "Masquer",
  analysisCancelled: "L’analyse a été annulée.",
  downloadCancelled: "Le téléchargement du corpus a été annulé.",
  corpusUnavailable: (url, cause) => `Le corpus ${quote(url)} n’a pas pu être chargé. ${cause}`,
  corpusCause: {
    unreachable:
      "Soit la connexion est coupée, soit connect-src interdit l’adresse dans la politique de sécurité du contenu de cette page, soit l’adresse est sur un autre site qui n’envoie pas d’en-têtes CORS.",
    stalled: "Le serveur a cessé de l’envoyer. Vérifiez la connexion.",
    status: (statusCode) => `Le serveur a répondu par le code ${statusCode}. Vérifiez l’adresse.`,
    webPage: "Le serveur a envoyé une page web au lieu d’un zip. Vérifiez l’adresse.",
    noAuthor: "Aucun de ses textes n’a d’auteur. Placez chacun dans known/AUTEUR/ à l’intérieur du zip.",
  },
  askNeedsString: "ask() attend le texte sous forme de chaîne.",
  askNeedsWords: "Le texte ne contient aucun mot. Donnez-en un qui en contient.",
  someFilesSkipped: "Les fichiers n’ont pas tous été lus tels quels.",
  noTextFound: "Aucun texte n’a été trouvé dans ces fichiers.",
  alreadyInStudy: "Ces textes sont déjà dans l’étude.",
  severalTexts: (count) => `Cela contient ${formatInteger(count)} textes. Déposez un seul texte à la fois.`,
  wrongEncoding: (title, encoding) =>
    `${quote(title)} ne peut pas être lu en ${encoding}. Choisissez un autre encodage.`,
  columns: {
    open: "Choisir les colonnes du tableau…",
    author: "Colonne des auteurs",
    text: "Colonne des textes",
    automatic: "D’après l’en-tête",
    submit: "Relire le tableau",
  },
};
