import { html } from "lit";
import type { ViewContext } from "../state/context.ts";
import type { Markup } from "../ui/controls.ts";
import { LazyModule, renderLoading } from "../ui/lazy-module.ts";

const importEvidence = (): Promise<unknown> => import("../views/evidence.ts");

const VIEWS = {
  certainty: [
    () => import("../views/certainty.ts"),
    (context) => html`<publius-certainty .context=${context}></publius-certainty>`,
  ],
  evidence: [importEvidence, (context) => html`<publius-evidence .context=${context}></publius-evidence>`],
  compactEvidence: [
    importEvidence,
    (context) => html`<publius-evidence compact .context=${context}></publius-evidence>`,
  ],
  record: [
    () => import("../views/record.ts"),
    (context) => html`<publius-record .context=${context}></publius-record>`,
  ],
  rolling: [
    () => import("../views/rolling.ts"),
    (context) => html`<publius-rolling .context=${context}></publius-rolling>`,
  ],
  explore: [
    () => import("../views/explore.ts"),
    (context) => html`<publius-explore .context=${context}></publius-explore>`,
  ],
  tables: [
    () => import("../views/tables.ts"),
    (context) => html`<publius-tables .context=${context}></publius-tables>`,
  ],
  export: [
    () => import("../views/export.ts"),
    (context) => html`<publius-export .context=${context}></publius-export>`,
  ],
} satisfies Record<string, [importModule: () => Promise<unknown>, render: (context: ViewContext) => Markup]>;

export type ViewName = keyof typeof VIEWS;

/** Imports each view's module when the view is first rendered. */
export class LazyViews {
  readonly #modules: Record<string, LazyModule<unknown>>;

  constructor(requestUpdate: () => void) {
    this.#modules = Object.fromEntries(
      Object.entries(VIEWS).map(([name, [importModule]]) => [
        name,
        new LazyModule<unknown>(importModule, requestUpdate),
      ]),
    );
  }

  render(name: ViewName, context: ViewContext | undefined): Markup {
    const [, renderView] = VIEWS[name];
    return this.#modules[name].render(() => (context ? renderView(context) : renderLoading()));
  }
}
