import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTool } from "./shell.ts";
import { GENERATED, MODULES } from "./wasm.ts";

/** Writes the package's type declarations. */
export function writeTypes(outputDirectory: string): void {
  runTool("typescript/bin/tsc", ["--project", "web/tsconfig.types.json", "--outDir", outputDirectory]);
  mkdirSync(join(outputDirectory, "generated"), { recursive: true });
  for (const name of Object.keys(MODULES).map((module) => `${module}.d.ts`)) {
    // The data types come first. The remainder is wasm-bindgen glue, which depends on DOM types.
    const [dataTypes] = readFileSync(join(GENERATED, name), "utf8").split(/^export class /m);
    writeFileSync(join(outputDirectory, "generated", name), dataTypes);
  }
}
