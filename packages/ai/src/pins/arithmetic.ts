import { dateReadings, formatMoment } from './date.ts'
import { describeNodes, isInside, listSome, outermost, type PinNode, quote } from './nodes.ts'
import { settle } from './notation.ts'
import { add, type Amount, compare, formatDecimal, numberReadings } from './number.ts'
import { type Context, countNodes, find, findOne, Unresolved } from './query.ts'
import { describeQuery } from './sentence.ts'
import type { PinClause, PinQuery } from './types.ts'

/** What one clause selected, and what the page has instead if the clause is false. */
export interface Reading {
  found: PinNode[]
  received: string | undefined
}

type Clause<Key extends string> = Extract<PinClause, Record<Key, unknown>>

/** Dollars are not added to euros, nor is "2 MB" less than "900 kB". An undefined label goes with any. */
function requireAlike(texts: readonly string[], labels: readonly (string | undefined)[], what: string): void {
  const first = labels.findIndex((label) => label !== undefined)
  const other = labels.findIndex((label) => label !== undefined && label !== labels[first])
  if (other >= 0)
    throw new Unresolved(`${quote(texts[first]!)} and ${quote(texts[other]!)}, which differ in ${what}`)
}

function amountsOf(texts: readonly string[]): Amount[] {
  const amounts = settle(texts, 'number', numberReadings, formatDecimal)
  requireAlike(
    texts,
    amounts.map(({ currency }) => currency || undefined),
    'currency',
  )
  requireAlike(
    texts,
    amounts.map(({ scale }) => scale),
    'unit',
  )
  return amounts
}

/** The number that the one node of a query shows, as a count. */
export function shownCount(query: PinQuery, context: Context): string {
  const { text } = findOne(query, context)
  const [amount] = settle([text], 'number', (each) => numberReadings(each, false), formatDecimal)
  if (/^[%kmb]$/.test(amount!.scale)) throw new Unresolved(`${quote(text)}, which is not an exact count`)
  return formatDecimal(amount!)
}

export function readSum(clause: Clause<'sum'>, context: Context): Reading {
  const total = findOne(clause.sum, context)
  const terms = [clause.find].flat().flatMap((query) => {
    // A column often ends in its total, which is no term of itself.
    const found = find(query, context).filter((node) => !isInside(node, total) && !isInside(total, node))
    if (found.length > 0) return found
    throw new Unresolved(`nothing to add up as ${describeQuery(query, context.values)}`)
  })
  const ordered = terms.toSorted((a, b) => a.index - b.index)
  const apart = outermost(ordered)
  const twice = ordered.find((node, at) => node !== apart[at])
  if (twice) throw new Unresolved(`${describeNodes([twice])}, which the pin would add twice`)

  const found = [...terms, total]
  const amounts = amountsOf(found.map(({ text }) => text))
  const shown = amounts.pop()!
  const sum = amounts.reduce(add, { units: 0n, places: 0 })
  if (compare(sum, shown) === 0) return { found, received: undefined }
  const added = listSome(terms, ({ text }) => quote(text), ' + ')
  return { found, received: `${added} = ${formatDecimal(sum)}, but the total shown is ${quote(total.text)}` }
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' })

/** Each gives a comparison of two of the texts, by their places. */
const ORDERS: Record<Clause<'sorted'>['by'], (texts: string[]) => (a: number, b: number) => number> = {
  number(texts) {
    const amounts = amountsOf(texts)
    requireAlike(
      texts,
      amounts.map(({ currency, unit }) => (currency || !unit ? undefined : unit)),
      'unit',
    )
    return (a, b) => compare(amounts[a]!, amounts[b]!)
  },
  date(texts) {
    const moments = settle(texts, 'date', dateReadings, formatMoment)
    requireAlike(
      texts,
      moments.map(({ frame }) => frame),
      'time zone or form',
    )
    return (a, b) => moments[a]!.time - moments[b]!.time
  },
  text(texts) {
    if (texts.includes(''))
      throw new Unresolved(`no text in node ${texts.indexOf('') + 1} of ${texts.length}`)
    return (a, b) => collator.compare(texts[a]!, texts[b]!)
  },
}

export function readSorted(clause: Clause<'sorted'>, context: Context): Reading {
  const found = find(clause.find, context)
  if (found.length < 2) return { found, received: `${countNodes(found)}, and an order takes two` }
  const texts = found.map(({ text }) => text)
  const order = ORDERS[clause.by](texts)
  const direction = clause.sorted === 'asc' ? 1 : -1
  const at = texts.findIndex((_text, index) => index > 0 && direction * order(index - 1, index) > 0)
  if (at < 0) return { found, received: undefined }
  const pair = `${quote(texts[at - 1]!)} before ${quote(texts[at]!)}`
  return { found, received: `${pair}, at ${at} and ${at + 1} of ${listSome(texts, quote)}` }
}
