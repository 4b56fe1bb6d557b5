import { messages } from "../i18n/index.ts";

/** The user-facing text of any thrown value. */
export function describeError(thrown: unknown): string {
  return messages.diagnostics.describe(thrown instanceof Error ? thrown : { message: String(thrown) });
}
