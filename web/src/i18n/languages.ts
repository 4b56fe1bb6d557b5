/** The interface's languages, by ISO 639-1 code, each under its own name. */
export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français", tr: "Türkçe" };

export type Language = keyof typeof LANGUAGES;

/** The first of the BCP 47 `tags` that has a translation, ignoring its region; else English. */
export function matchLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]);
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? "en";
}
