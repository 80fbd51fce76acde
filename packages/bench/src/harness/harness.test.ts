import { expect, test } from 'vitest'
import { chosen, countOf } from './arguments.ts'
import { parseStat, type Seen, ticksOf } from './cpu.ts'
import { markdownTable, median, quantile } from './figures.ts'

type Row = [pid: number, parent: number, own: number, reaped: number, sample: number]

const treeOf = (...rows: Row[]): Map<number, Seen> =>
  new Map(
    rows.map(([pid, parent, own, reaped, sample]) => [
      pid,
      { parent, own, reaped, sample, residentPages: 0 },
    ]),
  )

test('a process name with spaces and brackets does not shift the fields', () => {
  const stat =
    '41 (node (vitest) 1) S 7 41 7 0 -1 4194304 90 0 0 0 120 30 8 2 20 0 11 0 500 99999 2048 1844 0'
  expect(parseStat(stat)).toEqual({ parent: 7, own: 150, reaped: 10, residentPages: 2048 })
})

test('a child that was waited for counts once, with what it did after its last sample', () => {
  expect(ticksOf(1, treeOf([1, 0, 10, 25, 9], [2, 1, 20, 0, 4]))).toBe(35)
})

test('a child that is still running adds to those that were waited for', () => {
  expect(ticksOf(1, treeOf([1, 0, 10, 25, 9], [2, 1, 20, 0, 4], [3, 1, 7, 0, 9]))).toBe(42)
})

test('an orphan counts, with the children that it waited for', () => {
  expect(ticksOf(1, treeOf([1, 0, 10, 20, 9], [2, 1, 20, 0, 4], [3, 2, 1, 300, 5]))).toBe(331)
})

test('quantiles are of numbers, and interpolate', () => {
  expect(median([100, 9, 20])).toBe(20)
  expect(median([4, 1, 2, 10])).toBe(3)
  expect(quantile([0, 10], 0.9)).toBe(9)
  expect(() => median([])).toThrow('Nothing was measured')
})

test('a table is aligned Markdown', () => {
  const rows = [
    ['Tool', 's'],
    ['Vitest', '12.5'],
  ]
  expect(markdownTable(rows)).toBe('| Tool   |    s |\n| ------ | ---: |\n| Vitest | 12.5 |')
})

test('arguments are checked', () => {
  expect(chosen([], ['a', 'b'])).toEqual(['a', 'b'])
  expect(chosen(['b'], ['a', 'b'])).toEqual(['b'])
  expect(() => chosen(['c'], ['a', 'b'])).toThrow('"c" is not one of a, b.')
  expect(countOf('--rounds', '12')).toBe(12)
  for (const text of ['0', '1.5', '']) expect(() => countOf('--rounds', text)).toThrow('--rounds takes')
})
