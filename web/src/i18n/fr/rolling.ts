import { formatInteger, formatPercent, formatPlural, isolateBidi } from "../format.ts";
import type { Translation } from "../translations.ts";

export const rolling: Translation["rolling"] = {
  heading: "La main change-t-elle en cours de route ?",
  introduction:
    "Une *fenêtre* glisse le long du texte, *pas* à pas, et reçoit une attribution à chaque arrêt. Les fenêtres courtes repèrent de brèves insertions, mais sont moins sûres.",
  partField: "Fichier",
  lengthFields: {
    window: {
      words: "Mots par fenêtre",
      characters: "Caractères par fenêtre",
    },
    step: {
      words: "Mots par pas",
      characters: "Caractères par pas",
    },
  },
  automaticLength: "auto.",
  sectionsField: "Suivre ses chapitres ou ses scènes",
  tooShort: "Ce texte est trop court pour être découpé en fenêtres.",
  singleWindow:
    "Le texte ne remplit qu’une fenêtre. Choisissez des fenêtres plus courtes pour voir à l’intérieur.",
  noneComparable: "Aucune fenêtre ne peut être comparée aux textes de référence.",
  leaders: ([[name, leadCount], ...others], windowCount) =>
    `${isolateBidi(name)} est en tête dans ${formatPlural(leadCount, { one: "# fenêtre", other: "# fenêtres" })} sur ${formatInteger(windowCount)}${others.map(([name, count]) => `, ${isolateBidi(name)} dans ${formatInteger(count)}`).join("")}.`,
  strongLeads: (count, threshold) =>
    count === 0
      ? `L’avance n’est nette (${formatPercent(threshold)} ou plus) dans aucune d’elles.`
      : `L’avance est nette (${formatPercent(threshold)} ou plus) dans ${formatInteger(count)} d’entre elles.`,
  viewerLabel: "Le texte de cette fenêtre",
  leftOutNote: "Les mots barrés n’ont pas été comptés.",
  download: "Enregistrer les fenêtres en CSV",
  fileName: (title) => `fenêtres ${title}`,
};
