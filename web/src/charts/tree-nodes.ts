export interface TreeNode {
  /** The node's position in `Tree.nodes`. For a leaf, it is also the text's index. */
  index: number;
  /** The node's leaves are `Tree.order.slice(start, end)`. */
  start: number;
  end: number;
  /** The merge height. It is 0 for a leaf, and throughout a consensus tree. */
  height: number;
  /** In a consensus tree, the share of the trees that contain the split between this node and its parent. */
  support?: number;
  /** From top to bottom. Empty for a leaf. */
  children: TreeNode[];
}

export interface Tree {
  nodes: TreeNode[];
  root: TreeNode;
  /** The texts' indexes, from top to bottom. */
  order: number[];
}

/** An internal node. A child below the leaf count is a leaf, and `leafCount + i` is the internal node `i`. */
export interface Branch {
  children: number[];
  height?: number;
  support?: number;
}

export const countLeaves = ({ start, end }: TreeNode): number => end - start;

export const getLeafIndexes = ({ order }: Tree, { start, end }: TreeNode): number[] =>
  order.slice(start, end);

/** The nodes below `root` in preorder. It is iterative, since single linkage gives trees as deep as they are wide. */
function listPreorder(root: TreeNode): TreeNode[] {
  const preorder: TreeNode[] = [];
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    preorder.push(node);
    stack.push(...node.children.toReversed());
  }
  return preorder;
}

function createNodes(leafCount: number, branches: Branch[]): TreeNode[] {
  const nodes = Array.from({ length: leafCount + branches.length }, (_, index): TreeNode => {
    const { height = 0, support }: Partial<Branch> = branches[index - leafCount] ?? {};
    return { index, start: 0, end: 0, height, support, children: [] };
  });
  for (const [index, { children }] of branches.entries()) {
    nodes[leafCount + index].children = children.map((child) => nodes[child]);
  }
  return nodes;
}

/** Assigns every node's `start` and `end`. */
function orderLeaves(nodes: TreeNode[], root: TreeNode): Tree {
  const order: number[] = [];
  const preorder = listPreorder(root);
  for (const node of preorder) {
    node.start = order.length;
    if (node.children.length === 0) order.push(node.index);
  }
  for (const node of preorder.reverse()) node.end = node.children.at(-1)?.end ?? node.start + 1;
  return { nodes, root, order };
}

/** The last branch is the root. */
export function buildTree(leafCount: number, branches: Branch[]): Tree {
  const nodes = createNodes(leafCount, branches);
  return orderLeaves(nodes, nodes[nodes.length - 1]);
}

/**
 * A consensus tree is unrooted, and an arbitrary root would draw one of its groups as a ladder.
 * This roots it at its centroid, where no child has more than half of the leaves.
 */
export function buildConsensusTree(leafCount: number, branches: Branch[]): Tree {
  let { nodes, root } = buildTree(leafCount, branches);
  const findMajorityChild = (): TreeNode | undefined =>
    root.children.find((child) => child.children.length > 0 && countLeaves(child) > leafCount / 2);
  for (let child = findMajorityChild(); child; child = findMajorityChild()) {
    root.children = root.children.filter((sibling) => sibling !== child);
    // The reversed edge is the same split, so it keeps its support.
    [root.support, child.support] = [child.support, undefined];
    root.end = root.start + leafCount - countLeaves(child);
    child.children.push(root.children.length === 1 ? root.children[0] : root);
    root = child;
  }
  root.support = undefined;
  return orderLeaves(nodes, root);
}

export interface ExpandedTree {
  /** Leaves and collapsed subtrees, from top to bottom. */
  rowNodes: TreeNode[];
  /** The expanded nodes, children before their parent. */
  internalNodes: TreeNode[];
}

/** Repeatedly expands the largest collapsed subtree of `root`, until there are at least `minRows` rows. */
export function expandTree(root: TreeNode, minRows: number): ExpandedTree {
  const rowNodes = [root];
  const internalNodes: TreeNode[] = [];
  while (rowNodes.length < Math.min(minRows, countLeaves(root))) {
    const largestIndex = rowNodes.reduce(
      (best, node, index) => (countLeaves(node) > countLeaves(rowNodes[best]) ? index : best),
      0,
    );
    internalNodes.push(rowNodes[largestIndex]);
    rowNodes.splice(largestIndex, 1, ...rowNodes[largestIndex].children);
  }
  return { rowNodes, internalNodes: internalNodes.reverse() };
}
