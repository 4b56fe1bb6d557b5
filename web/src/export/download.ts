const MEDIA_TYPES = {
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  nwk: "text/plain",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain",
  zip: "application/zip",
};
/** How long the browser has to start reading the object URL. */
const REVOKE_DELAY_MS = 60_000;
/** In code points: at four bytes each, the name stays within the 255 bytes that file systems allow. */
const MAX_NAME_LENGTH = 60;

function sanitizeFileName(name: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["publius"];
  return [...words.join("-")].slice(0, MAX_NAME_LENGTH).join("");
}

export function downloadFile(name: string, extension: keyof typeof MEDIA_TYPES, content: BlobPart): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type: MEDIA_TYPES[extension] }));
  anchor.download = `${sanitizeFileName(name)}.${extension}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), REVOKE_DELAY_MS);
}
