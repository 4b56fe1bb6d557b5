import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { OutputChunk } from "rolldown";
import { EXAMPLES } from "./data.ts";
import { ROOT } from "./shell.ts";

const LEXICON_PACKAGES = ["wink-lexicon", "nlptoolkit-dictionary"];

function formatLicense(name: string): string {
  const directory = join(ROOT, "node_modules", name);
  const { version, license } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
  const files = readdirSync(directory).filter((file) => /^licen[cs]e/i.test(file));
  const texts = files.map((file) => readFileSync(join(directory, file), "utf8").trim());
  return [`== ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The sources of the site's data, and the licences of the npm packages in its scripts. */
export function formatCredits(chunks: OutputChunk[]): string {
  const bundled = chunks
    .flatMap(({ moduleIds }) => moduleIds)
    .flatMap((id) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(id.replaceAll("\\", "/"))?.[1] ?? []);
  return `${[
    readFileSync(join(ROOT, "LICENSE"), "utf8").trim(),
    ...Object.entries(EXAMPLES).map(([name, { credit }]) => `examples/${name}.zip: ${credit}`),
    "lexicons/en.txt is made from wink-lexicon, which draws on WordNet 3.1 (Princeton University), and lexicons/tr.txt from nlptoolkit-dictionary.",
    "The WebAssembly holds Rust crates, each under its own licence. Cargo.lock in Publius's source lists them.",
    ...[...new Set([...LEXICON_PACKAGES, ...bundled])].sort().map(formatLicense),
  ].join("\n\n")}\n`;
}
