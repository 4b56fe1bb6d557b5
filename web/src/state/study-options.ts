// The keys of `StudyState.options`, and their conversion to and from the engine's settings.
import { overrideSettings, type Settings, supportsSetting } from "../protocol/settings.ts";
import type { AllSettings } from "../protocol/types.ts";
import { groupTexts, type StudyState, type TextRecord } from "./study-state.ts";

/** Option values by key. Undefined removes a key. */
export type OptionPatch = Record<string, unknown>;
export type ListSetting = "wordList" | "leaveOut";

/** A setting that the engine receives. */
const SETTING = "setting:";
/** A setting that the chosen method does not support. It returns with a method that does. */
const INACTIVE_SETTING = "inactiveSetting:";
/** The word list that the user last typed for a setting. */
const CUSTOM_LIST = "customList:";
/** An author who is not a candidate. Exclusions are stored, so that a new author is always a candidate. */
const EXCLUDED_AUTHOR = "excludedAuthor:";
/** An option of the Explore view. It never reaches `configure`, so a change keeps the fitted models. */
const EXPLORE_OPTION = "explore:";
/** The condition of the setting `filter` that stands for an exclusion, before the author's name. */
const EXCLUSION_CONDITION = "author!=";
export const XML_SKIP = "xmlSkip";

function selectOptions({ options }: StudyState, prefix: string): Record<string, unknown> {
  const entries = [...options].filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(prefix.length), value]));
}

function clearOptions({ options }: StudyState, ...prefixes: string[]): OptionPatch {
  const keys = [...options.keys()].filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

function listAuthors(state: StudyState): string[] {
  return [...groupTexts(state.texts.values()).authors.keys()];
}

export function getXmlSkip(state: StudyState): string[] | undefined {
  return state.options.get(XML_SKIP) as string[] | undefined;
}

/** Unchecked, as they may come from a zip. Undefined if there are none. */
export function getExploreOptions(state: StudyState): Record<string, unknown> | undefined {
  const options = selectOptions(state, EXPLORE_OPTION);
  return Object.keys(options).length > 0 ? options : undefined;
}

export function createExplorePatch(changes: object): OptionPatch {
  return Object.fromEntries(Object.entries(changes).map(([name, value]) => [EXPLORE_OPTION + name, value]));
}

export function getCustomList(state: StudyState, name: ListSetting): string[] | undefined {
  return state.options.get(CUSTOM_LIST + name) as string[] | undefined;
}

export function getExcludedAuthors(state: StudyState): string[] {
  return Object.keys(selectOptions(state, EXCLUDED_AUTHOR));
}

export function getStoredSettingNames(state: StudyState): string[] {
  return Object.keys(selectOptions(state, SETTING));
}

export function getExclusionKey(author: string): string {
  return EXCLUDED_AUTHOR + author;
}

/** The setting `filter` as the user chose it. */
export function getStoredFilter(state: StudyState): string[] {
  return (state.options.get(`${SETTING}filter`) as string[] | undefined) ?? [];
}

/**
 * The settings for the engine and for a saved study. Exclusions become conditions of `filter` where `authors` can't
 * express them: if every author is excluded, or if `groupBy` puts groups in the authors' place.
 */
export function getSettings(state: StudyState): Settings {
  const settings = selectOptions(state, SETTING) as Settings;
  const excluded = new Set(getExcludedAuthors(state));
  if (excluded.size === 0) return settings;
  const allAuthors = listAuthors(state);
  const authors = allAuthors.filter((author) => !excluded.has(author));
  if (authors.length === allAuthors.length) return settings;
  if (authors.length > 0 && !settings.groupBy) return { ...settings, authors };
  const conditions = [...excluded].map((author) => EXCLUSION_CONDITION + author);
  return { ...settings, filter: [...getStoredFilter(state), ...conditions] };
}

/** Stores the candidate list as exclusions. A list with an unknown name stays a setting, for the engine to reject. */
function createCandidatesPatch(state: StudyState, candidates: string[] | undefined): OptionPatch {
  const allAuthors = listAuthors(state);
  const patch = clearOptions(state, EXCLUDED_AUTHOR);
  const isValid = candidates?.length && candidates.every((author) => allAuthors.includes(author));
  patch[`${SETTING}authors`] = isValid ? undefined : candidates;
  if (!isValid) return patch;
  for (const author of allAuthors) if (!candidates.includes(author)) patch[getExclusionKey(author)] = true;
  return patch;
}

/** An undefined value in `changes` restores that setting's default. */
export function createSettingsPatch(state: StudyState, changes: AllSettings): OptionPatch {
  const { method } = changes;
  const current = selectOptions(state, SETTING);
  const patch: OptionPatch = {};
  const reactivated: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(selectOptions(state, INACTIVE_SETTING))) {
    if (!method || !supportsSetting(method, name as keyof AllSettings)) continue;
    reactivated[name] = value;
    patch[INACTIVE_SETTING + name] = undefined;
  }
  const base = overrideSettings(reactivated, { ...current, ...(method && { method }) });
  const next: Record<string, unknown> = overrideSettings(base, changes);
  if (next.sampleSize === undefined)
    for (const name of ["sampleCount", "sampling", "seed"]) delete next[name];
  for (const name of Object.keys({ ...current, ...next })) {
    patch[SETTING + name] = next[name];
    const isDeactivated = method && !supportsSetting(method, name as keyof AllSettings);
    if (isDeactivated && next[name] === undefined) patch[INACTIVE_SETTING + name] = current[name];
  }
  for (const name of ["wordList", "leaveOut"] as const) {
    const list = [next[name], current[name]].find((value) => Array.isArray(value) && value.length > 0);
    if (list) patch[CUSTOM_LIST + name] = list;
  }
  return "authors" in changes ? { ...patch, ...createCandidatesPatch(state, changes.authors) } : patch;
}

/** Restores every default. Excluded authors stay excluded, as the settings form does not show them. */
export function createResetPatch(state: StudyState): OptionPatch {
  return clearOptions(state, SETTING, INACTIVE_SETTING);
}

/** The state of a study that comes from a zip, a site or an earlier database schema. */
export function createStudyState(
  texts: TextRecord[],
  settings: AllSettings,
  xmlSkip?: string[],
  exploreOptions: object = {},
): StudyState {
  const state: StudyState = { texts: new Map(texts.map((text) => [text.id, text])), options: new Map() };
  const excluded = listAuthors(state).filter((author) =>
    settings.filter?.includes(EXCLUSION_CONDITION + author),
  );
  const filter = settings.filter?.filter(
    (condition) => !excluded.some((author) => condition === EXCLUSION_CONDITION + author),
  );
  const options = Object.entries({
    ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [SETTING + name, value])),
    // With `groupBy`, the setting `authors` names groups.
    ...(!settings.groupBy && createCandidatesPatch(state, settings.authors)),
    ...Object.fromEntries(excluded.map((author) => [getExclusionKey(author), true])),
    [`${SETTING}filter`]: filter?.length ? filter : undefined,
    ...createExplorePatch(exploreOptions),
    [XML_SKIP]: xmlSkip,
  });
  return { ...state, options: new Map(options.filter(([, value]) => value !== undefined)) };
}
