// The options of the exploring queries, for the API and the command.
import { DEFAULT_EXPLORATION_METHOD, METHODS } from "../../generated/schema.ts";
import type { OptionSchema } from "./options.ts";
import { overrideSettings, resolveMethod, type Settings, supportsSetting } from "./settings.ts";
import type { ClusterQuery, ContrastQuery, ExplorationQuery, ProjectionQuery } from "./types.ts";

const SELECTION_OPTIONS = {
  groupBy: { flag: "group-by", type: "string" },
  ids: { flag: "id", type: "strings" },
} as const;

export const EXPLORATION_OPTIONS = {
  method: { flag: "method", type: "choice", values: METHODS },
  features: { flag: "features", type: "integer" },
  ...SELECTION_OPTIONS,
} as const satisfies Record<keyof ExplorationQuery, OptionSchema>;

export const CLUSTER_OPTIONS = {
  ...EXPLORATION_OPTIONS,
  linkage: { flag: "linkage", type: "choice", values: ["ward", "average", "complete", "single"] },
  consensus: { flag: "consensus", type: "string" },
  consensusStrength: { flag: "consensus-strength", type: "number" },
} as const satisfies Record<keyof ClusterQuery, OptionSchema>;

export const PROJECTION_OPTIONS = {
  ...EXPLORATION_OPTIONS,
  projection: { flag: "projection", type: "choice", values: ["pca", "pca-covariance", "mds"] },
  axes: { flag: "axes", type: "integer" },
} as const satisfies Record<keyof ProjectionQuery, OptionSchema>;

export const CONTRAST_OPTIONS = {
  group: { flag: "group", type: "string" },
  against: { flag: "against", type: "string" },
  zeta: { flag: "zeta", type: "choice", values: ["craig", "eder"] },
  slice: { flag: "slice", type: "integer" },
  ...SELECTION_OPTIONS,
} as const satisfies Record<keyof ContrastQuery, OptionSchema>;

/** `settings` with a distance between frequencies as their method, so that every counting setting is accepted. */
export function withExplorationMethod(settings: Settings): Settings {
  const isFrequencyDistance = supportsSetting(resolveMethod(settings), "compare");
  return isFrequencyDistance ? settings : overrideSettings(settings, { method: DEFAULT_EXPLORATION_METHOD });
}
