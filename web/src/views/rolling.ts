import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { createBandChart, nameWindow } from "../charts/band.ts";
import { countOccurrences } from "../charts/counting.ts";
import type { GetAuthorColor } from "../charts/marks.ts";
import { listOutcomes } from "../charts/ranking.ts";
import { describeOutcome, isComparable } from "../charts/stack.ts";
import { getReportRows } from "../client/tables.ts";
import { downloadRows } from "../export/csv.ts";
import { getFileResults, getResultUnit } from "../export/selectors.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatProbability, joinSentences } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import { VERDICT_THRESHOLD } from "../protocol/limits.ts";
import type { RollingReport, TextResult, WindowResult, Windows } from "../protocol/types.ts";
import { renderCheckbox, renderNotices, renderSelect } from "../ui/controls.ts";
import { renderSwatch } from "../ui/theme.ts";
import type { PickEvent } from "./components/data-table.ts";
import { renderDefinitions } from "./components/definitions.ts";
import "./components/figure.ts";
import { renderStepper } from "./components/stepper.ts";
import type { ViewerContent } from "./components/text-viewer.ts";
import "./components/text-viewer.ts";
import { renderMissingResult, View } from "./view.ts";

const { rolling: labels, charts } = deferredMessages;

const MAX_LISTED_OUTCOMES = 4;

function summarizeWindows(windows: WindowResult[], getAuthorColor: GetAuthorColor): string {
  if (windows.length === 1) return labels.singleWindow;
  const comparable = windows.filter(isComparable);
  if (comparable.length === 0) return labels.noneComparable;
  const leaders = countOccurrences(comparable.map((window) => listOutcomes(window, getAuthorColor)[0].name));
  const strongCount = comparable.filter(({ verdict }) => verdict !== "uncertain").length;
  return joinSentences(
    labels.leaders(leaders.slice(0, MAX_LISTED_OUTCOMES), windows.length),
    labels.strongLeads(strongCount, VERDICT_THRESHOLD),
  );
}

/** Attribution window by window, linked to the text. */
@customElement("publius-rolling")
export class RollingView extends View {
  static override styles = [
    View.styles,
    css`
      :host { --viewer-height: 22em; }
      .outcomes { display: flex; flex-wrap: wrap; gap: 0 1.25em; }
    `,
  ];

  @state() private windowOptions: Windows = {};
  @state() private partId?: string;
  @state() private windowIndex = 0;

  readonly #report = this.createQuery(({ study }) => {
    const file = this.#selectedFile;
    const windows = this.windowOptions.sections ? { sections: true } : this.windowOptions;
    return file
      ? { key: [file.id, this.windowOptions], run: (options) => study.rolling(file.id, windows, options) }
      : null;
  });

  /** A work is shown one file at a time. */
  get #selectedFile(): TextResult | undefined {
    const files = getFileResults(this.context.result);
    return files.find(({ id }) => id === this.partId) ?? files.at(0);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isNewResult =
      changed.has("context") && changed.get("context")?.result?.id !== this.context.result?.id;
    if (isNewResult || changed.has("windowOptions") || changed.has("partId")) this.windowIndex = 0;
  }

  #renderControls(file: TextResult): TemplateResult {
    const { sections = false } = this.windowOptions;
    const unit = getResultUnit(this.context, file);
    const partOptions = this.context.result?.parts?.map(({ id, title }) => [id, title] as const);
    const updateOptions = (changes: Windows): void => {
      this.windowOptions = { ...this.windowOptions, ...changes };
    };
    const renderLengthField = (name: "window" | "step"): TemplateResult => {
      const handleChange = ({ target }: Event): void => {
        const input = target as HTMLInputElement;
        if (input.reportValidity())
          updateOptions({ [name]: input.value === "" ? undefined : input.valueAsNumber });
      };
      return html`<label>${labels.lengthFields[name][unit]}
        <input type="number" min="1" placeholder=${labels.automaticLength} ?disabled=${sections}
          .value=${`${this.windowOptions[name] ?? ""}`} @change=${handleChange} /></label>`;
    };
    const selectPart = (id: string): void => {
      this.partId = id;
    };
    return html`<div class="controls">
      ${partOptions ? renderSelect(labels.partField, partOptions, file.id, selectPart) : nothing}
      ${renderLengthField("window")} ${renderLengthField("step")}
      ${renderCheckbox(labels.sectionsField, sections, (checked) => updateOptions({ sections: checked }))}
    </div>`;
  }

  #renderWindow(window: WindowResult, { leftOut }: RollingReport, file: TextResult): TemplateResult {
    const { getAuthorColor, texts } = this.context;
    const outcomes = isComparable(window)
      ? listOutcomes(window, getAuthorColor).slice(0, MAX_LISTED_OUTCOMES)
      : [];
    const excludedRanges = leftOut
      .filter(({ start, end }) => start < window.end && end > window.start)
      .map((range) => ({ ...range, id: file.id }));
    const createContent = (): ViewerContent => {
      const range = { id: file.id, start: window.start, end: window.end };
      return { label: labels.viewerLabel, texts, ranges: [range], highlights: [], excludedRanges };
    };
    return html`<div aria-live="polite">
        <h4>${charts.band.windowLabel(nameWindow(window), describeOutcome(window))}</h4>
        <p class="note outcomes">
          ${outcomes.map(({ name, color, probability }) => html`<span>${renderSwatch(color)}<bdi>${name}</bdi> ${formatProbability(probability)}</span> `)}
          <span>${messages.counts.textLength(window.words, getResultUnit(this.context, file))}</span>
        </p>
      </div>
      <publius-text-viewer .content=${guard([window], createContent)}></publius-text-viewer>
      ${excludedRanges.length > 0 ? html`<p class="note">${labels.leftOutNote}</p>` : nothing}`;
  }

  #renderReport(report: RollingReport, file: TextResult): TemplateResult {
    const { texts, getAuthorColor } = this.context;
    const { windows } = report;
    const notices = renderNotices(report.notices.filter(({ ids }) => ids.includes(file.id)));
    if (windows.length === 0) return html`${notices}<p class="note">${labels.tooShort}</p>`;
    const index = Math.min(this.windowIndex, windows.length - 1);
    const onChange = (windowIndex: number): void => {
      this.windowIndex = windowIndex;
    };
    const subject = {
      result: file,
      text: texts.get(file.id)?.text ?? "",
      unit: getResultUnit(this.context, file),
    };
    const downloadWindows = (): void => downloadRows(labels.fileName(file.title), getReportRows(report));
    return html`${notices}
      <p class="lead">${summarizeWindows(windows, getAuthorColor)}</p>
      <publius-figure .chart=${guard([report], () => createBandChart(report, subject, getAuthorColor))}
        .picked=${`${index}`} @pick=${({ detail }: PickEvent): void => onChange(Number(detail))}>
        ${renderStepper({ item: "window", index, count: windows.length, valueText: nameWindow(windows[index]), onChange })}
      </publius-figure>
      ${this.#renderWindow(windows[index], report, file)}
      <p><button @click=${downloadWindows}>${labels.download}</button></p>`;
  }

  protected override render(): TemplateResult {
    const file = this.#selectedFile;
    if (!file) return renderMissingResult();
    return html`<h3>${labels.heading}</h3>
      <p>${renderDefinitions(labels.introduction)}</p>
      ${this.#renderControls(file)} ${this.#report.render((report) => this.#renderReport(report, file))}`;
  }
}
