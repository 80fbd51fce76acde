import { Session } from 'node:inspector/promises'
import type { TreeNode } from '@proofrun/core'
import { afterAll, expect, test } from 'vitest'
import { node, table } from '../testing/trees.ts'
import type { Pin, PinQuery } from './types.ts'

// V8 counts the blocks of code that it compiles from now on, so the evaluator is loaded afterwards.
const session = new Session()
session.connect()
await session.post('Profiler.enable')
await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true })
const { evaluatePin } = await import('./evaluate.ts')
const { gatePin } = await import('./gate.ts')
const { parsePin } = await import('./schema.ts')
afterAll(() => session.disconnect())

/** How many functions and blocks of this folder's code ran. */
async function operationsOf(work: () => unknown): Promise<number> {
  await session.post('Profiler.takePreciseCoverage')
  work()
  const { result } = await session.post('Profiler.takePreciseCoverage')
  return result
    .filter(({ url }) => url.includes('/pins/') && !url.includes('.test.'))
    .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
    .reduce((total, { count }) => total + count, 0)
}

const times = <Item>(length: number, make: (at: number) => Item): Item[] =>
  Array.from({ length }, (_, at) => make(at))
const chain = (depth: number, beside: (at: number) => TreeNode[]): TreeNode =>
  times(depth, beside).reduce((inner, rest) => node('generic', [inner, ...rest]), node('term', 'end'))
const items = (size: number): TreeNode[] => times(size, (at) => node('listitem', `${at}`))

const SHAPES: Record<string, (size: number) => TreeNode[]> = {
  wide: items,
  deep: (size) => [chain(size / 25, () => items(24))],
  'one table': (size) => [
    table(
      ['A', 'B', 'C'],
      times(size / 4, (at) => ['a', `${at}`, 'c']),
    ),
  ],
  'repeated headers': (size) => [
    node('table', times(size / 8, () => table(['B'], [['1']]).children!).flat()),
  ],
}
const PIN: Pin = [
  { find: { text: 'absent' }, count: 0 },
  { find: { role: 'generic', has: 'absent' }, count: 0 },
  { find: { has: 'end' }, count: 1 },
  { find: { text: '{word} 1' }, count: 1 },
  { find: { role: 'listitem', near: { role: 'term' } }, count: 1 },
  { find: { column: 'B' }, sorted: 'asc', by: 'number' },
  { find: { role: 'listitem' }, sum: { role: 'term' } },
  { noNewText: true },
]

test.for(Object.keys(SHAPES))(
  'four times the nodes take four times the work: %s',
  { timeout: 120_000 },
  async (shape) => {
    const work = (size: number): Promise<number> =>
      operationsOf(() => evaluatePin(PIN, SHAPES[shape]!(size), new Map()))
    const small = await work(5000)
    const large = await work(20_000)
    expect(large).toBeGreaterThan(20_000 * PIN.length)
    // Quadratic work would give 16. Longer numbers in the larger tree give a little over 4.
    expect(large / small).toBeLessThan(5)
  },
)

test(
  'a tree past the limits is refused, and the deepest one within them is read',
  { timeout: 120_000 },
  () => {
    const pin: Pin = [{ find: { role: 'term' }, count: 1 }]
    expect(evaluatePin(pin, [chain(999, () => [])], new Map()).mismatches).toEqual([])
    const deep = [chain(20_000, () => [])]
    expect(() => evaluatePin(pin, deep, new Map())).toThrow('is over 1000 levels deep')
    expect(() =>
      evaluatePin(
        pin,
        times(200_001, () => ({ role: 'img' })),
        new Map(),
      ),
    ).toThrow('has over 200000 nodes')
    expect(gatePin({ pin, claim: 'It ends', values: new Map(), trees: { scope: deep, page: deep } })).toEqual(
      {
        refusal: expect.stringContaining('levels deep'),
      },
    )
  },
)

test('a pin past the limits is refused', () => {
  const nested = (depth: number): Pin => [
    {
      find: times(depth - 1, () => 'list').reduce<PinQuery>((within, role) => ({ role, within }), {
        state: { level: 1 },
      }),
      count: 1,
    },
  ]
  expect(parsePin(nested(8))).toEqual(nested(8))
  for (const depth of [9, 50_000]) expect(parsePin(nested(depth))).toContain('nests at most 8 queries')
  expect(parsePin(times(51, () => ({ title: 'a' })))).toContain('at most 50 clauses')
  expect(parsePin([{ title: 'a'.repeat(100_000) }])).toContain('at most 100000 characters')
})
