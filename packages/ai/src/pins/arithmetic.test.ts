import type { TreeNode } from '@proofrun/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { node, table } from '../testing/trees.ts'
import { evaluatePin } from './evaluate.ts'
import type { PinClause } from './types.ts'

const SEEDED = { seed: 20_261_231, numRuns: 200 }
const problem = (clause: PinClause, tree: TreeNode[]): string =>
  evaluatePin([clause], tree, new Map()).mismatches[0]?.received ?? 'holds'
const items = (texts: readonly string[]): TreeNode[] => texts.map((text) => node('listitem', text))
const find = { role: 'listitem' }
const sum = (terms: readonly string[], total: string): string =>
  problem({ find, sum: { role: 'status' } }, [...items(terms), node('status', total)])
const sorted = (
  by: 'number' | 'date' | 'text',
  texts: readonly string[],
  order: 'asc' | 'desc' = 'asc',
): string => problem({ find, sorted: order, by }, items(texts))

describe('sum', () => {
  test.for<[string[], string, string]>([
    [['0.1', '0.2'], '0.3', 'holds'],
    [['9007199254740993', '0'], '9007199254740992', '= 9007199254740993'],
    [['$20.00', '-$5.00', '$-1', '−$1', '–$1', '- $1'], 'Total: $11', 'holds'],
    [['$20.00', '($5.00)', '$(1)', '2.00-'], '$12', 'holds'],
    [['$20.00', '-$5.00'], '$25.00', '"$20.00" + "-$5.00" = 15.00, but the total shown is "$25.00"'],
    [['$20', 'Discount ($5)'], '$15', 'two ways (5 or -5)'],
    [['$20', 'Discount - $5'], '$25', 'two ways (5 or -5)'],
    [['Open (2)', 'Closed (3)'], 'All (5)', 'holds'],
    [['$.50', '$1'], '$1.50', 'holds'],
    [['1.234,56 €', '1\u202f000,44 €'], '2.235 €', 'holds'],
    [["CHF 1'234.50", 'CHF-34.50'], 'CHF 1’200.–', 'holds'],
    [['₹12,34,567', '₹3'], '₹12,34,570', 'holds'],
    [['1,200', '0.50'], '1,200.50', 'holds'],
    [['1,200', '1,300'], '2,500', '"1,200", which can be read two ways (1200 or 1.200)'],
    [['1,200', '1.5', '1,5'], '1203', 'two ways'],
    [['$1', '€2'], '$3', 'differ in currency'],
    [['US$1', 'CA$2'], '3', 'differ in currency'],
    [['1k', '2'], '3', 'differ in unit'],
    [['$10', '10%'], '$20', 'differ in unit'],
    [['$5', 'Free'], '$5', '"Free", which is not one number'],
    [['2 × $5'], '$5', 'not one number'],
    [['1.2.3'], '123', 'not one number'],
    [[], '0', 'nothing to add up'],
  ])('%j to %j: %s', ([terms, total, says]) => {
    expect(sum(terms, total)).toContain(says)
  })

  test('a total is no term of itself, and no node is added twice', () => {
    const total = { column: 'Amount', near: { text: 'Total' } }
    const clause = { find: { column: 'Amount' }, sum: total }
    const bill = (...rows: string[][]): TreeNode[] => [table(['Item', 'Amount'], [...rows, ['Total', '$4']])]
    expect(problem(clause, bill(['a', '$1'], ['b', '$3']))).toBe('holds')
    expect(problem(clause, bill())).toContain('nothing to add up')
    expect(problem({ find: [clause.find, { text: '$2' }], sum: total }, bill(['a', '$2']))).toContain(
      'add twice',
    )
    expect(problem({ find: [clause.find, { text: 'Tax' }], sum: total }, bill(['a', '$4']))).toContain(
      'nothing',
    )
  })

  test('money as Intl writes it adds up, and is false one cent off', () => {
    const locales = fc.constantFrom(
      'en-US',
      'de-DE',
      'fr-FR',
      'de-CH',
      'en-IN',
      'nl-NL',
      'sv-SE',
      'pt-BR',
      'ar-EG',
      'ja-JP',
      'es-ES',
      'pl-PL',
    )
    const cents = fc.array(fc.integer({ min: -999_999_999, max: 999_999_999 }), {
      minLength: 1,
      maxLength: 5,
    })
    const signs = fc.constantFrom('standard', 'accounting')
    fc.assert(
      fc.property(locales, signs, cents, (locale, currencySign, terms) => {
        const format = new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR', currencySign })
        const write = (amount: number): string => format.format(amount / 100)
        const total = terms.reduce((a, b) => a + b)
        expect(sum(terms.map(write), write(total))).toBe('holds')
        expect(sum(terms.map(write), write(total + 1))).toContain('but the total shown')
        expect(sum(terms.map(write), write(-total)) === 'holds').toBe(total === 0)
      }),
      SEEDED,
    )
  })
})

describe('sorted', () => {
  test.for<['number' | 'date' | 'text', string[], string]>([
    ['number', ['$9', '$10', '$10'], 'holds'],
    ['number', ['$9', '$12', '$10'], '"$12" before "$10", at 2 and 3 of "$9", "$12", "$10"'],
    ['number', ['(5)', '2'], 'holds'],
    ['number', ['1 item', '2 items'], 'holds'],
    ['number', ['2 MB', '900 kB'], 'differ in unit'],
    ['number', ['2 days ago', '3 hours ago'], 'differ in unit'],
    ['number', ['1.2k', '900'], 'differ in unit'],
    ['number', ['1'], 'an order takes two'],
    ['text', ['ada', 'Émile', 'Item 2', 'item 10', 'Zoe'], 'holds'],
    ['text', ['', 'a'], 'no text in node 1'],
    ['date', ['31.12.2025', '3 Jan 2026', 'Feb 1st, 2026', '2026-03-01', '2026年4月1日'], 'holds'],
    ['date', ['02/01/2026', '13/01/2026', '01/02/2026'], 'holds'],
    ['date', ['01/13/2026', '02/01/2026'], 'holds'],
    ['date', ['01/02/2026', '01/03/2026'], 'two ways (2026-02-01 or 2026-01-02)'],
    ['date', ['13/01/2026', '01/14/2026', '02/03/2026'], 'two ways'],
    ['date', ['1 listopada 2026', '2 listopada 2026'], 'two ways'],
    ['date', ['mar, 6 ene 2026', '3 mar 2026'], 'holds'],
    ['date', ['2026-02-30', '2026-04-01'], 'not one date'],
    ['date', ['Dec 30', 'Dec 31'], 'not one date'],
    ['date', ['Jan – Mar 2026', 'Apr 2026'], 'not one date'],
    ['date', ['13/01/25', '13/01/99'], 'not one date'],
    ['date', ['Today 9:00', 'Yesterday 10:00'], 'not one date'],
    ['date', ['12:30 AM', '9:00 am', '12:10 PM', '1:00 p.m.'], 'holds'],
    ['date', ['2026-01-01T10:00:00+02:00', '2026-01-01T09:00:00Z'], 'holds'],
    ['date', ['3 Jan 2026 9:00 PST', '3 Jan 2026 10:00 EST'], 'differ in time zone'],
    ['date', ['3 Jan 2026 9 PM', '3 Jan 2026 10 AM'], 'not one date'],
    ['date', ['Jan 2026, 9 PM', 'Jan 2026, 10 AM'], 'not one date'],
  ])('by %s, %j: %s', ([by, texts, says]) => {
    expect(sorted(by, texts)).toContain(says)
  })

  test('dates as Intl writes them never pass out of order, and pass in order unless in doubt', () => {
    const locales = fc.constantFrom(
      'en-US',
      'en-GB',
      'de',
      'fr',
      'es',
      'it',
      'pt',
      'nl',
      'sv',
      'pl',
      'ru',
      'ja',
      'ko',
      'tr',
      'fi',
      'hu',
      'cs',
    )
    const months = fc.constantFrom('numeric', '2-digit', 'short', 'long')
    const days = fc.uniqueArray(fc.integer({ min: 19_000, max: 21_000 }), { minLength: 2, maxLength: 5 })
    fc.assert(
      fc.property(locales, months, days, (locale, month, list) => {
        const format = new Intl.DateTimeFormat(locale, {
          year: 'numeric',
          month,
          day: 'numeric',
          timeZone: 'UTC',
        })
        const write = (each: number[]): string[] => each.map((day) => format.format(day * 86_400_000))
        const ordered = list.toSorted((a, b) => a - b)
        expect(sorted('date', write(ordered))).toMatch(/holds|two ways/)
        expect(sorted('date', write(ordered), 'desc')).not.toBe('holds')
        expect(sorted('date', write([...ordered.slice(1), ordered[0]!]))).not.toBe('holds')
      }),
      SEEDED,
    )
  })
})

test.for<[string, number, string]>([
  ['Cart (3)', 3, 'holds'],
  ['(3)', 3, 'holds'],
  ['SKU-2', 2, 'holds'],
  ['Items - 2', 2, 'holds'],
  ['−2', 2, 'the number -2'],
  ['2k', 2, 'not an exact count'],
  ['2 of 5', 2, 'not one number'],
  ['1,000', 1, 'two ways'],
])('a count of %j against %i nodes: %s', ([text, length, says]) => {
  const tree = [...items(Array.from({ length }, () => 'a')), node('status', text)]
  expect(problem({ find, count: { role: 'status' } }, tree)).toContain(says)
})
