import { readdirSync, readFileSync, statSync } from 'node:fs'
import type { RequestListener } from 'node:http'
import path from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { e2e, type Outcome, Project, RUNNERS } from './harness/index.ts'
import { type LoginApp, loginApp, PASSWORD } from './harness/login-app.ts'

const TIMEOUTS = 'timeouts: { test: 120_000, assertion: 30_000, action: 30_000 }'
const scripted = (more = ''): string => `import { expect, secret } from 'proofrun'
export default {
  ${TIMEOUTS}, workers: 2, secrets: { env: ['PASSWORD'] }, ${more}
  async signin({ page, profile }) {
    await page.goto('/login')
    await page.getByLabel('Password').fill(profile.id === 'wrong' ? 'a guess' : secret('PASSWORD'))
    await page.getByRole('button').click()
    await expect(page.getByText(/Ada|Wrong password/)).toBeVisible()
    expect(await page.locator('#me').count()).toBe(1)
  },
}`
const SIGNED_IN = `
test('is signed in', async ({ page }) => {
  await page.goto('/account/')
  await expect(page.locator('#me')).toBeVisible()
})`
/** For a check that must succeed, and for one that never can. */
const PATIENT = { loggedInSelector: '#me', timeoutMs: 60_000 }
const BRIEF = { timeoutMs: 500 }
const env = { PROOFRUN_ENV: 'staging', PASSWORD }

async function app(...args: Parameters<typeof loginApp>): Promise<LoginApp> {
  const started = await loginApp(...args)
  onTestFinished(started.close)
  return started
}

function profiles(entries: Record<string, { url: string } & Record<string, unknown>>): string {
  const defaults = { env: 'staging', account: 'ada', sessionCheck: PATIENT }
  const list = Object.entries(entries).map(([id, { url, ...keys }]) => ({
    id,
    baseURL: url,
    ...defaults,
    ...keys,
  }))
  return JSON.stringify({ profiles: list })
}

function savedLogin(baseURL: string, value: string): string {
  const cookie = { name: 'token', value, domain: '127.0.0.1', path: '/', expires: -1 }
  const cookies = [{ ...cookie, httpOnly: true, secure: false, sameSite: 'Lax' }]
  return JSON.stringify({ schemaVersion: 1, baseURL, savedAt: '', cookies, origins: [], sessionStorage: [] })
}

function everythingOf(run: Outcome): string {
  const files = readdirSync(run.dir, { recursive: true, withFileTypes: true }).filter((each) => each.isFile())
  return (
    run.output + files.map((each) => readFileSync(path.join(each.parentPath, each.name), 'latin1')).join('')
  )
}

const answer =
  (status: number, headers = {}): RequestListener =>
  (_request, response) =>
    void response.writeHead(status, headers).end()

describe.each(RUNNERS)('%s', { timeout: 300_000 }, (runner) => {
  test('a script signs in once for two workers, wherever the token is kept, and the next run needs none', async () => {
    const apps = {
      cookie: await app('cookie'),
      session: await app('sessionStorage'),
      local: await app('localStorage'),
      database: await app('indexedDB'),
    }
    const project = new Project({
      'proofrun.config.ts': scripted(
        "hostChecks: [{ id: 'name', text: 'Ada', tests: 'is signed in|signin' }],",
      ),
      'profiles.yaml': profiles(
        Object.fromEntries(Object.entries(apps).map(([id, { url }]) => [id, { url }])),
      ),
      'a.e2e.ts': e2e(`${SIGNED_IN}
test('stays signed out', { profiles: ['session', 'local', 'database'] }, async ({ page }) => {
  await page.goto('/logout', { waitUntil: 'commit' })
  await expect(page.getByLabel('Password')).toBeVisible()
  await page.goto('/account/', { waitUntil: 'commit' })
  await expect(page.getByLabel('Password')).toBeVisible()
})`),
      'b.e2e.ts': e2e(`
test('calls the API', { profiles: 'cookie' }, async ({ request }) => {
  expect((await request.get('/api/me')).status()).toBe(200)
})
test('opens a context', async ({ browser }) => {
  const page = await (await browser.newContext()).newPage()
  expect(page.url()).toBe('about:blank')
  await page.goto('/account/')
  await expect(page.locator('#me')).toBeVisible()
})
test.describe(() => {
  test.use({ storageState: { cookies: [], origins: [] } })
  test('has its own state', { profiles: 'session' }, async ({ page }) => {
    await page.goto('/account/', { waitUntil: 'commit' })
    await expect(page.getByLabel('Password')).toBeVisible()
  })
})`),
    })

    const run = await project.run(runner, { env })
    expect(run.exitCode, run.output).toBe(0)
    expect(run.result.counts).toMatchObject({ passed: 13, skipped: 7 })
    expect(run.junit).toMatch(/<testsuites [^>]*tests="20"/)
    const setups = run.tests.filter((each) => each.setup)
    expect(setups.map(({ profile }) => profile)).toEqual(Object.keys(apps).toSorted())
    expect(setups[0]).toMatchObject({ status: 'passed', execution: { startingState: 'fresh' } })
    expect(setups[0]!.hostChecks).toBeUndefined()
    expect(setups[0]!.steps.map(({ title }) => title)).toContain("page.goto('/login')")
    expect(run.test('a.e2e.ts > is signed in [session]').execution.startingState).toBe('login')
    expect(run.test('b.e2e.ts > calls the API [cookie]').execution.startingState).toBe('login')
    expect(run.test('b.e2e.ts > has its own state [session]').execution.startingState).toBe('fresh')
    expect(statSync(project.path('.auth/session.json')).mode & 0o777).toBe(0o600)
    const everything = everythingOf(run)
    for (const hidden of [PASSWORD, ...Object.values(apps).flatMap(({ issued }) => issued)])
      expect(everything).not.toContain(hidden)
    expect(apps.session.requests.join()).not.toContain('__proofrun')

    const again = await project.run(runner, { env: { ...env, PROOFRUN_GREP: 'is signed in' } })
    expect(again.exitCode, again.output).toBe(0)
    expect(again.tests.filter((each) => each.setup)).toEqual([])
    expect(Object.values(apps).map((each) => each.signins())).toEqual([1, 1, 1, 1])
  })

  test('a login that does not work keeps only its own tests from running, and says why', async () => {
    const { url, tokens, requests } = await app('cookie', {
      '/redirect': answer(302, { location: '/login?next=hidden' }),
      '/script': '<script>location.replace("/login")</script>',
      '/forbidden': answer(403),
      '/broken': answer(503),
      '/form': '<input id="password">',
      '/cut': (request) => void request.socket.destroy(),
      '/private': '<h1 id="me">Ada</h1>',
    })
    tokens.add('good')
    const at = (sessionCheckPath: string, keys = {}) => ({
      url,
      sessionCheckPath,
      sessionCheck: { ...BRIEF, ...keys },
    })
    const cases = {
      revoked: [at('/redirect'), `is not signed in as ada: /redirect led to the login page, ${url}/login.`],
      'by-script': [at('/script'), 'led to the login page'],
      forbidden: [at('/forbidden'), 'is not signed in as ada: ' + url + '/forbidden answered 403'],
      form: [at('/form', { loggedOutSelector: '#password' }), 'shows #password'],
      nameless: [at('/form', { loggedInSelector: '#me' }), 'never showed #me'],
      'no-page': [
        at('/nothing'),
        `itself wrong, and says nothing about the login: ${url}/nothing answered 404`,
      ],
      broken: [at('/broken'), 'itself wrong'],
      selector: [at('/form', { loggedInSelector: '##' }), 'a selector of sessionCheck is not valid'],
      down: [at('/cut'), 'could not be checked'],
      moved: [{ url }, 'was saved for https://elsewhere.example'],
      never: [{ url }, 'no login is saved'],
    } as const
    const project = new Project({
      'proofrun.config.ts': `export default { ${TIMEOUTS}, workers: 2, retries: 2 }`,
      'profiles.yaml': profiles({
        ...Object.fromEntries(Object.entries(cases).map(([id, [keys]]) => [id, keys])),
        good: at('/private'),
        guest: { url, account: undefined },
        idle: at('/idle'),
      }),
      ...Object.fromEntries(
        [...Object.keys(cases), 'good', 'idle']
          .filter((id) => id !== 'never')
          .map((id) => [
            `.auth/${id}.json`,
            savedLogin(id === 'moved' ? 'https://elsewhere.example' : url, id),
          ]),
      ),
      ...Object.fromEntries(
        ['a', 'b'].map((name) => [
          `${name}.e2e.ts`,
          e2e(`
test('asks', { profiles: ${JSON.stringify([...Object.keys(cases), 'good', 'guest'])} }, async ({ request, profile }) => {
  expect((await request.get('/api/me')).ok()).toBe(profile.id === 'good')
})`),
        ]),
      ),
    })

    const run = await project.run(runner, { env })
    expect(run.exitCode, run.output).toBe(2)
    expect(run.result.counts).toMatchObject({ passed: 4, notRun: 22, skipped: 2, failed: 0, error: 0 })
    for (const [id, [, reason]] of Object.entries(cases)) {
      const { status, failure, attempts } = run.test(`b.e2e.ts > asks [${id}]`)
      expect([status, failure?.class, attempts]).toEqual(['not_run', 'setup_failed', undefined])
      for (const part of [reason, `"${id}"`, `npx proofrun signin ${id}`, `--skip-profile ${id}`])
        expect(failure?.message).toContain(part)
    }
    expect(requests.filter((each) => /redirect|private|idle/.test(each)).toSorted()).toEqual([
      'GET /private',
      'GET /redirect',
    ])

    const narrowed = await project.run(runner, {
      env: { ...env, PROOFRUN_LOGGED_IN: '1', PROOFRUN_PROFILE: 'good,guest,moved,never' },
    })
    expect(narrowed.exitCode, narrowed.output).toBe(0)
    expect(narrowed.result.selection.profiles).toEqual(['good', 'guest'])
  })

  test('a script that fails is not repeated, and one that works replaces a revoked login', async () => {
    const [wrong, renewed] = [await app('cookie'), await app('cookie')]
    const gate: RequestListener = (request, response) =>
      request.headers.cookie === 'token=old' ? answer(401)(request, response) : void response.end('Ada')
    const guarded = await app('cookie', { '/gate': gate })
    const project = new Project({
      'proofrun.config.ts': scripted('retries: 2,'),
      'profiles.yaml': profiles({
        wrong: { url: wrong.url },
        renewed: { url: guarded.url, sessionCheckPath: '/gate', sessionCheck: BRIEF },
        misled: { url: renewed.url, sessionCheckPath: '/login', sessionCheck: BRIEF },
      }),
      '.auth/renewed.json': savedLogin(guarded.url, 'old'),
      'a.e2e.ts': e2e(SIGNED_IN),
      'b.e2e.ts': e2e(SIGNED_IN),
    })
    const run = await project.run(runner, { env })
    expect(run.exitCode, run.output).toBe(2)
    expect(run.result.counts).toMatchObject({ passed: 2, notRun: 4, failed: 0, error: 0 })
    expect([wrong, renewed, guarded].map((each) => each.signins())).toEqual([1, 1, 1])
    const signin = run.test('signin [wrong]')
    expect(signin).toMatchObject({
      setup: true,
      status: 'error',
      failure: { class: 'setup_failed', location: { file: 'proofrun.config.ts', line: 9 } },
    })
    expect(signin.evidence.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['screenshot', 'aria']))
    expect(run.test('signin [misled]').failure?.message).toContain('is still signed out')
    expect(run.test('a.e2e.ts > is signed in [wrong]').failure?.message).toContain(
      'npx proofrun signin wrong',
    )
    expect(run.junit).toContain('signin [wrong]')
    expect(project.has('.auth/wrong.json') || project.has('.auth/misled.json')).toBe(false)
  })

  test('only a test that fails after the login lapsed says "session expired"', async () => {
    const { url, tokens } = await app('cookie', {
      '/gate': (request, response) => answer(tokens.size > 0 ? 200 : 401)(request, response),
    })
    tokens.add('good')
    const run = await new Project({
      'proofrun.config.ts': `export default { ${TIMEOUTS} }`,
      'profiles.yaml': profiles({ shop: { url, sessionCheckPath: '/gate', sessionCheck: BRIEF } }),
      '.auth/shop.json': savedLogin(url, 'good'),
      'a.e2e.ts': e2e(`
test('has a bug', async ({ request }) => expect((await request.get('/api/me')).status()).toBe(204))
test('outlives the login', async ({ request }) => {
  await request.get('/api/revoke')
  expect((await request.get('/api/me')).status()).toBe(200)
})`),
    }).run(runner, { env })
    expect(run.result.counts.failed, run.output).toBe(2)
    expect(run.test('has a bug').failure?.message).not.toContain('session expired')
    expect(run.test('outlives the login').failure?.message).toMatch(
      /^The session expired[^]*npx proofrun signin shop[^]*401/,
    )
  })

  test('behind the write gate a login is made, renewed by a listed request and restored', async () => {
    const started = await app('sessionStorage', {
      '/renewing': `<body><script>fetch('/renew', { method: 'POST' }).then(() => (document.body.id = 'me', document.body.append('Ada')))</script>`,
      '/renew': '',
    })
    const run = await new Project({
      'proofrun.config.ts': scripted('readOnlyRequests: [/renew$/],'),
      'profiles.yaml': profiles({ shop: { url: started.url, sessionCheckPath: '/renewing' } }),
      'a.e2e.ts': e2e(`${SIGNED_IN}
test('posts', async ({ request }) => expect((await request.post('/orders')).ok()).toBe(true))`),
    }).run(runner, { env: { ...env, PROOFRUN_READ_ONLY: '1' } })
    expect(run.test('is signed in').status, run.output).toBe('passed')
    expect(run.test('posts').failure?.class).toBe('usage')
    expect(started.requests.filter((each) => each.startsWith('POST'))).toEqual([
      'POST /api/login',
      'POST /renew',
    ])
  })

  test('a token that works once serves every test with per-test or in-turn, and the next run too', async () => {
    const [own, turns] = [await app('rotating'), await app('rotating')]
    const project = new Project({
      'proofrun.config.ts': scripted('overlap: 2,'),
      'profiles.yaml': profiles({
        own: { url: own.url, login: 'per-test' },
        turns: { url: turns.url, login: 'in-turn' },
      }),
      'a.e2e.ts': e2e(SIGNED_IN.repeat(2)),
      'b.e2e.ts': e2e(SIGNED_IN),
    })
    const run = await project.run(runner, { env })
    expect(run.exitCode, run.output).toBe(0)
    expect(run.result.counts.passed).toBe(6)
    const again = await project.run(runner, { env: { ...env, PROOFRUN_PROFILE: 'turns' } })
    expect(again.result.counts.passed, again.output).toBe(3)
    expect([own.signins(), turns.signins()]).toEqual([3, 1])
  })
})
