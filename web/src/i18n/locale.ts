// The active locale, against which every message and formatter resolves. Elements in different languages can share a
// page, so each element activates its own before it renders, handles an event or continues after a worker's answer.
import type { Language } from "./languages.ts";

export interface Locale {
  language: Language;
  /** The messages that replace the English ones, in the same structure. */
  translation?: object;
}

export const ENGLISH: Locale = { language: "en" };

let activeLocale = ENGLISH;

export function getActiveLocale(): Locale {
  return activeLocale;
}

/** Lasts until the next call, and so covers the microtasks that follow. */
export function activateLocale(locale: Locale): void {
  activeLocale = locale;
}

/** Activates `locale` only while `action` runs. */
export function runInLocale<Result>(locale: Locale, action: () => Result): Result {
  const previousLocale = activeLocale;
  activeLocale = locale;
  try {
    return action();
  } finally {
    activeLocale = previousLocale;
  }
}

/** `target`, with methods that activate the current result of `getLocale` when their promises settle. */
export function bindToLocale<Target extends object>(target: Target, getLocale: () => Locale): Target {
  const callMethod = (method: (...args: unknown[]) => unknown, args: unknown[]): unknown => {
    const result = method.apply(target, args);
    return result instanceof Promise ? result.finally(() => activateLocale(getLocale())) : result;
  };
  return new Proxy(target, {
    get(_, name): unknown {
      const member = Reflect.get(target, name);
      return typeof member === "function"
        ? (...args: unknown[]) => callMethod(member as never, args)
        : member;
    },
  });
}

/**
 * A view of the English `catalogue`, in which each message resolves against the active locale when it is read or, if
 * it is a function, called. A message that the translation lacks stays English.
 */
export function localizeCatalogue<Catalogue extends object>(
  catalogue: Catalogue,
  path: string[] = [],
): Catalogue {
  const view = {};
  for (const [key, english] of Object.entries(catalogue)) {
    const keys = [...path, key];
    const resolve = (): typeof english =>
      keys.reduce((group, key) => group && Reflect.get(group, key), activeLocale.translation) ?? english;
    let descriptor: PropertyDescriptor = { get: resolve };
    if (typeof english === "function") descriptor = { value: (...args: unknown[]) => resolve()(...args) };
    else if (english?.constructor === Object) descriptor = { value: localizeCatalogue(english, keys) };
    Object.defineProperty(view, key, { ...descriptor, enumerable: true });
  }
  return view as Catalogue;
}
