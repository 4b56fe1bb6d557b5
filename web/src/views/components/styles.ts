import { css } from "lit";

export const viewStyles = css`
  section + section { margin-top: 2.25em; }
  h3, h4 { overflow-wrap: anywhere; }
  h4 { margin-top: 1.2em; font-size: 1.05em; }
  p { overflow-wrap: anywhere; }
  dfn { font-style: italic; }
  .lead { font: 1.125em / 1.5 var(--serif); }
  .controls { display: flex; flex-wrap: wrap; align-items: center; gap: 0.6em 1.25em; margin: 0.9em 0; }
  .controls label { display: flex; align-items: center; gap: 0.5em; min-width: 0; max-width: 100%; font-size: 0.875em; }
  .controls select { min-width: 0; max-width: 18em; text-overflow: ellipsis; }
  input[type="number"] { width: 6.5em; }
  input[type="range"] { flex: 1; min-width: 5em; padding: 0; border: 0; background: none; }
  .stepper { flex-wrap: nowrap; gap: 0.75em; }
  button[aria-disabled="true"] { opacity: 0.5; cursor: default; }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr));
    gap: 2.25em 3em;
    align-items: start;
  }
  .columns > * { min-width: 0; }
  .columns > section + section { margin-top: 0; }
  section + .columns, .columns + section, .columns + .columns { margin-top: 2.25em; }
  .query-status { display: flex; flex-wrap: wrap; align-items: center; gap: 0.75em; }
  /* Overlays the previous value, so that a refresh causes no layout shift. */
  .refresh-status { position: relative; }
  .refresh-status .query-status { position: absolute; z-index: 1; inset: 0 0 auto auto; padding: 0.3em 0.6em; background: var(--background); }
  progress { accent-color: var(--accent); }
  /* Delays the progress bar, so that it does not flash during a fast query. */
  .automatic { animation: delayed-appearance 0.3s step-end; }
  @keyframes delayed-appearance { from { visibility: hidden; } }
`;
