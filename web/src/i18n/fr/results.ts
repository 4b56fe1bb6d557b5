import { formatPlural } from "../format.ts";
import type { Translation } from "../translations.ts";

export const results: Translation["results"] = {
  heading: "Résultats",
  tabs: {
    verdict: "Verdict",
    evidence: "Indices",
    record: "Fiabilité",
    rolling: "Au fil du texte",
    explore: "Explorer",
    tables: "Tableaux",
    export: "Exporter",
  },
  method: (methodName, changedCount) =>
    changedCount === 0
      ? `Méthode : ${methodName}`
      : `Méthode : ${methodName}, avec ${formatPlural(changedCount, { one: "# réglage modifié", other: "# réglages modifiés" })}`,
  resetSettings: "Utiliser les réglages recommandés",
  textMenu: "Texte examiné",
  nextStep: {
    analyzing: "Examen des textes…",
    noWords: "Les textes ne contiennent pas encore de mots que Publius puisse compter.",
    addQuestioned: "Ajoutez maintenant le texte en question, et le verdict s’affichera ici.",
    trackRecordHint: "En attendant, vous pouvez voir avec quelle sûreté Publius distingue ces auteurs.",
    showTrackRecord: "Voir la fiabilité",
    exploreHint: "Pour voir comment les textes se regroupent, il ne faut ni auteurs ni texte en question.",
    showExplore: "Explorer les textes",
    labelTexts: "Indiquez qui a écrit les textes en attente d’un auteur.",
    includeAuthor:
      "Tous les auteurs sont mis de côté. Ajoutez-en un, ou ouvrez-en un et cochez « Candidat ».",
    addKnown: "Ajoutez maintenant des écrits de chaque personne qui a pu l’écrire.",
  },
  primer: [
    {
      heading: "Des habitudes, pas des sujets",
      body: "Les écrivains diffèrent par des détails qu’ils remarquent à peine : « car » ou « parce que », « on » ou « l’on », la place des virgules. Publius les compte.",
    },
    {
      heading: "Une réponse, et sa part de doute",
      body: "Chaque candidat reçoit une probabilité, de même que quelqu’un à qui vous n’avez pas pensé. Quand le style ne tranche pas, Publius le dit.",
    },
    {
      heading: "Ce qu’il faut apporter",
      body: "Quelques milliers de mots de chaque candidat, du même genre que le texte douteux : des lettres pour une lettre, des vers pour des vers. Toute langue convient.",
    },
  ],
  closedSet: "L’auteur est avec certitude l’un d’eux",
  showEvidence: "Pourquoi ? Voir les indices",
  showMixedPassages: "Voir où",
  readText: "Lire le texte",
  secondOpinion: "Un second avis : la mesure de certitude de Savoy et ses quatre méthodes",
  barsLabels: {
    candidates: "La probabilité pour chacun d’être l’auteur",
    someoneElse: "La probabilité que l’auteur ne soit aucun des candidats",
  },
  moreBars: (count) => formatPlural(count, { one: "Le candidat suivant", other: "Les # candidats suivants" }),
  moreBarsLabel: "Candidats moins probables",
  table: {
    caption: "Tous les textes en question. Choisissez-en un pour voir son verdict.",
    text: "Texte",
    verdict: "Verdict",
  },
  ask: {
    heading: "Qui a écrit ceci ?",
    candidates: "Les candidats",
    loading: "Chargement des écrits des auteurs…",
    noCorpus: "Aucun écrit d’auteur n’est chargé.",
    placeholder: "Collez un texte ici, de préférence quelques paragraphes ou plus.",
    trySample: "Exemples :",
    privacy: "Votre texte reste dans ce navigateur.",
    verdictHeading: "Le verdict",
  },
};
