// While a test waits for the app, the next one's context is opened. Nothing may tell it from any other.
import { describeScenarios, type Scenario } from './harness/index.ts'

const HELPERS = `export const contextsOf = async (browser) => (await browser.native()).contexts()
/** Waits on a quiet page until another context has a page, and marks that one. */
export async function openSpare(page, browser, expect) {
  const own = await page.context().native()
  const waiting = page.getByText('Released').waitFor().then(() => {})
  const spare = async () => (await contextsOf(browser)).find((each) => each !== own && each.pages().length > 0)
  await expect.poll(spare).toBeDefined()
  Object.assign(await spare(), { wasSpare: true })
  await page.evaluate(() => document.body.append('Released'))
  await waiting
}
export const wasSpare = async (context) => (await context.native()).wasSpare === true`

/** A first test leaves state behind and has a spare opened. The second is judged. */
function following(fixtures: string, body: string, use = '{}'): Scenario {
  const source = `test('before ' + TITLE, async ({ page, browser }) => {
    await page.goto('/')
    await page.evaluate(() => { document.cookie = 'who=first'; localStorage.who = 'first'; console.log('first') })
    await (await import('./helpers')).openSpare(page, browser, expect)
    expect(await page.evaluate(() => document.cookie)).toBe('who=first')
  })
  test.describe(() => {
    test.use(${use})
    test(TITLE, async ({ ${fixtures} }) => {
      const { wasSpare, contextsOf } = await import('./helpers')
      ${body}
    })
  })`
  return { source, ends: 'passed - passed' }
}

describeScenarios('a context opened ahead', {
  config: 'timeouts: { test: 120_000, action: 60_000, assertion: 60_000 }',
  app: { '/': '<h1>Open</h1><script>console.log("loaded"); window.own = 1</script>' },
  files: { 'helpers.ts': HELPERS },
  scenarios: {
    'is empty, and obeys what its test sets up': following(
      'page, context',
      `await context.addInitScript(() => { window.early = true })
      const heard = page.waitForEvent('console')
      await page.goto('/')
      expect(await wasSpare(context)).toBe(true)
      expect(await page.evaluate(() => [document.cookie, localStorage.length, window.early])).toEqual(['', 0, true])
      expect((await heard).text()).toBe('loaded')
      expect(context.pages()).toHaveLength(1)`,
    ),
    'is closed unused when the options differ': following(
      'page, context, browser',
      `expect(await page.evaluate(() => navigator.language)).toBe('fi-FI')
      expect(await wasSpare(context)).toBe(false)
      expect(await contextsOf(browser)).toHaveLength(1)`,
      `{ locale: 'fi-FI' }`,
    ),
    'is not given to a test that opens its own pages': following(
      'context',
      `const [heard, page] = await Promise.all([context.waitForEvent('page'), context.newPage()])
      expect(heard).toBe(page)
      expect(await wasSpare(context)).toBe(false)`,
    ),
  },
  run: { exitCode: 0 },
})
