// The built API, as Node imports it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./paths.ts";

export const api: typeof import("../../web/src/index.ts") = await import(
  pathToFileURL(join(DIST, "node/index.js")).href
);
