import { html, nothing } from "lit";
import { listColumns } from "../../charts/text-groups.ts";
import { selectExploredTexts } from "../../export/selectors.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import { type Markup, renderCheckbox, renderLinkButton, renderSelect } from "../../ui/controls.ts";
import type { ExploreHost } from "./host.ts";

const { metadata: labels } = deferredMessages.explore;

/** A column with more groups, such as a title, is not worth a checkbox for each. */
const MAX_FILTER_GROUPS = 300;

/** The filter, and the column that stands for the author. */
export function renderMetadataPanel({ getContext, getFilter, changeOptions }: ExploreHost): Markup {
  const context = getContext();
  const texts = selectExploredTexts(context);
  const { grouping, groups, hiddenGroups } = getFilter();
  const { groupBy } = context.settings;
  const columns = listColumns(texts);
  if (columns.length === 0 && groups.length < 2 && groupBy === undefined) return nothing;
  const authorName = deferredMessages.figures.groups.author;
  const listChoices = (names: string[]): (readonly [string, string])[] => [
    ["", authorName],
    ...names.map((name) => [name, name] as const),
  ];
  // With `groupBy`, the engine moves the author to the column "author".
  const groupByChoices = listChoices(
    groupBy === undefined ? columns : [...new Set([...columns.filter((name) => name !== "author"), groupBy])],
  );
  const hideGroups = (hidden: typeof groups): void =>
    changeOptions({
      filterColumn: grouping.column,
      hiddenGroups: hidden.length > 0 ? hidden.map(({ key }) => key) : undefined,
    });
  const checkboxes = groups
    .slice(0, MAX_FILTER_GROUPS)
    .map((group) =>
      renderCheckbox(html`<bdi>${group.name}</bdi>`, !hiddenGroups.includes(group), (isChecked) =>
        hideGroups(isChecked ? hiddenGroups.filter((other) => other !== group) : [...hiddenGroups, group]),
      ),
    );
  const groupByField = html`<div class="controls">
    ${renderSelect(labels.groupBy, groupByChoices, groupBy ?? "", (column) => context.changeSettings({ groupBy: column || undefined }))}
    <span class="note">${labels.groupByNote}</span>
  </div>`;
  return html`<details class="note-details metadata">
    <summary>${hiddenGroups.length > 0 || groupBy !== undefined ? labels.activeSummary : labels.summary}</summary>
    ${groupByChoices.length > 1 ? groupByField : nothing}
    <div class="controls">
      ${renderSelect(labels.filterColumn, listChoices(columns), grouping.column ?? "", (column) => changeOptions({ filterColumn: column || undefined, hiddenGroups: undefined }))}
      <span class="note">${renderLinkButton(labels.showAll, () => hideGroups([]))}</span>
      <span class="note">${renderLinkButton(labels.hideAll, () => hideGroups(groups))}</span>
    </div>
    <div class="controls filter" role="group" aria-label=${labels.filterLegend}>${checkboxes}</div>
  </details>`;
}
