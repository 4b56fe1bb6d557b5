import { html } from "lit";
import type { Markup } from "../ui/controls.ts";
import { closeDialog, renderDialog } from "../ui/dialog.ts";

interface Confirmation {
  question: string;
  warning: string;
  confirmLabel: string;
  onConfirm(): void;
  alternativeLabel: string;
  /** By default, the second button closes the dialog. */
  onAlternative?(): void;
  onClose(): void;
}

export function renderConfirmDialog(confirmation: Confirmation): Markup {
  const { question, warning, confirmLabel, onConfirm, alternativeLabel, onAlternative, onClose } =
    confirmation;
  const confirm = (event: Event): void => {
    closeDialog(event);
    onConfirm();
  };
  const body = html`<p>${warning}</p>
    <div class="row">
      <button type="button" class="primary" @click=${confirm}>${confirmLabel}</button>
      <button type="button" @click=${onAlternative ?? closeDialog}>${alternativeLabel}</button>
    </div>`;
  return renderDialog(question, body, onClose);
}
