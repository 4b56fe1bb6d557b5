import { css } from "lit";

export const exploreStyles = css`
  .sections { gap: 0.4em; margin-top: 0; }
  .sections [aria-pressed="true"] { border-color: var(--foreground); background: var(--foreground); color: var(--background); }
  .counting { margin-block: 0.4em; padding-block: 0.5em; background: var(--background); }
  .slider { display: flex; flex: 1 1 24em; flex-wrap: wrap; align-items: center; gap: 0.4em 0.75em; }
  .slider input[type="range"] { min-width: 10em; min-height: 24px; }
  .compact { gap: 0.6em 0.9em; }
  .compact input[type="number"] { width: 5.2em; }
  .controls:not(:has(*)) { display: none; }
  .explanation { max-width: none; font-family: var(--serif); }
  .note-details > summary { width: fit-content; min-height: 24px; color: var(--accent); font-size: 0.875em; }
  .note-details + .columns, .explanation + .columns { margin-top: 1.25em; }
  .metadata + h3, .sections + h3 { margin-top: 0.75em; }
  .notices > summary { width: fit-content; min-height: 24px; }
  publius-figure + h3 { margin-top: 1.6em; }
  .filter { max-height: 12em; padding: 3px; overflow: auto; }
  dialog { width: 46em; }
  .text-links { display: flex; flex-wrap: wrap; gap: 0 1.25em; margin: 0.75em 0; padding: 0; list-style: none; overflow-wrap: anywhere; }
  .word-lists { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr)); gap: 0 1.5em; }
  .boundaries { padding: 0; list-style: none; }
  .boundaries p { margin-top: 0.1em; font-family: var(--serif); }
  .boundaries strong { color: var(--accent); }
  /* The slider stays in view above a tall tree, where the screen has room for it. */
  @media (width > 50em) and (height > 35em) {
    .counting { position: sticky; z-index: 2; top: 0; border-bottom: 1px solid var(--border); }
    .columns :is(button, select, input, h3, publius-figure) { scroll-margin-top: 4em; }
  }
`;
