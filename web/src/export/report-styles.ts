import { PRINT_PALETTE } from "./svg-file.ts";

export const REPORT_STYLES = `
body { max-width: 720px; margin: 3em auto; padding: 0 1em; background: ${PRINT_PALETTE.background}; color: ${PRINT_PALETTE.foreground};
  font: 16px / 1.5 "Iowan Old Style", "Palatino Linotype", Palatino, Charter, Georgia, serif; overflow-wrap: break-word; }
h1, h2, h3 { font-weight: 400; line-height: 1.25; break-after: avoid; }
h1 { margin: 0.2em 0; font-size: 1.9em; }
h2 { margin-top: 2em; padding-bottom: 0.2em; border-bottom: 1px solid; font-size: 1.35em; }
h3 { margin: 0 0 0.6em; font-size: 1.05em; font-style: italic; }
figure { margin: 2em 0; break-inside: avoid; }
figure > svg { display: block; max-width: 100%; height: auto; overflow: visible; }
figcaption, .note, small { color: #5c564d; font-size: 0.85em; }
figcaption { margin-top: 0.6em; }
.lead { font-size: 1.25em; }
.notice-line { display: block; margin: 0.2em 0; font-style: italic; overflow-wrap: anywhere; }
.notice { padding-left: 0.75em; border-left: 2px solid ${PRINT_PALETTE.accent}; font-size: 0.9em; }
table { margin: 1em 0; border-block: 1px solid; border-collapse: collapse; font: 13px / 1.4 Arial, Helvetica, sans-serif; }
th, td { padding: 0.3em 0.6em; font-weight: 400; text-align: start; vertical-align: baseline; }
thead th { border-bottom: 1px solid #bbb; }
tr, table:not(:has(tr:nth-child(12))) { break-inside: avoid; }
small { display: block; }
.number { font-variant-numeric: tabular-nums; text-align: end; }
td.number { white-space: nowrap; }
td.number small { white-space: normal; }
.scroll { position: relative; overflow-x: auto; }
.swatch { width: 0.65em; height: 0.65em; margin-inline-end: 0.45em; }
.bar { width: 6em; height: 0.8em; }
.checksums :is(td, th) { padding-block: 0.15em; }
.checksums td:last-child { font: 10.5px ui-monospace, monospace; overflow-wrap: anywhere; }
.references { padding: 0; font-size: 0.9em; list-style: none; }
.references li { margin: 0.3em 0; padding-left: 1.5em; text-indent: -1.5em; }
details { overflow-x: auto; font-size: 0.85em; }
.visually-hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
@media print {
  body { max-width: none; margin: 0; padding: 0; font-size: 11pt; }
  .scroll { overflow: visible; }
  figure > svg { max-height: 22.5cm; }
  details:not([open]) { display: none; }
}
@page { margin: 2cm; }
`;
