import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { type BrowserServer, chromium } from '@playwright/test'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { browserPath } from './differential/tools.ts'
import { config, e2e, freePort, type Outcome, Project, RUNNERS, serve } from './harness/index.ts'
import { loginApp, PASSWORD } from './harness/login-app.ts'

const TARGETS = `targets: {
  remote: { driver: 'playwright', connect: { url: process.env.ENDPOINT, headers: JSON.parse(process.env.HEADERS ?? '{}') } },
  chromium: { driver: 'playwright' },
}`
const OPENS = `test('opens', async ({ page }) => {
  await page.setContent('<h1>Hello</h1>')
  await expect(page.getByRole('heading')).toHaveText('Hello')
})`
const CREDENTIALS = { password: 'pw-of-the-url', token: 'token-of-the-url', header: 'key-of-the-header' }

/** Its user agent tells it from a browser that Proofrun starts. */
const launchServer = async (): Promise<BrowserServer> =>
  chromium.launchServer({
    executablePath: await browserPath(),
    host: '127.0.0.1',
    args: ['--user-agent=Far'],
  })

const withCredentials = (endpoint: string, headers = {}): Record<string, string> => ({
  ENDPOINT: `${endpoint.replace('//', `//ada:${CREDENTIALS.password}@`)}?token=${CREDENTIALS.token}`,
  HEADERS: JSON.stringify({ 'x-api-key': CREDENTIALS.header, ...headers }),
})

function expectHidden(run: Outcome, endpoint: string): void {
  const stored = readdirSync(run.dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'latin1'))
  const everything = [run.output, ...stored].join('\n')
  const hidden = [...Object.values(CREDENTIALS), new URL(endpoint).pathname]
  expect(hidden.filter((each) => everything.includes(each))).toEqual([])
}

const endsOf = ({ tests }: Outcome): Record<string, string> =>
  Object.fromEntries(
    tests.map(({ testId, status, failure }) => [testId.replace('a.e2e.ts > ', ''), failure?.class ?? status]),
  )

let server: BrowserServer
beforeAll(async () => {
  server = await launchServer()
})
afterAll(() => server.kill())

describe.each(RUNNERS)('targets, under %s', (runner) => {
  test('each test runs on each target, with its login, files, baselines and trace', async () => {
    const app = await loginApp('cookie', {
      '/files': '<a href="/file">Get</a><input type="file">',
      '/file': (_request, response) =>
        response.setHeader('content-disposition', 'attachment; filename=a.txt').end('the content'),
    })
    onTestFinished(app.close)
    const project = new Project({
      'proofrun.config.ts': config(`${TARGETS}, trace: 'on', recordSecrets: true,
        async signin({ page }) {
          await page.goto('/login')
          await page.getByLabel('Password').fill('${PASSWORD}')
          await page.getByRole('button').click()
          await page.locator('#me').waitFor()
        }`),
      'profiles.yaml': `profiles:\n  - { id: shop, env: local, baseURL: '${app.url}', account: Ada, sessionCheckPath: /account/ }`,
      'a.e2e.ts': e2e(`import { readFileSync } from 'node:fs'
test('is signed in', async ({ page }) => {
  await page.goto('/account/')
  await expect(page.locator('#me')).toContainText('Ada')
  await expect(page).toHaveScreenshot('account')
  expect(await page.evaluate(() => navigator.userAgent === 'Far')).toBe(test.info().testId.endsWith('[remote]'))
  console.log(process.env.HEADERS)
})
test('moves files', async ({ page }) => {
  await page.goto('/files')
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Get').click()])
  expect(readFileSync(await download.path(), 'utf8')).toBe('the content')
  const copy = test.info().outputPath('copy.txt')
  await download.saveAs(copy)
  await page.locator('input').setInputFiles(copy)
  expect(await page.locator('input').evaluate((input: any) => input.files[0].text())).toBe('the content')
})`),
    })
    const env = {
      ...withCredentials(server.wsEndpoint()),
      PROOFRUN_ENV: 'local',
      PROOFRUN_UPDATE_BASELINES: 'all',
    }
    const run = await project.run(runner, { env })

    expect(run.exitCode, run.output).toBe(0)
    expect(endsOf(run)).toEqual({
      'proofrun.config.ts > signin [shop]': 'passed',
      'is signed in [remote]': 'passed',
      'is signed in [chromium]': 'passed',
      'moves files [remote]': 'passed',
      'moves files [chromium]': 'passed',
    })
    expect(run.test('signin [shop]').target).toBe('remote')
    expect(app.signins()).toBe(1)
    expect(readdirSync(project.path('__baselines__/a.e2e.ts')).toSorted()).toEqual([
      expect.stringContaining('account-shop-chromium-'),
      expect.stringContaining('account-shop-remote-'),
    ])
    const trace = run.test('a.e2e.ts > moves files [remote]').recordings!.find(({ kind }) => kind === 'trace')
    expect(run.read(trace!.path!)).toContain('trace.network')
    expect(run.read('report.html')).toContain('<th scope="col">remote</th>')
    expectHidden(run, server.wsEndpoint())
  })

  test('behind the write gate, nothing of a remote target runs', async () => {
    const app = await serve({ '/': '<h1>Hello</h1>' })
    onTestFinished(app.close)
    const run = await new Project({
      'proofrun.config.ts': config(`${TARGETS}, baseURL: '${app.url}'`),
      'a.e2e.ts': e2e(`
const write = async (browser) => {
  const page = await browser.newPage()
  await page.goto('/?agent=' + (await page.evaluate(() => navigator.userAgent === 'Far')))
  await page.evaluate(() => fetch('/write', { method: 'POST' }).catch(() => {}))
}
test.beforeAll(({ browser }) => write(browser))
test.afterAll(({ browser }) => write(browser))
test('writes', ({ browser }) => write(browser))`),
    }).run(runner, { env: { ENDPOINT: server.wsEndpoint(), PROOFRUN_READ_ONLY: '1' } })

    expect(endsOf(run)).toEqual({ 'writes [chromium]': 'usage', 'writes [remote]': 'unsupported' })
    expect(run.test('a.e2e.ts > writes [remote]').failure?.message).toContain('on the target "remote"')
    expect(new Set(app.requests.filter((each) => /agent|POST/.test(each)))).toEqual(
      new Set(['GET /?agent=false']),
    )
    expect(run.exitCode).not.toBe(0)
  })

  test('a server that is killed loses the session, and the next test finds none', async () => {
    const doomed = await launchServer()
    const endpoint = doomed.wsEndpoint()
    const app = await serve({ '/kill': () => void doomed.kill() })
    onTestFinished(app.close)
    onTestFinished(() => doomed.kill())
    const run = await new Project({
      'proofrun.config.ts': config(`${TARGETS}, baseURL: '${app.url}'`),
      'a.e2e.ts': e2e(`test('is cut off', ({ page }) => page.goto('/kill'))\n${OPENS}`),
    }).run(runner, { env: { ...withCredentials(endpoint), PROOFRUN_TARGET: 'remote' } })

    expect(endsOf(run)).toEqual({
      'is cut off [remote]': 'session_lost',
      'opens [remote]': expect.stringMatching(/setup_failed|session_lost/),
    })
    expect(run.result.selection).toMatchObject({ targets: ['remote'], targetsLeftOut: ['chromium'] })
    expectHidden(run, endpoint)
  })
})

describe('endpoints', () => {
  const files = { 'proofrun.config.ts': config(TARGETS), 'a.e2e.ts': e2e(OPENS) }

  test.each([
    ['is unreachable', async () => `ws://127.0.0.1:${await freePort()}/path-of-the-url`, {}, 'ECONNREFUSED'],
    [
      'has another version',
      () => server.wsEndpoint(),
      { 'User-Agent': 'Playwright/1.1.0' },
      'same minor version',
    ],
  ])('one that %s fails the set-up', async (_title, find, headers, says) => {
    const endpoint = await find()
    const env = { ...withCredentials(endpoint, headers), PROOFRUN_TARGET: 'remote' }
    const run = await new Project(files).run(RUNNERS[0]!, { env })
    const { failure } = run.test('opens')
    expect(failure).toMatchObject({ class: 'setup_failed', message: expect.stringContaining(says) })
    expect(failure?.message).toContain(`"remote" could not connect to ws://${new URL(endpoint).host}:`)
    expect(run.exitCode).toBe(2)
    expectHidden(run, endpoint)
  })

  test('shards with different ones merge', async () => {
    const project = new Project({ ...files, 'b.e2e.ts': e2e(OPENS) })
    const dirs: string[] = []
    for (const [index, env] of [
      { ENDPOINT: server.wsEndpoint() },
      withCredentials(server.wsEndpoint()),
    ].entries()) {
      const options = { args: [`--shard=${index + 1}/2`], env: { ...env, PROOFRUN_TARGET: 'remote' } }
      dirs.push((await project.run(RUNNERS[0]!, options)).dir)
    }
    const merged = await project.cli('merge', ...dirs)
    expect(merged.exitCode, merged.output).toBe(0)
    expect(merged.tests.map(({ target }) => target)).toEqual(['remote', 'remote'])
  })
})
