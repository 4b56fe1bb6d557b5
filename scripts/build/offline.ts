import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Assets, buildBundle, listAssetFiles, listExampleNames } from "./bundle.ts";
import { BuildError, ROOT } from "./shell.ts";

const readWwwFile = (name: string): Buffer => readFileSync(join(ROOT, "www", name));
const getCspHash = (source: string): string =>
  `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

async function bundleClassicScript(entry: string, examples: string[]): Promise<string> {
  const options = { platform: "offline", format: "iife", codeSplitting: false } as const;
  const [{ code }] = await buildBundle({ entries: { entry }, examples, ...options });
  return code;
}

function replaceTag(html: string, tag: RegExp, replacer: (url: string) => string): string {
  if (!html.match(tag)) throw new BuildError(`www/index.html has nothing that matches ${tag}.`);
  return html.replace(tag, (_, url) => replacer(url));
}

/** Writes the page with its script, styles and assets inlined, under a CSP that allows no request. */
export async function writeOfflinePage(path: string, assets: Assets): Promise<void> {
  const examples = listExampleNames(assets);
  // These two sequences change how HTML finds a script's end. `\x3C` means the same in strings and patterns.
  const scripts = [join(ROOT, "www/site.ts"), "publius.ts"].map((entry) =>
    bundleClassicScript(entry, examples),
  );
  const script = (await Promise.all(scripts)).join("\n").replace(/<(?=\/script|!--)/gi, "\\x3C");
  const contents = Object.entries(listAssetFiles(assets)).map(
    ([name, file]) => [name, readFileSync(file)] as const,
  );
  const worker = ["worker.js", await bundleClassicScript("worker/browser.ts", examples)] as const;
  const embedded = [...contents, worker].map(
    ([name, bytes]) =>
      `<script type="application/gzip" data-asset="${name}">${gzipSync(bytes).toString("base64")}</script>\n`,
  );

  const styles: string[] = [];
  let html = readWwwFile("index.html").toString().replaceAll("\r\n", "\n");
  html = replaceTag(html, /<link rel="stylesheet" href="([^"]+)"[^>]*>/g, (name) => {
    styles.push(readWwwFile(name).toString().replaceAll("\r\n", "\n"));
    return `<style>${styles.at(-1)}</style>`;
  });
  html = html.replace(
    /(?<=<link rel="icon" href=")[^"]+\.svg/,
    (name) => `data:image/svg+xml;base64,${readWwwFile(name).toString("base64")}`,
  );
  const policy = [
    "default-src 'none'",
    `script-src ${getCspHash(script)} 'wasm-unsafe-eval'`,
    `style-src ${styles.map(getCspHash).join(" ")}`,
    "worker-src blob:",
    "connect-src blob:",
    "img-src blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  html = replaceTag(
    html,
    /<meta\s+http-equiv="Content-Security-Policy"[^>]*>/,
    () => `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
  html = html.replace(/\s*<link rel="(module)?preload"[^>]*>/g, "");
  html = replaceTag(html, /<script type="module" src="(site|publius)\.js"><\/script>/g, () => "");
  html = replaceTag(html, /<\/body>/, () => `${embedded.join("")}<script>${script}</script>\n</body>`);
  writeFileSync(path, html);
}
