/** Below these, the work of one query grows linearly with the tree. */
export const LIMITS = {
  clauses: 50,
  /** Queries inside each other, by `within` and `near`. */
  queryDepth: 8,
  /** Of a pin as JSON. */
  pinLength: 100_000,
  treeNodes: 200_000,
  treeDepth: 1000,
  /** Of a text that is read as one number or date. */
  valueLength: 1000,
}
