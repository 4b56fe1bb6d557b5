import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { createTree, MAX_EXPANDED_ROWS } from "../../charts/dendrogram.ts";
import { appendCaption, type Chart } from "../../charts/marks.ts";
import { describeText } from "../../charts/text-groups.ts";
import { countLeaves, getLeafIndexes, type Tree, type TreeNode } from "../../charts/tree-nodes.ts";
import { edgesCsv } from "../../client/explore-tables.ts";
import { downloadFile } from "../../export/download.ts";
import { createTreeChart } from "../../export/explore-figures.ts";
import { deferredMessages } from "../../i18n/deferred.ts";
import { toClusterQuery } from "../../protocol/explore-options.ts";
import type { Clustering } from "../../protocol/types.ts";
import { type Markup, renderCheckbox } from "../../ui/controls.ts";
import type { PickEvent } from "../components/data-table.ts";
import { renderDownloadList } from "../components/download-button.ts";
import type { Query } from "../query.ts";
import { renderEnumSelect, renderNumberField } from "./fields.ts";
import type { ExploreHost } from "./host.ts";
import type { SelectionDialog } from "./selection-dialog.ts";

const { tree: labels } = deferredMessages.explore;

const RANGE_FIELDS = ["from", "to", "step"] as const;
const INITIAL_CONSENSUS = { treeCount: 10, maxFeatures: 1000 };

interface TreeData {
  clustering: Clustering;
  tree: Tree;
  filterNote?: string;
}

/** The range with which the consensus is switched on: 100 to 1,000 words, or less if the corpus has fewer. */
function createInitialRange(availableFeatures = INITIAL_CONSENSUS.maxFeatures): string {
  const { treeCount, maxFeatures } = INITIAL_CONSENSUS;
  const step = Math.max(2, Math.floor(Math.min(availableFeatures, maxFeatures) / treeCount));
  return [step, step * treeCount, step].join(":");
}

/** The dendrogram or the consensus tree. */
export class TreePanel {
  readonly query: Query<TreeData>;
  readonly #host: ExploreHost;
  readonly #selectionDialog: SelectionDialog;
  /** The branch on display. It is stale once the tree changes. */
  #subtree?: TreeNode;
  #expandAll = false;

  constructor(host: ExploreHost, selectionDialog: SelectionDialog) {
    this.#host = host;
    this.#selectionDialog = selectionDialog;
    this.query = host.createQuery(({ study }) => {
      const { ids, note: filterNote } = host.getFilter();
      const query = toClusterQuery(host.getOptions(), ids);
      return {
        key: [],
        liveKey: [JSON.stringify(query)],
        run: (options) =>
          study
            .cluster(query, options)
            .then((clustering) => ({ clustering, tree: createTree(clustering), filterNote })),
      };
    });
  }

  #getRoot({ nodes, root }: Tree): TreeNode {
    return this.#subtree && nodes[this.#subtree.index] === this.#subtree ? this.#subtree : root;
  }

  #showSubtree(node: TreeNode | undefined): void {
    this.#subtree = node;
    this.#expandAll = false;
    this.#host.focusAfterUpdate("#tree-heading");
  }

  #renderConsensusFields(consensus: string): Markup {
    const { getOptions, changeOptions } = this.#host;
    const range = consensus.split(":").map(Number);
    const strength = getOptions().consensusStrength ?? this.query.value?.clustering.consensus?.strength;
    return html`<div class="controls compact" role="group" aria-label=${labels.consensusLegend}>
      ${RANGE_FIELDS.map((field, index) =>
        renderNumberField(labels.consensusRange[field], range[index], { min: 1 }, (value) =>
          changeOptions({ consensus: range.with(index, value).join(":") }),
        ),
      )}
      ${renderNumberField(labels.consensusStrength, strength, { min: 0.5, max: 1, step: 0.05 }, (consensusStrength) => changeOptions({ consensusStrength }))}
    </div>`;
  }

  #renderTree({ clustering, tree, filterNote }: TreeData): Markup {
    const [context, options] = [this.#host.getContext(), this.#host.getOptions()];
    const [root, expandAll] = [this.#getRoot(tree), this.#expandAll];
    const handlePick = ({ detail }: PickEvent): void => {
      const node = tree.nodes[Number(detail)];
      const texts = getLeafIndexes(tree, node).map((index) => clustering.texts[index]);
      this.#selectionDialog.open({
        heading:
          texts.length === 1 ? describeText(texts[0]) : deferredMessages.figures.tree.branch(texts.length),
        texts,
        isEverything: node === tree.root,
        showBranch: texts.length > 1 && node !== root ? (): void => this.#showSubtree(node) : undefined,
      });
    };
    const setExpandAll = (isChecked: boolean): void => {
      this.#expandAll = isChecked;
      this.#host.requestUpdate();
    };
    const createChart = (): Chart =>
      appendCaption(createTreeChart(context, clustering, options, { tree, root, expandAll }), filterNote);
    const { newick, edges } = labels;
    const downloads = [
      {
        subject: newick.subject,
        files: {
          [newick.button]: async () => downloadFile(newick.fileName, "nwk", `${clustering.newick}\n`),
        },
      },
      // No byte-order mark, which would become part of the first column's name.
      {
        subject: edges.subject,
        files: { [edges.button]: async () => downloadFile(edges.fileName, "csv", edgesCsv(clustering)) },
      },
    ];
    return html`<p class="note">${labels.note}</p>
      <div class="controls">
        ${root === tree.root ? nothing : html`<button @click=${(): void => this.#showSubtree(undefined)}>${labels.backToRoot}</button>`}
        ${countLeaves(root) > MAX_EXPANDED_ROWS ? renderCheckbox(labels.expandAll(countLeaves(root)), expandAll, setExpandAll) : nothing}
      </div>
      <publius-figure class="tree" @pick=${handlePick}
        .chart=${guard([root, expandAll, options.colorBy], createChart)}></publius-figure>
      ${renderDownloadList(downloads, context.signal)}`;
  }

  render(): Markup {
    const { getOptions, changeOptions } = this.#host;
    const { linkage, consensus } = getOptions();
    const { clustering, tree } = this.query.value ?? {};
    const subtree = tree && this.#getRoot(tree) !== tree.root ? this.#subtree : undefined;
    const setConsensus = (isChecked: boolean): void =>
      changeOptions({ consensus: isChecked ? createInitialRange(clustering?.availableFeatures) : undefined });
    return html`<section>
      <h3 id="tree-heading" tabindex="-1">${subtree ? labels.subtreeHeading(countLeaves(subtree)) : labels.heading}</h3>
      <div class="controls">
        ${renderEnumSelect(labels.linkage, labels.linkages, linkage ?? clustering?.linkage, (linkage) => changeOptions({ linkage }))}
        ${renderCheckbox(labels.consensus, consensus !== undefined, setConsensus)}
      </div>
      ${consensus === undefined ? nothing : this.#renderConsensusFields(consensus)}
      ${this.query.render((data) => this.#renderTree(data))}
    </section>`;
  }
}
