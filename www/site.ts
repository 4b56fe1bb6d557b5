// The site's main page: its language and picker, and the service worker.
import { getSiteUrl } from "#platform";
import { LANGUAGES, type Language, matchLanguage } from "../web/src/i18n/languages.ts";
import { translateDocument } from "../web/src/i18n/site.ts";
import { registerServiceWorker } from "../web/src/offline/registration.ts";

const STORAGE_KEY = "publius:language";

/** Reading `localStorage` throws where the browser refuses storage. The choice then lasts until the page closes. */
function getStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

const language = matchLanguage([getStorage()?.getItem(STORAGE_KEY) ?? "", ...navigator.languages]);
translateDocument(language);

const picker = document.querySelector("footer select") as HTMLSelectElement;
for (const [code, name] of Object.entries(LANGUAGES))
  picker.add(Object.assign(new Option(name, code, false, code === language), { lang: code }));
picker.addEventListener("change", () => {
  translateDocument(picker.value as Language);
  getStorage()?.setItem(STORAGE_KEY, picker.value);
});

const siteUrl = getSiteUrl();
if (siteUrl) void registerServiceWorker(siteUrl);
