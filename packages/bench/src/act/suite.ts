import { readFileSync } from 'node:fs'
import path from 'node:path'
import { range } from '../harness/figures.ts'
import type { Suite } from '../harness/project.ts'
import { SHOP } from '../harness/shop.ts'

const FILE = 'e2e/plain-language.e2e.ts'
const PINS = 'e2e/__pins__/plain-language.e2e.ts.json'

/** The pinned actions of each `ai.act` of the shop's test, in order, as a person writes them. */
const LOCATORS = [
  "await page.getByRole('button', { name: 'Add to cart: Boston Fern' }).click()",
  `await page.getByRole('link', { name: /^Cart/ }).click()
  await page.getByRole('button', { name: 'Check out' }).click()`,
  "await shop.signIn(secret('SHOP_PASSWORD'))",
  `await shop.deliverTo({ 'Full name': 'Ada Lovelace', 'Street address': '12 Orchard Lane', City: 'Fernhill', 'Postal code': '12345' })
  await page.getByRole('button', { name: 'Place order' }).click()`,
]

const read = (file: string): string => readFileSync(path.join(SHOP, file), 'utf8')

/**
 * The shop's test as it is, and with locators in place of its steps. Each round is a group `<way> <round>` for either
 * way, and they take turns to go first. No model is configured, so a step can pass only by its pin.
 */
export function actSuite(rounds: number, baseURL: string): Suite {
  const source = read(FILE)
  const acts = source.slice(source.indexOf('\ntest('))
  const step = /await ai\.act\(.*/g
  if (acts.match(step)?.length !== LOCATORS.length)
    throw new Error(`${FILE} no longer has the steps that are measured.`)
  const locators = [...LOCATORS]
  const ways = Object.entries({
    acts,
    locators: acts.replace(' ai,', '').replace(step, () => locators.shift()!),
  })
  const groups = range(rounds).flatMap((round) =>
    (round % 2 === 0 ? ways : ways.toReversed()).map(
      ([way, test]) => `test.describe('${way} ${round}', () => {${test}})`,
    ),
  )
  const stored = JSON.parse(read(PINS)) as { acts: { test: string }[] }
  const pins = range(rounds).flatMap((round) =>
    stored.acts.map((pin) => ({ ...pin, test: `acts ${round} > ${pin.test}` })),
  )
  const copied = ['demo.env', 'e2e/support/fixtures.ts', 'e2e/support/shop.ts']
  return {
    files: {
      ...Object.fromEntries(copied.map((file) => [file, read(file)])),
      'profiles.yaml': JSON.stringify({ profiles: [{ id: 'us', name: 'US', env: 'local', baseURL }] }),
      [FILE]: ["import { expect, secret, test } from './support/fixtures'", ...groups].join('\n'),
      [PINS]: JSON.stringify({ ...stored, acts: pins }),
    },
    config: { defaultEnv: 'local', secrets: { file: 'demo.env' } },
    tests: groups.length,
  }
}
