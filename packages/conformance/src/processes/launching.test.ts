import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { CAN_SEE_PROCESSES, e2e, Project, RUNNERS, signal, survivorsIn, until } from '../harness/index.ts'

const TESTS = e2e(`
test('quick', { tag: '@smoke' }, () => expect(1).toBe(1))
test('broken', () => expect(process.env.MENDED).toBe('yes'))`)
const names = (run) => run.tests.map(({ name }) => name)

describe.each(RUNNERS)('%s', (runner) => {
  test('`proofrun run` runs the e2e files alone, from any folder, with options as flags', async () => {
    const project = new Project({
      'tests/a.e2e.ts': TESTS,
      'unit.test.js': "throw new Error('a unit test ran')",
    })
    const run = (args, options = {}) =>
      project.run('proofrun', { args: ['run', '--runner', runner, ...args], ...options })

    const smoke = await run(['--tag', 'smoke', '--run-id', 'first'], { cwd: 'tests' })
    expect([smoke.exitCode, names(smoke), smoke.result.runId, smoke.result.runner.name]).toEqual([
      0,
      ['quick'],
      'first',
      runner,
    ])
    expect((await run(['-t', 'broken|quick'])).exitCode).toBe(1)
    const again = await run(['--last-failed'], { env: { MENDED: 'yes' } })
    expect([again.exitCode, names(again)]).toEqual([0, ['broken']])

    const nothing = await run(['no-such-file'])
    expect([nothing.exitCode, nothing.output]).toEqual([2, expect.stringContaining('No e2e file ran')])
    const { runs, history } = JSON.parse((await project.cli('runs', '--json', '--test', 'broken')).stdout)
    expect([runs.map(({ status }) => status), history.length]).toEqual([['passed', 'failed'], 1])
  })

  test('run() resolves to the result, with its own host checks, and when it is cancelled', async () => {
    const project = new Project({
      'a.e2e.ts': e2e(`
        import { writeFileSync } from 'node:fs'
        test('page', async ({ page }) => { await page.setContent('Error 500'); expect(1).toBe(1) })
        test('endless', { timeout: 0 }, () => new Promise(() => writeFileSync('waiting', '')))`),
      'main.cjs': `
        const { existsSync, writeFileSync } = require('node:fs')
        const stop = new AbortController()
        setInterval(() => existsSync('waiting') && stop.abort(), 20).unref()
        require('proofrun')
          .run({ runner: '${runner}', signal: stop.signal, hostChecks: [{ id: 'healthy', absent: /error \\d+/i, tests: 'page' }] })
          .then((result) => writeFileSync('result.json', JSON.stringify(result)))`,
    })
    expect((await project.node('main.cjs')).exitCode).toBe(0)
    const result = JSON.parse(project.read('result.json'))
    expect(result).toMatchObject({ status: 'interrupted', exitCode: 130 })
    expect(result.files[0].tests.map(({ failure }) => failure.class)).toEqual([
      'host_check_failed',
      'interrupted',
    ])
  })

  test.runIf(CAN_SEE_PROCESSES)(
    'in watch mode each rerun is a run of its own, and a broken config ends nothing',
    async () => {
      const project = new Project({
        'a.e2e.ts': e2e(
          "import { title } from './title'\ntest('title', async ({ page }) => { await page.setContent(title); await expect(page.locator('body')).toHaveText('Shop', { timeout: 500 }) })",
        ),
        'title.ts': "export const title = 'Wrong'",
      })
      const watching = project.start(runner, { args: [runner === 'vitest' ? '--watch' : '--watchAll'] })
      const statuses = () =>
        project
          .runDirs()
          .map((dir) => path.join(dir, 'result.json'))
          .filter((file) => existsSync(file))
          .map((file) => JSON.parse(readFileSync(file, 'utf8')).status)
      const summaries = () => watching.output().match(/Proofrun (?:passed|failed|error)/g)?.length ?? 0
      try {
        const edits = [
          {
            'proofrun.config.ts': 'export default { retires: 1 }',
            'title.ts': "export const title = 'Still'",
          },
          { 'proofrun.config.ts': 'export default {}', 'title.ts': "export const title = 'Shop'" },
        ]
        for (const [index, edit] of edits.entries()) {
          await until(`run ${index}`, () => summaries() > index)
          project.write(edit)
        }
        await until('a run that passes', () => statuses().includes('passed'))
        expect([...new Set(statuses())]).toEqual(['failed', 'error', 'passed'])
      } finally {
        signal(-watching.child.pid, 'SIGINT')
      }
      await watching.ended
      expect(await survivorsIn(project.dir)).toEqual([])
    },
  )
})
