// Edits to pdf.js's worker module, applied while bundling. The build fails if an update removes a pattern.
import type { Plugin } from "rolldown";
import { BuildError } from "./shell.ts";

const PATCHES: { pattern: string; replacement: string }[] = [
  // pdf.js reorders right-to-left text within each item. That cannot be undone exactly, and it reverses the letters
  // of a ligature such as lam-alef. Return the drawing order and the glyph boundaries instead.
  {
    pattern: "const bidiResult = bidi(text, -1, textChunk.vertical);\n      return {",
    replacement: `const bidiResult = { str: text, dir: textChunk.vertical ? "ttb" : "ltr" };
      return { glyphs: text.length > textChunk.str.length ? textChunk.str.slice() : undefined,`,
  },
  // Expose two properties of marked content (ISO 32000-1, sections 14.9.4 and 14.8.2.2).
  {
    pattern: 'type: "beginMarkedContentProps",',
    replacement: `type: "beginMarkedContentProps",
      actualText: args[1] instanceof Dict && typeof args[1].get("ActualText") === "string"
        ? stringToPDFString(args[1].get("ActualText")) : undefined,
      isPagination: args[1] instanceof Dict && isName(args[1].get("Type"), "Pagination"),`,
  },
  // Start a new item at a smaller step backwards, so that a narrow glyph that is drawn twice can be recognised.
  { pattern: "NEGATIVE_SPACE_FACTOR = -0.2;", replacement: "NEGATIVE_SPACE_FACTOR = -0.15;" },
  // Speed: this product is computed twice per glyph. Written out, it allocates one array instead of two.
  {
    pattern: "return Util.transform(textState.ctm, Util.transform(textState.textMatrix, tsm));",
    replacement: `const m = textState.ctm, t = textState.textMatrix;
      const a = t[0] * tsm[0], b = t[1] * tsm[0], c = t[2] * tsm[3], d = t[3] * tsm[3];
      const e = t[2] * tsm[5] + t[4], f = t[3] * tsm[5] + t[5];
      return [m[0] * a + m[2] * b, m[1] * a + m[3] * b, m[0] * c + m[2] * d, m[1] * c + m[3] * d,
        m[0] * e + m[2] * f + m[4], m[1] * e + m[3] * f + m[5]];`,
  },
  // Speed: unpack the Brotli dictionary on first use instead of on load.
  {
    pattern: "let BrotliDecode = makeBrotliDecode();",
    replacement:
      "let brotliDecoder; const BrotliDecode = (...args) => (brotliDecoder ??= makeBrotliDecode())(...args);",
  },
];

export const pdfJsPatches: Plugin = {
  name: "pdfjs-patches",
  transform: {
    filter: { id: /pdfjs-dist.*pdf\.worker\.mjs$/ },
    handler: (source) =>
      PATCHES.reduce((code, { pattern, replacement }) => {
        const parts = code.split(pattern);
        if (parts.length !== 2) {
          throw new BuildError(`Expected one match in pdf.js, found ${parts.length - 1}: ${pattern}`);
        }
        return parts.join(replacement);
      }, source),
  },
};
