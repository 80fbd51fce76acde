import { fillIn, type Values } from './pattern.ts'
import type { Pin, PinClause, PinMatch, PinQuery } from './types.ts'

const NOUNS: Record<string, string> = {
  columnheader: 'column header',
  generic: 'element',
  gridcell: 'grid cell',
  img: 'image',
  listitem: 'list item',
  menuitem: 'menu item',
  radio: 'radio button',
  rowheader: 'row header',
  spinbutton: 'number field',
  textbox: 'text field',
}

const ORDERS = {
  number: { asc: 'from lowest to highest', desc: 'from highest to lowest' },
  date: { asc: 'from earliest to latest', desc: 'from latest to earliest' },
  text: { asc: 'from A to Z', desc: 'from Z to A' },
}

const quoted = (text: string, values: Values): string => JSON.stringify(fillIn(text, values))
const list = new Intl.ListFormat('en-GB')

function statesOf({ state = {} }: PinMatch): string[] {
  return Object.entries(state).map(([key, value]) => {
    const word = key === 'active' ? 'focused' : key
    if (typeof value === 'boolean') return value ? word : `not ${word}`
    return key === 'level' ? `at level ${value}` : `${word} (${value})`
  })
}

/** A query with no article: `buttons named "Pay" in the form`. */
function phraseOf(query: PinQuery, values: Values, many = false): string {
  const { role, name, text, has, within, column, near } = query
  const noun = role
    ? Object.hasOwn(NOUNS, role)
      ? NOUNS[role]!
      : role
    : column
      ? 'cell'
      : text
        ? 'text'
        : 'element'
  const states = statesOf(query)
  const parts = [
    many ? noun + (/(?:s|x|ch)$/.test(noun) ? 'es' : 's') : noun,
    name !== undefined && `named ${quoted(name, values)}`,
    text !== undefined && `${noun === 'text' ? '' : 'reading '}${quoted(text, values)}`,
    has !== undefined && `holding ${quoted(has, values)}`,
    states.length > 0 && `(${states.join(', ')})`,
    column !== undefined && `under ${quoted(column, values)}`,
    near && `nearest ${describeQuery(near, values)}`,
    within && `in ${describeQuery(within, values)}`,
  ]
  return parts.filter(Boolean).join(' ')
}

/** A query as one thing, with the check's values in it. */
export function describeQuery(query: PinQuery, values: Values, many = false): string {
  return `the ${phraseOf(query, values, many && !query.near)}`
}

function describeMatch(match: PinMatch, values: Values): string {
  const keys = Object.keys(match).join()
  if (keys === 'text') return match.text ? quoted(match.text, values) : 'empty'
  if (keys === 'state') return list.format(statesOf(match))
  const phrase = phraseOf(match, values)
  return match.role
    ? `${/^[aeiou]/.test(phrase) ? 'an' : 'a'} ${phrase}`
    : phrase.replace(/^element|^text/, (noun) => (noun === 'text' ? 'the text' : 'one'))
}

function describeCount(find: PinQuery, count: number | string | PinQuery, values: Values): string {
  if (typeof count === 'object')
    return `there are as many ${phraseOf(find, values, true)} as the number in ${describeQuery(count, values)}`
  if (count === 0) return `there is no ${phraseOf(find, values)}`
  if (count === 1) return `there is exactly one ${phraseOf(find, values)}`
  return `there are exactly ${fillIn(String(count), values)} ${phraseOf(find, values, true)}`
}

/** A statement with no capital and no full stop. */
export function describeClause(clause: PinClause, values: Values): string {
  if ('url' in clause) return `the address is ${quoted(clause.url, values)}`
  if ('title' in clause) return `the page's title is ${quoted(clause.title, values)}`
  if ('noNewText' in clause) return 'no text is shown that was not there when the pin was saved'
  if ('count' in clause) return describeCount(clause.find, clause.count, values)
  if ('sum' in clause) {
    const terms = [clause.find].flat().map((query) => describeQuery(query, values, true))
    return `the sum of ${list.format(terms)} is ${describeQuery(clause.sum, values)}`
  }
  if ('sorted' in clause)
    return `${describeQuery(clause.find, values, true)} run ${ORDERS[clause.by][clause.sorted]}`
  const matches = clause.are.map((match) => describeMatch(match, values))
  const many = matches.length > 1
  return `${describeQuery(clause.find, values, many)} ${many ? 'are, in order,' : 'is'} ${list.format(matches)}`
}

/** One sentence for each clause. */
export function describePin(pin: Pin): string[] {
  return pin.map(
    (clause) => `${describeClause(clause, new Map()).replace(/^./, (first) => first.toUpperCase())}.`,
  )
}
