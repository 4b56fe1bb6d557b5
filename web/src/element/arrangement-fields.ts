// The settings that group, filter, split and sample the texts.
import { html, nothing } from "lit";
import { deferredMessages } from "../i18n/deferred.ts";
import { listColumns } from "../state/analyzed-texts.ts";
import type { AppContext } from "../state/app-context.ts";
import { pickFiles } from "../state/files.ts";
import { getStoredFilter } from "../state/study-options.ts";
import { compareNames } from "../state/study-state.ts";
import { type Markup, renderLinkButton, renderSelect } from "../ui/controls.ts";
import type { SettingsFields } from "./settings-fields.ts";

const { settings: words } = deferredMessages;

/** A column with more distinct values is not offered as a filter. */
const MAX_FILTER_VALUES = 50;

function renderFilter({ store }: AppContext, columns: Map<string, Set<string>>): Markup {
  const conditions = [...columns]
    .filter(([, values]) => values.size <= MAX_FILTER_VALUES)
    .flatMap(([column, values]) =>
      [...values].sort(compareNames).map((value) => [`${column}=${value}`, words.filterValue(column, value)]),
    );
  // A saved study may have several conditions.
  const current = getStoredFilter(store.state).join("; ");
  const options: Record<string, string> = { "": words.filterNothing, ...Object.fromEntries(conditions) };
  options[current] ??= current;
  return renderSelect(words.filter, Object.entries(options), current, (choice) =>
    store.changeSettings({ filter: choice ? [choice] : undefined }),
  );
}

function renderSampleFields({ store }: AppContext, fields: SettingsFields): Markup {
  const { sampleSize, sampling } = store.settings;
  const { consecutive, random } = words.samplingNames;
  return html`${fields.renderChoice(words.split, "split", { "": words.splitByFile, ...words.splitNames })}
    ${fields.renderNumber(words.sampleSize, "sampleSize")}
    ${sampleSize ? fields.renderNumber(words.sampleCount, "sampleCount") : nothing}
    ${sampleSize ? fields.renderChoice(words.sampling, "sampling", { "": consecutive, random }) : nothing}
    ${sampling === "random" ? fields.renderNumber(words.seed, "seed") : nothing}`;
}

export function renderArrangementFields(context: AppContext, fields: SettingsFields): Markup {
  const { store, importer } = context;
  const { groupBy, split, sampleSize } = store.settings;
  const columns = listColumns(store.state.texts.values());
  const groups = [...columns.keys(), ...(split === "speaker" ? [split] : [])].map((column) => [
    column,
    column,
  ]);
  const addMetadata = async (): Promise<void> => {
    const files = await pickFiles({});
    if (files.length > 0) await importer.addFiles(files, { isMetadata: true });
  };
  return html`<div class="fields">
      ${groups.length > 0 || groupBy ? fields.renderChoice(words.groupBy, "groupBy", { "": words.groupByAuthor, ...Object.fromEntries(groups) }) : nothing}
      ${columns.size > 0 || getStoredFilter(store.state).length > 0 ? renderFilter(context, columns) : nothing}
      ${store.isTable && !split && !sampleSize ? nothing : renderSampleFields(context, fields)}
    </div>
    ${split || sampleSize ? html`<p class="note field-note">${words.partsNote}</p>` : nothing}
    <p class="note field-note">${words.metadataNote} ${renderLinkButton(words.addMetadata, addMetadata)}</p>`;
}
