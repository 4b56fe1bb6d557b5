import { html, nothing, type TemplateResult } from "lit";
import type { Chart } from "../charts/marks.ts";
import { renderTable } from "../charts/table-html.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { joinSentences } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import { getActiveLocale } from "../i18n/locale.ts";
import { parseExploreOptions, toClusterQuery } from "../protocol/explore-options.ts";
import { groupNotices } from "../protocol/notices.ts";
import type { CallOptions, Notice, Report, TextResult, TrackRecord } from "../protocol/types.ts";
import type { ViewContext } from "../state/context.ts";
import { renderNoticeText } from "../ui/controls.ts";
import {
  describeAdvice,
  describeAssumption,
  describeValidation,
  describeVerdict,
} from "../ui/verdict-text.ts";
import { createAssociationsTable, describeBestAssociation } from "./associations.ts";
import { type ChartSource, memoizeLoad, type ReportSection } from "./chart-loader.ts";
import { listChartSources } from "./chart-sources.ts";
import { listExploreSources } from "./explore-sources.ts";
import { drawForPrint, renderSvg } from "./image.ts";
import { isInapplicable } from "./insufficient-data.ts";
import { createMethodNote } from "./method-note.ts";
import { selectPublicNotices } from "./redaction.ts";
import { REPORT_STYLES } from "./report-styles.ts";
import { createResultsTable, createSettingsTable, createTextsTable } from "./report-tables.ts";
import { getFileIds, getResultUnit, isLargeStudy, selectExploredTexts } from "./selectors.ts";
import { serializeTemplate } from "./serialize.ts";
import { resolveTextFilter } from "./text-filter.ts";
import { loadTrackRecord, summarizeTrackRecord } from "./track-record.ts";

const { report: labels, certainty, views } = deferredMessages;

type ReportContext = ViewContext & { report: Report; result: TextResult };

/** Replaces a part that does not apply to the study with the reason. Any other error aborts the report. */
function renderOmission(name: string, thrown: unknown): TemplateResult {
  if (!isInapplicable(thrown)) throw thrown;
  return html`<p class="note">${labels.omitted(name, messages.diagnostics.describe(thrown))}</p>`;
}

function renderFigure(chart: Chart): TemplateResult {
  return html`<figure>
    <h3>${chart.title}</h3>
    ${renderSvg(drawForPrint(chart), chart.title)}
    <details><summary>${views.showAsTable}</summary>${renderTable(chart.table)}</details>
    <figcaption>${chart.caption}</figcaption>
  </figure>`;
}

function renderSource({ name, load }: ChartSource, options: CallOptions): Promise<TemplateResult> {
  return load(options).then(renderFigure, (thrown) => renderOmission(name, thrown));
}

/** A kind of notice that occurs more often than this is collapsed after this many. */
const MAX_EXPANDED_NOTICES = 3;

function renderNotices(notices: Notice[]): TemplateResult[] {
  return groupNotices(notices).map((group) => {
    const paragraphs = group.map((notice) => html`<p class="notice">${renderNoticeText(notice)}</p>`);
    const collapsed = paragraphs.splice(MAX_EXPANDED_NOTICES);
    return html`${paragraphs}
      ${collapsed.length > 0 ? html`<details><summary>${messages.common.moreNotices(collapsed.length)}</summary>${collapsed}</details>` : nothing}`;
  });
}

function renderRecordSummary(record: TrackRecord): TemplateResult {
  const { lead, table, procedure, caveat } = summarizeTrackRecord(record);
  return html`<p>${lead}</p>
    ${caveat ? html`<p class="notice">${caveat}</p>` : nothing}
    ${renderTable(table)}
    <p class="note">${procedure}</p>`;
}

async function renderSections(
  context: ReportContext,
  options: CallOptions,
): Promise<Record<ReportSection, TemplateResult[]>> {
  const sections: Record<ReportSection, TemplateResult[]> = {
    verdict: [],
    evidence: [],
    record: [],
    explore: [],
  };
  const loadRecord = memoizeLoad((options) => loadTrackRecord(context.study, options));
  let hasRecord = true;
  try {
    sections.record.push(renderRecordSummary(await loadRecord(options)));
  } catch (thrown) {
    sections.record.push(renderOmission(labels.testName, thrown));
    hasRecord = false;
  }
  for (const source of listChartSources(context, loadRecord)) {
    const { section, isExpensive } = source;
    if ((isExpensive && isLargeStudy(context)) || (section === "record" && !hasRecord)) continue;
    sections[section].push(await renderSource(source, options));
  }
  return sections;
}

function renderEvidence({ verdict, savoy }: TextResult, figures: TemplateResult[]): TemplateResult {
  const supportTerms = [certainty.support, certainty.supportAgainst].map(
    ({ name, meaning }) => html`<p class="note"><strong>${name}.</strong> ${meaning}</p>`,
  );
  return html`<h2>${labels.headings.evidence}</h2>
    ${verdict === "someone-else" ? html`<p class="notice">${views.someoneElseCaveat}</p>` : nothing}
    ${savoy ? supportTerms : nothing} ${figures}`;
}

/** The settings and the texts. */
async function renderAppendix(
  context: ViewContext,
  run: Pick<Report, "settings" | "version">,
  notices: Notice[],
  options: CallOptions,
): Promise<TemplateResult> {
  return html`<h2>${labels.headings.settings}</h2>
    <div class="settings">${renderTable(createSettingsTable(run))}</div>
    <h2>${labels.headings.texts}</h2>
    ${renderNotices(notices)}
    <p class="note">${labels.checksumNote}</p>
    <div class="checksums">${renderTable(await createTextsTable(context, options))}</div>`;
}

/** The report of a study without a questioned text. */
async function renderCorpusBody(context: ViewContext, options: CallOptions): Promise<TemplateResult> {
  const exploreOptions = parseExploreOptions(context.exploreOptions);
  const { ids } = resolveTextFilter(selectExploredTexts(context), exploreOptions);
  const clustering = await context.study.cluster(toClusterQuery(exploreOptions, ids), options);
  const figures: TemplateResult[] = [];
  for (const source of listExploreSources(context)) figures.push(await renderSource(source, options));
  return html`<main>
    <p class="note">${labels.corpusByline(clustering.version, new Date())}</p>
    <h1>${labels.corpusTitle}</h1>
    <p class="lead">${describeBestAssociation(clustering)}</p>
    ${clustering.associations.length > 0 ? renderTable(createAssociationsTable(clustering)) : nothing}
    <h2>${labels.headings.explore}</h2>
    ${figures}
    ${await renderAppendix(context, clustering, selectPublicNotices(clustering, context.texts), options)}
  </main>`;
}

async function renderBody(context: ReportContext, options: CallOptions): Promise<TemplateResult> {
  const { report, result, texts } = context;
  const { headings } = labels;
  const sections = await renderSections(context, options);
  const { paragraph, references } = createMethodNote(report);
  const isComparable = result.verdict !== "not-comparable";
  const answers = describeVerdict(report, result);
  const caveats = joinSentences(
    answers.qualification,
    answers.ratio,
    describeAdvice(result),
    isComparable && describeValidation(report, result, getResultUnit(context)),
    isComparable && describeAssumption(report, result),
  );
  const resultIds = new Set([result.id, ...getFileIds(result)]);
  const { verdict: verdictNotices = [], texts: textNotices = [] } = Object.groupBy(
    selectPublicNotices(report, texts),
    ({ ids }) => (ids.length === 0 || ids.some((id) => resultIds.has(id)) ? "verdict" : "texts"),
  );
  const resultsTable = createResultsTable(context, report);
  return html`<main>
    <p class="note">${labels.byline(report.version, new Date())}</p>
    <h1><bdi>${result.title}</bdi></h1>
    <h2>${headings.verdict}</h2>
    <p class="lead">${answers.headline}</p>
    ${answers.someoneElse ? html`<p class="lead">${joinSentences(answers.someoneElse, answers.nearest)}</p>` : nothing}
    <p>${caveats}</p>
    ${renderNotices(verdictNotices)} ${sections.verdict}
    ${resultsTable.rows.length > 1 ? html`<h2>${headings.results}</h2><div class="scroll" tabindex="0">${renderTable(resultsTable)}</div>` : nothing}
    ${sections.evidence.length > 0 ? renderEvidence(result, sections.evidence) : nothing}
    <h2>${headings.trackRecord}</h2>
    ${sections.record}
    <h2>${headings.explore}</h2>
    ${sections.explore}
    <h2>${headings.method}</h2>
    <p>${paragraph}</p>
    <ul class="references">${references.map((reference) => html`<li>${reference}</li>`)}</ul>
    ${await renderAppendix(context, report, textNotices, options)}
  </main>`;
}

/** A self-contained HTML document about the selected result, or else the corpus. It has no scripts or external resources. */
export async function createReportHtml(context: ViewContext, options: CallOptions): Promise<string> {
  const { report, result } = context;
  const body = await (report && result
    ? renderBody({ ...context, report, result }, options)
    : renderCorpusBody(context, options));
  options.signal?.throwIfAborted();
  const title = document.createElement("title");
  title.textContent = result ? labels.documentTitle(result.title) : labels.corpusTitle;
  return `<!doctype html>
<html lang="${getActiveLocale().language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${title.outerHTML}
<style>${REPORT_STYLES}</style>
${serializeTemplate(body)}
</html>
`;
}
