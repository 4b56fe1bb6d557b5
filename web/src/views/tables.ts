import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { GetAuthorColor } from "../charts/marks.ts";
import { createNumberColumn, createTextColumn, EMPTY_CELL, type Table } from "../charts/table.ts";
import {
  generateNumberTableCsvLines,
  generateStyloLines,
  getCommonWordsRows,
  getWordTableRows,
} from "../client/tables.ts";
import { collectLines, downloadCsv, downloadRows } from "../export/csv.ts";
import { downloadFile } from "../export/download.ts";
import { getFileIds, getResultUnit } from "../export/selectors.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatHundredths, formatInteger, joinSentences } from "../i18n/format.ts";
import { resolveMethod, supportsSetting } from "../protocol/settings.ts";
import type { CallOptions, CommonWords, NumberTable, WordTable } from "../protocol/types.ts";
import { getInputValue } from "../ui/controls.ts";
import "./components/data-table.ts";
import { renderDefinitions } from "./components/definitions.ts";
import { type DownloadItem, downloadStyles, renderDownloadList } from "./components/download-button.ts";
import { View } from "./view.ts";

const { tables: labels, charts } = deferredMessages;

const COMMON_WORD_COUNT = 10;
const MAX_PASSAGE_LENGTH = 300;
/** Matches up to fourteen words, or forty characters of a script without spaces. */
const DEFAULT_PASSAGE_PATTERN = /^(\S{1,40}\s+){0,13}\S{1,40}/u;

function createCommonWordsTable(authors: CommonWords[], getAuthorColor: GetAuthorColor): Table {
  const ranks = [...Array(COMMON_WORD_COUNT).keys()];
  return {
    caption: labels.commonWords.tableCaption,
    columns: [charts.columns.author, ...ranks.map((rank) => formatInteger(rank + 1))].map(createTextColumn),
    rows: authors.map(({ author, words }) => [
      { text: author, color: getAuthorColor(author) },
      ...ranks.map((rank) =>
        words[rank] ? { text: words[rank].word, note: formatInteger(words[rank].count) } : EMPTY_CELL,
      ),
    ]),
  };
}

function createProbabilityTable({ words, rows }: WordTable, getAuthorColor: GetAuthorColor): Table {
  const columnMaxima = words.map((_, column) => Math.max(...rows.map((row) => row.probabilities[column])));
  return {
    caption: labels.passage.tableCaption,
    columns: [
      createTextColumn(charts.columns.author),
      ...[labels.passage.scoreColumn, ...words].map(createNumberColumn),
    ],
    rows: rows.map(({ author, probabilities, logProbability }) => [
      { text: author, color: getAuthorColor(author) },
      formatHundredths(logProbability),
      ...probabilities.map((probability, column) =>
        probability === 0
          ? EMPTY_CELL
          : { text: formatHundredths(probability * 10_000), strong: probability === columnMaxima[column] },
      ),
    ]),
  };
}

/** `fileName` is the name that stylo uses, so it is not translated. */
function createTableDownloads(
  fileName: string,
  load: (options: CallOptions) => Promise<NumberTable>,
): DownloadItem["files"] {
  return {
    CSV: async (options) =>
      downloadCsv(
        fileName,
        await collectLines(generateNumberTableCsvLines(await load(options)), options.signal),
      ),
    [labels.files.styloButton]: async (options) =>
      downloadFile(
        fileName,
        "txt",
        await collectLines(generateStyloLines(await load(options)), options.signal),
      ),
  };
}

/** Tür's Tables 1 and 2, and the tables that other programs read. */
@customElement("publius-tables")
export class TablesView extends View {
  static override styles = [
    View.styles,
    downloadStyles,
    css`
      .controls label { flex: 1 1 18em; max-width: 48em; }
      .controls input { flex: 1; min-width: 0; font: 1.1em var(--serif); }
    `,
  ];

  @state() private typedPassage?: string;

  readonly #commonWords = this.createQuery(({ study }) => ({
    key: [],
    run: (options) => study.commonWords(COMMON_WORD_COUNT, options),
  }));
  readonly #wordTable = this.createQuery(({ study }) => {
    const passage = this.#passage;
    return passage.trim() ? { key: [passage], run: (options) => study.wordTable(passage, options) } : null;
  });

  /** What the user typed, or else the start of the selected text. */
  get #passage(): string {
    const { result, texts } = this.context;
    const text = texts.get(getFileIds(result)[0])?.text ?? "";
    return (
      this.typedPassage ?? text.trimStart().match(DEFAULT_PASSAGE_PATTERN)?.[0].replace(/\s+/g, " ") ?? ""
    );
  }

  #handlePassageInput(event: Event): void {
    this.typedPassage = getInputValue(event);
  }

  #renderCommonWords(authors: CommonWords[]): TemplateResult {
    const { fileName, download } = labels.commonWords;
    return html`<publius-data-table .table=${guard([authors], () => createCommonWordsTable(authors, this.context.getAuthorColor))}></publius-data-table>
      <button @click=${(): void => downloadRows(fileName, getCommonWordsRows(authors))}>${download}</button>`;
  }

  #renderWordTable(table: WordTable): TemplateResult {
    const { fileName, download, onlyStopWords } = labels.passage;
    if (table.words.length === 0) return html`<p class="note">${onlyStopWords}</p>`;
    return html`<publius-data-table .table=${guard([table], () => createProbabilityTable(table, this.context.getAuthorColor))}></publius-data-table>
      <button @click=${(): void => downloadRows(fileName, getWordTableRows(table), table.words)}>${download}</button>`;
  }

  #listDownloads(): DownloadItem[] {
    const { study, report } = this.context;
    const { frequencies, distances } = labels.files;
    const usesDeltaTable = report !== null && !supportsSetting(resolveMethod(report.settings), "features");
    return [
      {
        subject: frequencies.subject,
        note: joinSentences(frequencies.note, usesDeltaTable && frequencies.deltaNote),
        files: createTableDownloads("table_with_frequencies", (options) => study.frequencyTable(options)),
      },
      {
        ...distances,
        files: createTableDownloads("distance_table", (options) => study.distanceTable(options)),
      },
    ];
  }

  protected override render(): TemplateResult {
    const { commonWords, passage, files } = labels;
    return html`<section>
        <h3>${commonWords.heading}</h3>
        <p class="note">${renderDefinitions(commonWords.introduction)}</p>
        ${this.#commonWords.render((authors) => this.#renderCommonWords(authors))}
      </section>
      <section>
        <h3>${passage.heading}</h3>
        <p class="note">${renderDefinitions(passage.introduction(getResultUnit(this.context)))}</p>
        <div class="controls">
          <label>${passage.field} <input dir="auto" maxlength=${MAX_PASSAGE_LENGTH} .value=${this.#passage} @input=${this.#handlePassageInput} /></label>
        </div>
        ${this.#wordTable.render((table) => this.#renderWordTable(table))}
      </section>
      <section>
        <h3>${files.heading}</h3>
        <p class="note">${files.introduction}</p>
        ${renderDownloadList(this.#listDownloads(), this.context.signal)}
      </section>`;
  }
}
