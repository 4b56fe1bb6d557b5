/** A notice or an error, from the engine, a reader or the client. */
export interface Diagnostic {
  code?: string;
  parameters?: Record<string, string | number | string[]>;
  /** English, composed at the source. */
  message: string;
  /** Present in an error that the page raised, whose message is in the catalogue. */
  describe?(): string;
}

export const diagnostics = {
  /** The text of every notice and error. A translation composes it from `code` and `parameters` instead. */
  describe: ({ message }: Diagnostic): string => message,
  /** The one-line summaries of the notices that need no action, by `parameters.reason`. */
  infoSummaries: {
    "shared-passages-removed": "Shared passages are not counted",
    "recurring-passages-removed": "Repeated passages are not counted",
    "inferred-work": "Some texts are tested together, as one work",
  } as Record<string, string | undefined>,
};
