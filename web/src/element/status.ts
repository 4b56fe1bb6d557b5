import { html, nothing } from "lit";
import { messages } from "../i18n/index.ts";
import type { AppContext } from "../state/app-context.ts";
import { type Markup, renderLinkButton } from "../ui/controls.ts";

/** Errors that only mean that the user has yet to add texts. */
const INCOMPLETE_STUDY_CODES = ["no-known-texts", "no-questioned-texts"];

/** Whether the host page gets a `publius-error` event for this code. */
export function isReportableError(code: string): boolean {
  return code !== "cancelled" && !INCOMPLETE_STUDY_CODES.includes(code);
}

function renderProgressBar(label: string, fraction: number | undefined, actions: Markup): Markup {
  return html`<div class="progress late">
    <progress aria-label=${label} value=${fraction ?? nothing}></progress>
    <span>${label}</span>${actions}
  </div>`;
}

export function renderProgress({ store: { scheduler }, importer, site }: AppContext): Markup {
  const { status } = messages;
  if (site.downloadProgress) {
    const { receivedBytes, totalBytes } = site.downloadProgress;
    return renderProgressBar(
      status.downloading(receivedBytes, totalBytes),
      totalBytes && receivedBytes / totalBytes,
      html`${renderLinkButton(status.cancel, () => site.cancelDownload())}${renderLinkButton(status.retry, () => site.reloadCorpus())}`,
    );
  }
  if (!scheduler.isBusy && !importer.isBusy) return nothing;
  const { progress } = scheduler;
  const label = progress ? status.stage[progress.stage] : importer.isBusy ? status.importing : status.working;
  const cancel = (): void => {
    importer.cancel();
    scheduler.cancel();
  };
  return renderProgressBar(label, progress?.done, renderLinkButton(status.cancel, cancel));
}

/** Why the host page's corpus or attributes can't be used. */
export function renderSiteError({ site, store }: AppContext): Markup {
  if (!site.error || site.error.message === store.analysis?.error?.message) return nothing;
  const retry = site.corpusUrl ? renderLinkButton(messages.status.retry, () => site.reloadCorpus()) : nothing;
  return html`<div class="problem" role="alert"><p>${messages.diagnostics.describe(site.error)} ${retry}</p></div>`;
}

/** Why there is no result. Returns undefined if there is one, or if texts are merely missing. */
export function renderAnalysisError({ store }: AppContext, remedy: Markup = nothing): Markup | undefined {
  const error = store.analysis?.error;
  if (!error || INCOMPLETE_STUDY_CODES.includes(error.code)) return undefined;
  return html`<div class="problem" role="alert">
    <p>${messages.diagnostics.describe(error)}</p>
    <div class="row links">${renderLinkButton(messages.status.retry, () => store.reanalyze())}${remedy}</div>
  </div>`;
}
