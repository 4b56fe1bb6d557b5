// Form controls and lists that several panels use.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Diagnostic } from "../i18n/en/diagnostics.ts";
import { messages } from "../i18n/index.ts";
import { getNoticeLines } from "../protocol/notices.ts";

export type Markup = TemplateResult | typeof nothing;

const MAX_LISTED_NOTICES = 200;
const MAX_SHOWN_LINES = 8;
const PAGE_SIZE = 100;

export function getInputValue(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** The one-line summary of a notice that needs no action, or undefined for any other notice. */
export function getInfoSummary({ parameters }: Diagnostic): string | undefined {
  return messages.diagnostics.infoSummaries[`${parameters?.reason}`];
}

/** The notice's message, then its lines. */
export function renderNoticeText(notice: Diagnostic): Markup {
  const message = messages.diagnostics.describe(notice);
  // Some messages quote their line themselves.
  const lines = [...new Set(getNoticeLines(notice))].filter((line) => !message.includes(`“${line}”`));
  return html`${message} ${lines.slice(0, MAX_SHOWN_LINES).map((line) => html`<span class="notice-line" dir="auto">${line}</span>`)}`;
}

/**
 * More than `maxExpanded` notices collapse into a disclosure. A notice that needs no action is always collapsed,
 * under its summary. `renderRemedy` follows each message.
 */
export function renderNotices<Item extends Diagnostic>(
  notices: Item[],
  maxExpanded = 3,
  renderRemedy?: (notice: Item) => Markup,
): Markup {
  const { common } = messages;
  const renderGroup = (infoSummary: string | undefined, group: Item[]): Markup => {
    const paragraphs = group
      .slice(0, MAX_LISTED_NOTICES)
      .map((notice) => html`<p class="notice">${renderNoticeText(notice)} ${renderRemedy?.(notice)}</p>`);
    if (!infoSummary && group.length <= maxExpanded) return html`${paragraphs}`;
    const summary =
      group.length > paragraphs.length
        ? common.truncatedNoticeCount(group.length, paragraphs.length)
        : (infoSummary ?? common.noticeCount(group.length));
    return html`<div><details class="notices">
      <summary class=${infoSummary ? "note" : "notice"}>${summary}</summary>
      ${paragraphs}
    </details></div>`;
  };
  const groups = Map.groupBy(notices, getInfoSummary);
  return html`${[...groups].map(([infoSummary, group]) => renderGroup(infoSummary, group))}`;
}

export function renderCheckbox(
  label: unknown,
  checked: boolean,
  onChange: (checked: boolean) => void,
): Markup {
  const handleChange = (event: Event): void => onChange((event.target as HTMLInputElement).checked);
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${handleChange} /><span>${label}</span></label>`;
}

/** `options` are `[value, label]` pairs. */
export function renderSelect(
  label: string,
  options: Iterable<readonly [string, string]>,
  value: string,
  onChange: (value: string) => void,
): Markup {
  return html`<label class="field"><span>${label}</span>
    <select @change=${(event: Event) => onChange(getInputValue(event))}>
      ${[...options].map(([option, name]) => html`<option value=${option} .selected=${live(option === value)}>${name}</option>`)}
    </select></label>`;
}

/** A button that is styled as a link. */
export function renderLinkButton(label: unknown, onClick: () => unknown): Markup {
  return html`<button type="button" class="link" @click=${onClick}>${label}</button>`;
}

/** Limits a long list to a prefix that grows on request, to keep the DOM small. */
export class Pager {
  #limit: number;
  readonly #requestUpdate: () => void;

  constructor(initialLimit: number, requestUpdate: () => void) {
    this.#limit = initialLimit;
    this.#requestUpdate = requestUpdate;
  }

  slice<T>(items: readonly T[]): T[] {
    // A single remaining item is rendered, because the button would take as much space.
    return items.slice(0, items.length === this.#limit + 1 ? undefined : this.#limit);
  }

  renderMoreButton(totalCount: number): Markup {
    const remainingCount = totalCount - this.#limit;
    if (remainingCount <= 1) return nothing;
    const step = remainingCount <= PAGE_SIZE + 1 ? remainingCount : PAGE_SIZE;
    const showMore = (): void => {
      this.#limit += step;
      this.#requestUpdate();
    };
    const { common } = messages;
    const label = remainingCount > step ? common.showMoreOf(step, remainingCount) : common.showMore(step);
    return html`<p class="note">${renderLinkButton(label, showMore)}</p>`;
  }
}
