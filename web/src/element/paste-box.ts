import { html } from "lit";
import { live } from "lit/directives/live.js";
import { messages } from "../i18n/index.ts";
import { getInputValue, type Markup, renderLinkButton } from "../ui/controls.ts";

/** Browsers lay out a whole textarea at each keystroke, which lags beyond this many characters. */
export const MAX_EDITABLE_LENGTH = 60_000;
const PREVIEW_LENGTH = 240;

interface PasteBoxOptions {
  id: string;
  label: string;
  placeholder: string;
  text: string;
  onInput(text: string): void;
}

export function renderPasteBox({ id, label, placeholder, text, onInput }: PasteBoxOptions): Markup {
  if (text.length > MAX_EDITABLE_LENGTH) {
    return html`<div class="long-paste">
      <p class="prose" dir="auto">${text.slice(0, PREVIEW_LENGTH).replace(/\s+/g, " ")}…</p>
      <p class="note">${messages.texts.longPaste(text.length)} ${renderLinkButton(messages.texts.clear, () => onInput(""))}</p>
    </div>`;
  }
  const handlePaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MAX_EDITABLE_LENGTH) return;
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    event.preventDefault();
    onInput(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };
  // `spellcheck` is off because some browsers send the text to a spelling service.
  return html`<textarea
    id=${id}
    class="paste"
    aria-label=${label}
    placeholder=${placeholder}
    dir="auto"
    spellcheck="false"
    autocomplete="off"
    .value=${live(text)}
    @paste=${handlePaste}
    @input=${(event: Event) => onInput(getInputValue(event))}
  ></textarea>`;
}
