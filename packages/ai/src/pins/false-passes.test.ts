import type { TreeNode } from '@proofrun/core'
import { expect, test } from 'vitest'
import { node, table } from '../testing/trees.ts'
import { evaluatePin } from './evaluate.ts'
import { gatePin } from './gate.ts'
import type { Pin, PinClause } from './types.ts'

const holds = (clause: PinClause, ...page: TreeNode[]): boolean =>
  evaluatePin([clause], page, new Map()).mismatches.length === 0

function refusalOf(claim: string, pin: Pin, ...page: TreeNode[]): string | undefined {
  const trees = { page, scope: page, url: 'http://127.0.0.1/cart', title: 'Cart' }
  const ruling = gatePin({ pin, claim, values: new Map(), trees })
  return 'refusal' in ruling ? ruling.refusal : undefined
}

const list = (...items: string[]): TreeNode =>
  node(
    'list',
    items.map((item) => node('listitem', item)),
  )
const orders = (...rows: string[][]): TreeNode => table(['Order', 'Status'], [['#1', 'Paid'], ...rows])

test('an absence by name sees a node that has only text', () => {
  const clause = { find: { role: 'listitem', name: 'Mug' }, count: 0 }
  expect(holds(clause, list('Tea'))).toBe(true)
  expect(holds(clause, list('Tea', 'Mug'))).toBe(false)
})

test('an absence in a column sees rows with more or fewer cells', () => {
  const clause = { find: { column: 'Status', text: 'Failed' }, count: 0 }
  expect(holds(clause, orders(['#2', 'Paid', 'Print']))).toBe(true)
  expect(holds(clause, orders(['#2', 'Failed', 'Retry']))).toBe(false)
  expect(holds(clause, orders(['Failed']))).toBe(false)
})

test('a whole column is not read past a row with more cells', () => {
  const are = [{ text: 'Paid' }]
  const failed = orders(['#2', 'Failed', 'Retry'])
  expect(holds({ find: { column: 'Status' }, are }, orders(['1 order']))).toBe(true)
  expect(holds({ find: { column: 'Status' }, are }, failed)).toBe(false)
  expect(holds({ find: { column: 'Status', near: { text: '#1' } }, are }, failed)).toBe(true)
})

test.for([{ url: '/cart' }, { title: 'Cart' }])('%j does not back an absence', (clause) => {
  const pin = [clause, { find: { text: 'Sold out' }, count: 0 }]
  expect(refusalOf('Nothing is sold out', pin, list('Tea'))).toContain('also holds on an empty page')
  expect(refusalOf('This is the cart', [clause], list('Tea'))).toBeUndefined()
})

test('finding one node does not state the number 1 that it shows', () => {
  const pin = (text: string): Pin => [{ find: { role: 'status' }, are: [{ text }] }]
  const badge = node('status', '1 item')
  expect(refusalOf('The cart has 1 item', pin('{number} item'), badge)).toContain('states the number "1"')
  expect(refusalOf('The cart has one item', pin('{number} item'), badge)).toContain('states the number "one"')
  expect(refusalOf('The cart has 1 item', pin('1 item'), badge)).toBeUndefined()
  expect(
    refusalOf('There is 1 order', [{ find: { text: '#{number}' }, count: 1 }], list('#1003')),
  ).toBeUndefined()
})

test('"in the order summary" asks for no order', () => {
  const pin = [{ find: { text: 'Mug' }, count: 1 }]
  expect(refusalOf('The mug is in the order summary', pin, list('Mug'))).toBeUndefined()
  expect(refusalOf('The mugs are in the right order', pin, list('Mug'))).toContain('"sorted"')
})
