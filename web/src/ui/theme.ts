import { css, html, type TemplateResult } from "lit";

/**
 * Resolves the public `--publius-*` properties into the short names that all styles use.
 * They are declared on an inner element, which the host page's selectors cannot match.
 */
export const themeStyles = css`
  .publius {
    all: initial;
    color-scheme: inherit;
    direction: ltr;
    display: block;
    visibility: inherit;

    --foreground: var(--publius-text, light-dark(#23201c, #e9e4da));
    --muted: var(--publius-muted, light-dark(#655f55, #aaa395));
    --background: var(--publius-background, light-dark(#fbf9f4, #1b1a18));
    --surface: var(--publius-surface, light-dark(#fffefb, #232220));
    --border: var(--publius-border, light-dark(#ddd6c8, #403d37));
    --accent: var(--publius-accent, light-dark(#8a2b22, #e9a08c));
    --serif: var(--publius-serif, "Iowan Old Style", "Palatino Linotype", Palatino, P052, Charter, "Bitstream Charter",
      "Sitka Text", Georgia, serif);
    --sans: var(--publius-font, system-ui, sans-serif);
    --radius: var(--publius-radius, 3px);
    --highlight: color-mix(in srgb, var(--foreground) 5%, transparent);
    --control-border: color-mix(in srgb, var(--muted) 70%, var(--background));

    background: var(--background);
    color: var(--foreground);
    font: var(--publius-font-size, medium) / 1.5 var(--sans);
  }
`;

/** Typography, buttons, fields and tables. Sizes are in em, because the host page controls rem. */
export const baseStyles = css`
  :host { display: block; }
  :host([hidden]), [hidden] { display: none !important; }
  *, ::before, ::after { box-sizing: border-box; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

  h1, h2, h3, h4 { margin: 0; font-family: var(--serif); font-weight: 400; line-height: 1.25; }
  h2 { font-size: 1.35em; }
  h3 { font-size: 1.2em; }
  p { margin: 0.6em 0; max-width: 44em; }
  a { color: var(--accent); text-underline-offset: 0.18em; }
  figure { margin: 0; }
  .note, figcaption { color: var(--muted); font-size: 0.875em; }
  .prose { font: 1.0625em / 1.65 var(--serif); white-space: pre-wrap; overflow-wrap: anywhere; }
  .notice {
    margin: 0.5em 0;
    padding: 0.15em 0 0.15em 0.75em;
    border-inline-start: 2px solid var(--accent);
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  .notice-line { display: block; margin: 0.2em 0; color: var(--muted); font-family: var(--serif); font-style: italic; }
  .swatch { width: 0.65em; height: 0.65em; margin-inline-end: 0.45em; flex: none; }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  button, input, select, textarea { color: inherit; font: inherit; }
  button {
    padding: 0.35em 0.85em;
    border: 1px solid var(--control-border);
    border-radius: var(--radius);
    background: none;
    font-size: 0.875em;
    cursor: pointer;
  }
  button:hover { background: var(--highlight); }
  button:disabled { opacity: 0.5; cursor: default; }
  button.primary { border-color: var(--accent); background: var(--accent); color: var(--background); }
  button.link {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: inherit;
    text-align: start;
  }
  button.link:hover { text-decoration: underline; text-underline-offset: 0.18em; }
  input, select, textarea {
    max-width: 100%;
    padding: 0.3em 0.5em;
    border: 1px solid var(--control-border);
    border-radius: var(--radius);
    background: var(--surface);
    accent-color: var(--accent);
  }
  ::placeholder { color: var(--muted); opacity: 1; }
  summary { cursor: pointer; }
  summary::marker { color: var(--muted); }

  .scroll { position: relative; max-width: 100%; overflow: auto; }
  table { border-block: 1px solid var(--foreground); border-collapse: collapse; font-size: 0.875em; }
  caption { padding-block: 0.4em; color: var(--muted); text-align: start; }
  th, td { padding: 0.35em 0.75em; font-weight: 400; text-align: start; }
  thead th { border-bottom: 1px solid var(--border); color: var(--muted); vertical-align: bottom; }
  .number { font-variant-numeric: tabular-nums; text-align: end; white-space: nowrap; }
`;

/** A dot in an author's color, rendered before the name. */
export function renderSwatch(color: string): TemplateResult {
  return html`<svg class="swatch" viewBox="0 0 2 2" aria-hidden="true"><circle cx="1" cy="1" r="1" fill=${color} /></svg>`;
}
