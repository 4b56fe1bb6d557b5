import { ENGLISH, runInLocale } from "../i18n/locale.ts";
import { type ErrorParameters, PubliusError } from "../protocol/error.ts";

/** An error that the page raises. Its `message` is English, as in the API; `describe` uses the active locale. */
export class PageError extends PubliusError {
  readonly #composeMessage: () => string;

  constructor(code: string, composeMessage: () => string, parameters?: ErrorParameters) {
    super(code, runInLocale(ENGLISH, composeMessage), parameters);
    this.#composeMessage = composeMessage;
  }

  describe(): string {
    return this.#composeMessage();
  }
}
