import { render, type TemplateResult } from "lit";

/** The comments that lit inserts to mark its bindings. */
const LIT_MARKERS = /<!--(\?lit\$\d+\$)?-->/g;

/** Serializes a template that has one root element. */
export function serializeTemplate(template: TemplateResult): string {
  const container = document.createElement("div");
  render(template, container);
  return container.children[0].outerHTML.replace(LIT_MARKERS, "");
}
