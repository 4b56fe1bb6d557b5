import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { createFeaturesChart, describeSide, getSides, type Side } from "../charts/features.ts";
import { getFileIds, getResultUnit, selectUsedTexts } from "../export/selectors.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { joinSentences } from "../i18n/format.ts";
import type { Concordance, Explanation, Passage, TextResult } from "../protocol/types.ts";
import { type Markup, renderSelect } from "../ui/controls.ts";
import { concordanceStyles, renderConcordance } from "./components/concordance.ts";
import type { PickEvent } from "./components/data-table.ts";
import "./components/data-table.ts";
import "./components/save-chart.ts";
import {
  type Highlight,
  highlightStyles,
  renderHighlight,
  type TextViewer,
  type ViewerContent,
} from "./components/text-viewer.ts";
import { renderMissingResult, renderSomeoneElseCaveat, View } from "./view.ts";

const { evidence: labels } = deferredMessages;

/** Weaker passages are not highlighted, or the whole text would be. */
const MIN_HIGHLIGHTED_PULL = 0.25;
const COMPACT_FEATURE_COUNT = 6;

function createHighlight({ pull, ...range }: Passage, sides: Side[]): Highlight {
  const side = sides[pull > 0 ? 0 : 1];
  const strength = (Math.abs(pull) - MIN_HIGHLIGHTED_PULL) / (1 - MIN_HIGHLIGHTED_PULL);
  return { ...range, color: side.color, strength, dotted: pull < 0, label: describeSide(side) };
}

/** The highlighted passage with the largest pull of the given sign. */
function findStrongestPassage(passages: Passage[], sign: number): Passage | undefined {
  return passages
    .filter(({ pull }) => pull * sign >= MIN_HIGHLIGHTED_PULL)
    .reduce<Passage | undefined>(
      (best, passage) => (best && best.pull * sign >= passage.pull * sign ? best : passage),
      undefined,
    );
}

/** Why the selected text is nearer to one author than to another. */
@customElement("publius-evidence")
export class EvidenceView extends View {
  static override styles = [
    View.styles,
    highlightStyles,
    concordanceStyles,
    css`
      :host { --viewer-height: min(46em, 75vh); }
      :host([compact]) { --viewer-height: 18em; }
      .legend mark { color: var(--foreground); margin-inline-end: 0.75em; }
      .controls + .columns { margin-top: 1.5em; }
    `,
  ];

  /** For ask mode: only the first two candidates, and fewer features. */
  @property({ type: Boolean, reflect: true }) compact = false;
  @state() private authorPair?: [string, string];
  @state() private selectedFeature?: string;
  @query("publius-text-viewer") private viewer!: TextViewer;
  @query(".concordance-heading") private concordanceHeading!: HTMLElement;

  readonly #explanation = this.createQuery(({ study, result }) => {
    const [first, second] = this.authorPair ?? [];
    if (!result || result.verdict === "not-comparable") return null;
    return {
      key: [result.id, first, second],
      run: (options) => study.explain(result.id, first, second, options),
    };
  });

  readonly #concordances = this.createQuery(({ study }) => {
    const [feature, explanation] = [this.selectedFeature, this.#explanation.value];
    if (feature === undefined || !explanation) return null;
    const authors = [explanation.first, explanation.second].filter((author) => author !== null);
    return {
      key: [feature, ...authors],
      run: (options) => Promise.all(authors.map((author) => study.concordance(feature, author, options))),
    };
  });

  /** The ranked authors in order, then the candidates that a truncated ranking omits. */
  #listCandidates(): string[] {
    const { texts, result, report } = this.context;
    const ranked = result?.ranking.map(({ author }) => author) ?? [];
    const known = selectUsedTexts(texts, report?.settings).flatMap(
      ({ role, author }) => (role === "known" && author) || [],
    );
    return [...new Set([...ranked, ...known])];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const previous = changed.get("context");
    if (!previous) return;
    const isSameResult = previous.result?.id === this.context.result?.id;
    if (isSameResult && previous.revision === this.context.revision) return;
    this.selectedFeature = undefined;
    const candidates = this.#listCandidates();
    if (!isSameResult || !this.authorPair?.every((author) => candidates.includes(author)))
      this.authorPair = undefined;
  }

  #renderAuthorSelects(): Markup {
    const candidates = this.#listCandidates();
    if (this.compact || candidates.length < 3) return nothing;
    const options = candidates.map((name) => [name, name] as const);
    // A truncated ranking may omit the runner-up, so the default pair is the engine's.
    const explanation = this.#explanation.value;
    const [first, second] =
      this.authorPair ?? (explanation?.second ? [explanation.first, explanation.second] : candidates);
    const selectPair = (newFirst: string, newSecond: string): void => {
      this.authorPair = newFirst === newSecond ? [second, first] : [newFirst, newSecond];
      this.selectedFeature = undefined;
    };
    return html`<div class="controls">
      ${renderSelect(labels.firstAuthorField, options, first, (author) => selectPair(author, second))}
      ${renderSelect(labels.secondAuthorField, options, second, (author) => selectPair(first, author))}
    </div>`;
  }

  #createViewerContent({ passages }: Explanation, result: TextResult, sides: Side[]): ViewerContent {
    const { texts } = this.context;
    return {
      label: labels.passages.viewerLabel,
      texts,
      ranges: getFileIds(result).map((id) => ({ id, start: 0, end: texts.get(id)?.text.length ?? 0 })),
      highlights: passages
        .filter(({ pull }) => Math.abs(pull) >= MIN_HIGHLIGHTED_PULL)
        .map((passage) => createHighlight(passage, sides)),
    };
  }

  #renderLegendItem(passages: Passage[], sign: number, side: Side): TemplateResult {
    const { goToStrongest, goToStrongestLabel, none } = labels.passages;
    const strongest = findStrongestPassage(passages, sign);
    const label = describeSide(side);
    return html`<div>${renderHighlight(label, { color: side.color, strength: 0.7, dotted: sign < 0, label })}
      ${
        strongest
          ? html`<button class="link" aria-label=${goToStrongestLabel[side.direction](side.author)} @click=${(): unknown => this.viewer.revealHighlight(strongest)}>${goToStrongest}</button>`
          : html`<span class="note">${none}</span>`
      }
    </div>`;
  }

  #renderPassages(explanation: Explanation, result: TextResult): TemplateResult {
    const { first, second, passages } = explanation;
    const { heading, introduction, singleCandidateNote } = labels.passages;
    const sides = getSides(explanation, this.context.getAuthorColor);
    return html`<section>
      <h3>${heading}</h3>
      <p class="note">${joinSentences(introduction, second === null && singleCandidateNote(first))}</p>
      <div class="legend note controls">${this.#renderLegendItem(passages, 1, sides[0])}${this.#renderLegendItem(passages, -1, sides[1])}</div>
      <publius-text-viewer .content=${guard([explanation], () => this.#createViewerContent(explanation, result, sides))}></publius-text-viewer>
    </section>`;
  }

  async #handleFeaturePick({ detail }: PickEvent): Promise<void> {
    this.selectedFeature = detail;
    await this.updateComplete;
    this.concordanceHeading.focus();
  }

  #renderFeatures(explanation: Explanation, { title }: TextResult): TemplateResult {
    const subject = { title, unit: getResultUnit(this.context) };
    const maxFeatures = this.compact ? COMPACT_FEATURE_COUNT : undefined;
    const chart = createFeaturesChart(explanation, subject, this.context.getAuthorColor, maxFeatures);
    const table = html`<p class="note">${joinSentences(chart.caption, labels.features.instructions)}</p>
      <publius-data-table .table=${chart.table} @pick=${this.#handleFeaturePick}></publius-data-table>
      ${this.compact ? nothing : html`<publius-save-chart .chart=${chart}></publius-save-chart>`}`;
    return html`<section>
      <h3>${labels.features.heading}</h3>
      ${explanation.features.length > 0 ? table : html`<p class="note">${labels.features.none}</p>`}
    </section>`;
  }

  #renderConcordances(feature: string): TemplateResult {
    const { getAuthorColor, openText } = this.context;
    const renderAll = (concordances: Concordance[]): unknown =>
      concordances.map((concordance) =>
        renderConcordance(concordance, getAuthorColor, this.compact ? undefined : openText),
      );
    return html`<section>
      <h3 class="concordance-heading" tabindex="-1">${labels.concordance.heading(feature)}</h3>
      ${this.#concordances.render(renderAll)}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { result } = this.context;
    if (!result) return renderMissingResult();
    if (result.verdict === "not-comparable") return html`<p class="note">${labels.notComparable}</p>`;
    const renderExplanation = (explanation: Explanation): TemplateResult =>
      html`<div class="columns">${this.#renderPassages(explanation, result)}${this.#renderFeatures(explanation, result)}</div>
        ${this.selectedFeature === undefined ? nothing : this.#renderConcordances(this.selectedFeature)}`;
    return html`${renderSomeoneElseCaveat(result)}${this.#renderAuthorSelects()}${this.#explanation.render(renderExplanation)}`;
  }
}
