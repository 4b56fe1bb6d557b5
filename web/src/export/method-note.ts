import { deferredMessages } from "../i18n/deferred.ts";
import { joinSentences } from "../i18n/format.ts";
import { resolveMethod } from "../protocol/settings.ts";
import type { Method, Report } from "../protocol/types.ts";

const { methodNote: note } = deferredMessages;

const CITED_WORKS: Record<Method, (keyof typeof note.references)[]> = {
  recommended: [],
  delta: ["burrows"],
  kld: ["zhao"],
  labbe: ["labbe"],
  bayes: ["mitchell"],
  unigram: ["tur"],
  "cosine-delta": ["burrows"],
  eder: ["burrows"],
  argamon: ["burrows"],
  minmax: [],
  impostors: ["burrows", "koppel"],
};

/** Undefined for a method that selects its own features: its settings have no `units`. */
function describeFeatures({ units, features, wordList }: Report["settings"]): string | undefined {
  if (units === undefined) return undefined;
  if (typeof wordList === "string") return note.features.builtInList(units, wordList);
  if (wordList) return note.features.customList(units, wordList.length);
  return typeof features === "number"
    ? note.features.mostFrequent(units, features)
    : note.features.all(units);
}

/** A paragraph for an article's methods section, and the works that it cites. */
export function createMethodNote({ settings, version }: Report): { paragraph: string; references: string[] } {
  const method = resolveMethod(settings);
  const { outsiderPrior, sharedPassages, conventions } = settings;
  return {
    paragraph: joinSentences(
      note.comparison(version, method),
      describeFeatures(settings),
      sharedPassages && note.sharedPassages[sharedPassages],
      conventions && note.conventions[conventions],
      note.calibration,
      outsiderPrior ? note.openSet(outsiderPrior) : note.closedSet,
      note.supports,
      note.accuracy,
      note.caveat,
    ),
    references: [...CITED_WORKS[method], "savoy" as const].map((key) => note.references[key]).sort(),
  };
}
