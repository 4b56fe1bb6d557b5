// Everything here derives from the schema in crates/publius/src/settings.
import { DEFAULT_METHOD, PRESET_METHODS, SETTINGS, type Settings } from "../../generated/schema.ts";
import { checkOptions, isRepeatable, parseOptions } from "./options.ts";
import type { AllSettings, Method } from "./types.ts";

export { BUILT_IN_LISTS, METHODS, SETTINGS, type Settings, TABLE_METHOD } from "../../generated/schema.ts";

export type SettingName = keyof AllSettings;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
export const SETTING_ATTRIBUTES = SETTING_NAMES.map((name) => SETTINGS[name].flag);

/** Checks keys and types. The engine checks the ranges, and whether the method supports each setting. */
export function checkSettings(settings: unknown): Settings {
  return checkOptions(SETTINGS, settings) as Settings;
}

/** The method that the engine runs under `settings`. */
export function resolveMethod({ method, preset }: AllSettings): Method {
  return method ?? (preset ? PRESET_METHODS[preset] : DEFAULT_METHOD);
}

export function supportsSetting(method: Method, name: SettingName): boolean {
  return SETTINGS[name].methods?.includes(method) ?? true;
}

/** `base` with `changes` applied, less the settings of `base` that they rule out. `undefined` clears a key. */
export function overrideSettings(base: AllSettings, changes: AllSettings): Settings {
  const retained = { ...base };
  for (const name of SETTING_NAMES) {
    if (changes.method && !supportsSetting(changes.method, name)) delete retained[name];
    const { conflictsWith } = SETTINGS[name];
    if (conflictsWith && changes[conflictsWith] !== undefined) delete retained[name];
  }
  // A preset brings a method of its own, which replaces only the default one.
  if (changes.preset && retained.method === DEFAULT_METHOD) delete retained.method;
  const entries = Object.entries({ ...retained, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** An element's settings. Semicolons separate authors and replacements; spaces separate words. */
export function parseSettingAttributes(element: { getAttribute(name: string): string | null }): Settings {
  const settings = parseOptions(SETTINGS, (schema) => {
    const input = element.getAttribute(schema.flag)?.trim();
    if (input === undefined) return [];
    return isRepeatable(schema) ? input.split(/\s*;\s*/).filter(Boolean) : [input];
  });
  return settings as Settings;
}
