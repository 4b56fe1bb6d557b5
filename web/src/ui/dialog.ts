import { css, html } from "lit";
import { ref } from "lit/directives/ref.js";
import { messages } from "../i18n/index.ts";
import type { Markup } from "./controls.ts";

export const dialogStyles = css`
  dialog {
    width: fit-content;
    max-width: min(46em, 100vw - 1.5em);
    max-height: calc(100dvh - 2em);
    padding: 1.25em clamp(1em, 4vw, 2em) 1.5em;
    border: 1px solid var(--control-border);
    border-radius: var(--radius);
    background: var(--background);
    box-shadow: 0 1em 3em #0004;
    color: inherit;
  }
  dialog::backdrop { background: #0007; }
  dialog header { display: flex; align-items: start; justify-content: space-between; gap: 2em; }
  dialog h2 { overflow-wrap: anywhere; }
  dialog h3 { margin-top: 1.2em; font-size: 1.1em; }
`;

function showModal(element?: Element): void {
  // The element is not connected until the current render ends.
  queueMicrotask(() => element?.isConnected && (element as HTMLDialogElement).showModal());
}

/** Closes the dialog that contains the event's target. The browser restores the focus to its opener. */
export function closeDialog(event: Event): void {
  (event.target as Element).closest("dialog")?.close();
}

/** A modal dialog that is open for as long as it is rendered. */
export function renderDialog(heading: unknown, body: Markup, onClose: () => void): Markup {
  return html`<dialog ${ref(showModal)} aria-labelledby="dialog-heading" @close=${onClose}>
    <header>
      <h2 id="dialog-heading">${heading}</h2>
      <button type="button" @click=${closeDialog}>${messages.common.close}</button>
    </header>
    ${body}
  </dialog>`;
}
