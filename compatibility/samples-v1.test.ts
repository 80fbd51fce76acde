// Files that version 1 of each format was written as. A failure here is mended in the reader, never in the sample.
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { listPins, pendingPins } from '@proofrun/ai'
import { loadKnowledge } from '@proofrun/knowledge'
import { describeCases, readJournal, readLogin, readProfiles } from '@proofrun/profiles'
import {
  EventReader,
  fold,
  listRuns,
  readArtifact,
  readDocument,
  readRun,
  sha256,
  testsOf,
} from '@proofrun/results'
import { compare } from '@proofrun/visual'
import { afterAll, describe, expect, test } from 'vitest'
import { readAsked } from '../packages/knowledge/src/learn/asked.ts'
import { caseLoader } from '../packages/profiles/src/cases/folder.ts'
import { valuesFor } from '../packages/profiles/src/cases/values.ts'
import { readBaseline } from '../packages/visual/src/baseline-file.ts'
import { baselinePath } from '../packages/visual/src/baseline-path.ts'

const APP = 'http://127.0.0.1:4391'

const root = mkdtempSync(path.join(os.tmpdir(), 'sample-'))
afterAll(() => rmSync(root, { recursive: true }))
cpSync(path.join(import.meta.dirname, 'samples/v1'), root, { recursive: true })
// Git ignores these folders under their real names.
for (const name of ['proofrun', 'auth'])
  renameSync(path.join(root, `dot-${name}`), path.join(root, `.${name}`))

const outputDir = path.join(root, '.proofrun')
const runDir = path.join(outputDir, 'runs/sample')
const storedResult = readFileSync(path.join(runDir, 'result.json'), 'utf8')

describe('the run folder', () => {
  test('result.json gives every verdict, and loses no key', () => {
    const { result } = readRun(runDir)
    expect(result).toMatchObject({ schemaVersion: 1, status: 'failed', exitCode: 1 })
    expect(testsOf(result).map(({ name, status, failure }) => [name, status, failure?.class])).toEqual([
      ['lists the plants', 'passed', undefined],
      ['has a wrong title', 'failed', 'check_failed'],
      ['leaves an order', 'error', 'cleanup_failed'],
      ['pays', 'skipped', undefined],
      ['signin [buyer]', 'passed', undefined],
    ])
    expect(result).toMatchObject(JSON.parse(storedResult))
    expect(listRuns(outputDir)).toMatchObject({
      runs: [{ runId: 'sample', status: 'failed' }],
      unreadable: [],
    })
  })

  test('its events fold to its result.json', () => {
    expect(fold(new EventReader(runDir).read())).toMatchObject(JSON.parse(storedResult))
  })

  test('it has the artifacts that it names, byte for byte', () => {
    const named = [...new Set(storedResult.match(/artifacts\/\w+\.\w+/g))].toSorted()
    expect(named).toHaveLength(readdirSync(path.join(runDir, 'artifacts')).length)
    for (const name of named) expect(sha256(readArtifact(runDir, name)!)).toBe(path.parse(name).name)
  })

  test.each([
    ['console', [{ level: 'log', text: 'cart drawn' }]],
    [
      'network',
      expect.arrayContaining([expect.objectContaining({ method: 'GET', url: `${APP}/cart`, status: 200 })]),
    ],
    ['aria', expect.stringContaining('heading "Cart"')],
    ['output', expect.stringContaining('reading the title')],
    [
      'a11y',
      {
        schemaVersion: 1,
        violations: expect.arrayContaining([expect.objectContaining({ id: 'image-alt' })]),
      },
    ],
  ] as const)('the %s evidence of the failed test', (kind, content) => {
    const run = readRun(runDir)
    expect(readDocument(run, testsOf(run.result)[1], kind)).toMatchObject({ kind, content })
  })

  test('what the planner was asked', () => {
    const [{ acts }] = testsOf(readRun(runDir).result)
    expect(readAsked(runDir, acts![0].turns[0])).toMatchObject({
      instruction: 'Open the cart',
      url: '/account/',
      tree: expect.stringContaining('link "Cart"'),
    })
  })

  test('the pages that checks saw show which claim has no pin that holds', () => {
    const pending = pendingPins(root, readRun(runDir))
    expect(pending.map(({ claim }) => claim)).toEqual(['The first plant is Fern'])
    expect(JSON.stringify(pending)).toContain('Moss')
  })
})

test('the pins of a check and of an act', async () => {
  const place = { file: '__pins__/cart.e2e.ts.json', test: 'lists the plants' }
  expect(await listPins(root)).toMatchObject([
    {
      ...place,
      kind: 'act',
      claim: 'Open the cart',
      sentences: ['On /account, click the link named "Cart".'],
    },
    { ...place, claim: 'The cart has 2 plants', sentences: ['There are exactly 2 list items.'] },
  ])
})

test('the baseline is found by its test, and has its pixels', async () => {
  const [owner] = testsOf(readRun(runDir).result)
  const file = baselinePath({ test: owner, name: 'logo', browserName: 'chromium', platform: 'linux' })
  expect(file).toBe('__baselines__/cart.e2e.ts/lists-the-plants-logo-buyer-chromium-948726c0f4-linux.png')
  const { default: sharp } = await import('sharp')
  const matches = async (background: string): Promise<boolean> => {
    // The logo starts within a pixel, so a row of the page shows above it.
    const square = await sharp({ create: { width: 8, height: 8, channels: 3, background } })
      .extend({ top: 1, background: 'white' })
      .png()
      .toBuffer()
    return (await compare(readBaseline(root, file)!, square, { threshold: 0 })).matches
  }
  expect([await matches('#080'), await matches('#800')]).toEqual([true, false])
})

test('the saved login', () => {
  expect(readLogin(root, { id: 'buyer', baseURL: APP })).toMatchObject({
    state: 'saved',
    login: {
      cookies: [{ name: 'session', value: 'sample-session', domain: '127.0.0.1', path: '/', expires: -1 }],
      origins: [{ origin: APP, localStorage: [{ name: 'theme', value: 'dark' }], indexedDB: [] }],
      sessionStorage: [{ origin: APP, entries: [{ name: 'tab', value: 'first' }] }],
    },
  })
})

test('the leftover', () => {
  const error = 'Clean-up "Order 1003" failed: The order is locked'
  expect(readJournal(outputDir)).toMatchObject({
    leftovers: [
      { label: 'Order 1003', env: 'local', profile: 'buyer', testId: 'cart.e2e.ts > leaves an order', error },
    ],
    unreadable: [],
  })
})

test('the knowledge records, with what the journal says of them', () => {
  const { records, builds, damaged } = loadKnowledge(root)
  expect(damaged).toEqual([])
  expect(builds).toMatchObject([{ tag: 'build-1' }])
  const learned = {
    product: 'shop',
    screen: '/account',
    status: 'candidate',
    learned: [{ run: 'sample', step: 1 }],
  }
  const click = (name: string) => [{ action: 'click', target: { role: 'link', name } }]
  const advice = {
    ...learned,
    lesson: { advises: click('Cart') },
    history: [{ type: 'receipt', gate: 'replay' }],
  }
  expect(Object.fromEntries(records.map((record) => [record.kind, record]))).toMatchObject({
    policy: { id: 'cards', status: 'active', text: 'Pay with the test card.' },
    fact: { ...advice, text: expect.stringContaining('click the link named "Cart"') },
    procedure: { ...advice, title: 'How to do "Open the cart"' },
    caution: {
      ...learned,
      lesson: { warns: click('Basket') },
      held: { gate: 'replay', reason: expect.stringContaining('No benefit') },
    },
  })
})

test('profiles.yaml', async () => {
  expect(await readProfiles(root)).toMatchObject([
    {
      id: 'buyer',
      name: 'A buyer',
      env: 'local',
      baseURL: APP,
      tags: ['core'],
      account: 'ada@shop.example',
      sessionCheck: { loggedInSelector: '#user' },
    },
    { id: 'live', name: 'live', env: 'production', baseURL: 'https://shop.example' },
  ])
})

test('the case', async () => {
  expect(await describeCases(root)).toMatchObject([
    { id: 'cart', title: 'The cart lists its plants', findings: [] },
  ])
  const found = caseLoader(root)('cart')
  expect(valuesFor(found.values!, 'buyer').values).toEqual({ heading: 'Cart', plants: 2 })
  expect(found).toMatchObject({
    options: { suites: ['smoke'], envs: ['local'] },
    targets: [{ id: 'T1', what: 'the logo' }],
  })
})
