import { DEFAULT_SETTINGS } from "../../generated/schema.ts";
import { resolveMethod, supportsSetting } from "./settings.ts";
import type { AllSettings } from "./types.ts";

/** The defaults under the method and the preset of `settings`. Omits a setting that has no value by default. */
export function getDefaultSettings(settings: AllSettings, candidateCount = 2): AllSettings {
  const { common, variants, singleCandidate } = DEFAULT_SETTINGS;
  const method = resolveMethod(settings);
  const preset = supportsSetting(method, "preset") ? settings.preset : undefined;
  return {
    ...common,
    ...variants.find((variant) => variant.method === method && variant.preset === preset),
    ...(candidateCount === 1 && singleCandidate),
  };
}
