import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import {
  CAN_SEE_PROCESSES,
  config,
  e2e,
  freePort,
  processesIn,
  Project,
  RUNNERS,
  serve,
  signal,
  survivorsIn,
  until,
} from '../harness/index.ts'
import { TARGET_NAMES, TARGETS } from './targets.ts'

const DRIVER_PROGRAM = /^\S*(?:chromedriver|geckodriver|WebKitWebDriver) /
const TESTS = e2e(`
import { writeFileSync } from 'node:fs'
test('waits', async ({ page }) => {
  await page.setContent('<p>a</p>')
  writeFileSync('waiting', String(process.pid))
  await page.waitForFunction('false', undefined, { timeout: 0 })
})
test('follows', async ({ page }) => expect(await page.evaluate('1 + 1')).toBe(2))`)

/** Starts a run, and gives it once its first test waits for good. */
async function waitingRun(target: object, index: number) {
  const TMPDIR = mkdtempSync(path.join(os.tmpdir(), 'losses-'))
  onTestFinished(() => rmSync(TMPDIR, { recursive: true, force: true }))
  const project = new Project({
    'proofrun.config.ts': config(`targets: ${JSON.stringify({ target })}, timeouts: { test: 500_000 }`),
    'a.e2e.ts': TESTS,
  })
  const started = project.start(RUNNERS[index % RUNNERS.length]!, { env: { TMPDIR } })
  await until('the test to wait', () => project.has('waiting') && project.read('waiting'))
  const leftovers = async (): Promise<string[]> => [
    ...(await survivorsIn(project.dir)),
    ...readdirSync(TMPDIR).filter((name) => /^proofrun-|chromium|mozprofile/i.test(name)),
  ]
  return { project, ended: started.ended, pid: started.child.pid, leftovers }
}

test.skipIf(!CAN_SEE_PROCESSES).for(TARGET_NAMES)(
  'a killed driver of %s loses one test, and leaves nothing',
  async (name) => {
    const { project, ended, leftovers } = await waitingRun(TARGETS[name], TARGET_NAMES.indexOf(name))
    signal(processesIn(project.dir).find(({ command }) => DRIVER_PROGRAM.test(command))!.pid, 'SIGKILL')
    const run = await ended

    expect(run.test('waits').failure?.class, run.output).toBe('session_lost')
    expect(run.test('follows').status, run.output).toBe('passed')
    expect(await leftovers()).toEqual([])
  },
)

test.skipIf(!CAN_SEE_PROCESSES).for(['worker', 'runner'])(
  'nothing is left after a signal to the %s',
  async (whom) => {
    const { project, ended, pid, leftovers } = await waitingRun(TARGETS[TARGET_NAMES[0]!], 0)
    if (whom === 'worker') signal(Number(project.read('waiting')), 'SIGKILL')
    else signal(-pid, 'SIGINT')

    expect((await ended).exitCode).not.toBe(0)
    expect(await leftovers()).toEqual([])
  },
)

test('a session of another browser than the target names is refused, and closed', async () => {
  const grid = await serve((_request, response) => {
    const value = { sessionId: 'one', capabilities: { browserName: 'safari' } }
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ value }))
  })
  const target = { driver: 'webdriver', browser: 'firefox', url: grid.url, timeout: 60_000 }
  const run = await new Project({
    'proofrun.config.ts': config(`targets: ${JSON.stringify({ target })}`),
    'a.e2e.ts': e2e(`test('opens', async ({ page }) => expect(await page.title()).toBe(''))`),
  }).run(RUNNERS[0]!)
  await grid.close()

  expect(run.test('opens').failure?.message, run.output).toContain(
    'is for firefox, but its session is one of webkit',
  )
  expect(grid.requests).toContain('DELETE /session/one')
})

test.for([
  ['full', /got no session.*gave none within/],
  ['refusing', /got no session.*No slot/],
  ['absent', /got no session/],
] as const)('a grid that is %s fails the set-up, and shows no credential', async ([kind, message]) => {
  const [password, accessKey] = ['wilted-fern-41', 'mossy-stone-97']
  const grid = await serve((request, response) => {
    if (kind === 'full') return
    const isKnown = request.headers.authorization === `Basic ${btoa(`ada:${password}`)}`
    void text(request).then((body) => {
      const value = {
        error: 'session not created',
        message: isKnown ? `No slot for ${password} with ${body}` : 'Who?',
      }
      response.writeHead(500, { 'content-type': 'application/json' }).end(JSON.stringify({ value }))
    })
  })
  const url = kind === 'absent' ? `http://127.0.0.1:${await freePort()}` : grid.url
  const target = {
    driver: 'webdriver',
    browser: 'firefox',
    url: url.replace('//', `//ada:${password}@`),
    capabilities: { 'cloud:options': { accessKey } },
    timeout: kind === 'full' ? 1000 : 60_000,
  }
  const run = await new Project({
    'proofrun.config.ts': config(`targets: ${JSON.stringify({ target })}`),
    'a.e2e.ts': e2e(`test('opens', async ({ page }) => expect(await page.title()).toBe(''))`),
  }).run(RUNNERS[0]!)
  await grid.close()

  expect(run.test('opens').failure, run.output).toMatchObject({
    class: 'setup_failed',
    message: expect.stringMatching(message),
  })
  const stored = readdirSync(run.dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'utf8'))
  expect([run.output, ...stored].join()).not.toMatch(new RegExp(`${password}|${accessKey}`))
})
