import type { TreeNode } from '@proofrun/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { node, table } from '../testing/trees.ts'
import { gatePin } from './gate.ts'
import { replay } from './replay.ts'
import { parsePin } from './schema.ts'
import { describePin } from './sentence.ts'
import type { Pin, PinClause, Pinned, Trees } from './types.ts'

const SEEDED = { seed: 20_261_231, numRuns: 200 }
const ROWS = [
  ['#1002', 'Ada Byron', 'Paid', '2026-01-03', '$10.00'],
  ['#1003', 'Grace', 'Refunded', '2026-02-01', '$36.50'],
]
const pageOf = (rows = ROWS, ...more: TreeNode[]): TreeNode[] => [
  node('main', [
    node('heading', 'Orders', { state: { level: 1 } }),
    table(['Order', 'Buyer', 'Status', 'Date', 'Amount'], rows),
    node('generic', [node('term', 'Total'), node('definition', '$46.50')]),
    node('button', undefined, { name: 'Export', state: { disabled: true } }),
    ...more,
  ]),
]
const treesOf = (page: TreeNode[], more: Partial<Trees> = {}): Trees => ({
  scope: page,
  page,
  url: 'http://127.0.0.1:4100/orders/7?tab=all',
  title: 'Orders | Shop',
  ...more,
})
const mapOf = (values: object): Map<string, string> => new Map(Object.entries(values))
const gate = (claim: string, pin: Pin, values = {}, trees = treesOf(pageOf())) =>
  gatePin({ pin, claim, values: mapOf(values), trees })
function pinned(...args: Parameters<typeof gate>): Pinned {
  const ruling = gate(...args)
  if ('refusal' in ruling) throw new Error(ruling.refusal)
  return ruling.pinned
}
const problems = (saved: Pinned, trees: Trees, values = {}): string[] =>
  replay(saved, trees, mapOf(values)).mismatches.map(({ received }) => received)

const cell = (column: string, order: string, text: string): PinClause => ({
  find: { column, near: { text: order } },
  are: [{ text }],
})
const shows = (text: string): PinClause => ({ find: { text }, count: 1 })
const TOTAL = { role: 'definition', near: { text: 'Total' } }
const TWO: PinClause = { find: { column: 'Order' }, count: 2 }
const SUM: PinClause = { find: { column: 'Amount' }, sum: TOTAL }
const BY_DATE: PinClause = { find: { column: 'Date' }, sorted: 'asc', by: 'date' }
const DISABLED: PinClause = { find: { name: 'Export' }, are: [{ state: { disabled: true } }] }
const NO_ALERT: PinClause = { find: { role: 'alert' }, count: 0 }

test.for<[string, Pin, string]>([
  ['Order #1003 is refunded', [cell('Status', '#1003', 'Refunded')], 'saved'],
  ['Order #1003 is paid', [cell('Status', '#1003', 'Paid')], 'The page has:    1 node: cell "Refunded"'],
  ['Order #1003 is refunded', [shows('Refunded')], 'the number "1003"'],
  ['Order #1003 is refunded', [shows('#1003')], 'the name "refunded"'],
  ['Order #1003 is refunded', [cell('Status', '#1003', '{word}')], 'the name "refunded"'],
  ['Ada Byron has paid', [shows('Paid')], 'the name "Ada Byron"'],
  ['Grace has an order', [TWO], 'the name "Grace"'],
  ['It says "Fund"', [shows('Refunded')], 'the text "Fund"'],
  ["The buyer's order isn't the shop's", [cell('Status', '#1003', 'Refunded')], 'saved'],
  ['There are two orders', [TWO], 'saved'],
  ['There are twenty-two orders', [TWO], 'the number "twenty-two"'],
  ['There are 3 orders', [shows('#1003')], 'the number "3"'],
  ['It costs $2', [TWO], 'the number "2"'],
  ['The total is $46.5', [{ find: TOTAL, are: [{ text: '$46.50' }] }], 'saved'],
  ['The total is $46.50', [{ find: TOTAL, are: [{ text: '${number}' }] }], 'the number "46.50"'],
  ['It was placed on 3 January 2026', [shows('2026-01-03')], 'saved'],
  ['It was placed on 1 March 2026', [shows('2026-01-03')], 'the date "1 March 2026"'],
  ['The total is the sum of the amounts', [SUM], 'saved'],
  ['The total is the sum of the amounts', [shows('$46.50')], 'Add a `sum` clause'],
  ['Orders are sorted by date, oldest first', [BY_DATE], 'saved'],
  ['Orders are sorted by date, newest first', [BY_DATE], '"sorted":"desc"'],
  ['Orders are sorted by date', [{ ...BY_DATE, by: 'text' }], '"by":"date"'],
  ['Orders are sorted by date', [TWO], 'says "sorted"'],
  ['Export is disabled', [DISABLED], 'saved'],
  ['Export is enabled', [DISABLED], '"disabled":false'],
  ['Export is not disabled', [DISABLED], '"disabled":false'],
  ['Export is disabled', [shows('Export')], '"disabled":true'],
  ['No error is shown', [{ noNewText: true }], 'saved'],
  ['No error is shown', [TWO, NO_ALERT], '{"noNewText":true}'],
  ['Every order is paid', [shows('Paid')], 'says "Every"'],
  ['Every order is paid', [shows('Paid'), { url: '/orders/7?tab=all' }], 'says "Every"'],
  ['There is no banner', [TWO], 'says "no"'],
  ['There is no alert', [NO_ALERT], 'also holds on an empty page'],
  ['There is no alert', [{ find: { role: 'alert', within: { role: 'main' } }, count: 0 }], 'saved'],
  ['There is no alert', [TWO, { find: { role: 'Alert' }, count: 0 }], 'No node ever has the role "Alert"'],
  [
    'It is the page of an order',
    [{ url: '/orders/{number}?tab={word}' }, { title: '{word} | Shop' }],
    'saved',
  ],
  ['It is the page of an order', [{ url: 'http://127.0.0.1:4100/orders/7' }], 'a path with no origin'],
  ['It is the page of an order', [{ url: '/{word}' }], 'the address "/orders/7?tab=all"'],
  ['It is the page of an order', [{ title: 'Orders' }], 'the title "Orders | Shop"'],
  ['It has a total', [shows('{totl}')], 'uses {totl}'],
])('%s, as %j: %s', ([claim, pin, says]) => {
  const ruling = gate(claim, pin)
  expect('refusal' in ruling ? ruling.refusal : 'saved').toContain(says)
})

test("the check's own `within` lets an absence stand alone", () => {
  expect(gate('There is no alert', [NO_ALERT], {}, treesOf(pageOf(), { scoped: true }))).toHaveProperty(
    'pinned',
  )
})

describe('values', () => {
  test('one that is spelled out becomes its token, but not inside another number', () => {
    const { pin } = pinned('It has {n} orders, for {total}', [TWO, shows('$46.50'), shows('#1002')], {
      n: '2',
      total: '$46.50',
    })
    expect(pin).toEqual([{ ...TWO, count: '{n}' }, shows('{total}'), shows('#1002')])
    const saved = { pin, alerts: [] }
    expect(problems(saved, treesOf(pageOf()), { n: '3', total: '$46' })).toHaveLength(2)
  })

  test('one that the claim uses must be in the pin', () => {
    expect(gate('It comes to {total}', [shows('$10.00')], { total: '$46.50' })).toEqual({
      refusal: expect.stringContaining('The claim uses {total}, and the pin does not'),
    })
  })

  test('one that the claim states outright stays as it is', () => {
    expect(pinned('It comes to $46.50', [shows('$46.50')], { other: '$46.50' }).pin).toEqual([
      shows('$46.50'),
    ])
  })
})

test('`up` is recorded, so a missing value cannot borrow from its neighbour', () => {
  const lines = (...own: TreeNode[]): Trees =>
    treesOf([
      node('generic', [node('term', 'Tax'), ...own]),
      node('generic', [node('term', 'Fee'), node('definition', '$1')]),
    ])
  const pin: Pin = [
    { find: { role: 'definition', near: { role: 'term', text: 'Tax' } }, are: [{ text: '$1' }] },
  ]
  const saved = pinned('The tax is $1', pin, {}, lines(node('definition', '$1')))
  expect(saved.pin).toMatchObject([{ find: { up: 1 } }])
  expect(problems(saved, lines())).toEqual(['nothing'])
  expect(problems({ pin, alerts: [] }, lines())).toEqual([])
})

test('alerts are recorded, with only their long numbers left open', () => {
  const withAlert = (text: string): Trees => treesOf(pageOf(ROWS, node('alert', text)))
  const saved = pinned('There are 2 orders', [TWO], {}, withAlert('Import 48213: 0 failed'))
  expect(problems(saved, withAlert('Import 48214: 0 failed'))).toEqual([])
  expect(problems(saved, withAlert('Import 48214: 3 failed'))).toEqual(['alert: "Import 48214: 3 failed"'])
})

test('noNewText allows other digits, other values and less text, and nothing else', () => {
  const page = (...texts: string[]): Trees => treesOf(texts.map((text) => node('paragraph', text)))
  const saved = pinned(
    'No error is shown',
    [{ noNewText: true }],
    { user: 'Grace' },
    page('Hi, Grace', '1,200.50 left'),
  )
  expect(saved.texts).toEqual(['Hi, {user}', '{number} left'])
  expect(problems(saved, page('Hi, Ada', '3 left'), { user: 'Ada' })).toEqual([])
  expect(problems(saved, page('3 left'))).toEqual([])
  expect(problems(saved, page('3 left', 'Oops'))).toEqual(['new text: "Oops"'])
  expect(problems(saved, page())).toEqual(['no text at all'])
  expect(problems({ ...saved, texts: undefined }, page('3 left'))).toEqual(['new text: "3 left"'])
})

test('an address holds on any origin, but not on an error page or unrecorded', () => {
  const at = (url?: string): string[] => problems({ pin: [{ url: '/' }], alerts: [] }, treesOf([], { url }))
  expect([at('https://shop.example/'), at('http://localhost:5173')]).toEqual([[], []])
  for (const url of ['chrome-error://chromewebdata/', 'about:blank', 'http://localhost/?error=1', undefined])
    expect(at(url)).toHaveLength(1)
})

test('a pin reads as sentences', () => {
  expect(
    describePin([
      cell('Status', '#1003', 'Refunded'),
      TWO,
      SUM,
      BY_DATE,
      DISABLED,
      NO_ALERT,
      { url: '/cart' },
    ]),
  ).toEqual([
    'The cell under "Status" nearest the text "#1003" is "Refunded".',
    'There are exactly 2 cells under "Order".',
    'The sum of the cells under "Amount" is the definition nearest the text "Total".',
    'The cells under "Date" run from earliest to latest.',
    'The element named "Export" is disabled.',
    'There is no alert.',
    'The address is "/cart".',
  ])
})

describe('on any page', () => {
  const role = fc.constantFrom('list', 'listitem', 'button', 'alert')
  const word = fc.constantFrom('fern', 'moss', '2', '4')
  const { tree } = fc.letrec<{ tree: TreeNode[] }>((tie) => ({
    tree: fc.array(
      fc.tuple(role, fc.oneof({ maxDepth: 2 }, word, tie('tree'))).map((args) => node(...args)),
      { minLength: 1, maxLength: 3 },
    ),
  }))
  const query = fc.record({ role, near: fc.record({ text: word }) }, { requiredKeys: ['role'] })
  const clause = fc.oneof(
    fc.record({ find: query, count: fc.nat(2) }),
    fc.record({ find: query, are: fc.tuple(fc.record({ text: word })) }),
    fc.record({ find: query, sum: query }),
    fc.constant({ noNewText: true as const }),
  )

  test('what is saved parses, replays, fails on an empty page or a new alert, and is saved again unchanged', () => {
    let saves = 0
    fc.assert(
      fc.property(tree, clause, (page, offered) => {
        const before = JSON.stringify(offered)
        const ruling = gate('It works', [offered], { plant: 'fern' }, treesOf(page))
        expect(JSON.stringify(offered)).toBe(before)
        if ('refusal' in ruling) return
        saves++
        const saved = JSON.parse(JSON.stringify(ruling.pinned)) as Pinned
        const on = (nodes: TreeNode[]): string[] => problems(saved, treesOf(nodes), { plant: 'fern' })
        expect(parsePin(saved.pin)).toEqual(saved.pin)
        expect(on(page)).toEqual([])
        expect(on([])).not.toEqual([])
        expect(on([...page, node('dialog', 'Declined')])).not.toEqual([])
        expect(pinned('It works', saved.pin, { plant: 'fern' }, treesOf(page))).toEqual(saved)
      }),
      { ...SEEDED, numRuns: 400 },
    )
    expect(saves).toBeGreaterThan(50)
  })

  test('a saved pin fails when any cell that its claim states is changed', () => {
    const text = fc.constantFrom('#1003', '#{number}', '{word}', 'Refunded')
    let saves = 0
    fc.assert(
      fc.property(text, text, fc.constantFrom(0, 2), (order, status, column) => {
        const ruling = gate(
          'Order #1003 is refunded',
          [cell('Status', order, status)],
          {},
          treesOf(pageOf(ROWS.slice(1))),
        )
        if ('refusal' in ruling) return
        saves++
        const changed = ROWS[1]!.with(column, ROWS[0]![column]!)
        expect(problems(ruling.pinned, treesOf(pageOf([changed])))).not.toEqual([])
      }),
      SEEDED,
    )
    expect(saves).toBeGreaterThan(0)
  })

  test('any claim and value get a ruling, never an exception', () => {
    const text = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }))
    fc.assert(
      fc.property(text, text, (claim, value) => {
        const ruling = gate(`${claim} {it}`, [shows('{it}')], { it: value }, treesOf([node('alert', value)]))
        expect(Object.keys(ruling).join()).toMatch(/^(?:pinned|refusal)$/)
      }),
      SEEDED,
    )
  })
})
