import type { InputFile } from "../protocol/read-types.ts";

/** A file's bytes stay a `Blob`, so that the reader loads only the files that it parses. */
function toInputFile(file: File, path: string): InputFile {
  return { name: path, bytes: file };
}

/** Opens the browser's file chooser. Resolves with no files if the user cancels. */
export function pickFiles(
  options: Partial<Pick<HTMLInputElement, "accept" | "multiple" | "webkitdirectory">>,
): Promise<InputFile[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = (): void => {
      resolve(
        [...(input.files ?? [])].map((file) => toInputFile(file, file.webkitRelativePath || file.name)),
      );
    };
    input.click();
  });
}

/** Must be called during the `drop` event, after which the browser empties `transfer`. */
export async function getDroppedFiles(transfer: DataTransfer): Promise<InputFile[]> {
  const fileLists = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return listFiles(entry);
    const file = item.getAsFile();
    return file ? [toInputFile(file, file.name)] : [];
  });
  return (await Promise.all(fileLists)).flat();
}

async function listFiles(entry: FileSystemEntry): Promise<InputFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [toInputFile(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const fileLists: InputFile[][] = [];
  // `readEntries` returns the entries in batches, and then an empty batch.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return fileLists.flat();
    fileLists.push(...(await Promise.all(batch.map(listFiles))));
  }
}
