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
  /** So many, or as many as the number that another node shows. */
  | { find: PinQuery; count: number | PinQuery }

/**
 * A claim as a predicate over the accessibility tree, which replays with no model. All clauses must hold.
 *
 * @example
 * const refunded: Pin = [{ find: { column: 'Status', near: { text: '#1003' } }, are: [{ text: 'Refunded' }] }]
 */
export type Pin = PinClause[]
