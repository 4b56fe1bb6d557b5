// The words of the site's own pages, outside the element. They are few, so every language is in the first load.
import type { Language } from "./languages.ts";

type SiteMessages = Record<"title" | "tagline" | "question" | "caveat" | "language", string>;

export const SITE_MESSAGES: Record<Language, SiteMessages> = {
  en: {
    title: "Publius · who wrote this?",
    tagline: "who wrote this?",
    question: "Who wrote this?",
    caveat:
      "Style is evidence, never proof. A change of genre, an editor, a translator or a disguise can mislead it, so weigh its verdict with everything else that you know.",
    language: "Interface language",
  },
  de: {
    title: "Publius · Wer hat das geschrieben?",
    tagline: "Wer hat das geschrieben?",
    question: "Wer hat das geschrieben?",
    caveat:
      "Stil ist ein Indiz, nie ein Beweis. Ein Gattungswechsel, ein Lektorat, eine Übersetzung oder Verstellung können irreführen. Wägen Sie das Urteil daher gegen alles ab, was Sie sonst wissen.",
    language: "Sprache der Oberfläche",
  },
  es: {
    title: "Publius · ¿quién escribió esto?",
    tagline: "¿quién escribió esto?",
    question: "¿Quién escribió esto?",
    caveat:
      "El estilo es un indicio, nunca una prueba. Un cambio de género, un editor, un traductor o un disfraz pueden inducir a error; contraste el dictamen con todo lo demás que sepa.",
    language: "Idioma de la interfaz",
  },
  fr: {
    title: "Publius · qui a écrit ceci\u00a0?",
    tagline: "qui a écrit ceci\u00a0?",
    question: "Qui a écrit ceci\u00a0?",
    caveat:
      "Le style est un indice, jamais une preuve. Un changement de genre, un éditeur, un traducteur ou un déguisement peuvent égarer\u00a0; confrontez le verdict à tout ce que vous savez par ailleurs.",
    language: "Langue de l’interface",
  },
  tr: {
    title: "Publius · bunu kim yazdı?",
    tagline: "bunu kim yazdı?",
    question: "Bunu kim yazdı?",
    caveat:
      "Üslup bir ipucudur, asla kesin kanıt değildir. Tür değişikliği, bir editör, bir çevirmen ya da kasıtlı gizleme yanıltabilir; bu yüzden kararı, bildiğiniz diğer her şeyle birlikte tartın.",
    language: "Arayüz dili",
  },
};

/** Sets the document's language, which the element follows, and fills each element that has `data-message`. */
export function translateDocument(language: Language): void {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll<HTMLElement>("[data-message]"))
    element.textContent = SITE_MESSAGES[language][element.dataset.message as keyof SiteMessages];
}
