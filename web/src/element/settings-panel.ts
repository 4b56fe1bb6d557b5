import { html, nothing } from "lit";
import { messages } from "../i18n/index.ts";
import { resolveMethod } from "../protocol/settings.ts";
import type { AppContext } from "../state/app-context.ts";
import type { Markup } from "../ui/controls.ts";
import { LazyModule } from "../ui/lazy-module.ts";
import type { SettingsForm } from "./settings-form.ts";

/** A disclosure that names the method, and expands to the settings form. */
export class SettingsPanel {
  readonly #context: AppContext;
  readonly #form: LazyModule<SettingsForm>;
  #isExpanded = false;

  constructor(context: AppContext) {
    this.#context = context;
    this.#form = new LazyModule(
      async () => new (await import("./settings-form.ts")).SettingsForm(context),
      context.store.requestUpdate,
    );
  }

  render(): Markup {
    const { store } = this.#context;
    const changedCount = store.changedSettingNames.filter((name) => name !== "method").length;
    const handleToggle = (event: Event): void => {
      this.#isExpanded = (event.target as HTMLDetailsElement).open;
      store.requestUpdate();
    };
    return html`<details id="settings" ?open=${this.#isExpanded} @toggle=${handleToggle}>
      <summary>${messages.results.method(messages.methods[resolveMethod(store.displayedSettings)].name, changedCount)}</summary>
      ${this.#isExpanded ? this.#form.render((form) => form.render()) : nothing}
    </details>`;
  }
}
