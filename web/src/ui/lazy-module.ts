import { html } from "lit";
import { messages } from "../i18n/index.ts";
import type { Markup } from "./controls.ts";

export const renderLoading = (): Markup => html`<p class="note late">${messages.common.loading}</p>`;

/** A module that is imported on its first render, to keep it out of the first load. */
export class LazyModule<Module> {
  readonly #importModule: () => Promise<Module>;
  readonly #requestUpdate: () => void;
  #state?: "loading" | "failed" | { module: Module };

  constructor(importModule: () => Promise<Module>, requestUpdate: () => void) {
    this.#importModule = importModule;
    this.#requestUpdate = requestUpdate;
  }

  render(renderModule: (module: Module) => Markup): Markup {
    if (!this.#state) void this.#load();
    if (typeof this.#state === "object") return renderModule(this.#state.module);
    if (this.#state !== "failed") return renderLoading();
    return html`<p class="notice" role="alert">${messages.common.moduleLoadFailed}</p>`;
  }

  async #load(): Promise<void> {
    this.#state = "loading";
    this.#state = await this.#importModule().then(
      (module) => ({ module }),
      () => "failed" as const,
    );
    this.#requestUpdate();
  }
}
