// The commands that need no candidates.
import {
  clusteringCsv,
  contrastCsv,
  edgesCsv,
  projectionCsv,
  segmentationCsv,
} from "../client/explore-tables.ts";
import { createError } from "../protocol/error.ts";
import { CLUSTER_OPTIONS, CONTRAST_OPTIONS, PROJECTION_OPTIONS } from "../protocol/exploration.ts";
import { type ExploreOptions, toClusterQuery, toProjectionQuery } from "../protocol/explore-options.ts";
import { type Command, createJsonOutput, defineCommand } from "./command.ts";
import { createCommandError } from "./errors.ts";
import { checkSvgPath, prepareExploration, SVG_FLAG } from "./explore-defaults.ts";
import {
  formatClustering,
  formatContrast,
  formatOccurrences,
  formatProjection,
  formatSegmentation,
} from "./explore-format.ts";

export const EXPLORE_COMMANDS: Record<string, Command> = {
  cluster: defineCommand({
    paths: "CORPUS...",
    help: "a tree of the texts",
    flags: {
      linkage: { ...CLUSTER_OPTIONS.linkage, help: "how clusters are joined" },
      consensus: {
        ...CLUSTER_OPTIONS.consensus,
        help: "a consensus over these numbers of features: FROM:TO:STEP",
      },
      consensusStrength: {
        ...CLUSTER_OPTIONS.consensusStrength,
        help: "the share of the trees that a branch needs; 0.5 by default",
      },
      newick: { flag: "newick", type: "boolean", help: "write the tree in the Newick format" },
      edges: { flag: "edges", type: "boolean", help: "write the edge list for Gephi" },
      svg: SVG_FLAG,
    },
    checkFlags({ newick, edges, svg }) {
      checkSvgPath(svg);
      if (newick && edges)
        throw createCommandError("usage/conflicting-flags", { flag: "--newick", other: "--edges" });
    },
    async run(context, { newick, edges, svg, ...flags }) {
      const { options, ids, writeFigure } = await prepareExploration(context, flags);
      const clustering = await context.engine.cluster({ ...toClusterQuery(options, ids), ...flags });
      await writeFigure(svg, clustering);
      const fileContent = newick ? `${clustering.newick}\n` : edges ? edgesCsv(clustering) : undefined;
      return {
        ...createJsonOutput(clustering),
        isFileContent: fileContent !== undefined,
        toText: () => fileContent ?? formatClustering(clustering),
        toCsv: () => fileContent ?? clusteringCsv(clustering),
      };
    },
  }),

  project: defineCommand({
    paths: "CORPUS...",
    help: "the texts on a few axes",
    flags: {
      projection: { ...PROJECTION_OPTIONS.projection, help: "how the axes are found" },
      axes: { ...PROJECTION_OPTIONS.axes, help: "the most axes to give; by default 20, or 2 for mds" },
      svg: SVG_FLAG,
    },
    checkFlags: ({ svg }) => checkSvgPath(svg),
    async run(context, { axes, svg, ...flags }) {
      const { options, ids, writeFigure } = await prepareExploration(context, flags);
      const projection = await context.engine.project({ ...toProjectionQuery(options, ids), axes });
      await writeFigure(svg, projection);
      return {
        ...createJsonOutput(projection),
        toText: () => formatProjection(projection),
        toCsv: () => projectionCsv(projection),
      };
    },
  }),

  contrast: defineCommand({
    paths: "CORPUS...",
    help: "the words that one group prefers and avoids",
    flags: {
      group: { ...CONTRAST_OPTIONS.group, help: "an author, or a value of --group-by" },
      against: { ...CONTRAST_OPTIONS.against, help: "another; by default all the rest" },
      zeta: { ...CONTRAST_OPTIONS.zeta, help: "the score" },
      slice: { ...CONTRAST_OPTIONS.slice, help: "a slice's length in words" },
      word: { flag: "word", type: "string", help: "also show this word in context in both groups" },
      svg: SVG_FLAG,
    },
    checkFlags: ({ svg }) => checkSvgPath(svg),
    async run(context, { word, svg, ...flags }) {
      const { engine } = context;
      const { options, ids, writeFigure } = await prepareExploration(context, flags);
      // A group on the command line replaces both saved groups, and their column.
      const { group, against, contrastColumn: groupBy }: ExploreOptions = flags.group ? flags : options;
      if (!group) throw createCommandError("usage/missing-group");
      const contrast = await engine.contrast({
        group,
        against,
        groupBy,
        zeta: options.zeta,
        slice: options.slice,
        ids,
      });
      await writeFigure(svg, contrast);
      const occurrences = word && {
        group: await engine.occurrences(word, contrast.groupIds),
        against: await engine.occurrences(word, contrast.againstIds),
      };
      const result = { ...contrast, occurrences };
      return {
        ...createJsonOutput(result),
        toText: () =>
          formatContrast(contrast) +
          (occurrences ? `\n${formatOccurrences(contrast, word, Object.values(occurrences))}` : ""),
        toCsv: () => contrastCsv(contrast),
      };
    },
  }),

  segment: defineCommand({
    paths: "TEXT",
    help: "where the hand changes, with no candidates",
    flags: { svg: SVG_FLAG },
    checkFlags: ({ svg }) => checkSvgPath(svg),
    async run(context, { svg }) {
      const { engine, labels } = context;
      const { options, writeFigure } = await prepareExploration(context, {});
      const questioned = labels.filter(({ role }) => role === "questioned");
      const texts = questioned.length > 0 ? questioned : labels;
      if (options.segmentId === undefined && texts.length !== 1)
        throw createError("malformed/segment-text-count", { count: texts.length });
      const segmentation = await engine.segment(options.segmentId ?? texts[0].id);
      await writeFigure(svg, segmentation);
      return {
        ...createJsonOutput(segmentation),
        toText: () => formatSegmentation(segmentation),
        toCsv: () => segmentationCsv(segmentation),
      };
    },
  }),
};
