// Locale-dependent formatting of numbers, lists and plurals. Words belong in the catalogue, not here.
import { formatProbability as formatEnglishProbability } from "../client/probability.ts";
import { getActiveLocale } from "./locale.ts";

/** Creates an `Intl` object once for each language, and returns a getter of the active language's. */
function cacheByLanguage<Formatter>(create: (tag: string) => Formatter): () => Formatter {
  const formatters = new Map<string, Formatter>();
  return () => {
    const { language } = getActiveLocale();
    // "en-GB" omits the serial comma, and writes the day before the month.
    const formatter = formatters.get(language) ?? create(language === "en" ? "en-GB" : language);
    formatters.set(language, formatter);
    return formatter;
  };
}

export function createNumberFormat(options: Intl.NumberFormatOptions): { format(value: number): string } {
  const getFormat = cacheByLanguage((tag) => new Intl.NumberFormat(tag, options));
  return { format: (value) => getFormat().format(value) };
}

const INTEGER = createNumberFormat({ maximumFractionDigits: 0 });
const SIGNIFICANT = createNumberFormat({ maximumSignificantDigits: 3 });
const THREE_DECIMALS = createNumberFormat({ minimumFractionDigits: 3 });
const TWO_DECIMALS = createNumberFormat({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
const EXACT = createNumberFormat({ maximumSignificantDigits: 15 });
const WHOLE_PERCENT = createNumberFormat({ style: "percent" });
const PERCENT = createNumberFormat({ style: "percent", minimumFractionDigits: 1 });
const getPluralRules = cacheByLanguage((tag) => new Intl.PluralRules(tag));
const getConjunction = cacheByLanguage((tag) => new Intl.ListFormat(tag, { type: "conjunction" }));
const getDisjunction = cacheByLanguage((tag) => new Intl.ListFormat(tag, { type: "disjunction" }));
const getLanguageNames = cacheByLanguage((tag) => new Intl.DisplayNames(tag, { type: "language" }));
const getDateFormat = cacheByLanguage((tag) => new Intl.DateTimeFormat(tag, { dateStyle: "long" }));
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]/;

export const formatInteger = (value: number): string => INTEGER.format(value);

/** Three significant digits, with U+2212 as the minus sign. */
export const formatSignificant = (value: number): string => SIGNIFICANT.format(value).replace("-", "−");

/** Two decimals, with U+2212 as the minus sign. A positive value is never shown as 0. */
export function formatHundredths(value: number): string {
  if (value > 0 && value < 0.005) return `<${TWO_DECIMALS.format(0.01)}`;
  return TWO_DECIMALS.format(value).replace("-", "−");
}

/** A setting's value, without rounding. */
export const formatExact = (value: number): string => EXACT.format(value);

/** A fixed proportion, such as a threshold or an axis tick. An estimate takes `formatProportion`. */
export const formatPercent = (proportion: number): string => WHOLE_PERCENT.format(proportion);

/** Rounded as in the command and the API, so never 0% or 100%. */
export function formatProbability(probability: number): string {
  return formatEnglishProbability(probability).replace(/(\d+)%/, (_, percent) =>
    formatPercent(percent / 100),
  );
}

export const formatDate = (date: Date | number): string => getDateFormat().format(date);

/** `code` is an ISO 639-1 code. */
export const formatLanguageName = (code: string): string => getLanguageNames().of(code) ?? code;

/** One of Savoy's supports, to three decimals as in his tables. The output is never 0 or 1. */
export function formatSupport(support: number): string {
  if (support > 0.999) return `>${THREE_DECIMALS.format(0.999)}`;
  return support < 0.001 ? `<${THREE_DECIMALS.format(0.001)}` : THREE_DECIMALS.format(support);
}

/** A proportion as a percentage with one decimal. The output is never 0% or 100%. */
export function formatProportion(proportion: number): string {
  if (proportion > 0.999) return `>${PERCENT.format(0.999)}`;
  return proportion < 0.001 ? `<${PERCENT.format(0.001)}` : PERCENT.format(proportion);
}

/** "A, B and C", with each item bidi-isolated. */
export const formatConjunction = (items: readonly string[]): string =>
  getConjunction().format(items.map(isolateBidi));

/** "A, B or C", with each item bidi-isolated. */
export const formatDisjunction = (items: readonly string[]): string =>
  getDisjunction().format(items.map(isolateBidi));

export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Selects the form for `count`. */
export function selectPlural(count: number, forms: PluralForms): string {
  return forms[getPluralRules().select(count)] ?? forms.other;
}

/**
 * Selects the form for `count`, and substitutes the formatted count for its first `#`.
 * A form that interpolates user text must use `selectPlural`, because that text may contain `#`.
 */
export function formatPlural(count: number, forms: PluralForms): string {
  return selectPlural(count, forms).replace("#", formatInteger(count));
}

/** Wraps right-to-left `text` in FSI and PDI, so that it does not reorder the surrounding words and numbers. */
export function isolateBidi(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Joins whole sentences into a paragraph, omitting the absent ones. */
export function joinSentences(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}
