import { messages } from "../i18n/index.ts";
import type { ReadOptions } from "../protocol/read-types.ts";
import { getDroppedFiles, pickFiles } from "../state/files.ts";
import type { FileImporter } from "../state/importer.ts";

export const DRAG_EVENTS = ["dragover", "dragleave", "drop"] as const;

/**
 * A listener for `DRAG_EVENTS`. In full mode, the nearest `data-drop` ancestor gives the files their role, and its
 * `data-author` their author. In ask mode, the file's text goes into the paste box.
 */
export function createDropListener(
  importer: FileImporter,
  getMode: () => string,
): (event: DragEvent) => void {
  let highlightedZone: HTMLElement | null = null;
  return (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // By default the browser would navigate to the file.
    event.preventDefault();
    const zone = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-drop]") : null;
    const { drop: role, author } = zone?.dataset ?? {};
    highlightedZone?.removeAttribute("data-dropping");
    highlightedZone = event.type === "dragover" ? zone : null;
    highlightedZone?.setAttribute("data-dropping", author ? messages.texts.known.dropAs(author) : "");
    if (event.type !== "drop") return;
    const files = getDroppedFiles(event.dataTransfer);
    if (getMode() === "ask") void importer.pasteFiles(files);
    else void importer.addFiles(files, { role, author } as ReadOptions);
  };
}

export async function chooseFiles(
  importer: FileImporter,
  options: ReadOptions,
  isDirectory = false,
): Promise<void> {
  const files = await pickFiles({ multiple: true, webkitdirectory: isDirectory });
  if (files.length > 0) await importer.addFiles(files, options);
}
