/** Extracts a PDF's positioned text with pdf.js, in the calling thread. `publius-read` reconstructs the text. */

import type { PdfItem, PdfOutcome } from "../../../generated/read.js";
import { extractPageItems } from "./items.ts";

// The default build calls `Math.sumPrecise` and other functions that Node 26 or WebKit lacks.
type PdfJs = typeof import("pdfjs-dist/legacy/build/pdf.mjs");
export type AssetLoader = (name: string) => Promise<Uint8Array>;

let library: Promise<PdfJs> | undefined;

async function loadLibrary(): Promise<PdfJs> {
  const scope: Record<string, unknown> = globalThis;
  // On load, pdf.js assumes that any worker without `window` is its own, and starts to post messages.
  // In Node it requires a DOMMatrix, which only rendering uses, and warns that it cannot render.
  const stubs = Object.entries({ window: scope, DOMMatrix: class {} }).filter(([name]) => !(name in scope));
  const { warn } = console;
  Object.assign(scope, Object.fromEntries(stubs));
  console.warn = (): void => {};
  try {
    // @ts-expect-error This module has no types. Once it is loaded, pdf.js starts no worker.
    await import("pdfjs-dist/legacy/build/pdf.worker.mjs");
    return await import("pdfjs-dist/legacy/build/pdf.mjs");
  } finally {
    console.warn = warn;
    for (const [name] of stubs) delete scope[name];
  }
}

let cMapArchive: Uint8Array | undefined;

/** Returns one of Adobe's predefined CMaps, to which Chinese, Japanese and Korean fonts may refer by name. */
async function loadCMap(filename: string, loadAsset: AssetLoader): Promise<Uint8Array | undefined> {
  const { unzipSync } = await import("fflate");
  cMapArchive ??= await loadAsset("cmaps.zip");
  return unzipSync(cMapArchive, { filter: ({ name }) => name === filename })[filename];
}

/** Rejects only if a required asset cannot be loaded. A defect of the file is returned as an outcome. */
export async function readPdf(data: Uint8Array, loadAsset: AssetLoader): Promise<PdfOutcome> {
  library ??= loadLibrary();
  const { getDocument, VerbosityLevel } = await library;
  let assetError: unknown;
  const task = getDocument({
    data,
    verbosity: VerbosityLevel.ERRORS,
    disableFontFace: true,
    useSystemFonts: false,
    useWorkerFetch: false,
    useWasm: false,
    // All of pdf.js's requests come here. Text extraction needs neither fonts nor image decoders.
    BinaryDataFactory: class {
      async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
        if (kind !== "cMapUrl") throw new Error(`${filename} is not loaded.`);
        // pdf.js catches the error, and would silently omit all text in the font.
        const bytes = await loadCMap(filename, loadAsset).catch((error: unknown) => {
          assetError = error;
        });
        if (!bytes) throw new Error(`${filename} is not available.`);
        return bytes;
      }
    },
  });
  const pages: PdfItem[][] = [];
  try {
    const document = await task.promise;
    for (let pageNumber = 1; pageNumber <= document.numPages; pageNumber++) {
      pages.push(await extractPageItems(await document.getPage(pageNumber)));
    }
  } catch (error) {
    return error instanceof Error && error.name === "PasswordException" ? "locked" : "damaged";
  } finally {
    await task.destroy();
  }
  if (assetError) throw assetError;
  return { pages };
}
