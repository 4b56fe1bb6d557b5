import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { appendCaption, type Chart } from "../../charts/marks.ts";
import { createContrastCharts, getContrastSides } from "../../export/explore-figures.ts";
import { listContrastGroups, resolveContrastQuery } from "../../export/explore-sources.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import type { ExploreOptions } from "../../protocol/explore-options.ts";
import type { Contrast, ContrastQuery } from "../../protocol/types.ts";
import { type Markup, renderNotices, renderSelect } from "../../ui/controls.ts";
import type { PickEvent } from "../components/data-table.ts";
import { ZoomController } from "../components/zoom.ts";
import type { Query } from "../query.ts";
import { renderEnumSelect, renderNumberField } from "./fields.ts";
import type { ExploreHost } from "./host.ts";
import { WordContext } from "./word-context.ts";

const { contrast: labels } = deferredMessages.explore;
const { contrast: chartLabels, groups: groupLabels } = deferredMessages.figures;

interface ContrastData {
  contrast: Contrast;
  filterNote?: string;
}

/** Zeta between two groups. */
export class ContrastPanel {
  readonly #host: ExploreHost;
  readonly #query: Query<ContrastData>;
  readonly #wordContext: WordContext;
  readonly #zoom = new ZoomController();

  constructor(host: ExploreHost) {
    this.#host = host;
    this.#wordContext = new WordContext(host);
    this.#query = host.createQuery((context) => {
      const { ids, note: filterNote } = host.getFilter();
      const query = resolveContrastQuery(listContrastGroups(context, ids), host.getOptions(), ids);
      if (!query) return null;
      return {
        key: [],
        liveKey: [JSON.stringify(query)],
        run: async (options) => ({
          filterNote,
          contrast: await context.study.contrast(query, options),
        }),
      };
    });
  }

  #renderControls(
    groupsByColumn: Map<string | undefined, string[]>,
    { groupBy, group, against, zeta, slice }: ContrastQuery,
  ): Markup {
    const contrast = this.#query.value?.contrast;
    // The group is stored with every change, so that the report includes this contrast.
    const change = (changes: ExploreOptions): void =>
      this.#host.changeOptions({ contrastColumn: groupBy, group, ...changes });
    const groups = (groupsByColumn.get(groupBy) ?? []).map((name) => [name, name] as const);
    const others = groups.filter(([name]) => name !== group);
    const columns = [...groupsByColumn.keys()].map(
      (column) => [column ?? "", column ?? groupLabels.author] as const,
    );
    const setColumn = (column: string): void =>
      change({
        contrastColumn: column || undefined,
        group: groupsByColumn.get(column || undefined)?.[0],
        against: undefined,
      });
    return html`<div class="controls">
      ${columns.length > 1 ? renderSelect(labels.column, columns, groupBy ?? "", setColumn) : nothing}
      ${renderSelect(labels.group, groups, group, (group) => change({ group }))}
      ${renderSelect(labels.against, others.length === 1 ? others : [["", chartLabels.rest], ...others], against ?? "", (name) => change({ against: name || undefined }))}
      ${renderEnumSelect(labels.zeta, chartLabels.zetaName, zeta ?? contrast?.zeta, (zeta) => change({ zeta }))}
      ${renderNumberField(labels.slice, slice ?? contrast?.slice, { min: 1 }, (slice) => change({ slice }))}
    </div>`;
  }

  #renderFigures({ contrast, filterNote }: ContrastData): unknown {
    const context = this.#host.getContext();
    const sides = getContrastSides(context, contrast);
    const openWord = ({ detail }: PickEvent): void =>
      this.#wordContext.open(detail, [
        { ...sides.group, ids: contrast.groupIds },
        { ...sides.against, ids: contrast.againstIds },
      ]);
    const openSlice = ({ detail }: PickEvent): void => context.openText(contrast.texts[Number(detail)].id);
    const renderCharts = ([words, slices]: Chart[]): Markup => html`${renderNotices(contrast.notices, 0)}
      <div class="columns">
        <publius-figure class="zeta" .chart=${words} @pick=${openWord}></publius-figure>
        <publius-figure class="slices" .chart=${slices} .zoom=${this.#zoom} @pick=${openSlice}></publius-figure>
      </div>`;
    return guard([contrast], () =>
      renderCharts(createContrastCharts(context, contrast).map((chart) => appendCaption(chart, filterNote))),
    );
  }

  render(): Markup {
    const groupsByColumn = listContrastGroups(this.#host.getContext(), this.#host.getFilter().ids);
    const query = resolveContrastQuery(groupsByColumn, this.#host.getOptions());
    return html`<h3>${labels.heading}</h3>
      <p class="note">${query ? labels.note : labels.needsGroups}</p>
      ${query ? this.#renderControls(groupsByColumn, query) : nothing}
      ${this.#query.render((data) => this.#renderFigures(data))}
      ${this.#wordContext.renderDialog()}`;
  }
}
