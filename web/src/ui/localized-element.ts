import { LitElement } from "lit";
import { activateLocale, getActiveLocale, type Locale, runInLocale } from "../i18n/locale.ts";

/** The events whose handlers can compose a message. */
const EVENT_TYPES = [
  "cancel",
  "change",
  "click",
  "close",
  "dblclick",
  "drop",
  "focusin",
  "focusout",
  "input",
  "keydown",
  "paste",
  "pointerdown",
  "pointermove",
  "pointerover",
  "pointerup",
  "submit",
  "toggle",
  "wheel",
];

/** The base class of every custom element. It renders and handles events in its own locale. */
export class LocalizedElement extends LitElement {
  /** That of the render which created the element. A change of language replaces the element. */
  protected locale: Locale = getActiveLocale();

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    for (const type of EVENT_TYPES)
      root.addEventListener(type, () => activateLocale(this.locale), { capture: true, passive: true });
    return root;
  }

  protected override performUpdate(): void {
    runInLocale(this.locale, () => super.performUpdate());
  }
}
