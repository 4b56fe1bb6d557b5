import type { DeferredMessages } from "./deferred.ts";
import type { Messages } from "./index.ts";
import type { Language } from "./languages.ts";
import { ENGLISH, type Locale } from "./locale.ts";

type OptionalMessages<Group> = Group extends string | unknown[] | ((...args: never[]) => unknown)
  ? Group
  : { [Key in keyof Group]?: OptionalMessages<Group[Key]> };

/** The compiler checks each message's parameters. A test, and not the compiler, reports the missing messages. */
export type Translation = OptionalMessages<Messages & DeferredMessages>;

const IMPORTERS: Record<Exclude<Language, "en">, () => Promise<Translation>> = {
  de: () => import("./de/index.ts"),
  es: () => import("./es/index.ts"),
  fr: () => import("./fr/index.ts"),
  tr: () => import("./tr/index.ts"),
};

export async function loadLocale(language: Language): Promise<Locale> {
  return language === "en" ? ENGLISH : { language, translation: await IMPORTERS[language]() };
}
