// The messages of the modules that load on first use. Nothing in the first load may import this file.
import { certainty } from "./en/certainty.ts";
import { charts } from "./en/charts.ts";
import { downloads } from "./en/downloads.ts";
import { embed } from "./en/embed.ts";
import { evidence } from "./en/evidence.ts";
import { explore } from "./en/explore.ts";
import { figures } from "./en/figures.ts";
import { methodNote } from "./en/method-note.ts";
import { rates } from "./en/rates.ts";
import { report } from "./en/report.ts";
import { rolling } from "./en/rolling.ts";
import { settings } from "./en/settings.ts";
import { tables } from "./en/tables.ts";
import { textDialog } from "./en/text-dialog.ts";
import { trackRecord } from "./en/track-record.ts";
import { verification } from "./en/verification.ts";
import { views } from "./en/views.ts";
import { localizeCatalogue } from "./locale.ts";

/** Follows the rules of `messages`. In a message that defines terms, `*term*` marks each definition. */
export const deferredMessages = localizeCatalogue({
  certainty,
  charts,
  downloads,
  embed,
  evidence,
  explore,
  figures,
  methodNote,
  rates,
  report,
  rolling,
  settings,
  tables,
  textDialog,
  trackRecord,
  verification,
  views,
});

/** The type that a translation of `deferredMessages` must satisfy. */
export type DeferredMessages = typeof deferredMessages;
