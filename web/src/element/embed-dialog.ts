import { html, nothing } from "lit";
import { getSiteUrl } from "#platform";
import { downloadFile } from "../export/download.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { messages } from "../i18n/index.ts";
import type { AppContext } from "../state/app-context.ts";
import { type Publication, selectPublication, toPublishedStudy } from "../state/publication.ts";
import { PASTED_TEXT_ID } from "../state/study-state.ts";
import { getInputValue, type Markup, Pager, renderCheckbox } from "../ui/controls.ts";
import { renderDialog } from "../ui/dialog.ts";
import { findAddressProblem } from "./embed-address.ts";

const { embed } = deferredMessages;

function escapeHtml(value: string): string {
  return value.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function renderCode(label: string, code: string): Markup {
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<textarea class="code" readonly rows="4" aria-label=${label} .value=${code} @focus=${selectAll}></textarea>`;
}

/** Gives a site what it needs: the corpus, with a list of all that it holds, and the HTML. */
export class EmbedDialog {
  readonly #context: AppContext;
  readonly #onClose: () => void;
  readonly #pager: Pager;
  #address = getSiteUrl()?.href ?? "https://example.org/publius/";
  #includesSamples = false;

  constructor(context: AppContext, onClose: () => void) {
    this.#context = context;
    this.#onClose = onClose;
    this.#pager = new Pager(100, context.store.requestUpdate);
  }

  render(): Markup {
    const { store, importer } = this.#context;
    const publication = selectPublication(store.state, this.#includesSamples);
    const hasSamples = store.groups.questioned.some(({ id }) => id !== PASTED_TEXT_ID);
    const setIncludesSamples = (isChecked: boolean): void => {
      this.#includesSamples = isChecked;
      store.requestUpdate();
    };
    const body = html`<p>${embed.introduction}</p>
      <h3>${embed.corpusHeading}</h3>
      <p class="note">${embed.corpusNote}</p>
      ${this.#renderPublication(publication)}
      ${hasSamples ? renderCheckbox(embed.includeSamples, this.#includesSamples, setIncludesSamples) : nothing}
      <button type="button" class="primary" @click=${() => this.#downloadCorpus()}>${embed.download}</button>
      ${importer.error ? html`<p class="notice" role="alert">${messages.diagnostics.describe(importer.error)}</p>` : nothing}
      ${this.#renderSnippets()}`;
    return renderDialog(embed.heading, body, this.#onClose);
  }

  #renderPublication({ texts, settings, withheldCount }: Publication): Markup {
    const { columns } = embed;
    const hasWorks = texts.some(({ work }) => work);
    const settingCount = Object.keys(settings).length;
    const rows = this.#pager
      .slice(texts)
      .map(
        ({ title, author, work, role }) =>
          html`<tr><th scope="row"><bdi>${title}</bdi></th><td><bdi>${role === "questioned" ? nothing : author}</bdi></td>${hasWorks ? html`<td><bdi>${work}</bdi></td>` : nothing}<td>${messages.texts.roles[role]}</td></tr>`,
      );
    return html`<div class="scroll" id="published" tabindex="0" role="region" aria-label=${embed.textCount(texts.length)}>
        <table>
          <caption>${embed.textCount(texts.length)}</caption>
          <thead><tr><th scope="col">${columns.title}</th><th scope="col">${columns.author}</th>${hasWorks ? html`<th scope="col">${columns.work}</th>` : nothing}<th scope="col">${columns.role}</th></tr></thead>
          <tbody>${rows}</tbody>
        </table>
        ${this.#pager.renderMoreButton(texts.length)}
      </div>
      ${settingCount > 0 ? html`<details><summary class="note">${embed.settingCount(settingCount)}</summary>${renderCode(embed.settingCount(settingCount), JSON.stringify(settings))}</details>` : nothing}
      ${withheldCount > 0 ? html`<p class="note">${embed.withheld(withheldCount)}</p>` : nothing}`;
  }

  #renderSnippets(): Markup {
    const address = this.#address.trim();
    const problem = findAddressProblem(address);
    const baseUrl = escapeHtml(address.replace(/\/?$/, "/"));
    const lines = `<script type="module" src="${baseUrl}publius.js"></script>\n<publius-analyzer corpus="corpus.zip" mode="ask">${escapeHtml(embed.fallback)}</publius-analyzer>`;
    const frame = `<iframe src="${baseUrl}embed.html?corpus=corpus.zip" title="${escapeHtml(embed.frameTitle)}" width="100%" height="800"></iframe>`;
    const setAddress = (event: Event): void => {
      this.#address = getInputValue(event);
      this.#context.store.requestUpdate();
    };
    return html`<h3>${embed.linesHeading}</h3>
      <label class="field"><span>${embed.address}</span><input inputmode="url" spellcheck="false" aria-describedby="address-warning" .value=${this.#address} @input=${setAddress} /></label>
      <div id="address-warning" aria-live="polite">${problem ? html`<p class="notice">${embed.addressWarning[problem]}</p>` : nothing}</div>
      ${renderCode(embed.lines, lines)}
      <p class="note">${embed.cors}</p>
      <h3>${embed.frameHeading}</h3>
      <p class="note">${embed.frameNote}</p>
      ${renderCode(embed.frame, frame)}`;
  }

  #downloadCorpus(): Promise<void> {
    const { store, importer } = this.#context;
    return importer.runJob(async (signal) => {
      const publication = selectPublication(store.state, this.#includesSamples);
      const inspection = await store.inspectCurrentState();
      const zip = await importer.readers.save(toPublishedStudy(publication, inspection), { signal });
      downloadFile("corpus", "zip", zip as BlobPart);
    });
  }
}
