import { PubliusError } from "../protocol/error.ts";

/** The engine's answer is too sparse to chart. The message comes from the catalogue. */
export class InsufficientDataError extends Error {}

/** The engine's codes for a study that a query does not apply to. */
const INAPPLICABLE_CODES = [
  "too-few-texts",
  "nothing-to-test",
  "too-large",
  "no-features",
  "no-variance",
  "too-short",
  "needs-running-text",
];

export function isInapplicable(thrown: unknown): thrown is Error {
  return (
    thrown instanceof InsufficientDataError ||
    (thrown instanceof PubliusError && INAPPLICABLE_CODES.includes(thrown.code))
  );
}
