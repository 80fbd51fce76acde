// What the MCP server and the web UI do in the background: runs, listings and looks at a page.
import { readRun, testsOf } from '@proofrun/results'
import { expect, onTestFinished, test } from 'vitest'
import {
  CAN_SEE_PROCESSES,
  config,
  e2e,
  freePort,
  Project,
  RUNNERS,
  serve,
  survivorsIn,
} from './harness/index.ts'

/** Runs `body` in a process of its own, and gives what it returns. Anything else on stdout fails the parse. */
async function call(
  project: Project,
  body: string,
  env?: Record<string, string>,
): Promise<ReturnType<typeof JSON.parse>> {
  project.write({
    'call.mjs': `import { existsSync } from 'node:fs'
      const load = (name) => import(new URL(name, import.meta.resolve('proofrun')))
      const { listTests, startJob } = await load('jobs.mjs')
      const { lookAtPage } = await load('look.mjs')
      const root = process.cwd()
      const until = async (file) => { while (!existsSync(file)) await new Promise((done) => setTimeout(done, 20)) }
      console.log(JSON.stringify(await (async () => { ${body} })()))`,
  })
  const { stdout, output } = await project.node('call.mjs', env)
  expect(output).toBe(stdout)
  return stdout ? JSON.parse(stdout) : undefined
}

const PASSES = e2e("test('passes', () => expect(1).toBe(1))")
const WAITS = e2e(`import { writeFileSync } from 'node:fs'
  test('waits', { timeout: 170_000 }, async ({ cleanup }) => {
    cleanup.add('the order', () => writeFileSync('removed', ''))
    writeFileSync('waiting', '')
    await new Promise(() => {})
  })`)

test.each(RUNNERS)('%s runs exactly the files given, with no inherited leave to write', async (runner) => {
  const project = new Project({
    'profiles.yaml': 'profiles: [{ id: demo, env: demo, baseURL: "http://shop.example" }]',
    '--a+[1].e2e.ts': e2e("test('writes', { writes: ['demo'] }, () => expect(1).toBe(1))"),
    'old/--a+[1].e2e.ts': PASSES,
    'unit.test.ts': '',
  })
  const { started, ended, refused } = await call(
    project,
    `const settings = { runner: '${runner}', env: 'demo' }
    const job = startJob(root, { ...settings, files: ['--a+[1].e2e.ts'] })
    const refuse = (file) => startJob(root, { ...settings, files: [file] }).started
    const refused = await Promise.all(['--watch', 'unit.test.ts', '../a.e2e.ts'].map(refuse))
    return { started: await job.started, ended: await job.ended, refused }`,
    { PROOFRUN_ALLOW_WRITES: 'demo', PROOFRUN_UPDATE_BASELINES: 'all' },
  )
  expect(started.phase).toBe('running')
  expect(ended).toMatchObject({ phase: 'ended', exitCode: 2, dir: started.dir })
  expect(ended.output).toContain('protected environment')
  const { result } = readRun(ended.dir)
  expect(testsOf(result)).toMatchObject([{ name: 'writes', status: 'not_run' }])
  expect(result.selection.options).toEqual({ env: 'demo' })
  for (const state of refused)
    expect(state).toMatchObject({ phase: 'ended', error: expect.stringContaining('is not an e2e file') })
})

test('a listing runs nothing, and tells of a file that does not load or a run that would be refused', async () => {
  const project = new Project({ 'a.e2e.ts': WAITS, 'b.e2e.ts': "throw new Error('broken')" })
  const [listing, refused] = await call(
    project,
    "return [await listTests(root), await listTests(root, { env: 'nope' })]",
  )
  expect(listing).toMatchObject({
    tests: [{ title: 'waits', writes: false }],
    problems: [{ files: ['b.e2e.ts'] }],
  })
  expect(refused.problems[0].failure.message).toContain('no environment "nope"')
  expect([project.has('waiting'), project.runDirs()]).toEqual([false, []])
})

test('a runner that starts no run is reported with the end of what it said', async () => {
  const project = new Project({
    'vitest.config.mts': "console.log('noise\\n'.repeat(1e6)); throw new Error('no such plugin')",
  })
  const state = await call(project, "return startJob(root, { runner: 'vitest' }).started")
  expect(state).toMatchObject({
    phase: 'ended',
    exitCode: 2,
    output: expect.stringContaining('no such plugin'),
  })
  expect(state.output.length).toBeLessThan(20_000)
})

test('a job tells that it is running, and a cancel ends the run in good order', async () => {
  const project = new Project({ 'a.e2e.ts': WAITS })
  const [waited, cancelled, early] = await call(
    project,
    `const job = startJob(root)
    await Promise.all([job.started, until('waiting')])
    return [job.state(), await job.cancel(), await startJob(root).cancel()]`,
  )
  expect([waited.phase, early.phase, early.runId]).toEqual(['running', 'ended', undefined])
  expect([readRun(cancelled.dir).result.status, project.has('removed')]).toEqual(['interrupted', true])
})

test.runIf(CAN_SEE_PROCESSES)('a run does not outlive a parent that is killed', async () => {
  const project = new Project({ 'a.e2e.ts': WAITS })
  await call(project, "startJob(root); await until('waiting'); process.kill(process.pid, 'SIGKILL')")
  await expect
    .poll(() => readRun(project.runDirs()[0]!).result.status, { timeout: 90_000 })
    .toBe('interrupted')
  expect([await survivorsIn(project.dir), project.has('removed')]).toEqual([[], true])
})

test('a look is signed in, masked, kept to the site and writes nothing', async () => {
  const elsewhere = await serve({ '/': '<h1>Elsewhere</h1>' })
  const app = await serve((request, response) => {
    if (request.url === '/away') return void response.writeHead(302, { location: elsewhere.url }).end()
    if (request.headers.cookie !== 'who=ada') return void response.writeHead(401).end('Who?')
    response.writeHead(200, { 'content-type': 'text/html' })
      .end(`<title>Orders</title><h1 id="me">Key s3cr3t-key</h1>
      <input type="password" aria-label="Password" value="hunter22">
      <script>console.error('bad s3cr3t-key'); fetch('/orders', { method: 'POST' }).catch(() => {})</script>`)
  })
  for (const server of [app, elsewhere]) onTestFinished(server.close)
  const cookie = {
    name: 'who',
    value: 'ada',
    domain: '127.0.0.1',
    path: '/',
    expires: -1,
    httpOnly: false,
    secure: false,
    sameSite: 'Lax',
  }
  const project = new Project({
    'proofrun.config.ts': config("secrets: { env: ['KEY'] }, timeouts: { navigation: 120_000 }"),
    'profiles.yaml': `profiles:
      - &ada { id: ada, env: local, baseURL: "${app.url}", account: ada, sessionCheck: { loggedInSelector: "#me", timeoutMs: 500 } }
      - { <<: *ada, id: bob }
      - { <<: *ada, id: live, env: production }`,
    '.auth/ada.json': JSON.stringify({
      schemaVersion: 1,
      baseURL: app.url,
      savedAt: new Date(),
      cookies: [cookie],
      origins: [],
      sessionStorage: [],
    }),
  })
  const [look, ...refusals] = await call(
    project,
    `const { screenshot, ...look } = await lookAtPage(root, { profile: 'ada', path: '/orders', screenshot: true })
    const refusal = (profile, path) => lookAtPage(root, { profile, path }).catch(({ message }) => message)
    return [{ ...look, type: screenshot.toString('latin1', 1, 4) }, await refusal('ada', '/away'),
      await refusal('ada', '${elsewhere.url.slice(5)}'), await refusal('live'), await refusal('bob'), await refusal()]`,
    { KEY: 's3cr3t-key' },
  )
  expect(look).toMatchObject({ url: `${app.url}/orders`, status: 200, title: 'Orders', type: 'PNG' })
  expect(look.aria).toContain('heading "Key [secret:KEY]"')
  expect(look.consoleErrors).toContain('bad [secret:KEY]')
  expect(look.stoppedRequests).toEqual([`POST ${app.url}/orders`])
  expect(JSON.stringify(look)).not.toMatch(/s3cr3t|hunter22/)
  expect(app.requests.filter((request) => !request.startsWith('GET'))).toEqual([])
  expect(refusals).toEqual(
    ['is not among the origins', 'is not on', 'allowProduction', 'signin bob', 'Name a profile'].map((text) =>
      expect.stringContaining(text),
    ),
  )
})

test.runIf(CAN_SEE_PROCESSES)("a look starts the config's web server, and stops it", async () => {
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const project = new Project({
    'proofrun.config.ts': config(`baseURL: '${url}', webServer: { command: 'node app.cjs', url: '${url}' }`),
    'app.cjs': `require('http').createServer((_, response) => response.end('Hello')).listen(${port}, '127.0.0.1')`,
  })
  expect(await call(project, 'return lookAtPage(root)')).toMatchObject({
    profile: 'default',
    aria: expect.stringContaining('Hello'),
  })
  expect(await survivorsIn(project.dir)).toEqual([])
})
