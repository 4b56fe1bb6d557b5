// Study zips: the user's own copy, and the corpus for a site.
import { strToU8, Zip, ZipPassThrough } from "fflate";
import type { Study } from "../client/study.ts";
import { toPubliusError } from "../protocol/error.ts";
import type { SavedStudy, SavedText } from "../protocol/read-types.ts";
import type { Role } from "../protocol/types.ts";
import { getExploreOptions, getSettings, getXmlSkip } from "./study-options.ts";
import { ROLES, type StudyState } from "./study-state.ts";

/** The codes of a worker or a module that can't be fetched. */
const OFFLINE_ERROR_CODES = ["missing-asset", "worker-blocked"];

export function groupByRole(texts: (SavedText & { role: Role })[]): SavedStudy {
  const [known, questioned, background] = ROLES.map((role) => texts.filter((text) => text.role === role));
  return { known, questioned, background };
}

/** The study's zip. Saving must not depend on the network, from which the zip writer's module is loaded. */
export async function saveStudy(state: StudyState, readers: Study, signal: AbortSignal): Promise<Blob> {
  const study = {
    ...groupByRole([...state.texts.values()]),
    settings: getSettings(state),
    xmlSkip: getXmlSkip(state),
    explore: getExploreOptions(state),
  };
  try {
    return new Blob([(await readers.save(study, { signal })) as BlobPart]);
  } catch (thrown) {
    if (signal.aborted || !OFFLINE_ERROR_CODES.includes(toPubliusError(thrown).code)) throw thrown;
    return writeUncompressedZip(state);
  }
}

/** A study zip with numbered files, whose labels are all in the manifest. */
export function writeUncompressedZip(state: StudyState): Blob {
  const parts: BlobPart[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    parts.push(chunk as BlobPart);
  });
  const addFile = (path: string, contents: string): void => {
    const entry = new ZipPassThrough(path);
    zip.add(entry);
    entry.push(strToU8(contents), true);
  };
  const texts = [...state.texts.values()].map((record, index) => {
    const { role, id, title, author, work, metadata, kind, text, divisions } = record;
    const file = `${role}/${index + 1}.txt`;
    addFile(file, text);
    return { file, label: { id, title, author, work, metadata, kind, divisions } };
  });
  const format = texts.some(({ label }) => label.kind) ? 2 : 1;
  addFile(
    "publius.json",
    JSON.stringify({
      format,
      settings: getSettings(state),
      xmlSkip: getXmlSkip(state),
      explore: getExploreOptions(state),
      texts,
    }),
  );
  zip.end();
  return new Blob(parts);
}
