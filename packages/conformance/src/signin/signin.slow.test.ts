import { mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { config, e2e, freePort, Project, serve, survivorsIn } from '../harness/index.ts'
import { type App, CODE, PASSWORD, serveApp } from './app.ts'
import { HAS_DESKTOP, PATIENCE, placeOf, press, sitAt, startDisplay, textOn } from './desktop.ts'

const NAME = '<img src=x> Shop & "Co"'
const LOGIN = '.auth/shop.json'

let app: App
beforeAll(async () => void (app = await serveApp()))
afterAll(() => app.close())

/** `#me` is set before the page has loaded, so the short limit is no race. */
const profile = (keys: object = {}): object => ({
  id: 'shop',
  name: NAME,
  env: 'staging',
  baseURL: app.url,
  account: 'qa@shop.example',
  startPath: '/orders',
  sessionCheck: { loggedInSelector: '#me', timeoutMs: 500 },
  ...keys,
})
const listing = (...profiles: object[]) => ({ 'profiles.yaml': JSON.stringify({ profiles }) })
const PATIENT = 'timeouts: { navigation: 120_000 }'
const projectWith = (...profiles: object[]): Project =>
  new Project({ ...listing(...profiles), 'proofrun.config.ts': config(PATIENT) })

/** The text of a saved login whose session the app knows or does not. */
function savedLogin({ isLive = true, baseURL = app.url } = {}): string {
  const value = crypto.randomUUID()
  if (isLive) app.sessions.add(value)
  const cookie = {
    domain: '127.0.0.1',
    path: '/',
    expires: -1,
    httpOnly: true,
    secure: false,
    sameSite: 'Lax',
  }
  return JSON.stringify({
    schemaVersion: 1,
    baseURL,
    savedAt: '2026-01-01T00:00:00.000Z',
    cookies: [{ name: 'session', value, ...cookie }],
    origins: [{ origin: baseURL, localStorage: [{ name: 'device', value: 'known' }] }],
    sessionStorage: [{ origin: baseURL, entries: [{ name: 'tab', value: 'known' }] }],
  })
}

async function answer(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label).fill(text)
  await page.getByRole('button', { name: 'Continue' }).click()
}

async function givePassword(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Company login' }).click()
  await answer(page, 'Password', PASSWORD)
  await page.getByLabel('Code').waitFor()
}

async function giveCode(page: Page): Promise<void> {
  await answer(page, 'Code', CODE)
  await page.waitForURL('**/orders?fresh')
}

describe.skipIf(!HAS_DESKTOP && !process.env.REQUIRE_PROGRAMS)('in a window', { timeout: 300_000 }, () => {
  let display: Awaited<ReturnType<typeof startDisplay>>
  beforeAll(async () => void (display = await startDisplay()))
  afterAll(() => display.stop())
  const open = (project: Project, ...args: string[]) =>
    sitAt(project, {
      args,
      env: { DISPLAY: display.name, HOME: project.path('home'), XDG_CONFIG_HOME: undefined },
    })

  test('the card refuses a login without its second factor, then saves the whole one', async () => {
    const project = projectWith(profile())
    const { page, printed, ended } = await open(project, 'signin', 'shop')
    const first = await placeOf(page, 'Save login')
    expect(await textOn(page)).toContain(NAME)
    expect(await textOn(page)).toContain('press Enter')
    await press(page, 'Move')
    await expect.poll(async () => (await placeOf(page, 'Save login')).x, PATIENCE).toBeLessThan(first.x)

    await givePassword(page)
    expect(new URL(page.url()).hostname).toBe('localhost')
    expect((await placeOf(page, 'Save login')).x).toBeLessThan(first.x)
    await press(page, 'Save login')
    const why = `Not signed in yet: /account/ led to the login page, ${app.url}/login.`
    await printed(why)
    await expect.poll(() => textOn(page), PATIENCE).toContain(why)
    expect(project.has(LOGIN)).toBe(false)

    await giveCode(page)
    await placeOf(page, 'Save login')
    expect(await page.frameLocator('iframe').locator('proofrun-signin').count()).toBe(0)
    await page.evaluate(() => {
      document.querySelector('proofrun-signin')!.remove()
      document.body.appendChild(document.createElement('dialog')).showModal()
    })
    await page.locator('dialog > proofrun-signin').waitFor({ state: 'attached' })
    const { x, y } = await placeOf(page, 'Save login')
    // The window may be gone before the click is acknowledged.
    await page.mouse.click(x, y).catch(() => {})

    expect(await ended).toMatchObject({ exitCode: 0, output: expect.stringContaining(`saved in ${LOGIN}`) })
    expect(statSync(project.path(LOGIN)).mode & 0o777).toBe(0o600)
    expect(await survivorsIn(project.dir)).toEqual([])

    project.write({
      'account.e2e.ts': e2e(`
test('is greeted', async ({ page }) => {
  test.setTimeout(120_000)
  await page.goto('/account/')
  await expect(page.locator('#me')).toHaveText('Your account')
})`),
    })
    const advice = /Next: npx proofrun (.+)/.exec((await ended).output)![1]!
    expect((await project.cli(...advice.split(' '))).result.counts).toMatchObject({ passed: 1 })
  })

  test('with no terminal, the card alone saves it', async () => {
    const project = projectWith(profile())
    const env = { DISPLAY: display.name, HOME: project.path('home'), XDG_CONFIG_HOME: undefined }
    const { page, ended } = await sitAt(project, { args: ['signin', 'shop'], env, hasTerminal: false })
    await givePassword(page)
    await giveCode(page)
    const { x, y } = await placeOf(page, 'Save login')
    expect(await textOn(page)).not.toContain('press Enter')
    await page.mouse.click(x, y).catch(() => {})
    expect([(await ended).exitCode, project.has(LOGIN)]).toEqual([0, true])
  })

  test('Enter saves it, once a check that anyone passes has been corrected', async () => {
    const project = projectWith(profile({ sessionCheckPath: '/frame', sessionCheck: { timeoutMs: 500 } }))
    const { page, child, printed, ended } = await open(project, 'signin', 'shop')
    await givePassword(page)
    await giveCode(page)
    await placeOf(page, 'Save login')
    const reach = await page.evaluate(() => ({
      names: Object.getOwnPropertyNames(window).filter((name) => name.startsWith('proofrun')),
      tree: document.querySelector('proofrun-signin')!.shadowRoot,
    }))
    expect(reach).toEqual({ names: [], tree: null })

    child.stdin!.write('\r')
    await printed('the check passes without a login too')
    expect(project.has(LOGIN)).toBe(false)
    project.write(listing(profile()))
    child.stdin!.write('\r')
    expect(await ended).toMatchObject({ exitCode: 0 })
    expect(JSON.parse(project.read(LOGIN))).toMatchObject({
      cookies: [{ name: 'session', value: [...app.sessions].at(-1) }],
      sessionStorage: [{ origin: app.url, entries: [{ name: 'tab', value: 'known' }] }],
    })
  })

  test.for([
    ['closing the window', 1],
    ['Ctrl+C', 130],
  ] as const)('%s keeps the earlier login and leaves no process', async ([way, exitCode]) => {
    const project = projectWith(profile())
    const earlier = savedLogin()
    project.write({ [LOGIN]: earlier })
    const { page, child, ended } = await open(project, 'signin', 'shop')
    await givePassword(page)
    await giveCode(page)
    if (way === 'Ctrl+C') child.stdin!.write('\u0003')
    else await page.close()
    expect(await ended).toMatchObject({ exitCode, output: expect.stringContaining('Nothing was saved') })
    expect(project.read(LOGIN)).toBe(earlier)
    expect(await survivorsIn(project.dir)).toEqual([])
  })

  test('explore is signed in, leaves dialogs to the person, and overwrites no download', async () => {
    const project = projectWith(profile({ env: 'demo' }))
    project.write({ [LOGIN]: savedLogin(), 'home/Downloads/report.csv': 'old' })
    const { page, printed, ended } = await open(project, 'explore', 'shop', '/account/')
    await page.locator('#me').waitFor()
    page.on('dialog', (dialog) => void dialog.accept())
    expect(await page.evaluate(() => confirm('Sure?'))).toBe(true)
    await page.goto(`${app.url}/orders`)
    await page.getByRole('link', { name: 'Report' }).click()
    await printed('report (1).csv')
    await page.close()

    expect(await ended).toMatchObject({
      exitCode: 0,
      output: expect.stringContaining('no write gate applies'),
    })
    const kept = readdirSync(project.path('home/Downloads')).map((name) => [
      name,
      project.read(`home/Downloads/${name}`),
    ])
    expect(Object.fromEntries(kept)).toEqual({ 'report.csv': 'old', 'report (1).csv': 'new' })
    expect(await survivorsIn(project.dir)).toEqual([])
  })

  test('an app that is down ends signin with the cause', async () => {
    const project = projectWith(profile({ baseURL: `http://127.0.0.1:${await freePort()}` }))
    const ended = await project.run('proofrun', {
      args: ['signin', 'shop'],
      env: { DISPLAY: display.name, PROOFRUN_BROWSER_PATH: undefined },
    })
    expect(ended).toMatchObject({ exitCode: 2, output: expect.stringContaining('ERR_CONNECTION_REFUSED') })
    expect(await survivorsIn(project.dir)).toEqual([])
  })
})

test('status tells every state apart, and leaves production alone', async () => {
  const production = await serve({})
  onTestFinished(production.close)
  const down = `http://127.0.0.1:${await freePort()}`
  const profiles = {
    none_needed: { account: undefined },
    signed_in: { env: 'local' },
    none_saved: {},
    expired: {},
    check_wrong: { sessionCheckPath: '/gone' },
    unreachable: { baseURL: down },
    damaged: {},
    not_allowed: { env: 'production', baseURL: production.url },
  }
  const project = projectWith(
    ...Object.entries(profiles).map(([state, keys]) => profile({ id: state.replace('_', '-'), ...keys })),
  )
  project.write({
    '.auth/signed-in.json': savedLogin(),
    '.auth/expired.json': savedLogin({ isLive: false }),
    '.auth/check-wrong.json': savedLogin(),
    '.auth/unreachable.json': savedLogin({ baseURL: down }),
    '.auth/damaged.json': '{"cook',
    '.auth/not-allowed.json': savedLogin({ baseURL: production.url }),
  })
  const { stdout, exitCode } = await project.cli('status', '--json')
  expect(JSON.parse(stdout)).toMatchObject({
    profiles: Object.keys(profiles).map((state) => ({ id: state.replace('_', '-'), state })),
    next: 'npx proofrun signin none-saved',
  })
  expect(exitCode).toBe(0)
  expect(production.requests).toEqual([])
  expect((await project.cli('status', '--env', 'local')).stdout).toBe(
    `PROFILE    ENV    LOGIN        ACCOUNT
signed-in  local  ✓ signed in  qa@shop.example

Next: npx proofrun run --env local
`,
  )
})

test('status leaves logins to the script, where there is one', async () => {
  const project = projectWith(profile(), profile({ id: 'each', login: 'per-test' }))
  project.write({ 'proofrun.config.ts': config('signin() {}') })
  expect(JSON.parse((await project.cli('status', '--json')).stdout)).toMatchObject({
    profiles: [{ state: 'none_saved' }, { state: 'none_needed' }],
    next: 'npx proofrun run --env staging',
  })
})

test("status starts the profile's web server, and stops it", async () => {
  const port = await freePort()
  const baseURL = `http://127.0.0.1:${port}`
  const project = projectWith(profile({ baseURL }))
  project.write({
    [LOGIN]: savedLogin({ baseURL }),
    'app.js': `require('http').createServer((q, r) => r.writeHead(q.headers.cookie ? 200 : 401, { 'content-type': 'text/html' }).end('<p id=me>Hi')).listen(${port}, '127.0.0.1')`,
    'proofrun.config.ts': config(`${PATIENT}, webServer: { command: 'node app.js', url: '${baseURL}' }`),
  })
  expect((await project.cli('status')).stdout).toContain('✓ signed in')
  expect(await survivorsIn(project.dir)).toEqual([])
})

describe.runIf(process.platform === 'linux')('refusals', () => {
  /** No case gets as far as connecting to it. */
  const SCREEN = { DISPLAY: 'unused' }
  const NO_SCREEN = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined }

  test.for([
    ['signin shpo', NO_SCREEN, 'The nearest valid one is "shop"'],
    ['signin ../shop', NO_SCREEN, 'There is no profile "../shop"'],
    ['signin guest', NO_SCREEN, 'has no account'],
    ['signin live', NO_SCREEN, 'allowProduction: true'],
    ['explore live', NO_SCREEN, 'allowProduction: true'],
    ['signin shop', NO_SCREEN, 'there is no display'],
    ['signin shop --browser-path chrome-headless-shell', SCREEN, 'is a headless shell'],
    ['explore shop', SCREEN, 'no login is saved. Run: npx proofrun signin shop'],
    ['explore shop //localhost/', NO_SCREEN, 'Give a path such as /orders'],
    ['status --env stagin', NO_SCREEN, 'The nearest valid one is "staging"'],
  ] as const)('%s (%#)', async ([line, env, message]) => {
    const project = projectWith(
      profile(),
      profile({ id: 'guest', account: undefined }),
      profile({ id: 'live', production: true }),
    )
    const { exitCode, output } = await project.run('proofrun', {
      args: line.split(' '),
      env: { ...env, PROOFRUN_BROWSER_PATH: undefined },
    })
    expect(output.trimEnd().split('\n')).toEqual([expect.stringContaining(message)])
    expect(exitCode).toBe(2)
  })

  test('a machine with only a headless shell is told what to install', async () => {
    const project = projectWith(profile())
    mkdirSync(project.path('bin'))
    symlinkSync(process.execPath, project.path('bin/chromium-headless-shell'))
    const bin = project.path('bin')
    const { exitCode, output } = await project.run('proofrun', {
      args: ['signin', 'shop'],
      env: { ...SCREEN, PATH: bin, PLAYWRIGHT_BROWSERS_PATH: bin, PROOFRUN_BROWSER_PATH: undefined },
    })
    expect(output).toContain('No browser was found that can show a window')
    expect(exitCode).toBe(2)
  })
})
