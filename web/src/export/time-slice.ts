import { activateLocale, getActiveLocale } from "../i18n/locale.ts";

const TIME_SLICE_MS = 25;

/** Splits long work on the main thread into slices, so that the page stays responsive. */
export class TimeSlicer {
  readonly #signal?: AbortSignal;
  #sliceStart = performance.now();

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  get isExpired(): boolean {
    return performance.now() - this.#sliceStart >= TIME_SLICE_MS;
  }

  /** Yields to the event loop and starts a new slice. Rejects if the signal is aborted. */
  async yieldToEventLoop(): Promise<void> {
    const locale = getActiveLocale();
    await new Promise((resolve) => setTimeout(resolve));
    activateLocale(locale);
    this.#signal?.throwIfAborted();
    this.#sliceStart = performance.now();
  }
}
