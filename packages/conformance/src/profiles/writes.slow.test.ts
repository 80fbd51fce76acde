import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { config, e2e, Project, RUNNERS, serve, signal, until } from '../harness/index.ts'

const PROFILES = `profiles:
  - { id: stage, env: staging, baseURL: 'http://127.0.0.1:1' }
  - { id: live, env: production, baseURL: 'http://127.0.0.1:1' }`

const TESTS = e2e(`
import { appendFileSync } from 'node:fs'
const note = (name) => () => expect(appendFileSync('ran.txt', name + ' ')).toBeUndefined()
test('reads', note('reads'))
test.describe({ writes: ['staging', 'production'] }, () => {
  test.beforeAll(note('hook'))
  test('orders', note('orders'))
  test.skip('is parked', note('parked'))
})
test('resets', { writes: 'staging' }, note('resets'))`)

const projectOf = (): Project =>
  new Project({
    'a.e2e.ts': TESTS,
    'profiles.yaml': PROFILES,
    'proofrun.config.ts': config('allowProduction: true, retries: 1'),
    'ran.txt': '',
  })

/** A project whose one environment, `live`, is a server that lists what reaches it. */
async function liveProject(tests: string): Promise<{ project: Project; received: string[] }> {
  const { url, requests: received, close } = await serve((_request, response) => void response.end())
  onTestFinished(close)
  const profiles = `profiles: [{ id: shop, env: live, baseURL: '${url}' }]`
  return { project: new Project({ 'a.e2e.ts': e2e(tests), 'profiles.yaml': profiles }), received }
}

/** The `script` of util-linux gives a command a pseudo-terminal. */
const HAS_SCRIPT =
  process.platform === 'linux' && (!!process.env.CI || spawnSync('script', ['--version']).status === 0)

describe.each(RUNNERS)('%s', (runner) => {
  test.for([
    ['ENV=staging', 0, 'reads hook orders resets '],
    ['ENV=staging READ_ONLY=1', 0, 'reads '],
    ['ENV=production ALLOW_WRITES=staging', 2, 'reads '],
    ['ENV=production ALLOW_WRITES=production', 0, 'reads hook orders '],
    ['ENV=production ALLOW_WRITES=production READ_ONLY=1', 0, 'reads '],
  ] as const)('with %s the exit code is %i and these run: %s', async ([options, exitCode, ran]) => {
    const project = projectOf()
    const env = Object.fromEntries(options.split(' ').map((each) => `PROOFRUN_${each}`.split('=')))
    const run = await project.run(runner, { env })
    expect([run.exitCode, project.read('ran.txt')], run.output).toEqual([exitCode, ran])
    expect(run.tests).toHaveLength(options.includes('READ_ONLY') ? 1 : 4)
  })

  test('with no terminal nobody is asked, and a writing test is not run', async () => {
    const run = await projectOf().cli('run', '--runner', runner, '--env', 'production')
    expect(run).toMatchObject({ exitCode: 2, output: expect.stringContaining('--allow-writes production') })
    expect(run.test('orders')).toMatchObject({ status: 'not_run', writes: true, failure: { class: 'usage' } })
    expect(run.test('orders').attempts).toBeUndefined()
    expect(run.test('resets').skipReason).toBe('It writes only in staging, and this is production.')
  })

  test.runIf(HAS_SCRIPT).for([
    ['production\r', 0, 'reads hook orders ', 1],
    ['yes\r', 2, 'reads ', 1],
    ['\u0003', 130, '', 0],
  ] as const)('on a terminal, typing %j exits with %i', async ([keys, exitCode, ran, runs]) => {
    const project = projectOf()
    const { child, output, ended } = project.onTerminal(['run', '--runner', runner, '--env', 'production'])
    await until('the question', () => output().includes('Type "production"') || child.exitCode !== null)
    expect(output()).toMatch(
      /1 test would change data in "production".*\s+a\.e2e\.ts > orders\s+At:\s+http:.* \(live\)/,
    )
    expect([project.read('ran.txt'), project.runDirs()]).toEqual(['', []])
    child.stdin!.write(keys)
    const end = await ended
    expect([end.exitCode, project.read('ran.txt'), project.runDirs().length], end.output).toEqual([
      exitCode,
      ran,
      runs,
    ])
  })

  test.runIf(HAS_SCRIPT)('with logged-in, the question names a profile that has a saved login', async () => {
    const project = projectOf()
    const baseURL = 'http://127.0.0.1:1'
    const login = { schemaVersion: 1, baseURL, savedAt: '', cookies: [], origins: [], sessionStorage: [] }
    project.write({
      'profiles.yaml': `${PROFILES}\n  - { id: admin, env: production, baseURL: '${baseURL}', account: root }`,
      '.auth/admin.json': JSON.stringify(login),
    })
    const args = ['run', '--runner', runner, '--env', 'production', '--logged-in']
    const { child, output, ended } = project.onTerminal(args)
    await until('the question', () => output().includes('Type "production"') || child.exitCode !== null)
    child.stdin!.write('\u0003')
    expect((await ended).output).toMatch(/At:\s+http:.* \(live\)\s+http:.* \(admin\)/)
  })

  test('afterAll cannot write in the name of a test that was refused', async () => {
    const { project, received } = await liveProject(`
      test.afterAll(({ request }) => request.post('/reset'))
      test('reads', async ({ request }) => expect((await request.get('/read')).ok()).toBe(true))
      test('orders', { writes: 'live' }, () => expect(1).toBe(1))`)
    const run = await project.run(runner, { env: { PROOFRUN_ENV: 'live' } })
    expect([run.exitCode, received], run.output).toEqual([2, ['GET /read']])
  })

  test("after Ctrl+C, each afterAll still counts as its group's last test", async () => {
    const { project, received } = await liveProject(`
      import { writeFileSync } from 'node:fs'
      test('first', { writes: 'live' }, () => expect(1).toBe(1))
      test.afterAll(({ request }) => request.post('/declared'))
      test.describe('reading', () => {
        test.afterAll(({ request }) => request.post('/undeclared'))
        test('waits', { timeout: 0 }, () => new Promise(() => writeFileSync('waiting', '')))
        test('is never reached', () => expect(1).toBe(1))
      })
      test('last', { writes: 'live' }, () => expect(1).toBe(1))`)
    const env = { PROOFRUN_ENV: 'live', PROOFRUN_ALLOW_WRITES: 'live' }
    const { child, ended } = project.start(runner, { env })
    await until('the test', () => project.has('waiting'))
    signal(child.pid, 'SIGINT')
    const run = await ended
    expect(received, run.output).toEqual(['POST /declared'])
  })

  test('what a failed removal or SIGKILL left is listed until it is forgotten', async () => {
    const project = new Project({
      'proofrun.config.ts': config("secrets: { env: ['TOKEN'] }"),
      'a.e2e.ts': e2e(`
        import { writeFileSync } from 'node:fs'
        test('tidy', ({ cleanup }) => { cleanup.add('Tidy order', () => {}); expect(1).toBe(1) })
        test('stuck', ({ cleanup }) => {
          cleanup.add('Order <b> ' + process.env.TOKEN, () => { throw new Error('It is locked') })
          expect(1).toBe(1)
        })
        test('killed', { timeout: 0 }, ({ cleanup }) => {
          cleanup.add('Half-made order', () => {})
          return new Promise(() => writeFileSync('waiting', ''))
        })`),
    })
    const env = { TOKEN: 'token-7731' }
    const labels = async (): Promise<string[]> =>
      JSON.parse((await project.cli('cleanup', '--env', 'local', '--json')).stdout).leftovers.map(
        ({ label }) => label,
      )
    const { child, ended } = project.start(runner, { env })
    await until('the test', () => project.has('waiting'))
    expect(await labels()).toEqual(['Order <b> [secret:TOKEN]'])
    signal(-child.pid, 'SIGKILL')
    await ended

    expect(await labels()).toEqual(['Order <b> [secret:TOKEN]', 'Half-made order'])
    expect((await project.cli('cleanup')).output).toMatch(
      /It is locked[^]*Half-made order[^]*never ran[^]*--env local --forget/,
    )
    expect((await project.cli('inspect')).output).toMatch(/2 things that tests made may be left in local/)
    const next = await project.run(runner, { env: { ...env, PROOFRUN_GREP: 'tidy' } })
    expect(next).toMatchObject({
      exitCode: 0,
      output: expect.stringContaining('Half-made order (a.e2e.ts > killed, in run '),
    })
    expect(next.read('report.html')).toContain('Order &lt;b> [secret:TOKEN]')

    const [first] = next.result.leftovers!
    for (const mistake of [
      ['--env', 'locl'],
      ['--forget', first.id, '../runs'],
    ])
      expect((await project.cli('cleanup', ...mistake)).exitCode).toBe(2)
    await project.cli('cleanup', '--forget', first.id)
    expect(await labels()).toEqual(['Half-made order'])
    await project.cli('cleanup', '--env', 'local', '--forget')
    expect(readdirSync(project.path('.proofrun/leftovers'))).toEqual(['.gitignore'])
  })

  test('tests that share a lock never run together, across workers and with overlap', async () => {
    const fileOf = (own: string, other: string, locks: string[]): string =>
      e2e(`
        import { appendFileSync, existsSync, writeFileSync } from 'node:fs'
        import { setTimeout as sleep } from 'node:timers/promises'
        const visit = async () => {
          appendFileSync('visits.txt', '(')
          await sleep(150)
          appendFileSync('visits.txt', ')')
          expect(1).toBe(1)
        }
        writeFileSync('${own}.ready', '')
        test.beforeAll(async () => { while (!existsSync('${other}.ready')) await sleep(20) })
        test.describe({ lock: 'mailbox' }, () => {
          test('inherits', { lock: '${own}' }, visit)
          test('takes two', { lock: ${JSON.stringify(locks)} }, visit)
          test('takes one', visit)
        })`)
    const project = new Project({
      'proofrun.config.ts': config('workers: 2, overlap: 3, timeouts: { test: 120_000 }'),
      'a.e2e.ts': fileOf('a', 'b', ['x', 'y']),
      'b.e2e.ts': fileOf('b', 'a', ['y', 'x']),
    })
    const run = await project.run(runner)
    expect([run.exitCode, project.read('visits.txt')], run.output).toEqual([0, '()'.repeat(6)])
  })
})
