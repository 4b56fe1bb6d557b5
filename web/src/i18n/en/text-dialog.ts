import type { Boilerplate } from "../../protocol/types.ts";
import { formatConjunction, formatInteger } from "../format.ts";

const EXCLUDED_KINDS: Record<Boilerplate, string> = {
  gutenberg: "Project Gutenberg’s header and licence",
  "mail-headers": "mail headers",
  "quoted-reply": "quoted replies",
  signature: "signatures",
  "line-template": "time stamps and line numbers",
};

export const textDialog = {
  title: "Title",
  work: "Part of the work",
  encoding: "Encoding of the file",
  encodingNeedsFile: "To choose another encoding, add the file to this study again.",
  boilerplateCounted: "Mail headers, quoted replies, signatures and licences are being counted.",
  ignoreBoilerplate: "Leave them out",
  excluded: (kinds: Boilerplate[]): string =>
    `Struck through, and not counted: ${formatConjunction(kinds.map((kind) => EXCLUDED_KINDS[kind]))}.`,
  countBoilerplate: "Count them in every text",
  bodyLabel: "The text",
  firstPage: "First",
  previousPage: "Previous",
  nextPage: "Next",
  lastPage: "Last",
  pagePosition: (page: number, pageCount: number): string =>
    `Page ${formatInteger(page)} of ${formatInteger(pageCount)}`,
  startEditing: "Edit the text",
  stopEditing: "Stop editing",
  remove: "Remove this text",
};
