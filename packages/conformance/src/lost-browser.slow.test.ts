// A browser that shuts down in good order fails its commands before it is known to be gone.
import { expect } from 'vitest'
import { describeScenarios, type Scenario } from './harness/index.ts'

const LOST = 'error session_lost crashed'

/** `end()` signals the test's browser, which then stalls at its first sign of going, as on a loaded machine. */
function ending(signal: NodeJS.Signals, body: string, ends: Scenario['ends'] = LOST): Scenario {
  const source = `test(TITLE, async ({ page, context, browser }) => {
    await page.goto('/')
    const cdp = await (await browser.native()).newBrowserCDPSession()
    const { id } = (await cdp.send('SystemInfo.getProcessInfo')).processInfo.find(({ type }) => type === 'browser')
    const send = (name) => { try { process.kill(id, name) } catch {} }
    const stall = () => { send('SIGSTOP'); setTimeout(() => send('SIGCONT'), 1000) }
    const native = await page.native()
    native.once('requestfailed', stall).once('close', stall)
    const end = () => void send('${signal}')
    const endWhenHeld = () => void fetch(new URL('/once-held', page.url())).then(end)
    ${body}
  })`
  return { source, ends }
}

let held = Promise.resolve()
let noteHeld = (): void => {}
const expectHeld = () => (held = new Promise((resolve) => (noteHeld = resolve)))
void expectHeld()

const lacking = (kind: string) => expect.not.arrayContaining([expect.objectContaining({ kind })])

const PASSED = 'passed - passed'
const REFUSED = 'failed not_actionable action_failed'

describeScenarios('a browser that goes away', {
  config: 'timeouts: { test: 120_000, action: 60_000, navigation: 60_000, assertion: 60_000 }',
  app: {
    '/': `<h1>Open</h1><button onclick="window.open('/popup')">Open</button>`,
    '/popup': '<button onclick="window.close()" onkeydown="window.close()">Close</button>',
    '/held': () => noteHeld(),
    '/never': () => {},
    '/once-held': (_, response) => void held.then(() => response.end()).then(() => void expectHeld()),
    '/empty': (_, response) => response.writeHead(204).end(),
    '/file': (_, response) => response.writeHead(200, { 'content-disposition': 'attachment' }).end('x'),
    '/font': (_, response) => void setTimeout(() => response.end(), 4000),
  },
  run: { exitCode: 1 },
  scenarios: {
    'a navigation, at SIGTERM': ending('SIGTERM', `endWhenHeld(); await page.goto('/held') // here`),
    'a navigation whose error is caught, at SIGINT': ending(
      'SIGINT',
      `endWhenHeld(); await page.goto('/held').catch(() => {}); expect(1).toBe(1)`,
    ),
    'a script': ending('SIGTERM', `endWhenHeld(); await page.evaluate(() => fetch('/held'))`),
    'a request': ending('SIGTERM', `endWhenHeld(); await page.request.get('/held')`),
    'a soft matcher': ending('SIGINT', `end(); await expect.soft(page).toHaveTitle('Never')`),
    'a wait for an event': ending('SIGTERM', `end(); await page.waitForEvent('popup')`),
    'a wait for the page to close': ending(
      'SIGTERM',
      `const closed = page.waitForEvent('close'); end(); await closed; expect(page.isClosed()).toBe(true)`,
    ),
    'an assertion on a value': ending(
      'SIGTERM',
      `await new Promise((resolve) => { page.on('close', resolve); end() }); expect(page.isClosed()).toBe(false)`,
    ),
    'a test that needs the browser no more': ending(
      'SIGKILL',
      `await expect(page.getByRole('heading')).toBeVisible(); end(); await new Promise((resolve) => setTimeout(resolve, 1000))`,
      PASSED,
    ),

    'an answer with no content is no loss': { body: `await page.goto('/empty')`, ends: REFUSED },
    'a download is no loss': { body: `await page.goto('/file')`, ends: REFUSED },
    'a superseded navigation is no loss': {
      body: `await page.goto('/')
        page.once('request', () => page.goto('/popup'))
        await page.goto('/never')`,
      ends: REFUSED,
    },
    'input may close its own page': {
      body: `await page.goto('/')
        for (let turn = 0; turn < 12; turn++) {
          const [popup] = await Promise.all([page.waitForEvent('popup'), page.getByRole('button').click()])
          const closed = popup.waitForEvent('close')
          await (turn % 2 ? popup.getByRole('button').click({ delay: 50 }) : popup.getByRole('button').press('x', { delay: 50 }))
          await closed
          expect(popup.isClosed()).toBe(true)
        }`,
      ends: PASSED,
    },
    'input to a closed page is an error': {
      body: `await page.goto('/'); await page.close(); await page.keyboard.press('x')`,
      ends: 'failed test_error test_error',
      says: 'its page is closed',
    },

    'a page that answers has time for its screenshot': {
      body: `await page.goto('/')
        await page.evaluate(() => { const font = new FontFace('slow', 'url(/font)'); document.fonts.add(font); font.load().catch(() => {}) })
        expect(1).toBe(2)`,
      ends: 'failed check_failed assertion_failed',
      has: { evidence: expect.arrayContaining([expect.objectContaining({ kind: 'screenshot' })]) },
    },
    'a hung page gives no snapshot, and is no loss': {
      body: `await page.goto('/')
        await Promise.all([page.waitForEvent('console'), page.evaluate(() => void setTimeout(() => { console.log('now'); for (;;); }, 500))])
        expect(1).toBe(2)`,
      ends: 'failed check_failed assertion_failed',
      has: { evidence: lacking('aria') },
    },

    'waitForFunction waits for what an async function resolves to': {
      body: `await page.evaluate(() => { window.answers = [false, 0, '', null, undefined, NaN, 'false'] })
        await page.waitForFunction(async () => window.answers.shift())
        expect(await page.evaluate(() => window.answers)).toEqual([])`,
      ends: PASSED,
    },
    'waitForFunction gives up on an async function that stays false': {
      body: `await page.waitForFunction(async () => false, undefined, { timeout: 300 }); expect(1).toBe(1)`,
      ends: 'failed timeout timed_out',
    },
    ...Object.fromEntries(
      Object.entries({
        waitForURL: `await page.waitForURL(async () => false)`,
        waitForNavigation: `await Promise.all([page.waitForNavigation({ url: () => Promise.resolve(false) }), page.goto('/')])`,
        route: `await context.route(async () => false, (route) => route.fulfill({ body: '' })); await page.goto('/')`,
      }).map(([method, call]): [string, Scenario] => [
        `${method} refuses a promise as an answer`,
        { body: `${call}; expect(1).toBe(1)`, ends: 'error usage test_error', says: 'returned a promise' },
      ]),
    ),
    'toHaveURL does not take a promise for true': {
      body: `await page.goto('/'); await expect(page).toHaveURL(async () => false, { timeout: 100 })`,
      ends: 'error usage test_error',
      says: 'returned a promise',
    },
  },
})
