/** Okabe and Ito's palette, at a medium lightness that has contrast on light and dark backgrounds. */
export const AUTHOR_COLORS: readonly string[] = [
  "#3279b7",
  "#d1621f",
  "#169573",
  "#bb6a9e",
  "#ad8a0e",
  "#7468c9",
  "#3f9cbd",
  "#b9485a",
  "#7c8b2f",
  "#9a7353",
];
export const SOMEONE_ELSE_COLOR = "#8b877f";

/** Assigns palette entries, so that an author keeps a color while others are added and removed. */
export class AuthorColors {
  readonly #paletteIndexes = new Map<string, number>();

  update(authors: ReadonlyMap<string, unknown>): void {
    for (const author of this.#paletteIndexes.keys())
      if (!authors.has(author)) this.#paletteIndexes.delete(author);
    const usedIndexes = new Set(this.#paletteIndexes.values());
    let index = 0;
    for (const author of authors.keys()) {
      if (this.#paletteIndexes.has(author)) continue;
      while (usedIndexes.has(index)) index++;
      this.#paletteIndexes.set(author, index++);
    }
  }

  readonly getColor = (author: string): string => {
    const index = this.#paletteIndexes.get(author);
    return index === undefined ? SOMEONE_ELSE_COLOR : AUTHOR_COLORS[index % AUTHOR_COLORS.length];
  };
}
