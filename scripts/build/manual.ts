import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { Marked, Renderer } from "marked";
import { listFiles, ROOT } from "./shell.ts";

interface Page {
  /** Path relative to the repository root. */
  source: string;
  markdown: string;
  title: string;
}

/** The manual opens with how to use the page, because its readers arrive from the page. */
const INDEX_SOURCE = "docs/page.md";

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Maps a repository path to its path in the manual. */
function getOutputPath(source: string): string {
  if (source === INDEX_SOURCE) return "index.html";
  if (source === "README.md") return "overview.html";
  return source.replace(/^docs\//, "").replace(/\.md$/, ".html");
}

/** GitHub's heading slug, so that the same links work on GitHub and in the manual. */
function createSlug(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M} _-]/gu, "")
    .replaceAll(" ", "-");
}

function renderBody({ source, markdown }: Page, published: string[]): string {
  /** Returns the link's URL in the manual, or undefined if its target is not published. */
  const rewriteHref = (href: string): string | undefined => {
    if (/^([a-z]+:|#)/.test(href)) return href;
    const [path, fragment] = href.split("#");
    const target = posix.join(posix.dirname(source), path);
    return published.includes(target) ? getOutputPath(target) + (fragment ? `#${fragment}` : "") : undefined;
  };
  const renderer = new Renderer();
  const defaultRenderer = Renderer.prototype;
  renderer.heading = function ({ tokens, depth, text }): string {
    return `<h${depth} id="${createSlug(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
  };
  renderer.link = function (link): string {
    const href = rewriteHref(link.href);
    return href ? defaultRenderer.link.call(this, { ...link, href }) : this.parser.parseInline(link.tokens);
  };
  renderer.image = function (image): string {
    return defaultRenderer.image.call(this, { ...image, href: rewriteHref(image.href) ?? image.href });
  };
  // Horizontally scrollable elements must be keyboard-focusable.
  renderer.table = function (table): string {
    return `<div class="scroll" tabindex="0">${defaultRenderer.table.call(this, table)}</div>\n`;
  };
  renderer.code = function (code): string {
    return defaultRenderer.code.call(this, code).replace("<pre>", '<pre tabindex="0">');
  };
  return new Marked().parse(markdown, { renderer, async: false });
}

function renderPage(page: Page, pages: Page[], published: string[]): string {
  const links = pages.map(({ source, title }) => {
    const current = source === page.source ? ' aria-current="page"' : "";
    return `<li><a href="${getOutputPath(source)}"${current}>${escapeHtml(title)}</a></li>`;
  });
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self'; img-src 'self'">
<title>${escapeHtml(page.title)} · Publius manual</title>
<link rel="icon" href="../favicon.svg">
<link rel="stylesheet" href="manual.css">
</head>
<body>
<header>
<span><a href="../">Publius</a> · manual</span>
<a class="extra" href="../edition/">Demo: Publius in an edition</a>
<a class="extra" href="../publius.html" download>Download the offline file</a>
</header>
<main>
${renderBody(page, published)}</main>
<nav aria-label="Manual"><ul>${links.join("")}</ul></nav>
</body>
</html>
`;
}

/** The README and `docs/`, as pages of the site. */
export function writeManual(outputDirectory: string): void {
  const published = ["README.md", "docs", "CHANGELOG.md"]
    .flatMap((path) => listFiles(join(ROOT, path)))
    .map((file) => relative(ROOT, file).replaceAll(sep, "/"));
  const pages = published
    .filter((source) => source.endsWith(".md"))
    .map((source) => {
      const markdown = readFileSync(join(ROOT, source), "utf8");
      const title = source === "README.md" ? "Overview" : (/^# (.+)/m.exec(markdown)?.[1] ?? source);
      return { source, markdown, title };
    });
  // The menu lists the index, then the README, then the other pages by link position in the README.
  const readme = pages.find(({ source }) => source === "README.md");
  const getMenuIndex = (page: Page): number => {
    if (page.source === INDEX_SOURCE) return -2;
    const offset = readme?.markdown.lastIndexOf(`(${page.source})`) ?? -1;
    return page === readme ? -1 : offset < 0 ? Number.MAX_SAFE_INTEGER : offset;
  };
  pages.sort((a, b) => getMenuIndex(a) - getMenuIndex(b));
  cpSync(join(ROOT, "scripts/build/manual.css"), join(outputDirectory, "manual.css"));
  for (const source of published) {
    const path = join(outputDirectory, getOutputPath(source));
    const page = pages.find((page) => page.source === source);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, page ? renderPage(page, pages, published) : readFileSync(join(ROOT, source)));
  }
}
