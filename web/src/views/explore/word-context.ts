import { html } from "lit";
import { deferredMessages } from "../../i18n/deferred.ts";
import type { Occurrences } from "../../protocol/types.ts";
import { renderDialog } from "../../ui/dialog.ts";
import { renderConcordance } from "../components/concordance.ts";
import type { Query } from "../query.ts";
import type { ExploreHost } from "./host.ts";

const { occurrences: labels } = deferredMessages.explore;

export interface TextSet {
  name: string;
  color: string;
  ids: string[];
}

/** A word in context, in each of several sets of texts. */
export class WordContext {
  readonly #host: ExploreHost;
  readonly #query: Query<(TextSet & Occurrences)[]>;
  #request?: { feature: string; sets: TextSet[]; revision: number };

  constructor(host: ExploreHost) {
    this.#host = host;
    this.#query = host.createQuery(({ study, revision }) => {
      if (this.#request?.revision !== revision) this.#request = undefined;
      const request = this.#request;
      if (!request) return null;
      const { feature, sets } = request;
      return {
        key: [request],
        run: (options) =>
          Promise.all(
            sets.map(async (set) => ({ ...set, ...(await study.occurrences(feature, set.ids, options)) })),
          ),
      };
    });
  }

  get heading(): string | undefined {
    return this.#request && labels.heading(this.#request.feature);
  }

  open(feature: string, sets: TextSet[]): void {
    this.#request = { feature, sets, revision: this.#host.getContext().revision };
    this.#host.requestUpdate();
  }

  readonly close = (): void => {
    this.#request = undefined;
    this.#host.requestUpdate();
  };

  renderLines(): unknown {
    const { openText } = this.#host.getContext();
    return this.#query.render((sets) =>
      sets.map(({ name, color, count, lines }) =>
        renderConcordance({ author: name, count, lines }, () => color, openText),
      ),
    );
  }

  renderDialog(): unknown {
    const { heading } = this;
    return (
      heading &&
      renderDialog(
        heading,
        html`<h3 class="visually-hidden">${labels.linesHeading}</h3>${this.renderLines()}`,
        this.close,
      )
    );
  }
}
