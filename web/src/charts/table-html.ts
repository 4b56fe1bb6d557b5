import { css, html, nothing, type TemplateResult } from "lit";
import { renderSwatch } from "../ui/theme.ts";
import type { Cell, RichCell, Table } from "./table.ts";

export const tableStyles = css`
  tbody th, tbody td { vertical-align: baseline; }
  tbody tr + tr > * { border-top: 1px solid color-mix(in srgb, var(--border) 45%, transparent); }
  th, td { overflow-wrap: break-word; max-width: 24em; }
  th:first-child { padding-inline-start: 0.25em; }
  thead .number, .number small { white-space: normal; }
  td small, th small { display: block; color: var(--muted); font-size: 0.875em; }
  .number small { min-width: 9em; }
  .named { display: inline-flex; align-items: baseline; max-width: 100%; }
  .named bdi { min-width: 0; }
  .bar { display: block; width: 100%; min-width: 2em; height: 0.8em; }
  td:has(.bar) { width: 35%; padding-inline: 0; vertical-align: middle; }
  @container (width < 26em) {
    table { font-size: 0.8125em; }
    th, td { padding-inline: 0.25em; }
    thead .swatch { display: none; }
  }
  td button.link, th button.link { min-width: 24px; max-width: 100%; }
`;

function renderBar(length: number, color: string | undefined, text: string): TemplateResult {
  return html`<svg class="bar" viewBox="-1 0 2 1" preserveAspectRatio="none" role="img" aria-label=${text}>
    <rect x=${Math.min(length, 0)} width=${Math.abs(length)} height="1" fill=${color ?? "currentColor"} />
  </svg>`;
}

function renderContent(cell: Cell, onPick?: (value: string) => void): TemplateResult {
  const { text, note, color, bar, strong, pick }: RichCell = typeof cell === "string" ? { text: cell } : cell;
  if (bar !== undefined) return renderBar(bar, color, text);
  let content = html`<bdi>${text}</bdi>`;
  if (strong) content = html`<strong>${content}</strong>`;
  if (onPick && pick !== undefined) {
    content = html`<button class="link" @click=${(): void => onPick(pick)}>${content}</button>`;
  }
  if (color) content = html`<span class="named">${renderSwatch(color)}${content}</span>`;
  return html`${content}${note ? html` <small>${note}</small>` : nothing}`;
}

export function renderTable(
  { caption, columns, rows }: Table,
  onPick?: (value: string) => void,
): TemplateResult {
  const getClass = (index: number): string | typeof nothing => (columns[index].numeric ? "number" : nothing);
  const renderCell = (cell: Cell, index: number): TemplateResult =>
    index === 0
      ? html`<th scope="row" class=${getClass(0)}>${renderContent(cell, onPick)}</th>`
      : html`<td class=${getClass(index)}>${renderContent(cell, onPick)}</td>`;
  return html`<table>
    <caption class="visually-hidden">${caption}</caption>
    <thead><tr>${columns.map(({ name }, index) => html`<th scope="col" class=${getClass(index)}>${renderContent(name)}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(renderCell)}</tr>`)}</tbody>
  </table>`;
}
