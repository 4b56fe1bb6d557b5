/** What the engine's `words` counts in a text. */
export type LengthUnit = "words" | "characters";

/** The tokenizer emits one token for each character, with its combining signs, in these languages. */
const CHARACTER_COUNTED_LANGUAGES = new Set(["zh", "ja", "th", "lo", "km", "my"]);

/** The unit of a total over texts in `languages` (ISO 639-1 codes, one for each text; `und` is ignored). */
export function getLengthUnit(languages: readonly (string | undefined)[]): LengthUnit {
  const detected = languages.filter((code): code is string => code !== undefined && code !== "und");
  return detected.length > 0 && detected.every((code) => CHARACTER_COUNTED_LANGUAGES.has(code))
    ? "characters"
    : "words";
}
