import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Table } from "../../charts/table.ts";
import { renderTable, tableStyles } from "../../charts/table-html.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import { LocalizedElement } from "../../ui/localized-element.ts";
import { baseStyles } from "../../ui/theme.ts";

const INITIAL_ROW_COUNT = 20;
const ROW_COUNT_STEP = 200;

export type PickEvent = CustomEvent<string>;

export function dispatchPick(target: HTMLElement, value: string): void {
  target.dispatchEvent(new CustomEvent("pick", { detail: value }));
}

/** A shadow at each edge that has overflow. A background-colored layer scrolls with the content and hides it at the ends. */
export const scrollShadows = css`
  .scroll {
    --shadow: color-mix(in srgb, var(--foreground) 30%, transparent);
    background:
      linear-gradient(to right, var(--background) 50%, transparent) left / 32px 100% local no-repeat,
      linear-gradient(to left, var(--background) 50%, transparent) right / 32px 100% local no-repeat,
      linear-gradient(to right, var(--shadow), transparent) left / 12px 100% no-repeat,
      linear-gradient(to left, var(--shadow), transparent) right / 12px 100% no-repeat;
  }
`;

/** A table that renders more rows on request. Its buttons dispatch `pick`. */
@customElement("publius-data-table")
export class DataTable extends LocalizedElement {
  static override styles = [
    baseStyles,
    tableStyles,
    scrollShadows,
    css`:host { container-type: inline-size; margin: 0.75em 0; } .scroll { padding: 2px; }`,
  ];

  @property({ attribute: false }) table!: Table;
  @state() private rowLimit = INITIAL_ROW_COUNT;

  protected override willUpdate(changed: PropertyValues): void {
    const previous: Table | undefined = changed.get("table");
    if (previous && previous.rows.length !== this.table.rows.length) this.rowLimit = INITIAL_ROW_COUNT;
  }

  #showMore(): void {
    this.rowLimit += ROW_COUNT_STEP;
  }

  protected override render(): TemplateResult {
    const { rows, caption } = this.table;
    const visibleTable = { ...this.table, rows: rows.slice(0, this.rowLimit) };
    const moreButton = html`<p class="note">
      ${deferredMessages.views.visibleRows(this.rowLimit, rows.length)} <button class="link" @click=${this.#showMore}>${deferredMessages.views.showMore}</button>
    </p>`;
    return html`<div class="scroll" role="group" tabindex="0" aria-label=${caption}>
        ${renderTable(visibleTable, (value) => dispatchPick(this, value))}
      </div>
      ${rows.length > this.rowLimit ? moreButton : nothing}`;
  }
}
