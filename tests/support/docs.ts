import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { ROOT } from "./paths.ts";

/** Returns the fenced code blocks of `page` that are tagged `language`. */
export function getCodeExamples(page: string, language: string): string[] {
  const tokens = marked.lexer(readFileSync(join(ROOT, page), "utf8"));
  const codeBlocks = tokens.flatMap((token) =>
    token.type === "code" && token.lang === language ? [token.text] : [],
  );
  assert.ok(codeBlocks.length > 0, `${page} has no ${language} example`);
  return codeBlocks;
}
