import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from "lit";
import { deferredMessages } from "../i18n/deferred.ts";
import type { CallOptions, Progress } from "../protocol/types.ts";
import { describeError } from "../ui/error-text.ts";

const { views: labels } = deferredMessages;

export interface QueryRequest<Value> {
  /** Everything that the value depends on. A change to any element discards the value immediately. */
  key: unknown[];
  /**
   * Further dependencies, such as a slider's position. After a change, the previous value stays on display until
   * the next is ready. Changes are coalesced and cancel nothing, because cancelling may discard the engine's caches.
   */
  liveKey?: unknown[];
  run(options: CallOptions): Promise<Value>;
  /** If set, the query starts only when the user presses a button with this label. */
  startLabel?: string;
}

type QueryState<Value> =
  | { status: "idle" | "cancelled" }
  | { status: "pending"; progress?: Progress; staleValue?: Value }
  | { status: "fulfilled"; value: Value }
  | { status: "rejected"; message: string };

const isSameKey = (first: unknown[] = [], second: unknown[] = []): boolean =>
  first.length === second.length && first.every((part, index) => part === second[index]);

/** Keeps an asynchronous value consistent with its request, and renders progress, cancellation and errors. */
export class Query<Value> implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #getRequest: () => QueryRequest<Value> | null;
  #request: QueryRequest<Value> | null = null;
  #state: QueryState<Value> = { status: "idle" };
  #controller?: AbortController;

  /** `getRequest` returns null while there is nothing to query. */
  constructor(host: ReactiveControllerHost, getRequest: () => QueryRequest<Value> | null) {
    this.#host = host;
    this.#getRequest = getRequest;
    host.addController(this);
  }

  /** While `liveKey` is being caught up with, this is the previous value. */
  get value(): Value | undefined {
    const state = this.#state;
    return state.status === "fulfilled"
      ? state.value
      : state.status === "pending"
        ? state.staleValue
        : undefined;
  }

  get isPending(): boolean {
    return this.#state.status === "pending";
  }

  hostUpdate(): void {
    const [previous, request] = [this.#request, this.#getRequest()];
    if (previous && request && isSameKey(previous.key, request.key)) {
      if (isSameKey(previous.liveKey, request.liveKey)) return;
      this.#request = request;
      if (!this.isPending) this.#start();
      return;
    }
    this.#request = request;
    this.#stop("idle");
    if (!request?.startLabel) this.#start();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    if (!this.isPending) return;
    this.#request = null;
    this.#stop("idle");
  }

  render(renderValue: (value: Value) => unknown): unknown {
    const state = this.#state;
    if (!this.#request) return nothing;
    const { value } = this;
    if (this.#request.liveKey && value !== undefined) {
      const control = state.status === "pending" ? this.#renderControl(state.progress) : nothing;
      return html`<div class="refresh-status">${control}</div>${renderValue(value)}`;
    }
    if (state.status === "fulfilled") return renderValue(state.value);
    if (state.status === "rejected") return html`<p class="notice" role="status">${state.message}</p>`;
    return this.#renderControl(state.status === "pending" ? state.progress : undefined);
  }

  /** One button both starts and cancels, so that it keeps the keyboard focus. */
  #renderControl(progress?: Progress): TemplateResult {
    const { isPending } = this;
    const startLabel = this.#request?.startLabel;
    const startOrCancel = (): void => {
      if (isPending) this.#stop("cancelled");
      else this.#start();
      this.#host.requestUpdate();
    };
    const pendingText = progress ? labels.stages[progress.stage] : labels.working;
    return html`<p class="query-status ${isPending && !startLabel ? "automatic" : ""}">
      <button @click=${startOrCancel}>${isPending ? labels.cancel : (startLabel ?? labels.restart)}</button>
      ${isPending ? html`<progress aria-label=${labels.progress} value=${progress?.done ?? nothing}></progress>` : nothing}
      <span class="note" role="status">${this.#state.status === "idle" ? nothing : isPending ? pendingText : labels.cancelled}</span>
    </p>`;
  }

  #stop(status: "idle" | "cancelled"): void {
    if (this.isPending) this.#controller?.abort();
    this.#state = { status };
  }

  #start(): void {
    const [request, staleValue] = [this.#request, this.value];
    if (!request) return;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const setState = (state: QueryState<Value>): void => {
      if (signal.aborted) return;
      this.#state = state;
      if (!this.isPending && request !== this.#request) this.#start();
      this.#host.requestUpdate();
    };
    this.#state = { status: "pending", staleValue };
    request
      .run({ signal, onProgress: (progress) => setState({ status: "pending", progress, staleValue }) })
      .then(
        (value) => setState({ status: "fulfilled", value }),
        (thrown) => setState({ status: "rejected", message: describeError(thrown) }),
      );
  }
}
