import { html, nothing } from "lit";
import { formatProbability, joinSentences } from "../i18n/format.ts";
import { messages } from "../i18n/index.ts";
import type { Advice, Report, TextResult } from "../protocol/types.ts";
import type { StudyStore } from "../state/study-store.ts";
import { type Markup, renderLinkButton } from "../ui/controls.ts";
import { type Bar, type BarGroup, listBarGroups } from "../ui/verdict-bars.ts";
import {
  describeAdvice,
  describeAssumption,
  describeValidation,
  describeVerdict,
} from "../ui/verdict-text.ts";

const EXPANDED_BAR_COUNT = 4;

function renderBarRow({ name, probability, color }: Bar): Markup {
  return html`<tr>
    <th scope="row"><bdi>${name}</bdi></th>
    <td class="bar" aria-hidden="true"><svg><rect class="track" width="100%" height="100%" /><rect width="${(probability * 100).toFixed(2)}%" height="100%" fill=${color} /></svg></td>
    <td class="number">${formatProbability(probability)}</td>
  </tr>`;
}

function renderBarGroup({ kind, condition, bars }: BarGroup): Markup {
  const { barsLabels, moreBars, moreBarsLabel } = messages.results;
  const expandedCount = bars.length > EXPANDED_BAR_COUNT + 1 ? EXPANDED_BAR_COUNT : bars.length;
  const collapsedBars = bars.slice(expandedCount);
  return html`<table class="bars" data-kind=${kind} aria-label=${condition ? nothing : barsLabels[kind]}>
      ${condition ? html`<caption>${condition}</caption>` : nothing}
      ${bars.slice(0, expandedCount).map(renderBarRow)}
    </table>
    ${
      collapsedBars.length > 0
        ? html`<details class="rest"><summary class="note">${moreBars(collapsedBars.length)}</summary><table class="bars" aria-label=${moreBarsLabel}>${collapsedBars.map(renderBarRow)}</table></details>`
        : nothing
    }`;
}

interface VerdictOptions {
  /** The kinds of advice that the user can act on. By default, all. */
  allowedAdvice?: Advice[];
  /** Rendered below the bars. */
  control?: Markup;
  onShowMixedPassages?(): void;
}

/** The two answers, each with its bars; then the likelihood ratio, the advice, the validation and the assumptions. */
export function renderVerdictBody(
  store: StudyStore,
  report: Report,
  result: TextResult,
  { allowedAdvice, control, onShowMixedPassages }: VerdictOptions,
): Markup {
  const answers = describeVerdict(report, result);
  const mixedLink =
    result.mixed && onShowMixedPassages
      ? renderLinkButton(messages.results.showMixedPassages, onShowMixedPassages)
      : nothing;
  const opening = html`<p class="sentence">${answers.headline}</p>
    ${answers.qualification ? html`<p class="qualification">${answers.qualification} ${mixedLink}</p>` : nothing}`;
  if (result.verdict === "not-comparable") return opening;
  const groups = listBarGroups(report, result, store.colors.getColor);
  const renderAnswer = (text?: string): Markup => (text ? html`<p class="answer">${text}</p>` : nothing);
  const figures = html`${groups.map(
    (group) =>
      html`${renderAnswer(group.kind === "candidates" ? answers.nearest : answers.someoneElse)}${renderBarGroup(group)}`,
  )}
  ${groups.length === 1 ? renderAnswer(answers.someoneElse) : nothing}`;
  const details = joinSentences(answers.ratio, describeAdvice(result, allowedAdvice));
  const unit = store.getLengthUnit((result.parts ?? [result]).map(({ id }) => id));
  // The probabilities assume one author, so for a mixed text they start collapsed.
  return html`${opening}
    ${result.mixed ? html`<details class="rest"><summary class="note">${messages.verdict.wholeTextFigures}</summary>${figures}</details>` : figures}
    ${control}
    ${details ? html`<p class="qualification">${details}</p>` : nothing}
    <p class="trust">${describeValidation(report, result, unit)} ${describeAssumption(report, result)}</p>`;
}
