import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { deferredMessages } from "../i18n/deferred.ts";
import { messages } from "../i18n/index.ts";
import type { LeftOut, Notice, Role } from "../protocol/types.ts";
import type { AppContext } from "../state/app-context.ts";
import { createTextInputEdit } from "../state/edits.ts";
import { normalizeLabel, PASTED_TEXT_ID, type TextRecord } from "../state/study-state.ts";
import { getInputValue, type Markup, renderLinkButton, renderSelect } from "../ui/controls.ts";
import { closeDialog, renderDialog } from "../ui/dialog.ts";
import { getTextNotices, renderTextNotices } from "./notices.ts";
import { MAX_EDITABLE_LENGTH } from "./paste-box.ts";

/** UTF-16 offsets into a text. */
export interface TextRange {
  start: number;
  end: number;
}

const { textDialog: words } = deferredMessages;

/** In UTF-16 code units. */
const PAGE_LENGTH = 15_000;
/** The names in the WHATWG Encoding Standard. */
const ENCODINGS = [
  ...["UTF-8", "UTF-16LE", "UTF-16BE", "windows-874"],
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((digit) => `windows-125${digit}`),
  ...[2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 15, 16].map((part) => `ISO-8859-${part}`),
  ...["KOI8-R", "KOI8-U", "IBM866", "macintosh", "x-mac-cyrillic"],
  ...["Shift_JIS", "EUC-JP", "ISO-2022-JP", "GBK", "gb18030", "Big5", "EUC-KR"],
];

/** A page starts after a nearby space if there is one, and never inside a surrogate pair. */
function getPageStart(text: string, pageIndex: number): number {
  const offset = pageIndex * PAGE_LENGTH;
  if (offset === 0 || offset >= text.length) return Math.min(offset, text.length);
  const following = text.slice(offset, offset + 200);
  return offset + Math.max(following.search(/(?<=\s)/), following.search(/[^\udc00-\udfff]/), 0);
}

function scrollToMark(element?: Element): void {
  // The dialog has no layout until it has been shown.
  if (element) requestAnimationFrame(() => element.scrollIntoView({ block: "center" }));
}

/** The slice `page` of `text`, with `excluded` struck through and `marked` highlighted. */
function renderSlice(text: string, page: TextRange, excluded: TextRange[], marked?: TextRange): unknown[] {
  const ranges = [...excluded, ...(marked ? [marked] : [])].filter(
    ({ start, end }) => end > page.start && start < page.end,
  );
  const innerOffsets = ranges
    .flatMap(({ start, end }) => [start, end])
    .filter((offset) => offset > page.start && offset < page.end);
  const offsets = [...new Set([page.start, ...innerOffsets, page.end])].sort(
    (first, second) => first - second,
  );
  return offsets.slice(1).map((end, index) => {
    const start = offsets[index];
    const segment = text.slice(start, end);
    const covering = ranges.filter((range) => range.start <= start && end <= range.end);
    const content = covering.some((range) => range !== marked) ? html`<del>${segment}</del>` : segment;
    return marked && covering.includes(marked) ? html`<mark ${ref(scrollToMark)}>${content}</mark>` : content;
  });
}

/** One text as it was read, with its labels. */
export class TextDialog {
  readonly #context: AppContext;
  readonly #onClose: () => void;
  readonly #markedRange?: TextRange;
  /** Undefined until the user turns a page. */
  #pageIndex?: number;
  #isEditing = false;

  constructor(context: AppContext, onClose: () => void, markedRange?: TextRange) {
    this.#context = context;
    this.#onClose = onClose;
    this.#markedRange = markedRange;
  }

  render(text: TextRecord, isReadOnly: boolean): Markup {
    const { store } = this.#context;
    const inspected = store.inspectedTexts.get(text.id);
    const excluded = inspected?.leftOut ?? [];
    const isEditable = !isReadOnly && text.id !== PASTED_TEXT_ID;
    const details = [
      text.author,
      ...Object.values(text.metadata ?? {}),
      inspected && messages.counts.textLength(inspected.words, store.getLengthUnit([text.id])),
      inspected && messages.common.languageName(inspected.language),
    ];
    const hasRemedy = ({ code }: Notice): boolean => !isReadOnly && code !== "encoding-guessed";
    const body = html`
      <p class="note">${details.filter(Boolean).join(" · ")}</p>
      ${isEditable ? this.#renderLabels(text) : nothing}
      ${renderTextNotices(this.#context, getTextNotices(store, [text]), undefined, hasRemedy)}
      ${isEditable ? this.#renderEncoding(text) : nothing}
      ${this.#renderExclusionNote(excluded, isReadOnly)}
      ${this.#isEditing ? this.#renderEditor(text) : this.#renderPage(text.text, excluded)}
      ${isEditable ? this.#renderTools(text) : nothing}`;
    return renderDialog(html`<bdi>${text.title}</bdi>`, body, this.#onClose);
  }

  #renderLabels(text: TextRecord): Markup {
    const { list, roles } = messages.texts;
    const relabel = (labels: Partial<TextRecord>): void =>
      this.#context.store.session.edit({
        description: messages.history.relabeledText(text.title),
        update: [{ id: text.id, ...labels }],
      });
    const renderField = (label: string, name: "title" | "author" | "work"): Markup => {
      const handleChange = (event: Event): void => {
        const input = event.target as HTMLInputElement;
        const value = normalizeLabel(input.value) ?? (name === "title" ? text.title : undefined);
        input.value = value ?? "";
        relabel({ [name]: value });
      };
      return html`<label class="field"><span>${label}</span><input dir="auto" list=${name === "author" ? "authors" : nothing} .value=${text[name] ?? ""} @change=${handleChange} /></label>`;
    };
    const setRole = (role: string): void =>
      relabel({ role: role as Role, ...(role === "questioned" && { author: undefined }) });
    return html`<div class="fields">
      ${renderField(words.title, "title")} ${text.role === "questioned" ? nothing : renderField(list.author, "author")}
      ${renderField(words.work, "work")} ${renderSelect(list.role, Object.entries(roles), text.role, setRole)}
    </div>`;
  }

  #renderEncoding(text: TextRecord): Markup {
    const { importer } = this.#context;
    const guessed = text.notices?.find(({ code }) => code === "encoding-guessed")?.parameters.encoding;
    const encoding = text.encoding ?? guessed?.toString();
    if (!encoding) return nothing;
    if (!importer.canReread(text)) return html`<p class="note">${words.encodingNeedsFile}</p>`;
    const options = [...new Set([...ENCODINGS, encoding])].map((name) => [name, name] as const);
    return html`<div class="encoding">${renderSelect(words.encoding, options, encoding, (name) => importer.setEncoding(text, name))}</div>
      ${importer.error ? html`<p class="notice" role="alert">${messages.diagnostics.describe(importer.error)}</p>` : nothing}`;
  }

  #renderExclusionNote(excluded: LeftOut[], isReadOnly: boolean): Markup {
    const { store } = this.#context;
    if (store.settings.boilerplate === "keep" && !isReadOnly) {
      return html`<p class="note">${words.boilerplateCounted} ${renderLinkButton(words.ignoreBoilerplate, () => store.changeSettings({ boilerplate: undefined }))}</p>`;
    }
    if (excluded.length === 0) return nothing;
    const remedy = isReadOnly
      ? nothing
      : renderLinkButton(words.countBoilerplate, () => store.changeSettings({ boilerplate: "keep" }));
    return html`<p class="notice">${words.excluded([...new Set(excluded.map(({ kind }) => kind))])} ${remedy}</p>`;
  }

  #getMarkedPageIndex(text: string): number {
    const offset = this.#markedRange?.start ?? 0;
    const pageIndex = Math.floor(offset / PAGE_LENGTH);
    return offset < getPageStart(text, pageIndex) ? pageIndex - 1 : pageIndex;
  }

  #renderPage(text: string, excluded: LeftOut[]): Markup {
    const pageCount = Math.max(Math.ceil(text.length / PAGE_LENGTH), 1);
    const pageIndex = Math.min(this.#pageIndex ?? this.#getMarkedPageIndex(text), pageCount - 1);
    const renderPageButton = (label: string, targetIndex: number): Markup => {
      const turnPage = (): void => {
        this.#pageIndex = Math.max(0, Math.min(targetIndex, pageCount - 1));
        this.#context.store.requestUpdate();
      };
      return html`<button type="button" @click=${turnPage}>${label}</button>`;
    };
    const page = { start: getPageStart(text, pageIndex), end: getPageStart(text, pageIndex + 1) };
    const content = renderSlice(text, page, excluded, this.#markedRange);
    return html`${keyed(pageIndex, html`<div class="prose text-page" dir="auto" tabindex="0" role="region" aria-label=${words.bodyLabel}>${content}</div>`)}
      ${
        pageCount > 1
          ? html`<div class="row">
              ${renderPageButton(words.firstPage, 0)}${renderPageButton(words.previousPage, pageIndex - 1)}${renderPageButton(words.nextPage, pageIndex + 1)}${renderPageButton(words.lastPage, pageCount - 1)}
              <span class="note" role="status">${words.pagePosition(pageIndex + 1, pageCount)}</span>
            </div>`
          : nothing
      }`;
  }

  #renderEditor(text: TextRecord): Markup {
    const { store } = this.#context;
    const { id, title } = text;
    const handleInput = (event: Event): void => {
      const body = getInputValue(event);
      // Unlike in a paste box, an emptied text keeps its labels.
      const clearingEdit = { description: messages.history.edited(title), update: [{ id, text: "" }] };
      store.session.edit(body ? createTextInputEdit(store.state, { ...text, text: body }) : clearingEdit);
    };
    return html`<textarea class="paste text-page" aria-label=${words.bodyLabel} dir="auto" spellcheck="false" .value=${live(text.text.replace(/\r\n?/g, "\n"))} @input=${handleInput}></textarea>`;
  }

  #renderTools({ id, title, text }: TextRecord): Markup {
    const { store } = this.#context;
    const toggleEditing = (): void => {
      this.#isEditing = !this.#isEditing;
      store.requestUpdate();
    };
    const remove = (event: Event): void => {
      closeDialog(event);
      store.session.edit({
        description: messages.history.removedText(title),
        remove: [id],
        isDestructive: true,
      });
    };
    return html`<div class="row links">
      ${text.length <= MAX_EDITABLE_LENGTH || this.#isEditing ? renderLinkButton(this.#isEditing ? words.stopEditing : words.startEditing, toggleEditing) : nothing}
      <button type="button" class="link" @click=${remove}>${words.remove}</button>
    </div>`;
  }
}
