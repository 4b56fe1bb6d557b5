import type { ReactiveController, ReactiveControllerHost } from "lit";
import { type Language, matchLanguage } from "../i18n/languages.ts";
import { ENGLISH, type Locale } from "../i18n/locale.ts";
import { loadLocale } from "../i18n/translations.ts";

/** The longest that a first render waits for its translation. After that it starts in English. */
const LOAD_TIMEOUT_MS = 5000;

/** `element` and its ancestors, through shadow roots. */
function listAncestors(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return [element, ...(parent instanceof Element ? listAncestors(parent) : [])];
}

/** Follows the `lang` attribute of the host or of its nearest ancestor that has one. */
export class LanguageController implements ReactiveController {
  /** Pending while the first translation loads. */
  firstLoad?: Promise<void>;
  readonly #host: ReactiveControllerHost & Element;
  readonly #onChange: (locale: Locale) => void;
  readonly #observer = new MutationObserver(() => this.#loadLanguage());
  #language?: Language;

  constructor(host: ReactiveControllerHost & Element, onChange: (locale: Locale) => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    for (const element of listAncestors(this.#host))
      this.#observer.observe(element, { attributeFilter: ["lang"] });
    const isFirst = this.#language === undefined;
    const loading = this.#loadLanguage();
    if (!isFirst || this.#language === "en") return;
    const timeout = new Promise((resolve) => setTimeout(resolve, LOAD_TIMEOUT_MS));
    this.firstLoad = Promise.race([loading, timeout]).then(() => {
      this.firstLoad = undefined;
    });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  async #loadLanguage(): Promise<void> {
    const tag = listAncestors(this.#host)
      .find((element) => element.hasAttribute("lang"))
      ?.getAttribute("lang");
    const language = matchLanguage([tag ?? ""]);
    if (language === this.#language) return;
    this.#language = language;
    // The interface must work even if its translation can't be fetched.
    const locale = await loadLocale(language).catch(() => ENGLISH);
    if (language === this.#language) this.#onChange(locale);
  }
}
