// Which variable explains the clusters, for the page and the report.
import { getVariableKey } from "../charts/exploration.ts";
import { createNumberColumn, createTextColumn, type Table } from "../charts/table.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { formatHundredths, formatSignificant } from "../i18n/format.ts";
import type { Clustering, Projection } from "../protocol/types.ts";

const { associations: labels } = deferredMessages.explore;

export function describeBestAssociation({ associations }: Clustering): string {
  const best = associations.find(({ isSignificant }) => isSignificant);
  return best ? labels.best[best.kind](best) : labels.none;
}

/** A warning for a caption, if a convention or the length explains the clusters best. */
export function describeConfound({ associations }: Clustering | Projection): string | undefined {
  const best = associations.find(({ isSignificant }) => isSignificant);
  return best?.kind === "convention" || best?.kind === "length" ? labels.best[best.kind](best) : undefined;
}

/** A pick is a variable's key. */
export function createAssociationsTable({ associations }: Clustering): Table {
  return {
    caption: labels.tableCaption,
    columns: [
      createTextColumn(labels.variableColumn),
      ...[labels.scoreColumn, labels.pValueColumn].map(createNumberColumn),
    ],
    rows: associations.map((association) => [
      { text: deferredMessages.figures.variableName(association), pick: getVariableKey(association) },
      formatHundredths(association.score),
      formatSignificant(association.pValue),
    ]),
  };
}
