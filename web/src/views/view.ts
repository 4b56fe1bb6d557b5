import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { isLargeStudy } from "../export/selectors.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import type { CallOptions, TextResult } from "../protocol/types.ts";
import type { ViewContext } from "../state/context.ts";
import type { Markup } from "../ui/controls.ts";
import { LocalizedElement } from "../ui/localized-element.ts";
import { baseStyles } from "../ui/theme.ts";
import { viewStyles } from "./components/styles.ts";
import { Query, type QueryRequest } from "./query.ts";

const EXPENSIVE_QUERY_DEBOUNCE_MS = 350;

export type GetRequest<Value> = (context: ViewContext) => QueryRequest<Value> | null;

/** The base class of the workbench's tabs. An instance stays alive, disconnected, while another tab is shown. */
export abstract class View extends LocalizedElement {
  static override styles: CSSResultGroup = [baseStyles, viewStyles];

  @property({ attribute: false }) context!: ViewContext;
  readonly #queries: Query<unknown>[] = [];

  /** The query reruns whenever the study or the request's key changes. */
  protected createQuery<Value>(getRequest: GetRequest<Value>): Query<Value> {
    const query = new Query<Value>(this, () => {
      const request = this.context.signal.aborted ? null : getRequest(this.context);
      return request && { ...request, key: [this.context.signal, ...request.key] };
    });
    this.#queries.push(query);
    return query;
  }

  /** A query that runs many methods. It is debounced or, in a large study, started by a button. */
  protected createExpensiveQuery<Value>(startLabel: string, getRequest: GetRequest<Value>): Query<Value> {
    return this.createQuery((context) => {
      const request = getRequest(context);
      if (!request || isLargeStudy(context)) return request && { ...request, startLabel };
      const run = async (options: CallOptions): Promise<Value> => {
        await new Promise((resolve) => setTimeout(resolve, EXPENSIVE_QUERY_DEBOUNCE_MS));
        return request.run(options);
      };
      return { ...request, run };
    });
  }

  /** An edit aborts `context.signal`. The update that follows discards every value and cancels pending queries. */
  readonly #handleAbort = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.context?.signal.removeEventListener("abort", this.#handleAbort);
  }

  /** A disconnected view does not update, so it starts no query and keeps its values. */
  protected override shouldUpdate(): boolean {
    if (!this.isConnected || this.context === undefined) return false;
    this.context.signal.addEventListener("abort", this.#handleAbort);
    return true;
  }

  /** Fixes the minimum height while a value is replaced, to prevent a layout shift. */
  protected override update(changed: Map<string, unknown>): void {
    const isPending = this.context.signal.aborted || this.#queries.some((query) => query.isPending);
    if (!isPending) this.style.minHeight = "";
    else if (!this.style.minHeight && this.hasUpdated) this.style.minHeight = `${this.offsetHeight}px`;
    this.toggleAttribute("working", isPending);
    super.update(changed);
  }
}

export function renderMissingResult(): TemplateResult {
  return html`<p class="note">${deferredMessages.views.needsQuestionedText}</p>`;
}

/** Warns that a comparison between candidates names nobody when the verdict is "someone else". */
export function renderSomeoneElseCaveat({ verdict }: TextResult): Markup {
  return verdict === "someone-else"
    ? html`<p class="notice">${deferredMessages.views.someoneElseCaveat}</p>`
    : nothing;
}
