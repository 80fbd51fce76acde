// oxlint-disable vitest/no-standalone-expect -- describeScenarios calls each `also` inside a test
// What Proofrun does beyond Playwright. Where the two agree, see differential/.
import path from 'node:path'
import sharp from 'sharp'
import { expect } from 'vitest'
import { describeScenarios } from './harness/index.ts'

const TOKEN = 'tok_Wm4marmalade'
const app = {
  '/': '<h1>Home</h1>',
  '/echo': (request, response) => {
    response.setHeader('content-type', 'application/json')
    let body = ''
    request.on('data', (chunk) => (body += chunk))
    request.on('end', () =>
      response.end(JSON.stringify({ body, key: request.headers['x-key'], cookie: request.headers.cookie })),
    )
  },
  '/login': (_request, response) => response.writeHead(200, { 'set-cookie': 'user=ada' }).end(),
  '/hang': () => {},
  '/before': `<h1>Saved</h1><button onclick="location = '/slow'">Next</button>`,
  '/slow': (_request, response) =>
    setTimeout(() => response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Error</h1>'), 1500),
  '/banner': `<button onclick="this.textContent = 'Bought'">Buy</button><div role="dialog" id="cookies" style="position: fixed; inset: 0; background: white"><button onclick="this.parentNode.remove(); document.title = 'Accepted'">Accept</button></div>`,
}
/** Each would pass, or fail as if the app were wrong. */
const MISTAKES = [
  ['await expect(heading).toBeVisible(false)', '.not.toBeVisible()'],
  ["await expect(heading).toHaveText('Home', { exact: true })", 'no option "exact"'],
  ["await expect(heading).not.toHaveRole('buton')", '"button"'],
  ["await expect(heading).not.toHaveCSS('fontSize', '1px')", '"font-size"'],
  ['await expect(page).not.toHaveURL(async () => false)', 'returned a promise'],
  ["await expect(page.getByRole('image')).toBeHidden()", '"img"'],
  ["await expect(page.getByRole('heading', 'Cart')).toBeVisible()", 'where an object of options goes'],
  ["await expect(heading.filter({ text: 'Cart' })).toBeVisible()", 'hasText'],
  ['await expect(heading.nth()).toBeHidden()', 'a whole number'],
  ['await expect.poll(() => heading).toBeTruthy()', 'toBeVisible()'],
  ["expect((await page.request.get('/')).ok).toBeTruthy()", 'expect(ok())'],
  ['await expect(() => {}).toPass(100)', '{ timeout, intervals }'],
  ["await heading.waitFor('hidden')", '{ state, timeout, signal }'],
  ["await heading.click({ buton: 'right' })", 'no option "buton"'],
  ['await page.keyboard.type(undefined)', 'a string or a secret'],
  ["await page.request.post('/echo', { body: 'a' })", '{ data,'],
]
const PASSES = 'passed - passed'
/** Each as it stands in a text, and the plain text that it must match. */
const INVISIBLE = {
  'U+00A0': ['10\\u00a0kg', '10 kg'],
  'U+202F': ['10\\u202fkg', '10 kg'],
  'U+200B': ['10 k\\u200bg', '10 kg'],
  'U+00AD': ['10 k\\u00adg', '10 kg'],
}

const textScenario = (odd, plain) => ({
  body: `
    for (const [shown, written] of [['${odd}', '${plain}'], ['${plain}', '${odd}']]) {
      await page.setContent(\`<title>\${shown}</title><button>\${shown}</button><label>\${shown}<input></label>\`)
      const button = page.locator('button')
      await expect(button).toHaveText(written)
      await expect(button).toHaveText([written])
      await expect(button).toContainText(written)
      await expect(button).toHaveAccessibleName(written)
      await expect(page).toHaveTitle(written)
      await expect(page.getByRole('button', { name: written, exact: true })).toBeVisible()
      await expect(page.getByText(written)).toHaveCount(2)
      await expect(page.getByLabel(written)).toBeVisible()
      await expect(button.filter({ hasText: written })).toBeVisible()
    }`,
  ends: PASSES,
})

const overlapped = (title, color) => `
  test(${title}, async ({ page }) => {
    await page.setContent('<body style="background: ${color}"><h1>${color}</h1>')
    await meet()
    await test.info().attach('own', { body: await page.screenshot(), contentType: 'image/png' })
    await expect(page).toHaveTitle('${color}', { timeout: 1 })
  })`

async function colorsOf(run, { evidence }) {
  const pictures = evidence.filter((each) => each.path.endsWith('.png'))
  const stats = await Promise.all(pictures.map((each) => sharp(path.join(run.dir, each.path)).stats()))
  return stats.map(({ dominant }) => (dominant.r > dominant.b ? 'red' : 'blue'))
}

describeScenarios('pages and requests', {
  app,
  config:
    "use: { ...require('proofrun').devices['Desktop Chrome'] }, overlap: 2, secrets: { env: ['TOKEN'] }, timeouts: { test: 90_000 }",
  options: { env: { TOKEN } },
  run: { status: 'failed', exitCode: 1 },
  scenarios: {
    'two overlapped tests each keep their own evidence': {
      source: `
        const waiting = []
        const meet = () => new Promise((resolve) => waiting.push(resolve) === 2 && waiting.forEach((go) => go()))
        ${overlapped('TITLE', 'red')}${overlapped("'the other'", 'blue')}`,
      ends: 'failed check_failed assertion_failed',
      async also(result, run) {
        expect(await colorsOf(run, result)).toEqual(['red', 'red'])
        expect(await colorsOf(run, run.test('the other'))).toEqual(['blue', 'blue'])
        expect(JSON.stringify(result.steps)).not.toContain('blue')
      },
    },
    ...Object.fromEntries(
      Object.entries(INVISIBLE).map(([name, texts]) => [`${name} on either side`, textScenario(...texts)]),
    ),
    'a message shows invisible characters': {
      body: "await page.setContent('<p>10\\u00a0kg</p>')\nawait expect(page.locator('p')).toHaveText('11 kg', { timeout: 1 }) // here",
      ends: 'failed check_failed assertion_failed',
      says: /Received: '10\\u00a0kg'/i,
    },
    'a message names the covering element': {
      body: "await page.goto('/banner')\nawait page.getByText('Buy').click({ timeout: 4000 }) // here",
      ends: 'failed not_actionable action_failed',
      says: /covered by <button.*Accept<\/button> from <div id="cookies"/,
    },
    'a matcher does not pass on the page that is being left': {
      body: "await page.goto('/before')\nconst left = page.waitForRequest('/slow')\nawait page.evaluate(() => document.querySelector('button').click())\nawait left\nawait expect(page.locator('h1')).toHaveText('Saved', { timeout: 3000 }) // here",
      ends: 'failed check_failed assertion_failed',
    },
    'a locator handler clears the way for an action and for a matcher': {
      body: `
        await page.addLocatorHandler(page.getByRole('dialog'), (dialog) => dialog.getByText('Accept').click())
        await page.goto('/banner')
        await page.getByText('Buy').click()
        await expect(page.getByRole('button')).toHaveText('Bought')
        await page.reload()
        await expect(page).toHaveTitle('Accepted')
        await page.removeLocatorHandler(page.getByRole('dialog'))
        await page.reload()
        await expect(page.getByRole('dialog')).toBeVisible()`,
      ends: PASSES,
    },
    'request needs no browser, and sends secrets that it never records': {
      source: `test(TITLE, async ({ request }) => {
        const response = await request.post('/echo', { data: { keys: [secret('TOKEN')] }, headers: { 'x-key': secret('TOKEN') } })
        expect(await response.json()).toEqual({ body: JSON.stringify({ keys: [process.env.TOKEN] }), key: process.env.TOKEN })
        await expect(request.get('/echo', { headers: { 'x-key': 'Bearer ' + secret('TOKEN') } })).rejects.toThrow('marker')
      })`,
      ends: PASSES,
      also(result) {
        expect(result.steps[0]).toMatchObject({
          title: "request.post('/echo')",
          variables: { status: '200' },
        })
        expect(result.execution.browser).toBeUndefined()
        expect(JSON.stringify(result)).not.toContain(TOKEN)
      },
    },
    "page.request has the page's cookies, and other clients their own": {
      source: `test(TITLE, async ({ page, request }) => {
        await page.goto('/login')
        const other = await (await import('proofrun')).request.newContext({ extraHTTPHeaders: { 'x-key': 'other' } })
        const answers = await Promise.all([page.request, request, other].map(async (client) => (await client.get('/echo')).json()))
        expect(answers).toEqual([{ body: '', cookie: 'user=ada' }, { body: '' }, { body: '', key: 'other' }])
      })`,
      ends: PASSES,
    },
    'a read that gets no answer': {
      source:
        "test(TITLE, async ({ request }) => {\nawait request.get('/hang', { timeout: 300 }) // here\n})",
      ends: 'failed timeout timed_out',
    },
    'a write that gets no answer': {
      source:
        "test(TITLE, { retries: 1 }, async ({ request }) => {\nawait request.post('/hang', { timeout: 2000 }) // here\n})",
      ends: 'error outcome_unknown outcome_unknown',
      also: (_result, _run, server) =>
        expect(server.requests.filter((each) => each === 'POST /hang')).toHaveLength(1),
    },
    'a device': {
      source: `test(TITLE, async ({ browser }) => {
        const { devices } = await import('proofrun')
        const page = await browser.newPage(devices['Pixel 7'])
        expect(await page.evaluate(() => navigator.userAgent)).toContain('Pixel 7')
        expect(() => devices['Pixel7']).toThrow('no device named')
      })`,
      ends: PASSES,
    },
    ...Object.fromEntries(
      MISTAKES.map(([call, says]) => [
        `the mistaken call ${call}`,
        {
          body: `await page.goto('/')\nconst heading = page.locator('h1')\n${call} // here`,
          ends: 'error usage test_error',
          says,
        },
      ]),
    ),
    'what waitForSelector gives is a value': {
      body: "await page.goto('/')\nexpect(await page.waitForSelector('h1', { strict: true })).toBeTruthy()\nawait expect(page).toHaveURL((url) => url.pathname)",
      ends: PASSES,
    },
    'what all() gives is a value': {
      body: "await page.goto('/')\nconst [first] = await page.locator('h1').all()\nexpect(first).toBeDefined()\nawait expect(first).toBeVisible()",
      ends: PASSES,
    },
    'a role of native apps, in a locator made before the page opens': {
      body: "const logo = page.getByRole('image')\nawait page.goto('/') // here\nawait expect(logo).toBeHidden()",
      ends: 'error usage test_error',
      says: '"img"',
    },
    'an omitted method': {
      body: 'page.frames() // here',
      ends: 'error unsupported action_failed',
      says: 'Use page.frameLocator()',
    },
  },
})
