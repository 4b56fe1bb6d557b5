import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { getReportRows } from "../client/tables.ts";
import type { ChartSource } from "../export/chart-loader.ts";
import { listChartSources } from "../export/chart-sources.ts";
import { downloadRows } from "../export/csv.ts";
import { downloadFile } from "../export/download.ts";
import { downloadChart, type ImageFormat } from "../export/image.ts";
import { redactReport } from "../export/redaction.ts";
import { createReportHtml } from "../export/report.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import type { CallOptions, Report } from "../protocol/types.ts";
import {
  type Download,
  type DownloadItem,
  downloadStyles,
  renderDownloadList,
} from "./components/download-button.ts";
import { View } from "./view.ts";

const { downloads: labels } = deferredMessages;

function createChartItem({ name, load }: ChartSource): DownloadItem {
  const createDownload =
    (format: ImageFormat): Download =>
    async (options) =>
      downloadChart(await load(options), format);
  return { subject: name, files: { SVG: createDownload("SVG"), PNG: createDownload("PNG") } };
}

/** Results, charts and the printable report as files. */
@customElement("publius-export")
export class ExportView extends View {
  static override styles = [View.styles, downloadStyles];

  #createDataItem(
    { subject, note, fileName }: typeof labels.results,
    loadReport: (options: CallOptions) => Promise<Report>,
  ): DownloadItem {
    const { texts } = this.context;
    const files: DownloadItem["files"] = {
      CSV: async (options) => downloadRows(fileName, getReportRows(await loadReport(options))),
      JSON: async (options) =>
        downloadFile(
          fileName,
          "json",
          `${JSON.stringify(redactReport(await loadReport(options), texts), null, 2)}\n`,
        ),
    };
    return { subject, note, files };
  }

  #listResultItems(): DownloadItem[] {
    const { context } = this;
    const { study, report, result } = context;
    const evaluation = this.#createDataItem(labels.evaluation, (options) => study.evaluate(options));
    const { subject, note, button, fileName } = labels.report;
    const downloadReport: Download = async (options) =>
      downloadFile(
        result ? fileName(result.title) : labels.corpusReport.fileName,
        "html",
        await createReportHtml(context, options),
      );
    const reportItem = {
      subject,
      note: result ? note : labels.corpusReport.note,
      files: { [button]: downloadReport },
    };
    if (!report || !result) return context.candidateCount > 0 ? [reportItem, evaluation] : [reportItem];
    return [reportItem, this.#createDataItem(labels.results, async () => report), evaluation];
  }

  protected override render(): TemplateResult {
    const { signal } = this.context;
    return html`<section>
        <h3>${labels.resultsHeading}</h3>
        <p class="note">${labels.privacyNote}</p>
        ${renderDownloadList(this.#listResultItems(), signal)}
      </section>
      <section>
        <h3>${labels.chartsHeading}</h3>
        <p class="note">${labels.chartsNote}</p>
        ${renderDownloadList(listChartSources(this.context).map(createChartItem), signal)}
      </section>`;
  }
}
