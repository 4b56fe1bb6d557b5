import type { Study } from "../client/study.ts";
import type { LengthUnit } from "../i18n/length-unit.ts";
import type { Settings } from "../protocol/settings.ts";
import type { AllSettings, Label, Report, TextResult } from "../protocol/types.ts";

export interface StudyText extends Label {
  text: string;
}

/** All that a view needs. It is a new object whenever anything in it changes. */
export interface ViewContext {
  study: Study;
  /** Null until there is a questioned text to attribute. */
  report: Report | null;
  /** The result on show: a file, a work or one of its parts. */
  result: TextResult | null;
  /** Every text of the study, by id. */
  texts: ReadonlyMap<string, StudyText>;
  /** A `#rrggbb` colour that stays with the author and suits light and dark grounds. */
  getAuthorColor(author: string): string;
  /** The number of candidates in the analysis. `result.ranking` may be shorter. */
  candidateCount: number;
  /** The unit in which the lengths of these texts are counted. */
  getLengthUnit(ids: Iterable<string>): LengthUnit;
  /** Shows a text to the user. */
  openText(id: string, range?: { start: number; end: number }): void;
  settings: Settings;
  /** An undefined value restores that setting's default. */
  changeSettings(changes: AllSettings): void;
  /** The Explore view's stored options, unchecked. A change to them leaves `revision` and `signal` as they are. */
  exploreOptions?: Record<string, unknown>;
  changeExploreOptions(changes: object): void;
  /** Grows with each change of texts or settings, but not when another result is selected. */
  revision: number;
  /** Aborted as soon as the texts or settings change, so that a view's long work gives way. */
  signal: AbortSignal;
}
