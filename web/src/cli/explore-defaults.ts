// A saved study's Explore options, as the defaults of the exploring commands, and their `--svg` flag.
import { getLengthUnit, type LengthUnit } from "../i18n/length-unit.ts";
import { type ExploreOptions, parseExploreOptions } from "../protocol/explore-options.ts";
import type { Clustering, Contrast, Label, Projection, Segmentation } from "../protocol/types.ts";
import type { Context } from "./command.ts";
import { createCommandError } from "./errors.ts";

export const SVG_FLAG = {
  flag: "svg",
  type: "string",
  help: "also draw the figure, into this .svg file",
} as const;

/** The extension is required, so that a corpus file which takes the flag's place is never overwritten. */
export function checkSvgPath(path: string | undefined): void {
  if (path !== undefined && !/\.svg$/i.test(path)) throw createCommandError("usage/svg-extension", { path });
}

export interface Exploration {
  options: ExploreOptions;
  /** The texts that the saved filter keeps. */
  ids?: string[];
  /** Does nothing without a path. */
  writeFigure(
    path: string | undefined,
    result: Clustering | Projection | Contrast | Segmentation,
  ): Promise<void>;
}

/** The texts' labels, with each text that is cut replaced by its samples or parts. */
async function listAnalyzedLabels({ engine, labels }: Context): Promise<Label[]> {
  const parts = (await engine.parts()).map(({ label }) => label);
  const sourceIds = new Set(parts.map(({ sourceId }) => sourceId));
  return [...labels.filter(({ id }) => !sourceIds.has(id)), ...parts];
}

/** `flags` and the settings on the command line override the saved options. */
export async function prepareExploration(context: Context, flags: ExploreOptions): Promise<Exploration> {
  const { exploreOptions, flagSettings } = context;
  const options = { ...parseExploreOptions(exploreOptions), ...flags };
  const { method, preset, features, wordList, groupBy } = flagSettings;
  if (method || preset) options.method = method;
  if (features || wordList || preset) {
    options.features = undefined;
    options.consensus = flags.consensus;
  }
  if (groupBy) options.colorBy = options.contrastColumn = undefined;
  const needsLabels = options.colorBy !== undefined || options.hiddenGroups !== undefined;
  const texts: Label[] = needsLabels ? await listAnalyzedLabels(context) : [];
  const filter =
    options.hiddenGroups && (await import("../export/text-filter.ts")).resolveTextFilter(texts, options);
  return {
    options,
    ids: filter?.ids,
    async writeFigure(path, result): Promise<void> {
      if (path === undefined) return;
      const languages = (await context.engine.inspect(false)).texts.map(({ language }) => language);
      const figureContext = {
        getLengthUnit: (): LengthUnit => getLengthUnit(languages),
        texts: new Map(texts.map((text) => [text.id, text])),
        options,
        filterNote: filter?.note,
      };
      (await import("./figures.ts")).writeFigure(path, result, figureContext);
    },
  };
}
