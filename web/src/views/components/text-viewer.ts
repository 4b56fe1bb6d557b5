import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { deferredMessages } from "../../i18n/deferred.ts";
import type { StudyText } from "../../state/context.ts";
import { LocalizedElement } from "../../ui/localized-element.ts";
import { baseStyles } from "../../ui/theme.ts";
import { paginateRange, type TextRange } from "./pagination.ts";
import { renderStepper } from "./stepper.ts";
import { viewStyles } from "./styles.ts";

export interface Highlight extends TextRange {
  color: string;
  /** From 0 to 1. */
  strength: number;
  /** Distinguishes the two sides without relying on color. */
  dotted: boolean;
  label: string;
}

export interface ViewerContent {
  label: string;
  texts: ReadonlyMap<string, StudyText>;
  ranges: TextRange[];
  /** Sorted by offset, and disjoint. */
  highlights: Highlight[];
  /** Text that was not counted, rendered struck through. Sorted by offset, and disjoint from `highlights`. */
  excludedRanges?: TextRange[];
}

export const highlightStyles = css`
  mark {
    background: color-mix(in srgb, var(--tint) var(--intensity), transparent);
    color: inherit;
    text-decoration: underline solid color-mix(in srgb, var(--tint) 70%, transparent) 1px;
    text-underline-offset: 0.25em;
  }
  mark.dotted { text-decoration-style: dotted; text-decoration-thickness: 1.5px; }
`;

export function renderHighlight(
  text: string,
  { color, strength, dotted, label }: Omit<Highlight, keyof TextRange>,
  start?: number,
): TemplateResult {
  const style = `--tint:${color};--intensity:${Math.round(12 + 34 * strength)}%`;
  return html`<mark class=${dotted ? "dotted" : nothing} title=${label} data-start=${start ?? nothing} .style=${style}>${text}</mark>`;
}

/** Text ranges with highlights. Renders one page at a time, so the cost is independent of the length. */
@customElement("publius-text-viewer")
export class TextViewer extends LocalizedElement {
  static override styles = [
    baseStyles,
    viewStyles,
    highlightStyles,
    css`
      .prose { max-width: 44em; max-height: var(--viewer-height, 32em); padding: 0.75em 0.75em 0.75em 0; border-block: 1px solid var(--border); }
      .controls { max-width: 46.75em; }
      s { color: var(--muted); }
      mark:focus { outline: 2px solid var(--foreground); }
    `,
  ];

  @property({ attribute: false }) content!: ViewerContent;
  @state() private pageIndex = 0;
  @query(".prose") private scrollContainer!: HTMLElement;
  #pages: TextRange[] = [];

  /** Shows the page of the highlight that starts at `start`, and focuses it. */
  async revealHighlight({ id, start }: TextRange): Promise<void> {
    this.pageIndex = Math.max(
      0,
      this.#pages.findIndex((page) => page.id === id && start < page.end),
    );
    await this.updateComplete;
    const mark = this.scrollContainer.querySelector<HTMLElement>(`[data-start="${start}"]`);
    mark?.setAttribute("tabindex", "-1");
    mark?.focus();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("content")) return;
    const { ranges, texts } = this.content;
    this.#pages = ranges.flatMap((range) => paginateRange(range, texts.get(range.id)?.text ?? ""));
    this.pageIndex = 0;
  }

  protected override updated(): void {
    this.scrollContainer.scrollTop = 0;
  }

  #renderPage({ id, start, end }: TextRange): unknown[] {
    const text = this.content.texts.get(id)?.text ?? "";
    const nodes: unknown[] = [];
    let offset = start + Math.max(0, text.slice(start, end).search(/\S/));
    const { highlights, excludedRanges = [] } = this.content;
    const ranges: (Highlight | TextRange)[] = [...highlights, ...excludedRanges]
      .filter((range) => range.id === id && range.start < end && range.end > start)
      .sort((first, second) => first.start - second.start);
    for (const range of ranges) {
      const [from, to] = [Math.max(range.start, offset), Math.min(range.end, end)];
      if (from >= to) continue;
      const excerpt = text.slice(from, to);
      nodes.push(
        text.slice(offset, from),
        "color" in range ? renderHighlight(excerpt, range, range.start) : html`<s>${excerpt}</s>`,
      );
      offset = to;
    }
    return [...nodes, text.slice(offset, end)];
  }

  protected override render(): TemplateResult {
    const { label, ranges, texts } = this.content;
    const page = this.#pages[this.pageIndex];
    const { views } = deferredMessages;
    const [index, count] = [this.pageIndex, this.#pages.length];
    const valueText =
      ranges.length > 1
        ? views.filePage(index + 1, count, texts.get(page.id)?.title ?? "")
        : views.page(index + 1, count);
    const onChange = (pageIndex: number): void => {
      this.pageIndex = pageIndex;
    };
    return html`<div class="prose scroll" dir="auto" role="group" tabindex="0" aria-label=${label}>${this.#renderPage(page)}</div>
      ${count > 1 ? html`${renderStepper({ item: "page", index, count, valueText, onChange })}<p class="note">${valueText}</p>` : nothing}`;
  }
}
