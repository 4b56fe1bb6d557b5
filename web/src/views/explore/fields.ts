import { html } from "lit";
import { live } from "lit/directives/live.js";
import { type Markup, renderSelect } from "../../ui/controls.ts";

/** A value outside `limits` shows the browser's validation message, and is not reported. */
export function renderNumberField(
  label: string,
  value: number | undefined,
  limits: { min: number; max?: number; step?: number },
  onChange: (value: number) => void,
): Markup {
  const handleChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.reportValidity()) onChange(input.valueAsNumber);
  };
  // `live` would discard what the user is typing whenever a query reports progress.
  return html`<label><span>${label}</span><input type="number" required min=${limits.min} max=${limits.max ?? Number.MAX_SAFE_INTEGER}
    step=${limits.step ?? 1} .value=${`${value ?? ""}`} @change=${handleChange} /></label>`;
}

/** A menu of the keys of `names`. */
export function renderEnumSelect<Key extends string>(
  label: string,
  names: Record<Key, string>,
  value: Key | undefined,
  onChange: (value: Key) => void,
): Markup {
  return renderSelect(label, Object.entries<string>(names), value ?? "", (key) => onChange(key as Key));
}

/** The slider's positions. They are roughly logarithmic, as a change matters most among few words. */
function listFeatureCounts(max: number): number[] {
  const counts: number[] = [];
  for (let count = 10; count < max; count += count < 100 ? 10 : count < 1000 ? 50 : 250) counts.push(count);
  return [...counts, max];
}

export function renderFeatureSlider(
  label: string,
  { value, max, valueText }: { value: number; max: number; valueText: string },
  onInput: (count: number) => void,
  onChange: (count: number) => void,
): Markup {
  const counts = listFeatureCounts(max);
  const position = Math.max(
    0,
    counts.findLastIndex((count) => count <= value),
  );
  const getCount = ({ target }: Event): number => counts[(target as HTMLInputElement).valueAsNumber];
  return html`<input type="range" aria-label=${label} aria-valuetext=${valueText} min="0" max=${counts.length - 1} .value=${live(`${position}`)}
    @input=${(event: Event): void => onInput(getCount(event))} @change=${(event: Event): void => onChange(getCount(event))} />`;
}
