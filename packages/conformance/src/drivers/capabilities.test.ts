// suite.test.ts holds the gaps to what the browsers do. This holds the docs to the gaps.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { titlesOf } from '../differential/tools.ts'
import { CHECKOUT } from '../harness/index.ts'
import { CAPABILITIES } from './gaps.ts'
import { TARGETS, type TargetName } from './targets.ts'

test('the docs list the gaps', () => {
  const page = readFileSync(path.join(CHECKOUT, 'docs/webdriver.md'), 'utf8')
  const [table] = /^\| Capability .*\n(?:\|.*\n)+/m.exec(page)!
  const [head, , ...rows] = table
    .trim()
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    )
  const names = Object.keys(TARGETS) as TargetName[]
  expect(head.slice(1).map((name) => name.toLowerCase())).toEqual(names)
  expect(rows).toEqual(
    Object.entries(CAPABILITIES).map(([capability, { lacking }]) => [
      capability,
      ...names.map((name) => (lacking.includes(name) ? 'no' : 'yes')),
    ]),
  )
})

test('each gap names behaviours that the suite has', () => {
  const gaps = Object.values(CAPABILITIES).filter(({ lacking }) => lacking.length > 0)
  expect(gaps.filter(({ titles }) => titles.length === 0)).toEqual([])
  expect(titlesOf(() => true)).toEqual(expect.arrayContaining(gaps.flatMap(({ titles }) => titles)))
})
