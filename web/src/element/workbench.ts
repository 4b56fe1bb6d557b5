import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { messages } from "../i18n/index.ts";
import type { AppContext } from "../state/app-context.ts";
import type { StudySession } from "../state/study-session.ts";
import type { Markup } from "../ui/controls.ts";
import { KnownPanel } from "./known-panel.ts";
import { LazyViews } from "./lazy-views.ts";
import { QuestionedPanel } from "./questioned-panel.ts";
import { ResultsPanel } from "./results-panel.ts";
import { SettingsPanel } from "./settings-panel.ts";
import { Toolbar } from "./toolbar.ts";

interface Panels {
  known: KnownPanel;
  questioned: QuestionedPanel;
  settings: SettingsPanel;
  results: ResultsPanel;
}

/** The element in `full` mode. */
export class Workbench {
  readonly #context: AppContext;
  readonly #toolbar: Toolbar;
  readonly #views: LazyViews;
  /** Each study has its own panels, so that no card, selection or field carries over to another. */
  readonly #panels = new WeakMap<StudySession, Panels>();

  constructor(context: AppContext) {
    this.#context = context;
    this.#toolbar = new Toolbar(context);
    this.#views = new LazyViews(context.store.requestUpdate);
  }

  render(): Markup {
    const { store, site } = this.#context;
    return html`<div class="workbench">
      ${this.#toolbar.render()}
      ${site.isLoading ? html`<p class="next-step late">${messages.studies.opening}</p>` : keyed(store.session, this.#renderPanels())}
    </div>`;
  }

  #renderPanels(): Markup {
    const context = this.#context;
    const panels = this.#panels.get(context.store.session) ?? {
      known: new KnownPanel(context),
      questioned: new QuestionedPanel(context),
      settings: new SettingsPanel(context),
      results: new ResultsPanel(context, this.#views),
    };
    this.#panels.set(context.store.session, panels);
    return html`<div class="columns">${panels.known.render()}${panels.questioned.render()}</div>
      ${panels.settings.render()} ${panels.results.render()}`;
  }

  /** Ctrl+Z and Ctrl+Shift+Z, except in a text field, which has the browser's own undo. */
  handleKey(event: KeyboardEvent): void {
    const isShortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (!isShortcut || (event.composedPath()[0] as Element).matches(":read-write")) return;
    event.preventDefault();
    this.#context.store.session[event.shiftKey ? "redo" : "undo"]();
  }
}
