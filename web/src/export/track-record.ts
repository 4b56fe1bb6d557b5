// The track record's summary, shared by the view and the report.
import { createNumberColumn, createRateCell, createTextColumn, type Table } from "../charts/table.ts";
import type { Study } from "../client/study.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatHundredths, formatSupport } from "../i18n/format.ts";
import { VERDICT_THRESHOLD } from "../protocol/limits.ts";
import type { CallOptions, Rate, TrackRecord, Verification } from "../protocol/types.ts";
import { InsufficientDataError } from "./insufficient-data.ts";

const { trackRecord: labels, verification: verificationLabels } = deferredMessages;

/** Rejects if there is one candidate and no background, because every answer would then be right. */
export async function loadTrackRecord(study: Study, options: CallOptions): Promise<TrackRecord> {
  const record = await study.trackRecord(options);
  if (record.authors.length > 1 || record.verification) return record;
  throw new InsufficientDataError(labels.singleCandidate);
}

function createSummaryTable({ accuracy, likelyRight, framed }: TrackRecord): Table {
  const { summary } = labels;
  return {
    caption: summary.caption,
    columns: [
      createTextColumn(summary.measureColumn),
      createNumberColumn(deferredMessages.charts.columns.texts),
    ],
    rows: [
      [summary.accuracy, createRateCell(accuracy)],
      [summary.likelyRight(VERDICT_THRESHOLD), createRateCell(likelyRight)],
      [summary.framed, createRateCell(framed)],
    ],
  };
}

function createVerificationTable(
  { cllr, auc, falseNegatives, falsePositives }: Verification,
  framed: Rate,
): Table {
  const words = verificationLabels;
  return {
    caption: words.tableCaption,
    columns: [createTextColumn(words.measureColumn), createNumberColumn(words.valueColumn)],
    rows: [
      [words.falseNegatives, createRateCell(falseNegatives)],
      [words.falsePositives, createRateCell(falsePositives)],
      [words.framed, createRateCell(framed)],
      [words.cllr, formatHundredths(cllr)],
      [words.auc, formatSupport(auc)],
    ],
  };
}

/** The accuracy among several candidates, or the verification of a single one. */
export function summarizeTrackRecord(record: TrackRecord): {
  lead: string;
  table: Table;
  procedure: string;
  caveat?: string;
} {
  const { accuracy, verification, authors, framed } = record;
  if (!verification)
    return {
      lead: labels.accuracy(accuracy),
      table: createSummaryTable(record),
      procedure: labels.procedure,
    };
  return {
    lead: verificationLabels.summary(verification, authors[0].author),
    table: createVerificationTable(verification, framed),
    procedure: verificationLabels.procedure,
    caveat: verification.unlabelled > 1 ? verificationLabels.unlabelled(verification.unlabelled) : undefined,
  };
}
