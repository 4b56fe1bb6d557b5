// The choices of the Explore view, which a study keeps, and the queries that they stand for.
import { CLUSTER_OPTIONS, CONTRAST_OPTIONS, PROJECTION_OPTIONS } from "./exploration.ts";
import { isValidValue, type OptionSchema } from "./options.ts";
import type { ClusterQuery, ContrastQuery, ExplorationQuery, ProjectionQuery } from "./types.ts";

export interface ExploreOptions
  extends Omit<ClusterQuery & ProjectionQuery, "groupBy" | "ids" | "axes">,
    Partial<Omit<ContrastQuery, "groupBy" | "ids">> {
  /** `KIND:NAME` of an `Association`. Undefined colors by author. */
  colorBy?: string;
  /** The metadata column that the filter groups by. Undefined means the author. */
  filterColumn?: string;
  /** The keys of the groups that the filter hides. */
  hiddenGroups?: string[];
  /** The zero-based components on the map's axes. */
  xComponent?: number;
  yComponent?: number;
  /** The metadata column whose values `group` and `against` are. Undefined means the author. */
  contrastColumn?: string;
  /** The id of the text to segment. */
  segmentId?: string;
}

const { groupBy, ids, axes, ...QUERY_OPTIONS } = {
  ...CLUSTER_OPTIONS,
  ...PROJECTION_OPTIONS,
  ...CONTRAST_OPTIONS,
};

const SCHEMAS: Record<keyof ExploreOptions, Omit<OptionSchema, "flag">> = {
  ...QUERY_OPTIONS,
  colorBy: { type: "string" },
  filterColumn: { type: "string" },
  hiddenGroups: { type: "strings" },
  xComponent: { type: "integer" },
  yComponent: { type: "integer" },
  contrastColumn: { type: "string" },
  segmentId: { type: "string" },
};

/** Drops unknown keys and values of the wrong type, which a zip may hold. The engine checks the ranges. */
export function parseExploreOptions(stored: Record<string, unknown> = {}): ExploreOptions {
  const validNames = Object.entries(SCHEMAS).filter(([name, schema]) => isValidValue(schema, stored[name]));
  return Object.fromEntries(validNames.map(([name]) => [name, stored[name]]));
}

/** `ids` are those of the texts that the filter keeps. */
export function toExplorationQuery({ method, features }: ExploreOptions, ids?: string[]): ExplorationQuery {
  return { method, features, ids };
}

/** A consensus has its own numbers of features. */
export function toClusterQuery(options: ExploreOptions, ids?: string[]): ClusterQuery {
  const { linkage, consensus, consensusStrength } = options;
  return {
    ...toExplorationQuery(options, ids),
    linkage,
    ...(consensus && { consensus, consensusStrength, features: undefined }),
  };
}

export function toProjectionQuery(options: ExploreOptions, ids?: string[]): ProjectionQuery {
  return { ...toExplorationQuery(options, ids), projection: options.projection };
}
