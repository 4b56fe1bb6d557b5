// The iframe's page: copies the URL's query parameters to the element's attributes.
import { matchLanguage } from "../web/src/i18n/languages.ts";
import { translateDocument } from "../web/src/i18n/site.ts";
import { SETTING_ATTRIBUTES } from "../web/src/protocol/settings.ts";

const query = new URLSearchParams(location.search);
translateDocument(matchLanguage([query.get("lang") ?? "", ...navigator.languages]));
const analyzer = document.querySelector("publius-analyzer");
for (const name of ["corpus", "mode", ...SETTING_ATTRIBUTES]) {
  if (query.has(name)) analyzer?.setAttribute(name, query.getAll(name).join(";"));
}
document.documentElement.classList.toggle("dark", query.get("scheme") === "dark");
