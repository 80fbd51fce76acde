// Apps, emulated devices and a user's own driver.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { chromium } from '@playwright/test'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { browserPath } from './differential/tools.ts'
import { config, e2e, type Outcome, Project, RUNNERS, serve, type Server } from './harness/index.ts'
import { type LoginApp, loginApp, PASSWORD } from './harness/login-app.ts'

const PATIENT = 'timeouts: { test: 120_000, action: 60_000, assertion: 60_000 }'
const OPENS = e2e(`test('opens', async ({ page }) => {
  await page.goto('about:blank')
  expect(await page.title()).toBe('')
})`)

const TINY_DRIVER = `import { unsupported } from 'proofrun/driver'
export class Tiny {
  name = 'tiny'
  browserName = 'paper'
  #kind = 'refused'
  explain(error) { return { kind: this.#kind, message: error.message, inputMayBeSent: false } }
  async launch() {
    return {
      info: { name: this.browserName, version: '1', driver: this.name },
      isConnected: () => true,
      close: async () => {},
      native: () => this,
      async newContext(options) {
        if (options.offline) throw unsupported('Paper is never offline.')
        let url = 'about:blank', html = ''
        const page = {
          commands: {
            async goto(to) {
              const response = await fetch((url = new URL(to, options.baseURL).href))
              if (!response.ok) throw new Error('torn')
              html = await response.text()
              return null
            },
            title: async () => /<title>(.*)<\\/title>/.exec(html)?.[1] ?? '',
            evaluate: async () => { throw unsupported('Paper runs no scripts.') },
          },
          url: () => url,
          isClosed: () => false,
          isLeaving: () => false,
        }
        return { observes: false, commands: {}, newPage: async () => page, close: async () => {} }
      },
    }
  }
}`

let shop: LoginApp
let office: LoginApp
let forum: Server
beforeAll(async () => {
  shop = await loginApp('cookie', { '/': '<title>Shop</title><h1>Shop</h1>' })
  office = await loginApp('sessionStorage', { '/': '<h1>Office</h1>' })
  forum = await serve({ '/': '<h1>Forum</h1>', '/post': 'ok', '/search': 'ok' })
})
afterAll(() => Promise.all([shop.close(), office.close(), forum.close()]))

/** Under another host name than the shop's, so that the two are different sites. */
const apart = ({ url }: Server): string => url.replace('127.0.0.1', 'localhost')

describe.each(RUNNERS)('under %s', (runner) => {
  describe('apps', () => {
    let project: Project
    let run: Outcome
    beforeAll(async () => {
      project = new Project({
        'profiles.yaml': `profiles:
  - { id: buyer, env: local, baseURL: '${shop.url}', account: Ada, sessionCheckPath: /account/ }
  - { id: staff, env: local, baseURL: '${office.url}', account: Ada, sessionCheckPath: /account/, login: in-turn }
  - { id: far, env: staging, baseURL: '${office.url}' }`,
        'proofrun.config.ts': config(`${PATIENT}, defaultEnv: 'local',
          targets: { desk: { driver: 'playwright' }, phone: { driver: 'playwright', device: 'Pixel 7' } },
          apps: { admin: { profile: 'staff', target: 'desk' }, guest: {}, far: { profile: 'far' } },
          ai: { judge: (request) => { throw new Error('saw ' + request.evidence[0].text) } },
          async signin({ page }) {
            await page.goto('/login')
            await page.getByLabel('Password').fill('${PASSWORD}')
            await page.getByRole('button').click()
            await page.locator('#me').waitFor()
          }`),
        '__pins__/a.e2e.ts.json': JSON.stringify({
          schemaVersion: 1,
          pins: [
            {
              test: 'pinned',
              claim: 'It is the office',
              scope: 'apps.admin',
              pin: [{ find: { role: 'heading', name: 'Office' }, count: 1 }],
            },
          ],
        }),
        'a.e2e.ts': e2e(`
test('three users', { apps: ['guest', 'admin'] }, async ({ page, apps }) => {
  for (const each of [page, apps.admin, apps.guest]) await each.goto('/account/')
  await expect(page.locator('#me')).toBeVisible()
  await expect(apps.admin.locator('#me')).toBeVisible()
  await expect(apps.admin).toHaveURL('${office.url}/account/')
  await expect(apps.guest).toHaveURL('${shop.url}/login')
  expect(await apps.admin.context().cookies()).toEqual([])
  const deviceOf = (each) => each.evaluate(() => [/Pixel 7/.test(navigator.userAgent), screen.width])
  expect(await deviceOf(page)).toEqual([true, 412])
  expect(await deviceOf(apps.guest)).toEqual([true, 412])
  expect(await deviceOf(apps.admin)).toEqual([false, 1280])
})
test('pinned', { apps: 'admin' }, async ({ page, apps, ai }) => {
  await page.goto('/')
  await apps.admin.goto('/')
  await ai.check('It is the office', { within: apps.admin })
})
test('judged', { apps: 'admin' }, async ({ page, apps, ai }) => {
  await apps.admin.goto('/')
  await page.goto('/')
  await ai.check('It is tidy', { within: apps.admin })
})
test('undeclared', async ({ apps }) => { await apps.admin.goto('/') })
test('unknown', { apps: 'guest' }, async ({ apps }) => { await apps.admn.goto('/') })
test('elsewhere', { apps: 'far' }, async () => { expect(1).toBe(1) })`),
        'b.e2e.ts': e2e(`test('misspelt', { apps: ['amdin'] }, () => {})`),
      })
      run = await project.run(runner, {
        env: { PROOFRUN_PROFILE: 'buyer', PROOFRUN_TARGET: 'phone', PROOFRUN_PINS: 'update' },
      })
    }, 300_000)

    test('each has its own address, login and device, and the result says which', () => {
      const result = run.test('three users')
      expect(result.failure).toBeUndefined()
      expect(result).toMatchObject({
        status: 'passed',
        variant: { admin: { profile: 'staff', target: 'desk' }, guest: { target: 'phone' } },
        variantKey: 'admin:staff@desk,guest@phone',
        execution: { browser: { emulated: 'Pixel 7' }, apps: { guest: { emulated: 'Pixel 7' } } },
      })
      expect(run.result.browsers.map(({ emulated = 'none' }) => emulated).toSorted()).toEqual([
        'Pixel 7',
        'none',
      ])
      expect(run.test('undeclared')).not.toHaveProperty('variant')
    })

    test('ai.check looks at one, and a failure keeps evidence of each', () => {
      expect(run.test('pinned').failure).toBeUndefined()
      expect(run.test('pinned').evaluations).toMatchObject([{ source: 'pin', verdict: 'pass' }])
      const { failure, evidence } = run.test('judged')
      expect(failure?.message).toMatch(/saw [^]*Office/)
      const trees = evidence
        .filter(({ kind }) => kind === 'aria')
        .map((each) => [
          each.name,
          /Shop|Office/.exec(readFileSync(path.join(run.dir, each.path), 'utf8'))?.[0],
        ])
      expect(trees).toEqual(
        expect.arrayContaining([
          ['apps.admin', 'Office'],
          [undefined, 'Shop'],
        ]),
      )
      expect(evidence.filter(({ kind }) => kind === 'screenshot')).toHaveLength(2)
    })

    test.each([
      ['undeclared', "Give it the option { apps: ['admin'] }"],
      ['unknown', 'There is no app "admn". The project has: admin, guest, far.'],
      ['elsewhere', 'belongs to the environment "staging", and this is "local"'],
    ])('%s is a usage error', (name, says) => {
      expect(run.test(name).failure).toMatchObject({ class: 'usage', message: expect.stringContaining(says) })
    })

    test('an unknown name in the option lists the names', () => {
      expect(run.result.files[1]!.failure?.message).toContain(
        'no app "amdin". The project has: admin, guest, far.',
      )
    })

    test('inspect, the report and runs show the choices', async () => {
      const index = run.tests.findIndex(({ name }) => name === 'three users')
      const facts = ['target phone (emulated Pixel 7)', 'app admin as staff on desk']
      const { output } = await project.cli('inspect', '--test', String(index))
      const report = readFileSync(path.join(run.dir, 'report.html'), 'utf8')
      for (const fact of facts) for (const text of [output, report]) expect(text).toContain(fact)
      expect(report).toContain('emulating Pixel 7')
      expect((await project.cli('runs', '--target', 'desk')).output).toContain(run.result.runId)
      expect((await project.cli('runs', '--target', 'tv')).output).not.toContain(run.result.runId)
    })
  })

  test(
    "an app is behind the write gate, and a user's driver runs outside it only",
    { timeout: 300_000 },
    async () => {
      const project = new Project({
        'tiny.mjs': TINY_DRIVER,
        'proofrun.config.ts': `import { Tiny } from './tiny.mjs'\n${config(`${PATIENT}, baseURL: '${shop.url}',
        readOnlyRequests: ['/search'],
        targets: { desk: { driver: 'playwright' }, paper: { driver: new Tiny() }, fox: { driver: 'playwright', browser: 'firefox' } },
        apps: { forum: { baseURL: '${apart(forum)}' }, paper: { target: 'paper' }, fox: { target: 'fox' } }`)}`,
        'gate.e2e.ts': e2e(`
for (const name of ['post', 'search']) test(name, { apps: 'forum' }, async ({ apps }) => {
  await apps.forum.goto('/')
  expect(await apps.forum.evaluate((url) => fetch(url, { method: 'POST' }).then(() => 1, () => 1), name)).toBe(1)
})
for (const name of ['paper', 'fox']) test(name, { apps: name }, () => { expect(1).toBe(1) })`),
        'own.e2e.ts': e2e(`
test('reads', async ({ page, browserName }) => {
  await page.goto('/')
  expect([browserName, await page.title()]).toEqual(['paper', 'Shop'])
})
test('explains', async ({ page }) => { await page.goto('/missing') })
test('leaves out', async ({ page }) => { await page.reload() })
test.describe(() => {
  test.use({ offline: true })
  test('refuses', async ({ page }) => { await page.goto('/') })
})`),
      })
      const gated = await project.run(runner, {
        args: ['gate.e2e'],
        env: { PROOFRUN_READ_ONLY: '1', PROOFRUN_TARGET: 'desk' },
      })
      expect(gated.test('post')).toMatchObject({
        failure: { class: 'usage' },
        stoppedRequests: [{ ownSite: true }],
      })
      expect(gated.test('search').failure).toBeUndefined()
      expect(forum.requests).toContain('POST /search')
      expect(forum.requests).not.toContain('POST /post')
      for (const name of ['paper', 'fox'])
        expect(gated.test(name).failure).toMatchObject({
          class: 'unsupported',
          message: expect.stringContaining(`"${name}"`),
        })

      const own = await project.run(runner, { args: ['own.e2e'], env: { PROOFRUN_TARGET: 'paper' } })
      expect(
        own.tests.map(({ status, failure }) => failure?.class ?? status),
        own.output,
      ).toEqual(['passed', 'not_actionable', 'unsupported', 'unsupported'])
      expect(own.result.browsers).toEqual([{ name: 'paper', version: '1', driver: 'tiny' }])
    },
  )
})

test.each([
  ["apps: { a: { target: 'tv' } }", 'apps.a.target: There is no target "tv". The project has: none.'],
  ["apps: { a: { profile: 'x' } }", 'apps.a.profile: There is no profile "x". The project has: default.'],
  ["targets: { a: { driver: 'playwright', device: 'Pixle 7' } }", 'There is no device "Pixle 7"'],
  ["targets: { a: { driver: { name: 'x' } } }", 'lacks browserName, launch, explain'],
  [
    "targets: { a: { driver: 'playwright', browser: 'webkit' } }",
    'npx playwright-core install --with-deps webkit',
  ],
])('%s ends the run with its cause', async (settings, says) => {
  const project = new Project({ 'proofrun.config.ts': config(settings), 'a.e2e.ts': OPENS })
  const run = await project.run(RUNNERS[0]!, { env: { PLAYWRIGHT_BROWSERS_PATH: project.path('none') } })
  expect(run.result.failure?.message).toContain(says)
  expect(run.exitCode).toBe(2)
})

test('a server that runs another browser than its target names is refused', async () => {
  const server = await chromium.launchServer({ executablePath: await browserPath(), host: '127.0.0.1' })
  onTestFinished(() => server.kill())
  const settings = `targets: { a: { driver: 'playwright', browser: 'firefox', connect: '${server.wsEndpoint()}' } }`
  const run = await new Project({ 'proofrun.config.ts': config(settings), 'a.e2e.ts': OPENS }).run(
    RUNNERS[0]!,
  )
  expect(run.result.failure?.message).toContain('is for firefox, but its server runs chromium')
  expect(run.exitCode).toBe(2)
})
