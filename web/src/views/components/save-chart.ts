import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Chart } from "../../charts/marks.ts";
import type { ImageFormat } from "../../export/image.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import { messages } from "../../i18n/index.ts";
import { activateLocale } from "../../i18n/locale.ts";
import { describeError } from "../../ui/error-text.ts";
import { LocalizedElement } from "../../ui/localized-element.ts";
import { baseStyles } from "../../ui/theme.ts";

const { downloads: labels } = deferredMessages;

/** Buttons that save a chart as an image. */
@customElement("publius-save-chart")
export class SaveChart extends LocalizedElement {
  static override styles = [baseStyles, css`button.link { min-width: 24px; margin-inline-start: 0.6em; }`];

  @property({ attribute: false }) chart!: Chart;
  @state() private errorMessage = "";

  async #save(format: ImageFormat): Promise<void> {
    this.errorMessage = "";
    // Imported here, so that ask mode does not download it.
    const image = await import("../../export/image.ts").catch(() => undefined);
    activateLocale(this.locale);
    this.errorMessage = image
      ? await image.downloadChart(this.chart, format).then(() => "", describeError)
      : messages.common.moduleLoadFailed;
  }

  protected override render(): TemplateResult {
    const renderButton = (format: ImageFormat): TemplateResult =>
      html`<button class="link" aria-label=${labels.saveChartAs(format, this.chart.title)} @click=${(): unknown => this.#save(format)}>${format}</button>`;
    return html`<span class="note">${labels.saveAs} ${renderButton("SVG")} ${renderButton("PNG")}</span>
      ${this.errorMessage ? html`<p class="notice" role="alert">${this.errorMessage}</p>` : nothing}`;
  }
}
