import { css } from "lit";
import { dialogStyles } from "../ui/dialog.ts";

const layoutStyles = css`
  :host { min-width: 0; max-width: 100%; }
  /* A size container has no intrinsic width, and would collapse in a shrink-to-fit host. */
  .publius { position: relative; container-type: inline-size; contain-intrinsic-inline-size: 44em; }
  .workbench { padding: 1.5em clamp(1em, 4cqi, 2.5em) 2.5em; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 0.75em; margin-top: 0.6em; }
  .links { gap: 0.15em 1.4em; font-size: 0.875em; }
  .links .note { font-size: 1em; }
  .links [aria-current="true"] { color: var(--foreground); text-decoration: underline; text-underline-offset: 0.18em; }
  .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 21em), 1fr)); gap: 1.5em 3em; }
  .columns > * { min-width: 0; }

  .masthead { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0.25em 2em; }
  .tools { display: flex; flex-wrap: wrap; align-items: center; margin-inline: -0.55em; font-size: 0.875em; }
  .tool { padding: 0.35em 0.55em; border: 0; border-radius: var(--radius); color: var(--foreground); font-size: 1em; text-decoration: none; }
  .tool:hover { background: var(--highlight); }
  .tool:disabled { background: none; }
  .lede { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0.25em 2em; margin: 0.6em 0 1.5em; }
  .lede p { margin: 0; font-family: var(--serif); }
  .lede p span { color: var(--muted); font-style: italic; }
  .examples { gap: 0.5em; margin-top: 0.25em; }
  .examples button { border-color: var(--border); background: var(--surface); color: var(--accent); }
  .examples button:hover, .examples [aria-current="true"] { border-color: var(--accent); }
  .study-line { max-width: 52em; margin: -0.5em 0 1.5em; color: var(--muted); font-family: var(--serif); }

  .problem { margin: 1em 0; padding: 0.3em 1em; border-inline-start: 3px solid var(--accent); background: var(--highlight); overflow-wrap: anywhere; }
  .problem .row { margin: 0 0 0.5em; }
  .publius > .problem { margin: 0; }
  .dock { position: sticky; bottom: 0; z-index: 1; display: flex; flex-direction: column; align-items: center; justify-content: end; height: 0; padding-inline: 1em; }
  .dock > * { flex: none; max-width: 100%; }
  .toast, .progress {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em 1.25em;
    max-height: 50vh;
    margin-bottom: 1em;
    padding: 0.6em 1.1em;
    overflow: auto;
    border: 1px solid var(--control-border);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0.3em 1.2em #0002;
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  .toast .notice, .toast .field, .toast form button { font-size: 1em; }
  .toast > div { min-width: 0; }
  .toast form { max-width: 24em; }
  progress { accent-color: var(--accent); }
  /* Hidden at first, so that fast work shows no flash of progress. */
  .late { animation: hidden-at-first 0.4s step-end; }
  @keyframes hidden-at-first { from { visibility: hidden; } }
`;

const formStyles = css`
  .fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5em), 1fr)); grid-auto-flow: dense; align-items: end; gap: 0 1em; }
  .field { display: flex; flex-direction: column; gap: 0.2em; min-width: 0; margin: 0.5em 0; font-size: 0.875em; }
  .field > span { color: var(--muted); }
  .field > :is(input, select) { height: 2.3em; }
  .check { display: flex; align-items: center; gap: 0.6em; width: fit-content; min-height: 24px; margin: 0.5em 0; font-size: 0.875em; cursor: pointer; }
  input[type="checkbox"] { flex: none; width: 1.1em; height: 1.1em; margin: 0; }
  textarea { resize: vertical; }
  .paste { display: block; width: 100%; height: 6.5em; padding: 0.6em 0.75em; font: 1em / 1.5 var(--serif); }
  .paste::placeholder { font-style: italic; }
  .paste:focus-visible { outline-offset: -1px; }
  .long-paste { padding: 0 0.75em; border: 1px solid var(--control-border); border-radius: var(--radius); background: var(--surface); }
  /* Safari on a phone zooms in on any smaller field. */
  @media (pointer: coarse) {
    .field > :is(input, select, textarea), .author-tools > input, .label { font-size: max(1em, 16px); }
  }
  .field-error { grid-column: 1 / -1; margin-top: 0; }
  [aria-invalid="true"] { border-color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent); }
  .field-note { margin-top: -0.2em; }

  #settings { margin-top: 1.25em; }
  #settings > summary, #certainty > summary, .inner > summary { width: fit-content; padding-block: 0.2em; color: var(--muted); font-size: 0.875em; }
  #settings .columns { margin: 0.75em 0; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  legend { width: 100%; padding: 0 0 0.2em; border-bottom: 1px solid var(--border); font: 1.1em var(--serif); }

  ${dialogStyles}
  dialog:has(.text-page) { width: 46em; }
  .text-page { max-height: 48dvh; margin-top: 0.9em; padding: 0.9em 0.5em 0.9em 0; overflow: auto; border-block: 1px solid var(--border); }
  textarea.text-page { height: 48dvh; padding: 0.75em; }
  del { color: var(--muted); }
  mark { background: color-mix(in srgb, var(--accent) 22%, transparent); color: inherit; }
  .encoding { max-width: 14em; }
  #published { max-height: 14em; }
  #published table { width: 100%; }
  #published :is(th, td) { padding-block: 0.15em; overflow-wrap: anywhere; }
  dialog:has(.studies) { width: 36em; }
  .studies { margin: 0.75em 0; padding: 0; list-style: none; }
  .studies li { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0 1.5em; padding: 0.5em 0; border-top: 1px solid var(--border); }
  .studies .row { margin: 0; }
  .studies [role="alert"] > span { width: 100%; }
  .study-entry { display: flex; flex: 1 1 14em; flex-direction: column; align-items: start; min-width: 0; }
  .study-entry > :first-child { font: 1.0625em / 1.4 var(--serif); overflow-wrap: anywhere; }
  .study-name[aria-current="true"] { color: var(--foreground); font-weight: 700; }
  .code { width: 100%; font: 0.8125em / 1.5 ui-monospace, monospace; }
`;

const panelStyles = css`
  .panel { display: flex; flex-direction: column; border-top: 1px solid var(--foreground); }
  .panel > header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 1em; padding: 0.65em 0 0.5em; }
  .panel h2 { font-size: 1.2em; }
  .panel > p { margin-block: 0.3em 0; }
  .row-end { margin-inline-start: auto; }
  #question { flex: 1 1 auto; height: 4.75em; max-height: 24em; }
  .group + #question, .group + .long-paste { margin-top: 0.3em; }
  [data-dropping] { outline: 2px dashed var(--accent); outline-offset: 4px; background: var(--highlight); }
  [data-dropping][data-author] { position: relative; }
  [data-dropping][data-author]::after {
    content: attr(data-dropping);
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: var(--background);
    color: var(--accent);
    pointer-events: none;
  }

  .group { border-top: 1px solid var(--border); }
  .group > details > summary { display: flex; align-items: baseline; gap: 0.75em; padding: 0.4em 0; list-style: none; }
  .group > details > summary::-webkit-details-marker { display: none; }
  .group > details > summary::after {
    content: "";
    flex: none;
    align-self: center;
    width: 0.4em;
    height: 0.4em;
    margin-inline-end: 0.2em;
    border: solid var(--muted);
    border-width: 1px 1px 0 0;
    rotate: 45deg;
  }
  .group > details[open] > summary::after { rotate: 135deg; }
  .group > details > summary:hover .group-name { color: var(--accent); }
  .group-name { flex: 1; min-width: 0; font: 1.0625em / 1.4 var(--serif); overflow-wrap: anywhere; }
  summary > .note { font-variant-numeric: tabular-nums; text-align: end; }
  .attention { color: var(--accent); }
  .group-body { padding: 0 0 0.5em 1.15em; }
  .group-body > p:first-child { margin-top: 0; }
  .author-tools { margin-top: 0; }
  .author-tools > input, .label { font-size: 0.875em; }
  .text-entry > :is(.notice, div) { width: 100%; }
  #inferred-authors { margin: 0 0 0.75em; }
  #inferred-authors :is(p, .row) { margin: 0; column-gap: 1.5em; }
  #inferred-authors ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 14em), 1fr)); gap: 0 1.5em; margin: 0.2em 0; padding: 0; list-style: none; }
  #inferred-authors li > bdi { margin-inline-end: 0.4em; font: 1.1em var(--serif); }
  .notices > summary { width: fit-content; margin-top: 0; }
  .texts { margin: 0.5em 0 0; padding: 0; list-style: none; }
  .texts li { display: flex; align-items: baseline; gap: 0.7em; padding: 0.25em 0; }
  .texts input[type="checkbox"] { font-size: 0.875em; translate: 0 0.15em; }
  .text-entry { display: flex; flex: 1; flex-wrap: wrap; align-items: baseline; gap: 0 0.75em; min-width: 0; }
  .text-entry button { font-family: var(--serif); overflow-wrap: anywhere; }
  .text-entry .note { font-size: 0.8125em; }
  .preview { width: 100%; overflow: hidden; color: var(--muted); font: italic 0.875em / 1.5 var(--serif); text-overflow: ellipsis; white-space: nowrap; }
  .label { width: 8.5em; }
  .actions { padding: 0.3em 0.9em 0.9em; border: 1px solid var(--border); background: var(--surface); }

  .card { margin-bottom: 0.6em; }
  .card-head { display: flex; align-items: center; gap: 0 0.5em; margin-bottom: 0.3em; }
  .card-head .swatch { margin: 0; }
  .card-head input { flex: 1; min-width: 0; padding: 0.15em 0.1em; border-width: 0 0 1px; border-style: dotted; border-radius: 0; background: none; font: 1.0625em var(--serif); }
  .card-foot { margin: 0; text-align: end; }
  .card-head .note { white-space: nowrap; }
`;

const resultStyles = css`
  .workbench #results { margin-top: 1.25em; scroll-margin-top: 0.5em; }
  [role="tablist"] { display: flex; flex-wrap: wrap; gap: 0 clamp(1.1em, 3cqi, 2em); border-bottom: 1px solid var(--border); }
  [role="tab"] { margin-bottom: -1px; padding: 0.55em 0; border: 0; border-bottom: 2px solid transparent; border-radius: 0; color: var(--muted); font-size: 0.9375em; }
  [role="tab"]:hover { background: none; color: var(--foreground); }
  [role="tab"][aria-selected="true"] { border-color: var(--accent); color: var(--foreground); }
  [role="tabpanel"] { padding-top: 1.5em; }
  /* A stale result fades, unless the next arrives within the delay. */
  [aria-busy="true"] > #view:not(:has(> .next-step)) { opacity: 0.35; transition: opacity 0.2s 0.3s; }
  .text-menu .field { flex-direction: row; align-items: center; gap: 0.6em; margin: 0 0 1.25em; }
  .text-menu select { min-width: 0; max-width: 24em; }
  .text-menu span { flex: none; }
  .next-step { color: var(--muted); font: italic 1.25em / 1.4 var(--serif); }
  .primer { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr)); gap: 1em 3em; margin: 0; padding: 1.5em 0 0; border-top: 1px solid var(--border); list-style: none; }
  .primer h3 { font-size: 1.0625em; font-style: italic; }
  .primer p { margin: 0.4em 0 0; color: var(--muted); font: 0.9375em / 1.55 var(--serif); }

  .verdict-layout { display: flex; flex-wrap: wrap; align-items: start; gap: 2em 3em; }
  #verdict { flex: 1 1 21em; min-width: 0; max-width: 42em; scroll-margin: 1em; }
  .sentence { margin: 0; font: clamp(1.4em, 4.5cqi, 1.85em) / 1.25 var(--serif); overflow-wrap: anywhere; text-wrap: balance; }
  .answer { margin: 0.9em 0 0; font: 1.25em / 1.3 var(--serif); overflow-wrap: anywhere; }
  .qualification { font: 1.0625em / 1.5 var(--serif); }
  .bars { width: 100%; margin: 1em 0 0.6em; border: 0; font-size: 1em; table-layout: fixed; }
  .answer + .bars { margin-top: 0.3em; }
  .bars caption { padding: 0; font-size: 0.875em; }
  .bars[data-kind="someoneElse"] th { font-style: italic; }
  .bars :is(th, td) { padding: 0.25em 0; }
  .bars th { width: 32%; padding-inline-end: 0.75em; font: 1.0625em / 1.25 var(--serif); overflow-wrap: anywhere; }
  .bars .number { width: 3.4em; font: 1.0625em / 1.25 var(--serif); font-variant-numeric: lining-nums tabular-nums; }
  .bar svg { display: block; width: 100%; height: 0.7em; }
  .track { fill: color-mix(in srgb, var(--foreground) 7%, transparent); }
  .rest .bars { margin-top: 0.3em; }
  .trust { margin-top: 1em; color: var(--muted); font: 1em / 1.5 var(--serif); }
  .overview { flex: 1 1 21em; min-width: 0; }
  .overview table { width: 100%; }
  .overview caption { padding-top: 0; }
  .overview tbody :is(th, td) { padding-block: 0.1em; overflow-wrap: anywhere; }
  .overview tbody th { min-width: 5em; }
  .overview tr > :nth-child(2) { position: relative; padding-inline-start: 1.5em; }
  .overview tbody .swatch { position: absolute; inset-inline-start: 0.4em; margin-top: 0.45em; }
  .overview tbody tr { cursor: pointer; }
  .overview tbody tr:hover, .selected { background: var(--highlight); }
  .selected { box-shadow: inset 2px 0 var(--accent); }
  .part th { padding-inline-start: 2em; }
  .overview tbody .number { white-space: nowrap; }
  .overview thead .number { white-space: normal; }
  .overview thead th { vertical-align: bottom; }
  .uncertain { color: var(--muted); font-style: italic; }
  #certainty { margin-top: 1.75em; padding-top: 0.5em; border-top: 1px solid var(--border); }
  #certainty[open] > summary { margin-bottom: 1em; }

  @container (width >= 52em) {
    .verdict-layout > #verdict:not(:only-child) { position: sticky; top: 1em; }
  }
  @container (width < 30em) {
    .overview :is(th, td) { padding-inline: 0.4em; }
    .overview tr > :nth-child(2) { padding-inline: 1em 0; }
    .overview tbody .swatch { inset-inline-start: 0; }
    .overview thead .number { width: 3.9em; }
    .overview tbody th { min-width: 4.2em; }
    .overview .part th { padding-inline-start: 1.2em; }
    .group-body { padding-inline-start: 0; }
    .tool:disabled { display: none; }
    .tools { margin-inline: -0.4em; font-size: 0.8125em; }
    .tool { padding-inline: 0.4em; }
    .examples > .note { width: 100%; }
    .examples button { flex: auto; padding: 0.6em 0.4em; }
    [role="tablist"] { column-gap: 1em; }
    [role="tab"] { font-size: 0.875em; }
  }
`;

const askStyles = css`
  .ask { padding: 1.25em clamp(1em, 4cqi, 1.75em); border: 1px solid var(--border); border-radius: var(--radius); }
  .ask .title { margin: 0; font: 1.35em / 1.25 var(--serif); }
  .candidates { display: flex; flex-wrap: wrap; gap: 0.1em 1.25em; margin: 0.5em 0 0.8em; padding: 0; list-style: none; }
  ul.candidates { font-family: var(--serif); }
  .ask #question { height: 8.5em; max-height: none; }
  .ask .links { column-gap: 0.9em; }
  .ask > .note:last-of-type { margin-bottom: 0; }
  .ask #verdict { max-width: none; margin: 1.1em 0 1.5em; padding-top: 1.1em; border-top: 1px solid var(--border); }
  .ask .sentence { font-size: 1.4em; }
`;

export const styles = [layoutStyles, formStyles, panelStyles, resultStyles, askStyles];
