/** In UTF-16 code units: enough for an essay, and few enough to lay out in one frame. */
const PAGE_LENGTH = 20_000;
/** How far a page may exceed `PAGE_LENGTH` to end at a break. */
const MAX_OVERRUN = 2_000;
/** In order of preference: a paragraph break, a line break, a space, any code point boundary. */
const BREAK_PATTERNS = [/\n\s*\n/, /\n/, /\s/, /[^\udc00-\udfff]/];

/** UTF-16 offsets into the text with this id. */
export interface TextRange {
  id: string;
  start: number;
  end: number;
}

function findBreak(text: string, offset: number): number {
  const lookahead = text.slice(offset, offset + MAX_OVERRUN);
  return (
    offset + (BREAK_PATTERNS.map((pattern) => lookahead.search(pattern)).find((index) => index >= 0) ?? 0)
  );
}

export function paginateRange({ id, start, end }: TextRange, text: string): TextRange[] {
  const pages: TextRange[] = [];
  let pageStart = start;
  while (end - pageStart > PAGE_LENGTH + MAX_OVERRUN) {
    const pageEnd = findBreak(text, pageStart + PAGE_LENGTH);
    pages.push({ id, start: pageStart, end: pageEnd });
    pageStart = pageEnd;
  }
  return [...pages, { id, start: pageStart, end }];
}
