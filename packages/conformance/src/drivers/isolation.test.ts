import { afterAll, beforeAll, expect, test } from 'vitest'
import { config, e2e, Project, RUNNERS, serve, type Server } from '../harness/index.ts'
import { TARGET_NAMES, TARGETS } from './targets.ts'

const STORES = `
export function write(mark) {
  document.cookie = 'mark=' + mark + '; max-age=3600'
  localStorage.mark = sessionStorage.mark = mark
  const request = indexedDB.open(mark)
  return new Promise((done) => (request.onsuccess = () => done(request.result.close())))
}
export async function read() {
  const databases = (await indexedDB.databases()).map(({ name }) => name)
  return [document.cookie.replace('mark=', ''), localStorage.mark, sessionStorage.mark, ...databases].filter(Boolean)
}`

// The first two are open together, and the third follows one of them.
const APART = `
import { read, write } from './stores.ts'
let written = 0
test.for(['a', 'b', 'c'])('%s', async (mark, { page }) => {
  await page.goto('/')
  expect(await page.evaluate(read)).toEqual([])
  await page.evaluate(write, mark)
  written++
  await expect.poll(() => written).toBeGreaterThan(1)
  await page.reload()
  expect(await page.evaluate(read)).toEqual([mark, mark, mark, mark])
})`

const SIGNED_IN = `
import { read, write } from './stores.ts'
test.for(['a', 'b'])('%s', async (mark, { page }) => {
  await page.goto('/')
  expect(await page.evaluate(read)).toEqual(['ada', 'ada', 'ada', 'ada'])
  await page.evaluate(write, mark)
})`

let server: Server
beforeAll(async () => {
  server = await serve((request, response) => {
    response.setHeader('content-type', 'text/html')
    response.end(request.headers.cookie === 'mark=ada' ? '<p id="user">Ada</p>' : '<p>Visitor</p>')
  })
})
afterAll(() => server.close())

const TARGET_RUNS = TARGET_NAMES.map((name, index) => ({
  name,
  runner: RUNNERS[index % RUNNERS.length]!,
  settings: `targets: ${JSON.stringify({ [name]: TARGETS[name] })},
    timeouts: { test: 180_000, navigation: 90_000, assertion: 120_000, cleanup: 60_000 }`,
}))

test.for(TARGET_RUNS)('$name keeps the cookies and storage of tests apart', async ({ runner, settings }) => {
  const run = await new Project({
    'proofrun.config.ts': config(`baseURL: '${server.url}', overlap: 2, ${settings}`),
    'stores.ts': STORES,
    'a.e2e.ts': e2e(APART),
  }).run(runner)

  expect(
    run.tests.map(({ status }) => status),
    run.output,
  ).toEqual(['passed', 'passed', 'passed'])
})

test.for(TARGET_RUNS)(
  '$name starts each test from a copy of the saved login',
  async ({ runner, settings }) => {
    const signin = `async signin({ page }) { await page.goto('/'); await page.evaluate(write, 'ada') }`
    const run = await new Project({
      'proofrun.config.ts': `import { write } from './stores.ts'\n${config(`${settings}, ${signin}`)}`,
      'profiles.yaml': `profiles:
  - id: shop
    env: staging
    baseURL: ${server.url}
    account: ada
    sessionCheckPath: /
    sessionCheck: { loggedInSelector: '#user' }`,
      'stores.ts': STORES,
      'a.e2e.ts': e2e(SIGNED_IN),
    }).run(runner, { env: { PROOFRUN_ENV: 'staging' } })

    expect(run.exitCode, run.output).toBe(0)
    expect([run.test('a').status, run.test('b').status]).toEqual(['passed', 'passed'])
  },
)
