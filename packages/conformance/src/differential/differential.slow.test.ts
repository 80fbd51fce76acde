import { readFileSync } from 'node:fs'
import path from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { CHECKOUT, RUNNERS } from '../harness/index.ts'
import { serveApp } from './app.ts'
import { NARROWED, runPlaywright, runProofrun, TITLES, type Verdicts } from './tools.ts'

/** `fails: …`, `flaky: …` or `skipped: …`. Any other test must pass. */
const DECLARED = /^(fails|flaky|skipped): /
/** The outcome in Playwright Test, then the outcome or failure class in Proofrun. */
const DIFFERENCE = /^(passes|fails), (\w+): (.+)/

const behaviours = TITLES.filter((title) => !DIFFERENCE.test(title))
const differences = TITLES.flatMap((title) => {
  const [, theirs, ours, name] = DIFFERENCE.exec(title) ?? []
  return name ? [{ title, theirs, ours, name }] : []
})

let playwright: Verdicts
let proofrun: Verdicts[]

beforeAll(async () => {
  const app = await serveApp()
  const underEachRunner = async (): Promise<Verdicts[]> => {
    const runs = []
    for (const runner of RUNNERS) runs.push(await runProofrun(runner, app.url))
    return runs
  }
  try {
    ;[playwright, proofrun] = await Promise.all([runPlaywright(app.url), underEachRunner()])
  } finally {
    await app.close()
  }
}, 1_200_000)

test('every tool ran every test, and no two share a title', () => {
  for (const verdicts of [playwright, ...proofrun])
    expect([...verdicts.keys()].toSorted()).toEqual(TITLES.toSorted())
})

describe.skipIf(NARROWED)('the whole suite', () => {
  test('has at least 200 behaviours', () => {
    expect(behaviours.length).toBeGreaterThanOrEqual(200)
  })

  test('has the differences that the docs list', () => {
    const page = readFileSync(path.join(CHECKOUT, 'docs/playwright.md'), 'utf8')
    const section = page.split(/^## /m).find((each) => each.startsWith('Deliberate differences'))!
    const rows = section
      .split('\n')
      .filter((line) => line.startsWith('|'))
      .slice(2)
    const listed = rows.map((row) =>
      row
        .replaceAll('`', '')
        .split('|')
        .slice(1, 4)
        .map((cell) => cell.trim())
        .join(' | '),
    )
    expect(listed.toSorted()).toEqual(
      differences.map(({ name, theirs, ours }) => `${name} | ${theirs} | ${ours}`).toSorted(),
    )
  })
})

describe('the same in both', () => {
  test.for(behaviours)('%s', (title) => {
    const outcome = DECLARED.exec(title)?.[1] ?? 'passes'
    const reason = outcome === 'fails' ? 'on purpose' : ''
    for (const [index, verdicts] of [playwright, ...proofrun].entries()) {
      const verdict = verdicts.get(title)
      expect
        .soft(verdict, `${RUNNERS[index - 1] ?? 'Playwright Test'}: ${verdict?.errors}`)
        .toMatchObject({ outcome, errors: expect.stringContaining(reason) })
    }
  })
})

describe.skipIf(NARROWED && differences.length === 0)('different on purpose', () => {
  test.for(differences)('$name', ({ title, theirs, ours }) => {
    expect.soft(playwright.get(title)?.outcome, playwright.get(title)?.errors).toBe(theirs)
    for (const verdict of proofrun.map((verdicts) => verdicts.get(title)))
      expect.soft(verdict?.failureClass ?? verdict?.outcome, verdict?.errors).toBe(ours)
  })
})
