import { html, type TemplateResult } from "lit";
import { deferredMessages } from "../../i18n/deferred.ts";
import { getInputValue } from "../../ui/controls.ts";

const { stepper: labels } = deferredMessages.views;

interface StepperOptions {
  item: "page" | "window";
  index: number;
  count: number;
  /** Describes the current item to assistive technology. */
  valueText: string;
  onChange(index: number): void;
}

/** A slider between Previous and Next buttons. */
export function renderStepper({ item, index, count, valueText, onChange }: StepperOptions): TemplateResult {
  const moveBy = (offset: number) => (): void => onChange(Math.max(0, Math.min(index + offset, count - 1)));
  return html`<div class="controls stepper">
    <button aria-label=${labels[item].previous} aria-disabled=${index === 0} @click=${moveBy(-1)}>${labels.previous}</button>
    <input type="range" max=${count - 1} .valueAsNumber=${index} aria-label=${labels[item].choose} aria-valuetext=${valueText}
      @input=${(event: Event): void => onChange(Number(getInputValue(event)))} />
    <button aria-label=${labels[item].next} aria-disabled=${index === count - 1} @click=${moveBy(1)}>${labels.next}</button>
  </div>`;
}
