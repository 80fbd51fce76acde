// What the shared behaviours leave out, and browsers do differently over BiDi.
import type { RequestListener } from 'node:http'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { config, e2e, type Outcome, Project, RUNNERS, serve, type Server } from '../harness/index.ts'
import { TARGET_NAMES, TARGETS } from './targets.ts'

const app: RequestListener = (request, response) => {
  const { url = '', method, headers } = request
  const html = { 'content-type': 'text/html' }
  if (url === '/private' && headers.authorization !== `Basic ${btoa('ada:pots')}`)
    response.writeHead(401, { ...html, 'www-authenticate': 'Basic realm="shop"' }).end('No')
  else if (url === '/redirect') response.writeHead(302, { location: '/echo' }).end()
  else if (url === '/zipped')
    response.writeHead(200, { ...html, 'content-encoding': 'gzip' }).end(gzipSync('Pots'))
  else if (url === '/bytes') response.end(Buffer.from([0, 255, 128]))
  else if (url === '/logout') response.writeHead(200, { 'set-cookie': ['a=; Max-Age=0', 'b=2'] }).end()
  else if (url === '/cached') response.writeHead(200, { 'cache-control': 'max-age=600' }).end('Real')
  else if (url !== '/echo') response.writeHead(200, html).end('<link rel=icon href=data:,><h1>Shop</h1>')
  else
    void text(request).then((body) =>
      response
        .writeHead(200, { 'content-type': 'text/plain' })
        .end(JSON.stringify({ method, headers, body })),
    )
}

const HELPERS = `
const get = (page, url, init) =>
  page.evaluate(([url, init]) => fetch(url, init).then((each) => each.text(), () => 'failed'), [url, init ?? {}])
const echo = async (...args) => JSON.parse(await get(...args))`

/** Each starts on the app's first page. */
const CASES: Record<string, string> = {
  'contexts are kept apart': `
    const other = await browser.newPage()
    await other.goto('/')
    await context.route('**/echo', (route) => route.fulfill({ body: 'Mock' }))
    await context.setExtraHTTPHeaders({ 'x-shop': 'north' })
    await other.evaluate(() => console.log('other'))
    expect((await echo(other, '/echo')).headers['x-shop']).toBeUndefined()
    expect(await get(page, '/echo')).toBe('Mock')
    await context.setOffline(true)
    expect(await get(page, '/a')).toBe('failed')
    expect(await get(other, '/a')).toContain('Shop')
    await context.setOffline(false)
    expect(await get(page, '/a')).toContain('Shop')
    await expect.poll(async () => (await other.consoleMessages()).map((each) => each.text())).toEqual(['other'])
    expect(await page.consoleMessages()).toEqual([])`,
  'a redirect is two requests, told in order': `
    const told = []
    for (const name of ['request', 'response', 'requestfinished'])
      context.on(name, (each) => each.url().endsWith('/') || told.push(name + ' ' + new URL(each.url()).pathname))
    await get(page, '/redirect')
    await expect.poll(() => told).toEqual(['/redirect', '/echo'].flatMap((path) =>
      ['request', 'response', 'requestfinished'].map((name) => name + ' ' + path)))`,
  'bodies keep their bytes': `
    const answer = page.waitForResponse('/bytes')
    await page.evaluate(() => fetch('/bytes', { method: 'POST', body: new Uint8Array([1, 254]) }).then((each) => each.blob()).then(() => {}))
    expect([...(await (await answer).body())]).toEqual([0, 255, 128])
    expect([...(await answer).request().postDataBuffer()]).toEqual([1, 254])
    expect((await answer).request().resourceType()).toBe('fetch')
    expect(await (await page.goto('/zipped')).text()).toBe('Pots')`,
  'a route reads and changes a body': `
    await page.route('/echo', (route, request) =>
      route.continue({ postData: { was: request.postDataJSON() }, headers: { ...request.headers(), 'x-shop': 'south' } }))
    expect(await echo(page, '/echo', { method: 'POST', body: '["é"]' }))
      .toMatchObject({ body: '{"was":["é"]}', headers: { 'x-shop': 'south' } })`,
  'a route changes the address': `
    await page.route('/old', (route) => route.continue({ url: baseURL + '/echo' }))
    expect(await echo(page, '/old')).toMatchObject({ method: 'GET' })`,
  'a route passes on a compressed response, and comes before the cache': `
    await get(page, '/cached')
    await page.route('/cached', async (route) => route.fulfill({ response: await route.fetch({ url: baseURL + '/zipped' }) }))
    expect(await get(page, '/cached')).toBe('Pots')`,
  'a route answers for another origin': `
    const url = baseURL.replace('127.0.0.1', 'localhost') + '/api'
    await page.route(url, (route, request) => route.fulfill({ body: request.method() }))
    expect(await get(page, url, { method: 'PUT', headers: { 'x-shop': 'a' } })).toBe('PUT')`,
  'an aborted request fails': `
    await page.route('/a', (route) => route.abort())
    const failed = page.waitForEvent('requestfailed')
    expect(await get(page, '/a')).toBe('failed')
    expect((await failed).failure().errorText).toMatch(/ERR/)
    expect(await (await failed).response()).toBeNull()`,
  'headers of the page and of its context add up': `
    await context.setExtraHTTPHeaders({ 'x-a': '1', 'x-b': '1' })
    await page.setExtraHTTPHeaders({ 'x-b': '2' })
    expect((await echo(page, '/echo')).headers).toMatchObject({ 'x-a': '1', 'x-b': '2' })
    expect((await (await page.request.get('/echo')).json()).headers).toMatchObject({ 'x-a': '1' })`,
  'a challenge gets the credentials, or stands': `
    expect(await get(page, '/private')).toBe('No')
    for (const [given, status] of [[{ password: 'no' }, 401], [{ origin: 'https://shop.example' }, 401], [{}, 200]]) {
      const other = await browser.newPage({ httpCredentials: { username: 'ada', password: 'pots', ...given } })
      expect((await other.goto('/private')).status()).toBe(status)
      await other.context().close()
    }`,
  'page.request sends, sets and removes cookies': `
    await page.evaluate(() => void (document.cookie = 'a=1'))
    expect((await (await page.request.get('/echo')).json()).headers.cookie).toBe('a=1')
    await page.request.get('/logout')
    expect(await page.evaluate(() => document.cookie)).toBe('b=2')`,
  'frames and errors are heard': `
    await page.evaluate(() => {
      document.body.innerHTML = '<iframe srcdoc="<script>console.error(1, { a: [2] }); null.a</script>"></iframe>'
    })
    await expect.poll(async () => (await page.pageErrors()).map(({ name }) => name)).toEqual(['TypeError'])
    expect((await page.consoleMessages()).map((each) => [each.type(), each.text()])).toEqual([['error', '1 {a: Array}']])
    await page.clearPageErrors()
    expect(await page.pageErrors()).toEqual([])`,
}

const TESTS = Object.entries(CASES).map(
  ([title, body]) => `test('${title}', async ({ page, context, browser, baseURL }) => {
    await page.goto('/')
    ${body}
  })`,
)
const FAILING = `test('fails', async ({ page }) => {
  await page.goto('/')
  await Promise.all([page.waitForEvent('console'), page.evaluate(() => console.error('wilted'))])
  await Promise.all([page.waitForResponse('/bytes'), get(page, '/bytes')])
  await page.route('/a', (route) => route.abort('timedout'))
  await get(page, '/a')
  await page.waitForEvent('close')
})`

describe.each(TARGET_NAMES.filter((name) => name !== 'webkit'))('the network of %s', (name) => {
  let server: Server
  let run: Outcome
  beforeAll(async () => {
    server = await serve(app)
    run = await new Project({
      'proofrun.config.ts':
        config(`baseURL: '${server.url}', targets: ${JSON.stringify({ [name]: TARGETS[name] })},
        timeouts: { test: 120_000, action: 30_000, assertion: 30_000, cleanup: 60_000 }`),
      'a.e2e.ts': e2e([HELPERS, ...TESTS, FAILING].join('\n')),
    }).run(RUNNERS[0]!)
  }, 900_000)
  afterAll(() => server.close())

  test.for(Object.keys(CASES))('%s', (title) => {
    const { status, failure } = run.test(title)
    const isGap = name === 'firefox' && title === 'a route changes the address'
    expect(failure?.class ?? status, failure?.message).toBe(isGap ? 'unsupported' : 'passed')
  })

  test('a way to fail that cannot be chosen is unsupported, and the failure has its records', () => {
    const failed = run.test('fails')
    expect(failed.failure).toMatchObject({ class: 'unsupported' })
    const records = (kind: 'console' | 'network'): unknown =>
      JSON.parse(run.read(failed.diagnostics![kind].path!))
    expect(records('console')).toMatchObject([{ level: 'error', text: 'wilted' }])
    expect(records('network')).toContainEqual(
      expect.objectContaining({ url: `${server.url}/bytes`, status: 200 }),
    )
  })
})
