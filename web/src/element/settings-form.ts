import { html, nothing } from "lit";
import { deferredMessages } from "../i18n/deferred.ts";
import { messages } from "../i18n/index.ts";
import { getDefaultSettings } from "../protocol/defaults.ts";
import { BUILT_IN_LISTS, METHODS, resolveMethod, supportsSetting } from "../protocol/settings.ts";
import type { AllSettings, Method } from "../protocol/types.ts";
import type { AppContext } from "../state/app-context.ts";
import { getCustomList, getXmlSkip, type ListSetting } from "../state/study-options.ts";
import { compareNames } from "../state/study-state.ts";
import {
  getInputValue,
  type Markup,
  renderCheckbox,
  renderLinkButton,
  renderSelect,
} from "../ui/controls.ts";
import { renderArrangementFields } from "./arrangement-fields.ts";
import { SettingsFields } from "./settings-fields.ts";

const { settings: words } = deferredMessages;

/** The languages in the menu. The setting itself takes any ISO 639-1 code. */
const MENU_LANGUAGES =
  "ar,bo,ca,cs,da,de,el,en,es,fa,fi,fr,he,hi,hu,it,ja,ko,la,nl,no,pl,pt,ro,ru,sv,th,tr,uk,zh".split(",");
const CUSTOM_LIST = "own";
const LIST_OPTIONS = {
  ...Object.fromEntries(BUILT_IN_LISTS.map((name) => [name, words.builtInLists[name] ?? name])),
  [CUSTOM_LIST]: words.customList,
};

/** The method and the text normalization. Only the settings that the method supports are rendered. */
export class SettingsForm {
  readonly #context: AppContext;
  readonly #fields: SettingsFields;
  /** For each list that the user has chosen to type and that may still be empty, `store.resetCount` at that time. */
  readonly #customListChoices = new Map<ListSetting, number>();
  #defaultXmlSkip?: string[];

  constructor(context: AppContext) {
    this.#context = context;
    this.#fields = new SettingsFields(context);
  }

  get #settings(): AllSettings {
    return this.#context.store.displayedSettings;
  }

  render(): Markup {
    return html`<div class="columns">
        <fieldset><legend>${words.methodLegend}</legend>${this.#renderMethodFields(resolveMethod(this.#settings))}</fieldset>
        <fieldset><legend>${words.readingLegend}</legend>${this.#context.store.isTable ? html`<p class="note">${words.tableNote}</p>` : this.#renderReadingFields()}</fieldset>
        <fieldset><legend>${words.arrangementLegend}</legend>${renderArrangementFields(this.#context, this.#fields)}</fieldset>
      </div>
      <button type="button" @click=${() => this.#context.store.resetSettings()}>${words.reset}</button>`;
  }

  #change(changes: AllSettings): void {
    this.#context.store.changeSettings(changes);
  }

  #renderMethodFields(method: Method): Markup {
    const { preset, tunePerAuthor } = this.#settings;
    const methodOptions = METHODS.map((value) => [value, messages.methods[value].name] as const);
    const presetLabel = words.preset(Number(getDefaultSettings({ preset: "stylo" }).features));
    return html`
      ${renderSelect(words.method, methodOptions, method, (choice) => this.#change({ method: choice as Method }))}
      <p class="note">${messages.methods[method].summary}</p>
      ${supportsSetting(method, "units") ? this.#renderFeatureFields(method) : nothing}
      ${supportsSetting(method, "preset") ? renderCheckbox(presetLabel, preset === "stylo", (isChecked) => this.#change({ method, preset: isChecked ? "stylo" : undefined })) : nothing}
      ${supportsSetting(method, "tunePerAuthor") ? renderCheckbox(words.tunePerAuthor, tunePerAuthor === true, (isChecked) => this.#change({ tunePerAuthor: isChecked || undefined })) : nothing}
      <div class="fields">
        ${this.#fields.renderNumber(words.outsiderPrior, "outsiderPrior", 100)}
        ${this.#fields.renderNumber(words.candidates, "candidates")}
      </div>`;
  }

  #renderFeatureFields(method: Method): Markup {
    const defaults = getDefaultSettings(this.#settings);
    // A method that counts every unit by default has no count of its own, so it borrows Delta's.
    const initialCount =
      defaults.features === "all" ? Number(getDefaultSettings({ method: "delta" }).features) : undefined;
    const countsAll = (this.#settings.features ?? defaults.features) === "all";
    const selection = this.#getListChoice("wordList") ?? (countsAll ? "all" : "top");
    const setSelection = (choice: string): void => {
      if (choice !== "top" && choice !== "all") {
        this.#setListChoice("wordList", choice);
        return;
      }
      this.#customListChoices.delete("wordList");
      const features = choice === "all" ? "all" : initialCount;
      this.#change({ wordList: undefined, features: features === defaults.features ? undefined : features });
    };
    const leaveOut = this.#getListChoice("leaveOut") ?? "";
    const unitOptions = Object.entries(words.unitNames).map(([units, name]) => [
      units === defaults.units ? "" : units,
      name,
    ]);
    return html`<div class="fields">
        ${this.#fields.renderChoice(words.units, "units", Object.fromEntries(unitOptions))}
        ${renderSelect(words.selection, Object.entries({ top: words.mostFrequent, all: words.all, ...LIST_OPTIONS }), selection, setSelection)}
        ${selection === "top" ? this.#fields.renderNumber(words.features, "features", 1, initialCount) : nothing}
        ${renderSelect(words.leaveOut, Object.entries({ "": words.methodDefault, none: words.leaveOutNothing, ...LIST_OPTIONS }), leaveOut, (choice) => this.#setListChoice("leaveOut", choice))}
        ${this.#fields.renderNumber(words.culling, "culling")}
        ${this.#fields.renderChoice(words.contractions, "contractions", { "": words.methodDefault, ...words.contractionNames })}
        ${supportsSetting(method, "compare") ? this.#fields.renderChoice(words.compare, "compare", { "": words.methodDefault, ...words.comparisonNames }) : nothing}
      </div>
      ${selection === CUSTOM_LIST ? this.#renderCustomList("wordList") : nothing}
      ${leaveOut === CUSTOM_LIST ? this.#renderCustomList("leaveOut") : nothing}`;
  }

  #getListChoice(name: ListSetting): string | undefined {
    const list = this.#settings[name];
    if (Array.isArray(list)) return list.length > 0 ? CUSTOM_LIST : "none";
    const isOverridden = name === "wordList" && this.#settings.features !== undefined;
    const isChosen = this.#customListChoices.get(name) === this.#context.store.resetCount && !isOverridden;
    return list ?? (isChosen ? CUSTOM_LIST : undefined);
  }

  #setListChoice(name: ListSetting, choice: string): void {
    const { state, resetCount } = this.#context.store;
    if (choice === CUSTOM_LIST) {
      this.#customListChoices.set(name, resetCount);
      this.#change({
        [name]: getCustomList(state, name),
        ...(name === "wordList" && { features: undefined }),
      });
    } else {
      this.#customListChoices.delete(name);
      this.#change({ [name]: choice === "none" ? [] : choice || undefined });
    }
  }

  #renderCustomList(name: ListSetting): Markup {
    const { store, importer } = this.#context;
    const list = this.#settings[name];
    return html`${this.#fields.renderList(name, {
      label: words.customListLabel[name],
      placeholder: words.customListExample,
      text: Array.isArray(list) ? list.join("\n") : "",
      parse: (source) => {
        // The box stays if the user empties it.
        this.#customListChoices.set(name, store.resetCount);
        return importer.readers.readWordList(source);
      },
    })}
    ${list ? nothing : html`<p class="note field-note">${words.customListEmpty}</p>`}`;
  }

  #renderReadingFields(): Markup {
    const { replacements = [], boilerplate = getDefaultSettings(this.#settings).boilerplate } =
      this.#settings;
    const languages = MENU_LANGUAGES.map((code) => [code, messages.common.languageName(code)]).sort(
      ([, first], [, second]) => compareNames(first, second),
    );
    const treatments = { "": words.methodDefault, ...words.treatmentNames };
    return html`<div class="fields">
        ${this.#fields.renderChoice(words.language, "language", { "": words.detectLanguage, ...Object.fromEntries(languages) })}
        ${this.#fields.renderChoice(words.case, "case", treatments)}
        ${this.#fields.renderChoice(words.punctuation, "punctuation", treatments)}
        ${this.#fields.renderChoice(words.sharedPassages, "sharedPassages", treatments)}
        ${this.#fields.renderChoice(words.conventions, "conventions", { "": words.methodDefault, ...words.conventionNames })}
      </div>
      ${renderCheckbox(words.boilerplate, boilerplate !== "keep", (isChecked) => this.#change({ boilerplate: isChecked ? undefined : "keep" }))}
      ${this.#fields.renderList("replacements", {
        label: words.replacements,
        placeholder: words.replacementsExample,
        text: replacements.map((pair) => pair.join(" = ")).join("\n"),
        parse: (source) => this.#context.importer.readers.readReplacements(source),
      })}
      ${this.#renderXmlFields()}`;
  }

  #renderXmlFields(): Markup {
    const { store, importer } = this.#context;
    const xmlSkip = getXmlSkip(store.state);
    const loadDefaults = (): void => {
      if (this.#defaultXmlSkip) return;
      void importer.runJob(async () => {
        this.#defaultXmlSkip = await importer.readers.defaultXmlSkip();
      });
    };
    const elementNames = xmlSkip ?? this.#defaultXmlSkip;
    const handleChange = (event: Event): unknown =>
      importer.setXmlSkip(
        getInputValue(event)
          .split(/[\s,;<>/]+/)
          .filter(Boolean),
      );
    return html`<details class="inner" @toggle=${loadDefaults}>
      <summary>${words.xml}</summary>
      <label class="field"><span>${words.xmlSkip}</span>
        <textarea rows="3" spellcheck="false" ?disabled=${!elementNames} .value=${elementNames?.join(" ") ?? ""} @change=${handleChange}></textarea>
      </label>
      <p class="note field-note">${words.xmlNote} ${xmlSkip ? renderLinkButton(words.xmlReset, () => importer.setXmlSkip(undefined)) : nothing}</p>
    </details>`;
  }
}
