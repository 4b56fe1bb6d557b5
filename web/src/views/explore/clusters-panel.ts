import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { getVariableKey, listVariables } from "../../charts/exploration.ts";
import { createAssociationsTable, describeBestAssociation } from "../../export/associations.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import { formatInteger } from "../../i18n/format.ts";
import { messages } from "../../i18n/index.ts";
import { METHODS, resolveMethod, supportsSetting } from "../../protocol/settings.ts";
import type { Clustering, Method, Projection } from "../../protocol/types.ts";
import { type Markup, renderNotices, renderSelect } from "../../ui/controls.ts";
import type { PickEvent } from "../components/data-table.ts";
import { renderFeatureSlider, renderNumberField } from "./fields.ts";
import type { ExploreHost } from "./host.ts";
import { MapPanel } from "./map-panel.ts";
import { SelectionDialog } from "./selection-dialog.ts";
import { TreePanel } from "./tree-panel.ts";

const { counting: labels, associations: associationLabels } = deferredMessages.explore;

/** The methods that are distances between frequency profiles. */
const DISTANCES = METHODS.filter((method) => supportsSetting(method, "compare"));
const AUTHOR_KEY = getVariableKey({ kind: "author", name: "author" });

/** The map and the tree, with the controls that they share. */
export class ClustersPanel {
  readonly #host: ExploreHost;
  readonly #selectionDialog: SelectionDialog;
  readonly #map: MapPanel;
  readonly #tree: TreePanel;
  /** The latest result. It outlives an error, so that the controls can undo the error's cause. */
  #latest?: Clustering | Projection;

  constructor(host: ExploreHost) {
    this.#host = host;
    this.#selectionDialog = new SelectionDialog(host);
    this.#map = new MapPanel(host, this.#selectionDialog);
    this.#tree = new TreePanel(host, this.#selectionDialog);
  }

  readonly #setColorBy = (key: string): void =>
    this.#host.changeOptions({ colorBy: key === AUTHOR_KEY ? undefined : key });

  #renderControls(): Markup {
    const { getContext, getOptions, changeOptions, previewOptions } = this.#host;
    const [result, options] = [this.#latest, getOptions()];
    const max = result?.availableFeatures ?? options.features;
    const value = max && Math.min(options.features ?? result?.featureCount ?? max, max);
    const setFeatures = (features: number): void => changeOptions({ features });
    const variables = result ? [...listVariables(result, getContext().texts)] : [];
    const { variableName, groups } = deferredMessages.figures;
    const colorChoices = [
      [AUTHOR_KEY, groups.author],
      ...variables.map(([key, variable]) => [key, variableName(variable)] as const),
    ] as const;
    return html`<div class="controls counting">
      <span class="slider">
        ${renderNumberField(labels.features, value, { min: 2, max: result?.availableFeatures }, setFeatures)}
        ${value ? renderFeatureSlider(labels.featuresSlider, { value, max, valueText: formatInteger(value) }, (features) => previewOptions({ features }), setFeatures) : nothing}
      </span>
      ${renderSelect(
        labels.method,
        DISTANCES.map((method) => [method, messages.methods[method].name]),
        options.method ?? (result ? resolveMethod(result.settings) : ""),
        (method) => changeOptions({ method: method as Method }),
      )}
      ${variables.length > 0 ? renderSelect(labels.colorBy, colorChoices, options.colorBy ?? AUTHOR_KEY, this.#setColorBy) : nothing}
    </div>`;
  }

  #renderAssociations(clustering: Clustering): Markup {
    const { associations, notices } = clustering;
    // The explanation already says what the notice `cluster-confound` would.
    return html`<p class="explanation">${describeBestAssociation(clustering)}</p>
      ${renderNotices(
        notices.filter(({ code }) => code !== "cluster-confound"),
        0,
      )}
      <details class="note-details" ?hidden=${associations.length === 0}>
        <summary>${associationLabels.summary}</summary>
        <publius-data-table .table=${guard([clustering], () => createAssociationsTable(clustering))}
          @pick=${({ detail }: PickEvent): void => this.#setColorBy(detail)}></publius-data-table>
      </details>`;
  }

  render(): Markup {
    const clustering = this.#tree.query.value?.clustering;
    this.#latest = this.#map.query.value?.projection ?? clustering ?? this.#latest;
    return html`${this.#renderControls()}
      ${clustering ? this.#renderAssociations(clustering) : nothing}
      <div class="columns">${this.#map.render()}${this.#tree.render()}</div>
      ${this.#selectionDialog.render()}`;
  }
}
