import type { ViewContext } from "./context.ts";
import type { FileImporter } from "./importer.ts";
import type { SiteController } from "./site-controller.ts";
import type { StudyStore } from "./study-store.ts";

/** What the element provides to each of its panels. */
export interface AppContext {
  store: StudyStore;
  importer: FileImporter;
  site: SiteController;
  /** Resolves with the element's shadow root once the pending render has ended. */
  waitForRender(): Promise<ParentNode>;
  openText: ViewContext["openText"];
}

export async function focusAfterRender(context: AppContext, selector: string): Promise<void> {
  (await context.waitForRender()).querySelector<HTMLElement>(selector)?.focus();
}
