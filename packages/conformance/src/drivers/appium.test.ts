// Through a real Appium server. Its fake driver proves the native protocol, and nothing about a real device.
import { readdirSync } from 'node:fs'
import path from 'node:path'
import sharp from 'sharp'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { config, e2e, type Outcome, Project, RUNNERS, serve } from '../harness/index.ts'
import { startAppium } from './appium.ts'
import { PATIENCE, pathOf, type Service } from './service.ts'

const APP = `<app width="400" height="800">
  <MockWindow>
    <MockText left="0" top="0" width="400" height="40">Welcome back</MockText>
    <MockInputField id="email" label="Email" left="0" top="40" width="400" height="40" />
    <MockInputField id="password" label="Password" password="true" left="0" top="80" width="400" height="40" />
    <MockCheckBox text="Remember me" checked="true" />
    <MockButton id="pay" text="Pay" enabled="false" />
    <MockButton id="undo" text="Undo" visible="false" />
    <MockList id="cart" left="0" top="200" width="400" height="200">
      <MockListItem><MockText>Tea</MockText><MockButton label="Remove" /></MockListItem>
      <MockListItem><MockText>Jam</MockText><MockButton label="Remove" /></MockListItem>
    </MockList>
  </MockWindow>
</app>`

const FRESH = `
  await expect(page.getByLabel('Email')).toBeEmpty()
  await page.getByLabel('Email').fill('ada@example.test')
  await expect(page.getByTestId('email')).toHaveValue('ada@example.test')`

/** By title: the body, then for one that fails its class and a part of its message. */
const NATIVE: Record<string, [body: string, failureClass?: string, says?: string]> = {
  'finds and reads': [
    `await expect(page.getByText('welcome')).toHaveText('Welcome back')
    await expect(page.getByText('welcome')).toBeInViewport()
    await expect(page.getByRole('listitem')).toHaveText(['Tea', 'Jam'])
    await expect(page.getByRole('checkbox', { name: 'Remember me' })).toBeChecked()
    await expect(page.getByTestId('pay')).toBeDisabled()
    await expect(page.getByTestId('pay')).toHaveRole('button')
    await expect(page.getByTestId('pay')).toHaveAccessibleName('Pay')
    await expect(page.getByTestId('undo')).toBeHidden()
    await expect(page.locator('//MockList')).toHaveAttribute('id', 'cart')
    expect(await page.getByTestId('cart').boundingBox()).toEqual({ x: 0, y: 200, width: 400, height: 200 })`,
  ],
  'taps the one element, once': [
    `await page.getByRole('listitem').filter({ hasText: 'Jam' }).getByRole('button').tap()
    await page.getByRole('button', { name: 'Remove' }).first().click({ trial: true })
    const app = await page.native()
    const buttons = await app.findElements('xpath', '//MockListItem/MockButton')
    const clicks = await Promise.all(buttons.map(({ ELEMENT }) => app.getElementAttribute(ELEMENT, 'clicks')))
    expect(clicks).toEqual(['', '1'])`,
  ],
  fills: [FRESH],
  'starts afresh, and clears': [
    `${FRESH}
    await page.getByLabel('Email').clear()
    await expect(page.getByLabel('Email')).toHaveValue('')`,
  ],
  swipes: [
    `await page.swipe('up')
    await page.getByTestId('cart').swipe('left', { distance: 0.5 })
    const strokes = await (await page.native()).getLogs('actions')
    const points = strokes.map(([{ actions }]) => [actions[0], actions[2]].flatMap(({ x, y }) => [x, y]))
    expect(points).toEqual([[200, 640, 200, 160], [300, 300, 100, 300]])`,
  ],
  'gives a tree without the password': [
    `${FRESH}
    await page.getByLabel('Password').fill(['hunter', 22].join(''))
    await expect(page.getByTestId('cart')).toMatchAriaSnapshot('- list:\\n  - listitem:\\n    - text: Tea')
    expect(await page.ariaSnapshot()).toContain('- textbox "Email": ada@example.test\\n- textbox "Password"\\n')`,
  ],
  'takes pictures': [
    `await page.screenshot({ path: 'plain.png' })
    await page.getByLabel('Email').fill(secret('TOKEN'))
    await page.screenshot({ path: 'covered.png' })
    expect((await page.getByTestId('cart').screenshot({ type: 'jpeg' })).toString('hex', 0, 2)).toBe('ffd8')`,
  ],
  'rests between readings': [
    `const app = await page.native()
    let readings = 0
    app.on('command', ({ endpoint }) => (readings += Number(endpoint.endsWith('/source'))))
    await expect(page.getByTestId('undo').waitFor({ timeout: 1000 })).rejects.toThrow('did not become visible')
    expect(readings).toBeGreaterThan(0)
    expect(readings).toBeLessThanOrEqual(14)`,
  ],
  'replays a pin': [`await ai.check('The cart has two items')`],
  'a pin that does not hold': [
    `await ai.check('The cart has three items')`,
    'evaluation_failed',
    'The page has:    2 nodes',
  ],
  'keeps a baseline': [`await expect(page.getByTestId('cart')).toHaveScreenshot('cart')`],
  'a wrong text': [
    `await page.getByLabel('Password').fill(['hunter', 22].join(''))
    await expect(page.getByText('Tea')).toHaveText('Coffee', { timeout: 300 })`,
    'check_failed',
    'Coffee',
  ],
  'a disabled button': [`await page.getByTestId('pay').tap({ timeout: 1000 })`, 'not_actionable'],
  'two matches': [`await page.getByLabel('Remove').tap()`, 'ambiguous', '2 elements match'],
  'a missing button': [`await page.getByRole('button', { name: 'Play' }).tap({ timeout: 300 })`, 'not_found'],
  'a bad direction': [`await page.swipe('north')`, 'usage', 'up, down, left or right'],
  goto: [`await page.goto('http://127.0.0.1/')`, 'unsupported'],
  hover: [`await page.getByTestId('cart').hover()`, 'unsupported'],
  'an option of the mouse': [`await page.getByTestId('cart').click({ button: 'right' })`, 'unsupported'],
  'a style': [`await expect(page.getByTestId('cart')).not.toHaveCSS('color', 'red')`, 'unsupported'],
  'an address': [`await expect(page).not.toHaveURL(/login/)`, 'unsupported'],
  'focus, which this source lacks': [
    `await expect(page.getByTestId('email')).not.toBeFocused()`,
    'unsupported',
  ],
  'a lost session': [
    `const { options, sessionId } = await page.native()
    await fetch('http://127.0.0.1:' + options.port + '/session/' + sessionId, { method: 'DELETE' })
    await expect(page.getByTestId('undo')).toBeHidden()`,
    'session_lost',
  ],
  'goes on after a loss': [FRESH],
}

const PINS = [
  { test: 'replays a pin', claim: 'The cart has two items', pin: [{ find: { role: 'listitem' }, count: 2 }] },
  {
    test: 'a pin that does not hold',
    claim: 'The cart has three items',
    pin: [{ find: { role: 'listitem' }, count: 3 }],
  },
]

const WEB = e2e(`
for (const title of ['first', 'second'])
  test(title, async ({ page }) => {
    await page.goto('/')
    expect(await page.evaluate(() => document.cookie + localStorage.length)).toBe('0')
    await page.getByRole('button', { name: 'Keep' }).click()
    await expect(page.getByRole('button')).toHaveText('Kept')
  })
test('swipe', ({ page }) => page.swipe('up'))`)

let appium: Service
beforeAll(async () => {
  appium = await startAppium()
})
afterAll(() => appium?.stop())

const settings = (capabilities: object, rest: object): string =>
  config(
    JSON.stringify({
      targets: { phone: { driver: 'webdriver', url: appium.url, capabilities, timeout: 80_000 } },
      timeouts: { test: 120_000, action: 30_000, assertion: 10_000 },
      ...rest,
    }).slice(1, -1),
  )
const expectNoSession = (): Promise<void> =>
  expect.poll(() => appium.ask('/appium/sessions'), PATIENCE).toEqual([])

describe.each(RUNNERS)('a native app, under %s', (runner) => {
  let project: Project
  let run: Outcome
  beforeAll(async () => {
    const tests = Object.entries(NATIVE).map(
      ([title, [body]]) => `test('${title}', async ({ page, ai }) => {\n${body}\n})`,
    )
    project = new Project({
      'shop.xml': APP,
      '__pins__/a.e2e.ts.json': JSON.stringify({ schemaVersion: 1, pins: PINS }),
      'a.e2e.ts': e2e(tests.join('\n')),
      'a.env': 'TOKEN=tok-5f2a91c7',
    })
    const capabilities = {
      platformName: 'Fake',
      'appium:automationName': 'Fake',
      'appium:app': project.path('shop.xml'),
    }
    project.write({ 'proofrun.config.ts': settings(capabilities, { secrets: { file: 'a.env' } }) })
    run = await project.run(runner, { env: { PROOFRUN_UPDATE_BASELINES: 'all' } })
  })

  test.for(Object.entries(NATIVE))('%s', ([title, [, failureClass, says = '']]) => {
    const { status, failure } = run.test(title)
    expect(failure?.class ?? status, failure?.message).toBe(failureClass ?? 'passed')
    expect(failure?.message ?? '').toContain(says)
  })

  test('the result names the app, and no browser', () => {
    expect(run.result).toMatchObject({
      browser: null,
      browsers: [],
      natives: [{ name: 'shop.xml', platform: 'Fake', automation: 'Fake' }],
    })
  })

  test('a failure has its evidence, and no file has the password', () => {
    expect(run.test('a wrong text').evidence.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['screenshot', 'aria']),
    )
    const files = readdirSync(run.dir, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    )
    const names = files.map(({ parentPath, name }) => path.relative(run.dir, path.join(parentPath, name)))
    expect(names.filter((name) => run.read(name).includes('hunter22'))).toEqual([])
  })

  test('a field that shows a secret is covered', async () => {
    const colourIn = async (file: string): Promise<number[]> => {
      const image = sharp(project.path(file))
      const ratio = (await image.metadata()).width / 400
      const spot = { left: Math.round(200 * ratio), top: Math.round(60 * ratio), width: 1, height: 1 }
      return [...(await image.extract(spot).removeAlpha().raw().toBuffer())]
    }
    expect(await colourIn('covered.png')).toEqual([255, 0, 255])
    expect(await colourIn('plain.png')).not.toEqual([255, 0, 255])
  })

  test('no session is left', expectNoSession)
})

test.each(RUNNERS)('a browser, under %s', async (runner) => {
  const app = await serve({
    '/': `<button onclick="document.cookie = 'a=1'; localStorage.a = 1; this.textContent = 'Kept'">Keep</button>`,
  })
  const capabilities = {
    platformName: process.platform === 'darwin' ? 'mac' : 'linux',
    browserName: 'chrome',
    'appium:automationName': 'Chromium',
    'appium:executable': pathOf('chromedriver'),
    'appium:autodownloadEnabled': false,
    'goog:chromeOptions': { binary: pathOf('chromium'), args: ['--headless=new', '--no-sandbox'] },
  }
  const files = { 'a.e2e.ts': WEB, 'proofrun.config.ts': settings(capabilities, { baseURL: app.url }) }
  const run = await new Project(files).run(runner).finally(app.close)
  expect(
    run.tests.map(({ status, failure }) => failure?.class ?? status),
    run.output,
  ).toEqual(['passed', 'passed', 'unsupported'])
  expect(run.result).toMatchObject({ natives: [], browsers: [{ driver: 'webdriver' }] })
  await expectNoSession()
})
