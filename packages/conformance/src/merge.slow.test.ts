import { cpSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { config, e2e, junitVerdicts, type Outcome, Project, RUNNERS } from './harness/index.ts'

const FILES = {
  'proofrun.config.ts': config(`
    retries: 1,
    baseURL: 'http://127.0.0.1:' + (process.env.APP_PORT ?? 4000),
    hostChecks: [{ id: 'unused', text: 'x', tests: 'no such test' }],`),
  'a.e2e.ts': e2e(`
    test('passes', () => expect(1).toBe(1))
    test('is flaky', ({}, info) => expect(info.retry).toBe(1))`),
  'b.e2e.ts': e2e(`
    test('fails', async ({}, info) => {
      await info.attach('note', { body: 'kept', contentType: 'text/plain' })
      expect(1).toBe(2)
    })`),
  'c.e2e.ts': e2e("test.skip('later', () => {})"),
}

const OF_ONE_RUN = new Set(
  'runId startedAt finishedAt durationMs startMs attemptId shards configHash options'.split(' '),
)
const comparable = ({ result }: Outcome): unknown =>
  JSON.parse(JSON.stringify(result, (key, value: unknown) => (OF_ONE_RUN.has(key) ? undefined : value)))

describe.each(RUNNERS)('merging shards under %s', (runner) => {
  test('four shards make the result of one run, and fewer, more or other ones exit 2', async () => {
    const project = new Project(FILES)
    const whole = await project.run(runner, { env: { APP_PORT: '4000' } })
    const shards: Outcome[] = []
    for (const index of [1, 2, 3, 4]) {
      const shard = await project.run(runner, {
        args: [`--shard=${index}/4`, '--passWithNoTests'],
        env: { APP_PORT: `400${index}`, PROOFRUN_RUN_ID: `shard-${index}` },
      })
      cpSync(shard.dir, project.path(`downloads/job-${index}`), { recursive: true })
      shards.push(shard)
    }
    const statuses = shards.map(({ tests }) => tests.map(({ status }) => status).join())
    expect(statuses.toSorted()).toEqual(['', 'failed', 'passed,passed', 'skipped'])

    const merged = await project.cli('merge', 'downloads', '--run-id', 'all')
    expect([merged.exitCode, whole.exitCode], merged.output).toEqual([1, 1])
    expect(comparable(merged)).toEqual(comparable(whole))
    expect(junitVerdicts(merged.junit)).toEqual(junitVerdicts(whole.junit))
    expect(merged.read(merged.test('fails').evidence.find(({ name }) => name === 'note')!.path)).toBe('kept')
    expect(merged.stdout).toContain('.proofrun/runs/all/report.html')
    expect(JSON.parse(project.read('.proofrun/latest/result.json'))).toMatchObject({ runId: 'all' })

    // Without the failing shard, all that is left is green.
    const failing = statuses.indexOf('failed') + 1
    const green = [1, 2, 3, 4].filter((index) => index !== failing).map((index) => `shard-${index}`)
    const missing = await project.cli('merge', ...green, '--json')
    expect([missing.exitCode, JSON.parse(missing.stdout)]).toEqual([2, missing.result])
    expect(missing.result.failure?.message).toContain(`Shard ${failing} of 4 is missing`)
    expect(Object.values(junitVerdicts(missing.junit))).toContainEqual(['error:usage'])

    const repeated = await project.cli('merge', 'downloads', 'shard-2')
    expect([repeated.exitCode, repeated.stdout]).toEqual([2, expect.stringContaining('2 of 4 is repeated')])

    // In place of the failing shard, one that passes because it was given another file.
    project.write({ 'proofrun.config.ts': FILES['proofrun.config.ts'].replace('retries: 1', 'retries: 2') })
    const other = await project.run(runner, {
      args: [`--shard=${failing}/4`, '--passWithNoTests', 'c.e2e.ts'],
      env: { APP_PORT: '4000' },
    })
    const mismatched = await project.cli('merge', ...green, other.dir)
    expect(mismatched.exitCode).toBe(2)
    expect(mismatched.stdout).toContain('No shard ran 1 file: b.e2e.ts.')
    expect(mismatched.stdout).toContain('The shards differ in config (retries)')
  }, 240_000)
})
