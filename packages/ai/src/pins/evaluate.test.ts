import type { TreeNode } from '@proofrun/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { node, table } from '../testing/trees.ts'
import { describeMismatches, evaluatePin, newAlerts } from './evaluate.ts'
import type { PinClause } from './types.ts'

const SEEDED = { seed: 20_261_226, numRuns: 200 }
const explain = (clause: PinClause, tree: TreeNode[]): string =>
  describeMismatches(evaluatePin([clause], tree, new Map()).mismatches)
const holds = (clause: PinClause, tree: TreeNode[]): boolean => explain(clause, tree) === ''

const line = (label: string, value?: string): TreeNode =>
  node('generic', [node('term', label), ...(value ? [node('definition', value)] : [])])
const PAGE = [
  node('main', [
    node('heading', undefined, { name: 'Cart (2)', state: { level: 1 } }),
    node('list', [
      node('listitem', [node('text', 'Fern'), node('button', '×', { name: 'Remove Fern' })]),
      node('listitem', [node('text', 'Moss'), node('list', [node('listitem', 'Gift wrap')])]),
    ]),
    node('generic', [line('Subtotal', '$9'), line('Shipping'), line('Total', '$12')]),
    node('status', 'Saving failed'),
    node('textbox', undefined, { name: 'Coupon' }),
    node(
      'combobox',
      ['Post', 'Courier'].map((name, index) => ({ role: 'option', name, state: { selected: index === 1 } })),
    ),
    node('button', undefined, { name: '\ue001 Pay', state: { disabled: true } }),
  ]),
]
const price = { role: 'definition' }

test.for<[string, PinClause, boolean]>([
  ['a name is text', { find: { role: 'heading' }, are: [{ text: 'cart ({number})' }] }, true],
  ['strings are whole', { find: { text: 'failed' }, count: 1 }, false],
  ['but not for an absence', { find: { text: 'failed' }, count: 0 }, false],
  ['own text is inside its node', { find: { text: 'failed', within: { role: 'status' } }, count: 0 }, false],
  ['an absence', { find: { text: 'failed', within: { role: 'heading' } }, count: 0 }, true],
  ['no scope is no absence', { find: { text: 'x', within: { role: 'form' } }, count: 0 }, false],
  ['nor are two scopes', { find: { text: 'zz', within: { role: 'button' } }, count: 0 }, false],
  ['nor is no anchor', { find: { ...price, near: { text: 'Tax' } }, count: 0 }, false],
  ['nor is no column', { find: { column: 'Tax', text: 'x' }, count: 0 }, false],
  ['innermost by role', { find: { role: 'listitem' }, are: [{ has: 'Fern' }, { text: 'Gift wrap' }] }, true],
  ['outermost by text', { find: { text: 'Gift wrap' }, are: [{ role: 'list' }] }, true],
  ['has sees names', { find: { role: 'listitem', has: 'Remove Fern' }, count: 1 }, true],
  ['an empty field is not its label', { find: { role: 'textbox' }, are: [{ text: 'Coupon' }] }, false],
  ['an empty field', { find: { name: 'Coupon' }, are: [{ text: '' }] }, true],
  ['a select is its choice', { find: { role: 'combobox' }, are: [{ text: 'Courier' }] }, true],
  ['a state, past a glyph', { find: { name: 'Pay' }, are: [{ state: { disabled: true } }] }, true],
  ['a missing state', { find: { name: 'Remove Fern' }, are: [{ state: { disabled: false } }] }, true],
  ['near', { find: { ...price, near: { text: 'Total' } }, are: [{ text: '$12' }] }, true],
  [
    'near skips its anchor',
    { find: { text: '{word}', near: { text: 'Total' } }, are: [{ text: '$12' }] },
    true,
  ],
  ['near needs one', { find: { ...price, near: { role: 'term', text: 'Shipping' } }, count: 2 }, false],
  ['up stops it', { find: { text: '$9', near: { role: 'term', text: 'Shipping' }, up: 1 }, count: 1 }, false],
  ['a count from the page', { find: { role: 'listitem' }, count: { role: 'heading' } }, true],
  ['another count', { find: { role: 'listitem' }, count: { text: '$9' } }, false],
  ['a count with no number', { find: { role: 'form' }, count: { role: 'status' } }, false],
])('%s', ([, clause, expected]) => {
  expect(holds(clause, PAGE)).toBe(expected)
})

describe('tables', () => {
  const HEADERS = ['Order', 'Status']
  const statusIs = (order: string, text: string): PinClause => ({
    find: { column: 'Status', near: { text: order } },
    are: [{ text }],
  })
  const orders = fc.uniqueArray(
    fc.tuple(
      fc.nat(9999).map((id) => `#${id}`),
      fc.constantFrom('Paid', 'Not paid', 'Refunded'),
    ),
    { minLength: 2, maxLength: 8, selector: ([id]) => id },
  )

  test('a cell has its own value, and no value of another row', () => {
    fc.assert(
      fc.property(orders, (rows) => {
        for (const [id, status] of rows) {
          for (const [, other] of rows)
            expect(holds(statusIs(id, other), [table(HEADERS, rows)])).toBe(other === status)
        }
      }),
      SEEDED,
    )
  })

  test('a row that is doubled, gone or without its cell fails', () => {
    fc.assert(
      fc.property(orders, ([first, ...rest]) => {
        const [id, status] = first!
        for (const rows of [[first!, first!, ...rest], rest, [[id], ...rest], [[id, ''], ...rest]])
          expect(holds(statusIs(id, status), [table(HEADERS, rows)])).toBe(false)
      }),
      SEEDED,
    )
  })

  test('`are` is the whole column in order, wherever the column stands', () => {
    fc.assert(
      fc.property(orders, (rows) => {
        const are = rows.map(([text]) => ({ text }))
        const mirrored = [HEADERS, ...rows].map((cells) => cells.toReversed())
        const tree = [table(mirrored[0]!, mirrored.slice(1))]
        expect(holds({ find: { column: 'Order' }, are }, tree)).toBe(true)
        expect(holds({ find: { column: 'Order' }, are: are.toReversed() }, tree)).toBe(false)
        expect(holds({ find: { column: 'Order' }, are: are.slice(1) }, tree)).toBe(false)
      }),
      SEEDED,
    )
  })

  test('a column within a row, and of a table with no rows', () => {
    const find = { column: 'Status', within: { role: 'row', has: '#1' } }
    expect(holds({ find, are: [{ text: 'Paid' }] }, [table(HEADERS, [['#1', 'Paid']])])).toBe(true)
    expect(holds({ find: { column: 'Status' }, count: 0 }, [table(HEADERS, [])])).toBe(true)
  })

  test('a failure shows what the pin expects and what the page has', () => {
    expect(explain(statusIs('#1', 'Refunded'), [table(HEADERS, [['#1', 'Paid']])]).split('\n')).toEqual([
      'The pin expects: the cell under "Status" nearest the text "#1" is "Refunded"',
      'The page has:    1 node: cell "Paid"',
    ])
  })
})

describe('on any tree', () => {
  const role = fc.constantFrom('list', 'listitem', 'row', 'cell', 'columnheader', 'button')
  const word = fc.constantFrom('a', 'b', '2')
  const { tree } = fc.letrec<{ tree: TreeNode[] }>((tie) => ({
    tree: fc.array(
      fc.tuple(role, fc.oneof({ maxDepth: 3 }, word, tie('tree'))).map((args) => node(...args)),
      { maxLength: 3 },
    ),
  }))
  const match = fc.record({ role, text: fc.option(word, { nil: undefined }) })
  const query = fc.record(
    { role, has: word, column: word, within: match, near: match },
    { requiredKeys: ['role'] },
  )

  test('at most one count above 0 holds, and none on an empty page', () => {
    fc.assert(
      fc.property(tree, query, (nodes, find) => {
        const counts = (on: TreeNode[]): number[] =>
          [1, 2, 3, 4].filter((count) => holds({ find, count }, on))
        expect(counts(nodes).length).toBeLessThan(2)
        expect(counts([])).toEqual([])
      }),
      SEEDED,
    )
  })

  test('wrapping the page in a generic node changes nothing for a role', () => {
    fc.assert(
      fc.property(tree, query, fc.nat(3), (nodes, find, count) => {
        expect(holds({ find, count }, [node('generic', nodes)])).toBe(holds({ find, count }, nodes))
      }),
      SEEDED,
    )
  })
})

test('an alert is new unless it is empty or known', () => {
  const tree = [node('alert'), node('alert', 'Saved order 7'), node('dialog', [node('alert', 'Declined')])]
  const found = newAlerts(['Saved order {number}'], tree, new Map())
  expect(found.map(({ received }) => received)).toEqual(['dialog: "Declined"'])
})
