// Converts the readers' results to the store's records.
import { messages } from "../i18n/index.ts";
import type { PubliusError } from "../protocol/error.ts";
import type { InputFile, ReadResult } from "../protocol/read-types.ts";
import { checkSettings } from "../protocol/settings.ts";
import type { Notice } from "../protocol/types.ts";
import { PageError } from "./page-error.ts";
import { createStudyState } from "./study-options.ts";
import { normalizeLabel, ROLES, type StudyState, type TextRecord } from "./study-state.ts";

const MAX_NOTICES_IN_ERROR = 5;

export interface Reading {
  texts: TextRecord[];
  /** The notices that are not stored with a text. */
  notices: Notice[];
}

function findTopDirectory(files: InputFile[]): string | undefined {
  const names = new Set(files.map(({ name }) => (name.includes("/") ? name.split("/")[0] : undefined)));
  return names.size === 1 ? normalizeLabel([...names][0]) : undefined;
}

/** `files` are those that were read. */
export function toReading(result: ReadResult, files: InputFile[] = []): Reading {
  const topDirectory = findTopDirectory(files);
  const texts: TextRecord[] = ROLES.flatMap((role) => result[role].map((text) => ({ ...text, role })));
  const textsById = new Map(texts.map((text) => [text.id, text]));
  const notices: Notice[] = [];
  for (const { ids, ...notice } of result.notices) {
    const subjects = ids.flatMap((id) => textsById.get(id) ?? []);
    if (notice.code === "inferred-author") {
      for (const text of subjects) {
        text.isAuthorInferred = true;
        if (topDirectory !== text.author) text.topDirectory = topDirectory;
      }
    } else if (notice.code === "encoding-guessed" || (ids.length === 1 && subjects.length === 1)) {
      for (const text of subjects) text.notices = [...(text.notices ?? []), notice];
      if (subjects.length === 0) notices.push({ ...notice, ids });
    } else notices.push({ ...notice, ids });
  }
  return { texts, notices };
}

/** The error for a reading that has no text: the readers' notices, which give the causes. */
export function createNoTextError({ notices }: Reading): PubliusError {
  const describeCauses = (): string =>
    notices
      .slice(0, MAX_NOTICES_IN_ERROR)
      .map((notice) => messages.diagnostics.describe(notice))
      .join(" ");
  return new PageError("unreadable", () => describeCauses() || messages.status.noTextFound);
}

/** A saved study or a corpus, with the notices that are not stored with a text. */
export function toStudy(result: ReadResult): { state: StudyState; notices: Notice[] } {
  const reading = toReading(result);
  if (reading.texts.length === 0) throw createNoTextError(reading);
  const state = createStudyState(
    reading.texts,
    checkSettings(result.settings ?? {}),
    result.xmlSkip,
    result.explore ?? {},
  );
  return { state, notices: reading.notices };
}
