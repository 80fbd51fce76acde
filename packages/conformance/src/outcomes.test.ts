// oxlint-disable vitest/no-standalone-expect -- describeScenarios calls each `also` inside a test
import { readDocument, readRun } from '@proofrun/results'
import { expect } from 'vitest'
import { describeScenarios, junitVerdicts } from './harness/index.ts'

const app = {
  '/': `<title>Shop</title><h1>Shop</h1><button>Save</button><button>Buy</button><button>Buy</button>
    <button disabled>Locked</button><input aria-label="Name"><form action="/order" method="post"><button>Order</button></form>`,
  '/late': `<script>setTimeout(() => document.body.append('Arrived'), 200)</script><body>`,
  '/freeze': `<button onclick="navigator.sendBeacon('/paid'); for (;;);">Pay</button>`,
  '/noisy': `<h1>Noisy</h1><script>console.error('bad price'); fetch('/missing').finally(() => { document.title = 'done'; null.total })</script>`,
  '/chatty': `<script>for (let i = 0; i < 3000; i++) console.log(i); document.title = 'done'</script>`,
  '/order': () => {},
  '/favicon.ico': '',
}
const ASSERT = 'expect(1).toBe(1)'
const sleep = (ms) => `await new Promise((resolve) => setTimeout(resolve, ${ms}))`
const kinds = (result) => result.evidence.map(({ kind }) => kind)

describeScenarios('tests that fail', {
  app,
  run: { status: 'failed', exitCode: 1, complete: true },
  scenarios: {
    'an assertion': {
      body: "await page.goto('/')\nawait expect(page).toHaveTitle('Cart', { timeout: 100 }) // here",
      ends: 'failed check_failed assertion_failed',
    },
    'an assertion on nothing': {
      body: "await expect(page.getByText('Gone')).toBeVisible({ timeout: 100 }) // here",
      ends: 'failed check_failed assertion_failed',
    },
    'a click on nothing': {
      body: "await page.goto('/')\nawait page.getByRole('button', { name: 'Safe' }).click({ timeout: 200 }) // here",
      ends: 'failed not_found action_failed',
      says: 'Save',
    },
    'a read of nothing': {
      body: "await page.getByText('Gone').textContent({ timeout: 100 }) // here",
      ends: 'failed not_found action_failed',
    },
    'two matches': {
      body: "await page.goto('/')\nawait page.getByRole('button', { name: 'Buy' }).click() // here",
      ends: 'failed ambiguous action_failed',
    },
    'a disabled button': {
      body: "await page.goto('/')\nawait page.getByText('Locked').click({ timeout: 1500 }) // here",
      ends: 'failed not_actionable action_failed',
      says: /disabled|not enabled/,
    },
    'a timeout': {
      source: `
        let kept, log = []
        test.afterEach(() => void log.push('afterEach'))
        test(TITLE, async ({ page, cleanup }) => {
          await (kept = page).goto('/')
          cleanup.add('row', () => log.push('cleanup'))
          test.setTimeout(1)
          await new Promise(() => {})
        })
        test('the test after a timeout', async () => {
          expect(log).toEqual(['afterEach', 'cleanup'])
          await expect(async () => kept.goto('/')).rejects.toThrow(/ended|closed/)
        })`,
      ends: 'failed timeout timed_out',
      also(result, run) {
        expect(kinds(result)).toEqual(expect.arrayContaining(['screenshot', 'aria']))
        expect(run.test('the test after a timeout').failure).toBeUndefined()
      },
    },
    'a throw': {
      body: "throw new RangeError('too many') // here",
      ends: 'failed test_error test_error',
      says: 'RangeError: too many',
    },
    'a throw of no error': { body: 'throw undefined', ends: 'failed test_error test_error' },
    'process.exit': {
      body: `${ASSERT}\nprocess.exit(0)`,
      ends: 'failed test_error test_error',
      says: 'process.exit',
    },
    'no assertion': { body: "await page.goto('/')", ends: 'failed no_assertions test_error' },
    'assertions in hooks alone': {
      source: `test.beforeEach(() => ${ASSERT})\ntest.afterEach(() => ${ASSERT})\ntest(TITLE, () => {}) // here`,
      ends: 'failed no_assertions test_error',
    },
    'an assertion that was caught': {
      body: "await expect(page.getByText('Gone')).toBeVisible({ timeout: 50 }).catch(() => {})",
      ends: 'failed no_assertions test_error',
      says: 'was caught',
    },
    'toPass around no assertion': {
      body: "await expect(() => page.getByText('Gone').isVisible()).toPass()",
      ends: 'failed no_assertions test_error',
    },
    'expect with no matcher': {
      body: `${ASSERT}\nexpect(await page.getByText('Gone').isVisible()) // here`,
      ends: 'failed test_error test_error',
      says: 'without a matcher',
    },
    "a helper's promise in expect": {
      body: 'const shown = async () => false\nexpect(shown()).toBeTruthy() // here',
      ends: 'failed not_awaited test_error',
    },
    'a read without await': {
      body: `if (page.getByText('Gone').isVisible()) ${ASSERT} // here\nawait page.title()\n${sleep(200)}`,
      ends: 'failed not_awaited test_error',
    },
    'test.fail whose hook fails': {
      source: `test.beforeEach(() => expect(1).toBe(2)) // here\ntest.fail(TITLE, () => ${ASSERT})`,
      ends: 'failed check_failed assertion_failed',
    },
    'an assertion without await': {
      body: "await page.goto('/')\nexpect(page).toHaveTitle('Shop') // here",
      ends: 'failed not_awaited test_error',
    },
    'an assertion without await that had time to pass': {
      body: `await page.goto('/')\nexpect(page).toHaveTitle('Shop') // here\n${sleep(300)}`,
      ends: 'failed not_awaited test_error',
    },
    'assertions in forEach': {
      body: "await page.goto('/')\n;['Nope'].forEach(async (title) => {\nawait expect(page).toHaveTitle(title) // here\n})",
      ends: 'failed not_awaited test_error',
    },
    'an action without await': {
      body: `${ASSERT}\npage.getByText('Gone').click() // here`,
      ends: 'failed not_awaited test_error',
    },
    'two inputs at once': {
      body: "await page.goto('/')\nawait Promise.all([\npage.getByLabel('Name').fill('Ada'),\npage.getByText('Save').click(), // here\n])",
      ends: 'failed concurrent_commands test_error',
    },
    'soft assertions, then a throw': {
      body: "expect.soft(1).toBe(2) // here\nexpect.soft(3).toBe(4)\nthrow new Error('last')",
      ends: 'failed check_failed assertion_failed',
      has: { failure: { details: { also: [{ class: 'check_failed' }, { class: 'test_error' }] } } },
    },
    'a failure, then a failed clean-up': {
      body: "cleanup.add('row', () => { throw new Error('locked') })\nexpect(1).toBe(2) // here",
      ends: 'failed check_failed assertion_failed',
      has: { cleanupFailures: [{ class: 'cleanup_failed', message: expect.stringContaining('locked') }] },
    },
    'test.fail that passes': {
      source: `test.fail(TITLE, () => ${ASSERT})`,
      ends: 'failed check_failed assertion_failed',
      says: 'test.fail',
    },
    'test.fail that throws': {
      source: "test.fail(TITLE, () => { throw new Error('typo') })",
      ends: 'failed test_error test_error',
    },
    'every retry': {
      source: 'test(TITLE, { retries: 1 }, () => expect(1).toBe(2))',
      ends: 'failed check_failed assertion_failed',
      has: { attempts: [{ status: 'failed' }] },
      also: (result, run) =>
        expect(junitVerdicts(run.junit)[result.name]).toContain('rerunFailure:check_failed'),
    },
  },
})

describeScenarios('tests with no reliable result', {
  app,
  config:
    "timeouts: { cleanup: 1500 }, prepare: [{ id: 'seed', run({ testId }) { if (testId.endsWith('a preparation')) throw new Error('no database') } }]",
  run: { status: 'error', exitCode: 2, complete: false },
  scenarios: {
    'a fixture': {
      source: `test.extend({ user: async ({}, use) => {\nthrow new Error('no user') // here\n} })(TITLE, ({ user }) => ${ASSERT})`,
      ends: 'error setup_failed setup_failed',
      says: 'no user',
    },
    'a preparation': {
      body: ASSERT,
      ends: 'error setup_failed setup_failed',
      has: { preparations: [{ id: 'seed', status: 'failed' }] },
    },
    'a beforeAll hook': {
      source: `test.beforeAll(() => {\nthrow new Error('no seed') // here\n})\ntest(TITLE, () => ${ASSERT})`,
      ends: 'not_run setup_failed not_run',
      says: 'no seed',
    },
    'a clean-up': {
      body: `cleanup.add('first', () => {})\ncleanup.add('second', () => { throw new Error('locked') })\ncleanup.add('third', () => new Promise(() => {}))\n${ASSERT}`,
      ends: 'error cleanup_failed cleanup_failed',
      has: {
        cleanups: [
          { id: 'third', status: 'failed' },
          { id: 'second', status: 'failed' },
          { id: 'first', status: 'passed' },
        ],
      },
      also: (result) => expect(result.cleanupFailures).toHaveLength(2),
    },
    'an afterAll hook': {
      source: `test.afterAll(() => {\nthrow new Error('left over') // here\n})\ntest(TITLE, () => ${ASSERT})`,
      ends: 'error cleanup_failed cleanup_failed',
    },
    'a misuse': {
      body: "secret('TOKEN') // here",
      ends: 'error usage test_error',
      says: 'no secret named "TOKEN"',
    },
    'an unset value for an attribute': {
      body: "await expect(page.locator('a')).toHaveAttribute('href', process.env.UNSET)",
      ends: 'error usage test_error',
    },
    'an empty list to contain': {
      body: "await expect(page.locator('a')).toContainText([])",
      ends: 'error usage test_error',
    },
    'a function as the condition of a skip': {
      body: 'test.skip(() => false)',
      ends: 'error usage test_error',
    },
    'a click whose request gets no answer': {
      source:
        "test(TITLE, { retries: 2 }, async ({ page }) => {\nawait page.goto('/')\nawait page.getByText('Order').click({ timeout: 2500 }) // here\n})",
      ends: 'error outcome_unknown outcome_unknown',
      also(result, _run, server) {
        expect(result.attempts).toBeUndefined()
        expect(server.requests.filter((request) => request === 'POST /order')).toHaveLength(1)
      },
    },
    'a click that freezes the page, though the test catches it': {
      body: `await page.goto('/freeze')\nawait page.getByText('Pay').click({ timeout: 2500 }).catch(() => {})\n${ASSERT}`,
      ends: 'error outcome_unknown outcome_unknown',
    },
    'a browser that dies': {
      source: `
        test(TITLE, async ({ page, browser }) => {
          await page.goto('/')
          const session = await (await browser.native()).newBrowserCDPSession()
          const { processInfo } = await session.send('SystemInfo.getProcessInfo')
          setTimeout(() => process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL'), 200)
          await page.getByText('Never').click({ timeout: 0 })
        })
        test('the test after it', async ({ page }) => {
          await page.goto('/')
          await expect(page).toHaveTitle('Shop')
        })`,
      ends: 'error session_lost crashed',
      also: (_result, run) => expect(run.test('the test after it').status).toBe('passed'),
    },
  },
})

describeScenarios('tests that pass', {
  app,
  config: "prepare: [{ id: 'seed', run: ({ retry }) => retry, undo() {} }]",
  run: { status: 'passed', exitCode: 0, complete: true },
  scenarios: {
    'promises used in any sound way': {
      body: `
        await page.goto('/').finally(() => {})
        const shown = page.getByText('Saved').waitFor()
        await page.getByText('Save').evaluate((button) => (button.onclick = () => document.body.append('Saved')))
        await Promise.all([page.getByText('Save', { exact: true }).click(), page.title(), expect(page).toHaveTitle('Shop')])
        await shown
        return expect(page.getByRole('heading')).toHaveText('Shop')`,
      ends: 'passed - passed',
      has: {
        assertionCount: 2,
        preparations: [{ id: 'seed', status: 'passed' }],
        cleanups: [{ id: 'seed', status: 'passed' }],
      },
    },
    'clean-ups, newest first, after the hooks and before the fixtures': {
      source: `
        const log = []
        const own = test.extend({ thing: async ({}, use) => { await use(1); log.push('fixture') } })
        own.afterEach(() => void log.push('hook'))
        own('makes rows', ({ thing, cleanup }) => {
          for (const row of ['old', 'new']) cleanup.add(row, () => log.push(row))
          ${ASSERT}
        })
        test(TITLE, () => expect(log).toEqual(['hook', 'new', 'old', 'fixture']))`,
      ends: 'passed - passed',
    },
    'an expected failure': {
      source: 'test.fail(TITLE, () => expect(1).toBe(2))',
      ends: 'passed - passed',
      has: { expectedFailure: true },
    },
    'a pass on a retry': {
      source: 'test(TITLE, { retries: 3 }, ({}, { retry }) => expect(retry).toBe(1))',
      ends: 'passed - passed',
      has: { flaky: true, attempts: [{ status: 'failed' }] },
      also: (result, run) =>
        expect(junitVerdicts(run.junit)[result.name]).toEqual(['flakyFailure:check_failed']),
    },
    'a skip': {
      body: "test.skip(true, 'not on local')\nthrow new Error('ran on')",
      ends: 'skipped - skipped',
      has: { skipReason: 'not on local' },
    },
    'fake timers and a system time of 2000': {
      body: `
        const fake = typeof jest === 'undefined' ? (await import('vi' + 'test')).vi : jest
        fake.useFakeTimers({ now: new Date('2000-01-01') })
        cleanup.add('timers', () => fake.useRealTimers())
        await page.goto('/late')
        await expect(page.locator('body')).toHaveText('Arrived')
        await expect(expect(page).toHaveTitle('Never', { timeout: 100 })).rejects.toThrow('Never')
        expect(new Date().getUTCFullYear()).toBe(2000)`,
      ends: 'passed - passed',
      also: ({ durationMs }) => expect([durationMs >= 300, durationMs < 180_000]).toEqual([true, true]),
    },
    'a noisy page, with no strict rule': {
      body: "await page.goto('/noisy')\nawait expect(page).toHaveTitle('done')",
      ends: 'passed - passed',
      has: { diagnostics: { console: { state: 'complete' }, network: { state: 'complete' } } },
      also(result, run) {
        expect(
          readDocument(
            readRun(run.dir),
            result,
            'console',
            result.steps.find(({ title }) => title.includes('goto')).index,
          ),
        ).toMatchObject({
          content: expect.arrayContaining([expect.objectContaining({ text: 'bad price' })]),
        })
        expect(readDocument(readRun(run.dir), result, 'network')).toMatchObject({
          content: [{ status: 200 }, { status: 404 }],
        })
      },
    },
    'a quiet page': {
      body: `await page.goto('/')\n${ASSERT}`,
      ends: 'passed - passed',
      has: { diagnostics: { console: { state: 'complete', count: 0 } } },
    },
    'half a million lines of output': {
      body: `for (let block = 0; block < 500; block++) console.log('a line\\n'.repeat(1000))\n${ASSERT}`,
      ends: 'passed - passed',
      also(_result, run) {
        expect(run.junit.length).toBeLessThan(100_000)
        expect(run.junit).toMatch(/more characters|cut|left out/)
      },
    },
  },
})

describeScenarios("the pipeline's own checks", {
  app,
  config: `
    timeouts: { assertion: 1000 },
    hostChecks: [{ id: 'on-shop', text: 'Shop', tests: 'final page' }, { id: 'no-noise', absent: /noisy/i, tests: 'final page' }],
    diagnostics: { strict: { pageErrors: true, httpErrors: true, allow: ['/allowed'] }, requireComplete: true }`,
  run: { status: 'failed', exitCode: 1, complete: false },
  scenarios: {
    'a good final page': {
      body: `await page.goto('/')\n${ASSERT}`,
      ends: 'passed - passed',
      has: { hostChecks: [{ status: 'passed' }, { status: 'passed' }] },
    },
    'a wrong final page, which test.fail cannot excuse': {
      source: `test.fail(TITLE, async ({ page }) => {\nawait page.goto('/late')\nexpect(1).toBe(2)\n})`,
      ends: 'failed host_check_failed required_check_failed',
      has: { ending: { checkId: 'on-shop' } },
    },
    'a failure before the final page': {
      body: 'expect(1).toBe(2)',
      ends: 'failed check_failed assertion_failed',
      has: { ending: { notRun: ['on-shop', 'no-noise'] } },
    },
    'a final page with the text in a shadow root': {
      body: `await page.goto('/')\nawait page.locator('h1').evaluate((heading) => { heading.attachShadow({ mode: 'open' }).innerHTML = '<slot></slot><p>Noisy</p>' })\n${ASSERT}`,
      ends: 'failed host_check_failed required_check_failed',
      has: { ending: { checkId: 'no-noise' } },
    },
    'no final page': { body: ASSERT, ends: 'error reporting_failed check_error', says: 'left no page open' },
    'a page error': {
      body: "await page.goto('/noisy')\nawait expect(page).toHaveTitle('done')",
      ends: 'failed host_check_failed required_check_failed',
      says: /total[^]*missing/,
    },
    'an allowed error': {
      body: `await page.goto('/')\nexpect(await page.evaluate(async () => (await fetch('/allowed')).status)).toBe(404)`,
      ends: 'passed - passed',
    },
    'a capture that dropped records': {
      body: "await page.goto('/chatty')\nawait expect(page).toHaveTitle('done', { timeout: 20_000 })",
      ends: 'error reporting_failed check_error',
      has: { diagnostics: { console: { state: 'partial' } } },
    },
  },
})
