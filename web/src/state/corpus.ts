// The corpus that a host page provides, by URL or from JavaScript.
import { type Corpus, checkText, studyTexts } from "../client/texts.ts";
import { messages } from "../i18n/index.ts";
import { joinBytes } from "../protocol/buffers.ts";
import { type PubliusError, toPubliusError } from "../protocol/error.ts";
import { checkSettings, type Settings } from "../protocol/settings.ts";
import type { FileImporter } from "./importer.ts";
import { PageError } from "./page-error.ts";
import { toStudy } from "./reading.ts";
import { createStudyState } from "./study-options.ts";
import type { StudyState } from "./study-state.ts";

/** The argument of the element's `load()`. */
export type GivenCorpus = Corpus & { settings?: Settings };

export interface DownloadProgress {
  receivedBytes: number;
  /** Unknown without `Content-Length`, or if the response is compressed in transit. */
  totalBytes?: number;
}

/** A download fails once no byte has arrived for this long. */
const STALL_TIMEOUT_MS = 30_000;

export function parseGivenCorpus(corpus: GivenCorpus): StudyState {
  const texts = studyTexts(corpus)
    .map(checkText)
    .map(({ text, ...fields }) => ({
      ...fields,
      text: typeof text === "string" ? text : new TextDecoder().decode(text),
    }));
  return createStudyState(texts, checkSettings(corpus.settings ?? {}));
}

function createCorpusError(url: string, describeCause: () => string): PubliusError {
  return new PageError("corpus-unavailable", () => messages.status.corpusUnavailable(url, describeCause()), {
    url,
  });
}

async function download(
  url: string,
  signal: AbortSignal,
  onProgress: (progress: DownloadProgress) => void,
): Promise<Uint8Array> {
  const { corpusCause } = messages.status;
  const stall = new AbortController();
  let stallTimer: ReturnType<typeof setTimeout> | undefined;
  const reportProgress = (progress: DownloadProgress): void => {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => stall.abort(), STALL_TIMEOUT_MS);
    onProgress(progress);
  };
  const throwNetworkError = (): never => {
    throw createCorpusError(url, () =>
      stall.signal.aborted ? corpusCause.stalled : corpusCause.unreachable,
    );
  };
  try {
    reportProgress({ receivedBytes: 0 });
    const { ok, status, headers, body } = await fetch(url, {
      signal: AbortSignal.any([signal, stall.signal]),
    }).catch(throwNetworkError);
    if (!ok) throw createCorpusError(url, () => corpusCause.status(status));
    // Many hosts answer an unknown URL with a page, which must not be read as a text.
    if (headers.get("content-type")?.startsWith("text/html"))
      throw createCorpusError(url, () => corpusCause.webPage);
    const totalBytes =
      (!headers.has("content-encoding") && Number(headers.get("content-length"))) || undefined;
    const reader = body?.getReader();
    const chunks: Uint8Array[] = [];
    for (let receivedBytes = 0; ;) {
      const chunk = (await reader?.read().catch(throwNetworkError))?.value;
      if (!chunk) return joinBytes(chunks);
      chunks.push(chunk);
      receivedBytes += chunk.length;
      reportProgress({ receivedBytes, totalBytes });
    }
  } finally {
    clearTimeout(stallTimer);
  }
}

/** The file name in `url`, for messages. The reader needs its extension. */
function getZipName(url: string): string {
  return /([^/?#]+\.zip)(?:[?#]|$)/i.exec(url)?.[1] ?? "corpus.zip";
}

export async function fetchCorpus(
  url: string,
  importer: FileImporter,
  signal: AbortSignal,
  onProgress: (progress: DownloadProgress) => void,
): Promise<StudyState> {
  const bytes = download(url, signal, onProgress);
  try {
    const { state, notices } = toStudy(await importer.readSiteZip(getZipName(url), bytes, signal));
    if (!state.texts.values().some(({ role, author }) => role === "known" && author)) {
      throw new PageError("unreadable", () => messages.status.corpusCause.noAuthor);
    }
    importer.notices = notices;
    return state;
  } catch (thrown) {
    const error = toPubliusError(thrown);
    throw ["worker-blocked", "corpus-unavailable"].includes(error.code)
      ? error
      : createCorpusError(url, () => messages.diagnostics.describe(error));
  }
}
