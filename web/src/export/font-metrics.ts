// Text widths where there is no canvas to measure them.
import { FONT_SIZE } from "../charts/marks.ts";

/** The advance widths of U+0020 to U+007E in Helvetica and Arial, in thousandths of an em. */
const ASCII_WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556,
  556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278,
  500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469,
  556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500,
  278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/** The widths of other characters, by class. They are high estimates, so that labels don't overlap. */
const ESTIMATED_WIDTHS: [characters: RegExp, width: number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[‘’“”]/u, 333],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u30ff\uff00-\uff60—…]/u, 1000],
  [/\p{Extended_Pictographic}/u, 1300],
  [/\p{Lu}/u, 800],
];
const DEFAULT_WIDTH = 650;

function getCharacterWidth(character: string): number {
  // Decomposing an accented Latin letter gives its base letter, which has the same width.
  const asciiWidth = ASCII_WIDTHS[character.normalize("NFD").charCodeAt(0) - 0x20];
  return (
    asciiWidth ?? ESTIMATED_WIDTHS.find(([characters]) => characters.test(character))?.[1] ?? DEFAULT_WIDTH
  );
}

/** The width of `text` in pixels, in the print font. */
export function estimateTextWidth(text: string): number {
  return ([...text].reduce((width, character) => width + getCharacterWidth(character), 0) * FONT_SIZE) / 1000;
}
