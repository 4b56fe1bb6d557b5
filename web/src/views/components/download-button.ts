import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { deferredMessages } from "../../i18n/deferred.ts";
import type { CallOptions } from "../../protocol/types.ts";
import { describeError } from "../../ui/error-text.ts";
import { LocalizedElement } from "../../ui/localized-element.ts";
import { baseStyles } from "../../ui/theme.ts";

const { views, downloads } = deferredMessages;

export type Download = (options: CallOptions) => Promise<unknown>;

/** A button that generates and saves a file. While it runs, it shows progress and acts as Cancel. */
@customElement("publius-download-button")
export class DownloadButton extends LocalizedElement {
  static override styles = [
    baseStyles,
    css`progress { margin-inline-start: 0.5em; accent-color: var(--accent); vertical-align: middle; }`,
  ];

  @property() label = "";
  /** What the file contains, for the accessible name. */
  @property() subject = "";
  @property({ attribute: false }) download!: Download;
  /** Aborted when the study changes, so that a file never mixes two revisions. */
  @property({ attribute: false }) revisionSignal!: AbortSignal;
  @state() private controller?: AbortController;
  @state() private progress?: number;
  @state() private errorMessage = "";

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.controller?.abort();
  }

  async #startOrCancel(): Promise<void> {
    if (this.controller) return this.controller.abort();
    this.controller = new AbortController();
    [this.errorMessage, this.progress] = ["", undefined];
    const signal = AbortSignal.any([this.controller.signal, this.revisionSignal]);
    try {
      signal.throwIfAborted();
      await this.download({
        signal,
        onProgress: ({ done }) => {
          this.progress = done;
        },
      });
    } catch (thrown) {
      if (!signal.aborted) this.errorMessage = describeError(thrown);
    }
    this.controller = undefined;
  }

  protected override render(): TemplateResult {
    const label = this.controller ? views.cancel : this.label;
    return html`<button aria-label=${this.subject ? downloads.buttonLabel(label, this.subject) : nothing} @click=${this.#startOrCancel}>${label}</button>
      ${this.controller ? html`<progress aria-label=${views.progress} value=${this.progress ?? nothing}></progress>` : nothing}
      ${this.errorMessage ? html`<p class="notice" role="alert">${this.errorMessage}</p>` : nothing}`;
  }
}

export const downloadStyles = css`
  .downloads { max-width: 48em; margin: 0.75em 0; padding: 0; list-style: none; }
  .downloads li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.4em 0.5em; padding: 0.55em 0; border-top: 1px solid var(--border); }
  .downloads .files { display: flex; flex-wrap: wrap; gap: 0.4em 0.5em; }
  .downloads .subject { flex: 1 1 11em; min-width: 0; overflow-wrap: anywhere; }
  .downloads .subject:has(.note) { flex-basis: 18em; }
  .downloads .note { display: block; }
`;

export interface DownloadItem {
  subject: string;
  note?: string;
  /** Keyed by button label. */
  files: Record<string, Download>;
}

export function renderDownloadList(items: DownloadItem[], revisionSignal: AbortSignal): TemplateResult {
  const renderItem = ({ subject, note, files }: DownloadItem): TemplateResult => html`<li>
    <span class="subject">${subject}${note ? html` <span class="note">${note}</span>` : nothing}</span>
    <span class="files">${Object.entries(files).map(
      ([label, download]) =>
        html`<publius-download-button .label=${label} .subject=${subject} .download=${download} .revisionSignal=${revisionSignal}></publius-download-button>`,
    )}</span>
  </li>`;
  return html`<ul class="downloads">${items.map(renderItem)}</ul>`;
}
