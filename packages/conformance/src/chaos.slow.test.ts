// Ends a runner, a worker or a browser at a random moment, and holds the run to what the app really saw.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Result } from '@proofrun/results'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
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
} from './harness/index.ts'

const RUNS = Number(process.env.CHAOS_RUNS ?? 24)
const SEED = Number(process.env.CHAOS_SEED ?? 1)
const VICTIMS = (process.env.CHAOS_VICTIMS ?? 'runner,process group,worker,browser').split(',')
const FILES = { a: ['a1', 'a2', 'a3'], b: ['b1', 'b2'] }
const NAMES = Object.values(FILES).flat()

const plans = fc.sample(
  fc.noBias(
    fc.record({
      victim: fc.constantFrom(...VICTIMS),
      name: fc.constantFrom<NodeJS.Signals>('SIGINT', 'SIGTERM', 'SIGKILL'),
      // The moment follows the run's progress, so that it spreads over the whole run on any machine.
      afterRequests: fc.integer({ min: 0, max: NAMES.length * 3 }),
      thenMs: fc.integer({ min: 0, max: 400 }),
    }),
  ),
  { seed: SEED, numRuns: RUNS },
)

const fileOf = (names) =>
  e2e(`for (const name of ${JSON.stringify(names)}) test(name, async ({ page, baseURL }) => {
    await page.goto('/open/' + name)
    await page.getByRole('button').click()
    await expect(page.getByRole('heading')).toHaveText('Paid')
    await fetch(baseURL + '/done/' + name)
  })`)

function app({ url }, response) {
  const [, step, name] = url.split('/')
  response.setHeader('content-type', 'text/html')
  response.end(
    step === 'open'
      ? `<link rel="icon" href="data:,"><form action="/pay/${name}" method="post"><button>Pay</button></form>`
      : '<link rel="icon" href="data:,"><h1>Paid</h1>',
  )
}

function victimsOf(victim, runner, dir) {
  const all = processesIn(dir)
  const workers = all.filter(({ parent, command }) => parent === runner && /workers?[\\/]/.test(command))
  if (victim === 'worker') return workers.map(({ pid }) => pid)
  if (victim === 'browser')
    return all
      .filter(({ command }) => command.includes('--remote-debugging-pipe') && !command.includes('--type='))
      .map(({ pid }) => pid)
  return [victim === 'runner' ? runner : -runner]
}

const tally = {}
afterAll(() => console.log(`Chaos, seed ${SEED}:`, tally))

test
  .runIf(CAN_SEE_PROCESSES)
  .for(plans.map((plan, index) => ({ ...plan, index, runner: RUNNERS[index % RUNNERS.length]! })))(
  '$index: $name to the $victim of $runner, $thenMs ms after request $afterRequests',
  { timeout: 300_000 },
  async ({ victim, name, afterRequests, thenMs, runner }) => {
    const server = await serve(app)
    const port = await freePort()
    const project = new Project({
      'idle.js': `require('node:http').createServer((_, response) => response.end()).listen(${port}, '127.0.0.1')`,
      'proofrun.config.ts': config(
        `baseURL: '${server.url}', workers: 2, timeouts: { test: 0, action: 60_000, assertion: 60_000 }, webServer: { command: 'node idle.js', url: 'http://127.0.0.1:${port}' }`,
      ),
      ...Object.fromEntries(Object.entries(FILES).map(([file, names]) => [`${file}.e2e.ts`, fileOf(names)])),
    })
    const { child, ended } = project.start(runner, { env: { TMPDIR: project.dir } })
    const isOver = () => child.exitCode !== null || child.signalCode !== null
    const victims = () => victimsOf(victim, child.pid, project.dir)
    await until(
      'the moment',
      () =>
        isOver() ||
        (project.runDirs().length > 0 && server.requests.length >= afterRequests && victims().length > 0),
    )
    await sleep(thenMs)
    const candidates = isOver() ? [] : victims()
    const hit = candidates.length > 0 && signal(candidates[thenMs % candidates.length]!, name)

    await until('the runner to end', isOver)
    expect(await survivorsIn(project.dir)).toEqual([])
    const run = await ended
    await server.close()
    const inspected = await project.cli('inspect', run.dir, '--json')
    expect(inspected.exitCode, inspected.output).toBe(0)
    const result: Result = JSON.parse(inspected.stdout)
    const passed = result.files
      .flatMap((file) => file.tests)
      .filter(({ status }) => status === 'passed')
      .map((each) => each.name)
    const saw = (request) => server.requests.includes(request)

    expect(result.status).not.toBe('running')
    const isWhole = result.complete && passed.length === NAMES.length
    expect(isWhole ? [] : [run.exitCode, result.exitCode]).not.toContain(0)
    expect([run.exitCode, result.status]).not.toEqual([0, expect.not.stringMatching('passed')])
    expect(passed.filter((each) => !saw(`GET /done/${each}`))).toEqual([])
    // A test had certainly finished if the next one of its file began, and its last request came.
    const finished = Object.values(FILES).flatMap((names) =>
      names.filter((each, at) => saw(`GET /done/${each}`) && saw(`GET /open/${names[at + 1]}`)),
    )
    expect(passed, run.output).toEqual(expect.arrayContaining(finished))
    const payments = server.requests.filter((request) => request.startsWith('POST'))
    expect(payments).toEqual([...new Set(payments)])
    // Losing a process is never the app's fault.
    expect(result.counts.failed, run.output).toBe(0)

    const outcome = hit ? `exit ${run.exitCode}` : 'ended before the signal'
    tally[outcome] = (tally[outcome] ?? 0) + 1
  },
)
