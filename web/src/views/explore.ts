import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { selectExploredTexts } from "../export/selectors.ts";
import { resolveTextFilter, type TextFilter } from "../export/text-filter.ts";
import { deferredMessages } from "../i18n/deferred.ts";
import { type ExploreOptions, parseExploreOptions } from "../protocol/explore-options.ts";
import type { ViewContext } from "../state/context.ts";
import { dialogStyles } from "../ui/dialog.ts";
import { concordanceStyles } from "./components/concordance.ts";
import { downloadStyles } from "./components/download-button.ts";
import "./components/figure.ts";
import { ClustersPanel } from "./explore/clusters-panel.ts";
import { ContrastPanel } from "./explore/contrast-panel.ts";
import type { ExploreHost } from "./explore/host.ts";
import { renderMetadataPanel } from "./explore/metadata-panel.ts";
import { SegmentPanel } from "./explore/segment-panel.ts";
import { exploreStyles } from "./explore/styles.ts";
import { View } from "./view.ts";

const { explore: labels } = deferredMessages;

const SECTIONS = ["clusters", "contrast", "segment"] as const;
type Section = (typeof SECTIONS)[number];

/** The analyses that need no questioned text and no authors. */
@customElement("publius-explore")
export class ExploreView extends View {
  static override styles = [View.styles, dialogStyles, concordanceStyles, downloadStyles, exploreStyles];

  @state() private section: Section = "clusters";
  @state() private previewedOptions?: ExploreOptions;

  readonly #panels = {
    clusters: new ClustersPanel(this.#createHost("clusters")),
    contrast: new ContrastPanel(this.#createHost("contrast")),
    segment: new SegmentPanel(this.#createHost("segment")),
  };
  #cachedFilter?: { context: ViewContext; filter: TextFilter };

  #getFilter(): TextFilter {
    const { context } = this;
    if (this.#cachedFilter?.context !== context) {
      const filter = resolveTextFilter(
        selectExploredTexts(context),
        parseExploreOptions(context.exploreOptions),
      );
      this.#cachedFilter = { context, filter };
    }
    return this.#cachedFilter.filter;
  }

  #createHost(section: Section): ExploreHost {
    return {
      getContext: () => this.context,
      getOptions: () => ({ ...parseExploreOptions(this.context.exploreOptions), ...this.previewedOptions }),
      getFilter: () => this.#getFilter(),
      changeOptions: (changes): void => {
        // The element renders first, so this view's next update has the context with the changes.
        this.context.changeExploreOptions(changes);
        this.previewedOptions = undefined;
      },
      previewOptions: (changes): void => {
        this.previewedOptions = changes;
      },
      createQuery: (getRequest) =>
        this.createQuery((context) => (this.section === section ? getRequest(context) : null)),
      requestUpdate: () => this.requestUpdate(),
      focusAfterUpdate: (selector): void => {
        this.requestUpdate();
        void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>(selector)?.focus());
      },
    };
  }

  protected override render(): TemplateResult {
    const renderSectionButton = (section: Section): TemplateResult => {
      const select = (): void => {
        this.section = section;
      };
      return html`<button aria-pressed=${section === this.section} @click=${select}>${labels.sections[section]}</button>`;
    };
    return html`<div class="controls sections" role="group" aria-label=${labels.sectionsLabel}>${SECTIONS.map(renderSectionButton)}</div>
      ${this.section === "segment" ? nothing : renderMetadataPanel(this.#createHost(this.section))}
      ${this.#panels[this.section].render()}`;
  }
}
