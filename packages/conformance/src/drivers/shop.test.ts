// The shop's tests and pins, as they are, on other browsers.
import { expect, test } from 'vitest'
import { copyOf } from '../examples/copy.ts'
import { RUNNERS } from '../harness/index.ts'
import { TARGET_NAMES } from './targets.ts'

/** The titles of the tests that need what the browser lacks. */
const UNSUPPORTED: Record<string, string[]> = {
  firefox: [],
  webkit: ['an order has an invoice', 'narrows the products', 'says so when nothing matches'],
}

const cases = TARGET_NAMES.filter((name) => name in UNSUPPORTED).map(
  (name, index) => [name, RUNNERS[index % RUNNERS.length]] as const,
)

test.for(cases)('on %s, under %s', async ([target, runner]) => {
  const shop = copyOf('shop')
  shop.write({
    'shop.config.ts': shop.read('proofrun.config.ts'),
    'proofrun.config.ts': `import shop from './shop.config.ts'
      export default { ...shop, timeouts: { test: 180_000, action: 60_000, assertion: 60_000, cleanup: 60_000 } }`,
  })
  // A target has baselines of its own.
  const env = { PROOFRUN_TARGET: target, PROOFRUN_PINS: 'frozen', PROOFRUN_UPDATE_BASELINES: 'all' }
  const run = await shop.run(runner, { env })

  const others = run.tests.filter(({ status }) => status !== 'passed')
  expect(
    others.map(({ name, failure }) => `${failure?.class}: ${name}`).toSorted(),
    others.map(({ failure }) => failure?.message).join('\n\n'),
  ).toEqual(UNSUPPORTED[target].flatMap((name) => [`unsupported: ${name}`, `unsupported: ${name}`]))
  expect(run.tests.length).toBeGreaterThanOrEqual(30)
  expect(run.result.browsers).toMatchObject([{ name: target, driver: 'webdriver' }])
  expect(run.result.ai).toMatchObject({ calls: 0 })
  expect(run.result.ai!.replayed).toBeGreaterThan(10)
})
