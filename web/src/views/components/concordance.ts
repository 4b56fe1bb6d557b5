import { css, html, nothing, type TemplateResult } from "lit";
import type { GetAuthorColor } from "../../charts/marks.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import type { Concordance, ConcordanceLine } from "../../protocol/types.ts";
import type { ViewContext } from "../../state/context.ts";
import { renderLinkButton } from "../../ui/controls.ts";
import { renderSwatch } from "../../ui/theme.ts";

const { concordance: labels } = deferredMessages.evidence;

export const concordanceStyles = css`
  .concordance { container-type: inline-size; margin: 0.4em 0; padding: 0; list-style: none; }
  .concordance li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1em; padding: 0.15em 0; overflow-wrap: anywhere; }
  .concordance .source { flex: 0 1 9em; }
  .concordance .line { flex: 1 1 20em; min-width: 0; font-family: var(--serif); }
  h4 .note { margin-inline-start: 0.4em; font-family: var(--sans); }
  /* In a wide container the hits align in a column, and the context is clipped at both ends. */
  @container (width > 44em) {
    .concordance .line { display: grid; grid-template-columns: 1fr 1.2fr; white-space: pre; }
    .concordance .line > span { overflow: hidden; text-overflow: ellipsis; }
    .concordance .before { display: flex; justify-content: end; mask-image: linear-gradient(to right, transparent, #000 2em); }
    .concordance .line:dir(rtl) .before { mask-image: linear-gradient(to left, transparent, #000 2em); }
  }
`;

function describeUses({ count, lines }: Pick<Concordance, "count" | "lines">): string {
  if (count === 0) return labels.unused;
  return lines.length < count ? labels.sampledUses(count, lines.length) : labels.uses(count);
}

/** A feature in one author's texts. With `openText`, each line's title opens its text at that line. */
export function renderConcordance(
  concordance: Pick<Concordance, "author" | "count" | "lines">,
  getAuthorColor: GetAuthorColor,
  openText?: ViewContext["openText"],
): TemplateResult {
  const { author, lines } = concordance;
  const renderLine = ({ id, title, start, end, before, hit, after }: ConcordanceLine): TemplateResult => {
    const source = html`<bdi>${title}</bdi>`;
    return html`<li>
      <span class="source note">${openText ? renderLinkButton(source, () => openText(id, { start, end })) : source}</span>
      <span class="line" dir="auto"><span class="before">…${before}</span><span class="after"><strong>${hit}</strong>${after}…</span></span>
    </li>`;
  };
  return html`<h4>
      ${renderSwatch(getAuthorColor(author))}<bdi>${author}</bdi>
      <span class="note">${describeUses(concordance)}</span>
    </h4>
    ${lines.length > 0 ? html`<ul class="concordance">${lines.map(renderLine)}</ul>` : nothing}`;
}
