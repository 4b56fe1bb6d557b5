import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { deferredMessages } from "../i18n/deferred.ts";
import type { NumberRange } from "../i18n/en/settings.ts";
import { messages } from "../i18n/index.ts";
import { getDefaultSettings } from "../protocol/defaults.ts";
import { toPubliusError } from "../protocol/error.ts";
import type { InputFile } from "../protocol/read-types.ts";
import { SETTINGS, type SettingName } from "../protocol/settings.ts";
import type { AllSettings } from "../protocol/types.ts";
import type { AppContext } from "../state/app-context.ts";
import { pickFiles } from "../state/files.ts";
import { createSettingsPatch } from "../state/study-options.ts";
import { isEqual } from "../state/study-state.ts";
import { getInputValue, type Markup, renderLinkButton, renderSelect } from "../ui/controls.ts";

const { settings: words } = deferredMessages;

/** An input that was refused. It stays in its field, with `message`, until the setting changes or is reset. */
interface Rejection {
  input: string;
  message: string;
  settingValue: unknown;
  resetCount: number;
}

interface ListField {
  label: string;
  placeholder: string;
  text: string;
  parse(source: InputFile | string): Promise<unknown[]>;
}

/** Form fields that are each bound to one setting. */
export class SettingsFields {
  readonly #context: AppContext;
  readonly #rejections = new Map<SettingName, Rejection>();

  constructor(context: AppContext) {
    this.#context = context;
  }

  get #settings(): AllSettings {
    return this.#context.store.displayedSettings;
  }

  /** The option "" leaves the setting at its default. A value that `options` lacks is added. */
  renderChoice(label: string, name: SettingName, options: Record<string, string>): Markup {
    const value = String(this.#settings[name] ?? "");
    const entries = Object.entries({ ...options, [value]: options[value] ?? value });
    return renderSelect(label, entries, value, (choice) =>
      this.#context.store.changeSettings({ [name]: choice || undefined }),
    );
  }

  /** The field shows the setting multiplied by `scale`. An empty field stands for `emptyValue`, or the default. */
  renderNumber(label: string, name: SettingName, scale = 1, emptyValue?: number): Markup {
    const { store } = this.#context;
    const toDisplayed = (value: unknown): number | undefined =>
      typeof value === "number" ? Number((value * scale).toPrecision(10)) : undefined;
    const schema = SETTINGS[name];
    const range: NumberRange = {
      isInteger: schema.type !== "number",
      min: toDisplayed(schema.min) ?? 0,
      max: toDisplayed(schema.max),
      exclusiveMax: toDisplayed(schema.exclusiveMax),
    };
    const value = String(toDisplayed(this.#settings[name]) ?? "");
    const defaultValue = String(
      toDisplayed(emptyValue ?? getDefaultSettings(this.#settings, store.candidateCount)[name]) ?? "",
    );
    const handleChange = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (!input.validity.valid || input.valueAsNumber >= (range.exclusiveMax ?? Infinity)) {
        this.#reject(name, input.value, words.rejectedNumber(range, value || defaultValue));
        return;
      }
      this.#rejections.delete(name);
      store.changeSettings({ [name]: input.value === "" ? emptyValue : input.valueAsNumber / scale });
    };
    const rejection = this.#getRejection(name);
    // A number field reports text that is no number as "", so only a new element clears it.
    const input = html`<input type="number" min=${range.min} max=${range.max ?? range.exclusiveMax ?? nothing} step=${range.isInteger ? 1 : "any"} placeholder=${defaultValue} aria-invalid=${rejection !== undefined} aria-describedby=${rejection ? `error-${name}` : nothing} .value=${rejection?.input ?? value} @change=${handleChange} />`;
    return html`<label class="field"><span>${label}</span>${keyed(store.resetCount, input)}</label>${renderRejection(name, rejection)}`;
  }

  /** A list that is typed, or read from a file. */
  renderList(name: SettingName, { label, placeholder, text, parse }: ListField): Markup {
    const { importer } = this.#context;
    const apply = (source: InputFile | string): Promise<void> =>
      importer.runJob(async (_signal, session) => {
        try {
          const items = await parse(source);
          this.#rejections.delete(name);
          session.edit({
            description: messages.history.changedSettings([name]),
            options: createSettingsPatch(session.state, { [name]: items.length > 0 ? items : undefined }),
          });
        } catch (thrown) {
          const cause = messages.diagnostics.describe(toPubliusError(thrown));
          this.#reject(name, typeof source === "string" ? source : text, words.rejectedList(cause));
        }
      });
    const applyFile = async (): Promise<void> => {
      const [file] = await pickFiles({});
      if (file) await apply(file);
    };
    const rejection = this.#getRejection(name);
    return html`<label class="field"><span>${label}</span>
        <textarea rows="3" dir="auto" spellcheck="false" placeholder=${placeholder} aria-invalid=${rejection !== undefined} aria-describedby=${rejection ? `error-${name}` : nothing} .value=${rejection?.input ?? text} @change=${(event: Event) => apply(getInputValue(event))}></textarea>
      </label>
      ${renderRejection(name, rejection)}
      <p class="note field-note">${words.appliesOnBlur} ${renderLinkButton(words.fromFile, applyFile)}</p>`;
  }

  #reject(name: SettingName, input: string, message: string): void {
    const { resetCount, requestUpdate } = this.#context.store;
    this.#rejections.set(name, { input, message, settingValue: this.#settings[name], resetCount });
    requestUpdate();
  }

  #getRejection(name: SettingName): Rejection | undefined {
    const rejection = this.#rejections.get(name);
    const isCurrent =
      rejection?.resetCount === this.#context.store.resetCount &&
      isEqual(rejection.settingValue, this.#settings[name]);
    if (!isCurrent) this.#rejections.delete(name);
    return isCurrent ? rejection : undefined;
  }
}

function renderRejection(name: SettingName, rejection: Rejection | undefined): Markup {
  return rejection
    ? html`<p class="notice field-error" id="error-${name}" role="alert">${rejection.message}</p>`
    : nothing;
}
