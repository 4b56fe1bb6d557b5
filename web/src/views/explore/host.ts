import type { TextFilter } from "../../export/text-filter.ts";
import type { ExploreOptions } from "../../protocol/explore-options.ts";
import type { ViewContext } from "../../state/context.ts";
import type { Query } from "../query.ts";
import type { GetRequest } from "../view.ts";

/** What a panel of the Explore view needs from the view's element. */
export interface ExploreHost {
  getContext(): ViewContext;
  /** The stored options, with the slider's position while it is being dragged. */
  getOptions(): ExploreOptions;
  getFilter(): TextFilter;
  /** Stores the changes with the study. Undefined restores a default. */
  changeOptions(changes: ExploreOptions): void;
  /** Applies the changes without storing them, until the next `changeOptions`. */
  previewOptions(changes: ExploreOptions): void;
  /** The query is active only while the panel is shown. */
  createQuery<Value>(getRequest: GetRequest<Value>): Query<Value>;
  requestUpdate(): void;
  focusAfterUpdate(selector: string): void;
}
