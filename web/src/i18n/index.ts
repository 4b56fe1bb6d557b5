// The messages that the first load needs. Those of the lazily loaded views are in deferred.ts.
import { common } from "./en/common.ts";
import { counts } from "./en/counts.ts";
import { diagnostics } from "./en/diagnostics.ts";
import { history } from "./en/history.ts";
import { methods } from "./en/methods.ts";
import { results } from "./en/results.ts";
import { status } from "./en/status.ts";
import { studies } from "./en/studies.ts";
import { texts } from "./en/texts.ts";
import { verdict } from "./en/verdict.ts";
import { localizeCatalogue } from "./locale.ts";

/**
 * One entry for each area. A message is a whole sentence or label: a string, or a function of its parameters.
 * Callers never concatenate fragments, because word order differs between languages, and never keep a message in a
 * module-level constant, because it resolves against the active locale.
 */
export const messages = localizeCatalogue({
  common,
  counts,
  diagnostics,
  history,
  methods,
  results,
  status,
  studies,
  texts,
  verdict,
});

/** The type that a translation of `messages` must satisfy. */
export type Messages = typeof messages;
