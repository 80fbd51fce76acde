import type { TreeNode } from '@proofrun/core'

/** What a node must be like. Strings are whole, in any case and spacing, and may hold `{tokens}`. */
export interface PinMatch {
  role?: string
  name?: string
  text?: string
  /** The text or name of something inside it. */
  has?: string
  /** A state that the node lacks is false. */
  state?: {
    active?: boolean
    checked?: boolean | 'mixed'
    disabled?: boolean
    expanded?: boolean
    invalid?: boolean | string
    level?: number
    pressed?: boolean | 'mixed'
    selected?: boolean
  }
}

/** Selects nodes of the accessibility tree. */
export interface PinQuery extends PinMatch {
  /** Only inside the one node that this selects. */
  within?: PinQuery
  /** Only in the cells under this header. */
  column?: string
  /** Only the one that is closest to the one node that this selects. */
  near?: PinQuery
  /** How many levels `near` may climb. */
  up?: number
}

export type PinClause =
  /** Exactly these, in this order. */
  | { find: PinQuery; are: PinMatch[] }
  /** So many, or as many as one of the check's values or the number that another node shows. */
  | { find: PinQuery; count: number | `{${string}}` | PinQuery }
  /** The numbers found, with their signs, add up to the number in that one node. */
  | { find: PinQuery | PinQuery[]; sum: PinQuery }
  /** Two nodes or more, in this order. Neighbours may be equal. */
  | { find: PinQuery; sorted: 'asc' | 'desc'; by: 'number' | 'date' | 'text' }
  /** The page's path, query and fragment, with no origin. */
  | { url: string }
  | { title: string }
  /** There is text, and all of it, but for its digits, was there when the pin was saved. */
  | { noNewText: true }

/**
 * A claim as a predicate over the accessibility tree, which replays with no model. All clauses must hold.
 *
 * @example
 * const refunded: Pin = [{ find: { column: 'Status', near: { text: '#1003' } }, are: [{ text: 'Refunded' }] }]
 */
export type Pin = PinClause[]

/** A pin that cleared the gate, with what the page showed then. */
export interface Pinned {
  pin: Pin
  /** What alerts and dialogs may show. */
  alerts: string[]
  /** What `noNewText` saw, with its digits masked. */
  texts?: string[]
}

/** What a pin is held against. */
export interface Trees {
  /** Of `within`, or else of the page. */
  scope: TreeNode[]
  page: TreeNode[]
  url?: string
  title?: string
  /** Whether the check has `within`. */
  scoped?: boolean
}
