import { html } from "lit";

/** Renders each `*term*` of a catalogue message as `<dfn>`. The message must contain no user text. */
export function renderDefinitions(message: string): unknown[] {
  return message.split("*").map((text, index) => (index % 2 === 1 ? html`<dfn>${text}</dfn>` : text));
}
