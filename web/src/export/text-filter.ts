// Explore's filter. Unlike the `filter` setting, it affects no verdict.
import { createGrouping, type Grouping, listColumns, type TextGroup } from "../charts/text-groups.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import type { ExploreOptions } from "../protocol/explore-options.ts";
import type { StudyText } from "../state/context.ts";

export interface TextFilter {
  grouping: Grouping;
  /** Every group, hidden or not. */
  groups: TextGroup[];
  hiddenGroups: TextGroup[];
  /** The ids of the texts that remain. Undefined if none is hidden. */
  ids?: string[];
  /** A sentence for the captions. Undefined if no text is hidden. */
  note?: string;
}

/** A `filterColumn` that no longer exists hides nothing. */
export function resolveTextFilter(
  texts: Omit<StudyText, "text">[],
  { filterColumn, hiddenGroups: hiddenKeys = [] }: ExploreOptions,
): TextFilter {
  const column = listColumns(texts).find((name) => name === filterColumn);
  const grouping = createGrouping(texts, column);
  const groups = grouping.listGroups(texts);
  const hiddenGroups = column === filterColumn ? groups.filter(({ key }) => hiddenKeys.includes(key)) : [];
  if (hiddenGroups.length === 0) return { grouping, groups, hiddenGroups };
  const { counting, groups: groupLabels } = deferredMessages.figures;
  const shownGroups = groups.filter((group) => !hiddenGroups.includes(group));
  const [describe, namedGroups] =
    shownGroups.length <= hiddenGroups.length
      ? [counting.shownGroups, shownGroups]
      : [counting.hiddenGroups, hiddenGroups];
  return {
    grouping,
    groups,
    hiddenGroups,
    ids: texts.filter((text) => !hiddenGroups.includes(grouping.getGroup(text))).map(({ id }) => id),
    note: describe(
      column ?? groupLabels.author,
      namedGroups.map(({ name }) => name),
    ),
  };
}
