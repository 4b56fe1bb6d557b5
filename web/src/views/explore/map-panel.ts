import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { appendCaption } from "../../charts/marks.ts";
import { createLoadingsChart, resolveComponents } from "../../charts/projection.ts";
import { describeText } from "../../charts/text-groups.ts";
import { createMapChart } from "../../export/explore-figures.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import { toProjectionQuery } from "../../protocol/explore-options.ts";
import type { Projection } from "../../protocol/types.ts";
import { SOMEONE_ELSE_COLOR } from "../../state/author-colors.ts";
import { type Markup, renderSelect } from "../../ui/controls.ts";
import type { PickEvent } from "../components/data-table.ts";
import { ZoomController } from "../components/zoom.ts";
import type { Query } from "../query.ts";
import { renderEnumSelect } from "./fields.ts";
import type { ExploreHost } from "./host.ts";
import type { SelectionDialog } from "./selection-dialog.ts";
import { WordContext } from "./word-context.ts";

const { map: labels, occurrences } = deferredMessages.explore;

const MAX_LISTED_COMPONENTS = 6;

interface MapData {
  projection: Projection;
  filterNote?: string;
}

/** The projection of the texts, and its loadings. */
export class MapPanel {
  readonly query: Query<MapData>;
  readonly #host: ExploreHost;
  readonly #selectionDialog: SelectionDialog;
  readonly #wordContext: WordContext;
  readonly #mapZoom = new ZoomController();
  readonly #loadingsZoom = new ZoomController();

  constructor(host: ExploreHost, selectionDialog: SelectionDialog) {
    this.#host = host;
    this.#selectionDialog = selectionDialog;
    this.#wordContext = new WordContext(host);
    this.query = host.createQuery(({ study }) => {
      const { ids, note: filterNote } = host.getFilter();
      const query = toProjectionQuery(host.getOptions(), ids);
      return {
        key: [],
        liveKey: [JSON.stringify(query)],
        run: async (options) => ({ projection: await study.project(query, options), filterNote }),
      };
    });
  }

  #renderComponentMenus(projection: Projection): Markup {
    const { getOptions, changeOptions } = this.#host;
    const count = Math.min(projection.explainedVariance.length, MAX_LISTED_COMPONENTS);
    if (count <= 2) return nothing;
    const [x, y] = resolveComponents(projection, getOptions());
    const choices = Array.from(
      { length: count },
      (_, index) => [`${index}`, labels.component(index + 1)] as const,
    );
    // Choosing the other axis's component swaps the two.
    return html`${renderSelect(labels.xComponent, choices, `${x}`, (value) => changeOptions({ xComponent: +value, yComponent: +value === y ? x : y }))}
      ${renderSelect(labels.yComponent, choices, `${y}`, (value) => changeOptions({ yComponent: +value, xComponent: +value === x ? y : x }))}`;
  }

  #renderFigures({ projection, filterNote }: MapData): Markup {
    const [context, options] = [this.#host.getContext(), this.#host.getOptions()];
    const { texts, loadings } = projection;
    const dependencies = [projection, options.xComponent, options.yComponent];
    const openText = ({ detail }: PickEvent): void => {
      const text = texts[Number(detail)];
      this.#selectionDialog.open({ heading: describeText(text), texts: [text] });
    };
    const openWord = ({ detail }: PickEvent): void =>
      this.#wordContext.open(detail, [
        { name: occurrences.allTexts, color: SOMEONE_ELSE_COLOR, ids: texts.map(({ id }) => id) },
      ]);
    const loadingsFigure = html`<h3>${labels.loadingsHeading}</h3>
      <publius-figure class="loadings" .zoom=${this.#loadingsZoom} @pick=${openWord}
        .chart=${guard(dependencies, () => appendCaption(createLoadingsChart(projection, options), filterNote))}></publius-figure>`;
    return html`<publius-figure class="map" .zoom=${this.#mapZoom} @pick=${openText}
        .chart=${guard([...dependencies, options.colorBy, context.result], () => appendCaption(createMapChart(context, projection, options), filterNote))}></publius-figure>
      ${loadings.length > 0 ? loadingsFigure : nothing}`;
  }

  render(): Markup {
    const { getOptions, changeOptions } = this.#host;
    const value = this.query.value?.projection;
    return html`<section>
      <h3>${labels.heading}</h3>
      <div class="controls">
        ${renderEnumSelect(labels.projection, labels.projections, getOptions().projection ?? value?.projection, (projection) => changeOptions({ projection }))}
        ${value ? this.#renderComponentMenus(value) : nothing}
      </div>
      ${this.query.render((data) => this.#renderFigures(data))}
      ${this.#wordContext.renderDialog()}
    </section>`;
  }
}
