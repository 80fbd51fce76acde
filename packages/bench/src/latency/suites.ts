import { delayOf } from '../harness/delay.ts'
import { range } from '../harness/figures.ts'
import type { Suite } from '../harness/project.ts'

/** Where a suite leaves its times, as a list of milliseconds. */
export const TIMES = 'times.json'

const TITLE = 'is timed'
const CLAIM = 'Order #1003 is refunded'

const testOf = (fixtures: string, html: string, loop: string): string => `
import { writeFileSync } from 'node:fs'
import { expect, test } from 'proofrun'

test('${TITLE}', async ({ ${fixtures} }) => {
  test.setTimeout(0)
  await page.setContent(${JSON.stringify(html)})
  const times: number[] = []
  ${loop}
  writeFileSync('${TIMES}', JSON.stringify(times))
})`

/** The page changes while the matcher waits. The page and the test both read the system's clock. */
export function matcherSuite(samples: number): Suite {
  const delays = range(samples).map((sample) => delayOf(String(sample)))
  const loop = `for (const [sample, delay] of ${JSON.stringify(delays)}.entries()) {
    await page.evaluate(({ sample, delay }) => {
      setTimeout(() => {
        document.querySelector('p').textContent = 'Saved ' + sample
        window.changedAt = Date.now()
      }, delay)
    }, { sample, delay })
    await expect(page.getByRole('status')).toHaveText('Saved ' + sample)
    const resolvedAt = Date.now()
    times.push(resolvedAt - (await page.evaluate(() => window.changedAt)))
  }`
  return { files: { 'matcher.e2e.ts': testOf('page', '<p role="status">Saving</p>', loop) }, tests: 1 }
}

/** No model is configured, so the checks can pass only by their pin. */
export function pinSuite(samples: number): Suite {
  const rows = range(20).map((row) => `<tr><td>#${1000 + row}<td>${row === 3 ? 'Refunded' : 'Paid'}`)
  const html = `<h1>Orders</h1><table><tr><th>Order<th>Status${rows.join('')}</table>`
  const pin = [{ find: { column: 'Status', near: { text: '#1003' } }, are: [{ text: 'Refunded' }] }]
  const loop = `while (times.length < ${samples}) {
    const started = Date.now()
    await ai.check('${CLAIM}')
    times.push(Date.now() - started)
  }`
  const files = {
    'pin.e2e.ts': testOf('page, ai', html, loop),
    '__pins__/pin.e2e.ts.json': JSON.stringify({
      schemaVersion: 1,
      pins: [{ test: TITLE, claim: CLAIM, pin }],
    }),
  }
  return { files, tests: 1 }
}
