import { createBandChart } from "../charts/band.ts";
import { createConfusionChart } from "../charts/confusion.ts";
import { createFeaturesChart } from "../charts/features.ts";
import type { Chart } from "../charts/marks.ts";
import { createMixtureChart } from "../charts/mixture.ts";
import { createPartsChart } from "../charts/parts.ts";
import { createRankingChart } from "../charts/ranking.ts";
import { createLengthChart, createReliabilityChart } from "../charts/rates.ts";
import { createRobustnessChart } from "../charts/robustness.ts";
import { createTippettChart } from "../charts/tippett.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import type { CallOptions, Report, TextResult, TrackRecord } from "../protocol/types.ts";
import type { ViewContext } from "../state/context.ts";
import { type ChartSource, memoizeLoad } from "./chart-loader.ts";
import { listExploreSources } from "./explore-sources.ts";
import { InsufficientDataError } from "./insufficient-data.ts";
import { getFileResults, getResultUnit, hasNearestCandidate } from "./selectors.ts";
import { loadTrackRecord } from "./track-record.ts";

const { chartNames, insufficientData } = deferredMessages.downloads;

function throwInsufficientData(message: string): never {
  throw new InsufficientDataError(message);
}

/** A rolling band for each mixed file of `result`, or for its first file if none is mixed. */
function listBandSources(context: ViewContext, result: TextResult): ChartSource[] {
  const { study, texts, getAuthorColor } = context;
  const files = getFileResults(result);
  const mixedFiles = files.filter(({ mixed }) => mixed);
  return (mixedFiles.length > 0 ? mixedFiles : files.slice(0, 1)).map((file) => ({
    name: result.parts ? chartNames.partBand(file.title) : chartNames.band,
    section: "evidence",
    async load(options): Promise<Chart> {
      const report = await study.rolling(file.id, {}, options);
      if (report.windows.length < 2) throwInsufficientData(insufficientData.band);
      const subject = {
        result: file,
        text: texts.get(file.id)?.text ?? "",
        unit: getResultUnit(context, file),
      };
      return createBandChart(report, subject, getAuthorColor);
    },
  }));
}

function listResultSources(context: ViewContext, report: Report, result: TextResult): ChartSource[] {
  const { study, candidateCount, getAuthorColor } = context;
  const { id, title, parts } = result;
  const subject = { title, unit: getResultUnit(context) };
  const partsSources: ChartSource[] = parts
    ? [
        {
          name: chartNames.parts,
          section: "verdict",
          load: async () => createPartsChart(report, { title, parts }, subject.unit, getAuthorColor),
        },
      ]
    : [];
  if (result.verdict === "not-comparable") return partsSources;
  const robustnessSource: ChartSource = {
    name: chartNames.robustness,
    section: "evidence",
    isExpensive: true,
    load: async (options) =>
      createRobustnessChart(await study.robustness(id, options), subject, getAuthorColor),
  };
  return [
    {
      name: chartNames.ranking,
      section: "verdict",
      load: async () => createRankingChart(report, result, candidateCount, getAuthorColor),
    },
    ...partsSources,
    {
      name: chartNames.mixture,
      section: "evidence",
      load: async (options) =>
        createMixtureChart(
          (await study.mixture(id, options)) ?? throwInsufficientData(insufficientData.mixture),
          title,
        ),
    },
    {
      name: chartNames.features,
      section: "evidence",
      load: async (options) =>
        createFeaturesChart(await study.explain(id, undefined, undefined, options), subject, getAuthorColor),
    },
    ...listBandSources(context, result),
    ...(hasNearestCandidate(context) ? [robustnessSource] : []),
  ];
}

function listRecordSources(
  context: ViewContext,
  loadRecord: (options: CallOptions) => Promise<TrackRecord>,
): ChartSource[] {
  const { result, candidateCount, getAuthorColor } = context;
  const tippettSource: ChartSource = {
    name: chartNames.tippett,
    section: "record",
    async load(options): Promise<Chart> {
      const { verification, authors } = await loadRecord(options);
      return createTippettChart(
        verification ?? throwInsufficientData(deferredMessages.trackRecord.singleCandidate),
        authors[0].author,
      );
    },
  };
  if (candidateCount === 1) return [tippettSource];
  return [
    {
      name: chartNames.lengths,
      section: "record",
      async load(options): Promise<Chart> {
        const { byLength } = await loadRecord(options);
        if (byLength.length === 0) throwInsufficientData(insufficientData.lengths);
        return createLengthChart(byLength, getResultUnit(context), result?.words);
      },
    },
    {
      name: chartNames.reliability,
      section: "record",
      load: async (options) => createReliabilityChart((await loadRecord(options)).reliability),
    },
    {
      name: chartNames.confusion,
      section: "record",
      load: async (options) => createConfusionChart(await loadRecord(options), getAuthorColor),
    },
  ];
}

/** Every chart of the workbench, with its default or stored options. */
export function listChartSources(
  context: ViewContext,
  loadRecord = memoizeLoad((options) => loadTrackRecord(context.study, options)),
): ChartSource[] {
  const { report, result, candidateCount } = context;
  return [
    ...(report && result ? listResultSources(context, report, result) : []),
    ...(candidateCount > 0 ? listRecordSources(context, loadRecord) : []),
    ...listExploreSources(context),
  ];
}
