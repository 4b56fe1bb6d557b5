import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { formatFeature } from "../../charts/exploration.ts";
import { createNumberColumn, createTextColumn, type Table } from "../../charts/table.ts";
import { describeText, type FigureText } from "../../charts/text-groups.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import { formatHundredths } from "../../i18n/format.ts";
import { toExplorationQuery } from "../../protocol/explore-options.ts";
import type { Distinction } from "../../protocol/types.ts";
import { SOMEONE_ELSE_COLOR } from "../../state/author-colors.ts";
import { type Markup, Pager, renderLinkButton } from "../../ui/controls.ts";
import { closeDialog, renderDialog } from "../../ui/dialog.ts";
import type { PickEvent } from "../components/data-table.ts";
import type { Query } from "../query.ts";
import type { ExploreHost } from "./host.ts";
import { WordContext } from "./word-context.ts";

const { selection: labels } = deferredMessages.explore;

const INITIAL_TEXT_COUNT = 12;
/** In each direction. */
const MAX_LISTED_FEATURES = 10;

export interface Selection {
  heading: string;
  texts: FigureText[];
  /** The selection holds every text, so nothing sets it apart. */
  isEverything?: boolean;
  /** Draws only this branch of the tree. */
  showBranch?(): void;
}

function tabulateFeatures(caption: string, features: Distinction["features"]): Table {
  return {
    caption,
    columns: [
      createTextColumn(caption),
      ...[labels.rateColumn, labels.otherRateColumn].map(createNumberColumn),
    ],
    rows: features
      .slice(0, MAX_LISTED_FEATURES)
      .map(({ feature, rate, otherRate }) => [
        { text: formatFeature(feature), pick: feature },
        ...[rate, otherRate].map(formatHundredths),
      ]),
  };
}

/** The texts of a point or a branch, and the words that set them apart. */
export class SelectionDialog {
  readonly #host: ExploreHost;
  readonly #distinction: Query<Distinction>;
  readonly #wordContext: WordContext;
  #selection?: Selection & { revision: number; pager: Pager };

  constructor(host: ExploreHost) {
    this.#host = host;
    this.#wordContext = new WordContext(host);
    this.#distinction = host.createQuery(({ study, revision }) => {
      if (this.#selection?.revision !== revision) this.#selection = undefined;
      const selection = this.#selection;
      if (!selection || selection.isEverything) return null;
      const ids = selection.texts.map(({ id }) => id);
      return {
        key: [selection],
        run: (options) =>
          study.distinguish(ids, toExplorationQuery(host.getOptions(), host.getFilter().ids), options),
      };
    });
  }

  open(selection: Selection): void {
    const { getContext, requestUpdate } = this.#host;
    this.#selection = {
      ...selection,
      revision: getContext().revision,
      pager: new Pager(INITIAL_TEXT_COUNT, requestUpdate),
    };
    requestUpdate();
  }

  #renderFeatures({ ids, features }: Distinction, name: string): Markup {
    const openWord = ({ detail }: PickEvent): void => {
      this.#wordContext.open(detail, [{ name, ids, color: SOMEONE_ELSE_COLOR }]);
      this.#host.focusAfterUpdate("#word-heading");
    };
    const renderTable = (caption: string, list: Distinction["features"]): Markup =>
      html`<publius-data-table .table=${guard([features], () => tabulateFeatures(caption, list))} @pick=${openWord}></publius-data-table>`;
    return html`<p class="note">${labels.wordsNote}</p>
      <div class="word-lists">
        ${renderTable(
          labels.moreCaption,
          features.filter(({ score }) => score > 0),
        )}
        ${renderTable(labels.lessCaption, features.filter(({ score }) => score < 0).reverse())}
      </div>`;
  }

  render(): unknown {
    if (!this.#selection) return nothing;
    const { heading, texts, isEverything, showBranch, pager } = this.#selection;
    const { openText } = this.#host.getContext();
    const wordHeading = this.#wordContext.heading;
    const handleShowBranch = (event: Event): void => {
      closeDialog(event);
      showBranch?.();
    };
    const textLinks =
      texts.length === 1
        ? html`<p>${renderLinkButton(labels.readText, () => openText(texts[0].id))}</p>`
        : html`<ul class="text-links" aria-label=${labels.textsHeading}>
            ${pager.slice(texts).map((text) => html`<li>${renderLinkButton(describeText(text), () => openText(text.id))}</li>`)}
          </ul>${pager.renderMoreButton(texts.length)}`;
    const body = html`${textLinks}
      ${showBranch ? html`<p><button @click=${handleShowBranch}>${labels.showBranch}</button></p>` : nothing}
      <h3>${labels.wordsHeading}</h3>
      ${isEverything ? html`<p class="note">${labels.wholeTree}</p>` : this.#distinction.render((distinction) => this.#renderFeatures(distinction, heading))}
      ${wordHeading ? html`<h3 id="word-heading" tabindex="-1">${wordHeading}</h3>${this.#wordContext.renderLines()}` : nothing}`;
    return renderDialog(heading, body, () => {
      this.#selection = undefined;
      this.#wordContext.close();
    });
  }
}
