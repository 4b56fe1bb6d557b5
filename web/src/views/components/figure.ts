import { css, html, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import {
  appendCaption,
  type Chart,
  createRectPath,
  type Drawing,
  type HitRegion,
  type Viewport,
} from "../../charts/marks.ts";
import { createCanvasFrame, renderMarks } from "../../charts/svg.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import { LocalizedElement } from "../../ui/localized-element.ts";
import { baseStyles } from "../../ui/theme.ts";
import { dispatchPick, type PickEvent, scrollShadows } from "./data-table.ts";
import "./save-chart.ts";
import type { ZoomController } from "./zoom.ts";

const THEME_PALETTE = {
  foreground: "var(--foreground)",
  background: "var(--background)",
  accent: "var(--accent)",
};
/** The distance in pixels by which a pointer may miss a hit region. */
const HIT_TOLERANCE = 10;
const MIN_WIDTH = 260;

/** The region that contains `(x, y)` or is nearest to it. Ties go to the nearest center. */
function findHitRegion(hitRegions: HitRegion[], x: number, y: number): HitRegion | undefined {
  let [nearest, minDistance]: [HitRegion | undefined, number] = [undefined, HIT_TOLERANCE];
  for (const region of hitRegions) {
    const { left, right, top, bottom } = region;
    const edgeDistance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    const distance = edgeDistance + Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y) / 1e4;
    if (distance < minDistance) [nearest, minDistance] = [region, distance];
  }
  return nearest;
}

/** A chart at the available width, with its caption, table and download buttons. It dispatches `pick`. */
@customElement("publius-figure")
export class Figure extends LocalizedElement {
  static override styles = [
    baseStyles,
    scrollShadows,
    css`
      :host { position: relative; margin: 1em 0; }
      svg { display: block; overflow: visible; user-select: none; }
      svg.picking { cursor: pointer; }
      .outline { fill: none; stroke: var(--foreground); pointer-events: none; }
      figcaption { max-width: 50em; margin-top: 0.8em; overflow-wrap: anywhere; }
      .tools { position: relative; margin-top: 0.3em; }
      summary { width: fit-content; min-height: 24px; color: var(--accent); font-size: 0.875em; line-height: 24px; }
      publius-save-chart { position: absolute; top: 0; left: 9.5em; line-height: 24px; }
      .zoom-controls { display: flex; align-items: center; gap: 0.4em; max-width: 900px; margin-bottom: 0.5em; }
      .zoom-controls .note { flex: 1; font-size: 0.8125em; line-height: 1.3; }
      .zoom-controls button { min-width: 2.2em; padding: 0.15em 0.6em; }
      .zoom-controls [aria-disabled="true"] { opacity: 0.5; cursor: default; }
      .tooltip {
        position: absolute;
        z-index: 1;
        width: max-content;
        max-width: min(48%, 24em);
        padding: 0.15em 0.5em;
        border: 1px solid var(--control-border);
        border-radius: var(--radius);
        background: var(--surface);
        font-size: 0.8125em;
        overflow-wrap: anywhere;
        pointer-events: none;
      }
    `,
  ];

  @property({ attribute: false }) chart!: Chart;
  /** The pick to outline. */
  @property({ attribute: false }) picked?: string;
  /** Supplied by the views that zoom, so that the others don't load the zoom library. */
  @property({ attribute: false }) zoom?: ZoomController;
  @state() private width = 0;
  @state() private hovered?: { region: HitRegion; x: number; y: number };
  #drawing?: Drawing;
  #drawnViewport?: Viewport;

  // Rendering inside the observer's callback would resize this element again, which raises a ResizeObserver loop error.
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measureWidth()));

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  #measureWidth(): void {
    this.width = Math.max(Math.floor(this.getBoundingClientRect().width), MIN_WIDTH);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.#measureWidth();
    const viewport = this.zoom?.viewport;
    if (!changed.has("chart") && !changed.has("width") && viewport === this.#drawnViewport) return;
    this.hovered = undefined;
    this.#drawnViewport = viewport;
    this.#drawing = this.chart.draw({
      ...createCanvasFrame(this.width, getComputedStyle(this).fontFamily),
      viewport,
    });
  }

  protected override updated(): void {
    const zoomArea = this.#drawing?.zoomArea;
    if (zoomArea) this.zoom?.attach(this, this.renderRoot.querySelector("#canvas") as HTMLElement, zoomArea);
  }

  #findRegionAtPointer({ clientX, clientY, currentTarget }: MouseEvent): HitRegion | undefined {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return findHitRegion(this.#drawing?.hitRegions ?? [], clientX - left, clientY - top);
  }

  #handlePointer(event: PointerEvent): void {
    const region = event.type === "pointermove" ? this.#findRegionAtPointer(event) : undefined;
    const { left, top } = this.getBoundingClientRect();
    this.hovered = region && { region, x: event.clientX - left, y: event.clientY - top };
  }

  #handleClick(event: MouseEvent): void {
    const pick = this.#findRegionAtPointer(event)?.pick;
    if (pick !== undefined) dispatchPick(this, pick);
  }

  #renderTooltip(): unknown {
    if (!this.hovered) return nothing;
    const { region, x, y } = this.hovered;
    const side = x < this.width / 2 ? `left:${x + 12}px` : `right:${this.width - x + 12}px`;
    return html`<div class="tooltip" aria-hidden="true" .style=${`top:${y + 14}px;${side}`}>${region.label}</div>`;
  }

  protected override render(): TemplateResult {
    const { title, caption, table } = this.chart;
    const { width, height, marks, hitRegions } = this.#drawing as Drawing;
    const picked =
      this.picked === undefined ? undefined : hitRegions?.find(({ pick }) => pick === this.picked);
    const renderOutline = (region: HitRegion | undefined, strokeWidth: number): unknown =>
      region?.pick === undefined
        ? nothing
        : svg`<path class="outline" d=${createRectPath(region)} stroke-width=${strokeWidth} />`;
    const overflows = width > this.width;
    const { chart, zoom } = this;
    const viewport = this.#drawnViewport;
    const isZoomed = viewport !== undefined && viewport.scale > 1;
    const savedChart: Chart = isZoomed
      ? {
          ...appendCaption(chart, deferredMessages.explore.zoom.note),
          draw: (frame) => chart.draw({ ...frame, viewport }),
        }
      : chart;
    const isFocusable = overflows || zoom !== undefined;
    return html`<figure>
        ${zoom?.renderControls()}
        <div id="canvas" class=${overflows ? "scroll" : nothing} role=${isFocusable ? "group" : nothing}
          tabindex=${isFocusable ? 0 : nothing} aria-label=${isFocusable ? title : nothing}
          aria-describedby=${zoom ? "zoom-hint" : nothing}>
          <svg width=${width} height=${height} role="img" aria-label=${title}
            class=${this.hovered?.region.pick === undefined ? nothing : "picking"}
            @pointermove=${this.#handlePointer} @pointerleave=${this.#handlePointer} @click=${this.#handleClick}>
            ${guard([marks], () => renderMarks(marks, THEME_PALETTE))}
            ${renderOutline(this.hovered?.region, 0.75)}${renderOutline(picked, 2)}
          </svg>
        </div>
        ${this.#renderTooltip()}
        <slot></slot>
        <figcaption>${caption}</figcaption>
      </figure>
      <div class="tools">
        <details>
          <summary>${deferredMessages.views.showAsTable}</summary>
          <publius-data-table .table=${table} @pick=${({ detail }: PickEvent): void => dispatchPick(this, detail)}></publius-data-table>
        </details>
        <publius-save-chart .chart=${savedChart}></publius-save-chart>
      </div>`;
  }
}
