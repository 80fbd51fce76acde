import { readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import {
  CAN_SEE_PROCESSES,
  config,
  e2e,
  freePort,
  junitVerdicts,
  Project,
  RUNNERS,
  signal,
  survivorsIn,
  until,
} from '../harness/index.ts'

const FS = "import { appendFileSync } from 'node:fs'\nconst mark = (name) => appendFileSync(name, 'x')\n"
const PASS = (title) => `test('${title}', () => expect(1).toBe(1))\n`
const WAITING = (cleanup) =>
  e2e(`${FS}${PASS('done')}
test('waiting', async ({ page, cleanup }) => {
  await page.goto('/')
  cleanup.add('row', async () => { mark('cleaning'); ${cleanup}; await page.goto('/'); mark('cleaned') })
  mark('waiting')
  await expect(page.getByText('Never')).toBeVisible({ timeout: 0 })
})
${PASS('queued')}`)

async function shop(files, settings = '') {
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  return new Project({
    'app.js': `require('node:http').createServer((_, response) => response.end('hello')).listen(${port}, '127.0.0.1')`,
    'proofrun.config.ts': config(
      `baseURL: '${url}', webServer: { command: 'node app.js & wait', url: '${url}' }, workers: 1, ${settings}`,
    ),
    'tmp/.keep': '',
    ...files,
  })
}

async function startWaiting(runner, cleanup = '', settings = 'timeouts: { test: 0, cleanup: 120_000 }') {
  const project = await shop({ 'a.e2e.ts': WAITING(cleanup) }, settings)
  const started = project.start(runner, { env: { TMPDIR: project.path('tmp') } })
  await until('the test to wait', () => project.has('waiting') || started.child.exitCode !== null)
  return { project, pid: started.child.pid, ended: started.ended }
}

const endings = (tests) =>
  tests.map(
    ({ name, status, failure, ending }) => `${name}: ${status} ${failure?.class ?? '-'} ${ending.kind}`,
  )
const INTERRUPTED = [
  'done: passed - passed',
  'waiting: error interrupted cancelled',
  'queued: not_run interrupted not_run',
]
const leftInTemp = (project) =>
  readdirSync(project.path('tmp')).filter((name) => /proofrun|playwright/.test(name))

describe.runIf(CAN_SEE_PROCESSES).each(RUNNERS)('%s', (runner) => {
  test.each([
    ['Ctrl+C', 'SIGINT', -1, 130],
    ['SIGTERM to the runner alone', 'SIGTERM', 1, 143],
  ] as const)('%s cleans up, and writes every report', async (_name, name, group, exitCode) => {
    const { project, pid, ended } = await startWaiting(runner)
    expect(JSON.parse((await project.cli('inspect', '--json')).stdout)).toMatchObject({
      status: 'running',
      counts: { passed: 1 },
    })
    signal(pid * group, name)
    const run = await ended
    expect(run.result).toMatchObject({ status: 'interrupted', exitCode, complete: false })
    expect(endings(run.tests)).toEqual(INTERRUPTED)
    expect(junitVerdicts(run.junit)).toMatchObject({
      done: [],
      waiting: ['error:interrupted'],
      queued: ['error:interrupted'],
    })
    expect(run.read('report.html')).toContain('queued')
    expect([run.exitCode, project.has('cleaned')]).toEqual([exitCode, true])
    expect([await survivorsIn(project.dir), leftInTemp(project)]).toEqual([[], []])
  })

  test('a second Ctrl+C does not wait for the clean-up', async () => {
    const { project, pid, ended } = await startWaiting(runner, 'await new Promise(() => {})')
    signal(-pid, 'SIGINT')
    await until('the clean-up to start', () => project.has('cleaning'))
    await sleep(400)
    signal(-pid, 'SIGINT')
    const run = await ended
    expect([run.exitCode, endings(run.tests)]).toEqual([130, INTERRUPTED])
    expect(run.test('waiting').cleanups).toBeUndefined()
    expect(await survivorsIn(project.dir)).toEqual([])
  })

  test('after SIGKILL the events still tell what happened, and nothing lives on', async () => {
    const { project, pid, ended } = await startWaiting(runner)
    signal(pid, 'SIGKILL')
    expect(await survivorsIn(project.dir)).toEqual([])
    expect(readdirSync((await ended).dir)).not.toContain('result.json')
    const result = JSON.parse((await project.cli('inspect', '--json')).stdout)
    expect(result).toMatchObject({ status: 'error', exitCode: 2, complete: false })
    expect(endings(result.files[0].tests)).toEqual(INTERRUPTED)
  })

  test('timeouts.run stops the run as an error', async () => {
    const project = await shop(
      { 'a.e2e.ts': e2e("test('endless', () => new Promise(() => {}))") },
      'timeouts: { test: 0, run: 3000 }',
    )
    const run = await project.run(runner)
    expect([run.exitCode, run.result.failure?.message]).toEqual([2, expect.stringContaining('timeouts.run')])
    expect(await survivorsIn(project.dir)).toEqual([])
  })

  test('--bail is a failure, and lists what did not run', async () => {
    const failing = e2e(
      `${FS}test('fails', ({ cleanup }) => { cleanup.add('row', () => mark('cleaned')); expect(1).toBe(2) })`,
    )
    const project = await shop({ 'a.e2e.ts': failing, 'b.e2e.ts': failing, 'c.e2e.ts': failing })
    const run = await project.run(runner, { args: [runner === 'jest' ? '--bail' : '--bail=1'] })
    expect(run.result).toMatchObject({ status: 'failed', complete: false, counts: { passed: 0 } })
    expect(run.junit).toContain('bail')
    expect(project.read('cleaned')).toHaveLength(run.result.counts.failed)
    expect([run.exitCode, await survivorsIn(project.dir)]).toEqual([1, []])
  })

  test('a dead worker costs its own file alone, which is not run again', async () => {
    const project = await shop({
      'a.e2e.ts': e2e(`${FS}${PASS('done')}
        test('dies', async ({ page }) => { await page.goto('/'); mark('ran'); process.kill(process.pid, 'SIGKILL') })
        ${PASS('queued')}${'// Runners start with the longest file.\n'.repeat(9)}`),
      'b.e2e.ts': e2e(PASS('elsewhere')),
    })
    const run = await project.run(runner)
    expect(endings(run.tests)).toEqual([
      'done: passed - passed',
      'dies: error session_lost crashed',
      'queued: not_run session_lost not_run',
      'elsewhere: passed - passed',
    ])
    expect(junitVerdicts(run.junit).dies).toEqual(['error:session_lost'])
    expect([run.exitCode, project.read('ran'), await survivorsIn(project.dir)]).toEqual([2, 'x', []])
  })

  test('a test that blocks its thread is ended from outside', async () => {
    const project = await shop({
      'a.e2e.ts': e2e(`test('spins', { timeout: 200 }, () => { for (;;); })\n${PASS('queued')}`),
    })
    const run = await project.run(runner)
    expect(endings(run.tests)).toEqual([
      'spins: failed timeout timed_out',
      'queued: not_run session_lost not_run',
    ])
    expect(run.output).toContain('did not finish within 200 ms')
    expect([run.exitCode, await survivorsIn(project.dir)]).toEqual([1, []])
  })
})
