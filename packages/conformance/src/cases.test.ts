import { describe, expect, test } from 'vitest'
import { e2e, Project, RUNNERS } from './harness/index.ts'

const caseOf = (front: string, values = 'default: { title: Shop }'): string =>
  `---\nsuites: [smoke]\n${front}\n---\n# A case\n## Values\n\`\`\`yaml\n${values}\n\`\`\`\n`

const FILES = {
  'profiles.yaml': `profiles:
  - { id: us, env: staging, baseURL: 'http://127.0.0.1:1' }
  - { id: eu, env: staging, baseURL: 'http://127.0.0.1:1' }
  - { id: dev, env: local, baseURL: 'http://127.0.0.1:1' }`,
  'cases/shop/price.md': caseOf('', 'default: { price: { amount: 42, in: us } }\neu: { price: { in: eu } }'),
  'cases/unfilled.md': caseOf('', 'eu: { title: TODO }'),
  'cases/local.md': caseOf('envs: local'),
  'cases/order.md': caseOf('writes: [local]'),
  'cases/misspelt.md': caseOf('write: [local]'),
  'a.e2e.ts': e2e(`
test.describe({ case: 'price' }, () => {
  test('merges', ({ values, profile }) => expect(values).toEqual({ price: { amount: 42, in: profile.id } }))
})
test('unfilled', { case: 'unfilled' }, ({ values }) => expect(values).toBeDefined())
test('caseless', { suites: 'smoke', profiles: 'us' }, ({ values }) => expect(values).toBeDefined())
test.describe({ suites: 'smoke', profiles: 'us' }, () => {
  test('takes all fixtures', (all) => expect(all.profile.id).toBe('us'))
  test.for([1])('takes all after a row', (row, all) => expect([row, all.profile.id]).toEqual([1, 'us']))
  test('does not name them', { case: 'price' }, (all) => expect(all.values).toBeDefined())
})
test('local', { case: 'local' }, () => expect(1).toBe(2))
test('orders', { case: 'order', writes: [] }, () => expect(1).toBe(2))
test('in no suite', () => expect(1).toBe(2))`),
  'misspelt.e2e.ts': e2e(`test('a', { case: 'misspelt' }, () => expect(1).toBe(1))`),
  'missing.e2e.ts': e2e(`test('b', { case: 'prices' }, () => expect(1).toBe(1))`),
  'disjoint.e2e.ts': e2e(`test('c', { case: 'order', writes: 'staging' }, () => expect(1).toBe(1))`),
}

describe.each(RUNNERS)('%s', (runner) => {
  test('a case gives its tests their options and values, and a bad one fails', async () => {
    const project = new Project(FILES)
    const run = await project.run(runner, { env: { PROOFRUN_ENV: 'staging', PROOFRUN_SUITE: 'smoke' } })

    expect(run.exitCode, run.output).toBe(2)
    const endings = run.tests.map(({ testId, status, failure, skipReason }) => [
      testId.replace('a.e2e.ts > ', ''),
      failure ? `${failure.class}: ${failure.message}` : (skipReason ?? status),
    ])
    expect(Object.fromEntries(endings)).toMatchObject({
      'merges [us]': 'passed',
      'merges [eu]': 'passed',
      'unfilled [us]': expect.stringMatching(
        /^usage: .*cases\/unfilled.md:8: there are no values for the profile "us"/,
      ),
      'unfilled [eu]': expect.stringMatching(
        /^usage: .*cases\/unfilled.md:8: "title" of "eu" is empty or TODO/,
      ),
      'caseless [us]': expect.stringMatching(/^usage: .*`values` come from a case/),
      'takes all fixtures [us]': 'passed',
      'takes all after a row [us]': 'passed',
      'does not name them [us]': expect.stringMatching(/^usage: Name the fixture "values"/),
      'local [us]': 'It runs only in local, and this is staging.',
      'orders [us]': 'It writes only in local, and this is staging.',
    })
    expect(run.tests.map(({ name }) => name)).not.toContain('in no suite')
    for (const message of [
      'cases/misspelt.md:3: "write" is not a known key.',
      'There is no case "prices" in cases/. The nearest valid one is "price".',
      'cases/order.md:3: "writes" is [local] here and [staging] in a test of this case',
    ])
      expect(JSON.stringify(run.result)).toContain(JSON.stringify(message).slice(1, -1))

    const inspected = JSON.parse((await project.cli('inspect', '--case', 'unfilled', '--json')).stdout)
    expect(inspected.tests).toMatchObject([{ name: 'unfilled' }, { name: 'unfilled' }])
    const { stdout } = await project.cli('inspect', '--case', 'unfilled')
    expect(stdout.match(/(?<=^. \[)\d+/gm)!.map(Number)).toEqual(inspected.tests.map(({ index }) => index))
  })
})

test('cases check exits 1 until a new case is filled in', async () => {
  const project = new Project({})
  expect((await project.cli('cases', 'new', 'cart/empty')).exitCode).toBe(0)
  expect((await project.cli('cases', 'new', 'empty')).exitCode).toBe(2)
  const check = await project.cli('cases', 'check', '--json')
  expect(check.exitCode).toBe(1)
  expect(JSON.parse(check.stdout).findings[0]).toMatchObject({ file: 'cases/cart/empty.md', line: 17 })
  project.write({ 'cases/cart/empty.md': caseOf('') })
  expect((await project.cli('cases', 'check')).exitCode).toBe(0)
})
