import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { type Box, IDENTITY_VIEWPORT, type Position, type Viewport } from "../../charts/marks.ts";
import { deferredMessages } from "../../i18n/deferred.ts";

const { zoom: labels } = deferredMessages.explore;

const MAX_SCALE = 64;
const ZOOM_STEP = 1.6;
/** In screen pixels. */
const PAN_STEP = 48;
/** A pointer that moves less than this many pixels clicks. */
const CLICK_DISTANCE = 4;
const PAN_DIRECTIONS: Record<string, Position> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM_FACTORS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 };

/** Zoom and pan for one figure, by mouse, touch and keyboard. Until it is zoomed, scrolling gestures go to the page. */
export class ZoomController {
  viewport: Viewport = IDENTITY_VIEWPORT;
  #target?: { host: ReactiveControllerHost; element: HTMLElement; area: Box };
  #frameRequest = 0;
  readonly #behavior = zoom<HTMLElement, unknown>()
    .scaleExtent([1, MAX_SCALE])
    .clickDistance(CLICK_DISTANCE)
    // A trackpad's pinch is a wheel event with `ctrlKey` and a small delta, and a mouse wheel's has a large one.
    .wheelDelta(({ deltaY, deltaMode }: WheelEvent) =>
      Math.max(-0.5, Math.min(-deltaY * (deltaMode ? 0.5 : 0.02), 0.5)),
    )
    .filter((event: WheelEvent | TouchEvent | MouseEvent) => {
      if (event.type === "wheel") return event.ctrlKey || event.metaKey;
      if ("touches" in event) return event.touches.length > 1 || this.viewport.scale > 1;
      return event.button === 0 && event.type === "mousedown" && this.viewport.scale > 1;
    })
    .on("zoom", ({ transform: { k, x, y } }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (!this.#target) return;
      const { host, element, area } = this.#target;
      const { left, top, right, bottom } = area;
      const viewport = {
        scale: k,
        x: (x + left * (k - 1)) / (right - left),
        y: (y + top * (k - 1)) / (bottom - top),
      };
      this.viewport = k > 1 ? viewport : IDENTITY_VIEWPORT;
      element.style.touchAction = k > 1 ? "none" : "pan-x pan-y";
      cancelAnimationFrame(this.#frameRequest);
      this.#frameRequest = requestAnimationFrame(() => host.requestUpdate());
    });

  /** Called after each render. `area` is in `element`'s coordinates. */
  attach(host: ReactiveControllerHost, element: HTMLElement, area: Box): void {
    const previous = this.#target;
    const { left, top, right, bottom } = area;
    const isSameArea =
      previous &&
      (["left", "top", "right", "bottom"] as const).every((side) => previous.area[side] === area[side]);
    if (isSameArea && previous.element === element) return;
    this.#target = { host, element, area };
    const extent: [Position, Position] = [
      [left, top],
      [right, bottom],
    ];
    const { scale, x, y } = this.viewport;
    const transform = zoomIdentity
      .translate(x * (right - left) - left * (scale - 1), y * (bottom - top) - top * (scale - 1))
      .scale(scale);
    select(element)
      .call(this.#behavior.extent(extent).translateExtent(extent))
      .call(this.#behavior.transform, transform)
      .on("keydown", this.#handleKey);
  }

  #zoomBy(factor: number): void {
    if (this.#target) select(this.#target.element).call(this.#behavior.scaleBy, factor);
  }

  readonly #handleKey = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const { scale } = this.viewport;
    if (ctrlKey || metaKey || altKey || !this.#target) return;
    if (key in ZOOM_FACTORS) this.#zoomBy(ZOOM_FACTORS[key]);
    else if (key in PAN_DIRECTIONS && scale > 1) {
      const [dx, dy] = PAN_DIRECTIONS[key].map((sign) => (sign * PAN_STEP) / scale);
      select(this.#target.element).call(this.#behavior.translateBy, dx, dy);
    } else return;
    event.preventDefault();
  };

  renderControls(): TemplateResult {
    const { scale } = this.viewport;
    const renderButton = (
      symbol: string,
      label: string,
      factor: number,
      isDisabled: boolean,
    ): TemplateResult =>
      html`<button aria-label=${label} title=${label} aria-disabled=${isDisabled} @click=${(): void => this.#zoomBy(factor)}>${symbol}</button>`;
    return html`<div class="zoom-controls">
      <span class="note">${labels.pointerHint}</span>
      <span id="zoom-hint" hidden>${labels.keyboardHint}</span>
      ${renderButton("+", labels.in, ZOOM_STEP, scale >= MAX_SCALE)}${renderButton("−", labels.out, 1 / ZOOM_STEP, scale === 1)}${renderButton("↺", labels.reset, 0, scale === 1)}
    </div>`;
  }
}
