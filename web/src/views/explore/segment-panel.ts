import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { describeText } from "../../charts/text-groups.ts";
import { createCurveChart } from "../../export/explore-figures.ts";
import { getFileIds, selectExploredTexts } from "../../export/selectors.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import type { Segmentation } from "../../protocol/types.ts";
import { compareNames } from "../../state/study-state.ts";
import { type Markup, renderLinkButton, renderNotices, renderSelect } from "../../ui/controls.ts";
import type { PickEvent } from "../components/data-table.ts";
import type { Query } from "../query.ts";
import type { ExploreHost } from "./host.ts";

const { segment: labels } = deferredMessages.explore;

/** The number of characters that are highlighted after an offset. */
const HIGHLIGHT_LENGTH = 200;

/** Changes of style within one text. */
export class SegmentPanel {
  readonly #host: ExploreHost;
  readonly #query: Query<Segmentation>;

  constructor(host: ExploreHost) {
    this.#host = host;
    this.#query = host.createQuery(({ study }) => {
      const id = this.#getTextId();
      return id === undefined ? null : { key: [id], run: (options) => study.segment(id, options) };
    });
  }

  /** The chosen text, else the questioned text on show, else the first. */
  #getTextId(): string | undefined {
    const context = this.#host.getContext();
    const ids = new Set(selectExploredTexts(context).map(({ id }) => id));
    return [this.#host.getOptions().segmentId, ...getFileIds(context.result), ...ids].find(
      (id) => id !== undefined && ids.has(id),
    );
  }

  #renderSegmentation(segmentation: Segmentation): Markup {
    const { id, length, curve, boundaries, notices } = segmentation;
    const openAt = (start: number): void =>
      this.#host.getContext().openText(id, { start, end: Math.min(start + HIGHLIGHT_LENGTH, length) });
    const boundaryItems = boundaries.map(
      ({ offset, word, pValue, before, after }) => html`<li>
        ${renderLinkButton(labels.boundary(word, pValue), () => openAt(offset))}
        <p dir="auto">…${before} <strong aria-hidden="true">‖</strong> ${after}…</p>
      </li>`,
    );
    return html`${renderNotices(notices)}
      <publius-figure .chart=${guard([segmentation], () => createCurveChart(this.#host.getContext(), segmentation))}
        @pick=${({ detail }: PickEvent): void => openAt(curve[Number(detail)].offset)}></publius-figure>
      ${boundaries.length > 0 ? html`<ul class="boundaries">${boundaryItems}</ul>` : nothing}`;
  }

  render(): Markup {
    const { getContext, changeOptions } = this.#host;
    const [context, id] = [getContext(), this.#getTextId()];
    const renderMenu = (): Markup => {
      const choices = selectExploredTexts(context)
        .map((text) => [text.id, describeText(text)] as const)
        .sort(([, a], [, b]) => compareNames(a, b));
      return renderSelect(labels.text, choices, id ?? "", (segmentId) => changeOptions({ segmentId }));
    };
    return html`<h3>${labels.heading}</h3>
      <p class="note">${labels.note}</p>
      <div class="controls">${guard([context.texts, id], renderMenu)}</div>
      ${this.#query.render((segmentation) => this.#renderSegmentation(segmentation))}`;
  }
}
