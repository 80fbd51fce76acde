import type { RequestListener } from 'node:http'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { config, e2e, type Outcome, Project, RUNNERS, serve, type Server } from './harness/index.ts'

const inPage = (script: string): string => `await page.evaluate(${JSON.stringify(`{ ${script} }; 0`)})`
const POST = "{ method: 'POST', body: 'x' }"
const FORM = (attributes = ''): string =>
  inPage(
    `document.body.innerHTML = '<form method=post action=TO ${attributes}></form>'; document.forms[0].submit()`,
  )
const frame = (origin: string): string =>
  inPage(`document.body.innerHTML = '<iframe src=${origin}/sender?TO></iframe>'`)
const ON_HIDE = inPage("onpagehide = () => navigator.sendBeacon('TO')")

/** Ways to write to the address TO. OTHER is the same server under the name of another site. */
const WAYS: Record<string, string> = {
  fetch: inPage(`fetch('TO', ${POST}).catch(() => {})`),
  delete: inPage("fetch('TO', { method: 'DELETE' }).catch(() => {})"),
  xhr: inPage("const x = new XMLHttpRequest(); x.open('PUT', 'TO'); x.send('x')"),
  'sync-xhr': inPage(
    "const x = new XMLHttpRequest(); x.open('POST', 'TO', false); try { x.send() } catch {}",
  ),
  form: FORM(),
  'form-to-popup': FORM('target=_blank'),
  beacon: inPage("navigator.sendBeacon('TO', 'x')"),
  ping: inPage("document.body.innerHTML = '<a href=#a ping=TO>a</a>'; document.links[0].click()"),
  'pagehide-on-leaving': `${ON_HIDE}; await page.goto('OTHER/')`,
  'pagehide-on-close': `${ON_HIDE}; await page.close()`,
  'redirect-on-context-close': `${inPage("onpagehide = () => navigator.sendBeacon('/search/307?TO')")}; await context.close()`,
  'pagehide-on-context-close': `${ON_HIDE}; await context.close()`,
  'keepalive-on-unload': `${inPage(`onunload = () => fetch('TO', { ...${POST}, keepalive: true })`)}; await page.close()`,
  'fetch-later': `${inPage(`fetchLater('TO', ${POST})`)}; await page.close()`,
  frame: frame(''),
  'cross-site-frame': frame('OTHER'),
  'blank-frame': inPage(`document.body.innerHTML = '<iframe></iframe>'; frames[0].fetch('TO', ${POST})`),
  popup: inPage("open('/sender?TO')"),
  worker: inPage("window.kept = new Worker('/sender.js?TO')"),
  'shared-worker': inPage("window.kept = new SharedWorker('/sender.js?TO')"),
  'redirect-307': inPage(`fetch('/search/307?TO', ${POST}).catch(() => {})`),
  'redirect-308': inPage("navigator.sendBeacon('/search/308?TO', 'x')"),
  request: "await request.post('TO').catch(() => {})",
  'request-redirect': "await request.post('/search/307?TO').catch(() => {})",
  'page-request': "await page.request.patch('TO').catch(() => {})",
  'new-request': "await (await api.newContext()).fetch('TO', { method: 'put' }).catch(() => {})",
  'new-context': `page = await browser.newPage(); await page.goto('/'); ${inPage("navigator.sendBeacon('TO')")}`,
  'route-continue': `await page.route('**', (route) => route.continue()); ${inPage(`fetch('TO', ${POST})`)}`,
  'route-new-method': `await context.route('**/read', (route) => route.continue({ url: 'TO', method: 'POST' })); ${inPage("fetch('/read')")}`,
  'route-fetch': `await page.route('TO', (route) => route.fetch().catch(() => {}).then(() => route.abort())); ${inPage(`fetch('TO', ${POST})`)}`,
  'unroute-all': `await context.unrouteAll(); await page.unrouteAll(); ${inPage(`fetch('TO', ${POST})`)}`,
}

const FIXTURES = '{ page, context, browser, request }'

/** Each way twice, side by side, so that a writing test overlaps one that is not. */
const pairs = Object.entries(WAYS).flatMap(([way, code]) =>
  ['undeclared', 'declared'].map((kind) => {
    const path = `/${kind}/${way}`
    return `test('${kind} ${way}', { writes: ${kind === 'declared' ? "'live'" : '[]'} }, async (${FIXTURES}) => {
      await page.goto('/')
      ${code.replaceAll('TO', `SITE${path}`)}
      await settled(request, '${path}')
    })`
  }),
)

const TESTS = `
import { request as api } from 'proofrun'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const stops = (path) => readdirSync('.proofrun/runs', { recursive: true })
  .filter((file) => file.endsWith('.jsonl'))
  .flatMap((file) => readFileSync(join('.proofrun/runs', file), 'utf8').split('\\n'))
  .some((line) => line.includes('stoppedRequests') && line.includes(path + '"'))
/** Waits until the write has either arrived or been stopped. */
const settled = (request, path) => expect
  .poll(async () => stops(path) || (await (await request.get('/seen')).json()).includes(path), { timeout: 60_000 })
  .toBe(true)

${pairs.join('\n')}

for (const [kind, writes] of [['undeclared', []], ['declared', 'live']]) {
  test(kind + ' as the test ends', { writes }, async ({ page }) => {
    await page.goto('/')
    await page.evaluate((to) => void (onpagehide = () => navigator.sendBeacon(to)), '/' + kind + '/at-the-end')
    expect(page.url()).toBe('SITE/')
  })
  test(kind + ' and held by a route', { writes }, async ({ page }) => {
    await page.goto('/')
    let isHeld = false
    await page.route('/undeclared/held', () => void (isHeld = true))
    await page.evaluate(() => void fetch('/undeclared/held', { method: 'POST' }))
    await expect.poll(() => isHeld, { timeout: 60_000 }).toBe(true)
  })
  test.describe(() => {
    test.beforeAll(async ({ request }) => void (await request.post('/' + kind + '/before-all')))
    test(kind + ' in beforeAll', { writes }, ({ request }) => settled(request, '/' + kind + '/before-all'))
  })
}

test.describe.serial(() => {
  let page
  const post = (to) => page.evaluate((to) => fetch(to, { method: 'POST' }).then(() => 'sent', () => 'stopped'), to)
  test.beforeAll(async ({ browser }) => void (await (page = await browser.newPage()).goto('/')))
  test('opens a shared page', () => expect(page.url()).toBe('SITE/'))
  test('declared on a shared page', { writes: 'live' }, async () => expect(await post('/declared/shared')).toBe('sent'))
  test('undeclared on a shared page', async () => expect(await post('/undeclared/shared')).toBe('stopped'))
})

test('analytics', async ({ page, request }) => {
  await page.goto('/')
  ${inPage("navigator.sendBeacon('OTHER/undeclared/analytics?<b>')")}
  await settled(request, '/undeclared/analytics?%3Cb%3E')
})
test('reads', async ({ page, request }) => {
  await page.goto('/')
  await page.route('/undeclared/mock', (route) => route.fulfill({ status: 201 }))
  const post = (to, body) => page.evaluate(([to, body]) => fetch(to, { method: 'POST', body }).then((r) => r.status), [to, body])
  expect(await post('/undeclared/mock')).toBe(201)
  expect(await post('/search/all?q=1')).toBe(200)
  expect(await post('/graphql', 'query é')).toBe(200)
  expect((await request.post('/graphql', { data: 'query é' })).status()).toBe(200)
})
test('a mutation', async ({ request }) => void (await request.post('/graphql?undeclared', { data: 'mutation' })))
test.describe(() => {
  test.use({ serviceWorkers: 'allow', httpCredentials: { username: 'a', password: 'b' } })
  test('options', async ({ page }) => {
    expect((await page.goto('/private')).status()).toBe(200)
    expect(await page.evaluate(async () => !!(await navigator.serviceWorker.register('/sender.js?/undeclared/sw')))).toBe(false)
  })
})`

function app(written: string[]): RequestListener {
  return ({ method, url = '', headers }, response) => {
    const [path, to] = url.split(/\?(.*)/) as [string, string?]
    const send = `fetch(${JSON.stringify(to)}, { method: 'POST', mode: 'no-cors' })`
    if (method !== 'GET') written.push(url)
    if (/^\/search\/30\d$/.test(path)) response.writeHead(Number(path.slice(-3)), { location: to }).end()
    else if (path === '/seen') response.end(JSON.stringify(written))
    else if (path === '/sender.js') response.writeHead(200, { 'content-type': 'text/javascript' }).end(send)
    else if (path === '/private' && !headers.authorization)
      response.writeHead(401, { 'www-authenticate': 'Basic' }).end()
    else
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(path === '/sender' ? `<script>${send}</script>` : '<h1>Shop</h1>')
  }
}

const SETTINGS = config(`overlap: 2, timeouts: { test: 120_000 }, readOnlyRequests: [
  '/search/*',
  (url, { postData }) => url.pathname === '/graphql' && postData === 'query é',
]`)

describe.each(RUNNERS)('a protected environment, under %s', (runner) => {
  const written: string[] = []
  let server: Server
  let project: Project
  let run: Outcome
  const other = (): string => server.url.replace('127.0.0.1', 'localhost')

  beforeAll(async () => {
    server = await serve(app(written))
    project = new Project({
      'proofrun.config.ts': SETTINGS,
      'profiles.yaml': `profiles: [{ id: shop, env: live, baseURL: '${server.url}' }]`,
      'a.e2e.ts': e2e(TESTS.replaceAll('SITE', server.url).replaceAll('OTHER', other())),
    })
    run = await project.run(runner, { env: { PROOFRUN_ENV: 'live', PROOFRUN_ALLOW_WRITES: 'live' } })
  }, 600_000)
  afterAll(() => server.close())

  test('no undeclared write arrives, and the run is an error', () => {
    expect(written.filter((url) => !url.startsWith('/search/') && url.includes('undeclared'))).toEqual([])
    expect(run.exitCode, run.output).toBe(2)
  })

  test.each([
    ...Object.keys(WAYS).map((way) => [way, way]),
    ['as the test ends', 'at-the-end'],
    ['in beforeAll', 'before-all'],
    ['on a shared page', 'shared'],
  ])('%s is stopped, unless the test declares writes', (title, path) => {
    const url = `${server.url}/undeclared/${path}`
    const stopped = run.test(`undeclared ${title}`)
    expect(stopped).toMatchObject({ failure: { class: 'usage' }, stoppedRequests: [{ url, ownSite: true }] })
    expect(stopped.failure!.message).toContain(
      `${url}: "live" is a protected environment, and the test declares`,
    )
    expect(stopped.failure!.message).toContain("{ writes: ['live'] }")

    const control = run.test(`declared ${title}`)
    expect(control.status, control.failure?.message).toBe('passed')
    expect(written).toContain(`/declared/${path}`)
  })

  test.each(['reads', 'options', 'undeclared and held by a route', 'declared and held by a route'])(
    '%s: passes with nothing to report',
    (title) => {
      const { status, failure, stoppedRequests } = run.test(title)
      expect([status, stoppedRequests], failure?.message).toEqual(['passed', undefined])
    },
  )

  test('a function in readOnlyRequests tells a query from a mutation', () => {
    expect(run.test('a mutation').failure).toMatchObject({ class: 'usage' })
  })

  test('a write to another site is stopped and shown, and the test passes', async () => {
    const url = `${other()}/undeclared/analytics?%3Cb%3E`
    const analytics = run.test('analytics')
    expect(analytics).toMatchObject({
      status: 'passed',
      stoppedRequests: [{ method: 'POST', url, ownSite: false }],
    })
    const shown = await project.cli('inspect', '--test', analytics.testId)
    expect(shown.stdout).toContain(`POST ${url} (another site)`)
    expect(run.read('report.html')).toContain(`<code>POST ${url}</code>`)
  })
})

describe.each(RUNNERS)('an unprotected environment, under %s', (runner) => {
  test('is gated only under read-only, up to the last request of a shared page', async () => {
    const written: string[] = []
    const server = await serve(app(written))
    const project = new Project({
      'proofrun.config.ts': config(`baseURL: '${server.url}'`),
      'a.e2e.ts': e2e(`
        test('is untraced', async ({ browser }) => {
          const page = await (await browser.native()).newPage()
          await page.goto('${server.url}')
          await page.evaluate(() => fetch('/stray', { method: 'POST' }).catch(() => {}))
          await page.close()
          expect(page.isClosed()).toBe(true)
        })
        test.beforeAll(async ({ browser }) => {
          const page = await browser.newPage()
          await page.goto('/')
          ${inPage("onpagehide = () => navigator.sendBeacon('/left')")}
        })
        test('posts', async ({ request }) => expect((await request.post('/order')).ok()).toBe(true))
        test('is last', () => expect(1).toBe(1))`),
    })
    const gated = await project.run(runner, { env: { PROOFRUN_READ_ONLY: '1' } })
    const stopped = [...written]
    const open = await project.run(runner)
    await server.close()

    expect(stopped).toEqual([])
    expect(gated.test('is untraced').failure?.message).toMatch(/\/stray: .* could not be traced/)
    expect(gated.test('posts').failure?.message).toContain('/order: the run is read-only')
    expect(gated.test('is last').failure?.message).toMatch(/\/left: .* a shared browser context/)
    expect(open.exitCode, open.output).toBe(0)
    expect(written).toEqual(expect.arrayContaining(['/order', '/stray']))
  })
})

describe.each(RUNNERS)('a login in a protected environment, under %s', (runner) => {
  test('is made by a script that may write, and is checked by a page that may not', async () => {
    const server = await serve({
      '/login': '<form method=post action=/session><button>Go</button></form>',
      '/session': '<h1>Welcome</h1>',
      '/account/': `<script>fetch('/seen', { method: 'POST' }).catch(() => document.body.innerHTML = '<p id=me>Me')</script><body>`,
    })
    const run = await new Project({
      'proofrun.config.ts': config(`async signin({ page }) {
        await page.goto('/login')
        await page.getByRole('button').click()
        await page.getByRole('heading').waitFor()
      }`),
      'profiles.yaml': `profiles:
        - id: shop
          env: live
          baseURL: ${server.url}
          account: qa
          sessionCheck: { loggedInSelector: '#me', timeoutMs: 60000 }`,
      'a.e2e.ts': e2e("test('runs', ({ profile }) => expect(profile.id).toBe('shop'))"),
    }).run(runner, { env: { PROOFRUN_ENV: 'live' } })
    await server.close()

    expect(run.exitCode, run.output).toBe(0)
    expect(server.requests).toContain('GET /account/')
    expect(server.requests.filter((each) => each.startsWith('POST'))).toEqual(['POST /session'])
  })
})
